// A lane's marks. They are opened to one for each listed game while they are worked on, and closed again after.
import {
  FATES,
  NO_SUMS,
  SUMS_OF,
  fateInLane,
  isCleared,
  plus,
  type ListedGame,
  type Mark,
  type Sums,
} from './ledger';

/** Whether one folder began all of a lane's games, so that each has the same index everywhere. A pool and a claim are not. */
export const isOfFolder = (lane: string): boolean => lane.split(' ').length === 2;

/** The sums of the games between a mark and the one before. */
export const stretchOf = (marks: readonly Mark[], at: number): Sums =>
  plus(marks[at].sums, marks[at - 1]?.sums ?? NO_SUMS, -1);

export const higher = (one: Sums, other: Sums): Sums => one.map((sum, at) => Math.max(sum, other[at]));

/** More than a summary can list. A folder's own saves may list tens of thousands, which need no mark each. */
const MOST_OPEN = 1200;

/** Adds marks for a lane's games, from its last mark up to an order: one for each of the latest, and wherever the flips change. */
export function extended(
  marks: readonly Mark[],
  games: readonly ListedGame[],
  end: number,
  mostOpen = Infinity,
): Mark[] {
  const start = marks.at(-1)?.through ?? -1;
  const due = games.filter(({ order }) => order > start && order <= end);
  const all = [...marks];
  let [sums, fates] = [marks.at(-1)?.sums ?? NO_SUMS, ''];
  due
    .sort((one, other) => one.order - other.order)
    .forEach((game, at) => {
      sums = plus(sums, SUMS_OF[fateInLane(game)]);
      fates += FATES.indexOf(fateInLane(game));
      if (at < due.length - 1 - mostOpen && game.flips === due[at + 1].flips) return;
      all.push({ through: game.order, flips: game.flips, sums, fates });
      fates = '';
    });
  return all;
}

/** As `extended`, for a folder's lane. It also opens each earlier stretch whose games are all listed. */
export function opened(marks: readonly Mark[], games: readonly ListedGame[], end: number): Mark[] {
  const split = marks.flatMap((mark, at) => {
    const before = marks.slice(Math.max(0, at - 1), at);
    const each = extended(before, games, mark.through, MOST_OPEN).slice(before.length);
    if (each.at(-1)?.sums[0] !== mark.sums[0]) return mark;
    return [...each.slice(0, -1).map((own) => ({ ...own, flips: mark.flips })), mark];
  });
  return extended(split, games, end, MOST_OPEN);
}

/**
 * A game may be won after another machine has put a mark past it. Counting back from the last mark, by the best fate
 * that any source knows, brings that win to its own side of the mark. The last mark keeps the fates, and each other its own.
 */
export function settled(marks: readonly Mark[], sources: readonly Mark[] = marks): Mark[] {
  const known: string[] = [];
  for (const { sums, fates = '' } of sources) {
    for (let at = 0, index = sums[0] - fates.length; at < fates.length; at++, index++)
      if (!(known[index] > fates[at])) known[index] = fates[at];
  }
  const all = marks.map((mark) => ({ ...mark, fates: known[mark.sums[0] - 1] }));
  for (let at = all.length - 1; at > 0; at--) {
    let { sums } = all[at];
    const [count] = all[at - 1].sums;
    while (sums[0] > count && known[sums[0] - 1])
      sums = plus(sums, SUMS_OF[FATES[Number(known[sums[0] - 1])]], -1);
    if (sums[0] === count) all[at - 1].sums = higher(all[at - 1].sums, sums);
  }
  if (all.length > 0)
    all[all.length - 1].fates = known.slice(known.findLastIndex((fate) => !fate) + 1).join('');
  return all;
}

/** Only the last mark, those at which the flips change, and those around a row of games that count and are `listed`. */
export function closed(marks: readonly Mark[], listed: readonly ListedGame[] = []): Mark[] {
  const orders = new Set(listed.map(({ order }) => order));
  const isOpen = marks.map(
    (mark, at) => orders.has(mark.through) && !isCleared(mark) && stretchOf(marks, at)[0] === 1,
  );
  return marks.filter(({ flips }, at) => flips !== marks[at + 1]?.flips || isOpen[at] !== isOpen[at + 1]);
}
