import { Worker } from 'node:worker_threads';
import type { StartThread, Thread } from '../../analysis/job-queue';

/** The solver's tables lie outside the heap and have caps of their own; with this, the whole stays under 256 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 8 };

export function nodeThread(script: string): StartThread {
  return (onReport, onCrash) => {
    const worker = new Worker(script, { resourceLimits: HEAP_LIMITS });
    let stopFlag: Int32Array;
    worker.on('message', onReport);
    worker.on('error', onCrash);
    worker.on('exit', (code) => onCrash(new Error(`The solver exited with code ${code}.`)));
    const thread: Thread = {
      send(job) {
        stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
        worker.postMessage({ ...job, stopFlag });
      },
      cutShort() {
        Atomics.store(stopFlag, 0, 1);
      },
      stop: () => void worker.terminate(),
    };
    return Promise.resolve(thread);
  };
}
