import { themeIdea, themeName } from '../../proofs/theme-words';
import { plural, t } from '../../text/language';
import type { Shortage } from './choose-puzzle';
import type { PuzzleId, Topic } from './puzzle-journals';

/** A theme gives much of the answer away, so the title names one only if the player chose it. */
export function puzzleTitle(id: PuzzleId, topic: Topic | undefined): string {
  if (typeof id === 'string') return t('Your own puzzle');
  const title = t('Puzzle {0}', id);
  return topic ? `${title} · ${topicName(topic)}` : title;
}

export function topicName(topic: Topic): string {
  if (topic === 'failed') return t('Puzzles that I failed');
  return topic === 'own' ? t('My own losing moves') : themeName(topic);
}

export function topicDetail(topic: Topic): string {
  if (topic === 'failed') return t('Each stays here until you solve it unaided.');
  return topic === 'own' ? t('Go back to the turn that lost a game, and find the win.') : themeIdea(topic);
}

export const goalWords = {
  play: (cards: number): string => plural(cards, t('Play # card.|Play # cards.')),
  /** In the player's own puzzles, a move can lose and still let the cards be played. */
  playSafely: (cards: number): string =>
    plural(cards, t('Play # card without losing the game.|Play # cards without losing the game.')),
  clear: (cards: number): string =>
    plural(cards, t('Clear the piles: # card, kings aside.|Clear the piles: # cards, kings aside.')),
  progress: (played: number, plays: number): string => t('{0} of {1} played', played, plays),
};

export const ratingWords = {
  puzzle: (): string => t('Difficulty'),
  player: (): string => t('Your rating'),
  changed: (rating: number, change: number): string =>
    change === 0 ? String(rating) : `${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)})`,
  fallen: (rating: number, change: number): string => t('Rating {0}', ratingWords.changed(rating, change)),
  unrated: (): string => t('unrated'),
};

export const attemptWords = {
  loses: (): string => t('That loses'),
  takenBack: (): string => t('That loses, so it is taken back.'),
  unknown: (): string =>
    t('The solver cannot tell whether that wins, so it is taken back. It does not count against you.'),
  solved: (): string => t('Solved!'),
  comesBack: (): string => t('This one will come back later.'),
};

export function shortageWords(shortage: Shortage): string {
  const words: Record<Shortage, string> = {
    onlyEasier: t('No new puzzle is near your rating, so this one is easier.'),
    onlyHarder: t('No new puzzle is near your rating, so this one is harder.'),
    noneEasier: t('No easier puzzle is left, so this is the easiest new one.'),
    noneHarder: t('No harder puzzle is left, so this is the hardest new one.'),
    allSeen: t('You have seen them all, so they come round again.'),
    noneWaiting: t('No more of those are waiting, so here is another puzzle.'),
  };
  return words[shortage];
}

export const puzzleLabels = {
  next: (): string => t('Next Puzzle'),
  easier: (): string => t('Easier'),
  harder: (): string => t('Harder'),
  skip: (): string => t('Skip'),
  choose: (): string => t('Choose…'),
};

export const puzzleRefusals = {
  numberRule: (count: number): string => t('a puzzle’s number is a whole number from 1 to {0}', count),
  noSuchTheme: (): string => t('puzzles have no such theme'),
  noneLeft: (): string => t('no such puzzle is waiting'),
  solved: (): string => t('the puzzle is already solved'),
  noWrongMove: (): string => t('there is no wrong move to look at'),
};

export const themePickerWords = {
  title: (rating: number): string => t('Puzzles: your rating is {0}', rating),
  any: (): string => t('Any theme'),
  anyDetail: (): string => t('The next puzzle that suits your rating.'),
  solvedOf: (solved: number, count: number): string => t('{0} of {1} solved', solved, count),
  waiting: (count: number): string => t('{0} waiting', count),
};
