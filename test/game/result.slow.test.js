import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { applyMove, plainPlays, refusalOf, replay } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { factsOf } from '../../src/engine/facts';
import { createGame, linesOf, withCursor, withStep } from '../../src/game/game';
import grades from '../../src/game/grades.json';
import { firstTryAt, longestSeries } from '../../src/game/line-facts';
import { readRecord } from '../../src/record/read';
import { solve } from '../../src/solver/solve';
import { findingSchema } from '../../src/progress/saved-games';
import { review } from '../../src/proofs/review';
import { fixture, won } from '../support/games';
import { eventually, inlineSolver, openSession } from '../support/sessions';
import { UNWINNABLE, playUpTo, winGame, winningLine } from './playing';

const [EASY] = grades.easy;

const resultText = (session) => session.act('shareResult');

async function mistakesOf(session) {
  await session.act('statistics');
  return session.sheets.at(-1).mistakes.map(({ games }) => games);
}

function openBoard(options) {
  const session = openSession(options);
  session.setAttention({ visible: true, focused: true });
  return session;
}

async function finishedResult(session) {
  await resultText(session);
  return session.snapshot().panels.result;
}

const factsIn = (result) => Object.fromEntries(result.facts.map(({ name, value }) => [name, value]));

/** Any moves that lead on from a position until it is stuck. */
function movesUntilStuck(start) {
  const moves = [];
  let position = start;
  while (factsOf(position).status === 'playing') {
    const [play] = plainPlays(position);
    const canDeal = !refusalOf(position, 'deal');
    const [series] = factsOf(position).series;
    const step = play ? [play] : canDeal ? ['deal'] : [...series.transfers, series.play];
    moves.push(...step);
    position = step.reduce(applyMove, position);
  }
  return moves;
}

describe('the result', () => {
  const [loss] = JSON.parse(fixture('losses.json'));
  const lost = readRecord(loss.record);
  const deal = (session) =>
    session.games.replace('new', () => createGame({ layout: lost.layout, kind: 'hard', number: 7 }));
  let lostReview;
  before(() => (lostReview = review(lost, { positions: 200_000 })));

  it('reads its findings once for a mistake, however often the review reports it', async () => {
    const journalListings = async (reports) => {
      const startThread = async (onReport) => ({
        send() {
          for (let count = 0; count < reports; count++) onReport({ progress: lostReview });
          onReport({ result: lostReview });
        },
        stop() {},
      });
      const session = openSession({ solver: { startThread } });
      await deal(session);
      await session.games.play(lost.moves.slice(0, 1));
      await session.act('progress');
      session.files.calls.length = 0;
      await session.games.play(lost.moves.slice(1));
      await resultText(session);
      assert.deepEqual(await mistakesOf(session), [1]);
      assert.equal((await session.store.journal('findings', findingSchema).entries()).length, 1);
      return session.files.calls.filter((call) => call === 'list journal').length;
    };
    assert.ok((await journalListings(50)) <= (await journalListings(1)));
  });

  it('of a clean win has the deals, the series and the turns that the review finds, and is no help', async () => {
    const session = openBoard();
    await winGame(session, EASY);
    const result = await finishedResult(session);
    assert.deepEqual(session.offered(), ['newGame', 'review', 'shareResult', 'statistics']);
    assert.equal(session.filled(), 'newGame');
    const { turns } = await session.act('review');
    const mattered = turns.filter(({ choices }) => choices.some(({ verdict }) => verdict === 'lost'));
    assert.equal(result.heading, 'Won unaided');
    assert.deepEqual(result.turns.marks, Array(mattered.length).fill('first'));
    assert.equal(
      factsIn(result)['Deals used'],
      String(winningLine(EASY).filter((move) => move === 'deal').length),
    );
    assert.equal(factsIn(result)['Help taken'], undefined);
    assert.equal(session.games.current.helped, false);
  });

  it('of a stuck game finds where it was lost, counts the kind of mistake, and offers the story', async () => {
    const session = openBoard();
    await deal(session);
    await session.games.play(lost.moves);
    assert.match(await resultText(session), /❌ /);
    assert.equal(session.snapshot().panels.result, undefined);
    assert.equal(session.filled(), 'story');
    assert.equal(session.games.current.helped, false);
    assert.deepEqual(await mistakesOf(session), [1]);
    const [{ value }] = await session.store.journal('findings', findingSchema).entries();
    assert.equal(value.move, loss.losingMove);
  });

  it('leaves a mistake cleared when its game is played on after a reset, in any window', async () => {
    const session = openBoard();
    await deal(session);
    await session.games.play(lost.moves);
    await resultText(session);
    const backup = await session.store.backUp();
    await session.act('resetStatistics');
    const later = openSession({ files: session.files });
    await later.act('undo');
    await later.games.play(lost.moves);
    await resultText(later);
    assert.equal((await later.tally()).played, 1);
    assert.deepEqual(await mistakesOf(later), []);
    await later.store.restore(backup);
    assert.deepEqual(await mistakesOf(later), [1]);
  });

  it('counts the mistake of a game that was left before it was stuck, once another is begun', async () => {
    const session = openBoard();
    await deal(session);
    await session.games.play(lost.moves.slice(0, loss.losingMove));
    await session.newGame(EASY);
    assert.deepEqual(session.solver.jobs, []);
    await playUpTo(session, 1);
    await eventually(async () => (await mistakesOf(session)).length > 0);
    assert.deepEqual(await mistakesOf(session), [1]);
  });

  it('marks a turn that took a second try, and counts the help by its kind', async () => {
    const session = openBoard();
    await deal(session);
    await session.games.play(lost.moves.slice(0, loss.losingMove - 1));
    await session.play([lost.moves[loss.losingMove - 1]]);
    await session.act('undo');
    await session.act('hint');
    await session.games.play(lostReview.better.slice(0, -8));
    const result = await finishedResult(session);
    assert.equal(result.heading, 'Won with help');
    assert.equal(factsIn(result)['Help taken'], '1 hint, 1 undo');
    assert.equal(result.turns.marks.filter((mark) => mark === 'later').length, 1);
    const { length } = result.turns.marks;
    assert.match(
      result.turns.words,
      RegExp(`^${length} turns? mattered, ${length - 1} right at the first try`),
    );
  });

  it('gives no credit for the turns in which Help named the move', async () => {
    const session = openBoard();
    await deal(session);
    for (const move of [...lost.moves.slice(0, loss.losingMove - 1), ...lostReview.better.slice(0, -8)]) {
      await session.games.countHelp(session.games.current.id, 'hints');
      await session.games.play([move]);
    }
    const { marks, words } = (await finishedResult(openBoard({ files: session.files }))).turns;
    assert.deepEqual(
      [new Set(marks), words.split(', ')[1]],
      [new Set(['later']), `0 right at the first try. Help gave ${marks.length}.`],
    );
  });

  it('of a daily or a short game is copied in at most four lines that end on its link', async () => {
    const session = openSession();
    for (const [action, name, path] of [
      ['dailyGame', '2026-03-04', 'daily'],
      ['shortGame', 2, 'short'],
    ]) {
      await session.act(action, name);
      await session.games.play(solve(session.position(), 60_000).moves.slice(0, -8));
      const lines = (await resultText(session)).split('\n');
      assert.deepEqual(
        [lines.length <= 4, lines[1], lines.at(-1).split('count-patience/')[1]],
        [true, 'Won unaided', `${path}/${name}`],
      );
    }
  });

  it('of a certain ending that plays itself out is the player’s own win', async () => {
    const session = openBoard();
    await session.newGame(EASY);
    let made = 0;
    while (session.snapshot().status !== 'won') await session.playOnBoard([winningLine(EASY)[made++]]);
    assert.ok(made < winningLine(EASY).length);
    const { heading, celebration } = session.snapshot().panels.result;
    assert.deepEqual([heading, celebration], ['Won unaided', 'small']);
    assert.equal((await session.tally()).won, 1);
  });

  it('of a won game stands wherever its cursor does, and can be gone back to', async () => {
    const session = openBoard();
    await session.act('dailyGame', '2026-03-01');
    await playUpTo(session);
    const [text, moves] = [await resultText(session), session.moves()];
    await session.act('restart');
    assert.equal(await resultText(session), text);
    assert.equal(session.snapshot().panels.result, undefined);
    await session.click('showResult');
    assert.deepEqual(session.moves(), moves);

    await session.act('restart');
    await session.play([plainPlays(session.position()).find((move) => move !== moves[0])]);
    assert.equal(await resultText(session), text);
    await session.newGame();
    await session.act('showResult', '2026-03-01');
    assert.deepEqual([session.moves(), session.snapshot().panels.result.heading], [moves, 'Won unaided']);
    assert.equal(linesOf(session.games.current).length, 2);
    const { played, won: unaided } = await session.tally();
    assert.deepEqual([played, unaided], [1, 1]);
  });

  it('of a deal that never could be won takes it out of the statistics', async () => {
    const session = openSession();
    await session.newGame(UNWINNABLE);
    await session.games.play(movesUntilStuck(setUp(numberedLayout(UNWINNABLE))));
    assert.match(await resultText(session), /never could be won/);
    assert.equal((await session.tally()).played, 0);
  });

  it('leads on to the next grade after three unaided wins in a row', async () => {
    const session = openBoard();
    const harder = [];
    for (let game = 0; game < 3; game++) {
      await winGame(session, EASY);
      await finishedResult(session);
      harder.push(session.snapshot().links.find(({ id }) => id === 'nextGrade')?.label);
    }
    assert.deepEqual(harder, [undefined, undefined, 'Try a Medium Game']);
    assert.equal(session.snapshot().panels.result.remark, '3 unaided wins in a row.');
    const chosen = [];
    session.add({ actions: { chooseDifficulty: { run: (grade) => chosen.push(grade) } } });
    await session.click('nextGrade');
    assert.deepEqual(chosen, ['medium']);
  });

  it('holds up no play while its analysis goes on, and starts none for a win that nobody sees', async () => {
    const solver = inlineSolver(undefined, { review: () => new Promise(() => {}) });
    const session = openSession({ solver });
    await winGame(session, EASY);
    await session.tally();
    assert.deepEqual(solver.jobs, []);
    session.setAttention({ visible: true, focused: true });
    await eventually(() => solver.jobs.includes('review'));
    assert.match(session.snapshot().panels.result.turns.words, /^Looking/);
    await session.newGame(EASY);
    assert.ok(await session.act('hint'));
    assert.equal(session.snapshot().panels.result, undefined);
  });

  it('stands without its turns if the solver cannot run', async () => {
    const session = openBoard({
      solver: inlineSolver(undefined, { review: () => Promise.reject(new Error('no')) }),
    });
    await winGame(session, EASY);
    const { heading, turns } = await finishedResult(session);
    assert.deepEqual([heading, turns.words], ['Won unaided', 'The turns could not be judged.']);
    assert.deepEqual(
      session.takeFaults().map(({ message }) => message),
      ['no'],
    );
  });

  it('is copied as a few lines with no card and no move, and only once there is one', async () => {
    const session = openSession();
    await deal(session);
    await assert.rejects(resultText(session), /no result yet/);
    await session.games.play(lost.moves);
    const lines = (await resultText(session)).split('\n');
    assert.deepEqual(lines.slice(0, 2), ['Count · Game 7 · hard', 'Stuck, with 30 cards left']);
    assert.deepEqual(lines.slice(2), [
      '🟩🟩🟩❌ 4 turns mattered, 3 right at the first try.',
      'https://vscode.dev/redirect?url=vscode://count-patience.count-patience/game/7',
    ]);
    assert.deepEqual(session.copied, [lines.join('\n')]);
    assert.doesNotMatch(
      lines.join(' '),
      /[♠♥♦♣]|\b[1-8a-h][a-h]\b|\b(10|[2-9AJQK])[SHDC]\b|pile|column|move/,
    );
  });
});

describe('the facts of a line', () => {
  const start = setUp(won.layout);
  const isTransfer = (move) => /^[a-h]{2}$/.test(move);
  const index = won.moves.findIndex(isTransfer);
  const before = won.moves.slice(0, index);
  const transfer = won.moves[index];
  const back = transfer[1] + transfer[0];
  const turnEnd = won.moves.findIndex((move, at) => at > index && !isTransfer(move)) + 1;
  const line = won.moves.slice(0, turnEnd);

  it('leave transfers that went round in a circle out of a series', () => {
    const wandering = [...before, transfer, back, ...line.slice(index)];
    assert.equal(replay(start, wandering).refused, undefined);
    assert.equal(longestSeries(start, before), 0);
    assert.equal(longestSeries(start, line), turnEnd - index - 1);
    assert.equal(longestSeries(start, wandering), turnEnd - index - 1);
  });

  it('take no transfer that was undone for a try', () => {
    const begun = withStep(createGame({ layout: won.layout, kind: 'easy' }), [...before, transfer], 'person');
    const undone = withCursor(withStep(begun, [back], 'person'), 1);
    const { tree } = withStep(undone, line.slice(index + 1), 'person');
    assert.deepEqual(firstTryAt(tree, line, turnEnd), { moves: line, shown: false });
  });
});
