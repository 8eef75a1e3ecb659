import { plural, t } from './language';

const byRank = (forms: string, rank: number): string => forms.split('|')[rank - 1];

/** As printed in a card's corner. */
export const rankLetter = (rank: number): string => byRank(t('A|2|3|4|5|6|7|8|9|10|J|Q|K'), rank);

export const rankName = (rank: number): string => byRank(t('ace|2|3|4|5|6|7|8|9|10|jack|queen|king'), rank);

/** As the object of "needs". Russian has the accusative here and in `theRank`. */
export const aRank = (rank: number): string =>
  byRank(t('an ace|a 2|a 3|a 4|a 5|a 6|a 7|an 8|a 9|a 10|a jack|a queen|a king'), rank);

export const theRank = (rank: number): string =>
  byRank(
    t('the ace|the 2|the 3|the 4|the 5|the 6|the 7|the 8|the 9|the 10|the jack|the queen|the king'),
    rank,
  );

/** Small numbers in words, so that they are not taken for ranks. */
export const numberWord = (count: number): string =>
  t('no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve').split('|')[count] ?? String(count);

/** "nine 7s" */
export function countOfRank(count: number, rank: number): string {
  const forms = t(
    'ace/aces|2/2s|3/3s|4/4s|5/5s|6/6s|7/7s|8/8s|9/9s|10/10s|jack/jacks|queen/queens|king/kings',
  );
  // The digits are for Russian, whose words for one and two change with the rank's gender.
  return t('{0} {1}', numberWord(count), plural(count, byRank(forms, rank).replaceAll('/', '|')), count);
}

export const cardCount = (count: number): string => plural(count, t('# card|# cards'));
export const cardsLeftWords = (count: number): string => plural(count, t('# card left|# cards left'));

export const moveCount = (count: number): string => plural(count, t('# move|# moves'));
export const transferCount = (count: number): string =>
  plural(count, t('# transfer|# transfers')).replace(String(count), numberWord(count));
