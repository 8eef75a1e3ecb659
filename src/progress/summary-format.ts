// The summary as JSON. docs/statistics.md describes it.
import * as v from 'valibot';
import { dateOfDayNumber, dayNumberOf, isDate } from '../game/dates';
import { countSchema as whole, timeSchema } from '../store/envelope';
import { format1Schema, totalsOfFormat1 } from './format-1';
import { FATES, PLAYED_KINDS, byLane, keyOf, ledgerOf, type ListedGame, type PlayedKind } from './ledger';
import { isOfFolder } from './marks';
import type { LevelBest, LevelDay, PuzzleStanding, Summary } from './summary';
import { TALLY_KINDS, type Totals } from './tallies';

const FORMAT = 2;

/** With these limits, all that is not the list of games stays well under the size that may be synced. */
export const LAST_LEVEL = 200;
export const LAST_PUZZLE = 3000;
export const LAST_SHORT_GAME = 6000;
const MOST_IN_A_SOLVE = 999;
/** Over sixteen years. */
const MOST_BYTES_OF_DAYS = 6000;
/** So many of the latest daily levels keep their transfers and tries. */
const DAYS_IN_FULL = 14;

/** A new stretch of days takes about as many bytes as a gap of this length. */
const LONGEST_GAP = 22;
/** A day's digit has this many values for its level, times those for its game. */
const LEVEL_CODES = 5;

const text = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const finite = v.pipe(v.number(), v.finite());
const date = v.custom<string>(isDate);
const digits = text(/^[0-9a-y]+$/);
const lane = text(new RegExp(`^(${PLAYED_KINDS.join('|')})( [0-9a-z]+)*$`));
const pairOfRuns = v.pipe(v.array(v.strictTuple([whole, v.string()])), v.length(2));

const sharedFields = {
  levels: v.array(
    v.strictTuple([
      v.union([v.pipe(whole, v.minValue(1), v.maxValue(LAST_LEVEL)), date]),
      whole,
      v.picklist([0, 1]),
      v.optional(whole),
    ]),
  ),
  puzzles: v.pipe(text(/^[012]*$/), v.maxLength(LAST_PUZZLE)),
  rating: v.optional(v.strictTuple([finite, finite, finite, whole, finite])),
};

export const storedSchema = v.strictObject({
  format: v.literal(FORMAT),
  ...sharedFields,
  days: v.array(v.strictTuple([date, whole, digits])),
  shorts: v.pipe(text(/^[0-9a-f]*$/), v.maxLength(LAST_SHORT_GAME / 4)),
  games: v.record(lane, v.pipe(v.string(), v.check(isListOfGames))),
  marks: v.record(lane, v.array(v.strictTuple([timeSchema, whole, whole, whole, whole, whole]))),
  fates: v.optional(v.record(lane, text(/^([0-9a-v]{2})+$/))),
  streaks: v.pipe(v.array(v.strictTuple([timeSchema, pairOfRuns, pairOfRuns])), v.length(TALLY_KINDS.length)),
});

const olderSchema = v.strictObject({
  ...sharedFields,
  days: v.record(date, digits),
  ...format1Schema.entries,
});

function isListOfGames(words: string): boolean {
  return words
    .split(' ')
    .every((word) => /^[0-9a-z-]{6,10}\.[0-7][0-9a-z]{1,10}(\.[0-9a-z]{1,10}){0,2}$/.test(word));
}

export type StoredSummary = v.InferOutput<typeof storedSchema>;

export type SummaryTrouble = 'damaged' | 'newer';

export function readSummary(value: unknown): Summary | SummaryTrouble {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), value)) return 'newer';
  if (v.is(olderSchema, value)) {
    const stretches = Object.entries(value.days).map(([first, codes]) => [first, 0, codes] as const);
    const { levelDays, dailyGames } = readDays(stretches, value.horizon);
    const totals = totalsOfFormat1(value, dailyGames);
    return { ...readLevels(value, levelDays), puzzles: readPuzzles(value), shortsSeen: new Set(), totals };
  }
  if (!v.is(storedSchema, value)) return 'damaged';
  const [foldedDaysEnd] = value.streaks[TALLY_KINDS.indexOf('daily')];
  const { levelDays, dailyGames } = readDays(value.days, foldedDaysEnd);
  return {
    ...readLevels(value, levelDays),
    puzzles: readPuzzles(value),
    shortsSeen: readNumbers(value.shorts),
    totals: readTotals(value, dailyGames),
  };
}

/** All but the totals, which change as games are folded. `inFull` is for a backup, which has room for every day. */
export function writeLasting(
  summary: Summary,
  { inFull = false } = {},
): Omit<StoredSummary, keyof StoredTotals> {
  return {
    format: FORMAT,
    levels: writeLevels(summary, inFull ? Infinity : DAYS_IN_FULL),
    days: writeDays(summary, inFull ? Infinity : MOST_BYTES_OF_DAYS),
    ...writePuzzles(summary.puzzles),
    shorts: writeNumbers(summary.shortsSeen),
  };
}

/** The same summary always gives the same JSON. */
export const writeInFull = (summary: Summary): StoredSummary => ({
  ...writeLasting(summary, { inFull: true }),
  ...writeTotals(summary.totals),
});

function readLevels(
  stored: Pick<StoredSummary, 'levels'>,
  levelDays: Map<string, LevelDay>,
): Pick<Summary, 'levels' | 'levelDays'> {
  const levels = new Map<number, LevelBest>();
  for (const [level, transfers, star, tries] of stored.levels) {
    const best = { transfers, star: !!star, ...(tries && { tries }) };
    if (typeof level === 'number') levels.set(level, best);
    else levelDays.set(level, { ...best, late: levelDays.get(level)?.late ?? true });
  }
  return { levels, levelDays };
}

const byKey = <Key>([one]: readonly [Key, unknown], [other]: readonly [Key, unknown]): number =>
  one < other ? -1 : 1;

function writeLevels({ levels, levelDays }: Summary, mostDays: number): StoredSummary['levels'] {
  const numbered = [...levels].filter(([number]) => number <= LAST_LEVEL).sort(byKey);
  const latestDays = [...levelDays].sort(byKey).slice(-mostDays);
  return [...numbered, ...latestDays].flatMap(([level, { transfers, star, tries = 0 }]) =>
    transfers === undefined
      ? []
      : [[level, Math.min(transfers, MOST_IN_A_SOLVE), star ? 1 : 0, Math.min(tries, MOST_IN_A_SOLVE)]],
  );
}

/** A code is 0 for nothing. Then each rank has two, in time and late. */
const codeOf = (rank: number, late = false): number => 1 + 2 * rank + Number(late);
const rankIn = (code: number): number => (code - 1) >> 1;

function readDays(
  stretches: readonly (readonly [string, number, string])[],
  order: number,
): { levelDays: Map<string, LevelDay>; dailyGames: Map<string, ListedGame> } {
  const levelDays = new Map<string, LevelDay>();
  const dailyGames = new Map<string, ListedGame>();
  for (const [first, flips, codes] of stretches) {
    const firstDay = dayNumberOf(first);
    // As a loop, ten years of days would have all of this function compiled again.
    [...codes].forEach((digit, ahead) => {
      const tag = dateOfDayNumber(firstDay + ahead);
      const level = parseInt(digit, 36) % LEVEL_CODES;
      const game = Math.floor(parseInt(digit, 36) / LEVEL_CODES);
      if (level) levelDays.set(tag, { star: rankIn(level) === 1, late: level % 2 === 0 });
      if (!game) return;
      const [fate, late] = [FATES[rankIn(game)], game % 2 === 0];
      dailyGames.set(tag, {
        kind: 'daily',
        lane: 'daily',
        tag,
        order,
        fate,
        flips,
        again: 0,
        apart: false,
        vague: true,
        late,
      });
    });
  }
  return { levelDays, dailyGames };
}

/** From the latest day back, for as long as there is room. The games of one stretch have the same flips. */
function writeDays({ levelDays, totals }: Summary, mostBytes: number): StoredSummary['days'] {
  const gameDates = [...totals.games].flatMap(([key, { kind }]) => (kind === 'daily' ? key : []));
  const stretches: StoredSummary['days'] = [];
  let bytes = 0;
  let laterDay = Infinity;
  for (const date of [...new Set([...levelDays.keys(), ...gameDates])].sort().reverse()) {
    const [level, game, day] = [levelDays.get(date), totals.games.get(date), dayNumberOf(date)];
    const levelCode = level ? codeOf(Number(level.star), level.late) : 0;
    const gameCode = game ? codeOf(FATES.indexOf(game.fate), game.late) : 0;
    const laterFlips = stretches.at(-1)?.[1] ?? 0;
    const flips = game?.flips ?? laterFlips;
    const gap = flips === laterFlips ? laterDay - day - 1 : Infinity;
    bytes += 1 + Math.min(gap, LONGEST_GAP);
    if (bytes > mostBytes) break;
    const later = gap > LONGEST_GAP ? '' : '0'.repeat(gap) + stretches.pop()![2];
    stretches.push([date, flips, (gameCode * LEVEL_CODES + levelCode).toString(36) + later]);
    laterDay = day;
  }
  return stretches.reverse();
}

type StoredPuzzles = Pick<StoredSummary, 'puzzles' | 'rating'>;

function readPuzzles({ puzzles, rating }: StoredPuzzles): PuzzleStanding {
  const numbersFrom = (least: string): Set<number> =>
    new Set([...puzzles].flatMap((digit, index) => (digit >= least ? index + 1 : [])));
  const seen = { tried: numbersFrom('1'), solved: numbersFrom('2') };
  if (!rating) return seen;
  const [value, deviation, volatility, tries, at] = rating;
  return { ...seen, rating: { value, deviation, volatility, tries, at } };
}

function writePuzzles({ tried, solved, rating }: PuzzleStanding): StoredPuzzles {
  const digitOf = (number: number): number => (solved.has(number) ? 2 : Number(tried.has(number)));
  const length = Math.min(Math.max(0, ...tried), LAST_PUZZLE);
  return {
    puzzles: Array.from({ length }, (_, index) => digitOf(index + 1)).join(''),
    rating: rating && [rating.value, rating.deviation, rating.volatility, rating.tries, rating.at],
  };
}

/** A set of numbers from 1, as one bit each in hexadecimal digits. */
function readNumbers(hex: string): Set<number> {
  const all = Array.from({ length: 4 * hex.length }, (_, index) => index);
  return new Set(all.flatMap((bit) => (parseInt(hex[bit >> 2], 16) & (1 << (bit % 4)) ? bit + 1 : [])));
}

function writeNumbers(numbers: ReadonlySet<number>): string {
  const bits = [...numbers].filter((number) => number <= LAST_SHORT_GAME).map((number) => number - 1);
  const hex = new Array<number>((Math.max(-1, ...bits) >> 2) + 1).fill(0);
  for (const bit of bits) hex[bit >> 2] |= 1 << (bit % 4);
  return hex.map((digit) => digit.toString(16)).join('');
}

type StoredTotals = Pick<StoredSummary, 'games' | 'marks' | 'fates' | 'streaks'>;

/** Five digits of base 4 go into two of base 32. A 1 shows where they start. */
const writeFates = (fates: string): string =>
  `1${fates}`
    .padStart(5 * Math.ceil((fates.length + 1) / 5), '0')
    .replace(/.{5}/g, (five) => parseInt(five, 4).toString(32).padStart(2, '0'));

const readFates = (pairs = ''): string =>
  pairs.replace(/../g, (pair) => parseInt(pair, 32).toString(4).padStart(5, '0')).replace(/^0*1/, '');

function readTotals(stored: StoredTotals, dailyGames: Map<string, ListedGame>): Totals {
  const games = [...dailyGames.values()];
  for (const [lane, words] of Object.entries(stored.games)) {
    const kind = lane.split(' ')[0] as PlayedKind;
    let order = 0;
    for (const word of words.split(' ')) {
      const [tag, code, flips = '0', again = '0'] = word.split('.');
      order += parseInt(code.slice(1), 36);
      const [fate, apart] = [FATES[Number(code[0]) % FATES.length], Number(code[0]) >= FATES.length];
      const late = dailyGames.get(tag)?.late;
      // The days are the only source of dates, so a date that they have had to drop is dropped here too.
      if (kind === 'daily' && late === undefined) continue;
      games.push({
        kind,
        lane,
        tag,
        order,
        fate,
        flips: parseInt(flips, 36),
        again: parseInt(again, 36),
        apart,
        late,
      });
    }
  }
  const lanes = Object.entries(stored.marks).map(([lane, all]) => {
    const marks = all.map(([through, flips, ...sums], at) => {
      const fates = at === all.length - 1 ? readFates(stored.fates?.[lane]) : undefined;
      return { through, flips, sums, fates };
    });
    return [lane, marks] as const;
  });
  const streaks = stored.streaks.map(([through, carried, best]) => ({ through, carried, best }));
  return { ...ledgerOf(games, new Map(lanes)), streaks };
}

function wordsOf(games: ListedGame[]): string {
  games.sort((one, other) => one.order - other.order || (keyOf(one) < keyOf(other) ? -1 : 1));
  const words = games.map(({ tag, fate, apart, order, flips, again }, index) => {
    const code = FATES.indexOf(fate) + (apart ? FATES.length : 0);
    const numbers = [order - (games[index - 1]?.order ?? 0), flips, again];
    const needed = numbers.slice(0, again ? 3 : flips ? 2 : 1);
    return `${tag}.${code}${needed.map((number) => number.toString(36)).join('.')}`;
  });
  return words.join(' ');
}

export function writeTotals({ games, lanes, streaks }: Totals): StoredTotals {
  const listed = [...byLane([...games.values()].filter(({ vague }) => !vague))].sort(byKey);
  const inOrder = [...lanes].sort(byKey);
  const marks = inOrder.map(([lane, all]) => [
    lane,
    all.map((each) => [each.through, each.flips, ...each.sums]),
  ]);
  const fates = inOrder.flatMap(([lane, all]) => {
    const latest = isOfFolder(lane) && all.at(-1)?.fates;
    return latest ? [[lane, writeFates(latest)] as const] : [];
  });
  return {
    games: Object.fromEntries(listed.map(([lane, all]) => [lane, wordsOf(all)])),
    marks: Object.fromEntries(marks) as StoredTotals['marks'],
    ...(fates.length > 0 && { fates: Object.fromEntries(fates) }),
    streaks: streaks.map(({ through, carried, best }) => [through, carried, best]) as StoredTotals['streaks'],
  };
}
