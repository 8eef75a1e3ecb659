import { chip } from '../../text/chips';
import { quoted, t } from '../../text/language';

export const chapterTitle = (chapter: number): string =>
  t(
    'Counting|Making room|Borrowing|Patience|The deal|Chains|Digging|Mastery|Second thoughts|False friends|Knots|Insight',
  ).split('|')[chapter - 1];

/** Each chapter's ten titles. */
const titles = (): string[] => [
  t(
    'First cards|Steps|Past the queen|Which nine?|Which column?|The other jack|Two by two|Decoys|Three queens|The zip',
  ),
  t(
    'Move over|Give and get|Just one|One under|Spare jack|Pick a pile|Two helpers|The long way|Not that ten|Which first?',
  ),
  t(
    'A loan|Two lenders|Fill and lend|Whose two?|A bad loan|A long loan|Pay later|Two debts|Deeper in debt|There and back',
  ),
  t(
    'Wait|Two baits|Last of all|Queen waits|Hands off|Safe keeping|No, thank you|The long wait|A way back|Keep the jack',
  ),
  t(
    'The deal|Last chance|Block it|Deal later|Upside down|Soft landing|A feint|Left or right|Cover it|Shuttle',
  ),
  t(
    'Three in a row|Dominoes|Three for one|Stand aside|Pass it on|Parking|Stopover|Look ahead|All hands|Round trip',
  ),
  t(
    'Three down|A small dig|Three ways|Undermine|Bedrock|Not the pile|Dig twice|Buried gold|Five deep|Three columns',
  ),
  t(
    'All together|Short lease|Five lenders|A step back|The well|Scattered|The detour|Sevens|Penelope|Seven cards',
  ),
  t('Fine print|Reserved|The guest|The cellar|Mirror|Musical chairs|Low tide|Echo|Slow burn|A gift horse'),
  t('The lure|Lone jack|Trapdoor|Two fives|Snowfall|Rewind|Wrong queen|A crowd|Guarantor|Vacancy'),
  t('Three doors|One shot|Day trip|Under the rug|Head count|Matchbox|Mine shaft|Cold deck|Keepsake|Carousel'),
  t(
    'Keystone|Two lids|Three threes|One loan|Long fuse|Ten, ten, ten|Side door|Spare room|The courier|The vault',
  ),
];

export const levelTitle = (number: number): string =>
  titles()[Math.floor((number - 1) / 10)].split('|')[(number - 1) % 10];

const CAPTIONS: Partial<Record<number, () => string>> = {
  1: () => t('Empty the piles below. Click a top card that a column needs next.'),
  2: () =>
    t(
      'Each column counts by its own step. Column a adds 3: {0}, {1}, {2}, {3}.',
      chip(1),
      chip(4),
      chip(7),
      chip(10),
    ),
  3: () => t('Jack is 11, queen 12. Past her, take away 13: {0} plus 8 makes {1}.', chip(7), chip(2)),
  4: () => t('Two piles offer the {0}. Look at what lies under each.', chip(9)),
  5: () => t('Two columns need the {0}. Which of them can take the card under it?', chip(7)),
  6: () => t('A column is full at twelve cards: one of each rank.'),
  11: () => t('A column’s last card can move too. Transfer the {0} from column b to column a.', chip(7)),
  12: () => t('A column that gives a card away needs that rank again.'),
  14: () => t('A transfer uncovers the card before it, and that one can move too.'),
  21: () =>
    t('Play the {0}. Borrow the full column’s {1}, then pay it back from a pile.', chip(10), chip(11)),
  22: () => t('A loan: stripes mark a lent card’s place. Any card of that rank repays it.'),
  31: () => t('The {0} can be played, but it would cover the {1}. Let it wait.', chip(3), chip(11)),
  41: () => t('When nothing can be played, Deal moves pile 1’s top cards onto the other piles.'),
  42: () => t('Once pile 1 is empty, pile 2 can be dealt, but only once.'),
  43: () => t('A playable card stops the deal. Fill its place with a transfer, then deal.'),
  51: () =>
    t('One play may take several transfers. Work back from the {0}: what must come before it?', chip(11)),
  61: () => t('A column can lend one card after another. Pay them back, the deepest first.'),
  71: () => t('No new rules from here. Find the card that is hardest to play, and work back.'),
  81: () => t('From here, each level turns on one idea. Look for it before you move.'),
};

/** The second book opens before the chapter on deals, so its first deals repeat that chapter's captions. */
const REPEATS: Partial<Record<number, number>> = { 92: 41, 95: 41, 99: 42, 102: 42 };

/** This one names a single transfer, so it goes once that is made. The others stay for the whole level. */
export const FIRST_TRANSFER = 11;

export const levelCaption = (number: number, transfers: number): string | undefined =>
  number === FIRST_TRANSFER && transfers > 0 ? undefined : CAPTIONS[REPEATS[number] ?? number]?.();

/** Why an argument names no level. Each is part of a sentence. */
export const noLevelWords = {
  number: (number: string, count: number): string =>
    t('there is no level {0}: the levels are numbered from 1 to {1}', number, count),
  day: (date: string): string => t('{0} is not a day of the calendar', quoted(date)),
  tooEarly: (first: string): string => t('the daily levels begin on {0}', first),
  name: (count: number): string =>
    t('a level is named by a number from 1 to {0}, or by a date written YYYY-MM-DD', count),
};
