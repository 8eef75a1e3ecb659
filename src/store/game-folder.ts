import type { Game } from '../game/game';
import type { CheckedFiles } from './checked-files';
import { Copies, type Copy } from './copies';
import { listSurely, type Files, type WhyMissed } from './storage';
import { byGame, parseSaveName, type Order, type SaveFile, type SaveFolder } from './save-file';
import { isShortOrWon, readSave, writeSave } from './save-format';

export const RECENT_GAMES = 20;

/** Of games that come latest first, the last twenty that were played, and the other deals among the last twenty. */
export function recentAmong<T>(games: readonly T[], isPlayed: (game: T) => boolean): T[] {
  const played = new Set(games.filter(isPlayed).slice(0, RECENT_GAMES));
  return games.filter((game, index) => index < RECENT_GAMES || played.has(game));
}

/** What came of reading some files. */
export interface SavesRead<T> {
  readonly found: T;
  /** The files that were listed but could not be read, and so may hold play that `found` lacks. */
  readonly missed: readonly { readonly file: SaveFile; readonly why: WhyMissed }[];
}

/** Lists, reads and writes the saved games. A file in games/ is read only once, since files never change. */
export class GameFolder {
  /** The files in games/ when it was last listed, with those written since. */
  listed: SaveFile[] = [];
  private readonly cache = new Map<string, Copies>();

  constructor(
    private readonly files: Files,
    private readonly checked: CheckedFiles,
    private readonly order: Order,
  ) {}

  /** games/ is listed at every move, which copes with a listing that is wrongly empty. */
  async list(folder: SaveFolder, { surely = folder === 'shelf' } = {}): Promise<SaveFile[]> {
    const names = await (surely ? listSurely(this.files, folder) : this.files.list(folder));
    const files = names.flatMap((name) => parseSaveName(folder, name) ?? []);
    for (const file of files) this.order.observe(file.order);
    if (folder === 'games') this.setListed(files);
    return files;
  }

  /** Merges some files of one game. */
  async read(files: readonly SaveFile[]): Promise<SavesRead<Copies | undefined>> {
    const cacheable = files.every(({ folder }) => folder === 'games');
    let copies = cacheable ? this.cache.get(files[0].game) : undefined;
    const missed = [];
    for (const file of files) {
      if (copies?.has(file)) continue;
      const contents = await this.checked.read(file.path, readSave);
      if (contents === 'missing' || contents === 'notNow') missed.push({ file, why: contents });
      if (typeof contents === 'string' || contents.value.id !== file.game) continue;
      const copy = { file, game: contents.value, bytes: contents.bytes };
      if (copies) copies.add(copy);
      else copies = new Copies(copy);
    }
    if (cacheable && copies) this.cache.set(files[0].game, copies);
    return { found: copies, missed };
  }

  /** Whether a file may hold a full game that is still to be won, as far as its name or a glance can tell. */
  async mayBeOpenAndFull({ folder, path, summary, game: id }: SaveFile): Promise<boolean> {
    if (folder === 'shelf') return !summary || (summary.unfinished && !summary.isShort);
    const known = this.cache.get(id)?.game;
    if (known) return known.kind !== 'short';
    const bytes = await this.files.read(path).catch(() => undefined);
    return !bytes || !isShortOrWon(bytes);
  }

  async write(file: SaveFile, game: Game): Promise<Copy> {
    const copy = { file, game, bytes: writeSave(game) };
    await this.files.write(file.path, copy.bytes);
    this.order.observe(file.order);
    if (file.folder === 'games') {
      this.listed = [...this.listed, file];
      const copies = this.cache.get(game.id);
      if (copies) copies.add(copy);
      else this.cache.set(game.id, new Copies(copy));
    }
    return copy;
  }

  async remove(file: SaveFile): Promise<void> {
    await this.files.remove(file.path);
    this.unlist(file);
  }

  async rename(file: SaveFile, path: string): Promise<void> {
    await this.files.rename(file.path, path);
    this.unlist(file);
  }

  /** Reads a copy back from the disk. If it is not there as it was, its game will be read afresh. */
  async confirm({ file, bytes }: Copy): Promise<boolean> {
    const confirmed = await this.checked.holds(file.path, bytes);
    if (!confirmed) this.cache.delete(file.game);
    return confirmed;
  }

  private unlist(file: SaveFile): void {
    if (file.folder === 'games') this.setListed(this.listed.filter(({ path }) => path !== file.path));
  }

  private setListed(files: SaveFile[]): void {
    this.listed = files;
    const groups = byGame(files);
    for (const [id, copies] of this.cache) {
      copies.keepOnly(groups.get(id) ?? []);
      if (!copies.has(copies.latest.file)) this.cache.delete(id);
    }
  }
}
