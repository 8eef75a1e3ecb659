import { isFinished, type Game } from '../game/game';
import type { Files, Trouble } from './files';
import { readSave, writeSave } from './save-format';

export const RECENT_GAMES = 20;
const COPIES_KEPT = 2;
/** A file this young may be another window's write in progress, so it is left where it is. */
const SET_ASIDE_AFTER_MS = 60_000;
const REREAD_AFTER_MS = 150;

/** A file named CLOCK-GAME-WINDOW.json. */
export interface Entry {
  readonly folder: 'games' | 'shelf';
  readonly name: string;
  readonly clock: number;
  readonly game: string;
}

const pathOf = (entry: Entry): string => `${entry.folder}/${entry.name}`;

/** Names settle a tie of clocks, so that every window agrees on the order. */
export const isLater = (one: Entry, other: Entry): boolean =>
  one.clock === other.clock ? one.name > other.name : one.clock > other.clock;

function byGame(entries: Entry[]): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(entry.game, [...(groups.get(entry.game) ?? []), entry]);
  return [...groups.values()];
}

/** The saved games. A file is written once and never changed, since `workspace.fs` has no atomic replace. */
export class GameFolder {
  /** Files found unusable. They are never deleted. */
  private readonly unusable = new Map<string, 'damaged' | 'newer'>();

  constructor(
    private readonly files: Files,
    private readonly report: (trouble: Trouble) => void,
  ) {}

  /** Newest first. */
  async list(folder: Entry['folder'] = 'games'): Promise<Entry[]> {
    const entries = (await this.files.list(folder)).flatMap((name) => {
      const [, clock, game] = /^(\d{1,15})-([0-9a-z]+)-[0-9a-z]+\.json$/.exec(name) ?? [];
      return game ? [{ folder, name, clock: Number(clock), game }] : [];
    });
    return entries.sort((one, other) => (isLater(one, other) ? -1 : 1));
  }

  async write(game: Game, clock: number, window: string): Promise<Entry> {
    const entry: Entry = {
      folder: 'games',
      name: `${String(clock).padStart(8, '0')}-${game.id}-${window}.json`,
      clock,
      game: game.id,
    };
    try {
      await this.files.write(pathOf(entry), writeSave(game));
    } catch (error) {
      // A full disk leaves a stump, which would later be taken for a damaged save.
      await this.files.remove(pathOf(entry)).catch(() => undefined);
      throw error;
    }
    return entry;
  }

  /** Nothing if the file has gone, is damaged or is of a newer format. */
  async read(entry: Entry): Promise<Game | undefined> {
    if (this.unusable.get(entry.name) === 'newer') return undefined;
    let found = await this.load(entry);
    if (found === 'damaged' && !this.unusable.has(entry.name)) {
      await new Promise((resolve) => setTimeout(resolve, REREAD_AFTER_MS));
      found = await this.load(entry);
    }
    if (typeof found !== 'string') return found;
    await this.tellOnce(entry, found);
    return undefined;
  }

  /** The newest good save of each game in a folder, newest first. */
  async games(folder: Entry['folder']): Promise<Game[]> {
    const games = [];
    for (const group of byGame(await this.list(folder))) {
      for (const entry of group) {
        const game = await this.read(entry);
        if (!game) continue;
        games.push(game);
        break;
      }
    }
    return games;
  }

  /** Keeps two good files of each recent game. An unfinished game that drops off the list goes to the shelf. */
  async prune(): Promise<void> {
    const entries = await this.list();
    const groups = byGame(entries.filter(({ name }) => !this.unusable.has(name)));
    for (const [age, group] of groups.entries()) {
      if (age < RECENT_GAMES && group.length <= COPIES_KEPT) continue;
      const good = await this.goodAmong(group);
      if (age >= RECENT_GAMES && good.length) await this.retire(good[0].entry, good[0].game);
      for (const { entry } of good.slice(age < RECENT_GAMES ? COPIES_KEPT : 1))
        await this.files.remove(pathOf(entry));
    }
    for (const entry of entries)
      if (this.unusable.get(entry.name) === 'damaged') await this.setAsideIfOld(entry);
  }

  private async retire(entry: Entry, game: Game): Promise<void> {
    const shelved = (await this.list('shelf')).filter((other) => other.game === entry.game);
    const worthKeeping = !isFinished(game) && (game.steps.length > 0 || game.kind === 'imported');
    await (worthKeeping
      ? this.files.rename(pathOf(entry), `shelf/${entry.name}`)
      : this.files.remove(pathOf(entry)));
    for (const stale of await this.goodAmong(shelved)) await this.files.remove(pathOf(stale.entry));
  }

  private async goodAmong(entries: Entry[]): Promise<{ entry: Entry; game: Game }[]> {
    const read = await Promise.all(entries.map(async (entry) => ({ entry, game: await this.read(entry) })));
    return read.flatMap(({ entry, game }) => (game ? [{ entry, game }] : []));
  }

  private async load(entry: Entry): Promise<ReturnType<typeof readSave> | undefined> {
    try {
      const bytes = await this.files.read(pathOf(entry));
      return bytes && readSave(bytes);
    } catch {
      return 'damaged';
    }
  }

  /** A mark under told/ keeps other windows and later runs from saying it again. */
  private async tellOnce({ name }: Entry, kind: 'damaged' | 'newer'): Promise<void> {
    if (this.unusable.has(name)) return;
    this.unusable.set(name, kind);
    const mark = `told/${name.replace(/json$/, kind)}`;
    if (await this.files.read(mark).catch(() => undefined)) return;
    this.report({ kind, file: name });
    await this.files
      .write(mark, new Uint8Array())
      .catch((error: unknown) => this.report({ kind: 'untidy', error }));
  }

  private async setAsideIfOld(entry: Entry): Promise<void> {
    if (Date.now() - (await this.files.modifiedAt(pathOf(entry))) > SET_ASIDE_AFTER_MS)
      await this.files.rename(pathOf(entry), `damaged/${entry.name}`);
  }
}
