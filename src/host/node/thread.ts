import { Worker } from 'node:worker_threads';
import type { StartThread } from '../../advice/solver-thread';

/** The solver's tables lie outside the heap and have caps of their own; with this, the whole stays under 256 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 8 };

export const nodeThread =
  (script: string): StartThread =>
  (onAnswer, onCrash) => {
    const worker = new Worker(script, { resourceLimits: HEAP_LIMITS });
    worker.on('message', onAnswer);
    worker.on('error', onCrash);
    worker.on('exit', (code) => onCrash(new Error(`The solver exited with code ${code}.`)));
    return Promise.resolve({
      ask: (question) => worker.postMessage(question),
      stop: () => void worker.terminate(),
    });
  };
