// The former way in to src/progress, until its last users have moved.
import type { GameStore } from '../game/game-store';
import { Progress } from '../progress/progress';
import type { SyncedValue } from '../progress/summary-keeper';

export type { LevelBest, Summary } from '../progress/summary';
export type { StateValue, SyncedValue } from '../progress/summary-keeper';

export class SummaryKeeper {
  progress?: Progress;

  constructor(
    readonly synced: SyncedValue,
    readonly onFault: (error: unknown) => void,
  ) {}
}

export type EitherWay = { readonly progress: Progress } | { readonly summary: SummaryKeeper };

export function progressOf(session: { store: GameStore; timeZone?: string }, deps: EitherWay): Progress {
  if ('progress' in deps) return deps.progress;
  const { summary } = deps;
  return (summary.progress ??= new Progress(session, summary.synced, summary.onFault));
}
