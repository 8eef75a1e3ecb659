import { Linter } from 'eslint';
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import typescript from 'typescript-eslint';
import { noCircles } from '../../scripts/lib/no-circles.mjs';

describe('the lint rule against circles', () => {
  /** What it says of the first of these files. */
  function messagesFor(files) {
    const cwd = mkdtempSync(path.join(os.tmpdir(), 'count-circles-'));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      writeFileSync(path.join(cwd, name), text);
    }
    const config = {
      files: ['**/*.ts'],
      languageOptions: { parser: typescript.parser },
      plugins: { count: { rules: { circles: noCircles([cwd]) } } },
      rules: { 'count/circles': 'error' },
    };
    const [[name, text]] = Object.entries(files);
    const messages = new Linter({ cwd }).verify(text, config, path.join(cwd, name));
    rmSync(cwd, { recursive: true });
    return messages.map(({ message }) => message);
  }

  it('finds one among files, even through a type or a late import', () => {
    const files = { 'a.ts': "import type { B } from './b';", 'b.ts': "await import('./a');" };
    assert.deepEqual(messagesFor(files), ['An import circle: b.ts → a.ts → b.ts']);
  });

  it('finds one among folders whose files have none', () => {
    const files = { 'x/a.ts': "import '../y/b';", 'y/b.ts': "import '../x/c';", 'x/c.ts': '' };
    assert.deepEqual(messagesFor(files), ['An import circle: y → x → y']);
    assert.deepEqual(messagesFor({ ...files, 'y/b.ts': '' }), []);
  });
});
