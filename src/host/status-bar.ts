import { StatusBarAlignment, window, type StatusBarItem } from 'vscode';
import { factsOf } from '../engine/facts';
import type { Notice } from '../view/scene';
import { controlsOf, noticeOf, type ViewState } from '../view/snapshot';
import type { Session } from '../session/session';
import { productName } from '../game/game-words';
import { inert, joinSentences } from '../text/language';
import { withoutChips } from '../text/chips';
import { STATUS_MS, notify } from './notifications';

/** The status bar is shared, so longer words are cut, and stand whole in the tooltip. */
const LONGEST_STATUS = 50;

function shortened(text: string): string {
  if (text.length <= LONGEST_STATUS) return text;
  const wholeWords = text.slice(0, LONGEST_STATUS).replace(/[\s,.:;]+\S*$/, '');
  return `${wholeWords}…`;
}

/**
 * Speaks for the board while none is visible. A notification shows one line and cannot be taken back, so all that
 * is said about a position goes to the status bar, where it ends with that position. Only a game's end is notified.
 */
export class StatusBar {
  private item?: StatusBarItem;
  private timer?: ReturnType<typeof setTimeout>;
  private last: Pick<ViewState, 'revision' | 'reply'> = { revision: 0 };
  private readonly stopListening: () => void;

  constructor(private readonly session: Session) {
    this.stopListening = session.presenter.listen(() => this.update());
  }

  dispose(): void {
    this.stopListening();
    clearTimeout(this.timer);
    this.item?.dispose();
  }

  private update(): void {
    const { revision, currentReply: reply } = this.session.presenter;
    const moved = revision !== this.last.revision;
    const isNews = moved || reply !== this.last.reply;
    this.last = { revision, reply };
    const isShownElsewhere = this.session.attention.visible || this.session.attention.listing;
    if (isShownElsewhere || isNews) this.hide();
    const state = isNews && !isShownElsewhere ? this.session.presenter.state : undefined;
    if (state?.reply) this.showReply(state.reply);
    else if (state && moved) this.showChange(state);
  }

  /** An answer stays for as long as it is true. */
  private showReply(reply: Notice): void {
    this.show(reply.text, reply.tone === 'busy' ? '$(loading~spin) ' : '');
    if (reply.refusal) this.hideSoon();
  }

  private showChange(state: ViewState): void {
    const { kind, announcement } = state.transition;
    if (kind === 'fromElsewhere') return;
    const notice = noticeOf(state);
    const isEnd =
      kind === 'forwards' &&
      this.session.activity === this.session.main &&
      factsOf(state.position).status !== 'playing';
    if (notice && isEnd) this.session.inBackground(this.notifyOfEnd(notice, state));
    // The notice goes first, since it says what to do and the end may be cut off.
    this.show(joinSentences(notice?.text, announcement));
    this.hideSoon();
  }

  private show(words: string, icon = ''): void {
    if (!words) return;
    const text = inert(withoutChips(words));
    this.item ??= this.createItem();
    this.item.text = icon + shortened(text);
    this.item.tooltip = text;
    this.item.accessibilityInformation = { label: text, role: 'alert' };
    this.item.show();
  }

  private createItem(): StatusBarItem {
    const item = window.createStatusBarItem('answer', StatusBarAlignment.Left);
    item.name = productName();
    item.command = 'countPatience.show';
    return item;
  }

  private hideSoon(): void {
    this.timer = setTimeout(() => this.hide(), STATUS_MS);
  }

  private hide(): void {
    clearTimeout(this.timer);
    this.item?.hide();
  }

  /** It offers the thing to do next. Pressed late, that does nothing to another game. */
  private async notifyOfEnd({ text }: Notice, state: ViewState): Promise<void> {
    const { session } = this;
    const next = controlsOf(state).buttons.find(({ filled }) => filled);
    const pressed = await notify('info', 'gameEnd', inert(withoutChips(text)), ...(next ? [next.label] : []));
    if (pressed) await session.showingRefusal(session.request('press', next?.id, state.subject));
  }
}
