import { newId, type Game } from '../game/game';
import { outcomesOf, type History } from '../game/results';
import type { Files, Trouble } from './files';
import { GameFolder, RECENT_GAMES, isLater, type Entry } from './game-folder';
import { ResultFolder } from './result-folder';

/** One window's view of the saves. What cannot be written waits in memory until it can. */
export class Store {
  private readonly window = newId().slice(0, 6);
  private readonly folder: GameFolder;
  private readonly results: ResultFolder;
  /** The file that this window last wrote or took up, and its game. */
  private known?: { entry: Entry; game: Game };
  private clock = 0;
  /** By id, oldest change first. */
  private readonly unsaved = new Map<string, Game>();
  private failing = false;
  /** Whether the last look at the folder worked. Writing blind could bury another window's newer play. */
  private sighted = false;

  constructor(
    files: Files,
    private readonly report: (trouble: Trouble) => void,
  ) {
    this.folder = new GameFolder(files, report);
    this.results = new ResultFolder(files);
  }

  async newer(): Promise<Game | undefined> {
    let entries: Entry[];
    try {
      entries = await this.folder.list();
      this.sighted = true;
    } catch (error) {
      this.sighted = false;
      this.fail(error);
      return undefined;
    }
    this.clock = Math.max(this.clock, entries.at(0)?.clock ?? 0);
    const known = this.known;
    const later = entries.filter((entry) => !known || isLater(entry, known.entry));
    for (const entry of later) {
      const game = await this.folder.read(entry);
      if (!game) continue;
      // An equal clock means that both windows moved at the same instant, and the other never saw this one's move.
      if (known && later.some(({ clock }) => clock === known.entry.clock) && !this.unsaved.has(known.game.id))
        this.keep(known.game);
      this.known = { entry, game };
      return this.unsaved.size ? this.reconcile(game, later) : game;
    }
    // The folder has been emptied behind our back.
    if (known && !this.unsaved.size && !entries.some(({ name }) => name === known.entry.name))
      this.keep(known.game);
    return undefined;
  }

  save(game: Game): Promise<void> {
    this.keep(game);
    for (const result of outcomesOf(game)) this.results.add(result);
    return this.retry();
  }

  async retry(): Promise<void> {
    if (!this.sighted || !(this.failing || this.unsaved.size || this.results.pending)) return;
    // Results go first: if the editor dies in between, a game that is won again still counts once.
    const failures: unknown[] = [];
    await this.results.flush().catch((error: unknown) => failures.push(error));
    await this.writeGames().catch((error: unknown) => failures.push(error));
    if (failures.length) return this.fail(failures[0]);
    if (this.failing) this.report({ kind: 'savingAgain' });
    this.failing = false;
    await this.folder.prune().catch((error: unknown) => this.report({ kind: 'untidy', error }));
  }

  async recent(): Promise<Game[]> {
    return (await this.allRecent()).slice(0, RECENT_GAMES);
  }

  async older(): Promise<Game[]> {
    const recent = await this.allRecent();
    const shelved = await this.folder.games('shelf').catch(() => []);
    return firstOfEachId([...recent, ...shelved]).slice(Math.min(recent.length, RECENT_GAMES));
  }

  history(): Promise<History> {
    return this.results.history();
  }

  resetStatistics(): Promise<void> {
    this.results.addReset(Date.now());
    return this.retry();
  }

  private async allRecent(): Promise<Game[]> {
    const saved = await this.folder.games('games').catch(() => []);
    return firstOfEachId([
      ...[...this.unsaved.values()].reverse(),
      ...saved,
      ...(this.known ? [this.known.game] : []),
    ]);
  }

  private keep(game: Game): void {
    this.unsaved.delete(game.id);
    this.unsaved.set(game.id, game);
  }

  /** Both windows have play that the other has not seen. The later goes on the table, and the other stays as a game of its own. */
  private reconcile(theirs: Game, theirFiles: Entry[]): Game {
    const parted = (game: Game): boolean => theirFiles.some((entry) => entry.game === game.id);
    const ours = [...this.unsaved.values()].map((game) =>
      parted(game) ? { ...game, id: newId(), countsAs: game.countsAs ?? game.id } : game,
    );
    this.unsaved.clear();
    for (const game of ours) this.keep(game);
    const latest = ours[ours.length - 1];
    // A game that was only dealt because the folder could not be read gives way to the saved one.
    if (latest.changedAt > theirs.changedAt && (latest.steps.length > 0 || latest.replaced)) return latest;
    this.keep(theirs);
    return theirs;
  }

  private async writeGames(): Promise<void> {
    for (const game of [...this.unsaved.values()]) {
      this.known = { entry: await this.folder.write(game, ++this.clock, this.window), game };
      this.unsaved.delete(game.id);
    }
  }

  private fail(error: unknown): void {
    if (!this.failing) this.report({ kind: 'notSaving', error });
    this.failing = true;
  }
}

function firstOfEachId(games: Game[]): Game[] {
  const seen = new Set<string>();
  return games.filter(({ id }) => !seen.has(id) && seen.add(id));
}
