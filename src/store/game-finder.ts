import { isUntouched, type Game } from '../game/game';
import type { GameQuery, Lack } from '../game/game-store';
import { mergeGames } from '../game/merge';
import type { CheckedFiles } from './checked-files';
import type { CurrentGame } from './current-game';
import { inBatches, untilSteady } from './storage';
import { recentAmong, type GameFolder, type SavesRead } from './game-folder';
import { byGame, isStillToWin, isUnfinished, latestFirst, type SaveFile } from './save-file';

export interface KeptGame {
  readonly game: Game;
  /** Its latest file. A game that is waiting to be written may have none. */
  readonly file?: SaveFile;
}

type Groups = Map<string, SaveFile[]>;

/** Answers questions about the kept games, reading only the files that each answer needs. */
export class GameFinder {
  constructor(
    private readonly checked: CheckedFiles,
    private readonly folder: GameFolder,
    private readonly current: CurrentGame,
  ) {}

  async recent(): Promise<Game[]> {
    const { found } = await untilSteady(async () => this.read(await this.listRecent()));
    const games = this.withUnsaved(found).map(({ game }) => game);
    return recentAmong(games, (game) => !isUntouched(game));
  }

  async older(count: number, skip: number): Promise<Game[]> {
    const recent = new Set((await this.recent()).map(({ id }) => id));
    const { found } = await untilSteady(async () => {
      const { groups } = await this.listAll();
      const candidates = [...groups].filter(
        ([id, [file]]) => !recent.has(id) && file.summary?.unfinished !== false,
      );
      return this.readUnfinished(candidates, count, skip);
    });
    return found.map(({ game }) => game);
  }

  /** Home asks this, so the games that are short or won are not replayed for it. */
  async unfinishedFull(): Promise<Game | undefined> {
    const listShelved = async (): Promise<Groups> =>
      new Map([...(await this.listAll()).groups].filter(([, [file]]) => file.folder === 'shelf'));
    return (await this.unfinishedFullIn(() => this.listRecent())) ?? this.unfinishedFullIn(listShelved);
  }

  /**
   * Rejects if the game may be among what cannot be read.
   * `format1Ids` are the games that may match among those whose shelved files have no summary.
   */
  async find(query: GameQuery, format1Ids: () => Promise<Set<string>>): Promise<Game | undefined> {
    const { found, missed, failure } = await untilSteady(async () => {
      const { groups, failure } = await this.listAll();
      return { ...(await this.read(await candidatesFor(query, groups, format1Ids))), failure };
    });
    const games = this.withUnsaved(found).map(({ game }) => game);
    const matching = games.filter((game) => matches(game, query));
    // Two windows or machines can each begin the game of one day.
    const best =
      matching.find(({ win }) => win) ??
      matching.find(isUnfinished) ??
      matching.find((game) => !isUntouched(game));
    if (best) return best;
    if ('id' in query && matching.length > 0) return matching[0];
    if (failure) throw failure;
    this.checkNoneHidden(missed, games);
    return matching.at(0);
  }

  /** Every kept game, latest first. Rejects rather than leave one out. */
  async all(): Promise<Game[]> {
    const { found, missed } = await untilSteady(async () => this.read(await this.listSaved()));
    const games = this.withUnsaved(found).map(({ game }) => game);
    this.checkNoneHidden(missed, games);
    return games;
  }

  /** The files of every kept game, latest first. A game that is waiting to be written may have none. */
  async list(): Promise<Groups> {
    const saved = await this.listSaved();
    const unsaved = [...this.current.unsaved.keys()].reverse();
    return new Map([...unsaved.map((id): [string, SaveFile[]] => [id, []]), ...saved]);
  }

  /** One game of a listing, with the files that it could not use. Rejects if any cannot be read just now. */
  async readWhole(id: string, listed: SaveFile[]): Promise<{ kept?: KeptGame; lacks: Lack[] }> {
    let files: SaveFile[] | undefined;
    const { found: copies, missed } = await untilSteady(async () => {
      // Play since the listing may have replaced or moved the files.
      files = files ? ((await this.listSaved()).get(id) ?? []) : listed;
      return files.length > 0 ? this.folder.read(files) : { found: undefined, missed: [] };
    });
    if (missed.length > 0) throw this.checked.errorOf(missed[0].file.path);
    const saved = copies ? [{ game: copies.game, file: copies.latest.file }] : [];
    const unused = (files ?? []).filter((file) => !copies?.has(file));
    return {
      kept: this.withUnsaved(saved).find(({ game }) => game.id === id),
      lacks: unused.map(({ path }) => ({ file: path, why: this.checked.whyUnusable(path) ?? 'damaged' })),
    };
  }

  /** Throws if a file was missed whose game is not known from any other. */
  private checkNoneHidden(missed: SavesRead<unknown>['missed'], known: Game[]): void {
    const hidden = missed.find(({ file }) => !known.some(({ id }) => id === file.game));
    if (hidden) throw this.checked.errorOf(hidden.file.path);
  }

  /** While games/ cannot be listed, what was known of it is still worth showing. */
  private async listRecent(): Promise<Groups> {
    return byGame(await this.folder.list('games').catch(() => this.folder.listed));
  }

  private async listSaved(): Promise<Groups> {
    const { groups, failure } = await this.listAll();
    if (failure) throw failure;
    return groups;
  }

  /** games/ goes first, so that a file which is shelved meanwhile is seen in one folder at least. */
  private async listAll(): Promise<{ groups: Groups; failure?: Error }> {
    const files = [];
    let failure;
    for (const folder of ['games', 'shelf'] as const) {
      try {
        files.push(await this.folder.list(folder, { surely: true }));
      } catch (error) {
        failure = error as Error;
        if (folder === 'games') files.push(this.folder.listed);
      }
    }
    return { groups: byGame(files.flat()), failure };
  }

  private async read(groups: Groups): Promise<SavesRead<Required<KeptGame>[]>> {
    const readings = await inBatches([...groups.values()], (files) => this.folder.read(files));
    const found = readings.flatMap(({ found: copies }) =>
      copies ? { game: copies.game, file: copies.latest.file } : [],
    );
    found.sort((one, other) => latestFirst(one.file, other.file));
    return { found, missed: readings.flatMap(({ missed }) => missed) };
  }

  private async unfinishedFullIn(list: () => Promise<Groups>): Promise<Game | undefined> {
    const { found } = await untilSteady(async () => {
      const saved = [...(await list())].filter(([id]) => !this.current.unsaved.has(id));
      const mayBe = await inBatches(saved, ([, [file]]) => this.folder.mayBeOpenAndFull(file));
      const candidates = saved.filter((_, at) => mayBe[at]);
      return this.readUnfinished(candidates, 1, 0);
    });
    return this.withUnsaved(found).find(({ game }) => game.kind !== 'short' && isStillToWin(game))?.game;
  }

  /** Reads on past any candidate that turns out to be finished or unusable. */
  private async readUnfinished(
    candidates: [string, SaveFile[]][],
    count: number,
    skip: number,
  ): Promise<SavesRead<KeptGame[]>> {
    const found = [];
    const missed = [];
    let next = skip;
    while (found.length < count && next < candidates.length) {
      const batch = candidates.slice(next, next + count - found.length);
      const reading = await this.read(new Map(batch));
      found.push(...reading.found.filter(({ game }) => isStillToWin(game)));
      missed.push(...reading.missed);
      next += batch.length;
    }
    return { found, missed };
  }

  /** Puts first the game on the table, and the games that are waiting to be written. */
  private withUnsaved(saved: KeptGame[]): KeptGame[] {
    const { game: onTable, unsaved } = this.current;
    const inMemory = [...unsaved.values()].reverse();
    const savedById = new Map(saved.map((kept) => [kept.game.id, kept]));
    if (onTable && !unsaved.has(onTable.id) && !savedById.has(onTable.id)) inMemory.unshift(onTable);
    const first = inMemory.map((game) => {
      const kept = savedById.get(game.id);
      return kept ? { ...kept, game: mergeGames(kept.game, game) } : { game };
    });
    return [...first, ...saved.filter(({ game }) => !unsaved.has(game.id))];
  }
}

type FactQuery = Exclude<GameQuery, { id: string }>;

async function candidatesFor(
  query: GameQuery,
  groups: Groups,
  format1Ids: () => Promise<Set<string>>,
): Promise<Groups> {
  const all = [...groups];
  if ('id' in query) return new Map(all.filter(([id]) => id === query.id));
  const anyFormat1 = all.some(([, [file]]) => file.folder === 'shelf' && !file.summary);
  const ids = anyFormat1 ? await format1Ids() : new Set<string>();
  return new Map(all.filter(([id, [file]]) => ids.has(id) || mayMatch(file, query)));
}

/** Names in games/ have no summary, but there are few of them and they have been read already. */
function mayMatch({ folder, summary }: SaveFile, query: FactQuery): boolean {
  if (!summary) return folder === 'games';
  if ('date' in query) return summary.date === query.date;
  return summary.unfinished && hasNumber(query, summary.number, summary.isShort);
}

function hasNumber(
  query: Exclude<FactQuery, { date: string }>,
  number: number | undefined,
  isShort: boolean,
): boolean {
  return 'short' in query ? isShort && number === query.short : !isShort && number === query.number;
}

function matches(game: Game, query: GameQuery): boolean {
  if ('id' in query) return game.id === query.id;
  if (game.kind === 'imported') return false;
  if ('date' in query) return game.date === query.date;
  return hasNumber(query, game.number, game.kind === 'short') && isStillToWin(game);
}
