import type { Step } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { listOfMoves } from '../../proofs/story-words';
import { t } from '../../text/language';

/** Around a story. Its captions come with its proof. */
export const storyWords = {
  lossTitle: (): string => t('Where it went wrong'),
  move: (move: number): string => t('move {0}', move),
  notProved: (): string => t('This game is lost, but the search could not prove which move lost it.'),
  nowhere: (): string => t('No position of this game is known to be winnable.'),
};

export const tryWords = {
  task: (position: Position, step: Step): string =>
    t('This loses: {0}. Try another way.', listOfMoves(position, step)),
  noBlame: (): string => t('This is the last position known to be winnable. Find a way that wins.'),
  transfers: (): string => t('A transfer can be reversed. The next play or deal decides.'),
  judging: (): string => t('Judging your move…'),
  safe: (): string => t('You can still win, but the danger is not past yet.'),
  won: (): string => t('That wins! You are past the trap.'),
  lost: (): string => t('That loses too.'),
  seeWay: (): string => t('See What Wins'),
  lostAt: (move: number): string => t('This try was lost at move {0}.', move),
  playOn: (): string => t('Play On'),
};
