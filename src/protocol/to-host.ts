import * as v from 'valibot';
import { isMove, type Move } from '../engine/notation';
import { ACTIONS } from './actions';

const LONGEST_SERIES = 200;

const timeZone = v.optional(v.pipe(v.string(), v.maxLength(100)));

const toHostSchema = v.variant('type', [
  v.strictObject({ type: v.literal('ready'), timeZone }),
  v.strictObject({
    type: v.literal('focus'),
    focused: v.boolean(),
    /** Whether the focus left because a key on the board opened the command palette. */
    toPalette: v.optional(v.boolean()),
    timeZone,
  }),
  v.strictObject({ type: v.literal('fault'), message: v.pipe(v.string(), v.maxLength(4000)) }),
  v.strictObject({
    type: v.literal('intent'),
    /** Numbers the intent, so that the board can tell when it has been dealt with. */
    ticket: v.pipe(v.number(), v.safeInteger()),
    action: v.picklist(ACTIONS),
    argument: v.optional(v.unknown()),
  }),
]);

const playSchema = v.strictObject({
  /** One move, or a series of transfers and its play. */
  moves: v.pipe(v.array(v.custom<Move>(isMove)), v.minLength(1), v.maxLength(LONGEST_SERIES)),
  /** The card that the last move must take, so that a late click never moves another. */
  card: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(103))),
});

export type ToHost = v.InferOutput<typeof toHostSchema>;

/** The argument of the action "play". */
export type Play = v.InferOutput<typeof playSchema>;

export function parseToHost(message: unknown): ToHost | undefined {
  const result = v.safeParse(toHostSchema, message);
  return result.success ? result.output : undefined;
}

/** Throws if it is no play, which only a fault in the board can cause. */
export const parsePlay = (argument: unknown): Play => v.parse(playSchema, argument);
