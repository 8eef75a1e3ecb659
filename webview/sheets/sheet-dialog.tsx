import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Act } from '../../src/protocol/actions';
import type { Sheet } from '../../src/protocol/to-board';
import { boardWords, sheetTitles } from '../parts/board-words';
import { IconButton } from '../parts/controls';
import type { SheetProps } from '../parts/props';
import { WorkLine } from '../work/work';
import { CalendarSheet } from './calendar-sheet';
import { KeysSheet } from './keys-sheet';
import { RulesSheet, SequencesSheet } from './rules';
import './sheets.css';
import { StatisticsSheet } from './statistics-sheet';

const BODIES = {
  calendar: CalendarSheet,
  keys: KeysSheet,
  rules: RulesSheet,
  sequences: SequencesSheet,
  statistics: StatisticsSheet,
};

/** The sheets that each sheet leads on to. */
const LINKED = ['rules', 'sequences', 'keys', 'statistics'] as const;

interface SheetDialogProps {
  sheet: Sheet;
  act: Act;
  showSheet: (sheet: Sheet | undefined) => void;
}

/** A page that opens over the table when asked for. */
export function SheetDialog({ sheet, act, showSheet }: SheetDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const page = useRef<HTMLDivElement>(null);
  const titles = sheetTitles();
  const Body = BODIES[sheet.name] as FunctionComponent<SheetProps<Sheet['name']>>;
  const close = (): void => showSheet(undefined);
  // The statistics come from the host; the other pages are the board's own.
  const goTo = (name: (typeof LINKED)[number]): void =>
    name === 'statistics' ? act(name) : showSheet({ name });

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing gives the focus back to where it was.
    return () => element.close();
  }, []);
  useLayoutEffect(() => page.current!.focus(), [sheet.name]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet-bar">
        <h2 id="sheet-title">{titles[sheet.name]}</h2>
        <IconButton markup={closeIcon} label={boardWords.close()} onClick={close} />
      </div>
      <div
        key={sheet.name}
        ref={page}
        class="page"
        tabIndex={0}
        role="document"
        aria-label={titles[sheet.name]}
      >
        <Body sheet={sheet} act={act} close={close} />
        <div class="others">
          {LINKED.filter((name) => name !== sheet.name).map((name) => (
            <button type="button" class="link" onClick={() => goTo(name)}>
              {titles[name]}
            </button>
          ))}
        </div>
      </div>
      <WorkLine />
    </dialog>
  );
}
