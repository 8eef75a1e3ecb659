import * as v from 'valibot';
import { isMove, type Move } from '../engine/notation';

export const ACTIONS = [
  'undo',
  'redo',
  'hint',
  'restart',
  'newGame',
  'chooseGame',
  'takeBack',
  'canIWin',
  'backToWinnable',
  'showMe',
  'stop',
  'kingsHome',
  'statistics',
  'resetStatistics',
] as const;

export type Action = (typeof ACTIONS)[number];

const LONGEST_SERIES = 200;
/** Numbers an intent, so that the board can tell when it has been dealt with. */
const ticket = v.pipe(v.number(), v.safeInteger());

const toHostSchema = v.variant('type', [
  v.strictObject({ type: v.literal('ready') }),
  v.strictObject({ type: v.literal('focus'), focused: v.boolean() }),
  v.strictObject({ type: v.literal('fault'), message: v.pipe(v.string(), v.maxLength(4000)) }),
  v.strictObject({ type: v.literal('action'), ticket, action: v.picklist(ACTIONS) }),
  v.strictObject({
    type: v.literal('play'),
    ticket,
    /** One move, or a series of transfers and its play. */
    moves: v.pipe(v.array(v.custom<Move>(isMove)), v.minLength(1), v.maxLength(LONGEST_SERIES)),
    /** The card that the last move must take. A typed move names places only. */
    card: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(103))),
  }),
]);

export type ToHost = v.InferOutput<typeof toHostSchema>;

export function parseToHost(message: unknown): ToHost | undefined {
  const result = v.safeParse(toHostSchema, message);
  return result.success ? result.output : undefined;
}
