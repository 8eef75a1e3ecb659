// Levels and puzzles share one player, so each of these holds for both.
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { applyStep } from '../../src/engine/moves';
import { cardsToPlay } from '../../src/engine/turns';
import { startOf as startOfLevel } from '../../src/features/levels/level';
import { numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { startOf as startOfPuzzle } from '../../src/features/puzzles/puzzle';
import { FEW_CARDS } from '../../src/features/puzzles/puzzle-activity';
import { outcomesIn, shortPuzzle } from '../support/puzzles';
import { eventually, openSession } from '../support/sessions';

const AT_THE_BOARD = { visible: true, focused: true };
const puzzle = shortPuzzle(({ toGoal }) => toGoal.length >= 5);
const level = startOfLevel(numberedLevel(60));

const BOARDS = [
  { action: 'level', number: 60, other: 2, journal: 'levellines', start: level, moves: bestLine(level) },
  {
    action: 'puzzle',
    number: puzzle.number,
    other: puzzle.number + 1,
    journal: 'attempt',
    start: startOfPuzzle(puzzle),
    moves: puzzle.toGoal,
  },
];

for (const { action, number, other, journal, start, moves } of BOARDS) {
  const after = (count) => applyStep(start, moves.slice(0, count));

  async function playedTo(count, options) {
    const session = openSession(options);
    await session.act(action, number);
    await session.playAll(moves.slice(0, count));
    return session;
  }

  async function restarted(files) {
    const session = openSession({ files });
    await session.refresh();
    return session;
  }

  describe(`the moves of a ${action}`, () => {
    it('outlive any one read or listing of the journal that fails as the editor starts', async () => {
      const { files } = await playedTo(3);
      const touchesJournal = (name, path) => name !== 'write' && path.startsWith('journal');
      const sound = files.copy();
      await (await restarted(sound)).act(action, number);
      const calls = sound.calls.filter((call) => touchesJournal(...call.split(' '))).length;
      assert.ok(calls > 3);
      for (let failing = 1; failing <= calls; failing++) {
        const disk = files.copy();
        let seen = 0;
        disk.fault = (name, path) => {
          if (touchesJournal(name, path) && ++seen === failing) throw new Error('EIO');
        };
        const session = await restarted(disk);
        await session.ask(action, number);
        disk.fault = () => {};
        const next = await restarted(disk.copy());
        await next.act(action, number);
        assert.deepEqual(next.position(), after(3), `call ${failing}`);
      }
    });

    it('are not played over while they cannot be read, and the player is told', async () => {
      const session = await playedTo(3);
      session.files.fault = (name) => assert.notEqual(name, 'list');
      await session.ask('undo');
      assert.deepEqual([session.snapshot().caption.tone, session.position()], ['bad', after(3)]);
      session.files.fault = () => {};
      await session.act('undo');
      assert.deepEqual(session.position(), after(2));
    });

    it('are not written by opening, so a backup in which it was only opened erases none', async () => {
      const session = await playedTo(3);
      const looker = await playedTo(0);
      assert.deepEqual(
        looker.files.names('journal').filter((name) => name.startsWith(journal)),
        [],
      );
      await session.store.restore(await looker.store.backUp());
      assert.deepEqual((await playedTo(0, { files: session.files })).position(), after(3));
    });

    it('outlive a later backup that has fewer of them, and give way to one that has more', async () => {
      const session = await playedTo(3);
      for (const [made, expected] of [
        [1, 3],
        [4, 4],
      ]) {
        await session.store.restore(await (await playedTo(made)).store.backUp());
        assert.deepEqual((await playedTo(0, { files: session.files })).position(), after(expected));
      }
    });

    it('are what the editor reopens on, though another window has since only opened something else', async () => {
      const session = await playedTo(1);
      await openSession({ files: session.files.shared() }).act(action, other);
      await session.playAll(moves.slice(1, 3));
      assert.deepEqual((await restarted(session.files)).position(), after(3));
    });

    it('are not given away by Redo when it is opened again after its solve', async () => {
      const session = await playedTo(moves.length);
      await session.act(action, number);
      await assert.rejects(session.act('redo'), /nothing to redo/);
    });

    it('wait while another is opened and played', async () => {
      const session = await playedTo(3);
      await session.act(action, other);
      await session.play([await session.act('hint')]);
      await session.act(action, number);
      assert.deepEqual(session.position(), after(3));
    });

    it('pass between two windows, of which neither erases the other’s', async () => {
      const one = await playedTo(1);
      const two = await playedTo(0, { files: one.files.shared() });
      assert.deepEqual(two.position(), after(1));
      await one.playAll(moves.slice(1, 3));
      two.setAttention(AT_THE_BOARD);
      await eventually(() => two.presenter.state.past.length === 4);
      await one.play([moves[3]]);
      await two.act('undo');
      assert.deepEqual(two.position(), after(3));
      await one.act('redo');
      assert.deepEqual(one.position(), after(4));
    });

    it('come back by Undo after a restart, and by Redo after a reload', async () => {
      const session = await playedTo(3);
      await session.act('restart');
      await session.act('undo');
      assert.deepEqual(session.position(), after(3));
      await session.act('undo');
      const later = await restarted(session.files);
      await later.act('redo');
      assert.deepEqual(later.position(), after(3));
    });

    it('cannot be redone once it is begun again, if any was shown', async () => {
      const session = await playedTo(0);
      await session.act('hint');
      await session.playAll(moves);
      await session.act('home');
      await session.act(action, number);
      await assert.rejects(session.act('redo'), /nothing to redo/);
      assert.deepEqual((await restarted(session.files)).position(), start);
    });

    it('can be begun clean after a move was shown at the very start', async () => {
      const session = await playedTo(0);
      await assert.rejects(session.act('restart'), /already as they began/);
      await session.act('hint');
      await session.click('restart');
      assert.equal(session.activity.player.isShown, false);
    });

    it('have Undo where a game has it', async () => {
      const session = await playedTo(1);
      assert.equal(session.offered()[1], 'undo');
      await session.newGame(1);
      assert.equal(session.offered()[1], 'undo');
    });
  });
}

describe('a level’s star', () => {
  it('is said to be at stake before Help shows a move, and shown to be gone after', async () => {
    const session = openSession();
    // Level 41 begins with a deal, which has no card to point at first.
    for (const number of [21, 41, 60]) {
      await session.act('level', number);
      let said;
      while (!session.snapshot().marks.pointer) {
        assert.deepEqual(session.snapshot().badges, []);
        said = session.caption();
        await session.click('help');
      }
      assert.match(said, /no star/);
      assert.match(session.snapshot().badges[0].text, /no star/);
      await session.click('restart');
      assert.deepEqual(session.snapshot().badges, []);
    }
  });
});

describe('a puzzle’s deciding move', () => {
  for (const [outcome, before, move] of [
    ['failed', [], puzzle.wrong],
    ['solved', puzzle.toGoal.slice(0, -1), puzzle.toGoal.at(-1)],
  ]) {
    it(`is stored as ${outcome}, and freezes nothing, whichever read fails after it`, async () => {
      // The first read is the move's own, which is then refused.
      for (let failing = 2; failing <= 9; failing++) {
        const session = openSession();
        await session.act('puzzle', puzzle.number);
        await session.playAll(before);
        let seen = 0;
        session.files.fault = (name, path) => {
          if (name === 'list' && path === 'journal' && ++seen === failing) throw new Error('EIO');
        };
        await session.play([move]);
        session.files.fault = () => {};
        assert.deepEqual(await outcomesIn(session), [outcome], `call ${failing}`);
        await session.act(outcome === 'failed' ? 'backToWinnable' : 'restart');
        await session.playOnBoard(puzzle.toGoal.slice(0, 1));
        assert.equal(session.presenter.state.past.length, 2);
      }
    });
  }
});

describe('a puzzle that is left just after its last move', () => {
  const ending = shortPuzzle((each) => {
    const left = cardsToPlay(startOfPuzzle(each)) - each.plays;
    return left > 0 && left <= FEW_CARDS;
  });

  for (const [when, wait] of [
    ['before its ending plays', (session) => eventually(async () => (await outcomesIn(session)).length > 0)],
    ['while that move is judged', () => undefined],
  ]) {
    it(`reopens solved, and is stored as solved once: ${when}`, async () => {
      const session = openSession();
      session.setAttention(AT_THE_BOARD);
      await session.act('puzzle', ending.number);
      await session.playAll(ending.toGoal.slice(0, -1));
      const playing = session.playOnBoard(ending.toGoal.slice(-1));
      await wait(session);
      const killed = session.files.copy();
      await session.act('backToGame');
      await playing;
      const [saved] = await session.store.journal('attempt', v.any()).entries();
      assert.deepEqual(saved.value.steps.flat().slice(0, ending.toGoal.length), ending.toGoal);
      await session.act('puzzle');
      assert.notEqual(session.snapshot().subject, `puzzle ${ending.number}`);
      assert.deepEqual(await outcomesIn(session), ['solved']);
      if ((await outcomesIn(openSession({ files: killed }))).length === 0) return;
      const later = openSession({ files: killed });
      await later.refresh();
      assert.equal(later.snapshot().panels.result.heading, 'Solved!');
    });
  }
});
