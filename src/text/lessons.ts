import type { LessonName } from '../lessons/lessons';
import { t } from './language';

export interface LessonText {
  readonly title: string;
  /** One for each stage. */
  readonly instructions: readonly string[];
  /** The answer to the move that loses. */
  readonly trap?: string;
  /** What to remember, once the piles are clear. */
  readonly moral: string;
}

const TEXTS: Record<LessonName, () => LessonText> = {
  count: () => ({
    title: t('Counting past 13'),
    instructions: [
      t(
        'Move the cards from the piles up to column d. It counts in steps of its first card, the 5. First comes 5 + 5 = 10. Click the 10, then the column.',
      ),
      t('10 + 5 = 15, but no card is over 13. So take away 13. Which card is next?'),
      t('Keep adding 5. A jack counts 11, a queen 12 and a king 13. Suits never matter.'),
      t('The queen is 12, and 12 + 5 goes past 13 again. One card to go.'),
    ],
    moral: t(
      'Every column counts in steps of its first card, its base. From now on the board does the sums, and lists what each column needs.',
    ),
  }),
  kings: () => ({
    title: t('Kings'),
    instructions: [
      t(
        'Column d needs an 8, an ace, a 7 and last a king. But a king lies on the ace. Click the 8, and watch the king.',
      ),
      t('The king slid to the bottom of its pile by itself. Play the ace and the 7.'),
    ],
    moral: t(
      'A king never blocks a pile, and every column ends on one. Once only kings are left, they go home by themselves.',
    ),
  }),
  transfer: () => ({
    title: t('A transfer'),
    instructions: [
      t('Column d needs a 6 before it can take the 8. Column c ends on one. Click that 6, then column d.'),
      t('That was a transfer. Now column d needs the 8: play it.'),
      t('Column c gave its 6 away, so it needs a 6 again.'),
    ],
    moral: t(
      'A column’s last card can move to any column that needs it, at any time. Only a base never moves.',
    ),
  }),
  series: () => ({
    title: t('A series'),
    instructions: [
      t(
        'Column d can take the 6, then the 8, and then the 10. The small 2 on the 10 counts those transfers. Click the 10 to see them, and again to play them.',
      ),
      t('Now free the ace. What does column d need first, and which column has it?'),
    ],
    moral: t(
      'A card that fits nowhere is often a few transfers away. The mark says that a series is possible, not that it is safe.',
    ),
  }),
  borrow: () => ({
    title: t('Borrowing'),
    instructions: [
      t(
        'Column e needs a 7 before the queen, but the pile’s 7 lies under that queen. Where else is there a 7?',
      ),
      t('Column d lent its 7. Play the queen, and pay the 7 back.'),
    ],
    trap: t(
      'The king covers the 7 that column e had to borrow, so the queen can never be played. Leave kings to the end.',
    ),
    moral: t('A column that lacks only its king is not done with: it is a reserve, and can lend its cards.'),
  }),
  deal: () => ({
    title: t('Deals, and how they lapse'),
    instructions: [
      t(
        'A deal spreads up to seven cards of pile 1 over the other piles. So its eight make two deals, and pile 2 has a third. Play the 2, and watch the Deal button.',
      ),
      t(
        'Seven cards make only one deal: playing from pile 1 used the other up. Now no card can be played, and only then may you deal. Press Deal.',
      ),
      t('Each pile to the right got one card, and the 3 is free. Play on, up to the 9.'),
      t('The jack lies on the 10. With pile 1 gone, pile 2 can be dealt, just once. Press Deal.'),
      t('That was the last deal. Play the 10 and the jack.'),
    ],
    moral: t(
      'A game has three deals at most: two from pile 1, then one from pile 2. A deal lapses once its cards have been played.',
    ),
  }),
  cover: () => ({
    title: t('The play that covers'),
    instructions: [
      t(
        'The 2 can be played at once. But look at the card that it would cover: does another column want it? Clear the piles.',
      ),
      t('The 9 is out, and another 10 has come up. Now the 2 can do no harm.'),
    ],
    trap: t('The 2 covers the 10 that column d needed, so the 9 can never be played. Move the 10 first.'),
    moral: t(
      'A transfer can always be moved back, but a card never returns to its pile. A card that fits is not always safe to play.',
    ),
  }),
  lock: () => ({
    title: t('A lock'),
    instructions: [
      t(
        'Column d takes one 9 now. The other must wait for column e, which needs the 6 first. Which 9 should go now?',
      ),
      t('The 6 is free, so the other 9 will have its place. Clear the piles.'),
    ],
    trap: t(
      'That is a lock: the 9 in pile 5 can now only follow the 6, and it lies on that 6. With a lock, a game is lost even while other cards can be played.',
    ),
    moral: t(
      'A card that lies on the very card it must follow is a lock. When two piles offer the same rank, look at what lies under each.',
    ),
  }),
};

export const lessonText = (name: LessonName): LessonText => TEXTS[name]();

export const lessonWords = {
  heading: (number: number, title: string): string => t('Lesson {0}: {1}', number, title),
  list: (): string => t('Lessons'),
  choose: (): string => t('Each takes under a minute. Your game stays as it is.'),
  done: (): string => t('done'),
  invitation: (): string => t('New to Count? Take the Lessons'),
  anotherWay: (): string => t('That does no harm. Go on and clear the piles, or undo it. Hint shows a way.'),
  takeBack: (): string => t('Take That Move Back'),
  cleared: (): string => t('The piles are clear.'),
  allCleared: (): string => t('The piles are clear, and that was the last lesson.'),
  hint: (move: string): string => t('Try this: {0}.', move),
  next: (): string => t('Next Lesson'),
  playGame: (): string => t('Play a Game'),
  easyPuzzle: (): string => t('Try an Easy Puzzle'),
  noSuchLesson: (last: number): string => t('a lesson’s number is a whole number from 1 to {0}', last),
};
