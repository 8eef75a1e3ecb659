import { EVENTS, type Result } from '../game/results';
import type { NamedResult } from './result-name';

const byOrder = (one: NamedResult, other: NamedResult): number =>
  one.order - other.order ||
  EVENTS.indexOf(one.event) - EVENTS.indexOf(other.event) ||
  Number(one.name > other.name) - Number(one.name < other.name);

/** Results in rising order, without the repeats that two windows or a backup may bring. */
export class ResultList {
  readonly results: Result[] = [];
  private last?: NamedResult;
  private readonly dealt = new Set<string>();
  private readonly won = new Set<string>();
  private readonly lastPlayed = new Map<string, Result>();

  constructor(
    all: readonly NamedResult[],
    private readonly isCleared: (result: NamedResult) => boolean,
  ) {
    for (const result of all.toSorted(byOrder)) this.append(result);
  }

  /** Whether a result comes after all that are here, so that the list need not be made afresh for it. */
  canAppend(result: NamedResult): boolean {
    return !this.last || byOrder(this.last, result) < 0;
  }

  append(named: NamedResult): void {
    this.last = named;
    const { format, game, event, kind, number, at, order, date, late } = named;
    const result = {
      game,
      event,
      kind,
      number,
      at,
      order,
      format,
      date,
      late,
      cleared: this.isCleared(named),
    };
    if (this.isRepeat(result)) return;
    this.results.push(result);
    if (event === 'dealt') this.dealt.add(game);
    else if (event === 'played') this.lastPlayed.set(game, result);
    else this.won.add(game);
  }

  private isRepeat({ game, event, cleared }: Result): boolean {
    if (event === 'dealt') return this.dealt.has(game);
    if (this.won.has(game)) return true;
    return event === 'played' && this.lastPlayed.get(game)?.cleared === cleared;
  }
}
