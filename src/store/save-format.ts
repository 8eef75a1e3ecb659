import * as v from 'valibot';
import { parseCardCode, type Face } from '../engine/cards';
import { PILE_COUNT, PILE_SIZE, isGameNumber, miscountedRanks, pileCodes } from '../engine/layout';
import { replay } from '../engine/moves';
import { isMove, type Move } from '../engine/notation';
import { setUp } from '../engine/position';
import { isWon } from '../engine/status';
import { KINDS, NO_HELP, standingIn, timelineOf, type Game } from '../game/game';
import { EMPTY_TREE, pathOf, withMainLine } from '../game/tree';
import { countSchema, idSchema, readEnvelope, timeSchema, writeEnvelope, type Unusable } from './envelope';
import { parseTree, storeTree, storedTreeSchema } from './tree-format';

const pileSchema = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ').map(parseCardCode)),
  v.array(v.custom<Face>((card) => card !== undefined)),
  v.length(PILE_SIZE),
);

const layoutSchema = v.pipe(
  v.array(pileSchema),
  v.length(PILE_COUNT),
  v.check((layout) => miscountedRanks(layout).length === 0),
);

const movesSchema = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ')),
  v.array(v.custom<Move>(isMove)),
);

const helpSchema = v.object({
  hints: countSchema,
  nudges: countSchema,
  undos: countSchema,
  restarts: countSchema,
  verdicts: countSchema,
  shownMoves: countSchema,
});

/** The fields with a default are those that format 1 lacks. */
const fieldsSchema = v.object({
  id: idSchema,
  countsAs: v.optional(idSchema),
  layout: layoutSchema,
  given: v.optional(movesSchema),
  kind: v.picklist(KINDS),
  number: v.optional(v.custom<number>(isGameNumber)),
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  cursor: countSchema,
  replaced: v.optional(idSchema),
  restartedFrom: v.optional(countSchema),
  helped: v.boolean(),
  help: v.optional(helpSchema, NO_HELP),
  hinted: v.optional(v.array(v.string())),
  shown: v.boolean(),
  stepsPlayed: v.optional(countSchema, 0),
  slips: countSchema,
  dealtAt: timeSchema,
  changedAt: timeSchema,
  startedAt: v.optional(timeSchema),
  win: v.optional(v.object({ at: timeSchema, helped: v.boolean(), moves: v.optional(movesSchema) })),
});

// These two use `Object.assign`. A spread that adds fields costs Node 20 a new hidden class each time, and a backup
// would leave tens of megabytes of them.

/** A game as JSON holds it. */
export function storeGame({ tree, ...game }: Game): object {
  const win = game.win && { ...game.win, moves: game.win.moves?.join(' ') };
  return Object.assign(
    {},
    game,
    { layout: pileCodes(game.layout), given: game.given?.join(' '), win },
    storeTree(tree),
  );
}

/** Throws unless the game is whole and all its moves are legal. */
export function parseGame(stored: unknown, format: number): Game {
  const fields = v.parse(fieldsSchema, stored, { abortEarly: true });
  const opening = replay(setUp(fields.layout), fields.given ?? []);
  if (opening.refused) throw new Error('An illegal move among the given ones.');
  const tree = parseTree(v.parse(storedTreeSchema, stored, { abortEarly: true }), opening.position);
  const game = Object.assign({}, fields, standingIn(tree, fields.cursor));
  const furthest = Math.max(game.cursor, game.restartedFrom ?? 0);
  if (furthest > game.steps.length) throw new Error('A cursor past the end of its line.');
  const winningMoves = game.win?.moves ?? [];
  if (pathOf(tree, winningMoves).length < winningMoves.length) throw new Error('A win outside the tree.');
  return format === 1 ? fromFormat1(game, fields.shown) : game;
}

/** Format 1 held one line, and said only whether Show Me had ever moved. */
function fromFormat1(game: Game, everShown: boolean): Game {
  if (game.win) {
    const lineWins = isWon(timelineOf(game)[game.steps.length]);
    return lineWins ? { ...game, win: { ...game.win, moves: game.steps.flat() } } : game;
  }
  if (!everShown) return game;
  const allShown = withMainLine(EMPTY_TREE, game.steps, () => false);
  return { ...game, ...standingIn(allShown, game.cursor) };
}

export const writeSave = (game: Game): Uint8Array => writeEnvelope('game', storeGame(game));

export const readSave = (bytes: Uint8Array): Game | Unusable => readEnvelope(bytes, 'game', parseGame);

const glanceSchema = v.object({ kind: v.string(), win: v.optional(v.unknown()) });

/** It checks no move. A file that cannot be used is neither. */
export function isShortOrWon(bytes: Uint8Array): boolean {
  const game = readEnvelope(bytes, 'game', (stored) => v.parse(glanceSchema, stored));
  return typeof game === 'object' && (game.kind === 'short' || game.win !== undefined);
}
