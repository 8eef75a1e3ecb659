// Makes room in the summary by folding the oldest games into their lanes' marks. No count changes.
import { byLane, coalesced, extended, markOf, placeOf, PLAYED_KINDS, type ListedGame } from './ledger';
import { claimsOn } from './pool';
import { TALLY_KINDS, isOfKind, reckon, type Totals } from './tallies';

/** So many of each kind's latest games stay listed, since a streak and the next short game's grade rest on them. */
export const LATEST_KEPT = 12;

/** The games that could be folded next, oldest first. */
export function foldable({ games, streaks }: Totals): ListedGame[] {
  const inOrder = [...games.values()].sort((one, other) => placeOf(one) - placeOf(other));
  const latest = new Set(
    PLAYED_KINDS.flatMap((kind) => inOrder.filter((game) => game.kind === kind).slice(-LATEST_KEPT)),
  );
  return inOrder.filter(
    (game) => !latest.has(game) && placeOf(game) > streaks[PLAYED_KINDS.indexOf(game.kind)].through,
  );
}

/** Folds these games, and all that are older than what has been folded before. */
export function folded(totals: Totals, oldest: readonly ListedGame[]): Totals {
  const ends = TALLY_KINDS.map((kind, index) => {
    const last = oldest.findLast((game) => isOfKind(game.kind, kind));
    return Math.max(totals.streaks[index].through, last ? placeOf(last) : 0);
  });
  const endFor = ({ kind }: ListedGame): number => ends[PLAYED_KINDS.indexOf(kind)];
  const { streaks } = reckon(totals, ends);
  const lanes = new Map(totals.lanes);
  const all = [...totals.games.values()];
  for (const [lane, games] of byLane(all)) {
    // The days hold the daily games, so that two machines count a date once.
    if (lane === 'daily') continue;
    const end = games.reduce(
      (last, { order }) => (order > endFor(games[0]) ? last : Math.max(last, order)),
      -1,
    );
    const held = lane === games[0].kind ? all.filter(({ kind }) => kind === lane) : games;
    const marks = coalesced(extended(lanes.get(lane) ?? [], held, end));
    if (marks.length > 0) lanes.set(lane, marks);
  }
  for (const [lane, marks] of claimsOn(lanes, all, totals.lanes)) lanes.set(lane, marks);
  const witnesses = new Set(
    streaks.flatMap(({ carried, best }) => [...carried, ...best].map(([, key]) => key)),
  );
  const games = new Map<string, ListedGame>();
  for (const [key, game] of totals.games) {
    if (placeOf(game) > endFor(game)) games.set(key, game);
    else if (game.kind === 'daily') games.set(key, { ...game, order: endFor(game), again: 0, vague: true });
    else if (game.apart || game.flips !== markOf(lanes, game)?.flips || witnesses.has(key))
      games.set(key, game);
  }
  return { games, lanes, streaks };
}
