import type { Card } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { applyStep } from '../engine/moves';
import { isTransfer, sourceOf, targetOf, type CardMove, type Move, type Step } from '../engine/notation';
import { exposedCard, type Position } from '../engine/position';
import { moveCount, numberWord, theRank, transferCount } from '../text/card-words';
import { chip, withoutChips } from '../text/chips';
import { listOf, plural, t } from '../text/language';
import { moveWords, stepInShort } from '../text/move-words';
import { MOST_KEPT } from './kept';

// The captions are in the present tense, so that they fit a move that was made, a try and a trap alike.

const asSubject = ({ rank }: Card): string => chip(rank);

/** Russian has another case for it. In English the sentence supplies the article. */
export const asObject = ({ rank }: Pick<Card, 'rank'>): string =>
  chip(rank, theRank(rank).replace('the ', ''));

/** Which move lost. */
export const blameWords = {
  covers: (card: Card, [from, to]: CardMove, covered: Card): string =>
    t(
      'The losing move: the {0} from pile {1} covers the {2} in column {3}.',
      asSubject(card),
      from,
      asObject(covered),
      to,
    ),
  takesPlace: (card: Card, [from, to]: CardMove): string =>
    t(
      'The losing move: the {0} from pile {1} takes the place in column {2} that another {0} needs.',
      asSubject(card),
      from,
      to,
    ),
  play: (card: Card, [from, to]: CardMove): string =>
    t('The losing move: the {0} from pile {1} goes to column {2}.', asSubject(card), from, to),
  dealsTooSoon: (): string => t('The losing move: this deal comes too soon.'),
  dealBuries: (card: Card, pile: number): string =>
    t('The losing move: this deal buries the {0} in pile {1}.', asObject(card), pile),
  none: (): string => t('The game cannot be won from here.'),
};

/** What it led to. */
export const outcomeWords = {
  cutOff: (card: Card, pile: number): string =>
    t('Now the {0} in pile {1} has nowhere to go, even with transfers.', asSubject(card), pile),
  noPlay: (needed: readonly Card[]): string =>
    t('No card can ever be played again, with the needed {0} buried.', listOf(needed.map(asObject))),
  bestLine: (plays: number, needed: readonly Card[]): string =>
    plural(
      plays,
      t(
        'At best you play # more card, then get stuck with the needed {0} buried.|At best you play # more cards, then get stuck with the needed {0} buried.',
        listOf(needed.map(asObject)),
      ),
    ),
};

/** Tells the player to make a whole turn. It goes in a sentence. */
export function turnWords(position: Position, turn: Step): string {
  const last = lastMoveWords(position, turn);
  if (turn.length === 1) return last;
  if (turn.length > 2) {
    const transfers = turn.slice(0, -1);
    return t(
      'make {0} ({1}), then {2}',
      transferCount(transfers.length),
      listOfMoves(position, transfers),
      last,
    );
  }
  const [from, to] = [sourceOf(turn[0] as CardMove), targetOf(turn[0] as CardMove)];
  const lent = asObject(exposedCard(position, from)!);
  return t('move the {0} from column {1} to column {2}, then {3}', lent, from, to, last);
}

function lastMoveWords(position: Position, turn: Step): string {
  const move = turn[turn.length - 1];
  if (move === 'deal') {
    const pile = dealSource(position)! + 1;
    return turn.length === 1 ? t('deal pile {0}', pile) : t('deal pile {0}, as no card fits any more', pile);
  }
  const card = asObject(exposedCard(applyStep(position, turn.slice(0, -1)), sourceOf(move))!);
  return t('play the {0} from pile {1} to column {2}', card, sourceOf(move), targetOf(move));
}

/** A pile's number is easily taken for a rank, so a play is spelt out. */
export function listOfMoves(start: Position, moves: readonly Move[]): string {
  // Only the player's own line can be so long.
  if (moves.length > MOST_KEPT.moves) return `${listOfMoves(start, moves.slice(0, MOST_KEPT.moves))}…`;
  const words = moves.map((move, index) => {
    const position = applyStep(start, moves.slice(0, index));
    return isTransfer(move) ? stepInShort(position, [move], chip) : moveWords(position, move, chip);
  });
  return words.join(', ');
}

/** What wins. `turn` is from `turnWords`. */
export const wayWords = {
  noReason: (): string => t('The reason is hard to see.'),
  /** These cards are not lit, so their ranks are no chips. */
  leaveOut: (start: Position, transfers: Step): string =>
    transfers.length > 2
      ? t('Leave out the {0} that led to it.', transferCount(transfers.length))
      : t('Do not move {0}.', withoutChips(listOfMoves(start, transfers))),
  uncovers: (card: Card): string => t('That uncovers the {0}.', asObject(card)),
  only: (turn: string): string => t('To keep the win, {0}.', turn),
  first: (turn: string, moves: number): string =>
    t(
      'To keep the win, make {0}. First, {1}.',
      moveCount(moves).replace(String(moves), numberWord(moves)),
      turn,
    ),
  next: (turn: string): string => t('Next, {0}.', turn),
  keeps: (start: Position, moves: readonly Move[]): string =>
    t('That keeps the win: {0}.', listOfMoves(start, moves)),
  takenAway: (): string => t('The losing move makes that impossible.'),
  trap: (position: Position, move: Move): string =>
    move === 'deal'
      ? t('Dealing at once loses.')
      : t(
          'Playing the {0} from pile {1} at once loses.',
          asObject(exposedCard(position, sourceOf(move))!),
          move[0],
        ),
};
