import * as v from 'valibot';

const name = v.pipe(v.string(), v.maxLength(100));
const timeZone = v.optional(name);

const toHostSchema = v.variant('type', [
  v.strictObject({ type: v.literal('ready'), timeZone }),
  v.strictObject({
    type: v.literal('focus'),
    focused: v.boolean(),
    timeZone,
  }),
  /** The line about ended work was pressed. */
  v.strictObject({ type: v.literal('goToWork') }),
  v.strictObject({ type: v.literal('fault'), message: v.pipe(v.string(), v.maxLength(4000)) }),
  v.strictObject({
    type: v.literal('intent'),
    /** Numbers the intent, so that the board can tell when it has been dealt with. */
    ticket: v.pipe(v.number(), v.safeInteger()),
    /** The session checks the name, and the action checks its own argument. */
    action: name,
    argument: v.optional(v.unknown()),
    /** The `subject` of the snapshot that the board was showing. */
    subject: v.optional(name),
  }),
]);

export type ToHost = v.InferOutput<typeof toHostSchema>;

export function parseToHost(message: unknown): ToHost | undefined {
  const result = v.safeParse(toHostSchema, message);
  return result.success ? result.output : undefined;
}
