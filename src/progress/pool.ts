// Games whose folder is not known, from an older summary or backup, fold into the lane that is named by their kind
// alone. Their folder may turn up later, so that lane pools all the games of its time, and each folder's lane has a
// claim on it for those that it counts itself. No game then counts twice.
import { byLane, type Ledger, type ListedGame, type Mark } from './ledger';
import { closed, extended } from './marks';

export const CLAIM = ' claim';

/** The claims of these games' lanes, from where the given ones end up to the end of each pool. */
export function claimsOn(
  pools: Ledger['lanes'],
  games: Iterable<ListedGame>,
  before?: Ledger['lanes'],
): Map<string, Mark[]> {
  const claims = new Map<string, Mark[]>();
  const pooled = [...games].filter(({ kind, lane }) => lane !== kind && pools.has(kind));
  for (const [lane, all] of byLane(pooled)) {
    const end = pools.get(all[0].kind)!.at(-1)?.through ?? -1;
    const marks = closed(extended(before?.get(lane + CLAIM) ?? [], all, end));
    if (marks.length > 0) claims.set(lane + CLAIM, marks);
  }
  return claims;
}
