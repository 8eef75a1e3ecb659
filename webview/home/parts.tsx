import check from '@vscode/codicons/src/icons/check.svg';
import half from '@vscode/codicons/src/icons/color-mode.svg';
import star from '@vscode/codicons/src/icons/star-full.svg';
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { Icon } from '../parts/controls';
import { homeWords, type Mark } from './home-words';

const ICONS: Record<Mark, string> = { begun: half, solved: check, won: check, star };

export const MarkIcon = ({ mark, label }: { mark: Mark; label?: string }): JSX.Element => (
  <span class="home-mark" data-mark={mark} role="img" aria-label={label ?? homeWords.mark(mark)}>
    <Icon markup={ICONS[mark]} />
  </span>
);

interface SectionProps {
  readonly id: string;
  readonly name: string;
  /** What stands at the right of its name. */
  readonly aside: ComponentChildren;
}

export const Section = ({ id, name, aside, children }: RenderableProps<SectionProps>): JSX.Element => (
  <section class={`tile ${id}`} aria-labelledby={id}>
    <div class="tile-head">
      <h2 id={id} class="tile-name">
        {name}
      </h2>
      {aside}
    </div>
    {children}
  </section>
);
