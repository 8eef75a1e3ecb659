import { Worker } from 'node:worker_threads';
import type { Answer } from '../../solver/protocol';
import type { StartThread } from '../../analysis/solver-thread';

/** The solver's tables lie outside the heap and have caps of their own; with this, the whole stays under 256 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 8 };

export const nodeThread =
  (script: string): StartThread =>
  (onAnswer, onCrash) => {
    const worker = new Worker(script, { resourceLimits: HEAP_LIMITS });
    worker.on('message', ({ result }: { result: Answer }) => onAnswer(result));
    worker.on('error', onCrash);
    worker.on('exit', (code) => onCrash(new Error(`The solver exited with code ${code}.`)));
    return Promise.resolve({
      ask: (question) => worker.postMessage({ name: 'solve', input: question }),
      stop: () => void worker.terminate(),
    });
  };
