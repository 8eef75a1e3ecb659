import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { domPage } from './dom-page';
import { KING, rankInColumn } from '../../src/engine/cards';
import { rankLetter } from '../../src/text/cards';
import { t } from '../../src/text/language';
import { html } from '../dom';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

function row(base: number): HTMLElement {
  const cells = upTo(KING).map((nth) =>
    html(
      nth === 1 ? 'th' : 'td',
      { scope: nth === 1 ? 'row' : undefined },
      rankLetter(rankInColumn(base, nth)),
    ),
  );
  return html('tr', {}, ...cells);
}

export const sequencesPage = (): Element[] => [
  html('p', {}, t('Each row is a whole column, from its base to its king.')),
  html('table', { class: 'sequences' }, html('tbody', {}, ...upTo(KING - 1).map(row))),
];

export const SequencesSheet = (): JSX.Element => useMemo(() => domPage(sequencesPage()), []);
