import { parentPort } from 'node:worker_threads';
import type { Question } from './protocol';
import { solve } from './solve';

parentPort?.on('message', ({ position, budgetMs }: Question) =>
  parentPort?.postMessage(solve(position, budgetMs)),
);
