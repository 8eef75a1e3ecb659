import { ProgressLocation, window, type Disposable } from 'vscode';
import { noticeOf } from '../view/snapshot';
import { statusOf } from '../engine/status';
import { positionOf } from '../game/game';
import type { Notice } from '../protocol/to-board';
import type { Action } from '../protocol/to-host';
import type { Stage } from '../session/stage';
import { inert } from '../text/language';
import { actionWords } from '../protocol/names';

export const STATUS_MS = 8000;

/**
 * Speaks for the board while none is visible. Answers that the player asked for, and the end of a game, come as
 * a notification. Anything less goes to the status bar.
 */
export class Herald {
  private lastReply?: Notice;
  private lastRevision = 0;
  private endProgress?: () => void;
  private statusMessage?: Disposable;

  constructor(
    private readonly stage: Stage,
    private readonly isShownElsewhere: () => boolean,
    private readonly perform: (action: Action) => Promise<void>,
  ) {}

  update(): void {
    const scene = this.stage.scene;
    if (!scene) return;
    const [moved, replied] = [scene.revision !== this.lastRevision, scene.reply !== this.lastReply];
    if (!moved && !replied) return;
    [this.lastRevision, this.lastReply] = [scene.revision, scene.reply];
    this.endProgress?.();
    this.statusMessage?.dispose();
    if (this.isShownElsewhere()) return;

    const notice = noticeOf(scene);
    if (scene.reply?.tone === 'busy') return this.showProgress(scene.reply.text);
    const ended = moved && scene.story.isPlay && statusOf(positionOf(scene.game)) !== 'playing';
    if (notice && (ended || (scene.reply && !scene.reply.refusal))) return void this.notify(notice);
    const text =
      scene.reply?.text ??
      (moved && scene.story.isOwn
        ? [scene.story.announcement, scene.story.isPlay ? notice?.text : ''].join(' ')
        : '');
    if (text) this.statusMessage = window.setStatusBarMessage(inert(text), STATUS_MS);
  }

  private showProgress(title: string): void {
    const ended = new Promise<void>((resolve) => (this.endProgress = resolve));
    void window.withProgress({ location: ProgressLocation.Window, title }, () => ended);
  }

  private async notify({ text, actions = [] }: Notice): Promise<void> {
    const chosen = await window.showInformationMessage(
      inert(text),
      ...actions.map((action) => ({ title: actionWords(action), action })),
    );
    if (chosen) await this.perform(chosen.action);
  }
}
