// Installs the dependencies, unless those of this lock file are there already, then runs a script.
// In one process, so that a signal which npm passes on reaches the script.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Count needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const { NPM_QUIETLY, inProject, run, withProgress } = await import('./lib/project.mjs');
const { useShortTemporaryFolder } = await import('./lib/short-paths.mjs');
useShortTemporaryFolder();

const stamp = inProject('node_modules', '.lock-file-hash');
const wanted = createHash('sha256')
  .update(readFileSync(inProject('package-lock.json')))
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  await withProgress('Installing dependencies', () => run('npm', ['ci', '--include=dev', ...NPM_QUIETLY]));
  writeFileSync(stamp, wanted);
}

process.argv.splice(1, 2, inProject(process.argv[2]));
await import(pathToFileURL(process.argv[1]).href);
