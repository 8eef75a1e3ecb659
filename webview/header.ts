import gameIcon from '@vscode/codicons/src/icons/chevron-down.svg';
import helpIcon from '@vscode/codicons/src/icons/question.svg';
import tableIcon from '@vscode/codicons/src/icons/table.svg';
import type { Snapshot } from '../src/protocol/to-board';
import { t } from '../src/text/language';
import { actionWords } from '../src/text/offers';
import type { Bridge } from './bridge';
import { button, html, renderOnChange } from './dom';
import { icon, iconButton } from './icons';
import type { Sheets } from './sheets/sheets';

/** The game's name, the standing notes, the way to the sheets, and the sum of the column that is pointed at. */
export class Header {
  private readonly title = html('span');
  private readonly badges = html('div', { class: 'badges' });
  private readonly sum = html('div', { class: 'sum', 'aria-hidden': 'true' });
  readonly element: HTMLElement;

  constructor(bridge: Bridge, sheets: Sheets) {
    this.element = html(
      'header',
      {},
      html(
        'h1',
        {},
        button(
          { title: actionWords('chooseGame') },
          () => bridge.act('chooseGame'),
          this.title,
          icon(gameIcon),
        ),
      ),
      this.badges,
      iconButton(tableIcon, t('Table of Sequences'), () => sheets.open({ name: 'sequences' })),
      iconButton(helpIcon, t('How to Play'), () => sheets.open({ name: 'rules' })),
      this.sum,
    );
  }

  draw({ title, badges }: Snapshot): void {
    renderOnChange(this.title, title, () => [title]);
    renderOnChange(this.badges, badges, () =>
      badges.map(({ text, tone }) => html('span', { class: `badge ${tone}` }, text)),
    );
  }

  showSum(words = ''): void {
    renderOnChange(this.sum, words, () => (words ? [words] : []));
  }
}
