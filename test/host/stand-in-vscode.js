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
    postMessage: async (message) => {
      this.received.push(message);
      if (message.type === 'passedKey') bench.giveKeysTo('board');
    },
  };

  get snapshot() {
    return this.received.findLast(({ type }) => type === 'snapshot')?.snapshot;
  }

  get work() {
    return this.received.findLast(({ type }) => type === 'work')?.work;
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
  /** "file", "board", "list", "statusBar", "notifications" or "terminal". */
  keys = 'file';
  /** The side bar's view, if it is open. */
  sideBar = 'explorer';
  contextKeys = {};
  settings = {};
  handlers = new Map();
  notifications = [];
  logged = [];
  /** The keys that no keybinding took, with where each went. */
  typed = [];

  get context() {
    const { keys, sideBar } = this;
    return {
      ...this.contextKeys,
      inQuickOpen: keys === 'list',
      inputFocus: ['file', 'list', 'terminal'].includes(keys),
      terminalFocus: keys === 'terminal',
      statusBarFocused: keys === 'statusBar',
      notificationFocus: keys === 'notifications',
      sideBarVisible: sideBar !== undefined,
      activeViewlet: `workbench.view.${sideBar}`,
      'view.countPatience.board.visible': sideBar === 'count',
      'countPatience.board.defaultViewLocation': true,
      'workbench.view.extension.countPatience.defaultViewContainerLocation': true,
      'config.workbench.statusBar.visible': this.settings['workbench.statusBar.visible'] !== false,
    };
  }

  giveKeysTo(owner) {
    const changesBoard = (owner === 'board') !== (this.keys === 'board');
    this.keys = owner;
    if (changesBoard) this.view.send({ type: 'focus', focused: owner === 'board' });
  }

  showInSideBar(name) {
    this.sideBar = name;
    if (!this.view || this.view.visible === (name === 'count')) return;
    this.view.visible = name === 'count';
    this.view.onDidChangeVisibility.fire();
  }

  async clickIcon() {
    this.showInSideBar('count');
    if (!this.view) {
      this.view = new View();
      await this.provider.resolveWebviewView(this.view);
      this.view.send({ type: 'ready' });
    }
    this.giveKeysTo('board');
  }

  hideStatusBar() {
    this.settings['workbench.statusBar.visible'] = false;
  }

  /** An extension hears nothing of a click that leaves the caret where it was. */
  clickUnderText() {
    this.closeList();
    this.giveKeysTo('file');
  }

  typeInFile() {
    window.onDidChangeTextEditorSelection.fire({ kind: 1 });
  }

  /** A list does not remember a webview, so the keys then go to the editors. */
  openList(list) {
    if (this.list) this.list.onDidHide?.fire();
    else this.keysBeforeList = this.keys === 'board' ? 'file' : this.keys;
    this.list = list;
    this.giveKeysTo('list');
  }

  closeList() {
    const { list } = this;
    if (!list) return;
    this.list = undefined;
    this.giveKeysTo(this.keysBeforeList);
    list.onDidHide?.fire();
  }

  async press(key) {
    // A list takes Esc before any keybinding can.
    if (key === 'escape' && this.list) return this.closeList();
    const { command, args } = bindingOf(key, this.context) ?? DEFAULT_KEYS[key] ?? {};
    if (command) await commands.executeCommand(command, args);
    else this.typed.push(`${key} in ${this.keys}`);
  }

  /** A command that opens a list settles only when that has closed, so it is not awaited. */
  chooseInPalette(name) {
    this.closeList();
    void commands.executeCommand(`countPatience.${name}`);
  }

  pressOnBoard(action) {
    this.view.send({ type: 'intent', ticket: 1, action });
  }

  chooseInList(action) {
    this.list.selectedItems = this.list.items.filter((item) => item.action === action);
    this.closeList();
  }
}

export let bench;
export const openWorkbench = () => (bench = new Workbench());

const DEFAULT_KEYS = {
  f1: { command: 'workbench.action.showCommands' },
  'ctrl+e': { command: 'workbench.action.quickOpen' },
};

const BUILT_IN = {
  // The answer comes behind whatever the window has sent already.
  noop: () => new Promise(setImmediate),
  setContext: (key, value) => (bench.contextKeys[key] = value),
  _setContext: (key, value) => (bench.contextKeys[key] = value),
  runCommands: async ({ commands: steps }) => {
    for (const step of steps) await commands.executeCommand(step.command ?? step, ...(step.args ?? []));
  },
  'workbench.action.showCommands': () => bench.openList('palette'),
  'workbench.action.quickOpen': () => bench.openList('palette'),
  'workbench.statusBar.focusFirst': () =>
    bench.context['config.workbench.statusBar.visible'] && bench.giveKeysTo('statusBar'),
  'workbench.statusBar.clearFocus': () => bench.keys === 'statusBar' || bench.giveKeysTo('file'),
  'notifications.showList': () => bench.giveKeysTo('notifications'),
  'notifications.hideList': () => bench.keys === 'notifications' && bench.giveKeysTo('file'),
  'workbench.view.explorer': () => bench.showInSideBar('explorer'),
  'workbench.scm.focus': () => bench.showInSideBar('scm'),
  'workbench.action.closeSidebar': () => bench.showInSideBar(undefined),
  'workbench.action.focusActiveEditorGroup': () => bench.giveKeysTo('file'),
  'workbench.action.terminal.focus': () => bench.giveKeysTo('terminal'),
  'workbench.debug.action.focusRepl': () => bench.giveKeysTo('debugConsole'),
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
  get terminals() {
    return bench.terminal ? [bench.terminal] : [];
  },
  get activeTerminal() {
    return bench.terminal;
  },
  tabGroups: { all: [] },
  onDidChangeActiveTextEditor: event(),
  onDidStartTerminalShellExecution: event(),
  onDidEndTerminalShellExecution: event(),
  onDidChangeTextEditorSelection: event(),
  onDidChangeWindowState: event(),
  showInformationMessage: notify,
  showWarningMessage: notify,
  showErrorMessage: notify,
  setStatusBarMessage: () => undefined,
  createQuickPick: () => new QuickPick(),
  createOutputChannel: () => ({ error: (error) => bench.logged.push(error), dispose() {} }),
  registerUriHandler: () => Disposable.from(),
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

export const tasks = { onDidStartTask: event(), onDidEndTaskProcess: event() };
export const debug = { onDidTerminateDebugSession: event() };

export const workspace = {
  textDocuments: [],
  fs: { readFile: async () => new Uint8Array() },
  getConfiguration: (section) => ({ get: (key) => bench.settings[`${section}.${key}`] }),
  onDidChangeConfiguration: event(),
  onDidChangeTextDocument: event(),
  onDidOpenTextDocument: event(),
};
