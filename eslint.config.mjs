import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each folder of src, and the folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  review: ['engine', 'solver'],
  puzzles: ['engine', 'review', 'solver'],
  lessons: ['engine', 'text'],
  worker: ['engine', 'puzzles', 'review', 'solver'],
  text: ['engine'],
  record: ['engine', 'text'],
  game: ['engine', 'text'],
  store: ['engine', 'game', 'text'],
  protocol: ['engine'],
  analysis: ['engine', 'game', 'review', 'text'],
  view: ['analysis', 'engine', 'game', 'lessons', 'protocol', 'puzzles', 'record', 'review', 'text'],
  session: [
    'analysis',
    'engine',
    'game',
    'lessons',
    'protocol',
    'puzzles',
    'record',
    'review',
    'text',
    'view',
  ],
  cli: ['engine', 'puzzles', 'record', 'review', 'solver', 'text'],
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
      allowTypeImports: true,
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
    files: ['**/*.{ts,tsx}'],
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
  restrict(['webview/**/*.{ts,tsx}'], {
    regex: '\\./src/(?!text/|protocol/names$|engine/(cards|notation)$)',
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
