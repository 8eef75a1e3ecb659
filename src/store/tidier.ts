import { isUntouched, type Game } from '../game/game';
import type { CheckedFiles } from './checked-files';
import type { Copies, Copy } from './copies';
import { nameOf, type Files } from './storage';
import { RECENT_GAMES, recentAmong, type GameFolder } from './game-folder';
import { Order, byGame, isLater, isUnfinished, parseSaveName, saveFileFor, type SaveFile } from './save-file';
import { readSave } from './save-format';
import type { ReportTrouble } from './store-words';

/** The second copy is what opens if the latest is ever damaged. */
const COPIES_KEPT = 2;
/** After a failure to shelve, this many saves pass before the next try, so that moves stay quick. */
const SAVES_BETWEEN_TRIES = 10;

/** A daily game stays once begun, since its day is never dealt afresh. */
const isWorthKeeping = (game: Game): boolean =>
  isUnfinished(game) || (game.kind === 'daily' && !isUntouched(game));

/**
 * The only code that deletes or moves a save. One rule guards it: a file goes only when a later file, just read
 * back from the disk, holds all its moves, or when its game is won or untouched and has left the recent ones.
 * "Later" matters: two windows can never each delete the file that the other relies on.
 */
export class Tidier {
  private savesUntilRetry = 0;
  private recoveryDone = false;

  constructor(
    private readonly files: Files,
    private readonly checked: CheckedFiles,
    private readonly folder: GameFolder,
    private readonly report: ReportTrouble,
    /** Rejects unless the game's results are on the disk. */
    private readonly secureResults: (game: Game) => Promise<void>,
  ) {}

  /** `keepAll` shelves even the games that would be forgotten. */
  async tidy({ keepAll = false } = {}): Promise<void> {
    const usable = this.folder.listed.filter(({ path }) => !this.checked.whyUnusable(path));
    const groups = [...byGame(usable).values()];
    for (const group of groups.slice(0, RECENT_GAMES)) {
      if (group.length > COPIES_KEPT) await this.attempt(() => this.trim(group));
    }
    this.savesUntilRetry--;
    if (groups.length > RECENT_GAMES && (keepAll || this.savesUntilRetry <= 0)) {
      const done = await this.attempt(() => this.retireOld(groups, keepAll));
      if (!done) this.savesUntilRetry = SAVES_BETWEEN_TRIES;
    }
    for (const file of this.folder.listed) {
      if (this.checked.whyUnusable(file.path) === 'damaged') await this.attempt(() => this.setAside(file));
    }
  }

  /** Format 1 set aside sound saves that it merely could not read. This brings them back, once in each run. */
  async recover(): Promise<void> {
    if (this.recoveryDone) return;
    const names = await this.files.list('damaged');
    const games = new Set<string>();
    this.recoveryDone = true;
    for (const file of names.flatMap((name) => parseSaveName('games', name) ?? [])) {
      const from = `damaged/${nameOf(file.path)}`;
      await this.attempt(async () => {
        const bytes = await this.files.read(from).catch((error: unknown) => {
          this.recoveryDone = false;
          throw error;
        });
        if (!bytes || typeof readSave(bytes) === 'string') return;
        await this.files.rename(from, file.path);
        games.add(file.game);
      });
    }
    if (games.size > 0) this.report({ kind: 'recovered', games: games.size });
  }

  private async trim(group: SaveFile[]): Promise<void> {
    const { found: copies } = await this.folder.read(group);
    // Where two windows' play has parted, every file stays until the next save holds both lines.
    if (copies?.latestHoldsAll) await this.removeHeldBy(copies.latest, copies.files.slice(COPIES_KEPT));
  }

  private async retireOld(groups: SaveFile[][], keepAll: boolean): Promise<boolean> {
    const played = new Set<SaveFile[]>();
    for (const group of groups) {
      const { found } = await this.folder.read(group);
      if (found && !isUntouched(found.game)) played.add(group);
    }
    const recent = recentAmong(groups, (group) => played.has(group));
    const leaving = groups.filter((group) => !recent.includes(group));
    if (leaving.length === 0) return true;
    const shelf = byGame(await this.folder.list('shelf'));
    let allDone = true;
    for (const group of leaving) {
      const files = [...group, ...(shelf.get(group[0].game) ?? [])];
      const done = await this.attempt(() => this.retire(files, keepAll));
      allDone &&= done;
    }
    return allDone;
  }

  private async retire(files: SaveFile[], keepAll: boolean): Promise<boolean> {
    const { found: copies, missed } = await this.folder.read(files);
    if (!copies || missed.length > 0) return false;
    await this.secureResults(copies.game);
    if (keepAll || isWorthKeeping(copies.game)) return this.shelve(copies);
    // Oldest first: if this is cut short, what is left is not an earlier state of the game.
    for (const file of copies.files.reverse()) await this.folder.remove(file);
    return true;
  }

  private async shelve(copies: Copies): Promise<boolean> {
    const { game, latest } = copies;
    const holder = copies.latestHoldsAll
      ? latest
      : await this.folder.write(saveFileFor('shelf', game, Order.ofMerged(latest.file)), game);
    const earlier = copies.files.filter((file) => isLater(holder.file, file));
    if (!(await this.removeHeldBy(holder, earlier))) return false;
    if (holder.file.folder === 'games') {
      const shelved = saveFileFor('shelf', game, holder.file.order, holder.file.tag);
      await this.folder.rename(holder.file, shelved.path);
    }
    return true;
  }

  private async removeHeldBy(holder: Copy, earlier: SaveFile[]): Promise<boolean> {
    if (earlier.length > 0 && !(await this.folder.confirm(holder))) return false;
    for (const file of earlier) await this.folder.remove(file);
    return true;
  }

  private async setAside(file: SaveFile): Promise<void> {
    const stillDamaged = (await this.checked.read(file.path, readSave)) === 'damaged';
    if (stillDamaged) await this.folder.rename(file, `damaged/${nameOf(file.path)}`);
  }

  /** Whether the work neither failed nor said that it was left undone. */
  private async attempt(work: () => Promise<boolean | void>): Promise<boolean> {
    try {
      return (await work()) !== false;
    } catch (error) {
      this.report({ kind: 'untidy', error });
      return false;
    }
  }
}
