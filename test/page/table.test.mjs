// The board makes no move that nobody meant, and answers the player's own questions.
import assert from 'node:assert/strict';
import { layoutFaults } from './layout-faults.mjs';
import { expectSoon, useBoards } from './pages.mjs';
import {
  allButLastMove,
  carry,
  centreOf,
  clickInARow,
  drag,
  example,
  expectMoves,
  expectText,
  gripOf,
  labels,
  line,
  pressOnLayout,
  startGame,
  touch,
  upTo,
} from './playing.mjs';

/** No card can be played at its start, nor after its first deal. */
const TWO_DEALS_IN_A_ROW = 8955;
const ALT = 1;
const CONTROL = 2;

describe('the table', () => {
  const open = useBoards();

  async function boardAt(number, moves, options) {
    const board = await open(options);
    await startGame(board, number, moves);
    return board;
  }

  async function boardWith(record, options) {
    const board = await open(options);
    await board.importGame(record);
    return board;
  }

  const focused = (board) => board.page.evaluate(() => document.activeElement.dataset.place);
  const spoken = (board, words) =>
    board.page.getByRole('log').getByText(words).waitFor({ state: 'attached' });

  describe('is played', () => {
    it('to a win by mouse', async () => {
      const board = await boardWith(upTo(0), { settings: { autoFinish: false } });
      const grips = {};
      for (const { name } of board.snapshot().places) grips[name] = await gripOf(board, name);
      const click = (name) => board.page.mouse.click(grips[name].x, grips[name].y);
      for (const [index, move] of line.entries()) {
        const source = board.snapshot().places.find(({ name }) => name === move[0]);
        if (move === 'deal') await board.page.locator('.deal').click();
        // One click may choose the other of two columns that are alike, and the line names one of them.
        else if (source.quick && source.quick !== move[1]) await drag(board, move);
        else for (const name of source.quick ? move[0] : move) await click(name);
        await expectSoon(() => board.moves().slice(0, index + 1), line.slice(0, index + 1));
      }
      await expectText(board, '.caption', /It came out!/);
      assert.deepEqual(await board.texts('.standing'), ['0 cards left']);
    });

    it('to a win by keyboard on a Cyrillic layout, and each move is announced', async () => {
      const board = await boardWith(upTo(0), { russian: true, settings: { autoFinish: false } });
      assert.match(await board.place('b').getAttribute('aria-label'), /^Колонка b, шаг 9: .* ждёт пятёрку/);
      assert.deepEqual(await board.texts('[data-exposed="c"] .rank, [data-exposed="g"] .rank'), ['Т', 'Д']);
      for (const [index, move] of line.entries()) {
        for (const key of move === 'deal' ? 's' : move) {
          const typed = 'фисвуапры'['abcdefghs'.indexOf(key)];
          await pressOnLayout(board, typed ?? key, typed ? `Key${key.toUpperCase()}` : `Digit${key}`);
        }
        if (index === 0) await spoken(board, 'из стопки 3 в колонку e');
      }
      await expectText(board, '.caption', /Пасьянс сошёлся!/);
      assert.deepEqual(board.moves().slice(0, line.length), line);
      assert.ok(await board.page.evaluate(() => document.activeElement.matches('.filled')));
    });

    it('by a move whose first key comes before the answer to a bound key', async () => {
      const board = await boardWith(upTo(line.indexOf('deal')));
      const [from, to] = line[line.indexOf('deal') + 1];
      // A letter that nothing is bound to stands in for S, so that the deal can arrive late.
      await board.press('x', from);
      await board.act('deal');
      await board.press(to);
      await expectMoves(board, line.slice(0, line.indexOf('deal') + 2));
    });

    it('by arrows and Enter, by the rebindable keys, and ? lists them', async () => {
      const board = await boardWith(upTo(0));
      await board.press('1', 'Escape', 'ArrowRight', 'ArrowRight', 'Enter');
      await expectMoves(board, ['3e']);
      await spoken(board, /4.* from pile 3 to column e\./);
      await board.press('u');
      await expectMoves(board, []);
      await board.press('r', 'i');
      await expectMoves(board, ['3e']);
      await expectText(board, '.caption', /./);
      await board.press('?');
      await board.page.getByRole('dialog', { name: 'Keys' }).waitFor();
      await board.press('Escape', '6', 'a');
      await expectMoves(board, ['3e', '6a']);
    });

    it('in a level by keys that stay among its own places', async () => {
      const board = await open();
      await board.act('level', 1);
      const names = board.snapshot().places.map(({ name }) => name);
      await board.press('1', '8', 'a', 'h', 'Escape', 'ArrowLeft');
      await board.idle();
      assert.equal(
        await focused(board),
        names.findLast((name) => name >= 'a'),
      );
      assert.deepEqual(board.intents, []);
    });

    it('by a click that slips a few pixels, and by a finger; a refused drag goes back and says why', async () => {
      const board = await boardWith(upTo(0), { hasTouch: true });
      const corners = () =>
        board.page.locator('.card').evaluateAll((cards) => cards.map((card) => card.style.translate));
      const before = await corners();
      await drag(board, '3b');
      await expectText(board, '.caption', /Column b needs .*5: 9 \+ 9 − 13/);
      assert.deepEqual(await corners(), before);

      const from = await gripOf(board, '3');
      await carry(board, '3', { x: from.x + 2, y: from.y + 11 });
      await board.page.mouse.up();
      await expectMoves(board, ['3e']);
      await board.act('undo');

      const to = await gripOf(board, 'h');
      const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      await touch(board, 'touchStart', from);
      for (const share of [0.2, 0.6, 1]) await touch(board, 'touchMove', at(share));
      await touch(board, 'touchEnd');
      await expectMoves(board, ['3h']);
    });

    it('by a hundred quick clicks, which leave the board as the record has it', async () => {
      const board = await boardWith(upTo(0), { settings: { animationSpeed: 'fast' } });
      await board.page.evaluate(() => {
        for (let click = 0; click < 100; click++)
          document.querySelectorAll('[data-place]')[(click * 7) % 16].click();
      });
      await board.idle();
      assert.ok(board.moves().length > 3);
      assert.deepEqual(
        await labels(board),
        board.snapshot().places.map(({ label }) => label),
      );
      assert.ok(
        board.intents.every(
          ({ subject, argument }) => subject === board.snapshot().subject && argument.onBoard,
        ),
      );
    });
  });

  describe('makes no move that nobody meant', () => {
    it('a drag that is brought back, or called off by Esc, the right button or a new game, plays nothing', async () => {
      const board = await boardAt(82);
      const { mouse } = board.page;
      const home = await gripOf(board, '4');
      const endings = [
        () => mouse.move(home.x, home.y, { steps: 3 }),
        () => board.press('Escape'),
        () => mouse.down({ button: 'right' }).then(() => mouse.up({ button: 'right' })),
        () => board.act('newGame', 3),
      ];
      for (const end of endings) {
        await carry(board, '4', await gripOf(board, 'c'));
        await board.page.locator('.card.held').waitFor();
        await end();
        await mouse.up();
        await expectMoves(board, []);
        assert.equal(await board.count('.card.held, [aria-pressed]'), 0);
      }
      await board.place('4').click({ button: 'right' });
      await expectMoves(board, []);
    });

    it('a key typed in the middle of a drag ends the drag, so that letting go makes no second move', async () => {
      const board = await boardAt(3);
      await carry(board, '4', await gripOf(board, 'c'));
      await board.press('7', 'd');
      await board.page.mouse.up();
      await expectMoves(board, ['7d']);
    });

    it('a double or triple click plays one card, and two clicks 450 ms apart play two', async () => {
      const board = await boardAt(3);
      await clickInARow(board, await gripOf(board, '4'), 3, 120);
      await expectMoves(board, ['4c']);
      await board.act('undo');
      await clickInARow(board, await gripOf(board, '4'), 2, 450);
      await expectMoves(board, ['4c', '4f']);
      await clickInARow(board, await centreOf(board.button('Undo')), 2, 120);
      await expectMoves(board, []);
    });

    it('a double click, however slow, never hits what has come under the pointer', async () => {
      const board = await boardWith(example('won'));
      const expectOneIntent = async (point) => {
        board.intents.length = 0;
        await clickInARow(board, point, 2, 450);
        assert.equal(board.intents.length, 1, JSON.stringify(board.intents));
        assert.equal(await board.count('[aria-pressed]'), 0);
      };
      await expectOneIntent(await centreOf(board.button('New Game')));

      await board.act('showMe');
      await expectOneIntent(await centreOf(board.button('Pause')));
      assert.equal(board.snapshot().showing, false);

      const last = await allButLastMove(board, 1);
      await expectOneIntent(await gripOf(board, last[0]));
      await expectOneIntent(await centreOf(board.button('Next Level')));
      await expectOneIntent(await centreOf(board.button('Home')));
    });

    it('one click never transfers, and one on the table under a pile plays nothing', async () => {
      const board = await boardAt(3, '4c');
      const { mouse } = board.page;
      await board.place('c').click();
      await expectText(board, '.prompt', /choose column f\./);
      await board.press('Escape');
      const lane = await board.place('c').boundingBox();
      await mouse.click(lane.x + lane.width / 2, lane.y + lane.height - 5);
      await expectText(board, '.prompt', /choose column f\./);
      const pile = await board.place('4').boundingBox();
      await mouse.click(pile.x + pile.width / 2, pile.y + pile.height + 5);
      await expectMoves(board, ['4c']);
      await board.place('c').click();
      await board.place('f').click();
      await expectMoves(board, ['4c', 'cf']);
    });

    it('no key deals, undoes or helps behind a sheet or Home, and a command’s answer closes the sheet', async () => {
      const board = await boardAt(TWO_DEALS_IN_A_ROW, 'deal');
      const sheet = board.page.getByRole('dialog', { name: 'Keys' });
      await board.press('?', 's', 'u', 'u', 'i', 'ControlOrMeta+z', 'Escape', '?');
      await sheet.waitFor();
      await board.session.showingRefusal(board.act('redo'));
      await sheet.waitFor({ state: 'detached' });
      await board.act('home');
      await board.press('s', 'u', '3', 'a', 'ControlOrMeta+z');
      await expectMoves(board, ['deal']);
      assert.deepEqual(board.intents, []);
      await board.press('Enter');
      await board.place('1').waitFor();
      assert.ok(await focused(board));
    });

    it('S or Enter held down, or a slow double click, spends one deal', async () => {
      const board = await boardAt(TWO_DEALS_IN_A_ROW);
      const { keyboard } = board.page;
      const deal = board.page.locator('.deal');
      const hold = async (key) => {
        for (let repeat = 0; repeat < 5; repeat++) await keyboard.down(key);
        await keyboard.up(key);
      };
      const ways = [
        () => hold('s'),
        () => deal.focus().then(() => hold('Enter')),
        async () => clickInARow(board, await centreOf(deal), 2, 450),
      ];
      for (const way of ways) {
        await way();
        await expectMoves(board, ['deal']);
        await board.act('undo');
      }
      await board.press('s', 's');
      await expectMoves(board, ['deal', 'deal']);
    });

    it('the second key of a chord is VS Code’s', async () => {
      const board = await boardAt(3);
      for (const key of ['d', 'ArrowLeft']) {
        await board.press('7', 'ControlOrMeta+k', key);
        assert.equal(await focused(board), '7');
      }
      await board.press('7', 'd');
      await expectMoves(board, ['7d']);
    });

    it('the columns’ keys work on Hindi and Arabic layouts', async () => {
      const board = await boardAt(3);
      for (const [column, typed] of [
        ['a', 'ो'],
        ['b', 'व'],
        ['a', 'ش'],
        ['b', 'لا'],
      ]) {
        await pressOnLayout(board, typed, `Key${column.toUpperCase()}`);
        await board.page.locator(`[data-place="${column}"][aria-pressed]`).waitFor();
        await board.press('Escape');
      }
    });

    it('in Count Yourself, a card dropped on its own pile’s number is no slip', async () => {
      const board = await boardAt(3, '', { settings: { countYourself: true } });
      const pile = await board.place('3').boundingBox();
      await carry(board, '3', { x: pile.x + pile.width / 2, y: pile.y + 1 });
      await board.page.mouse.up();
      await expectMoves(board, []);
      assert.deepEqual(await board.texts('.badge'), ['0 slips']);
    });

    it('the key that stops Show Me does nothing else', async () => {
      const board = await boardWith(upTo(0));
      await board.act('showMe');
      await board.press('3');
      await board.idle();
      assert.equal(board.snapshot().showing, false);
      assert.equal(await board.count('[aria-pressed]'), 0);
    });
  });

  describe('keeps what it has said', () => {
    it('a picked card hides neither a hint nor its arrow, and nor does pointing at Deal', async () => {
      const board = await boardWith(upTo(0));
      await board.act('hint');
      const hint = await board.texts('.caption');
      await board.press('b');
      await expectText(board, '.prompt', /a base never moves/);
      await board.page.locator('.deal').hover();
      await board.page.locator('.ghost').first().waitFor();
      assert.deepEqual(await board.texts('.caption'), hint);
      assert.equal(await board.count('.arrow.hint'), 1);
    });

    it('but an old refusal goes when the next card is picked, and the same one can come again', async () => {
      const board = await boardWith(upTo(0));
      for (let round = 0; round < 2; round++) {
        await board.press('3');
        await expectText(board, '.caption', /^$/);
        await board.press('b');
        await expectText(board, '.caption', /Column b needs/);
      }
    });

    it('no pick hides the end of a game, with its buttons', async () => {
      const board = await open();
      for (const [name, words] of Object.entries({
        'an early king leaves the game stuck': /Stuck/,
        won: /It came out/,
      })) {
        await board.importGame(example(name));
        const buttons = await board.texts('.buttons button');
        await board.place('a').click();
        await expectText(board, '.prompt', name === 'won' ? /^$/ : /./);
        await expectText(board, '.caption', words);
        assert.deepEqual(await board.texts('.buttons button'), buttons);
      }
    });
  });

  describe('answers the player’s questions', () => {
    it('pointing lights a rank and gives a column’s sum, and L says how deep the rank lies', async () => {
      const board = await boardAt(3, '4c');
      const expectLit = (rank) => expectSoon(() => board.texts('.card.same .rank'), Array(8).fill(rank));
      const need = await centreOf(board.page.locator('[data-print="d"] .need.next'));
      await board.page.mouse.move(need.x, need.y);
      await expectLit('4');
      await expectText(board, '.remark', /^Column d needs a 4: 2 \+ 2 = 4\.$/);
      assert.deepEqual(new Set(await board.texts('.need.same')), new Set(['4']));
      await board.press('l');
      await expectText(board, '.remark', /^4, nearest first: on top of pile 7, under /);
      await spoken(board, '4, nearest first');
      await board.place('6').locator('.grip').hover();
      await expectLit('J');
      await board.press('l', 'l');
      await expectLit('Q');
      await board.press('Shift+L');
      await expectLit('J');
      await board.press('Escape');
      assert.equal(await board.count('.same'), 0);
    });

    it('a column’s card shows that it can be transferred', async () => {
      const board = await boardAt(3, '4c');
      const marked = await board.page
        .locator('.card:has(.tag.transfer)')
        .evaluateAll((cards) => cards.map((card) => card.dataset.exposed));
      assert.deepEqual(
        marked.filter((name) => name >= 'a'),
        ['c'],
      );
    });

    it('a series is stepped through, one arrow at a time, and its mark is explained once', async () => {
      const board = await boardWith(upTo(60));
      const before = await labels(board);
      await board.press('5');
      await expectText(
        board,
        '.prompt',
        /^Three transfers free the jack on pile 5: .*⇄ means possible, but it may still lose/,
      );
      await board.button('Next Step').dblclick();
      await spoken(board, '3. 9 from column g to column e.');
      assert.deepEqual(await board.texts('.ghost'), ['A', '8', '9']);
      assert.equal(await board.count('.arrow'), 1);

      // A Mac's Option+6, and AltGr+8 on a German layout.
      await pressOnLayout(board, ']', 'Digit6', ALT);
      await expectText(board, '.prompt', /^4\. Jack from pile 5/);
      await pressOnLayout(board, '[', 'Digit8', ALT + CONTROL);
      await board.press('ArrowLeft');
      await expectText(board, '.prompt', /^2\. /);

      await board.press('Escape', '5');
      await expectText(board, '.prompt', /5\u2060→\u2060e\.$/);
      await expectMoves(board, line.slice(0, 60));
      assert.deepEqual(await labels(board), before);
    });

    it('a series is played by its button or by Enter, and one undo takes it back', async () => {
      const board = await boardWith(upTo(60));
      await board.place('5').click();
      await board.button('Play the Series').click();
      await expectSoon(() => board.moves().length, 64);
      await board.press('ControlOrMeta+z');
      await expectMoves(board, line.slice(0, 60));
      await board.press('5', 'Enter');
      await expectSoon(() => board.moves().length, 64);
    });

    it('Deal says how many are left and where they land, and is filled only when nothing else can be done', async () => {
      const board = await boardWith(upTo(0));
      await board.page.locator('.deal').hover();
      await expectSoon(() => board.texts('.ghost'), ['A', '2', '4', '5', '2', '5', '4']);
      await board.importGame(
        example('a transfer removes the last play, so a deal is allowed').replace(/deal\s*$/, ''),
      );
      await board.page.locator('.deal.offered:not(.filled)').waitFor();
      await startGame(board, TWO_DEALS_IN_A_ROW);
      await board.page.locator('.deal.filled[aria-label*="3 deals left"]', { hasText: '×3' }).waitFor();
      await board.press('s');
      await board.page.locator('.deal', { hasText: '×2' }).waitFor();
    });

    it('the deal’s preview hides no pile’s number or card, and comes only when the pointer does', async () => {
      const board = await boardWith(upTo(30));
      for (const size of ['sideBar', 'narrowest', 'tab', [752, 200]]) {
        await board.page.mouse.move(0, 0);
        await board.resize(size);
        await board.page.locator('.deal').hover();
        await expectSoon(() => board.texts('.ghost'), ['7', 'K', 'K']);
        assert.deepEqual(await board.page.evaluate(layoutFaults), [], `at ${size}`);
      }
      await board.resize('sideBar');
      await board.importGame(example('won'));
      const { x, y } = await centreOf(board.button('New Game'));
      await board.page.mouse.click(x, y);
      await board.page.locator('.deal').waitFor();
      await board.page.mouse.move(x + 1, y);
      await board.drawn();
      assert.equal(await board.count('.deal:hover'), 1);
      assert.equal(await board.count('.ghost'), 0);
    });

    it('a low panel shows a long pile whole, and one too small for that lists it when it is pointed at', async () => {
      const board = await boardWith(upTo(50), { size: [752, 200] });
      assert.ok((await board.count('.folded')) > 0);
      assert.deepEqual(await board.page.evaluate(layoutFaults, { everyRank: true }), []);
      await board.importGame(upTo(47));
      await board.resize([508, 198]);
      await board.place('7').locator('.grip').hover();
      await expectText(board, '.caption', /./);
      await expectText(board, '.prompt', /Under it: 7, ace, queen, .* 7, 6, 6\./);
    });

    it('a line runs round the board only while it has the keys', async () => {
      const board = await boardAt(3);
      const lineWith = (hasFocus) =>
        board.page.evaluate((has) => {
          document.hasFocus = () => has;
          dispatchEvent(new Event(has ? 'focus' : 'blur'));
          return getComputedStyle(document.body, '::after').borderTopWidth;
        }, hasFocus);
      assert.deepEqual([await lineWith(false), await lineWith(true)], ['0px', '2px']);
    });
  });
});
