import { TaskQueue } from '../../game/task-queue';
import type { Progress } from '../../progress/progress';
import type { Theme } from '../../proofs/themes';
import type { MenuRow, Session } from '../../session/session';
import { Refused, unlessRefused } from '../../text/refused';
import { isList, listingsOf, nextPuzzle, unsolved, type Direction } from './choose-puzzle';
import type { OwnPuzzles } from './own-puzzle';
import { PuzzleActivity, type PuzzleTools } from './puzzle-activity';
import { isPuzzleNumber, numberedPuzzle, puzzleCount } from './puzzle-catalogue';
import {
  TOPICS,
  type AttemptState,
  type PuzzleId,
  type PuzzleJournals,
  type Topic,
  type PuzzleOutcome,
} from './puzzle-journals';
import { PuzzleProgress } from './puzzle-progress';
import type { RatingChange } from './puzzle-scene';
import { puzzleLabels, puzzleRefusals, shortageWords, themePickerWords } from './puzzle-words';
import { topicDetail, topicName } from './puzzle-words';

export interface TrainerDeps extends Pick<PuzzleTools, 'session' | 'helpFor' | 'tellStory'> {
  readonly progress: Progress;
  readonly journals: PuzzleJournals;
  readonly own: OwnPuzzles;
}

/** Chooses, starts and resumes puzzles, and keeps the score. What happens within one is `PuzzleActivity`. */
export class Trainer {
  private readonly session: Session;
  /** One start at a time, since each reads what the last one has saved. */
  private readonly starts = new TaskQueue();

  constructor(private readonly deps: TrainerDeps) {
    this.session = deps.session;
  }

  /** It is read afresh, since another window may have added tries, and it brings the summary up to date. */
  async progress(): Promise<PuzzleProgress> {
    const entries = await this.deps.journals.tries.entries();
    const progress = new PuzzleProgress(entries.map(({ at, value }) => ({ ...value, at })));
    progress.learn(await this.deps.progress.puzzles(progress.standing));
    return progress;
  }

  /** Goes back to the puzzle that was on show when a window was last used. */
  async reopen(): Promise<void> {
    (await this.saved())?.reopen();
  }

  /** The unfinished puzzle if there is one, and otherwise the next. */
  resume(): Promise<void> {
    return this.show(async () => {
      const last = this.onShow ?? (await this.saved());
      if (!last || last.isSolved) await this.beginNext(last, last?.attempt.topic);
      else if (last === this.onShow) this.session.stack.returnTo(last);
      else last.reopen();
    });
  }

  startNumber(number: number): Promise<void> {
    if (!isPuzzleNumber(number)) throw new Refused(puzzleRefusals.numberRule(puzzleCount()));
    return this.show(async () => {
      const activity = await this.activityOf({
        puzzle: number,
        isRepeat: !(await this.progress()).wouldRate(number),
      });
      await activity!.open(() => activity!.isSolved);
    });
  }

  async startTopic(topic: Topic | undefined): Promise<void> {
    if (isList(topic)) {
      const [waiting] = unsolved(await this.progress(), await this.deps.own.all(), topic);
      if (waiting === undefined) throw new Refused(puzzleRefusals.noneLeft());
      return this.show(async () => this.beginAfresh(waiting, await this.progress(), topic));
    }
    return this.show(() => this.beginNext(this.onShow, topic));
  }

  async pickTopic(): Promise<void> {
    const progress = await this.progress();
    const own = await this.deps.own.all();
    const solvedOf = (theme?: Theme): string => {
      const listings = listingsOf(theme);
      const solved = listings.filter(({ number }) => progress.lastTryOf(number)?.outcome === 'solved');
      return themePickerWords.solvedOf(solved.length, listings.length);
    };
    const directions: Direction[] = this.onShow ? ['easier', 'harder'] : [];
    const rows: MenuRow<() => Promise<void>>[] = directions.map((direction) => ({
      label: puzzleLabels[direction](),
      value: () => this.goOn(direction),
    }));
    rows.push({
      label: themePickerWords.any(),
      description: solvedOf(),
      detail: themePickerWords.anyDetail(),
      value: () => this.startTopic(undefined),
    });
    for (const topic of TOPICS) {
      const waiting = unsolved(progress, own, topic).length;
      if (isList(topic) && waiting === 0) continue;
      rows.push({
        label: topicName(topic),
        description: isList(topic) ? themePickerWords.waiting(waiting) : solvedOf(topic),
        detail: topicDetail(topic),
        value: () => this.startTopic(topic),
      });
    }
    const start = await this.session.editor.pick(themePickerWords.title(progress.rating), rows);
    await start?.();
  }

  /** The puzzle that is on the board, or under its story, Show Me or Home. */
  private get onShow(): PuzzleActivity | undefined {
    const { bottom } = this.session.stack;
    return bottom instanceof PuzzleActivity ? bottom : undefined;
  }

  private async show(start: () => Promise<void>): Promise<void> {
    await this.starts.run(start);
    await this.session.editor.showBoard();
  }

  /** A second click that comes before the next puzzle does is not a skip of that one. */
  private goOn(direction?: Direction): Promise<void> {
    const left = this.onShow;
    return this.show(async () => {
      if (this.onShow === left) await this.beginNext(left, left?.attempt.topic, direction);
    });
  }

  private async beginNext(left?: PuzzleActivity, topic?: Topic, direction?: Direction): Promise<void> {
    await left?.skip();
    const progress = await this.progress();
    const change = direction && { direction, than: left?.puzzle.rating ?? progress.rating };
    const wish = { topic, change, except: left?.attempt.puzzle };
    const { id, shortage } = nextPuzzle(progress, await this.deps.own.all(), wish, Math.random);
    const hasLeftList = isList(topic) && (shortage === 'noneWaiting' || direction !== undefined);
    await this.beginAfresh(
      id,
      progress,
      hasLeftList ? undefined : topic,
      shortage && shortageWords(shortage),
    );
  }

  /** A new try. One that was left before it had counted goes on instead. */
  private async beginAfresh(
    id: PuzzleId,
    progress: PuzzleProgress,
    topic?: Topic,
    news?: string,
  ): Promise<void> {
    const activity = await this.activityOf({ puzzle: id, topic, isRepeat: !progress.wouldRate(id) });
    await activity!.open(() => activity!.attempt.outcome !== undefined, news);
  }

  /** The puzzle that was last on show, as it was left. */
  private async saved(): Promise<PuzzleActivity | undefined> {
    const last = await this.deps.journals.attempts.last();
    const activity = last && (await this.activityOf(last.facts));
    await activity?.player.recall(last!);
    return activity;
  }

  /** Nothing if a save names a puzzle that this version does not have. */
  private async activityOf(attempt: AttemptState): Promise<PuzzleActivity | undefined> {
    const { journals, own } = this.deps;
    const id = attempt.puzzle;
    const puzzle = isPuzzleNumber(id) ? numberedPuzzle(id) : await own.find(String(id));
    if (!puzzle) return undefined;
    const tools: PuzzleTools = {
      ...this.deps,
      goOn: (direction) => this.goOn(direction),
      addTry: (tried, outcome) => this.addTry(tried, outcome),
      lines: journals.attempts,
    };
    return new PuzzleActivity(tools, puzzle, attempt);
  }

  /** The try is stored even while the earlier ones cannot be read. Only its change of the rating is then unknown. */
  private async addTry(puzzle: PuzzleId, outcome: PuzzleOutcome): Promise<RatingChange | undefined> {
    const before = await this.progress().catch(unlessRefused);
    await this.deps.journals.tries.add(before?.entryFor(puzzle, outcome) ?? { puzzle, outcome });
    const after = await this.progress().catch(unlessRefused);
    if (!before || !after || after.history.length === before.history.length) return undefined;
    return { rating: after.rating, change: after.rating - before.rating };
  }
}
