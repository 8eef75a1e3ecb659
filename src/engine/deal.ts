import { isKing, type Card } from './cards';
import { PILE_COUNT } from './layout';
import { holdsOnlyKings, type Position } from './position';

/** The index of the pile that a deal would now be taken from, allowed yet or not. */
export function dealSource({ piles, lastDealUsed }: Position): 0 | 1 | undefined {
  if (!holdsOnlyKings(piles[0])) return 0;
  return lastDealUsed || holdsOnlyKings(piles[1]) ? undefined : 1;
}

/** Where each card of the next deal goes, in order. A king goes under its pile, any other card on top. */
export function dealLandings(position: Position): { card: Card; pile: number }[] {
  const source = dealSource(position);
  if (source === undefined) return [];
  const landings = [];
  let pile = source + 1;
  for (const card of position.piles[source]) {
    if (pile === PILE_COUNT) break;
    landings.push({ card, pile });
    if (!isKing(card)) pile++;
  }
  return landings;
}

/** The deals that the piles hold as they lie, each as the number of its source pile. */
export function dealsLeft({ piles, lastDealUsed }: Position): (1 | 2)[] {
  const fromFirst = Math.ceil(piles[0].filter((card) => !isKing(card)).length / (PILE_COUNT - 1));
  // An empty pile 2 still has its deal ahead while pile 1 can fill it.
  const fromSecond = !lastDealUsed && (fromFirst > 0 || !holdsOnlyKings(piles[1]));
  return [...Array<1>(fromFirst).fill(1), ...(fromSecond ? [2 as const] : [])];
}
