import type { Grade, Help, HelpKind } from '../../game/game';
import type { TurnMark } from '../../protocol/result-sheets';
import { cardCount } from '../../text/card-words';
import { plural, t } from '../../text/language';

export const resultWords = {
  cameOut: (): string => t('It came out!'),
  unaided: (): string => t('Won unaided'),
  helped: (): string => t('Won with help'),
  shown: (): string => t('Played out by Show Me'),
  stuckWith: (cardsLeft: number): string => t('Stuck, with {0} left', cardCount(cardsLeft)),
  noResult: (): string => t('there is no result yet: the game is neither won nor stuck'),
  notHere: (): string => t('The moves of that win are not among the saves on this machine.'),
  copied: (): string => t('The result is on the clipboard.'),
  notCopied: (): string => t('The clipboard could not be written.'),
};

export const remarks = {
  wonBefore: (): string => t('You had won this game before, and it counts once.'),
  streak: (wins: number): string => plural(wins, t('# win in a row.|# wins in a row.')),
  unaidedStreak: (wins: number): string =>
    plural(wins, t('# unaided win in a row.|# unaided wins in a row.')),
  run: (days: number): string => t('Your daily run: {0}.', plural(days, t('# day|# days'))),
  late: (): string => t('Played late, so it adds nothing to the run.'),
  never: (): string => t('This deal never could be won, so it counts for nothing.'),
};

export const resultLabels = {
  copy: (): string => t('Copy Result'),
  result: (): string => t('See Result'),
  statistics: (): string => t('Statistics'),
  calendar: (): string => t('Calendar'),
  grade: (grade: Grade): string => (grade === 'hard' ? t('Try a Hard Game') : t('Try a Medium Game')),
};

export const turnsWords = {
  pending: (): string => t('Looking for the turns that mattered…'),
  failed: (): string => t('The turns could not be judged.'),
  count: (marks: readonly TurnMark[], given: number): string => {
    const right = marks.filter((mark) => mark === 'first').length;
    const forms = t(
      '# turn mattered, {0} right at the first try.|# turns mattered, {0} right at the first try.',
      right,
    );
    const all = plural(marks.length, forms);
    return given > 0 ? `${all} ${t('Help gave {0}.', given)}` : all;
  },
};

export const factWords = {
  deals: (): string => t('Deals used'),
  series: (): string => t('Longest series'),
  help: (): string => t('Help taken'),
  transfers: (count: number): string => plural(count, t('# transfer|# transfers')),
};

/** "17 hints, 2 undos", or nothing if none was counted. */
export function helpWords(help: Help): string {
  const forms: Record<HelpKind, string> = {
    hints: t('# hint|# hints'),
    nudges: t('# nudge|# nudges'),
    verdicts: t('# verdict|# verdicts'),
    undos: t('# undo|# undos'),
    restarts: t('# restart|# restarts'),
    shownMoves: t('# move shown|# moves shown'),
  };
  const taken = (Object.keys(forms) as HelpKind[]).filter((kind) => help[kind] > 0);
  return taken.map((kind) => plural(help[kind], forms[kind])).join(', ');
}
