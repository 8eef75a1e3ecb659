import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noCircles } from './scripts/lib/no-circles.mjs';
import { inProject } from './scripts/lib/project.mjs';

/** Imports point one way: each folder of src, and the folders that it may import. */
const MAY_IMPORT = {
  engine: '',
  solver: 'engine',
  text: 'engine',
  proofs: 'engine solver text',
  worker: 'engine proofs solver',
  record: 'engine game text',
  game: 'engine text',
  store: 'engine game text',
  progress: 'engine game text',
  summary: 'engine game progress text',
  analysis: 'engine game proofs solver text worker',
  protocol: 'engine game proofs solver text',
  view: 'engine game protocol text',
  session: 'analysis engine game proofs protocol text view',
  contracts: 'analysis engine game proofs protocol session text view',
  player: 'engine game protocol session text view',
};
/** A feature imports no other feature. They meet in src/app.ts. */
const FEATURES_MAY_IMPORT =
  'analysis contracts engine game player progress proofs protocol record session solver summary text view';

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

/** `up` is the way from the folder to src. */
function layer(folder, allowed, up = '../') {
  const names = allowed.split(' ').map((name) => `${up}${name}/`.replaceAll('.', '\\.'));
  return restrict(
    [`src/${folder}/*.ts`],
    {
      regex: `^(?!${names.join('|')})\\.\\./`,
      message: `This folder may import only: ${allowed || 'itself'}.`,
    },
    { regex: '^vscode$', message: 'Only src/host imports vscode.' },
  );
}

const layers = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => layer(folder, allowed)),
  layer('features/*', FEATURES_MAY_IMPORT, '../../'),
];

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
    plugins: { count: { rules: { 'no-circles': noCircles([inProject('src'), inProject('webview')]) } } },
    rules: { 'count/no-circles': 'error' },
  },
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    ignores: ['**/*-words.ts', 'src/text/language.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name="t"]',
          message: 'Words for players live in files named *-words.ts.',
        },
      ],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  // These hand functions to the browser.
  {
    files: [
      'test/editor/**',
      'test/page/**',
      'scripts/lib/workbench.mjs',
      'scripts/pictures.mjs',
      'tools/bench/editor.mjs',
    ],
    languageOptions: { globals: globals.browser },
  },
);
