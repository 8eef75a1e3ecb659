import assert from 'node:assert/strict';
import { LESSONS } from '../../src/lessons/lessons';
import { lessonText } from '../../src/text/lessons';
import { openSession, speakRussian } from '../support/sessions';

const numberOf = (name) => LESSONS.findIndex((lesson) => lesson.name === name) + 1;
const panelOf = (session) => session.snapshot().panels.lesson;
const doneIn = (session) =>
  panelOf(session)
    .lessons.filter(({ done }) => done)
    .map(({ number }) => number);

async function inLesson(name, options) {
  const session = openSession(options);
  await session.refresh();
  await session.act('lesson', numberOf(name));
  return session;
}

async function finishLastLesson(session) {
  await session.act('lesson', LESSONS.length);
  await session.playAll(LESSONS.at(-1).stages.flat());
}

describe('a lesson on the board', () => {
  it('leads from the first to the last, stage by stage, and then to a game or a puzzle', async () => {
    const session = await inLesson('count');
    for (const [index, lesson] of LESSONS.entries()) {
      const { title, instructions, moral } = lessonText(lesson.name);
      assert.equal(session.snapshot().title, `Lesson ${index + 1}: ${title}`);
      for (const [stage, moves] of lesson.stages.entries()) {
        assert.equal(panelOf(session).text, instructions[stage]);
        assert.ok(session.snapshot().announcement.endsWith(instructions[stage]));
        await session.playAll(moves);
      }
      assert.equal(session.snapshot().status, 'won');
      assert.equal(panelOf(session).text, moral);
      assert.equal(doneIn(session).length, index + 1);
      const [next] = session.notice().offers;
      if (index + 1 < LESSONS.length) await session.act(next.action, next.argument);
    }
    assert.deepEqual(session.offered(), ['backToGame', 'puzzle']);
    assert.equal(session.notice().offers[0].label, 'Play a Game');
    assert.deepEqual(session.faults, []);
  });

  it('can be finished by following the hints alone', async () => {
    for (const { name } of LESSONS) {
      const session = await inLesson(name);
      for (let moves = 0; moves < 15 && session.snapshot().status !== 'won'; moves++) {
        await session.act('hint');
        await session.play(session.snapshot().marks.pointer.moves);
      }
      assert.equal(session.snapshot().status, 'won', name);
    }
  });

  it('answers a wrong count with the sum, and keeps its instruction', async () => {
    const session = await inLesson('count');
    await session.play(['4d']);
    await session.press('play', { moves: ['3d'] });
    assert.equal(session.notice().text, 'Column d needs a 2: 5 + 10 − 13.');
    assert.equal(panelOf(session).text, lessonText('count').instructions[1]);
  });

  for (const { name, trap, start } of LESSONS.filter((lesson) => lesson.trap)) {
    it(`says why ${trap.move} loses "${name}", lights the two cards, and takes it back`, async () => {
      const session = await inLesson(name);
      await session.play([trap.move]);
      assert.equal(session.notice().text, lessonText(name).trap);
      assert.deepEqual(
        session.snapshot().marks.cards.map(({ role }) => role),
        ['cause', 'blocked'],
      );
      await session.act('hint');
      assert.equal(session.notice().text, lessonText(name).trap);
      await session.act(session.offered()[0]);
      assert.deepEqual(session.position(), start);
      assert.equal(session.notice(), undefined);
    });
  }

  it('lets the player go on into a lock, and takes back all of it', async () => {
    const session = await inLesson('lock');
    await session.playAll(['4d', '4d']);
    assert.equal(session.notice().text, lessonText('lock').trap);
    await session.act('retryLesson');
    assert.equal(session.snapshot().moveNumber, 0);
  });

  it('accepts another way to the goal', async () => {
    const session = await inLesson('lock');
    await session.playAll(['5d', '5e', 'de']);
    assert.match(panelOf(session).text, /^That does no harm/);
    await session.playAll(['4d', '4d']);
    assert.equal(session.snapshot().status, 'won');
  });

  it('undoes, redoes and restarts', async () => {
    const session = await inLesson('transfer');
    await assert.rejects(session.act('undo'), /nothing to undo/);
    await session.playAll(['cd', '4d']);
    await session.act('undo');
    assert.equal(session.snapshot().moveNumber, 1);
    await session.act('redo');
    assert.equal(session.snapshot().moveNumber, 2);
    await assert.rejects(session.act('redo'), /nothing to redo/);
    await session.act('restart');
    assert.equal(session.snapshot().moveNumber, 0);
  });

  it('shows what its words speak of, whatever the settings', async () => {
    const settings = { countYourself: true, squaredPiles: true, transferMarks: false };
    const session = await inLesson('series', { settings });
    assert.equal(session.place('4').series.moves.length, 3);
    assert.equal(session.place('d').column.needs[0], 6);
  });

  it('leaves the game and the statistics as they were', async () => {
    const session = openSession();
    await session.newGame(7);
    await session.play([await session.act('hint')]);
    const game = session.games.current;
    const statistics = await session.act('statistics');
    await finishLastLesson(session);
    assert.equal(session.notice().offers[0].label, 'Back to My Game');
    await session.act('backToGame');
    assert.equal(session.snapshot().mode, 'game');
    assert.deepEqual(session.games.current, game);
    assert.deepEqual(await session.act('statistics'), statistics);
  });

  it('refuses a number that is no lesson’s', async () => {
    const session = openSession();
    for (const number of [0, 9, 1.5, '1', null, undefined])
      await assert.rejects(session.act('lesson', number), /from 1 to 8/);
  });

  describe('in Russian', () => {
    speakRussian();

    it('has Russian words', async () => {
      const session = await inLesson('lock');
      assert.equal(session.snapshot().title, 'Урок 8. Замок');
    });
  });
});

describe('the offer of lessons', () => {
  it('comes with the very first game, and ends with its first move', async () => {
    const session = openSession();
    await session.refresh();
    assert.deepEqual(session.offered(), ['lesson']);
    await session.play([await session.act('hint')]);
    assert.ok(!session.offered().includes('lesson'));
    await session.act('undo');
    assert.ok(!session.offered().includes('lesson'));
  });

  it('is not made again after a restart, or with a second game', async () => {
    const first = openSession();
    await first.refresh();
    const second = openSession({ files: first.files });
    await second.refresh();
    assert.ok(!second.offered().includes('lesson'));
    await first.newGame();
    assert.ok(!first.offered().includes('lesson'));
  });

  it('is not made again to a player who took it', async () => {
    const session = await inLesson('count');
    await session.act('backToGame');
    assert.ok(!session.offered().includes('lesson'));
  });
});
