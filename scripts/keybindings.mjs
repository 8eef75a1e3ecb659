// The manifest's keybindings, most of which differ by one word. `node scripts/keybindings.mjs` writes them there.
import { readFileSync, writeFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const parking = readJson('src/host/parking.json');
const focusKeys = readJson('webview/work/focus-keys.json');
const all = (...clauses) => clauses.filter(Boolean).join(' && ') || undefined;

// Count's context keys outlive its process, so each is used only together with one of VS Code's own.
const VIEW_VISIBLE = 'view.countPatience.board.visible';
const TAB_ACTIVE = 'activeWebviewPanelId == countPatience.editor';
const FOCUSED = 'countPatience.boardFocused';
const NOT_ELSEWHERE = '!inputFocus && !listFocus';
/** Seen from the main window, a floating window's focused element is an input. */
const FLOATING = all('isAuxiliaryWindowFocusedContext', TAB_ACTIVE, '!inQuickOpen');
const AT_BOARD = all(FOCUSED, `(${all(NOT_ELSEWHERE, `(${VIEW_VISIBLE} || ${TAB_ACTIVE})`)} || ${FLOATING})`);
const PARKED = all(parking.key, VIEW_VISIBLE, '(statusBarFocused || notificationFocus)');

const LETTERS = { s: 'deal', i: 'help', u: 'undo', r: 'redo', n: 'nudge' };
const letters = Object.entries(LETTERS).map(([key, name]) => ({
  command: `countPatience.${name}`,
  key,
  when: `${AT_BOARD} || ${PARKED}`,
}));

/** VS Code's keys that open a list. */
const LISTS = [
  ['showCommands', { key: 'f1' }],
  ['showCommands', { key: 'ctrl+shift+p', mac: 'cmd+shift+p' }],
  ['quickOpen', { key: 'ctrl+p', mac: 'cmd+p' }],
  ['quickOpen', { key: 'ctrl+e' }, '!isMac'],
  ['gotoLine', { key: 'ctrl+g' }],
  ['gotoSymbol', { key: 'ctrl+shift+o', mac: 'cmd+shift+o' }],
  ['showAllSymbols', { key: 'ctrl+t', mac: 'cmd+t' }],
  ['openRecent', { key: 'ctrl+r' }],
  ['selectTheme', { key: 'ctrl+k ctrl+t', mac: 'cmd+k cmd+t' }],
];

/** `focusStatusBar` would not do: once the bar has been walked by keys, it takes the focus again a moment later. */
const SPOTS = [
  [parking.onNotifications],
  [
    parking.onStatusBar,
    'config.workbench.statusBar.visible && (!inZenMode || !config.zenMode.hideStatusBar)',
  ],
];
/** Parks the keys, and then runs a command. */
const parkingBefore = (command, keys, when) =>
  SPOTS.map(([spot, isThere]) => ({
    command: 'runCommands',
    args: {
      commands: [...spot, { command: '_setContext', args: [parking.key, true] }, command],
    },
    ...keys,
    when: all(when, VIEW_VISIBLE, isThere),
  }));
// Keys that have just been led back count as parked until the host has heard that the board has them.
const park = LISTS.flatMap(([name, keys, system]) =>
  parkingBefore(
    `workbench.action.${name}`,
    keys,
    all(`(${FOCUSED} || ${parking.key})`, NOT_ELSEWHERE, system),
  ),
);

/** The board presses these itself as it gains and loses the keys. */
const [GAINED, LOST] = ['focus', 'blur'].map((type) => ({ key: focusKeys[type].key.toLowerCase() }));
const signals = [
  { command: 'countPatience.noteZenMode', args: false, ...GAINED, when: VIEW_VISIBLE },
  {
    command: 'countPatience.noteZenMode',
    args: true,
    ...GAINED,
    when: all(VIEW_VISIBLE, 'inZenMode', 'config.zenMode.hideStatusBar'),
  },
  // The mouse or the player's own key has opened this list. Asked for by its prefix, it keeps its text and takes the
  // keys back. No other list can be given them back: `focusQuickOpen` puts them on its rows, where typing is lost.
  ...Object.entries({ inCommandsPicker: '>', inFilesPicker: '' }).flatMap(([list, prefix]) =>
    parkingBefore(
      { command: 'workbench.action.quickOpen', args: [prefix] },
      LOST,
      all('inQuickInput', list, `!${parking.key}`),
    ),
  ),
];

/** In newer editors, Esc would close the notifications on which the keys are parked, and leave the list open. */
const closeList = {
  command: 'workbench.action.closeQuickOpen',
  key: 'escape',
  when: all(parking.key, 'inQuickOpen', 'notificationCenterVisible'),
};

/** A place's key is handed on to the board. The others only lead back. */
const unpark = [
  ...[...'12345678abcdefgh'].map((key) => ({ args: key, key })),
  ...['escape', 'left', 'right', 'up', 'down'].map((key) => ({ key })),
].map((binding) => ({ command: 'countPatience.unpark', ...binding, when: PARKED }));

// How each part may stand, with the command that puts it back. The last binding that applies wins.
const ANY = {};
const SIDE_BAR_CLOSED = { when: '!sideBarVisible', putBack: 'workbench.action.closeSidebar' };
/** These two take the keys late, so they are shown by their views' commands, which can be told not to. */
const BY_VIEW = { search: 'workbench.view.search.focus', scm: 'workbench.scm.focus' };
const SIDE_BAR_VIEWS = ['explorer', 'search', 'scm', 'debug', 'extensions', 'extension.test'].map((name) => ({
  when: `activeViewlet == workbench.view.${name}`,
  putBack: BY_VIEW[name] ?? `workbench.view.${name}`,
}));
const SIDE_BAR = [ANY, SIDE_BAR_CLOSED, ...SIDE_BAR_VIEWS];
const SECONDARY_CLOSED = { when: '!auxiliaryBarVisible', putBack: 'workbench.action.closeAuxiliaryBar' };
const PANEL = [
  { when: '!panelVisible', putBack: 'workbench.action.closePanel' },
  { when: 'activePanel == terminal', putBack: 'terminal.focus' },
];
const IN_TERMINAL = { when: 'terminalFocus' };
const NOT_DRAGGED = {
  when: 'countPatience.board.defaultViewLocation && workbench.view.extension.countPatience.defaultViewContainerLocation',
};

const everyMix = (...parts) =>
  parts.reduce((mixes, part) => mixes.flatMap((mix) => part.map((one) => [...mix, one])), [[]]);

const TOGGLE = { command: 'countPatience.toggle', key: 'ctrl+shift+8', mac: 'cmd+shift+8' };
const toggle = [
  ...everyMix(SIDE_BAR, [ANY, SECONDARY_CLOSED], [ANY, ...PANEL, IN_TERMINAL]),
  ...everyMix([NOT_DRAGGED], SIDE_BAR, [ANY, IN_TERMINAL]),
].map((mix) => {
  const when = all(...mix.map((part) => part.when));
  const putBack = mix.flatMap((part) => part.putBack ?? []);
  return when
    ? { ...TOGGLE, args: { putBack, ...(mix.includes(IN_TERMINAL) && { inTerminal: true }) }, when }
    : TOGGLE;
});

export const keybindings = [
  ...letters,
  ...park,
  ...signals,
  closeList,
  ...unpark,
  ...toggle,
  { ...TOGGLE, args: { parked: true }, when: PARKED },
];

if (import.meta.filename === process.argv[1]) {
  const manifest = readJson('package.json');
  manifest.contributes.keybindings = keybindings;
  writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
