import type { JSX } from 'preact';

/** One of VS Code's own icons, imported as markup from `@vscode/codicons`. Never give it anyone's text. */
export const Icon = ({ markup }: { markup: string }): JSX.Element => (
  <span class="glyph" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />
);

interface IconButtonProps {
  markup: string;
  label: string;
  onClick: () => void;
  /** Whether quick clicks each count, as on a button that steps through moves. */
  repeats?: boolean;
}

export const IconButton = ({ markup, label, onClick, repeats }: IconButtonProps): JSX.Element => (
  <button
    type="button"
    class="icon"
    title={label}
    aria-label={label}
    data-repeats={repeats}
    onClick={onClick}
  >
    <Icon markup={markup} />
  </button>
);
