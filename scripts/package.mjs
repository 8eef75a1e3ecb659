import { buildAll } from '../esbuild.mjs';
import { writeVsix } from './lib/vsix.mjs';

await buildAll();
console.log(await writeVsix());
