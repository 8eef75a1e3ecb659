import * as v from 'valibot';
import { parseCardCode, type Face } from '../engine/cards';
import { PILE_COUNT, PILE_SIZE, isGameNumber, miscountedRanks, pileCodes } from '../engine/layout';
import { replay } from '../engine/moves';
import { isMove, type Move } from '../engine/notation';
import { setUp } from '../engine/position';
import { KINDS, NO_HELP, type Game } from '../game/game';
import { EMPTY_TREE, withMainLine } from '../game/tree';

/** Raise it for any change that an older version would misread or drop, and migrate the old format here. */
export const SAVE_FORMAT = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(8.64e15));
const id = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/));

const pile = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ').map(parseCardCode)),
  v.array(v.custom<Face>((card) => card !== undefined)),
  v.length(PILE_SIZE),
);

const steps = v.pipe(
  v.string(),
  v.transform((text) => (text ? text.split(' ').map((step) => step.split('+')) : [])),
  v.array(v.array(v.custom<Move>(isMove))),
);

const gameSchema = v.object({
  id,
  countsAs: v.optional(id),
  layout: v.pipe(v.array(pile), v.length(PILE_COUNT)),
  kind: v.picklist(KINDS),
  number: v.optional(v.custom<number>(isGameNumber)),
  date: v.optional(v.pipe(v.string(), v.isoDate())),
  steps,
  cursor: count,
  replaced: v.optional(id),
  restartedFrom: v.optional(count),
  helped: v.boolean(),
  shown: v.boolean(),
  slips: count,
  dealtAt: time,
  changedAt: time,
  startedAt: v.optional(time),
  win: v.optional(v.object({ at: time, helped: v.boolean() })),
});

const envelopeSchema = v.object({
  format: count,
  checksum: v.optional(v.unknown()),
  game: v.optional(v.unknown()),
});

/** FNV-1a, over the game's JSON. */
export function checksumOf(game: unknown): string {
  const text = JSON.stringify(game ?? null);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function writeSave(game: Game): Uint8Array {
  const stored = {
    ...game,
    tree: undefined,
    layout: pileCodes(game.layout),
    steps: game.steps.map((step) => step.join('+')).join(' '),
  };
  return new TextEncoder().encode(
    `${JSON.stringify({ format: SAVE_FORMAT, checksum: checksumOf(stored), game: stored })}\n`,
  );
}

/** A game is returned only if it is whole and all its steps are legal. */
export function readSave(bytes: Uint8Array): Game | 'newer' | 'damaged' {
  try {
    const envelope = v.parse(envelopeSchema, JSON.parse(new TextDecoder().decode(bytes)));
    if (envelope.format > SAVE_FORMAT) return 'newer';
    if (envelope.format !== SAVE_FORMAT || envelope.checksum !== checksumOf(envelope.game)) return 'damaged';
    const stored = v.parse(gameSchema, envelope.game, { abortEarly: true });
    const tree = withMainLine(EMPTY_TREE, stored.steps, () => !stored.shown);
    const game = { ...stored, tree, help: NO_HELP, stepsPlayed: 0 };
    return isPlayable(game) ? game : 'damaged';
  } catch {
    return 'damaged';
  }
}

const isPlayable = (game: Game): boolean =>
  Math.max(game.cursor, game.restartedFrom ?? 0) <= game.steps.length &&
  miscountedRanks(game.layout).length === 0 &&
  !replay(setUp(game.layout), game.steps.flat()).refused;
