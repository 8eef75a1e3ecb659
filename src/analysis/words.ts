import { targetsOf } from '../engine/moves';
import { indexOfPlace, sourceOf } from '../engine/notation';
import type { Position } from '../engine/position';
import { applyStep, timelineOf, type Game } from '../game/game';
import { theRank, transferCount } from '../text/cards';
import { plural, t } from '../text/language';
import { freeingWords, moveWords } from '../text/moves';
import type { Advice, Outlook, Review } from './advisor';

/** What a hint's transfers are for. */
function purposeWords(position: Position, { stride }: Advice): string | undefined {
  const [transfers, goal] = [
    stride.slice(0, -1).filter((move) => move !== 'deal'),
    stride[stride.length - 1],
  ];
  if (transfers.length === 0) return undefined;
  if (goal === 'deal') {
    return transfers.length === 1
      ? t('this removes the last play, so that you may deal')
      : t('{0} remove the last play, so that you may deal', transferCount(transfers.length));
  }
  const pile = indexOfPlace(sourceOf(goal));
  if (targetsOf(position, sourceOf(goal)).length === 0) return freeingWords(position, { pile, transfers });
  const rank = theRank(position.piles[pile][0].rank);
  return plural(
    transfers.length,
    t(
      '{0} makes a better place for {1} on pile {2}|{0} make a better place for {1} on pile {2}',
      transferCount(transfers.length),
      rank,
      pile + 1,
    ),
  );
}

export function hintWords(position: Position, advice: Advice): string {
  const move = moveWords(position, advice.stride[0]);
  const purpose = purposeWords(position, advice);
  const words = purpose ? `${move}; ${purpose}` : move;
  return advice.verdict === 'winnable'
    ? t('Hint: {0}.', words)
    : t('A guess, since no win has been found: {0}.', words);
}

export function outlookWords(outlook: Outlook): string {
  switch (outlook) {
    case 'yes':
      return t('Yes, this game can still be won.');
    case 'noLonger':
      return t('This game can no longer be won.');
    case 'never':
      return t('This deal never could be won.');
    case 'lost':
      return t('This game cannot be won from here.');
    case 'unknown':
      return t('Not known: the search found neither a win nor a proof that there is none.');
  }
}

/** For a game that has gone back to the review's cursor. */
export function reviewWords(game: Game, { blamed }: Review): string {
  if (!blamed) return t('This is the last position known to be winnable. Redo has the moves that followed.');
  const step = game.steps[game.cursor];
  // Transfers can be reversed, so the fault lies with the step's last move.
  const move = moveWords(applyStep(timelineOf(game)[game.cursor], step.slice(0, -1)), step[step.length - 1]);
  return t(
    'You can win from here. What lost the game was move {0}: {1}.',
    game.steps.slice(0, game.cursor + 1).flat().length,
    move,
  );
}
