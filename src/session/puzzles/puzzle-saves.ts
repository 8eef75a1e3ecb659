import * as v from 'valibot';
import { replay } from '../../engine/moves';
import { isMove, type Move } from '../../engine/notation';
import { setUp } from '../../engine/position';
import { isWon } from '../../engine/status';
import type { Journal } from '../../game/game-store';
import { isPuzzleNumber, numberedPuzzle, type NumberedPuzzle } from '../../puzzles/catalogue';
import { TOPICS } from '../../puzzles/choose';
import { ownPuzzleOf, type Mistake, type OwnPuzzle } from '../../puzzles/own';
import { OUTCOMES, Progress, type Outcome, type PuzzleId, type RatingPoint } from '../../puzzles/progress';
import { parseCardCode, type Face } from '../../engine/cards';
import { PILE_COUNT, PILE_SIZE, isGameNumber, miscountedRanks, pileCodes } from '../../engine/layout';
import type { Session } from '../session';

const puzzleId = v.union([v.number(), v.string()]);
const moveList = v.array(v.custom<Move>(isMove));

const trySchema = v.object({ puzzle: puzzleId, outcome: v.picklist(OUTCOMES) });

const underWaySchema = v.nullable(
  v.object({
    puzzle: puzzleId,
    /** The steps that were accepted. */
    steps: v.array(v.pipe(moveList, v.nonEmpty())),
    /** Set once this try has been recorded. */
    outcome: v.optional(v.picklist(OUTCOMES)),
    topic: v.optional(v.picklist(TOPICS)),
    isRepeat: v.boolean(),
    /** False once the player has gone back to the game. */
    onShow: v.boolean(),
  }),
);

const mistakeSchema = v.object({
  piles: v.array(v.string()),
  number: v.optional(v.custom<number>(isGameNumber)),
  moves: v.pipe(moveList, v.nonEmpty()),
  better: v.pipe(moveList, v.nonEmpty()),
  mostPlays: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

export type UnderWay = NonNullable<v.InferOutput<typeof underWaySchema>>;
type StoredMistake = v.InferOutput<typeof mistakeSchema>;

/** A restored file may hold anything, so the engine checks the layout and both lines. */
function readMistake({ piles, ...rest }: StoredMistake): OwnPuzzle | undefined {
  const layout = piles.map((pile) => pile.split(' ').flatMap((code): Face | [] => parseCardCode(code) ?? []));
  const isWhole = layout.length === PILE_COUNT && layout.every((pile) => pile.length === PILE_SIZE);
  if (!isWhole || miscountedRanks(layout).length) return undefined;
  const lost = replay(setUp(layout), rest.moves);
  const won = replay(setUp(layout), [...rest.moves.slice(0, -1), ...rest.better]);
  if (lost.refused || won.refused || !isWon(won.position)) return undefined;
  const puzzle = ownPuzzleOf({ layout, ...rest });
  return puzzle.plays > 0 ? puzzle : undefined;
}

/** The player's tries, own puzzles and puzzle under way, each in a journal of the store. */
export class PuzzleSaves {
  private readonly tries: Journal<v.InferOutput<typeof trySchema>>;
  private readonly mistakes: Journal<StoredMistake>;
  private readonly latest: Journal<UnderWay | null>;
  /** By the id of the journal's entry, since reading one replays its game. */
  private readonly readMistakes = new Map<string, OwnPuzzle | undefined>();

  constructor({ store }: Session) {
    this.tries = store.journal('puzzles', trySchema);
    this.mistakes = store.journal('mistakes', mistakeSchema);
    this.latest = store.journal('attempt', underWaySchema);
  }

  async progress(): Promise<Progress> {
    const entries = await this.tries.entries();
    return new Progress(entries.map(({ at, value }) => ({ ...value, at })));
  }

  /** The player's rating after each rated try, oldest first. */
  async ratingHistory(): Promise<RatingPoint[]> {
    return (await this.progress()).history;
  }

  addTry(puzzle: PuzzleId, outcome: Outcome): Promise<void> {
    return this.tries.add({ puzzle, outcome });
  }

  /** Makes a puzzle of a losing move. A position gives one puzzle, however often it is reported. */
  async keepMistake(mistake: Mistake): Promise<void> {
    const { id } = ownPuzzleOf(mistake);
    if (await this.puzzleOf(id)) return;
    const { layout, number, moves, better, mostPlays } = mistake;
    const stored = { piles: pileCodes(layout), number, moves: [...moves], better: [...better], mostPlays };
    await this.mistakes.add(stored, id);
  }

  /** Oldest first. */
  async ownPuzzles(): Promise<OwnPuzzle[]> {
    const entries = await this.mistakes.entries();
    for (const { id, value } of entries)
      if (!this.readMistakes.has(id)) this.readMistakes.set(id, readMistake(value));
    return entries.flatMap(({ id }) => this.readMistakes.get(id) ?? []);
  }

  async puzzleOf(id: PuzzleId): Promise<NumberedPuzzle | OwnPuzzle | undefined> {
    if (isPuzzleNumber(id)) return numberedPuzzle(id);
    return (await this.ownPuzzles()).find((puzzle) => puzzle.id === id);
  }

  async underWay(): Promise<UnderWay | undefined> {
    return (await this.latest.entries()).at(-1)?.value ?? undefined;
  }

  saveUnderWay(underWay: UnderWay | null): Promise<void> {
    return this.latest.add(underWay, 'latest');
  }
}
