// Installs the dependencies, unless those of this lock file are there already. It needs none itself.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Count needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const { NPM_QUIETLY, inProject, run, withProgress } = await import('./lib/project.mjs');
const stamp = inProject('node_modules', '.lock-file-hash');
const wanted = createHash('sha256').update(readFileSync(inProject('package-lock.json'))).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  await withProgress('Installing dependencies', () => run('npm', ['ci', '--include=dev', ...NPM_QUIETLY]));
  writeFileSync(stamp, wanted);
}
