import { cardCode } from '../engine/cards';
import { withoutChips } from '../text/chips';
import type { Reason, Review, Story } from './proved';
import { storyOfLoss } from './story';
import { losingTurnOf, type PlayedGame } from './stretches';

/** A review as `cli.js review` prints it and the Review Game command returns it. */
export function summaryOf(review: Review, ms: number, played: PlayedGame): object {
  const { losingMove, better, reason, turns, lastWinnable, firstLost } = review;
  return {
    losingMove,
    better,
    ms: Math.round(ms * 10) / 10,
    reason: reason && { ...summaryOfReason(reason), ...summaryOfStory(storyOfReview(played, review)!) },
    turns: turns.map(({ move, choices }) => ({ move, choices })),
    lastWinnable,
    firstLost,
  };
}

function summaryOfReason({ covered, cutOff, mostPlays, furthest, lock }: Reason): object {
  return {
    covered: covered && cardCode(covered),
    cutOff,
    mostPlays,
    furthest,
    lock: lock && Object.fromEntries(lock.map(({ pile, cards }) => [pile, cards.map(cardCode)])),
  };
}

function summaryOfStory({ steps, kept }: Story): object {
  const story = steps.map(({ text, cards }) => ({ text: withoutChips(text), cards: cards.map(cardCode) }));
  return { kept: kept ?? null, story };
}

/** The story of a review's losing move, once it has one. */
export function storyOfReview(played: PlayedGame, { losingMove, reason, better }: Review): Story | undefined {
  if (losingMove === null || !reason) return undefined;
  const { position, step, line } = losingTurnOf(played, losingMove, better);
  return storyOfLoss(position, step, reason, line);
}
