import { isKing } from '../engine/cards';
import { dealLandings, dealSource, dealsLeft } from '../engine/deal';
import { plainPlays, refusalOf } from '../engine/moves';
import { PILES } from '../engine/notation';
import { onlyKingsLeft, type Position } from '../engine/position';
import type { Series } from '../engine/series';
import { statusOf } from '../engine/status';
import type { Outlook } from '../analysis/advisor';
import { outlookWords } from '../analysis/words';
import { movesMade, positionOf, type Game } from '../game/game';
import type { DealView, Notice, Settings } from '../protocol/to-board';
import { moveCount } from '../text/cards';
import { plural, t } from '../text/language';
import { freeingWords } from '../text/moves';
import { visibleCards } from './places';

export const dealsLeftWords = (position: Position): string =>
  dealsLeft(position).length
    ? plural(dealsLeft(position).length, t('# deal left|# deals left'))
    : t('no deals left');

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
        ? t('Deal: {0}', dealsLeftWords(position))
        : t('Deal from pile {0}: {1}', source + 1, dealsLeftWords(position)),
    landings: landings.map(({ card, pile }) => ({
      to: PILES[pile],
      under: isKing(card),
      face: visible.includes(card) ? card : undefined,
    })),
  };
}

/** What the position itself has to say, unasked. `series` is shortest first. */
export function situationOf(
  game: Game,
  series: readonly Series[],
  outlook: Outlook | undefined,
  settings: Settings,
): Notice | undefined {
  const position = positionOf(game);
  const status = statusOf(position);
  if (status === 'won')
    return {
      text: t('It came out! Won in {0}.', moveCount(movesMade(game).length)),
      tone: 'good',
      actions: ['newGame', 'statistics'],
    };
  const review = outlook === 'never' ? [] : (['backToWinnable'] as const);
  if (status === 'stuck') {
    return {
      text: t('Stuck: no deal remains, and no transfers can free a card.'),
      tone: 'bad',
      actions: [...review, 'undo', 'restart', 'newGame'],
    };
  }
  if (onlyKingsLeft(position)) return { text: t('Only kings remain.'), tone: 'good', actions: ['kingsHome'] };
  const stall =
    settings.countYourself || plainPlays(position).length
      ? undefined
      : stallWords(position, series.at(0), settings);
  if (outlook === 'noLonger' || outlook === 'never' || outlook === 'lost') {
    return {
      text: [outlookWords(outlook), stall].join(' ').trim(),
      tone: 'bad',
      actions: [...review, 'newGame'],
    };
  }
  return stall ? { text: stall, tone: 'plain' } : undefined;
}

function stallWords(position: Position, series: Series | undefined, settings: Settings): string {
  const canDeal = dealSource(position) !== undefined;
  if (canDeal && !series) return t('No card can be played: deal.');
  const help =
    series && settings.transferMarks ? freeingWords(position, series) : t('transfers can still free a card');
  return canDeal ? t('You may deal, but {0}.', help) : t('No card can be played, but {0}.', help);
}
