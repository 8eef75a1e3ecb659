import signals from './focus-keys.json';

/**
 * No API says how the window stands, but a keybinding can tell. So whenever the keys come or go, the page hands VS Code
 * a key that keyboards lack, as VS Code lets an extension's webview do. The manifest's bindings do the rest.
 */
export function signalFocusChanges(): void {
  for (const [type, key] of Object.entries(signals))
    window.addEventListener(type, () => window.dispatchEvent(new KeyboardEvent('keydown', key)));
}
