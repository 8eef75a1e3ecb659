// A date is a day of the player's own calendar, written YYYY-MM-DD. Such texts sort as their days do.

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** The first date that has a daily level. */
export const FIRST_DAILY_DATE = '2026-01-01';

/** Days since 1 January 1970. */
export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOfDayNumber = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dateOfDayNumber(dayNumberOf(date) + days);

/** As YYYY-MM. */
export const monthOf = (date: string): string => date.slice(0, 7);

/** The same day of another month, or that month's last day if it is too short. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number);
  const sameDay = Date.UTC(year, month - 1 + months, day);
  const lastDay = Date.UTC(year, month + months, 0);
  return dateOfDayNumber(Math.min(sameDay, lastDay) / DAY_MS);
}

/** Six weeks, Monday to Sunday, that cover this date's month. Every month gets six, so that a calendar keeps its size. */
export function weeksOf(date: string): string[][] {
  const first = `${monthOf(date)}-01`;
  const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const weekFrom = (monday: string): string[] =>
    Array.from({ length: 7 }, (_, days) => addDays(monday, days));
  return Array.from({ length: 6 }, (_, week) => weekFrom(addDays(first, 7 * week - daysSinceMonday)));
}

/** Whether this is a real day, so that 30 February is not taken for 2 March. */
export function isDate(text: unknown): text is string {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const day = dayNumberOf(text);
  return Number.isInteger(day) && dateOfDayNumber(day) === text;
}

/** Whether this machine knows a time zone such as "Asia/Tokyo". A board's browser may know others. */
export function isTimeZone(timeZone: string | undefined): boolean {
  try {
    formatIn(timeZone);
    return true;
  } catch {
    return false;
  }
}

/** Making a format takes far longer than using one. */
const formats = new Map<string | undefined, Intl.DateTimeFormat>();

function formatIn(timeZone: string | undefined): Intl.DateTimeFormat {
  const options = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', options);
  formats.set(timeZone, format);
  return format;
}

/**
 * Whether a day's level or game adds nothing to the run, given the dates on which it was begun and done.
 * Midnight must not spoil what is under way, so what was begun on its day may be done on the next.
 */
export const isLateBetween = (date: string, begunOn: string, doneOn: string): boolean =>
  doneOn > date && (begunOn > date || doneOn > addDays(date, 1));

export const isLate = (
  date: string,
  times: { begunAt: number; doneAt: number },
  timeZone?: string,
): boolean => isLateBetween(date, dateAt(times.begunAt, timeZone), dateAt(times.doneAt, timeZone));

/** The date at a moment in a time zone, or in this machine's if it does not know that one. */
export function dateAt(time: number, timeZone?: string): string {
  // The first format takes a frame to make, which the machine's own zone can do without.
  if (timeZone === undefined || !isTimeZone(timeZone))
    return dateOfDayNumber((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
  const format = formatIn(timeZone);
  const parts = new Map(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${parts.get('year')}-${parts.get('month')}-${parts.get('day')}`;
}
