// The formatter's check, lint, type check and every test.
// With arguments, only the test files whose paths hold one of them. With --unit, only the quick ones that need no browser.
import { build } from 'esbuild';
import Mocha from 'mocha';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { buildAll } from '../esbuild.mjs';
import { howToGetBrowser, obtainBrowser } from './lib/browser.mjs';
import { inProject, root, run } from './lib/project.mjs';
import '../test/support/source-maps.mjs';
import { fetchServer } from './lib/server.mjs';
import { writeVsix } from './lib/vsix.mjs';

const TIMEOUT_MS = 300_000;
/** A test that takes over half of this is listed with its time. */
const SLOW_MS = 2000;
const STACK_LINES = 30;
const BUNDLED_HOOKS = inProject('out', 'test', 'support', 'hooks.mjs');

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { unit: { type: 'boolean' } },
});
const totals = { passed: 0, failed: 0, skipped: 0 };
process.chdir(root);
// Exiting runs the handlers that end the editors under test.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

function fail(name, error) {
  console.error(`✖ ${name}\n${error.message}`);
  totals.failed++;
}

async function check(name, work) {
  try {
    await work();
    console.log(`✔ ${name}`);
    return true;
  } catch (error) {
    fail(name, error);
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

/** Two files at a time, each in a process of its own. */
async function runMocha(files) {
  const mocha = new Mocha({
    timeout: TIMEOUT_MS,
    slow: SLOW_MS,
    grep: process.env.MOCHA_GREP,
    forbidOnly: true,
    parallel: files.length > 1,
    jobs: 2,
    require: [inProject('test', 'support', 'source-maps.mjs'), BUNDLED_HOOKS],
  });
  for (const file of files) mocha.addFile(inProject(file));
  mocha.lazyLoadFiles(true);
  if (files.length === 1) {
    mocha.rootHooks((await import(pathToFileURL(BUNDLED_HOOKS))).mochaHooks);
    await mocha.loadFilesAsync();
  }
  const { stats } = await new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner));
    // The full report comes only at the end, which may be many minutes away.
    runner.on('fail', (_, error) => console.log(error.stack?.split('\n', STACK_LINES).join('\n')));
  });
  totals.passed += stats.passes;
  totals.failed += stats.failures;
  totals.skipped += stats.pending;
}

/** These import the TypeScript source, so they are bundled first. They share its modules, which then run warm. Gives the bundles. */
async function bundleUnitTests(files) {
  rmSync('out/test', { recursive: true, force: true });
  await build({
    entryPoints: [...files, 'test/support/hooks.js'],
    outbase: 'test',
    outdir: 'out/test',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    alias: { vscode: './test/host/stand-in-vscode.js' },
    sourcemap: 'inline',
  });
  return files.map((file) => `out/${file.replace(/js$/, 'mjs')}`);
}

const needsEditor = (file) => file.startsWith('test/editor/');

/** Fetches what the editor tests need. Gives the files that can be run. */
async function prepareEditorTests(files) {
  if (files.length === 0) return [];
  if (await obtainBrowser()) {
    if (files.some(needsEditor)) await fetchServer();
    return files;
  }
  const advice = `No Chrome, Chromium or Edge could be had. To mend that, run: ${howToGetBrowser()}`;
  if (process.env.CI) throw new Error(advice);
  const rule = '!'.repeat(80);
  console.warn(`\n${rule}\nTHE TESTS IN A REAL VS CODE WERE SKIPPED.\n${advice}\n${rule}\n`);
  totals.skipped += files.length;
  return [];
}

async function runTests() {
  // The editor's take longest, so they go first and the short ones fill the gaps at the end.
  const files = [];
  await check('prepare the editor tests', async () => {
    files.push(...(await prepareEditorTests(flags.unit ? [] : testFiles('.test.mjs'))));
  });
  await check('bundle the unit tests', async () => {
    const wanted = testFiles('.test.js').filter((file) => !(flags.unit && file.endsWith('.slow.test.js')));
    files.push(...(await bundleUnitTests(wanted)));
  });
  if (files.length > 0) await runMocha(files).catch((error) => fail('tests', error));
}

if (filters.length === 0 && !flags.unit) {
  await Promise.all([
    check('formatting', () => runTool('prettier/bin/prettier.cjs', '--check', '.')),
    check('lint', () => runTool('eslint/bin/eslint.js', '--max-warnings', '0', '.')),
    check('import circles', () => runTool('dependency-cruiser/bin/dependency-cruise.mjs', 'src', 'webview')),
    check('type check', async () => {
      for (const project of ['.', 'src/host/web', 'webview'])
        await runTool('typescript/bin/tsc', '-p', project);
    }),
  ]);
}
const needsPackage =
  !flags.unit &&
  [...testFiles('.test.mjs').filter(needsEditor), ...testFiles('package.slow.test.js')].length > 0;
if (await check('build', () => buildAll().then(needsPackage ? writeVsix : undefined))) await runTests();

if (totals.passed + totals.failed === 0) fail('tests', new Error('No test was found to run.'));
if (totals.skipped > 0) console.log(`${totals.skipped} skipped`);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exit(totals.failed > 0 ? 1 : 0);
