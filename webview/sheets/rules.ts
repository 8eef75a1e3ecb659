import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { domPage } from './dom-page';
import { t } from '../../src/text/language';
import { html } from '../dom';
import { diagram } from './diagram';

const heading = (text: string): HTMLElement => html('h3', {}, text);
const paragraph = (text: string): HTMLElement => html('p', {}, text);

export const rulesPage = (): Element[] => [
  paragraph(
    t(
      'Move every card from the eight piles up to the eight columns. Suits never matter. An ace counts 1, a jack 11, a queen 12 and a king 13.',
    ),
  ),

  heading(t('Columns count in steps')),
  paragraph(
    t(
      'A column’s first card is its base. Add the base to the last card to get the next one, and take away 13 if the sum is over 13. Every column ends on a king. The board does the sums for you.',
    ),
  ),
  diagram('count', t('A column on a 5 grows: 5, 10, 2, 7.'), [
    { label: '5+5', cards: '5S', isColumn: true, needs: [10] },
    { label: '5+10', cards: '5S 10H', isColumn: true, needs: [2] },
    { label: '5+2', cards: '5S 10H 2C', isColumn: true, needs: [7] },
  ]),

  heading(t('Play')),
  paragraph(
    t(
      'The top card of any pile can go to any column that needs its rank. Click it, or drag it. You can see all the cards, so choose the one that uncovers something useful.',
    ),
  ),
  diagram(
    'play',
    t('The 8 on pile 1 goes to the column on 4.'),
    [
      { label: '1', cards: '6C 3H 8D' },
      { label: 'a', cards: '3S', isColumn: true, needs: [6] },
      { label: 'b', cards: '4C', isColumn: true, needs: [8] },
    ],
    [[0, 2]],
  ),

  heading(t('Transfer')),
  paragraph(
    t(
      'A column’s last card can move to another column that needs it, at any time. A base never moves. This is the heart of the game: each transfer changes what two columns need.',
    ),
  ),
  diagram(
    'series',
    t('The 6 goes from column a to b, the 8 from c to b, and then b takes the 10 from pile 5.'),
    [
      { label: 'a', cards: '3S 6H', isColumn: true },
      { label: 'b', cards: '2C 4D', isColumn: true, needs: [6, 8, 10] },
      { label: 'c', cards: '4S 8C', isColumn: true },
      { label: '5', cards: '7S 10D' },
    ],
    [
      [0, 1],
      [2, 1],
      [3, 1],
    ],
  ),
  paragraph(
    t(
      'No column needs this 10. But column b can take the 6, then the 8, and then it does. A small number under a card says how many transfers free it: click the card to see them, and again to play them.',
    ),
  ),

  heading(t('Deal')),
  paragraph(
    t(
      'When no card but a king can be played, you may deal: cards go from pile 1, one onto each pile to its right. Pile 1 gives up to two deals, then pile 2 gives one. They are scarce, so look for transfers first.',
    ),
  ),
  diagram(
    'deal',
    t('Cards from pile 1 go onto piles 2, 3 and 4.'),
    [
      { label: '1', cards: '9C 2H 7S' },
      { label: '2', cards: '5D', needs: [7] },
      { label: '3', cards: '8S 4H', needs: [2] },
      { label: '4', cards: '3D 10S 6C', needs: [9] },
    ],
    [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  ),

  heading(t('Kings and the end')),
  paragraph(
    t(
      'A king never blocks a pile: it slides to the bottom by itself. Once only kings remain they go home, and you have won. If no deal remains and no transfers can free a card, you are stuck, and Count can take you back to where you could still win.',
    ),
  ),

  heading(t('Where tradition is silent')),
  paragraph(
    t(
      'These are our readings. You may look into the piles. A transfer moves one card, even a king. Neither a transfer nor a playable king holds up a deal. Every deal starts at the source’s neighbour, and empty piles get a card. A deal whose pile has run out lapses.',
    ),
  ),
];

export const RulesSheet = (): JSX.Element => useMemo(() => domPage(rulesPage()), []);
