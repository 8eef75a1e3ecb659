import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { writeIfChanged } from './scripts/lib/project.mjs';
import { writeRussianBundle } from './scripts/lib/translations.mjs';

const node = { platform: 'node', format: 'cjs', target: 'node20' };
const browser = { platform: 'browser', target: 'es2023' };

const BUNDLES = [
  {
    ...node,
    entryPoints: {
      extension: 'src/host/node/main.ts',
      solver: 'src/worker/node.ts',
      cli: 'src/cli/main.ts',
    },
  },
  { ...browser, format: 'cjs', entryPoints: { 'web/extension': 'src/host/web/main.ts' } },
  {
    ...browser,
    format: 'iife',
    entryPoints: { 'web/solver': 'src/worker/web.ts', webview: 'webview/main.ts' },
    loader: { '.svg': 'text' },
  },
];

export async function buildAll() {
  const shared = {
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    outdir: 'dist',
    bundle: true,
    external: ['vscode'],
    // Names are kept, so that a stack in the log can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    sourcemap: 'linked',
    logLevel: 'warning',
    write: false,
  };
  writeRussianBundle();
  const results = await Promise.all(BUNDLES.map((bundle) => build({ ...shared, ...bundle })));
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  for (const { path, contents } of files) writeIfChanged(path, contents);
}

if (import.meta.filename === process.argv[1]) await buildAll();
