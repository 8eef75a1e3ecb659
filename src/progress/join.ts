// The merge of two ledgers. It gives the same in any order, and however often it is repeated.
import {
  FATES,
  NO_SUMS,
  byLane,
  isCleared,
  keyOf,
  markOf,
  type Ledger,
  type ListedGame,
  type Mark,
} from './ledger';
import { closed, extended, higher, isOfFolder, opened, settled } from './marks';

/** The flips of games that one side or both know of. */
type JoinFlips = (ours: number | undefined, theirs: number | undefined) => number;

const laterFlips: JoinFlips = (ours = 0, theirs = 0) => Math.max(ours, theirs);

/** For a restore: what the backup counts comes back from any reset that it does not know of. */
export const revivingFlips: JoinFlips = (ours, theirs) => {
  const flips = laterFlips(ours, theirs);
  return theirs !== undefined && !isCleared({ flips: theirs }) && isCleared({ flips }) ? flips + 1 : flips;
};

function joinMarks(ours: readonly Mark[], theirs: readonly Mark[], joinFlips: JoinFlips): Mark[] {
  const joined: Mark[] = [];
  let sums = NO_SUMS;
  for (let one = 0, other = 0; one < ours.length || other < theirs.length;) {
    const through = Math.min(ours.at(one)?.through ?? Infinity, theirs.at(other)?.through ?? Infinity);
    const flips = joinFlips(ours.at(one)?.flips, theirs.at(other)?.flips);
    while (ours.at(one)?.through === through) sums = higher(sums, ours[one++].sums);
    while (theirs.at(other)?.through === through) sums = higher(sums, theirs[other++].sums);
    joined.push({ through, flips, sums });
  }
  return joined;
}

function joinGames(one: ListedGame, other: ListedGame): ListedGame {
  const [first] = [one, other].sort((a, b) => a.order - b.order || Number(!!a.vague) - Number(!!b.vague));
  const wins = [one, other].filter(({ fate }) => fate !== 'unfinished');
  return {
    ...first,
    lane: one.lane > other.lane ? one.lane : other.lane,
    fate: FATES[Math.max(FATES.indexOf(one.fate), FATES.indexOf(other.fate))],
    again: Math.max(one.again, other.again),
    apart: one.apart || other.apart,
    // A game that was begun in time and left does not make a late win count.
    late: (wins.length > 0 ? wins : [one, other]).every(({ late }) => late),
  };
}

/** The games that one side lists as unfinished, and the other has folded since they ended. */
function settledSince(marks: readonly Mark[], games: readonly ListedGame[]): ListedGame[] {
  const digits = new Map(marks.map(({ through, fates }) => [through, Number(fates?.at(-1))]));
  return games.flatMap((game) => {
    const digit = digits.get(game.order);
    return digit && game.fate === 'unfinished' ? { ...game, fate: FATES[digit] } : [];
  });
}

/** The one merge, whether of the files, another machine's summary or a backup. */
export function joinLedgers(ours: Ledger, theirs: Ledger, joinFlips = laterFlips): Ledger {
  const games = new Map(ours.games);
  for (const [key, game] of theirs.games) {
    const known = games.get(key);
    games.set(key, known && known !== game ? joinGames(known, game) : game);
  }
  // Each side is folded as far as the other, so that what only its list knows gets into the sums.
  const marksOfSides = [ours, theirs].map((side) => {
    const listed = byLane(
      [...side.games].map(([key, game]) => {
        const { lane, apart } = games.get(key)!;
        // A game whose folder has turned up must not be folded among those that have none as well.
        if (lane !== game.lane) return { ...game, lane: '' };
        return apart === game.apart ? game : { ...game, apart };
      }),
    );
    return (lane: string, end: number) =>
      (isOfFolder(lane) ? opened : extended)(side.lanes.get(lane) ?? [], listed.get(lane) ?? [], end);
  });
  const lanes = new Map<string, Mark[]>();
  const listed = byLane(games.values());
  for (const lane of new Set([...ours.lanes.keys(), ...theirs.lanes.keys()])) {
    const end = Math.max(...[ours, theirs].map((side) => side.lanes.get(lane)?.at(-1)?.through ?? 0));
    const [one, other] = marksOfSides.map((marksOf) => marksOf(lane, end));
    const joined = joinMarks(one, other, joinFlips);
    const marks = isOfFolder(lane) ? settled(joined, [...one, ...other]) : joined;
    for (const game of settledSince(marks, listed.get(lane) ?? [])) games.set(keyOf(game), game);
    lanes.set(lane, closed(marks, listed.get(lane)));
  }
  for (const [key, game] of games) {
    const flipsIn = (side: Ledger): number | undefined =>
      (side.games.get(key) ?? markOf(side.lanes, game))?.flips;
    const flips = Math.max(joinFlips(flipsIn(ours), flipsIn(theirs)), markOf(lanes, game)?.flips ?? 0);
    if (flips !== game.flips) games.set(key, { ...game, flips });
  }
  return { games, lanes };
}
