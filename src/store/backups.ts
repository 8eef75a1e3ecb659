import { sameLayout } from '../engine/layout';
import { isUntouched, type Game } from '../game/game';
import type { Restored } from '../game/game-store';
import { holdsGame, mergeGames } from '../game/merge';
import { BackupRefused, type Backup } from './backup-format';
import type { Catalogue, KeptGame } from './catalogue';
import type { CheckedFiles } from './checked-files';
import type { CurrentGame } from './current-game';
import { inBatches } from './files';
import { RECENT_GAMES, type GameFolder } from './game-folder';
import type { JournalFolder } from './journal-folder';
import type { Order } from './order';
import { RESETS, RESTORED, type ResultFolder } from './result-folder';
import { saveFileFor } from './save-file';

interface Parts {
  readonly checked: CheckedFiles;
  readonly order: Order;
  readonly folder: GameFolder;
  readonly current: CurrentGame;
  readonly catalogue: Catalogue;
  readonly results: ResultFolder;
  readonly journals: JournalFolder;
}

type OrderedGame = Backup['games'][number];

/** Gathers all that is kept into a backup, and merges a backup into it. */
export class Backups {
  constructor(private readonly parts: Parts) {}

  /** Rejects rather than leave anything out. */
  async gather(): Promise<Backup> {
    const { order, results, journals } = this.parts;
    const kept = await this.loadEverything();
    const games = kept.toReversed().map(({ game, file }) => ({ game, order: file?.order ?? order.next() }));
    const names = new Set([RESETS, ...journals.names]);
    names.delete(RESTORED);
    const entriesOf = (name: string): Backup['journals'][number]['entries'] =>
      name === RESETS ? [...results.format1Resets(), ...journals.known(name)] : journals.known(name);
    return {
      games: games.reverse(),
      results: results.names,
      journals: [...names].map((name) => ({ name, entries: entriesOf(name) })),
    };
  }

  /** Writes the games. The results, the journals and the game on the table are left waiting to be written. */
  async merge(backup: Backup): Promise<Restored> {
    const { folder, current, results, journals } = this.parts;
    const kept = await this.loadEverything();
    const changed = changedGames(kept, backup);
    const recent = recentIds(kept, changed);
    await inBatches(changed, ({ game, order }) =>
      folder.write(saveFileFor(recent.has(game.id) ? 'games' : 'shelf', game, order), game),
    );
    let journalEntries = 0;
    for (const { name, entries } of backup.journals) {
      const added = journals.merge(name, entries);
      if (name !== RESETS) journalEntries += added;
    }
    const restored = { games: changed.length, results: results.restore(backup.results), journalEntries };
    const onTable = gameForTable(current.game, changed);
    if (onTable) current.bringUp(onTable);
    // Saving the game again keeps it the latest, and tells other windows that something has changed.
    else if (restored.games + restored.results + journalEntries > 0) current.saveAgain();
    return restored;
  }

  private async loadEverything(): Promise<KeptGame[]> {
    const { checked, catalogue, results, journals } = this.parts;
    await journals.load();
    await results.load();
    const { found, missed } = await catalogue.all({ strict: true });
    if (missed.length > 0) throw checked.errorOf(missed[0].file.path);
    return found;
  }
}

/** The backup's games that are new here or add something, each merged with the game as it is here. */
function changedGames(kept: KeptGame[], backup: Backup): OrderedGame[] {
  const keptById = new Map(kept.map((each) => [each.game.id, each]));
  return backup.games.flatMap(({ game: theirs, order }) => {
    const here = keptById.get(theirs.id);
    if (!here) return { game: theirs, order };
    if (!sameLayout(here.game.layout, theirs.layout)) throw new BackupRefused('damaged');
    if (holdsGame(here.game, theirs)) return [];
    const orderHere = here.file?.order ?? Infinity;
    if (order > orderHere) return { game: mergeGames(here.game, theirs), order };
    return { game: mergeGames(theirs, here.game), order: here.file ? orderHere + 1 : order };
  });
}

/** The games that belong in games/: those that are there, and those that will be among the latest. */
function recentIds(kept: KeptGame[], changed: OrderedGame[]): Set<string> {
  const recentHere = kept.filter(({ file }) => file?.folder !== 'shelf');
  const orders = new Map(recentHere.map(({ game, file }) => [game.id, file?.order ?? Number.MAX_VALUE]));
  for (const { game, order } of changed) orders.set(game.id, order);
  const latest = [...orders].sort(([, one], [, other]) => other - one).slice(0, RECENT_GAMES);
  return new Set([...recentHere.map(({ game }) => game.id), ...latest.map(([id]) => id)]);
}

/** The game on the table stays, with what it gained. Only a new installation's first deal gives way. */
function gameForTable(onTable: Game | undefined, changed: OrderedGame[]): Game | undefined {
  const gained = changed.find(({ game }) => game.id === onTable?.id);
  const isFirstDeal = !onTable || (isUntouched(onTable) && !onTable.replaced);
  return (gained ?? (isFirstDeal ? changed.at(0) : undefined))?.game;
}
