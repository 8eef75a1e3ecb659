import { addDays, dateAt } from './dates';

export function isLate(date: string, win: { at: number; late?: boolean }, timeZone?: string): boolean {
  return win.late === true || dateAt(win.at, timeZone) > addDays(date, 1);
}
