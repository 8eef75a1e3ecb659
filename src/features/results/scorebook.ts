import { openingOf, replay } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import {
  attemptsOf,
  counts,
  findingSchema,
  type Attempt,
  type CountedGame,
  type Finding,
  type NotedFinding,
} from '../../game/attempts';
import { calendarOf, gameDaysOf, type Calendar } from '../../game/calendar';
import type { Game } from '../../game/game';
import type { Journal } from '../../game/game-store';
import { newRecords, statisticsOf, type Tally } from '../../game/statistics';
import { TaskQueue } from '../../game/task-queue';
import type { Review } from '../../proofs/proved';
import { themesOfMistake } from '../../proofs/themes';
import type { Session } from '../../session/session';
import { afterReset, overallOf, withOwnGames } from '../../summary/game-totals';
import type { SummaryKeeper } from '../../summary/summary';
import { unionOf } from '../../summary/union';

export interface Scores {
  /** This machine's, whether they count or not. */
  readonly attempts: readonly Attempt[];
  readonly findings: readonly NotedFinding[];
  /** These three take in other machines, and what was played before an uninstall. */
  readonly games: readonly CountedGame[];
  readonly tallies: readonly Tally[];
  readonly calendar: Calendar;
}

export type ProvedLoss = Pick<Review, 'firstLost' | 'losingMove' | 'better'>;

/** The id under which a game's results are kept. */
export const resultsIdOf = (game: Game): string => game.countsAs ?? game.id;

/** Reads the player's results, merges them with the summary, and notes what the analysis finds out about their games. */
export class Scorebook {
  private readonly journal: Journal<Finding>;
  /** Each addition depends on what the journal holds, so reading and adding must not overlap. */
  private readonly queue = new TaskQueue();
  /** A review repeats its findings in every report, and looking each up in the journal would hold up the saves. */
  private readonly noted = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly summary: SummaryKeeper,
  ) {
    this.journal = session.store.journal('findings', findingSchema);
  }

  /** Any best streak that it gives is noted first, so that it can never fall. */
  scores(): Promise<Scores> {
    return this.queue.run(() => this.readScores());
  }

  /** Clears the statistics in the saves, and then all that the summary adds to them. */
  async reset(): Promise<void> {
    const { games, store } = this.session;
    await games.inTurn(() =>
      this.queue.run(async () => {
        await store.resetStatistics();
        const { resetOrder } = await store.history();
        this.summary.update((known) => ({ ...known, games: afterReset(known.games, resetOrder) }));
      }),
    );
  }

  noteUnwinnable(game: Game): void {
    if (game.number === undefined || game.kind === 'short') return;
    this.noteOnce(game, { fact: 'unwinnable', game: resultsIdOf(game), number: game.number });
  }

  /** Notes what the review of one of a game's lines has proved: that it never could be won, or what lost it. */
  noteProved(game: Game, moves: readonly Move[], { firstLost, losingMove, better }: ProvedLoss): void {
    if (firstLost === 0) this.noteUnwinnable(game);
    // Trying things out in a game that is already won costs nothing.
    if (losingMove === null || !better || game.win) return;
    const before = replay(openingOf(game), moves.slice(0, losingMove - 1)).position;
    const [theme] = themesOfMistake(before, [moves[losingMove - 1]], better);
    this.noteOnce(game, { fact: 'mistake', game: resultsIdOf(game), theme, move: losingMove });
  }

  private async readScores(): Promise<Scores> {
    const { store, timeZone } = this.session;
    const { results, resetOrder, restoreOrder } = await store.history();
    const findings = await this.findings();
    const attempts = attemptsOf(results, findings);
    const counted = attempts.filter(counts);
    for (const record of newRecords(counted, findings)) await this.journal.add(record);
    const own = { attempts, tallies: statisticsOf(counted, findings), resetOrder, restoreOrder };
    const { games, levelDays, gameDays } = this.summary.update((known) => ({
      ...unionOf(known, { gameDays: gameDaysOf(results, timeZone) }),
      games: withOwnGames(known.games, own),
    }));
    const calendar = calendarOf(levelDays, gameDays, this.session.today);
    return { attempts, findings, ...overallOf(games, own), calendar };
  }

  private async findings(): Promise<NotedFinding[]> {
    const entries = await this.journal.entries();
    return entries.map(({ value, order }) => ({ ...value, order }));
  }

  private noteOnce({ kind }: Game, finding: Finding): void {
    const key = JSON.stringify(finding);
    if (kind === 'imported' || this.noted.has(key)) return;
    this.noted.add(key);
    const write = async (): Promise<void> => {
      const known = await this.findings();
      if (known.some((each) => isSameFinding(each, finding))) return;
      await this.journal.add(finding);
      if (finding.fact === 'unwinnable') await this.readScores();
    };
    this.session.inBackground(this.queue.run(write));
  }
}

/** A mistake that is proved again must not be noted again, or it would come back after a reset. */
function isSameFinding(known: Finding, found: Finding): boolean {
  if (known.fact !== found.fact || known.game !== found.game) return false;
  if (known.fact !== 'mistake' || found.fact !== 'mistake') return true;
  return known.move === undefined || known.move === found.move;
}
