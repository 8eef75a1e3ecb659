import { factsOf } from '../../engine/facts';
import { replay } from '../../engine/moves';
import { setUp } from '../../engine/position';
import { leavesCardsAlone } from '../../game/controller';
import { createGame, movesMade, type Game } from '../../game/game';
import { TaskQueue } from '../../game/task-queue';
import { recordOf, upsideDown } from '../../record/record';
import type { Feature, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import { joinSentences } from '../../text/language';
import { Refused } from '../../text/refused';
import { joinNotices, type Button, type Scene } from '../../view/scene';
import { checkWords, copyWords } from './import-words';
import { openBoard } from './open-board';

export interface RecordsFeature extends Feature {
  readonly addToGame: GameScenePart;
  /**
   * Puts a record's game on the table, where the board names its bases and any skipped lines until the cards move.
   * Or opens the board of a link in the text. A faulty text throws Refused, and changes nothing.
   */
  readonly importForChecking: (text: string) => Promise<void>;
  /** As `importForChecking`, unless this text's game is still on the table untouched, as after a double click. */
  readonly importOnce: (text: string) => Promise<void>;
  /** The game's record, or that of a puzzle while one is on show. */
  readonly recordOnShow: () => Promise<string>;
}

/** The game that the player has just imported, and may want to check against the cards on their table. */
interface FreshImport {
  readonly id: string;
  readonly skipped: readonly number[];
  /** What it was read from. A game that has been turned over has news instead. */
  readonly text?: string;
  readonly news?: string;
}

/** Getting a game in and out as text. */
export function recordsFeature(session: Session): RecordsFeature {
  const { games } = session;
  const imports = new TaskQueue();
  let fresh: FreshImport | undefined;

  async function importForChecking(text: string): Promise<void> {
    const { readRecordOrLink } = await import('../../record/read');
    const read = readRecordOrLink(text);
    if ('kind' in read) return openBoard(session, read);
    const { layout, moves, number, skipped = [] } = read;
    const game = createGame({ layout, number, kind: 'imported' }, moves);
    await games.replace('new', () => {
      fresh = { id: game.id, text, skipped };
      return game;
    });
  }

  async function importUnlessOnTable(text: string): Promise<void> {
    if (fresh?.text === text) await session.backToGame();
    // Going back to the game takes up another window's play, which may have replaced it.
    if (fresh?.text !== text) await importForChecking(text);
  }

  function turnedOver(game: Game): Game {
    if (game.kind !== 'imported') throw new Refused(checkWords.notImported());
    const layout = upsideDown(game.layout);
    const moves = movesMade(game);
    const keepsMoves = !replay(setUp(layout), moves).refused;
    const turned = createGame({ layout, kind: 'imported' }, keepsMoves ? moves : []);
    const news = keepsMoves ? checkWords.turned() : checkWords.turnedWithoutMoves();
    fresh = { id: turned.id, skipped: fresh?.skipped ?? [], news };
    // Turning again undoes a turn that loses nothing, so Take It Back still leads to the game before the import.
    const losesNothing = keepsMoves && game.stepsPlayed === 0 && game.replaced !== undefined;
    return { ...turned, replaced: losesNothing ? game.replaced : game.id };
  }

  async function otherWayUp(): Promise<void> {
    await games.update('new', turnedOver);
  }

  function addToGame(scene: Scene, game: Game): Scene {
    if (fresh?.id !== game.id) return scene;
    const isPlaying = factsOf(scene.position).status === 'playing';
    const bases = checkWords.bases(scene.position.columns.map(([base]) => base.rank));
    const text = joinSentences(fresh.news, checkWords.skipped(fresh.skipped), isPlaying ? bases : undefined);
    if (!text) return scene;
    const turn: Button = { id: 'otherWayUp', label: checkWords.otherWayUp(), press: otherWayUp };
    return {
      ...scene,
      notice: joinNotices({ text, tone: 'plain', links: isPlaying ? [turn] : [] }, scene.notice),
    };
  }

  async function recordOnShow(): Promise<string> {
    return session.stack.bottom.record?.() ?? recordOf(await games.refresh());
  }

  async function copyGame(): Promise<string> {
    const record = await recordOnShow();
    session.editor.copy(record, copyWords);
    return record;
  }

  return {
    actions: { otherWayUp: { onCards: true, run: otherWayUp }, copyGame: { run: copyGame } },
    addToGame,
    importForChecking,
    importOnce: (text) => imports.run(() => importUnlessOnTable(text)),
    recordOnShow,
    onGameChange(change) {
      const isPlayedOn = change.before?.id === fresh?.id && !leavesCardsAlone(change);
      if (isPlayedOn) fresh = undefined;
    },
  };
}
