// What unit tests get for `vscode`: one window with a side bar, a file and lists, after the source of VS Code 1.100.
import { bindingOf } from './when-clauses';

export { Uri } from '../support/desktop';
export const QuickPickItemKind = { Separator: -1 };
export const StatusBarAlignment = { Left: 1 };
export const ViewColumn = { Active: -1 };
export const ConfigurationTarget = { Global: 1 };
export const DiagnosticSeverity = { Error: 0, Warning: 1, Information: 2 };
export const [ExtensionKind, FileType, ProgressLocation, UIKind] = [{}, {}, {}, {}];
export const [extensions, l10n, languages] = [{}, {}, {}];
export class CodeLens {}
export class Diagnostic {}
export class Range {}
export class TabInputWebview {}
export class ThemeIcon {}
export const Disposable = { from: (...all) => ({ dispose: () => all.forEach((each) => each.dispose()) }) };

/** An event to subscribe to, with `fire` on it. */
function event() {
  const listeners = new Set();
  const subscribe = (listener) => {
    listeners.add(listener);
    return { dispose: () => listeners.delete(listener) };
  };
  return Object.assign(subscribe, { fire: (value) => [...listeners].forEach((listener) => listener(value)) });
}

export class EventEmitter {
  event = event();
  fire = this.event.fire;
}

/** The side bar's view. Its page says when it gains and loses the keys, and keeps what it is sent. */
class View {
  visible = true;
  received = [];
  onDidChangeVisibility = event();
  onDidDispose = event();
  webview = {
    onDidReceiveMessage: event(),
    postMessage: async (message) => this.received.push(message),
  };

  get snapshot() {
    return this.received.findLast(({ type }) => type === 'snapshot')?.snapshot;
  }

  send(message) {
    this.webview.onDidReceiveMessage.fire(message);
  }

  show() {
    bench.giveKeysTo('board');
  }
}

class QuickPick {
  items = [];
  selectedItems = [];
  value = '';
  onDidChangeValue = event();
  onDidAccept = event();
  onDidTriggerItemButton = event();
  onDidHide = event();

  show() {
    bench.openList(this);
  }

  dispose() {}
}

/** The window's state, and what a player can do in it. */
class Workbench {
  /** "file", "board" or "list". */
  keys = 'file';
  contextKeys = {};
  handlers = new Map();
  notifications = [];
  logged = [];
  hasFileOpen = true;

  get context() {
    return { ...this.contextKeys, inQuickOpen: this.keys === 'list', inputFocus: this.keys !== 'board' };
  }

  giveKeysTo(owner, toPalette = false) {
    const changesBoard = (owner === 'board') !== (this.keys === 'board');
    this.keys = owner;
    if (changesBoard) this.view.send({ type: 'focus', focused: owner === 'board', toPalette });
  }

  async clickIcon() {
    if (!this.view) {
      this.view = new View();
      await this.provider.resolveWebviewView(this.view);
      this.view.send({ type: 'ready' });
    }
    this.giveKeysTo('board');
  }

  /** An extension hears nothing of a click that leaves the caret where it was. */
  clickUnderText() {
    if (!this.list?.ignoreFocusOut) this.closeList();
    this.giveKeysTo('file');
  }

  closeFile() {
    this.hasFileOpen = false;
  }

  typeInFile() {
    window.onDidChangeTextEditorSelection.fire({ kind: 1 });
  }

  openList(list, byKey = false) {
    this.list?.onDidHide?.fire();
    this.list = list;
    this.giveKeysTo('list', byKey);
  }

  /** A list does not remember a webview, so the keys go to the editors. */
  closeList() {
    const { list } = this;
    if (!list) return;
    this.list = undefined;
    this.giveKeysTo('file');
    list.onDidHide?.fire();
  }

  async press(key) {
    // A list takes Esc before any keybinding can.
    if (key === 'escape') return this.closeList();
    const { command, args } = bindingOf(key, this.context) ?? { command: 'workbench.action.showCommands' };
    await commands.executeCommand(command, args);
  }

  chooseInPalette(name) {
    this.closeList();
    return commands.executeCommand(`countPatience.${name}`);
  }
}

export let bench;
export const openWorkbench = () => (bench = new Workbench());

const BUILT_IN = {
  // The answer comes behind whatever the window has sent already.
  noop: () => new Promise(setImmediate),
  setContext: (key, value) => (bench.contextKeys[key] = value),
  runCommands: async ({ commands: ids }) => {
    for (const id of ids) await commands.executeCommand(id);
  },
  'workbench.action.showCommands': () => bench.openList('palette', true),
  'workbench.action.closeQuickOpen': () => bench.closeList(),
  'countPatience.board.focus': () => bench.clickIcon(),
};

export const commands = {
  registerCommand(id, handler) {
    bench.handlers.set(id, handler);
    return Disposable.from();
  },
  executeCommand: async (id, ...given) => (bench.handlers.get(id) ?? BUILT_IN[id])(...given),
};

const notify = (text, ...buttons) =>
  new Promise((press) => bench.notifications.push({ text, buttons, press }));

export const env = { clipboard: { writeText: async () => undefined } };

export const window = {
  get visibleTextEditors() {
    return bench.hasFileOpen ? [{}] : [];
  },
  tabGroups: { onDidChangeTabs: event() },
  onDidChangeActiveTerminal: event(),
  onDidChangeTextEditorSelection: event(),
  onDidChangeWindowState: event(),
  showInformationMessage: notify,
  showWarningMessage: notify,
  showErrorMessage: notify,
  setStatusBarMessage: () => undefined,
  createQuickPick: () => new QuickPick(),
  createOutputChannel: () => ({ error: (error) => bench.logged.push(error), dispose() {} }),
  registerWebviewPanelSerializer: () => Disposable.from(),

  registerWebviewViewProvider(_, provider) {
    bench.provider = provider;
    return Disposable.from();
  },

  createStatusBarItem() {
    const item = { show: () => (bench.status = item), hide: () => (bench.status = undefined), dispose() {} };
    return item;
  },

  showQuickPick: (items, options) =>
    new Promise((resolve) => {
      const pick = Object.assign(new QuickPick(), { items }, options);
      pick.onDidHide(() => resolve(pick.selectedItems[0]));
      pick.show();
    }),
};

export const workspace = {
  textDocuments: [],
  fs: { readFile: async () => new Uint8Array() },
  getConfiguration: () => ({ get: () => undefined }),
  onDidChangeConfiguration: event(),
  onDidChangeTextDocument: event(),
  onDidOpenTextDocument: event(),
};
