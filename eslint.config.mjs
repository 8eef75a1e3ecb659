import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
  progress: 'engine game store text',
  analysis: 'engine game proofs solver text worker',
  protocol: 'engine game progress proofs solver text',
  view: 'engine game protocol text',
  session: 'analysis engine game proofs protocol text view',
  contracts: 'analysis engine game proofs protocol session text view',
  player: 'contracts engine game protocol session text view',
};
const FEATURES_MAY_IMPORT =
  'analysis contracts engine game player progress proofs protocol record session solver text view';

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

/** The ends of the program, which join the features. Nothing imports them. */
const HOST_MAY_IMPORT = `${FEATURES_MAY_IMPORT} app features store worker`;
const CLI_MAY_IMPORT = 'engine features game proofs record solver text';
const APP_MAY_IMPORT = 'contracts features progress session';

const NO_EDITOR = { regex: '^vscode$', message: 'Only src/host imports vscode.' };

/** `up` is the way from the files to src. */
function layer(files, allowed, up, ...others) {
  const names = allowed.replaceAll(' ', '|');
  const regex = `^${up.replaceAll('.', '\\.')}(?!(${names})(/|$))`;
  return restrict(
    [`src/${files}`],
    { regex, message: `This may import only: ${allowed || 'itself'}.` },
    ...others,
  );
}

const layers = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    layer(`${folder}/*.ts`, allowed, '../', NO_EDITOR),
  ),
  layer('features/*/*.ts', FEATURES_MAY_IMPORT, '../../', NO_EDITOR, {
    regex: '^\\.\\./(?!\\.)',
    message: 'A feature imports no other feature. They meet in src/app.ts.',
  }),
  layer('host/*.ts', HOST_MAY_IMPORT, '../'),
  layer('host/*/*.ts', HOST_MAY_IMPORT, '../../'),
  layer('cli/*.ts', CLI_MAY_IMPORT, '../', NO_EDITOR),
  layer('app.ts', APP_MAY_IMPORT, './', NO_EDITOR),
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
