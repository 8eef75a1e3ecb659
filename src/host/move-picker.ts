import { commands, window, type QuickPick, type QuickPickItem } from 'vscode';
import { dealsLeft } from '../engine/deal';
import { moveRowsOf, type MoveRow } from '../features/play/move-rows';
import { movePickerWords } from '../features/play/play-words';
import { TypedText, playTyped, typedMoves } from '../features/play/typed-text';
import { TaskQueue } from '../game/task-queue';
import type { Session } from '../session/session';
import { withoutChips } from '../text/chips';
import { inert, quoted, sentence } from '../text/language';
import { dealsLeftWords } from '../text/place-words';
import { noticeOf, standingOfScene, type ViewState } from '../view/snapshot';
import { answerOf } from './focus-return';

type MoveItem = QuickPickItem & { row: MoveRow };

/** A list that takes another's place opens before that one has closed. */
let openLists = 0;

/** Move…: the legal moves in words. It stays open from move to move. This settles once the list is showing. */
export async function listMoves(session: Session): Promise<void> {
  session.leaveHome();
  await session.refresh();
  openLists++;
  session.setAttention({ listing: true });
  await new Promise<void>((onShown) => {
    const closed = answerOf(
      () =>
        new Promise<undefined>((resolve) => {
          new MoveList(session, () => resolve(undefined));
          onShown();
        }),
    );
    session.inBackground(
      closed.finally(() => {
        onShown();
        session.setAttention({ listing: --openLists > 0 });
      }),
    );
  });
}

/** One showing of the list. */
class MoveList {
  private readonly pick: QuickPick<MoveItem> = window.createQuickPick<MoveItem>();
  private readonly typed = new TypedText();
  /** Keeps moves that are typed in quick succession in order. */
  private readonly queue = new TaskQueue();
  /** While a move or new rows are on their way, the highlighted row is not one that the player can have chosen. */
  private changesUnderWay = 0;

  constructor(
    private readonly session: Session,
    onClosed: () => void,
  ) {
    const { pick } = this;
    const stopListening = session.presenter.listen(() => this.fill());
    pick.placeholder = movePickerWords.placeholder();
    pick.onDidChangeValue((value) => {
      this.typed.onValue(value);
      this.fill();
    });
    pick.onDidAccept(() => this.accept());
    pick.onDidHide(() => {
      stopListening();
      pick.dispose();
      onClosed();
    });
    this.fill();
    pick.show();
  }

  private fill(): void {
    const { pick } = this;
    const state = this.session.presenter.state!;
    pick.title = inert(withoutChips(titleOf(state)));
    const items = moveRowsOf(state, this.typed.text).map(itemOf);
    // Setting equal rows again would send the highlight back to the top.
    if (JSON.stringify(items) === JSON.stringify(pick.items)) return;
    pick.items = items;
    // VS Code sorts the rows by their words once there is text, and could put an early king first. With no text, no row
    // is highlighted, so a second Enter plays nothing.
    pick.activeItems = items.slice(0, this.typed.text ? 1 : 0);
    this.session.inBackground(this.whileChanging(roundTrip()));
  }

  private accept(): void {
    const { text, mustEmpty } = this.typed.take();
    const isChosen = this.changesUnderWay === 0 && typedMoves(text).moves.length === 0;
    const chosen = isChosen ? this.pick.selectedItems.at(0)?.row : undefined;
    this.pick.selectedItems = [];
    if (mustEmpty) this.pick.value = '';
    const acted = this.queue.run(() => this.act(text, chosen));
    this.session.inBackground(this.whileChanging(acted));
  }

  private async act(text: string, chosen: MoveRow | undefined): Promise<void> {
    const { session } = this;
    const rows = text ? moveRowsOf(session.presenter.state!, text) : [];
    const row = chosen ?? (rows.length === 1 ? rows[0] : undefined);
    if (typedMoves(text).moves.length > 0) {
      await session.showingRefusal(playTyped(session, text));
    } else if (row?.moves) {
      await session.showingRefusal(session.dispatch('play', { moves: row.moves }));
    } else if (row?.button) {
      session.inBackground(session.showingRefusal(session.dispatch('press', row.button)));
    } else if (row?.code && !text) {
      this.pick.value = row.code;
    } else if (text) {
      const reason = row && !row.code ? row.label : movePickerWords.incomplete(quoted(text));
      session.presenter.reply({ text: sentence(reason), tone: 'bad', refusal: true });
    }
    this.fill();
  }

  private async whileChanging(change: Promise<unknown>): Promise<void> {
    this.changesUnderWay++;
    try {
      await change;
    } finally {
      this.changesUnderWay--;
    }
  }
}

function titleOf(state: ViewState): string {
  const { title, position } = state;
  const standing = position.small ? standingOfScene(state) : dealsLeftWords(dealsLeft(position).length);
  return noticeOf(state)?.text || `${title} · ${standing}`;
}

/** The rows come filtered, since VS Code's own filter knows nothing of moves or of Cyrillic keys. */
const itemOf = (row: MoveRow): MoveItem => ({
  label: row.label,
  description: row.moves?.length === 1 ? `[${row.code}]` : undefined,
  detail: row.detail,
  alwaysShow: true,
  row,
});

/** Messages keep their order, so once this settles the editor has all that was sent to it before. */
async function roundTrip(): Promise<void> {
  // A quick pick sends its changes once the code that made them has returned.
  await new Promise((resolve) => setTimeout(resolve));
  await commands.executeCommand('noop');
}
