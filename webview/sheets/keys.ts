import { t } from '../../src/text/language';
import { actionWords } from '../../src/text/offers';
import { html } from '../dom';

const table = (rows: [keys: string[], meaning: string][]): HTMLElement =>
  html(
    'table',
    { class: 'keys' },
    html(
      'tbody',
      {},
      ...rows.map(([keys, meaning]) =>
        html(
          'tr',
          {},
          html('th', { scope: 'row' }, ...keys.map((key) => html('kbd', {}, key))),
          html('td', {}, meaning),
        ),
      ),
    ),
  );

export function keysPage(): Element[] {
  const control = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl+';
  return [
    table([
      [['3', 'b'], t('Play from pile 3 to column b')],
      [['b', 'f'], t('Transfer from column b to column f')],
      [['3', 'Enter'], t('Play the series that frees pile 3')],
      [['←', '↑', '↓', '→'], t('Go from place to place')],
      [['Enter'], t('The same as a click')],
      [['Esc'], t('Put the card down')],
      [[`${control}Z`], actionWords('undo')],
      [[`${control}Y`], actionWords('redo')],
      [['?'], t('This list')],
    ]),
    html('p', {}, t('These four can be changed in Keyboard Shortcuts:')),
    table([
      [['S'], t('Deal')],
      [['I'], actionWords('hint')],
      [['U'], actionWords('undo')],
      [['R'], actionWords('redo')],
    ]),
    html('p', {}, t('On a Cyrillic layout, press the same keys.')),
  ];
}
