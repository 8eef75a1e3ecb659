import { isKing } from '../../engine/cards';
import { dealSource, dealsLeft } from '../../engine/deal';
import type { MadeStep } from '../../engine/line';
import { onlyKingsLeft, type Position } from '../../engine/position';
import type { Settings } from '../../protocol/table-view';
import type { Notice } from '../../view/scene';
import { lapseWords } from './play-words';

/** Playing the cards of pile 1 or 2 can cost a deal. This says why, and lights the cards that pile 1 has left to deal. */
export function lapseNotice(
  { before, step }: MadeStep,
  after: Position,
  { squaredPiles }: Settings,
): Notice | undefined {
  const taken = step.filter((move) => move === 'deal').length;
  const left = dealsLeft(after).length;
  if (left + taken >= dealsLeft(before).length || onlyKingsLeft(after)) return undefined;
  if (dealSource(after) !== 0)
    return { text: lapseWords.noCards(dealSource(before)! + 1, left), tone: 'plain' };
  const cards = after.piles[0].filter((card) => !isKing(card)).map(({ id }) => id);
  return {
    text: lapseWords.fewCards(cards.length, left),
    tone: 'plain',
    marks: squaredPiles ? {} : { cards },
  };
}
