import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';

// The jobs and the solver's weights are large, so they are bundled once, for a Web Worker.
// This gives that bundle the two globals of a Web Worker that it uses, and loads it.
const scope = Object.assign(globalThis, {
  onmessage: null as ((event: { data: unknown }) => void) | null,
  postMessage: (report: unknown) => parentPort?.postMessage(report),
});
createRequire(__filename)('./web/solver.js');
parentPort?.on('message', (data: unknown) => scope.onmessage?.({ data }));
