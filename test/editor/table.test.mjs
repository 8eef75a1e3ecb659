// The board makes no move that nobody meant, and answers the player's own questions.
import assert from 'node:assert/strict';
import {
  carry,
  centreOf,
  example,
  expectMessage,
  expectMoves,
  expectPrompt,
  expectRemark,
  expectSoon,
  gripOf,
  labels,
  line,
  load,
  numbered,
  place,
  pressOnLayout,
  savedMoves,
  until,
  upTo,
  useEditor,
} from './support.mjs';

/** No card can be played at its start, nor after its first deal. */
const TWO_DEALS_IN_A_ROW = 8955;

describe('the table', () => {
  const used = useEditor({ settings: { 'countPatience.animationSpeed': 'off' } });
  let editor, window, page, board, devTools;
  before(async () => {
    editor = used.editor;
    window = await editor.openWindow();
    page = window.page;
    devTools = await page.context().newCDPSession(page);
    board = await window.showBoard();
  });

  const redoRefusal = () => board.getByRole('log').getByText('nothing to redo').first();

  /** VS Code's keybindings follow the focus a round trip late, so it waits until one of them works. */
  async function start(record) {
    await load(window, board, editor, record);
    await until(() => board.evaluate(() => document.hasFocus()), 'the board to have the focus back');
    await until(() => pressRedo(1000), 'the keybindings');
  }

  async function pressRedo(timeout) {
    await board.getByRole('log').evaluate((log) => log.replaceChildren());
    await page.keyboard.press('r');
    await redoRefusal().waitFor({ state: 'attached', timeout });
    return true;
  }

  const texts = (selector) => board.locator(selector).allTextContents();
  const count = (selector) => board.locator(selector).count();
  const offered = () => texts('footer .actions > button');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  /** The host takes intents in turn, so once it has refused a Redo it has dealt with all that came before. */
  async function expectOnly(moves) {
    await pressRedo();
    assert.deepEqual(savedMoves(editor), moves);
  }

  /** Clicks that the system counts as one double or triple click. Their times are given, so load cannot stretch them. */
  async function clickInARow({ x, y }, clicks, gapMs) {
    const first = Date.now() - clicks * gapMs;
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      const click = { x, y, button: 'left', clickCount, timestamp: (first + clickCount * gapMs) / 1000 };
      for (const type of ['mousePressed', 'mouseReleased'])
        await devTools.send('Input.dispatchMouseEvent', { type, ...click });
    }
  }

  describe('makes no move that nobody meant', () => {
    it('a drag that is brought back, or called off by Esc or the right button, plays nothing', async () => {
      await start(numbered(82));
      const home = await gripOf(board, '4');
      const target = await centreOf(place(board, 'c'));
      const endings = [
        () => page.mouse.move(home.x, home.y, { steps: 3 }),
        () => press('Escape'),
        async () => {
          await page.mouse.down({ button: 'right' });
          await page.mouse.up({ button: 'right' });
        },
      ];
      for (const end of endings) {
        await carry(page, board, '4', target);
        await board.locator('.card.held').waitFor();
        await end();
        await page.mouse.up();
        await expectSoon(() => count('.card.lifted, [aria-pressed]'), 0);
      }
      await place(board, '4').click({ button: 'right' });
      await expectOnly([]);
      assert.equal(await page.locator('.monaco-menu').count(), 0);
    });

    it('a double or triple click plays one card, and two clicks 450 ms apart play two', async () => {
      await start(numbered(3));
      await clickInARow(await gripOf(board, '4'), 3, 120);
      await expectOnly(['4c']);
      await start(numbered(3));
      await clickInARow(await gripOf(board, '4'), 2, 450);
      await expectMoves(editor, ['4c', '4f']);
    });

    it('a slow double click on New Game does not fall through onto the new cards', async () => {
      await start(example('won'));
      const newGame = await centreOf(board.getByRole('button', { name: 'New Game' }));
      await page.mouse.click(newGame.x, newGame.y);
      await board.locator('h1', { hasText: /^Game \d/ }).waitFor();
      const secondClick = { ...newGame, button: 'left', clickCount: 2, timestamp: Date.now() / 1000 + 0.4 };
      for (const type of ['mousePressed', 'mouseReleased'])
        await devTools.send('Input.dispatchMouseEvent', { type, ...secondClick });
      await expectOnly([]);
      assert.equal(await count('[aria-pressed]'), 0);
    });

    it('one click never transfers, and one on the felt under a pile plays nothing', async () => {
      await start(numbered(3));
      await place(board, '4').click();
      await expectMoves(editor, ['4c']);
      await place(board, 'c').click();
      await expectPrompt(board, /^7♦: choose column f\./);
      await press('Escape');
      const lane = await place(board, 'c').boundingBox();
      await page.mouse.click(lane.x + lane.width / 2, lane.y + lane.height - 5);
      await expectPrompt(board, /^7♦: choose column f\./);
      const pile = await place(board, '4').boundingBox();
      await page.mouse.click(pile.x + pile.width / 2, pile.y + pile.height + 5);
      await expectOnly(['4c']);
      await place(board, 'c').click();
      await place(board, 'f').click();
      await expectMoves(editor, ['4c', 'cf']);
    });

    it('no key deals, undoes or hints behind a sheet, and a command’s answer closes it', async () => {
      await start(numbered(TWO_DEALS_IN_A_ROW, 'deal'));
      const sheet = board.getByRole('dialog', { name: 'Keys' });
      await press('?');
      await sheet.waitFor();
      await press('s', 'u', 'u', 'i', 'ControlOrMeta+z', 'Escape');
      await expectOnly(['deal']);
      await press('?');
      await sheet.waitFor();
      await page.getByRole('button', { name: /^Redo/ }).click();
      await sheet.waitFor({ state: 'detached' });
    });

    it('S or Enter held down, or a slow double click, spends one deal', async () => {
      const hold = async (key) => {
        for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
        await page.keyboard.up(key);
      };
      const deal = board.locator('.deal');
      const ways = [
        () => hold('s'),
        () => deal.focus().then(() => hold('Enter')),
        async () => clickInARow(await centreOf(deal), 2, 450),
      ];
      for (const way of ways) {
        await start(numbered(TWO_DEALS_IN_A_ROW));
        await way();
        await expectOnly(['deal']);
      }
      await press('s');
      await expectMoves(editor, ['deal', 'deal']);
    });

    it('the second key of a chord is VS Code’s', async () => {
      await start(numbered(3));
      for (const key of ['d', 'ArrowLeft']) {
        await press('7', 'ControlOrMeta+k');
        const waiting = page.locator('.statusbar').getByText('Waiting for second key of chord');
        await waiting.waitFor();
        await press(key);
        // Left alone, VS Code would wait five seconds.
        await waiting.waitFor({ state: 'detached', timeout: 4000 });
        assert.equal(await board.evaluate(() => document.activeElement.dataset.place), '7');
        board = await window.showBoard();
      }
      await press('7', 'd');
      await expectOnly(['7d']);
    });

    it('the columns’ keys work on Hindi and Arabic layouts', async () => {
      const layouts = [
        { a: 'ो', b: 'व' },
        { a: 'ش', b: 'لا' },
      ];
      await start(numbered(3));
      for (const layout of layouts) {
        for (const [column, typed] of Object.entries(layout)) {
          await pressOnLayout(devTools, typed, column);
          await board.locator(`[data-place="${column}"][aria-pressed]`).waitFor();
          await press('Escape');
        }
      }
    });
  });

  describe('keeps what it has said', () => {
    it('a picked card hides neither a hint nor its arrow, and nor does pointing at Deal', async () => {
      await start(upTo(0));
      await press('i');
      await expectMessage(board, /^Hint/);
      await press('b');
      await expectPrompt(board, /a base never moves/);
      await board.locator('.deal').hover();
      await board.locator('.ghost').first().waitFor();
      await expectMessage(board, /^Hint/);
      assert.ok((await count('.arrows.hint .arrow')) > 0);
    });

    it('nor the end of a game, with its buttons', async () => {
      const endings = { 'an early king leaves the game stuck': /Stuck/, won: /It came out/ };
      for (const [name, words] of Object.entries(endings)) {
        await start(example(name));
        await expectMessage(board, words);
        const buttons = await offered();
        await place(board, 'a').click();
        await expectPrompt(board, /./);
        await expectMessage(board, words);
        assert.deepEqual(await offered(), buttons);
      }
    });
  });

  describe('answers the player’s questions', () => {
    it('pointing at a need or a card, or pressing L, lights that rank and says how deep it lies', async () => {
      await start(numbered(3));
      const expectLit = async (rank) => {
        await expectSoon(() => texts('.card.lit .rank'), Array(8).fill(rank));
      };
      const need = await centreOf(board.locator('.of-column .need:first-child').nth(3));
      await page.mouse.move(need.x, need.y);
      await expectLit('4');
      await expectRemark(
        board,
        /^Column d needs a 4: 2 \+ 2 = 4\. 4, nearest first: on top of pile 7, under 2 cards/,
      );
      const header = await board.locator('header').boundingBox();
      assert.ok((await board.locator('.remark').boundingBox()).y > header.y + header.height);
      await place(board, '6').locator('.grip').hover();
      await expectLit('J');
      await press('l', 'l');
      await expectLit('Q');
      await press('Shift+L');
      await expectLit('J');
      await press('Escape');
      await expectSoon(() => count('.lit'), 0);
    });

    it('the top cards start within 300 px of the needs', async () => {
      const need = await centreOf(board.locator('.need').first());
      const topCard = await centreOf(board.locator('[data-exposed="1"]'));
      assert.ok(topCard.y - need.y < 300, `${topCard.y - need.y} px`);
    });

    it('a column’s card shows that it can be transferred', async () => {
      await press('4', 'c');
      const marked = () =>
        board
          .locator('.card:has(.tag.transfer)')
          .evaluateAll((cards) => cards.map((card) => card.dataset.exposed));
      await expectSoon(async () => (await marked()).filter((name) => name >= 'a'), ['c']);
    });

    it('a series is stepped through, one arrow at a time, and its mark is explained once', async () => {
      await start(upTo(60));
      const before = await labels(board);
      const exposedAtStart = await board.locator('[data-exposed="g"]').textContent();
      await press('5');
      await expectPrompt(board, /⇄ means possible, not safe/);
      assert.equal(await count('.arrow'), 4);
      await board.getByRole('button', { name: 'Next Move of the Series' }).dblclick();
      await press('ArrowRight');
      await board
        .getByRole('log')
        .getByText('3. 9♥ from column g to column e.')
        .waitFor({ state: 'attached' });
      assert.equal(await count('.arrow'), 1);
      assert.deepEqual(await texts('[data-exposed="g"] :is(.rank, .tag)'), ['9', '3']);
      // The 9 is not really exposed, so a click on it only ends the stepping.
      await place(board, 'g').click();
      await expectSoon(() => count('.arrow'), 4);
      await press('Escape');
      assert.equal(await board.locator('[data-exposed="g"]').textContent(), exposedAtStart);
      await press('5');
      await expectPrompt(board, /5\u2060→\u2060e\.$/);
      await expectOnly(line.slice(0, 60));
      assert.deepEqual(await labels(board), before);
    });

    it('Deal says how many are left, and calls for attention only when nothing else can be done', async () => {
      await start(example('a transfer removes the last play, so a deal is allowed').replace(/deal\s*$/, ''));
      await board.locator('.deal.offered:not(.urged)').waitFor();
      await start(numbered(TWO_DEALS_IN_A_ROW));
      await board.locator('.deal.urged', { hasText: '3 deals left' }).waitFor();
      await press('s');
      await board.locator('.deal', { hasText: '2 deals left' }).waitFor();
    });

    it('the move’s number, the cards left and Can I Still Win? are on the board', async () => {
      await start(numbered(3, '4c 4f'));
      assert.deepEqual(await texts('.counts span'), ['Move 2', '86 cards left']);
      await start(upTo(line.length - 20));
      await board.getByRole('button', { name: 'Can I Still Win?' }).click();
      await expectMessage(board, /^Yes/);
    });
  });

  describe('in Count Yourself', () => {
    it('a card dropped on its own pile’s number is no slip', async () => {
      await window.configure({ 'countPatience.countYourself': true });
      board = await window.showBoard();
      await start(numbered(3));
      const pile = await place(board, '3').boundingBox();
      await carry(page, board, '3', { x: pile.x + pile.width / 2, y: pile.y + 1 });
      await page.mouse.up();
      await expectOnly([]);
      assert.deepEqual(await texts('.badge'), ['0 slips']);
    });
  });
});
