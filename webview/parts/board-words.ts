import type { Face } from '../../src/engine/cards';
import { isPile, sourceOf, targetOf, type Move } from '../../src/engine/notation';
import type { Sheet, Snapshot } from '../../src/protocol/to-board';
import type { Verdict } from '../../src/solver/verdict';
import { rankName, transferCount } from '../../src/text/card-words';
import { capitalised, plural, sentence, t } from '../../src/text/language';

/** The names of the board's own parts and buttons. */
export const boardWords = {
  table: (): string => t('Card table. Press question mark for the keys.'),
  columns: (): string => t('Columns'),
  piles: (): string => t('Piles'),
  stripes: (): string => t('Stripes mark the place of a lent card, until it is paid back.'),
  home: (): string => t('Home'),
  back: (): string => t('Back'),
  playSeries: (): string => t('Play the Series'),
  cancel: (): string => t('Cancel'),
  close: (): string => t('Close'),
  previousStep: (): string => t('Previous Step'),
  nextStep: (): string => t('Next Step'),
  result: (): string => t('Result'),
};

export const sheetTitles = (): Record<Sheet['name'], string> => ({
  rules: t('How to Play'),
  sequences: t('Table of Sequences'),
  keys: t('Keys'),
  statistics: t('Statistics'),
  calendar: t('Calendar'),
});

export const stepWords = (index: number, count: number): string => t('Step {0} of {1}', index + 1, count);

export const transferWarning = (): string => t('⇄ means possible, but it may still lose.');

/** One move of a series: "2. 8 from column g to column a." */
export function previewMoveWords(moves: readonly Move[], index: number, face: Face | undefined): string {
  const move = moves[index];
  if (move === 'deal' || !face) return `${index + 1}. ${t('Deal')}.`;
  const from = sourceOf(move);
  const words = isPile(from)
    ? t('{0} from pile {1} to column {2}', rankName(face.rank), from, targetOf(move))
    : t('{0} from column {1} to column {2}', rankName(face.rank), from, targetOf(move));
  return `${index + 1}. ${sentence(words)}`;
}

/** For screen readers: "To column b after two transfers: loses." */
export function choiceWords({ moves, verdict }: { moves: readonly Move[]; verdict: Verdict }): string {
  const last = moves.at(-1)!;
  const move = last === 'deal' ? t('Deal') : t('To column {0}', targetOf(last));
  const choice = moves.length > 1 ? t('{0}, with {1} first', move, transferCount(moves.length - 1)) : move;
  const verdicts: Record<Verdict, string> = {
    winnable: t('wins'),
    lost: t('loses'),
    unknown: t('not known'),
  };
  return sentence(`${choice}: ${verdicts[verdict]}`);
}

const NEAREST_NAMED = 3;

/** "Jack, nearest first: on top of pile 2, under 3 cards in pile 5." */
export function nearestWords({ places, settings }: Snapshot, rank: number): string {
  const name = capitalised(rankName(rank));
  const found = places
    .filter(({ column }) => !column)
    .flatMap(({ name: pile, cards }) => cards.toReversed().map(({ face }, depth) => ({ pile, depth, face })))
    .filter(({ face }) => face?.rank === rank)
    .sort((one, other) => one.depth - other.depth);
  // In squared piles a card that cannot be seen may still be there.
  if (found.length === 0) return settings.squaredPiles ? '' : t('{0}: none is left in the piles.', name);
  const depths = found
    .slice(0, NEAREST_NAMED)
    .map(({ pile, depth }) =>
      depth === 0
        ? t('on top of pile {0}', pile)
        : plural(depth, t('under # card in pile {0}|under # cards in pile {0}', pile)),
    );
  return t('{0}, nearest first: {1}.', name, depths.join(', '));
}
