// The formatter's check, lint, type check and every test.
// With arguments, only the test files whose paths hold one of them.
import { build } from 'esbuild';
import Mocha from 'mocha';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildAll } from '../esbuild.mjs';
import { howToGetBrowser, obtainBrowser } from './lib/browser.mjs';
import { inProject, root, run } from './lib/project.mjs';
import { fetchServer } from './lib/server.mjs';
import { writeVsix } from './lib/vsix.mjs';

const filters = process.argv.slice(2);
const totals = { passed: 0, failed: 0, skipped: 0 };
process.chdir(root);
// Exiting runs the handlers that end the editors under test.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

async function check(name, work) {
  try {
    await work();
    console.log(`✔ ${name}`);
    return true;
  } catch (error) {
    console.error(`✖ ${name}\n${error.message}`);
    totals.failed++;
    return false;
  }
}

const runTool = (script, ...args) => run(process.execPath, [inProject('node_modules', script), ...args]);

function testFiles(ending) {
  const files = readdirSync('test', { recursive: true }).map((name) =>
    path.posix.join('test', name.replaceAll('\\', '/')),
  );
  return files
    .filter(
      (file) =>
        file.endsWith(ending) && (filters.length === 0 || filters.some((filter) => file.includes(filter))),
    )
    .sort();
}

async function runMocha(files, timeout) {
  const mocha = new Mocha({ timeout, slow: timeout, grep: process.env.MOCHA_GREP });
  for (const file of files) mocha.addFile(inProject(file));
  mocha.lazyLoadFiles(true);
  await mocha.loadFilesAsync();
  const { stats } = await new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner));
  });
  totals.passed += stats.passes;
  totals.failed += stats.failures;
  totals.skipped += stats.pending;
}

/** These import the TypeScript source, so they are bundled first. */
async function runUnitTests(files) {
  rmSync('out/test', { recursive: true, force: true });
  await build({
    entryPoints: files,
    outbase: 'test',
    outdir: 'out/test',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    sourcemap: 'inline',
  });
  process.setSourceMapsEnabled(true);
  await runMocha(
    files.map((file) => `out/${file.replace(/js$/, 'mjs')}`),
    180_000,
  );
}

async function runEditorTests(files) {
  if (await obtainBrowser()) {
    await fetchServer();
    return runMocha(files, 300_000);
  }
  const advice = `No Chrome, Chromium or Edge could be had. To mend that, run: ${howToGetBrowser()}`;
  if (process.env.CI) throw new Error(advice);
  console.warn(
    `\n${'!'.repeat(80)}\nTHE TESTS IN A REAL VS CODE WERE SKIPPED.\n${advice}\n${'!'.repeat(80)}\n`,
  );
  totals.skipped += files.length;
}

if (filters.length === 0) {
  await Promise.all([
    check('formatting', () => runTool('prettier/bin/prettier.cjs', '--check', '.')),
    check('lint', () => runTool('eslint/bin/eslint.js', '--max-warnings', '0', '.')),
    check('type check', async () => {
      for (const project of ['.', 'src/host/web', 'webview'])
        await runTool('typescript/bin/tsc', '-p', project);
    }),
  ]);
}
if (await check('build and package', () => buildAll().then(writeVsix))) {
  const [unit, editor] = [testFiles('.test.js'), testFiles('.test.mjs')];
  if (unit.length)
    await runUnitTests(unit).catch((error) => check('unit tests', () => Promise.reject(error)));
  if (editor.length)
    await runEditorTests(editor).catch((error) => check('editor tests', () => Promise.reject(error)));
}

console.log(
  `${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ''}`,
);
process.exit(totals.failed || !totals.passed ? 1 : 0);
