import { dateOfDailyGame } from '../game/deals';
import { KINDS, type Game } from '../game/game';
import { EVENTS, type Outcome, type Result } from '../game/results';
import { LATEST_TIME } from './envelope';

const NAME =
  /^v([12])-([0-9a-z]+)-([a-z]+)-([a-z]+)-(\d+)-(\d+)(?:-(\d+)(?:-(\d{4}-\d\d-\d\d)(?:-late)?)?)?$/;

/** Everything that this game has earned so far. A copy that format 1 made of a game counts as that game. */
export function outcomesOf(game: Game & { readonly countsAs?: string }): Outcome[] {
  if (game.kind === 'imported') return [];
  const { kind, number = 0, date } = game;
  const outcome = (event: Outcome['event'], at: number): Outcome => ({
    game: game.countsAs ?? game.id,
    event,
    kind,
    number,
    at,
    date,
  });
  return [
    ...(kind !== 'shuffle' && kind !== 'short' ? [outcome('dealt', game.dealtAt)] : []),
    ...(game.startedAt === undefined ? [] : [outcome('played', game.startedAt)]),
    ...(game.win ? [outcome(game.win.helped ? 'helped' : 'won', game.win.at)] : []),
  ];
}

/** v2-GAME-EVENT-KIND-NUMBER-TIME-ORDER[-DATE] */
export const resultName = ({ game, event, kind, number, at, date }: Outcome, order: number): string =>
  ['v2', game, event, kind, number, at, order, ...(date ? [date] : [])].join('-');

/** A result as its file's name gives it. */
export type NamedResult = { -readonly [Key in keyof Result]: Result[Key] } & { readonly name: string };

/** Format 1's names end at the time, which is then the order too. It dealt a daily game only on its own day. */
export function parseResultName(name: string): NamedResult | undefined {
  const match = NAME.exec(name);
  if (!match) return undefined;
  const event = EVENTS.find((known) => known === match[3]);
  const kind = KINDS.find((known) => known === match[4]);
  const [number, at, order] = [Number(match[5]), Number(match[6]), Number(match[7] ?? match[6])];
  if (!event || !kind || Math.max(at, order) > LATEST_TIME) return undefined;
  const date = kind === 'daily' ? (match[8] ?? dateOfDailyGame(number, at)) : undefined;
  return { name, game: match[2], event, kind, number, at, order, date, restored: false, cleared: false };
}

export const byOrder = (one: NamedResult, other: NamedResult): number =>
  one.order - other.order ||
  EVENTS.indexOf(one.event) - EVENTS.indexOf(other.event) ||
  Number(one.name > other.name) - Number(one.name < other.name);
