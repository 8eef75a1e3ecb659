import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each folder of src, and the folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  text: ['engine'],
  record: ['engine', 'text'],
  game: ['engine', 'text'],
  store: ['engine', 'game'],
  protocol: ['engine', 'game', 'text'],
  advice: ['engine', 'game', 'solver', 'text'],
  board: ['advice', 'engine', 'game', 'protocol', 'record', 'text'],
  session: ['advice', 'board', 'engine', 'game', 'protocol', 'record', 'text'],
  cli: ['engine', 'record', 'solver', 'text'],
};

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
  restrict(
    [`src/${folder}/**`],
    {
      regex: `^\\.\\./(?!(${allowed.join('|') || '$'})/)`,
      message: `src/${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    { regex: '^vscode$', message: 'Only src/host imports vscode.' },
  ),
);

export default defineConfig(
  { ignores: ['dist', 'out', '.play', '.vscode-test'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'src/host/web/tsconfig.json', 'webview/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...layers,
  restrict(['webview/**/*.ts'], {
    regex: '\\./src/(?!text/(cards|language)$|protocol/names$|engine/(cards|notation)$)',
    allowTypeImports: true,
    message: 'The webview knows no rules: it takes names, words and types only.',
  }),
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  // These hand functions to the browser.
  {
    files: ['test/editor/**', 'scripts/lib/workbench.mjs', 'scripts/pictures.mjs', 'tools/bench/editor.mjs'],
    languageOptions: { globals: globals.browser },
  },
);
