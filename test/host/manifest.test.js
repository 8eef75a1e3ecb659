import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { keybindings } from '../../scripts/keybindings.mjs';
import { MORE } from '../../src/host/commands';
import { bindingOf, holds, inPalette, manifest, paletteFinds } from './when-clauses';

const { commands, menus } = manifest.contributes;
const nameOf = (id) => id.replace('countPatience.', '');

const activities = readdirSync('src/features', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .flatMap((name) => readFileSync(`src/features/${name}`, 'utf8').match(/(?<=readonly name = ')\w+/g) ?? []);
/** Before activation nothing is on show. */
const ON_SHOW = [undefined, 'home', 'playing', 'won', 'stuck', ...activities];
const listedFor = (onShow) => inPalette({ 'countPatience.onShow': onShow });

describe('the palette', () => {
  it('lists at most 14 commands whatever is on show, and always the four that are used most', () => {
    assert.ok(activities.includes('level') && activities.includes('story'));
    for (const onShow of ON_SHOW) {
      const listed = listedFor(onShow).map(nameOf);
      // VS Code adds "Count: Focus on Count View".
      assert.ok(listed.length + 1 <= 14, `${onShow}: ${listed}`);
      for (const name of ['newGame', 'undo', 'hint', 'move', 'home', 'more'])
        assert.ok(listed.includes(name), `${onShow}: ${name}`);
    }
  });

  it('filters as VS Code does', () => {
    assert.ok(paletteFinds('Count: Move', 'Count: Look at the Next Move'));
    assert.ok(paletteFinds('Count: ng', 'Count: New Game'));
    assert.ok(!paletteFinds('Count: ame', 'Count: New Game'));
  });

  for (const file of ['package.nls.json', 'package.nls.ru.json']) {
    it(`finds for the start of a title only commands that start so, in ${file}`, () => {
      const words = JSON.parse(readFileSync(file, 'utf8'));
      for (const onShow of ON_SHOW) {
        const titles = listedFor(onShow).map((id) => words[`command.${nameOf(id)}`]);
        const starts = titles.flatMap((title) =>
          [...title].map((_, end) => title.slice(0, end + 1)).slice(2),
        );
        for (const start of starts) {
          const found = titles.filter((title) => paletteFinds(`Count: ${start}`, `Count: ${title}`));
          const strangers = found.filter((title) => !title.startsWith(start));
          assert.deepEqual(strangers, [], `"${start}" with ${onShow} on show`);
        }
      }
    });
  }

  it('leaves out only what More… lists, what has a button of its own, and what is for scripts', () => {
    const always = commands.filter(({ command }) => ON_SHOW.every((key) => listedFor(key).includes(command)));
    const reached = [...always.map(({ command }) => nameOf(command)), ...Object.values(MORE).flat()];
    const inViewMenu = ['menu.restart', 'menu.chooseGame', 'menu.recentGames', 'menu.more'];
    const inReview = ['previousMove', 'nextMove', 'previousKeyTurn', 'nextKeyTurn'];
    assert.deepEqual(
      commands.map(({ command }) => nameOf(command)).filter((name) => !reached.includes(name)),
      ['listGames', 'importDocument', ...inReview, 'progress', 'toggle', ...inViewMenu],
    );
  });
});

describe('the titles', () => {
  const isIcon = ({ group }) => group.startsWith('navigation');

  it('of the view have at most three icons and a menu of six', () => {
    assert.ok(menus['view/title'].filter(isIcon).length <= 3);
    assert.equal(menus['view/title'].filter((item) => !isIcon(item)).length, 6);
  });

  it('of an editor have one icon', () => {
    const clauses = menus['editor/title'].map(({ when }) => when);
    assert.deepEqual(clauses, [
      'activeWebviewPanelId == countPatience.editor',
      'resourceLangId == count-record',
    ]);
  });
});

describe('the keybindings', () => {
  const bindings = manifest.contributes.keybindings;

  it('are those that their script writes', () => {
    assert.deepEqual(bindings, JSON.parse(JSON.stringify(keybindings)));
  });

  it('open VS Code’s lists with no command of Count’s', () => {
    const steps = bindings.flatMap(({ args }) => args?.commands ?? []);
    assert.ok(steps.includes('workbench.action.showCommands'));
    assert.deepEqual(
      steps.filter((step) => (step.command ?? step).startsWith('countPatience')),
      [],
    );
  });

  it('take none of the editor’s keys for stale context keys', () => {
    const stale = { 'countPatience.boardFocused': true, 'countPatience.keysParked': true };
    const elsewhere = [{}, { statusBarFocused: true }];
    for (const focus of ['inputFocus', 'listFocus'])
      elsewhere.push({ [focus]: true, 'view.countPatience.board.visible': true });
    for (const context of elsewhere) {
      // F23 is the board's own signal, and no key of the editor's.
      const taken = bindings.filter(
        ({ key, when }) => key !== 'f23' && holds(when, { ...stale, ...context }),
      );
      assert.deepEqual([...new Set(taken.map(({ command }) => command))], ['countPatience.toggle']);
    }
  });
});

describe('the letter keys', () => {
  const KEYS = { s: 'deal', i: 'help', u: 'undo', r: 'redo', n: 'nudge' };
  const bound = (context) => Object.keys(KEYS).flatMap((key) => bindingOf(key, context)?.command ?? []);
  const atBoard = { 'countPatience.boardFocused': true, 'view.countPatience.board.visible': true };
  // Seen from the main window, the floating window's focused element is an input.
  const floating = {
    inputFocus: true,
    isAuxiliaryWindowFocusedContext: true,
    activeWebviewPanelId: 'countPatience.editor',
  };

  it('work at the board, in a floating window too', () => {
    for (const context of [atBoard, { ...atBoard, ...floating }])
      assert.deepEqual(bound(context).map(nameOf), Object.values(KEYS));
  });

  it('are left to a file or a list, even before the board has said that it lost them', () => {
    assert.deepEqual(bound({}), []);
    assert.deepEqual(bound({ ...atBoard, inputFocus: true }), []);
    assert.deepEqual(bound({ ...atBoard, listFocus: true }), []);
    assert.deepEqual(bound({ ...atBoard, ...floating, inQuickOpen: true }), []);
    assert.deepEqual(bound({ ...atBoard, ...floating, activeWebviewPanelId: undefined }), []);
  });
});
