import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import typescript from 'typescript-eslint';

describe('the check against circles', () => {
  /** The rules that these files break. */
  function brokenBy(files) {
    const cwd = mkdtempSync(path.join(os.tmpdir(), 'count-circles-'));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, 'src', name)), { recursive: true });
      writeFileSync(path.join(cwd, 'src', name), text);
    }
    const tool = path.resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
    const args = [tool, '--config', path.resolve('.dependency-cruiser.mjs'), '--output-type', 'json', 'src'];
    const { summary } = JSON.parse(spawnSync(process.execPath, args, { cwd }).stdout);
    rmSync(cwd, { recursive: true });
    return [...new Set(summary.violations.map(({ rule }) => rule.name))];
  }

  it('finds one among files, even through a type or a late import', () => {
    const files = { 'a.ts': "import type { B } from './b';", 'b.ts': "await import('./a');" };
    assert.deepEqual(brokenBy(files), ['circle-of-files']);
  });

  it('finds one among folders whose files have none', () => {
    const files = { 'x/a.ts': "import '../y/b';", 'y/b.ts': "import '../x/c';", 'x/c.ts': '' };
    assert.deepEqual(brokenBy(files), ['circle-of-folders']);
  });
});

describe('the layers', () => {
  const eslint = new ESLint({
    overrideConfig: typescript.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId.endsWith('no-restricted-imports'),
  });
  const mayImport = async (file, target) =>
    (await eslint.lintText(`import '${target}';`, { filePath: `src/${file}` }))[0].errorCount === 0;

  for (const [file, allowed, refused] of [
    ['engine/a.ts', './b', '../game/game'],
    ['game/a.ts', '../engine/moves', 'vscode'],
    ['features/a/a.ts', '../../game/game', '../b/b'],
    ['features/a/a.ts', './b', '../../store/storage'],
    ['host/a.ts', 'vscode', '../cli/main'],
    ['host/node/a.ts', '../host', '../../cli/main'],
    ['cli/a.ts', '../record/read', '../session/session'],
    ['app.ts', './features/a/a', './host/host'],
  ]) {
    it(`let ${file} import ${allowed}, and not ${refused}`, async () =>
      assert.deepEqual([await mayImport(file, allowed), await mayImport(file, refused)], [true, false]));
  }
});
