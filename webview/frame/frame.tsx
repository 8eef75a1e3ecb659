import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Place } from '../../src/engine/notation';
import type { Panels, ResultView, Snapshot } from '../../src/protocol/to-board';
import { MovesPanel } from '../panels/moves-overview';
import { ResultPanel } from '../panels/result';
import { boardWords } from '../parts/board-words';
import { IconButton } from '../parts/controls';
import { classes, pixels, type FrameLayout } from '../parts/props';
import type { TableProps } from '../table/table-cards';
import type { Geometry, Space } from '../table/geometry';
import { Table } from '../table/table';
import { ButtonRow, Footer, Links, type FrameActions } from './footer';
import './frame.css';

const LEAST_WIDE = 760;
const LEAST_LOW_WIDTH = 380;
const LOW_HEIGHT = 400;
const LEAST_ASPECT = 5 / 4;

/** A result lies on the emptied piles if they have this much room, and otherwise over the whole table. */
const RESULT_ROOM = { width: 180, height: 60, withFacts: 170 };

export function layoutOf(width: number, height: number): FrameLayout {
  if (width < height * LEAST_ASPECT) return 'narrow';
  if (height < LOW_HEIGHT) return width >= LEAST_LOW_WIDTH ? 'low' : 'narrow';
  return width >= LEAST_WIDE ? 'wide' : 'narrow';
}

/** What the frame's other parts leave for the cards. */
export function spaceIn(main: HTMLElement, layout: FrameLayout): Space {
  const footer = main.parentElement!.querySelector('footer')!;
  const overflow =
    layout === 'low' ? 0 : footer.offsetHeight - parseFloat(getComputedStyle(footer).minHeight);
  return { width: main.offsetWidth, height: main.offsetHeight, usualHeight: main.offsetHeight + overflow };
}

function resultPlaceFor(
  geometry: Geometry,
  { facts }: ResultView,
  hasButtons: boolean,
): { class: string; style: Record<string, string> } {
  const { piles, isBeside, label, cardHeight } = geometry;
  const hasRoom =
    piles.height >= (facts ? RESULT_ROOM.withFacts : RESULT_ROOM.height) &&
    (!isBeside || piles.width >= RESULT_ROOM.width);
  return {
    class: classes({ 'result-place': true, 'on-piles': hasRoom || hasButtons, 'has-buttons': hasButtons }),
    style: pixels({
      '--piles-left': piles.x,
      '--piles-top': piles.y,
      '--piles-width': piles.width,
      '--label': label,
      '--card-height': cardHeight,
    }),
  };
}

function Goal({ played, plays, words }: NonNullable<Panels['goal']>): JSX.Element {
  return (
    <div
      class="goal"
      role="progressbar"
      aria-label={words}
      aria-valuemin={0}
      aria-valuemax={plays}
      aria-valuenow={played}
    >
      <span>{words}</span>
      <span class="dots">
        {Array.from({ length: plays }, (_, index) => (
          <i class={classes({ on: index < played })} />
        ))}
      </span>
    </div>
  );
}

interface FrameProps {
  /** While a win's cards are landing, it has no result yet. */
  readonly snapshot: Snapshot;
  /** Missing until the space for it has been measured. */
  readonly table?: TableProps;
  readonly current: Place;
  readonly layout: FrameLayout;
  readonly prompt: string;
  readonly remark: string;
  readonly canGoBack: boolean;
  readonly actions: FrameActions;
}

/** The cards, and everything around them. */
export function Frame({
  snapshot,
  table,
  current,
  layout,
  prompt,
  remark,
  canGoBack,
  actions,
}: FrameProps): JSX.Element {
  const { title, standing, status, panels } = snapshot;
  const { goal, moves, result } = panels;
  const { act } = actions;
  // Pointing redraws the frame, and need not redraw a list of a thousand moves.
  const movesPanel = useMemo(
    () => moves && <MovesPanel view={moves} snapshot={snapshot} layout={layout} act={act} />,
    [moves, layout],
  );

  const geometry = status === 'won' ? table?.geometry : undefined;
  // A level's last click was on a pile, so its way on is put there, under the same finger.
  const resultHasButtons = Boolean(geometry && result?.mark && !result.facts && !snapshot.caption);

  return (
    <div
      class={classes({
        frame: true,
        [layout]: true,
        beside: table?.geometry.isBeside,
      })}
      data-subject={snapshot.subject}
    >
      <header>
        <IconButton
          markup={backIcon}
          label={canGoBack ? boardWords.back() : boardWords.home()}
          onClick={actions.leave}
        />
        <div class="heading">
          <h1>{title}</h1>
          <span class="standing">{standing}</span>
        </div>
        {goal && <Goal {...goal} />}
      </header>
      <main>{table && <Table table={table} current={current} />}</main>
      {geometry && result && (
        <div {...resultPlaceFor(geometry, result, resultHasButtons)}>
          <ResultPanel view={result}>
            {resultHasButtons && <ButtonRow snapshot={snapshot} actions={actions} />}
            {resultHasButtons && <Links snapshot={snapshot} actions={actions} />}
          </ResultPanel>
        </div>
      )}
      {movesPanel && <div class="moves-place">{movesPanel}</div>}
      <Footer
        snapshot={snapshot}
        actions={actions}
        preview={table?.state.preview}
        prompt={prompt}
        remark={remark}
        isBare={resultHasButtons}
      >
        {status !== 'won' && result && <ResultPanel view={result} />}
      </Footer>
    </div>
  );
}
