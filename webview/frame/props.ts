import type { Action } from '../../src/protocol/actions';
import type { Panels, Sheet, Snapshot } from '../../src/protocol/to-board';
import type { Layout } from './layout';

/** Asks the host for an action, as a button does. */
export type Act = (action: Action, argument?: unknown) => void;

/** What the frame gives each panel. A panel is drawn only while the snapshot holds its data. */
export interface PanelProps<Name extends keyof Panels> {
  readonly view: NonNullable<Panels[Name]>;
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  readonly act: Act;
}

/** What the frame gives the body of each sheet. */
export interface SheetProps<Name extends Sheet['name']> {
  readonly sheet: Sheet & { readonly name: Name };
  readonly act: Act;
  readonly close: () => void;
}
