import { press, takePlaceKey } from '../input/keys';

/**
 * Place keys that were typed while the keys were parked come by way of the host. Those typed on the board just after
 * would overtake them and make another move, so they wait.
 */
export class PassedKeys {
  private waiting?: string[];

  constructor() {
    window.addEventListener('keydown', (event) => this.waiting?.push(...takePlaceKey(event)), {
      capture: true,
    });
  }

  take(key: string): void {
    if (!document.hasFocus()) this.waiting ??= [];
    // VS Code's own way to focus a webview takes two steps, and a key that is typed between them is lost.
    window.focus();
    press(key);
  }

  allHaveCome(): void {
    const { waiting = [] } = this;
    this.waiting = undefined;
    waiting.forEach(press);
  }
}
