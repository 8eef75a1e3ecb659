import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { Sheet } from '../../src/protocol/to-board';
import { t } from '../../src/text/language';
import { actionWords } from '../../src/text/offers';
import type { Bridge } from '../bridge';
import { button, html } from '../dom';
import { iconButton } from '../icons';
import { keysPage } from './keys';
import { rulesPage } from './rules';
import { sequencesPage } from './sequences';
import { statisticsPage } from './statistics';

const titles = (): Record<Sheet['name'], string> => ({
  rules: t('How to Play'),
  sequences: t('Table of Sequences'),
  keys: t('Keys'),
  statistics: actionWords('statistics'),
});

/** The pages that open over the table when asked for. */
export class Sheets {
  readonly element = html('dialog', { 'aria-labelledby': 'sheet-title' });

  constructor(private readonly bridge: Bridge) {
    this.element.addEventListener('click', ({ target }) => target === this.element && this.close());
  }

  get isOpen(): boolean {
    return this.element.open;
  }

  open(sheet: Sheet): void {
    const title = titles()[sheet.name];
    const page = html(
      'div',
      { class: 'page', tabindex: 0, role: 'document', 'aria-label': title },
      ...this.pageOf(sheet),
    );
    const others = (['rules', 'sequences', 'keys', 'statistics'] as const)
      .filter((name) => name !== sheet.name)
      .map((name) =>
        button(
          {},
          () => (name === 'statistics' ? this.bridge.act(name) : this.open({ name })),
          titles()[name],
        ),
      );
    page.append(html('div', { class: 'actions others' }, ...others));
    this.element.replaceChildren(
      html(
        'div',
        { class: 'sheet-bar' },
        html('h2', { id: 'sheet-title' }, title),
        iconButton(closeIcon, t('Close'), () => this.close()),
      ),
      page,
    );
    if (!this.isOpen) this.element.showModal();
    page.focus();
  }

  close(): void {
    this.element.close();
  }

  private pageOf(sheet: Sheet): Element[] {
    if (sheet.name === 'statistics')
      return statisticsPage(sheet.tallies, () => this.bridge.act('resetStatistics'));
    return { rules: rulesPage, sequences: sequencesPage, keys: keysPage }[sheet.name]();
  }
}
