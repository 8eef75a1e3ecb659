import { dealSource } from '../../engine/deal';
import { factsOf } from '../../engine/facts';
import { plainPlays } from '../../engine/moves';
import type { Position } from '../../engine/position';
import type { Settings } from '../../protocol/table-view';
import { cardCount } from '../../text/card-words';
import { chip } from '../../text/chips';
import { KING } from '../../engine/cards';
import { plural, t } from '../../text/language';
import { dealsLeftWords } from '../../text/place-words';

export const playLabels = {
  deal: (): string => t('Deal'),
  undo: (): string => t('Undo'),
  redo: (): string => t('Redo'),
  restart: (): string => t('Restart'),
  takeBack: (): string => t('Take It Back'),
  finish: (): string => t('Finish'),
  newGame: (): string => t('New Game'),
};

/** What a position says of itself. */
export const statusWords = {
  won: (): string => t('It came out!'),
  stuck: (): string => t('Stuck: no card can be freed, and no deal remains.'),
  certain: (): string => t('Any order wins from here. Finish plays the rest.'),
  cannotFinish: (): string => t('Finish waits until plain plays win in any order'),
  slips: (count: number): string => plural(count, t('# slip|# slips')),
};

/** Each is said once, when the thing first appears. */
export const firstTimeWords = {
  kings: (): string =>
    t('Each column ends on a {0}. Kings sink under their piles, and go home last.', chip(KING)),
  deal: (pile: number): string =>
    t('No card can be played, so you may deal: pile {0} gives a card to each pile on its right.', pile),
};

/** What a change of the game says of itself. */
export const changeWords = {
  restarted: (): string => t('Restarted.'),
  imported: (): string => t('Game imported.'),
  newGame: (): string => t('New game.'),
  putAside: (): string => t('Your other game waits in Recent Games.'),
  takenBack: (): string => t('Back to the game before.'),
  lineFromElsewhere: (): string => t('A line played in another window was added to this game.'),
};

/** For a position in which no card can be played as it lies. */
export function noPlayWords(position: Position, { countYourself }: Settings): string | undefined {
  if (countYourself || plainPlays(position).length > 0) return undefined;
  const canDeal = dealSource(position) !== undefined;
  if (!canDeal) return t('A transfer can free a card.');
  return factsOf(position).series.length > 0 ? t('Deal, or free a card by a transfer.') : undefined;
}

/** Why a play has cost a deal. */
export const lapseWords = {
  fewCards: (cards: number, deals: number): string =>
    t('Pile 1 is down to {0}, and one deal takes them all: {1}.', cardCount(cards), dealsLeftWords(deals)),
  noCards: (pile: number, deals: number): string =>
    t('Pile {0} has no more cards to deal: {1}.', pile, dealsLeftWords(deals)),
};

export const movePickerWords = {
  placeholder: (): string => t('Type a move such as 3b, bf or deal'),
  makeMove: (): string => t('Make this move'),
  makeMoves: (): string => t('Make these moves'),
  earlyKing: (): string => t('A king played early can lose the game.'),
  noMoveFrom: (place: string): string => t('{0} has no move now', place),
  incomplete: (quotation: string): string => t('{0} is not a whole move; type the rest, as in 3b', quotation),
};
