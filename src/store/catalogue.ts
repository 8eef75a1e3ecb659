import type { Game } from '../game/game';
import type { GameQuery } from '../game/game-store';
import { mergeGames } from '../game/merge';
import type { CurrentGame } from './current-game';
import { inBatches, untilSteady } from './files';
import { RECENT_GAMES, type GameFolder, type Reading } from './game-folder';
import { byGame, isUnfinished, latestFirst, type SaveFile } from './save-file';

export interface KeptGame {
  readonly game: Game;
  /** Its latest file. A game that is waiting to be written may have none. */
  readonly file?: SaveFile;
}

type Groups = Map<string, SaveFile[]>;

/** Answers questions about the kept games, reading only the files that each answer needs. */
export class Catalogue {
  constructor(
    private readonly folder: GameFolder,
    private readonly current: CurrentGame,
  ) {}

  async recent(): Promise<Game[]> {
    const { found } = await untilSteady(async () => this.read(byGame(await this.listOrNone('games'))));
    const games = this.withUnsaved(found).map(({ game }) => game);
    return games.slice(0, RECENT_GAMES);
  }

  async older(count: number, skip: number): Promise<Game[]> {
    const recent = new Set((await this.recent()).map(({ id }) => id));
    const { found } = await untilSteady(async () => {
      const groups = [...(await this.listAll())];
      const candidates = groups.filter(
        ([id, [file]]) => !recent.has(id) && file.summary?.unfinished !== false,
      );
      return this.readUnfinished(candidates, count, skip);
    });
    return found.map(({ game }) => game);
  }

  /** `format1Ids` are the games that may match among those whose shelved files have no summary. */
  async find(query: GameQuery, format1Ids: () => Promise<Set<string>>): Promise<Game | undefined> {
    const { found } = await untilSteady(async () => {
      const groups = [...(await this.listAll())];
      if ('id' in query) return this.read(new Map(groups.filter(([id]) => id === query.id)));
      const anyFormat1 = groups.some(([, [file]]) => file.folder === 'shelf' && !file.summary);
      const ids = anyFormat1 ? await format1Ids() : new Set<string>();
      return this.read(new Map(groups.filter(([id, [file]]) => ids.has(id) || mayMatch(file, query))));
    });
    const games = this.withUnsaved(found).map(({ game }) => game);
    const matching = games.filter((game) => matches(game, query));
    // Two windows or machines can each begin the game of one day.
    return matching.find(({ win }) => win) ?? matching.find(isUnfinished) ?? matching.at(0);
  }

  /** Every kept game, latest first. When `strict`, a folder that cannot be listed is an error. */
  async all({ strict = false } = {}): Promise<Reading<KeptGame[]>> {
    const { found, missed } = await untilSteady(async () => this.read(await this.listAll(strict)));
    return { found: this.withUnsaved(found), missed };
  }

  /** games/ goes first, so that a file which is shelved meanwhile is seen in one folder at least. */
  private async listAll(strict = false): Promise<Groups> {
    const files = [];
    for (const folder of ['games', 'shelf'] as const) {
      files.push(await (strict ? this.folder.list(folder) : this.listOrNone(folder)));
    }
    return byGame(files.flat());
  }

  /** While games/ cannot be listed, what was known of it is still worth showing. */
  private listOrNone(folder: SaveFile['folder']): Promise<SaveFile[]> {
    return this.folder.list(folder).catch(() => (folder === 'games' ? this.folder.listed : []));
  }

  private async read(groups: Groups): Promise<Reading<Required<KeptGame>[]>> {
    const readings = await inBatches([...groups.values()], (files) => this.folder.read(files));
    const found = readings.flatMap(({ found: copies }) =>
      copies ? { game: copies.game, file: copies.latest.file } : [],
    );
    found.sort((one, other) => latestFirst(one.file, other.file));
    return { found, missed: readings.flatMap(({ missed }) => missed) };
  }

  /** Reads on past any candidate that turns out to be finished or unusable. */
  private async readUnfinished(
    candidates: [string, SaveFile[]][],
    count: number,
    skip: number,
  ): Promise<Reading<KeptGame[]>> {
    const found = [];
    const missed = [];
    let next = skip;
    while (found.length < count && next < candidates.length) {
      const batch = candidates.slice(next, next + count - found.length);
      const reading = await this.read(new Map(batch));
      found.push(...reading.found.filter(({ game }) => isUnfinished(game)));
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

/** Names in games/ have no summary, but there are few of them and they have been read already. */
function mayMatch({ folder, summary }: SaveFile, query: FactQuery): boolean {
  if (!summary) return folder === 'games';
  return 'date' in query
    ? summary.date === query.date
    : summary.number === query.number && summary.unfinished;
}

function matches(game: Game, query: GameQuery): boolean {
  if ('id' in query) return game.id === query.id;
  if ('date' in query) return game.date === query.date;
  return game.number === query.number && isUnfinished(game) && !game.win;
}
