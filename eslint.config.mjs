import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each folder of src, and the folders that it may import. */
const MAY_IMPORT = {
  engine: '',
  solver: 'engine',
  review: 'engine solver',
  puzzles: 'engine review solver',
  lessons: 'engine text',
  worker: 'engine puzzles review solver',
  text: 'engine',
  record: 'engine text',
  game: 'engine text',
  store: 'engine game text',
  protocol: 'engine game puzzles review solver text',
  analysis: 'engine game review solver text worker',
  view: 'analysis engine game lessons protocol puzzles record review solver text',
  session: 'analysis engine game lessons protocol puzzles record review solver text view',
  cli: 'engine puzzles record review solver text',
};

/** All words for players are in src/text, so it may name the types of the things that it speaks of. */
const SPOKEN_OF = 'analysis game lessons protocol puzzles record review solver store';

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const anyOf = (folders) => folders.replaceAll(' ', '|') || '$';

/** `up` is the way from a file to src, as a pattern. */
function layer(folder, files, up) {
  const allowed = MAY_IMPORT[folder];
  const message = `src/${folder} may import only: ${allowed || 'itself'}.`;
  const typesOnly = folder === 'text' ? SPOKEN_OF : '';
  return restrict(
    [files],
    { regex: `^${up}(?!(${anyOf(allowed)}|${anyOf(typesOnly)})/)`, message },
    { regex: `^${up}(${anyOf(typesOnly)})/`, allowTypeImports: true, message },
    { regex: '^vscode$', message: 'Only src/host imports vscode.' },
  );
}

const layers = Object.keys(MAY_IMPORT).flatMap((folder) => [
  layer(folder, `src/${folder}/*.ts`, '\\.\\./'),
  layer(folder, `src/${folder}/*/*.ts`, '\\.\\./\\.\\./'),
]);

export default defineConfig(
  { ignores: ['dist', 'out', '.play', '.vscode-test'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
    },
  },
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
    regex: '\\./src/(?!text/|game/dates$|engine/(cards|notation)$)',
    allowTypeImports: true,
    message: 'The webview knows no rules: it takes names, words and types only.',
  }),
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    ignores: ['src/text/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportSpecifier[imported.name="t"]', message: 'Words for players live in src/text.' },
      ],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  // These hand functions to the browser.
  {
    files: ['test/editor/**', 'scripts/lib/workbench.mjs', 'scripts/pictures.mjs', 'tools/bench/editor.mjs'],
    languageOptions: { globals: globals.browser },
  },
);
