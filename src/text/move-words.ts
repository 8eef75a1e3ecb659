import { KING } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { applyMove, type Refusal } from '../engine/moves';
import { isPile, sourceOf, targetOf, type CardMove, type Move, type Place } from '../engine/notation';
import { cardsAt, exposedCard, needOf, type Cards, type Position } from '../engine/position';
import type { Series } from '../engine/series';
import { aRank, rankLetter, rankName, theRank, transferCount } from './card-words';
import { plural, t } from './language';

function addends(column: Cards): { terms: string; total: number } {
  const base = column[0].rank;
  const last = column[column.length - 1].rank;
  return { terms: `${base} + ${last}`, total: base + last };
}

/** "6 + 12 − 13" */
function needExpression(column: Cards): string {
  const { terms, total } = addends(column);
  return total > KING ? `${terms} − ${KING}` : terms;
}

/** "6 + 11 = 17, 17 − 13 = 4" */
export function needSum(column: Cards): string {
  const { terms, total } = addends(column);
  return total > KING ? `${terms} = ${total}, ${total} − ${KING} = ${total - KING}` : `${terms} = ${total}`;
}

/** "queen from pile 3 to column b" */
export function moveWords(
  position: Position,
  move: Move,
  nameOf: (rank: number) => string = rankName,
): string {
  if (move === 'deal') return t('deal from pile {0}', dealSource(position)! + 1);
  const from = sourceOf(move);
  const to = targetOf(move);
  const card = nameOf(exposedCard(position, from)!.rank);
  return isPile(from)
    ? t('{0} from pile {1} to column {2}', card, from, to)
    : t('{0} from column {1} to column {2}', card, from, to);
}

/** "Q from pile 3 to column b, 6 + 6 = 12" */
export function moveWithSum(position: Position, move: CardMove): string {
  const column = cardsAt(position, targetOf(move));
  return `${moveWords(position, move, rankLetter)}, ${needExpression(column)} = ${needOf(position, column)}`;
}

/** "6 a→b, 10 5→b". No line breaks inside a move. */
export function stepInShort(
  start: Position,
  moves: readonly Move[],
  nameOf: (rank: number) => string = rankLetter,
): string {
  const words = [];
  let position = start;
  for (const move of moves) {
    if (move === 'deal') {
      words.push(moveWords(position, move));
    } else {
      const card = nameOf(exposedCard(position, sourceOf(move))!.rank);
      words.push(`${card}\u00a0${sourceOf(move)}\u2060→\u2060${targetOf(move)}`);
    }
    position = applyMove(position, move);
  }
  return words.join(', ');
}

/** "two transfers free the 10 on pile 5" */
export function freeingWords(
  position: Position,
  { pile, transfers }: Pick<Series, 'pile' | 'transfers'>,
  nameOf: (rank: number) => string = theRank,
): string {
  const rank = nameOf(position.piles[pile][0].rank);
  return plural(
    transfers.length,
    t('{0} frees {1} on pile {2}|{0} free {1} on pile {2}', transferCount(transfers.length), rank, pile + 1),
  );
}

/** "column b needs a 5: 6 + 12 − 13" */
function needWords(position: Position, place: Place): string {
  const column = cardsAt(position, place);
  const need = needOf(position, column);
  return need === undefined
    ? t('column {0} is complete', place)
    : t('column {0} needs {1}: {2}', place, aRank(need), needExpression(column));
}

export function refusalWords(position: Position, refusal: Refusal): string {
  switch (refusal.kind) {
    case 'noSuchPlace':
      return isPile(refusal.place)
        ? t('this board has no pile {0}', refusal.place)
        : t('this board has no column {0}', refusal.place);
    case 'emptyPile':
      return t('pile {0} is empty', refusal.place);
    case 'base':
      return t('column {0} holds only its base, and a base never moves', refusal.place);
    case 'sameColumn':
      return t('that card is already on column {0}', refusal.place);
    case 'complete':
    case 'wrongRank':
      return needWords(position, refusal.place);
    case 'noDealLeft':
      return t('no deal remains');
    case 'playRemains':
      return t('no deal while a card can be played: {0}', moveWords(position, refusal.play));
  }
}
