import type { Standing } from './results';
import { LAST_GAME_NUMBER } from '../engine/layout';
import type { Status } from '../engine/status';
import type { Difficulty } from './deals';
import type { Grade } from './game';
import { cardCount } from '../text/card-words';
import { gameTitle, kindWords } from './game-words';
import { dealsLeftWords } from '../text/place-words';
import { language, t } from '../text/language';

export const gameNumberRule = (): string =>
  t('a game number is a whole number from 1 to {0}', LAST_GAME_NUMBER.toLocaleString(language()));

export const goneWords = (): string => t('that game is no longer among the saves');

export const dailyWords = {
  title: (date: string, grade: Grade, late: boolean): string =>
    [gameTitle({ kind: 'daily', date }), kindWords(grade), ...(late ? [t('late')] : [])].join(' · '),
  late: (): string => t('late'),
  notADate: (quotation: string): string => t('{0} is not a date written as YYYY-MM-DD', quotation),
  inFuture: (date: string, today: string): string => t('{0} is in the future: today is {1}', date, today),
  wonBefore: (): string => t('You have already won this day’s game, so it will not count again.'),
};

export function difficultyDetail(difficulty: Difficulty): string {
  const details = {
    easy: t('Can be won, and forgives mistakes'),
    medium: t('Can be won with some planning'),
    hard: t('Can be won, but only just'),
    shuffle: t('Any deal, as tradition has it; it may not come out'),
  };
  return details[difficulty];
}

export const chooserWords = {
  title: (): string => t('Choose a Game'),
  usual: (): string => t('what New Game deals'),
  daily: (): string => t('Daily Game'),
  dailyDetail: (): string => t('The same deal for everyone today'),
  standing: (standing?: Standing): string =>
    standing
      ? { won: t('won unaided'), helped: t('won with help'), unfinished: t('begun') }[standing]
      : t('untouched'),
  calendar: (): string => t('Daily Games…'),
  calendarDetail: (): string => t('The calendar, where any past day can be played'),
  number: (): string => t('Game Number…'),
  underWay: (number: number): string => t('Game {0} is under way', number),
  resume: (): string => t('Resume It'),
  dealAfresh: (): string => t('Deal It Afresh'),
  overruled: (usual: Difficulty): string =>
    t('This workspace’s setting overrules your choice: here New Game stays “{0}”.', kindWords(usual)),
  notKept: (cause: string): string => t('The difficulty could not be kept for New Game: {0}', cause),
};

export const recentWords = {
  title: (): string => t('Recent Games'),
  older: (): string => t('Older Unfinished Games'),
  more: (): string => t('More…'),
  placeholder: (): string => t('Enter resumes a game; its button replays it from the start'),
  replay: (): string => t('Replay from the Start'),
  onTable: (): string => t('on the table'),
  status: (status: Status): string =>
    ({ playing: t('unfinished'), stuck: t('stuck'), won: t('won') })[status],
  when: (time: number, timeZone?: string): string => {
    const options = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
    return new Date(time).toLocaleString(language(), options);
  },
  typedIn: (code: string, bases: string): string => t('Imported game {0} · bases {1}', code, bases),
};

/** "You stopped 2 days ago after move 34: 52 cards to play, 2 deals left." */
export function pickingUpWords(daysAgo: number, moves: number, cards: number, deals: number): string {
  const when = new Intl.RelativeTimeFormat(language(), { numeric: 'auto' }).format(-daysAgo, 'day');
  return t(
    'You stopped {0} after move {1}: {2} to play, {3}.',
    when,
    moves,
    cardCount(cards),
    dealsLeftWords(deals),
  );
}
