import { isKing } from '../engine/cards';
import { dealLandings, dealSource, dealsLeft } from '../engine/deal';
import { refusalOf } from '../engine/moves';
import { PILES } from '../engine/notation';
import type { Position } from '../engine/position';
import type { DealView, Settings } from '../protocol/table';
import { dealsLeftWords } from '../text/game';
import { t } from '../text/language';
import { visibleCards } from './places';

export function dealView(position: Position, settings: Settings): DealView {
  const source = dealSource(position);
  const visible = source === undefined ? [] : visibleCards(position.piles[source], settings);
  // In squared piles even a hidden king's path would give it away.
  const landings = dealLandings(position).filter(({ card }) => !settings.squaredPiles || !isKing(card));
  return {
    left: dealsLeft(position),
    offered: !settings.countYourself && !refusalOf(position, 'deal'),
    label:
      source === undefined
        ? t('Deal: {0}', dealsLeftWords(dealsLeft(position).length))
        : t('Deal from pile {0}: {1}', source + 1, dealsLeftWords(dealsLeft(position).length)),
    landings: landings.map(({ card, pile }) => ({
      to: PILES[pile],
      under: isKing(card),
      face: visible.includes(card) ? card : undefined,
    })),
  };
}
