import os from 'node:os';
import { numberedLayout } from '../src/engine/layout';
import { setUp } from '../src/engine/position';
import type { Verdict } from '../src/solver/protocol';
import { solve } from '../src/solver/solve';

export interface Run {
  verdict: Verdict;
  ms: number;
  searched: number;
}

export function solveGame(number: number, budgetMs: number): Run {
  const position = setUp(numberedLayout(number));
  const began = performance.now();
  const { verdict, searched } = solve(position, budgetMs);
  return { verdict, searched, ms: performance.now() - began };
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const timing = (ms: number[]): string =>
  `median ${quantile(ms, 0.5).toFixed(1)} ms, 95th percentile ${quantile(ms, 0.95).toFixed(1)} ms (${ms.length} samples)`;

export const machine = (): string =>
  `${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`;
