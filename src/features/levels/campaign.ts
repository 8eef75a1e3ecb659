import { TaskQueue } from '../../game/task-queue';
import type { CampaignView, LevelTile } from '../../protocol/home-view';
import type { Summary, SummaryKeeper } from '../../summary/summary';
import { chapterTitle, levelTitle } from './campaign-words';
import type { Level } from './level';
import { LevelActivity, type LevelTools } from './level-activity';
import { CHAPTER_COUNT, LEVEL_COUNT, levelNamed, levelsOfChapter, numberedLevel } from './level-catalogue';
import { LevelJournal, savedLevels } from './level-journal';
import { unsolvedAfter } from './level-scene';

/** So many unsolved levels are open at once, so that nobody is stuck on one. */
const OPEN_LEVELS = 3;

export type SolvedLevels = Pick<Summary, 'levels' | 'levelDays'> & { readonly count: number };

/** Starts levels, and says how far the player has come. */
export class Campaign {
  private readonly tools: LevelTools;
  private readonly journal: LevelJournal;
  /** One start at a time, since each reads what the last one has saved. */
  private readonly starts = new TaskQueue();
  private latest?: LevelActivity;

  constructor(tools: Omit<LevelTools, 'journal' | 'lines'>, summary: SummaryKeeper) {
    this.journal = new LevelJournal(tools.session.store, summary);
    this.tools = { ...tools, journal: this.journal, lines: savedLevels(tools.session.store) };
  }

  /** A level by its number or date. With neither, the first that is unsolved, or else the first without its star. */
  start(name: unknown): Promise<void> {
    return this.starts.run(async () => {
      await this.tools.lines.queue.run(() => this.journal.load());
      const level = name === undefined ? this.nextLevel() : levelNamed(name);
      this.latest = new LevelActivity(this.tools, level);
      await this.latest.open();
    });
  }

  /** Puts the level that was last on show back there, as it was. */
  async reopen(): Promise<void> {
    await this.journal.load();
    const last = await this.tools.lines.last();
    if (!last) return;
    const activity = new LevelActivity(this.tools, levelNamed(last.facts.level));
    await activity.player.recall(last);
    this.latest = activity;
    this.tools.session.stack.open([activity], activity.player.opening());
  }

  async solved(): Promise<SolvedLevels> {
    await this.journal.load();
    const { levels, levelDays } = this.journal.solved;
    return { levels, levelDays, count: LEVEL_COUNT };
  }

  async view(): Promise<CampaignView> {
    const { levels } = await this.solved();
    const numbers = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
    const open = numbers.filter((number) => !levels.has(number)).slice(0, OPEN_LEVELS);
    const tileOf = (number: number): LevelTile => {
      const best = levels.get(number);
      const unsolved = open.includes(number) || number === this.latest?.level.number ? 'open' : 'later';
      const solved = best?.star ? 'star' : 'solved';
      return { number, title: levelTitle(number), state: best ? solved : unsolved };
    };
    const chapters = numbers.slice(0, CHAPTER_COUNT).map((chapter) => ({
      title: chapterTitle(chapter),
      levels: levelsOfChapter(chapter).map(({ number }) => tileOf(number!)),
    }));
    return { chapters, next: open.at(0) };
  }

  private nextLevel(): Level {
    const { levels } = this.journal.solved;
    const unsolved = unsolvedAfter(0, (number) => levels.has(number));
    return numberedLevel(unsolved ?? unsolvedAfter(0, (number) => levels.get(number)!.star) ?? 1);
  }
}
