import { window, type QuickPick, type QuickPickItem } from 'vscode';
import { choicesOf, type Choice } from '../view/choices';
import { dealsLeftWords } from '../view/situation';
import { noticeOf } from '../view/snapshot';
import { titleOf } from '../view/story';
import { positionOf } from '../game/game';
import { parseTypedMove } from '../record/keyboard';
import type { Session } from '../session/session';
import { t } from '../text/language';
import { perform } from './perform';

type Item = QuickPickItem & { choice: Choice };

/** Move…: the legal moves in words. It stays open from move to move. */
export class MovePicker {
  private pick?: QuickPick<Item>;
  /** Keeps moves typed in quick succession in order. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly onFault: (error: unknown) => void,
  ) {}

  get isOpen(): boolean {
    return this.pick !== undefined;
  }

  /** Settles once the list is showing. */
  async open(): Promise<void> {
    await this.session.refresh();
    const pick = (this.pick = window.createQuickPick<Item>());
    pick.placeholder = t('Type a move such as 3b, bf or deal');
    const stopListening = this.session.stage.listen(() => this.fill(pick));
    pick.onDidChangeValue(() => this.fill(pick));
    pick.onDidAccept(() => this.accept(pick));
    pick.onDidHide(() => {
      stopListening();
      if (this.pick === pick) this.pick = undefined;
      pick.dispose();
    });
    this.fill(pick);
    pick.show();
  }

  private fill(pick: QuickPick<Item>): void {
    const scene = this.session.stage.scene!;
    pick.title =
      noticeOf(scene)?.text ?? `${titleOf(scene.game)} · ${dealsLeftWords(positionOf(scene.game))}`;
    // The rows come filtered, since VS Code's own filter knows nothing of moves or of Cyrillic keys.
    const items = choicesOf(scene, pick.value).map((choice) => ({
      label: choice.label,
      description: choice.moves?.length === 1 ? `[${choice.code}]` : undefined,
      detail: choice.detail,
      alwaysShow: true,
      choice,
    }));
    // Setting equal rows again would send the highlight back to the top.
    if (JSON.stringify(items) === JSON.stringify(pick.items)) return;
    pick.items = items;
    // VS Code sorts the rows by their words once there is text, and could put an early king first.
    if (pick.value) pick.activeItems = items.slice(0, 1);
  }

  private accept(pick: QuickPick<Item>): void {
    const typed = pick.value;
    // A fast typist's Enter can arrive before the list has caught up with the text.
    const highlighted = parseTypedMove(typed)
      ? undefined
      : pick.selectedItems.find((item) => pick.items.includes(item));
    pick.value = '';
    this.turn = this.turn
      .then(async () => {
        const choice = highlighted?.choice ?? choicesOf(this.session.stage.scene!, typed).at(0);
        if (choice?.moves) await this.session.quietly(this.session.play(choice.moves));
        else if (choice?.action) await perform(this.session, choice.action);
        else if (choice) pick.value = choice.code;
        if (this.pick === pick) this.fill(pick);
      })
      .catch(this.onFault);
  }
}
