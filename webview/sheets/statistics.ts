import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { domPage } from './dom-page';
import type { SheetProps } from '../frame/props';
import type { Tally } from '../../src/game/statistics';
import { capitalised, t } from '../../src/text/language';
import { kindWords } from '../../src/text/game';
import { actionWords } from '../../src/text/offers';
import { html } from '../dom';

function button(attributes: Record<string, string>, onClick: () => void, label: string): HTMLElement {
  const element = html('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}

/** A block for each kind of game, since six columns of words do not fit a side bar. */
function block({ kind, played, won, wonWithHelp, streak, bestStreak }: Tally): HTMLElement {
  const figures: [string, number][] = [
    [t('Played'), played],
    [t('Won unaided'), won],
    [t('Won with help'), wonWithHelp],
    [t('Streak'), streak],
    [t('Best streak'), bestStreak],
  ];
  const list = html(
    'dl',
    {},
    ...figures.map(([name, value]) => html('div', {}, html('dt', {}, name), html('dd', {}, String(value)))),
  );
  return html(
    'section',
    { class: 'tally', 'data-kind': kind },
    html('h3', {}, capitalised(kindWords(kind))),
    list,
  );
}

export function statisticsPage(tallies: readonly Tally[], reset: () => void): Element[] {
  const controls = html('div', { class: 'actions' });
  const show = (...buttons: HTMLElement[]): void => {
    controls.replaceChildren(...buttons);
    buttons.at(-1)?.focus();
  };
  // A reset cannot be taken back, so it takes a second click.
  const offer: HTMLElement = button(
    {},
    () =>
      show(
        button({ class: 'primary' }, reset, t('Yes, Reset')),
        button({}, () => show(offer), t('Cancel')),
      ),
    actionWords('resetStatistics'),
  );
  controls.append(offer);
  return [
    ...tallies.filter(({ kind }) => kind === 'all').map(block),
    ...tallies
      .filter(
        ({ kind, played }) => kind !== 'all' && (played > 0 || (kind !== 'daily' && kind !== 'shuffle')),
      )
      .map(block),
    html(
      'p',
      {},
      t(
        'A game counts from its first move, and only once, however often it is undone, restarted or resumed. It is won when only kings are left. A win that used a hint, undo or restart is a win with help, and keeps a streak going too.',
      ),
    ),
    html(
      'p',
      {},
      t('Imported games do not count. Nor does Show Me: once it has moved, that game cannot become a win.'),
    ),
    controls,
  ];
}

export const StatisticsSheet = ({ sheet, act }: SheetProps<'statistics'>): JSX.Element =>
  useMemo(() => domPage(statisticsPage(sheet.tallies, () => act('resetStatistics'))), [sheet, act]);
