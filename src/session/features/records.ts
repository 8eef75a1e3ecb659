import { createGame, movesMade, type Game } from '../../game/game';
import { readRecord } from '../../record/read';
import { writeRecord } from '../../record/record';
import type { Feature } from '../feature';
import type { Session } from '../session';

export function recordsFeature(): Feature {
  return {};
}

export async function importRecord(session: Session, text: string): Promise<Game> {
  const { layout, moves, number } = readRecord(text);
  return session.games.replace('new', () => createGame({ layout, number, kind: 'imported' }, moves));
}

/** The game's record, or that of a puzzle while one is on show. */
export async function recordOnShow(session: Session): Promise<string> {
  if (session.mode.record) return session.mode.record();
  const game = await session.games.refresh();
  return writeRecord({ ...game, moves: movesMade(game) });
}
