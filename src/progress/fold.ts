// Makes room in the summary by folding the oldest games into their lanes' marks. No count changes.
import { byLane, byPlace, counts, markOf, placeOf, PLAYED_KINDS, type ListedGame, type Mark } from './ledger';
import { closed, extended, isOfFolder, opened, settled } from './marks';
import { claimsOn } from './pool';
import { tailOf, tailsOf } from './tails';
import { TALLY_KINDS, isOfKind, reckon, type Totals } from './tallies';

/** So many of each kind's latest games stay listed, since the next short game's grade rests on them. */
export const LATEST_KEPT = 12;
/** With all the room, the tails have so many folded games, and the marks so many fates. */
const MOST_IN_TAILS = 200;
const MOST_FATES = 6000;

const lastOf = <T>(all: readonly T[], count: number): T[] =>
  all.slice(Math.max(0, all.length - Math.floor(count)));

/** The games that could be folded next, oldest first. `room` is the share of the tails and fates that may be kept. */
export function foldable({ games, streaks }: Totals, room: number): ListedGame[] {
  const inOrder = [...games.values()]
    .filter((game) => placeOf(game) > streaks[PLAYED_KINDS.indexOf(game.kind)].through)
    .sort(byPlace);
  const ofKind = (kind: string): ListedGame[] => inOrder.filter((game) => game.kind === kind);
  const kept = new Set([
    ...PLAYED_KINDS.flatMap((kind) => lastOf(ofKind(kind), LATEST_KEPT)),
    // Daily games have no marks, and a folded one has no place, so their tail is not folded.
    ...lastOf(tailOf(ofKind('daily').filter(counts)), room * MOST_IN_TAILS),
  ]);
  return inOrder.filter((game) => !kept.has(game));
}

/** Folds these games, and all that are older than what has been folded before. */
export function folded(totals: Totals, oldest: readonly ListedGame[], room: number): Totals {
  const ends = TALLY_KINDS.map((kind, index) => {
    const last = oldest.findLast((game) => isOfKind(game.kind, kind));
    return Math.max(totals.streaks[index].through, last ? placeOf(last) : 0);
  });
  const endFor = ({ kind }: ListedGame): number => ends[PLAYED_KINDS.indexOf(kind)];
  const { streaks } = reckon(totals, ends);
  const all = [...totals.games.values()];
  const listed = byLane(all);
  // The days hold the daily games, so that two machines count a date once.
  listed.delete('daily');
  const lanes = new Map(totals.lanes);
  const inTails: ListedGame[] = [];
  for (const [lane, games] of listed) {
    const [before, end] = [lanes.get(lane) ?? [], endFor(games[0])];
    if (isOfFolder(lane)) {
      const marks = opened(before, games, Infinity);
      const due = tailsOf(marks, games).filter((game) => placeOf(game) <= end);
      inTails.push(...lastOf(due, MOST_IN_TAILS));
      const last = Math.max(end, before.at(-1)?.through ?? 0);
      lanes.set(lane, settled(marks.filter(({ through }) => through <= last)));
    } else {
      const last = games.reduce((most, { order }) => (order > end ? most : Math.max(most, order)), -1);
      const pooled = all.filter(({ kind }) => kind === lane);
      lanes.set(lane, extended(before, pooled, last));
    }
  }
  const tails = lastOf(inTails.sort(byPlace), room * MOST_IN_TAILS);
  const kept = closedLanes(lanes, byLane(tails), room * MOST_FATES);
  for (const [lane, marks] of claimsOn(kept, all, kept)) kept.set(lane, marks);
  const witnesses = new Set([
    ...tails,
    ...streaks.flatMap(({ carried, best }) => [...carried, ...best].map(([, key]) => totals.games.get(key))),
  ]);
  const games = new Map<string, ListedGame>();
  for (const [key, game] of totals.games) {
    if (placeOf(game) > endFor(game)) games.set(key, game);
    else if (game.kind === 'daily') games.set(key, { ...game, order: endFor(game), again: 0, vague: true });
    else if (game.apart || game.flips !== markOf(kept, game)?.flips || witnesses.has(game))
      games.set(key, game);
  }
  return { games, lanes: kept, streaks };
}

/** Each folder's lane keeps the same share of its fates. */
function closedLanes(
  lanes: Totals['lanes'],
  tails: ReadonlyMap<string, ListedGame[]>,
  mostFates: number,
): Map<string, Mark[]> {
  const filled = [...lanes].filter(([, marks]) => marks.length > 0);
  const total = filled.reduce((sum, [, marks]) => sum + marks[marks.length - 1].sums[0], 0);
  return new Map(
    filled.map(([lane, all]) => {
      const marks = closed(all, tails.get(lane));
      const { fates = '', ...last } = marks.pop()!;
      const count = Math.floor((last.sums[0] * mostFates) / total);
      return [lane, [...marks, { ...last, fates: fates.slice(Math.max(0, fates.length - count)) }]];
    }),
  );
}
