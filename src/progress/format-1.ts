// The totals of a summary of format 1. It did not know where a game was begun, and pooled all before a horizon.
import * as v from 'valibot';
import { dateOfDayNumber } from '../game/dates';
import { countSchema as whole, timeSchema } from '../store/envelope';
import { FATES, PLAYED_KINDS, counts, keyOf, ledgerOf, type ListedGame, type Mark } from './ledger';
import type { Run, Totals } from './tallies';

/** A daily game's id was its day's number, which is below this. */
const FIRST_HASH = 36 ** 4;

export const format1Schema = v.object({
  format: v.literal(1),
  games: v.array(
    v.strictTuple([
      whole,
      v.boolean(),
      v.pipe(v.string(), v.regex(/^([0-9a-z]{6}[0-9a-j][0-9a-z]{1,10}( |$))+$/)),
    ]),
  ),
  horizon: timeSchema,
  reset: whole,
  older: v.pipe(v.array(v.strictTuple([whole, whole, whole])), v.length(5)),
  bests: v.pipe(v.array(v.strictTuple([whole, whole])), v.length(6)),
});

type Stored = v.InferOutput<typeof format1Schema>;

function listedIn(stored: Stored, days: ReadonlyMap<string, ListedGame>): ListedGame[] {
  return stored.games.flatMap(([reset, cleared, words]) => {
    const flips = cleared ? 1 : reset > 0 ? 2 : 0;
    let order = 0;
    return words
      .trim()
      .split(' ')
      .map((word) => {
        const [id, code] = [parseInt(word.slice(0, 6), 36), parseInt(word[6], 36)];
        const kind = PLAYED_KINDS[Math.floor(code / FATES.length)];
        const tag = id < FIRST_HASH ? dateOfDayNumber(id) : word.slice(0, 6);
        order += parseInt(word.slice(7), 36);
        const { fate = FATES[code % FATES.length], late } = days.get(tag) ?? {};
        return { kind, lane: kind, tag, order, fate, flips, again: 0, apart: false, late };
      });
  });
}

export function totalsOfFormat1(stored: Stored, days: ReadonlyMap<string, ListedGame>): Totals {
  const listed = listedIn(stored, days);
  const tags = new Set(listed.map(({ tag }) => tag));
  // The pool says how many daily games count, but not which. A reset clears the earliest.
  const pooledDays = [...days.values()].filter(({ tag }) => !tags.has(tag));
  const clearedDays =
    stored.reset > 0 ? pooledDays.length - stored.older[PLAYED_KINDS.indexOf('daily')][0] : 0;
  const games = [
    ...pooledDays.map((game, index) => ({ ...game, flips: Number(index < clearedDays) })),
    ...listed,
  ];
  const through = Math.max(0, stored.horizon - 1);
  const lanes = new Map<string, Mark[]>();
  for (const [index, sums] of stored.older.entries()) {
    const kind = PLAYED_KINDS[index];
    if (kind !== 'daily' && sums[0] > 0) lanes.set(kind, [{ through, flips: 0, sums: [...sums, 0] }]);
  }
  const last = games.findLast(counts);
  const runsOf = (lengths: number[]): Run[] =>
    lengths.map((length) => (last && length ? [length, keyOf(last)] : [0, '']));
  const bests = stored.bests.toSpliced(PLAYED_KINDS.indexOf('short'), 0, [0, 0]);
  const streaks = bests.map((best) => ({
    through: stored.horizon,
    carried: runsOf([0, 0]),
    best: runsOf(best),
  }));
  return { ...ledgerOf(games, lanes), streaks };
}
