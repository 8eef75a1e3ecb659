import type { Face } from '../engine/cards';
import type { ColumnName, Place } from '../engine/notation';
import { cardsAt, needOf, type Cards, type Position } from '../engine/position';
import { aRank, cardCount, rankName, theRank } from './card-words';
import { anyOf, joinSentences, plural, sentence, t } from './language';
import { needSum } from './move-words';

const ranksOf = (cards: Cards): string => cards.map(({ rank }) => rankName(rank)).join(', ');

export const canGoWords = (targets: readonly ColumnName[]): string =>
  t('Can go to column {0}.', anyOf(targets));

/** For screen readers. `visible` is top first, and `offer` says what can be done with the top card. */
export function pileLabel(name: Place, visible: Cards, size: number, offer: string): string {
  if (size === 0) return t('Pile {0}: empty.', name);
  const top = t('Pile {0}: {1}.', name, rankName(visible[0].rank));
  const under = visible.length > 1 ? t('Under it: {0}.', ranksOf(visible.slice(1))) : '';
  return joinSentences(top, offer, under, sentence(cardCount(size)));
}

function columnState(position: Position, name: Place, tellsNeed: boolean): string {
  const cards = cardsAt(position, name);
  const need = needOf(position, cards);
  if (need === undefined) return t('Column {0}: complete.', name);
  const last = rankName(cards[cards.length - 1].rank);
  return tellsNeed
    ? t('Column {0}, step {1}: ends on {2}, needs {3}.', name, cards[0].rank, last, aRank(need))
    : t('Column {0}, step {1}: ends on {2}.', name, cards[0].rank, last);
}

/** For screen readers. */
export function columnLabel(position: Position, name: Place, tellsNeed: boolean, offer: string): string {
  const cards = t('Cards: {0}.', ranksOf(cardsAt(position, name)));
  return joinSentences(columnState(position, name, tellsNeed), offer, cards);
}

/** "Column b needs a 5: 9 + 9 = 18, 18 − 13 = 5." */
export function columnSumWords(position: Position, name: Place, tellsNeed: boolean): string {
  const cards = cardsAt(position, name);
  const need = needOf(position, cards);
  if (need === undefined) return sentence(t('column {0} is complete', name));
  return tellsNeed ? sentence(t('column {0} needs {1}: {2}', name, aRank(need), needSum(cards))) : '';
}

/** "Column b is owed a 5, a 9." A player who counts alone has no `needs`, and is told only how many. */
export function owedWords(name: Place, { owed, needs }: { owed: number; needs: readonly number[] }): string {
  if (owed === 0) return '';
  if (needs.length === 0)
    return plural(owed, t('Column {0} is owed # card.|Column {0} is owed # cards.', name));
  return t('Column {0} is owed {1}.', name, needs.slice(0, owed).map(aRank).join(', '));
}

export const repaidWords = (name: Place): string => t('Column {0} is paid back.', name);

/** What the board says of a card that is picked. */
export const pickedWords = {
  nameColumn: (card: Face): string => t('Name the column for {0}.', theRank(card.rank)),
  notNeeded: (card: Face): string => t('No column needs {0} now.', aRank(card.rank)),
  chooseColumn: (card: Face, targets: readonly ColumnName[]): string =>
    t('For {0}, choose column {1}.', theRank(card.rank), anyOf(targets)),
  earlyKing: (targets: readonly ColumnName[]): string =>
    t('A king played early can lose the game. To play it anyway, choose column {0}.', anyOf(targets)),
};

export const dealsLeftWords = (count: number): string =>
  count > 0 ? plural(count, t('# deal left|# deals left')) : t('no deals left');

function dealSourceWords(sources: readonly number[]): string {
  const parts = [...new Set(sources)].map((pile) => {
    const count = sources.filter((source) => source === pile).length;
    return plural(count, t('# deal from pile {0}|# deals from pile {0}', pile));
  });
  const list = parts.length > 1 ? t('{0}, then {1}', parts[0], parts[1]) : parts[0];
  return t('{0}. A deal lapses if its cards are played first.', list);
}

/** `sources` holds the pile of each deal that remains. */
export function dealButtonWords(sources: readonly number[]): {
  leftWords: string;
  label: string;
  detail: string;
} {
  const leftWords = dealsLeftWords(sources.length);
  if (sources.length === 0) return { leftWords, label: t('Deal: {0}', leftWords), detail: '' };
  return {
    leftWords,
    label: t('Deal: {0}, the next from pile {1}', leftWords, sources[0]),
    detail: dealSourceWords(sources),
  };
}
