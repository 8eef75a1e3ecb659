import { t } from '../../src/text/language';

export interface KeyRow {
  readonly keys: readonly string[];
  readonly meaning: string;
}

interface KeyWords {
  readonly hasKeys: string;
  readonly fixed: readonly KeyRow[];
  readonly canBeChanged: string;
  readonly changeable: readonly KeyRow[];
  readonly otherLayouts: string;
  readonly whenLookingBack: string;
  readonly lookingBack: readonly KeyRow[];
}

/** The list of keys. `control` is how this computer writes its shortcut key. */
export const keyWords = (control: string): KeyWords => ({
  hasKeys: t(
    'The board has the keys while a coloured line runs round it. If the line goes, click the board.',
  ),
  fixed: [
    { keys: ['3', 'b'], meaning: t('Play from pile 3 to column b') },
    { keys: ['b', 'f'], meaning: t('Transfer from column b to column f') },
    { keys: ['3', 'Enter'], meaning: t('Play the series that frees pile 3') },
    { keys: ['[', ']'], meaning: t('Step through a series or a hint') },
    { keys: ['L'], meaning: t('Light a rank; again for the next, with Shift for the one before') },
    { keys: ['←', '↑', '↓', '→'], meaning: t('Go from place to place') },
    { keys: ['Enter'], meaning: t('The same as a click') },
    { keys: ['Esc'], meaning: t('Put the card down, or go back') },
    { keys: [`${control}Z`], meaning: t('Undo') },
    { keys: [`${control}Y`], meaning: t('Redo') },
    { keys: ['?'], meaning: t('This list') },
  ],
  canBeChanged: t('These can be changed in Keyboard Shortcuts:'),
  changeable: [
    { keys: [control === '⌘' ? '⇧⌘8' : 'Ctrl+Shift+8'], meaning: t('To Count, and back to your work') },
    { keys: ['S'], meaning: t('Deal') },
    { keys: ['I'], meaning: t('Help: the idea, then the card, then the move') },
    { keys: ['N'], meaning: t('Only the idea') },
    { keys: ['U'], meaning: t('Undo') },
    { keys: ['R'], meaning: t('Redo') },
  ],
  whenLookingBack: t('In a story, a review or the list of moves:'),
  lookingBack: [
    { keys: ['←', '→'], meaning: t('A move back or on') },
    { keys: ['Home', 'End'], meaning: t('To the start or the end') },
    { keys: ['↑', '↓'], meaning: t('To the other line at a fork') },
    { keys: ['PgUp', 'PgDn'], meaning: t('To the turns that mattered') },
  ],
  otherLayouts: t('On a layout with another alphabet, press the keys in the same places.'),
});
