import { cardCode } from '../engine/cards';
import { withoutChips } from '../text/chips';
import { joinSentences } from '../text/language';
import type { Reason, Review, Story } from './proved';
import { storyOfLoss } from './story';
import { losingTurnOf, type PlayedGame } from './stretches';

/** Scripts are promised no more, so the last of these holds the rest of a longer story. */
const MOST_STEPS = 4;

/** A review as `cli.js review` prints it and the Review Game command returns it. */
export function summaryOf(review: Review, ms: number, played: PlayedGame): object {
  const { losingMove, better, reason, turns, lastWinnable, firstLost } = review;
  // Moves are numbered as in the game's record, which begins with any given ones.
  const inRecord = (move: number | null): number | null =>
    move === null ? null : move + (played.given?.length ?? 0);
  return {
    losingMove: inRecord(losingMove),
    better,
    ms: Math.round(ms * 10) / 10,
    reason: reason && { ...summaryOfReason(reason), ...summaryOfStory(storyOfReview(played, review)!) },
    turns: turns.map(({ move, choices }) => ({ move: inRecord(move), choices })),
    lastWinnable: inRecord(lastWinnable),
    firstLost: inRecord(firstLost),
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
  const groups = steps
    .slice(0, MOST_STEPS)
    .map((step, index) => (index < MOST_STEPS - 1 ? [step] : steps.slice(index)));
  const story = groups.map((group) => ({
    text: withoutChips(joinSentences(...group.map(({ text }) => text))),
    cards: [...new Set(group.flatMap(({ cards }) => cards))].map(cardCode),
  }));
  return { kept: kept ?? null, story };
}

/** The story of a review's losing move, once it has one. */
export function storyOfReview(played: PlayedGame, { losingMove, reason, better }: Review): Story | undefined {
  if (losingMove === null || !reason) return undefined;
  const { position, step, line } = losingTurnOf(played, losingMove, better);
  return storyOfLoss(position, step, reason, line);
}
