import { parseCardCode } from '../../engine/cards';
import { PILE_COUNT, PILE_SIZE, miscountedRanks, pileCodes, type Layout } from '../../engine/layout';
import { packLengths, rulesOf } from '../../engine/lengths';
import { replay } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import { positionKey, setUp, type Position } from '../../engine/position';
import { isWon } from '../../engine/status';
import { cardsToPlay } from '../../engine/turns';
import { TransferWalk } from '../../engine/walk';
import type { Journal } from '../../game/game-store';
import { themesOfMistake } from '../../proofs/themes';
import { startOf, type Puzzle } from './puzzle';
import type { StoredMistake } from './puzzle-journals';

/** The goal where the losing move does not stall soon, and the longest goal where it does. */
const FEWEST_PLAYS = 3;
const MOST_PLAYS = 10;

/** A losing move that a review has proved. */
export interface Mistake {
  readonly layout: Layout;
  readonly number?: number;
  /** The game up to the losing move, that one included. */
  readonly moves: readonly Move[];
  /** From just before the losing move to the win. */
  readonly better: readonly Move[];
  /** The most cards that can be played after the losing move, if that is known. */
  readonly mostPlays: number | null;
}

export interface OwnPuzzle extends Puzzle {
  /** The same for every mistake made in one position. */
  readonly id: string;
}

/** Where it can, the goal lies just beyond what the losing move allows, so that the player can see it fall short. */
function ownPuzzleOf({ layout, number, moves, better, mostPlays }: Mistake): OwnPuzzle {
  const before = moves.slice(0, -1);
  const start = startOf({ layout, moves: before });
  const beyondStall = mostPlays === null ? Infinity : mostPlays + 2;
  const wanted = beyondStall <= MOST_PLAYS ? Math.max(beyondStall, FEWEST_PLAYS) : FEWEST_PLAYS;
  return {
    id: positionKey(start),
    layout,
    gameNumber: number,
    moves: before,
    plays: Math.min(wanted, cardsToPlay(start)),
    themes: themesOfMistake(start, moves.slice(-1), better),
    solution: better,
  };
}

/** A restored file may hold anything, so the engine checks the layout and both lines. */
function readMistake({ piles, ...rest }: StoredMistake): OwnPuzzle | undefined {
  const layout = piles.map((pile) => pile.split(' ').flatMap((code) => parseCardCode(code) ?? []));
  const isWhole = layout.length === PILE_COUNT && layout.every((pile) => pile.length === PILE_SIZE);
  if (!isWhole || miscountedRanks(layout).length > 0) return undefined;
  const lost = replay(setUp(layout), rest.moves);
  const won = replay(setUp(layout), [...rest.moves.slice(0, -1), ...rest.better]);
  if (lost.refused || won.refused || !isWon(won.position)) return undefined;
  const puzzle = ownPuzzleOf({ layout, ...rest });
  return puzzle.plays > 0 ? puzzle : undefined;
}

/** Whether transfers alone lead from one position to the other. */
function isSameTurn(one: Position, other: Position): boolean {
  const tableOf = (position: Position): string =>
    positionKey({ ...position, columns: position.columns.map((column) => column.slice(0, 1)) });
  if (tableOf(one) !== tableOf(other)) return false;
  const walk = new TransferWalk(rulesOf(one));
  walk.begin(packLengths(one));
  return walk.meets(packLengths(other));
}

/** The puzzles that are made of the player's own losing moves. */
export class OwnPuzzles {
  /** By the id of the journal's entry, since reading one replays its game. */
  private readonly read = new Map<string, OwnPuzzle | undefined>();

  constructor(private readonly journal: Journal<StoredMistake>) {}

  /** Oldest first. */
  async all(): Promise<OwnPuzzle[]> {
    const entries = await this.journal.entries();
    for (const { id, value } of entries) if (!this.read.has(id)) this.read.set(id, readMistake(value));
    return entries.flatMap(({ id }) => this.read.get(id) ?? []);
  }

  async find(id: string): Promise<OwnPuzzle | undefined> {
    return (await this.all()).find((puzzle) => puzzle.id === id);
  }

  /** A turn gives one puzzle, however often it is reported, and whatever transfers were made in it. */
  async keep(mistake: Mistake): Promise<void> {
    const puzzle = ownPuzzleOf(mistake);
    const start = startOf(puzzle);
    if ((await this.all()).some((other) => isSameTurn(start, startOf(other)))) return;
    const { layout, number, moves, better, mostPlays } = mistake;
    const stored = { piles: pileCodes(layout), number, moves: [...moves], better: [...better], mostPlays };
    await this.journal.add(stored, puzzle.id);
  }
}
