import { SUITS, type Face } from '../engine/cards';
import { PILE_COUNT, miscountedRanks, type Layout } from '../engine/layout';
import { countOfRank, rankLetter } from '../text/cards';
import { listOf, t } from '../text/language';
import { RecordError } from './record';
import type { TypedCard } from './tokens';

/** By pile number, 1 to 8. */
export type TypedPiles = Map<number, { line: number; cards: TypedCard[] }>;

/** Checks that the typed piles make a whole layout. */
export function layoutFrom(piles: TypedPiles): Layout {
  if (piles.size === 0)
    throw new RecordError(
      t('the record holds no piles: it needs eight lines of 13 cards, such as “1: 6D 10H JS …”'),
    );
  const typed = Array.from({ length: PILE_COUNT }, (_, index) => {
    const pile = piles.get(index + 1);
    if (!pile)
      throw new RecordError(
        t(
          'pile {0} is missing: the last pile given is on line {1}',
          index + 1,
          [...piles.values()].at(-1)!.line,
        ),
      );
    return pile.cards;
  });

  const layout = withSuits(typed);
  const miscounted = miscountedRanks(layout).sort((one, other) => other.count - one.count);
  if (miscounted.length === 0) return layout;
  const surplus = miscounted[0].rank;
  const lines = [...piles.values()]
    .filter(({ cards }) => cards.some((card) => card.rank === surplus))
    .map(({ line }) => line);
  const counts = listOf(miscounted.map(({ rank, count }) => countOfRank(count, rank)));
  throw new RecordError(
    t(
      'the layout has {0}, but needs eight of each rank; check each {1} (line {2})',
      counts,
      rankLetter(surplus),
      lines.join(', '),
    ),
  );
}

/** Suits never matter, but a card must be drawn with one: each card typed without gets its rank's rarest. */
function withSuits(typed: TypedCard[][]): Layout {
  const given = typed.flat().filter((card) => card.suit);
  const uses = (rank: number, suit: string): number =>
    given.filter((card) => card.rank === rank && card.suit === suit).length;
  const withSuit = ({ rank, suit }: TypedCard): Face => {
    if (suit) return { rank, suit };
    const face = {
      rank,
      suit: SUITS.reduce((rarest, next) => (uses(rank, next) < uses(rank, rarest) ? next : rarest)),
    };
    given.push(face);
    return face;
  };
  return typed.map((pile) => pile.map(withSuit));
}
