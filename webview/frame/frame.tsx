import type { JSX } from 'preact';
import type { Sheet } from '../../src/protocol/to-board';
import { LessonPanel } from '../panels/lesson';
import { MovesPanel } from '../panels/moves';
import { PuzzlePanel } from '../panels/puzzle';
import { ResultPanel } from '../panels/result';
import { SheetDialog } from '../sheets/sheet-dialog';
import { Footer, type FooterProps } from './footer';
import { Header } from './header';
import type { Layout } from './layout';

interface FrameProps extends FooterProps {
  layout: Layout;
  /** The cards, which Preact never draws: they are long-lived elements. */
  tableElement: HTMLElement;
  sheet?: Sheet;
  showSheet: (sheet: Sheet | undefined) => void;
}

/** Everything around the cards, with a place for each panel. */
export function Frame({ layout, tableElement, sheet, showSheet, ...footerProps }: FrameProps): JSX.Element {
  const { act, view } = footerProps;
  const { snapshot } = view;
  const { lesson, moves, puzzle, result } = snapshot.panels;
  const shared = { snapshot, layout, act };
  const resultPanel = result && <ResultPanel view={result} {...shared} />;
  const arePilesEmpty = snapshot.status === 'won';
  const holdTable = (holder: HTMLElement | null): void => {
    if (holder && tableElement.parentElement !== holder) holder.append(tableElement);
  };
  return (
    <>
      <Header snapshot={snapshot} act={act} showSheet={showSheet} />
      <div class="goal-place">
        {puzzle && <PuzzlePanel view={puzzle} {...shared} />}
        {lesson && <LessonPanel view={lesson} {...shared} />}
      </div>
      <main>
        <div ref={holdTable} />
        {arePilesEmpty && resultPanel && <div class="result-place on-table">{resultPanel}</div>}
      </main>
      <div class="under-table">
        <div class="moves-place">{moves && <MovesPanel view={moves} {...shared} />}</div>
        <div class="result-place">{!arePilesEmpty && resultPanel}</div>
        <Footer {...footerProps} />
      </div>
      {sheet && <SheetDialog sheet={sheet} act={act} showSheet={showSheet} />}
    </>
  );
}
