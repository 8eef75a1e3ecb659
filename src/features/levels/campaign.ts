import { TaskQueue } from '../../game/task-queue';
import type { CampaignView, LevelTile } from '../../protocol/home-view';
import type { Progress } from '../../progress/progress';
import { unlessRefused } from '../../text/refused';
import { nextLevel, openLevels } from './campaign-path';
import { chapterTitle, levelTitle } from './campaign-words';
import { LevelActivity, type LevelTools } from './level-activity';
import { CHAPTER_COUNT, levelNamed, numberedLevel, numbersOfChapter } from './level-catalogue';
import { BestSolves, savedLevels, type LevelFacts } from './level-saves';

/** Starts levels, and says how far the player has come. */
export class Campaign {
  private readonly tools: LevelTools;
  private readonly bests: BestSolves;
  /** One start at a time, since each reads what the last one has saved. */
  private readonly starts = new TaskQueue();
  private latest?: LevelActivity;

  constructor(tools: Omit<LevelTools, 'bests' | 'lines'>, progress: Progress) {
    this.bests = new BestSolves(progress);
    this.tools = { ...tools, bests: this.bests, lines: savedLevels(tools.session.store) };
  }

  /** A level by its number or date. With neither, the first that is unsolved, or else the first without its star. */
  start(name: unknown): Promise<void> {
    return this.starts.run(async () => {
      await this.tools.lines.queue.run(() => this.bests.load());
      const { levels } = this.bests.solved;
      const level = name === undefined ? numberedLevel(nextLevel(1, levels) ?? 1) : levelNamed(name);
      this.latest = new LevelActivity(this.tools, level);
      await this.latest.open();
    });
  }

  /** Puts the level that was last on show back there, as it was. */
  async reopen(): Promise<void> {
    await this.bests.load();
    const last = await this.tools.lines.last();
    if (!last) return;
    const activity = new LevelActivity(this.tools, levelNamed(last.facts.level));
    await activity.player.recall(last);
    this.latest = activity;
    this.tools.session.stack.open([activity], activity.player.opening());
  }

  /** The unsolved daily levels that have moves, each with the date of its first. */
  async begunDays(): Promise<Map<string, string | undefined>> {
    const days = (await this.played()).filter(({ level }) => typeof level === 'string');
    return new Map(days.map(({ level, begunOn }) => [String(level), begunOn]));
  }

  async view(): Promise<CampaignView> {
    const played = (await this.played()).map(({ level }) => level).filter((id) => typeof id === 'number');
    const { levels } = this.bests.solved;
    // A machine that has only the summary goes on from the furthest solve.
    const reached = this.latest?.level.number ?? played.at(-1) ?? Math.max(1, ...levels.keys());
    const next = nextLevel(reached, levels);
    const open = [...openLevels(levels), ...played, next];
    const tileOf = (number: number): LevelTile => {
      const tile = { number, title: levelTitle(number) };
      const best = levels.get(number);
      if (best) return { ...tile, state: best.star ? 'star' : 'solved' };
      return { ...tile, state: open.includes(number) ? 'open' : 'later', begun: played.includes(number) };
    };
    const chapters = Array.from({ length: CHAPTER_COUNT }, (_, index) => ({
      title: chapterTitle(index + 1),
      levels: numbersOfChapter(index + 1).map(tileOf),
    }));
    return { chapters, next };
  }

  /** The levels that have moves, the latest last. Home does without them if the saves cannot be read. */
  private async played(): Promise<LevelFacts[]> {
    const { lines } = this.tools;
    await this.bests.load();
    // Solved days come to thousands, and their lines are slow to read.
    const isWanted = (key: string): boolean => !this.bests.solved.levelDays.has(key);
    const all = await lines.queue.run(() => lines.all(isWanted)).catch(unlessRefused);
    return (all ?? []).filter(({ steps }) => steps.length > 0);
  }
}
