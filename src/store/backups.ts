import { sameLayout } from '../engine/layout';
import { isFirstDeal, isUntouched } from '../game/game';
import type { BackupCarrier, BackupListener, Lack, Restored } from '../game/game-store';
import { holdsGame, mergeGames } from '../game/merge';
import {
  BackupRefused,
  BackupWriter,
  openBackup,
  type Backup,
  type NamedJournal,
  type OrderedGame,
} from './backup-format';
import type { CurrentGame } from './current-game';
import { listSurely, type Files } from './storage';
import type { GameFinder, KeptGame } from './game-finder';
import { recentAmong, type GameFolder } from './game-folder';
import type { JournalFolder } from './journal-folder';
import { RESETS, REVIVED, markCleared } from './older-formats';
import { RESTORED, type ResultFolder } from './result-folder';
import { byOrder, parseResultName } from './result-name';
import { Order, parseSaveName, saveFileFor, type SaveFile } from './save-file';

/** The longest that a backup works before it lets the window's other work in. */
const SLICE_MS = 10;

/** The journal in which a backup has what its carrier packed, in place of the folder's own. */
const PACKED = 'summary';

/** What a backup needs of its store. All but `inTurn` and `carrier` may be used only in a turn. */
interface Parts {
  readonly files: Files;
  readonly order: Order;
  readonly folder: GameFolder;
  readonly current: CurrentGame;
  readonly finder: GameFinder;
  readonly results: ResultFolder;
  readonly journals: JournalFolder;
  readonly carrier?: BackupCarrier;
  readonly inTurn: <T>(task: () => Promise<T>) => Promise<T>;
  readonly loadResults: () => Promise<void>;
  /** Does the work, keeps the game on the table the latest, and saves. It forgets no game. */
  readonly change: (work: () => void | Promise<void>) => Promise<void>;
}

/** What a restore remembers of a game between checking it and writing it. */
interface Arrival {
  readonly isPlayed: boolean;
  readonly isNews: boolean;
  readonly filesHere?: SaveFile[];
}

/** Makes a backup, or merges one in. Each game has a turn of its own, so one is in memory and moves can come between. */
export class Backups {
  private pausedAt = performance.now();

  constructor(private readonly parts: Parts) {}

  /** Rejects rather than leave out anything that is sound. */
  async make({ onProgress, onLack }: BackupListener): Promise<Uint8Array> {
    const { order, finder, results, inTurn } = this.parts;
    const writer = new BackupWriter();
    const lacks: Lack[] = [];
    const listed = await inTurn(() => finder.list());
    for (const [index, [id, files]] of [...listed].entries()) {
      const { kept, lacks: unused } = await inTurn(() => finder.readWhole(id, files));
      if (kept) writer.addGame({ game: kept.game, order: kept.file?.order ?? order.next() });
      lacks.push(...unused);
      onProgress?.((index + 1) / listed.size);
      await this.pause();
    }
    await inTurn(() => this.loadProgress());
    const packed = await this.parts.carrier?.pack();
    const bytes = await inTurn(async () => {
      lacks.push(...(await this.otherLacks(listed)));
      return writer.finish(this.allJournals(packed), results.names, lacks);
    });
    // The games have passed the same check as a restore's, on being read. This is the rest of it.
    await openBackup(bytes, () => this.pause());
    for (const lack of lacks) onLack?.(lack);
    return bytes;
  }

  /** Changes nothing until the whole file has been checked. */
  async restore(bytes: Uint8Array, { onProgress }: BackupListener): Promise<Restored> {
    const { inTurn } = this.parts;
    const backup = await openBackup(bytes, () => this.pause());
    const arrivals = await this.check(backup, (share) => onProgress?.(share / 2));
    const recent = new Set(recentAmong(arrivals, ({ isPlayed }) => isPlayed));
    const news = arrivals.filter(({ isNews }) => isNews);
    let done = 0;
    const mergeEach = async (isWanted: (arrival: Arrival) => boolean): Promise<void> => {
      for (const [index, read] of backup.games.entries()) {
        const arrival = arrivals[index];
        await this.pause();
        if (!arrival.isNews || !isWanted(arrival)) continue;
        const standing = { isRecent: recent.has(arrival), isLatest: arrival === news[0] };
        await inTurn(() => this.mergeGame(read(), arrival, standing));
        onProgress?.((1 + ++done / news.length) / 2);
      }
    };
    // What stays in memory goes last, since garbage piles up in proportion to it.
    const isForShelf = (arrival: Arrival): boolean =>
      !recent.has(arrival) && arrival !== news[0] && !arrival.filesHere;
    await mergeEach(isForShelf);
    // Results go before the games that can come to the table, as in any save.
    const progress = await this.mergeProgress(backup);
    await mergeEach((arrival) => !isForShelf(arrival));
    return { games: news.length, progress };
  }

  private async loadProgress(): Promise<void> {
    this.parts.results.markStale();
    await this.parts.journals.load();
    await this.parts.loadResults();
  }

  /** The results that came from backups travel with the other results, and not as a journal. */
  private allJournals(packed: unknown): NamedJournal[] {
    const { results, journals } = this.parts;
    const names = journals.names.filter((name) => ![RESTORED, RESETS, PACKED].includes(name));
    return [
      ...names.map((name) => ({ name, entries: journals.known(name) })),
      { name: RESETS, entries: results.resets },
      { name: PACKED, entries: packed ? [{ id: PACKED, order: 0, at: 0, value: packed }] : [] },
    ];
  }

  /** The progress that could not be used, and the saves that were set aside and left no other copy. */
  private async otherLacks(listed: Map<string, unknown>): Promise<Lack[]> {
    const { files, results, journals } = this.parts;
    const setAside = (await listSurely(files, 'damaged')).filter((name) => {
      const file = parseSaveName('games', name);
      return file && !listed.has(file.game);
    });
    return [
      ...setAside.map((name): Lack => ({ file: `damaged/${name}`, why: 'damaged' })),
      ...[...journals.unusable].map(([file, why]) => ({ file, why })),
      ...[...results.newerNames].map((name): Lack => ({ file: `results/${name}`, why: 'newer' })),
    ];
  }

  private async check(backup: Backup, onProgress: (share: number) => void): Promise<Arrival[]> {
    const { finder, inTurn } = this.parts;
    const listed = await inTurn(() => finder.list());
    const arrivals = new Map<string, Arrival>();
    for (const read of backup.games) {
      const { game } = read();
      const { id } = game;
      const filesHere = listed.get(id);
      const { kept } = await inTurn(() => finder.readWhole(id, filesHere ?? []));
      const hasOtherCards = kept && !sameLayout(kept.game.layout, game.layout);
      if (hasOtherCards || arrivals.has(id)) throw new BackupRefused('damaged');
      const isNews = !kept || !holdsGame(kept.game, game);
      arrivals.set(id, { isPlayed: !isUntouched(game), isNews, filesHere });
      onProgress(arrivals.size / backup.games.length);
      await this.pause();
    }
    return [...arrivals.values()];
  }

  /** Says whether anything was news. */
  private async mergeProgress(backup: Backup): Promise<boolean> {
    const { results, journals, carrier, change, inTurn } = this.parts;
    const save = async (): Promise<void> => (journals.anyUnwritten ? change(() => undefined) : undefined);
    const entriesOf = (wanted: string): NamedJournal['entries'] =>
      backup.journals.flatMap(({ name, entries }) => (name === wanted ? entries : []));
    const theirs = backup.results.map((name) => parseResultName(name)!).sort(byOrder);
    markCleared(theirs, entriesOf(RESETS), entriesOf(REVIVED));
    await inTurn(() => this.loadProgress());
    const isNews = await carrier?.unpack(entriesOf(PACKED).at(0)?.value, theirs);
    return inTurn(async () => {
      // What was packed says which of the results are counted already, so it must reach the disk before them.
      await save();
      const merged = backup.journals.map(
        ({ name, entries }) => name !== PACKED && journals.restore(name, entries),
      );
      results.restore(backup.results);
      await save();
      return isNews === true || merged.some(Boolean);
    });
  }

  private async mergeGame(
    theirs: OrderedGame,
    { filesHere = [] }: Arrival,
    { isRecent, isLatest }: { isRecent: boolean; isLatest: boolean },
  ): Promise<void> {
    const { folder, current, finder, change } = this.parts;
    const { id } = theirs.game;
    const { kept } = await finder.readWhole(id, filesHere);
    const { game, order } = mergedWith(kept, theirs);
    const isInPlay = kept && kept.file?.folder !== 'shelf';
    if (!isRecent && !isInPlay && !isLatest) {
      await folder.write(saveFileFor('shelf', game, order), game);
      return;
    }
    // The tidying that follows shelves whichever games are then too old.
    await change(async () => {
      await folder.write(saveFileFor('games', game, order), game);
      if (current.game?.id === id) current.bringUp(mergeGames(current.game, game));
      // The game on the table stays through a restore. Only a new installation's first deal gives way.
      else if (isLatest && (!current.game || isFirstDeal(current.game))) current.bringUp(game);
    });
  }

  private async pause(): Promise<void> {
    if (performance.now() - this.pausedAt < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.pausedAt = performance.now();
  }
}

/** The later copy says where the player stands. */
function mergedWith(here: KeptGame | undefined, theirs: OrderedGame): OrderedGame {
  if (!here) return theirs;
  const { game, file } = here;
  if (file && theirs.order > file.order) return { ...theirs, game: mergeGames(game, theirs.game) };
  return { game: mergeGames(theirs.game, game), order: file ? Order.ofMerged(file) : theirs.order };
}
