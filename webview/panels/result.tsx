import type { JSX, RenderableProps } from 'preact';
import type { TurnMark } from '../../src/protocol/result-sheets';
import type { ResultView } from '../../src/protocol/to-board';
import { boardWords } from '../parts/board-words';
import './result.css';

const TURN_SIGNS: Record<TurnMark, string> = { first: '✓', later: '↺', lost: '✕' };
const MARK_SIGNS = { tick: '✓', star: '★' };

/** The words count the turns' marks, so a screen reader needs only those. */
export function ResultPanel({ view, children }: RenderableProps<{ view: ResultView }>): JSX.Element {
  const { heading, mark, remark, turns, facts } = view;
  return (
    <section class="result" aria-label={boardWords.result()}>
      <h2>
        {mark && (
          <span class={`result-${mark}`} aria-hidden="true">
            {MARK_SIGNS[mark]}
          </span>
        )}
        {heading}
      </h2>
      {children}
      {remark && <p class="result-remark">{remark}</p>}
      {turns && (
        <p class="result-turns" aria-live="polite">
          <span class="result-marks" aria-hidden="true">
            {turns.marks.map((turn) => (
              <i class={turn}>{TURN_SIGNS[turn]}</i>
            ))}
          </span>
          {turns.words}
        </p>
      )}
      {facts && (
        <dl>
          {facts.map(({ name, value }) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
