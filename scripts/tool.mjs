// Bundles one of the tools under tools/ and runs it, so that it is as fast as the product.
import { build } from 'esbuild';
import { pathToFileURL } from 'node:url';
import { buildAll } from '../esbuild.mjs';
import { inProject, run } from './lib/project.mjs';

const [name, ...args] = process.argv.slice(2);
const outfile = inProject('out', 'tools', `${name}.mjs`);
// Plain modules are run from where they are, since they find the project by their own path.
const keepModules = {
  name: 'keep',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.mjs$/ }, ({ path, resolveDir }) => ({
      path: new URL(path, pathToFileURL(`${resolveDir}/`)).href,
      external: true,
    })),
};

await buildAll();
await build({
  entryPoints: [inProject('tools', name, 'main.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  plugins: [keepModules],
});
try {
  await run(process.execPath, [outfile, ...args], { stdio: 'inherit' });
} catch {
  // The tool has printed its own error.
  process.exitCode = 1;
}
