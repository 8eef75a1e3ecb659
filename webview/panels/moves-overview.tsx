import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import type { TurnBar } from '../../src/protocol/moves-panel';
import { IconButton } from '../parts/controls';
import { useBoardKeys, type PanelProps } from '../parts/props';
import { Chart } from './chart';
import { MoveList } from './move-list';
import { moveListWords } from './moves-words';
import './moves.css';

type LookAction = `${'previous' | 'next'}${'Move' | 'Line' | 'KeyTurn'}` | 'firstMove' | 'lastMove';

const ACTION_OF_KEY: Record<string, LookAction | undefined> = {
  ArrowLeft: 'previousMove',
  ArrowRight: 'nextMove',
  ArrowUp: 'previousLine',
  ArrowDown: 'nextLine',
  Home: 'firstMove',
  End: 'lastMove',
  PageUp: 'previousKeyTurn',
  PageDown: 'nextKeyTurn',
};

/** The game at a glance: its moves, and in a review the picture of its turns. */
export function MovesPanel({ view, snapshot, layout, act }: PanelProps<'moves'>): JSX.Element {
  const { chart, variation } = view;
  const panel = useRef<HTMLElement>(null);
  const isReviewing = snapshot.activity === 'review';
  const hasFocus = (): boolean => panel.current?.contains(document.activeElement) ?? false;
  const focusList = (): void => panel.current?.querySelector<HTMLElement>('.move-list')?.focus();

  // In play the arrows go from place to place, unless the focus is here.
  useBoardKeys(({ key }) => {
    if (isReviewing && variation && key === 'Escape') {
      act('press', 'backToReview');
      return true;
    }
    const action = ACTION_OF_KEY[key];
    if (!action || !(isReviewing || hasFocus())) return false;
    focusList();
    act(action);
    return true;
  });
  useLayoutEffect(() => {
    if (isReviewing && document.hasFocus() && !hasFocus()) focusList();
  }, [isReviewing]);

  const lookAt = useCallback((id: number) => act('lookAt', id), [act]);
  const lookAtTurn = ({ move }: TurnBar): void => {
    focusList();
    act('lookAtTurn', move);
  };
  const arrow = (action: 'previousKeyTurn' | 'nextKeyTurn', markup: string): JSX.Element => (
    <IconButton
      markup={markup}
      label={moveListWords[action]()}
      repeats
      idle={!chart?.hasKeyTurns}
      onClick={() => act(action)}
    />
  );
  return (
    <section class={`moves ${layout}`} aria-label={moveListWords.panel()} ref={panel}>
      {chart && (
        <div class="moves-chart">
          {arrow('previousKeyTurn', previousIcon)}
          <Chart chart={chart} onPick={lookAtTurn} />
          {arrow('nextKeyTurn', nextIcon)}
        </div>
      )}
      {chart && layout === 'wide' && <p class="moves-summary">{chart.summary}</p>}
      <MoveList view={view} layout={layout} onPick={lookAt} />
    </section>
  );
}
