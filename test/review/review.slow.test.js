import assert from 'node:assert/strict';
import { applyStep } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { moveTreeOf } from '../../src/features/review/move-tree';
import { summaryOf } from '../../src/proofs/review-summary';
import { review } from '../../src/proofs/review';
import { writeRecord } from '../../src/record/record';
import { solve } from '../../src/solver/solve';
import { fixture } from '../support/games';
import { eventually, sessionAt, speakRussian } from '../support/sessions';
import {
  answerTo,
  beforeLosingSeries,
  lost,
  manualSolver,
  ownPuzzles,
  positionAfter,
  quickSolver,
  upTo,
} from './games';

const AMPLE = { positions: 1_000_000 };
const { signal } = new AbortController();
const never = () => new Promise(() => {});
const panelOf = (session) => session.snapshot().panels.moves;
const choicesOn = (session) => session.snapshot().marks.choices;
const settled = (session) => eventually(() => session.snapshot().caption.tone !== 'busy');

async function reviewed(record, others) {
  const session = await sessionAt(record, { solver: quickSolver(others) });
  const result = await session.act('review');
  return Object.assign(session, { result });
}

const reports = [];
before(() => review(lost, AMPLE, { onProgress: (found) => reports.push(found) }));

describe('the review of a lost game', () => {
  it('gives what the command line prints, from one search, and leaves the game as it was', async () => {
    const session = await reviewed(lost.record);
    assert.deepEqual({ ...session.result, ms: 0 }, summaryOf(reports.at(-1), 0, lost));
    assert.deepEqual([session.solver.jobs, session.moves()], [['review'], lost.moves]);
    assert.equal(session.games.current.helped, false);
  });

  it('opens on the losing turn, before its transfers, and keeps the winners back', async () => {
    const session = await reviewed(lost.record);
    assert.deepEqual(session.position(), positionAfter(83));
    assert.equal(session.caption(), 'Move 85 lost the game: ace from pile 2 to column d.');
    const { pointer, choices } = session.snapshot().marks;
    assert.deepEqual([pointer.kind, pointer.moves, choices], ['blame', lost.moves.slice(83, 85), undefined]);
    assert.deepEqual(
      [session.offered(), session.filled()],
      [['whyItLost', 'backToWinnable', 'backToGame'], 'backToWinnable'],
    );
  });

  it('tells the story, which leads back to it', async () => {
    const session = await reviewed(lost.record);
    await session.click('whyItLost');
    assert.deepEqual(
      [session.snapshot().title, session.position()],
      ['Where it went wrong', positionAfter(85)],
    );
    await session.click('backToReview');
    assert.deepEqual([session.snapshot().activity, session.position()], ['review', positionAfter(83)]);
  });

  it('draws every turn, and jumps round those that mattered, each before its transfers', async () => {
    const session = await reviewed(lost.record);
    const { turns } = panelOf(session).chart;
    for (const { move, choices } of session.result.turns) {
      const bar = turns.find((turn) => turn.move === move);
      const count = (wanted) => choices.filter(({ verdict }) => verdict === wanted).length;
      assert.deepEqual([bar.winnable, bar.lost], [count('winnable'), count('lost')]);
    }
    assert.deepEqual(
      turns.filter(({ move }) => move >= 85).map(({ state }) => state),
      ['losing', ...turns.filter(({ move }) => move > 85).map(() => 'afterLoss')],
    );
    const visited = [];
    for (const action of [...Array(5).fill('nextKeyTurn'), 'previousKeyTurn']) {
      await session.act(action);
      const { current, chart } = panelOf(session);
      assert.ok(!isTransfer(lost.moves[current - 1]));
      visited.push(turns[chart.current].move);
    }
    assert.deepEqual(visited, [80, 81, 82, 83, 85, 83]);
  });

  it('marks each choice of a turn and of a position within a series, and says that none wins after the loss', async () => {
    const session = await reviewed(lost.record);
    await session.act('lookAtTurn', 81);
    assert.deepEqual(choicesOn(session), session.result.turns.find(({ move }) => move === 81).choices);
    await session.act('lookAt', lost.moves.slice(0, 83).findLastIndex(isTransfer));
    await settled(session);
    assert.ok(choicesOn(session).length > 0);
    for (const { moves, verdict } of choicesOn(session))
      assert.equal(solve(applyStep(session.position(), moves), AMPLE).verdict, verdict);
    await session.act('lookAt', 86);
    assert.deepEqual(
      [session.caption(), session.offered()[0]],
      ['Nothing wins here: the game was lost at move 85.', 'whyItLost'],
    );
    await assert.rejects(session.act('lookAtTurn', 84), /no such move/);
  });

  it('has two buttons, a link and a short caption at every move', async () => {
    const session = await reviewed(lost.record);
    for (let move = 0; move <= lost.moves.length; move++) {
      await session.act('lookAt', move);
      const { buttons, links, caption } = session.snapshot();
      assert.deepEqual([buttons.length, buttons[1].id, links.length], [2, 'backToWinnable', 1]);
      assert.ok(caption.text.split(' ').length <= 20);
    }
  });

  it('judges a move tried on the board, which the game never gets, and tells why it loses', async () => {
    const session = await reviewed(lost.record);
    const game = session.games.current;
    await session.act('lookAtTurn', 81);
    const { moves } = choicesOn(session).find(({ verdict }) => verdict === 'lost');
    await session.play(moves);
    assert.equal(session.caption(), 'Only a try. This game cannot be won from here.');
    assert.deepEqual(
      panelOf(session).variation.entries.map(({ move }) => move),
      moves,
    );
    await session.click('showTrap');
    assert.deepEqual(
      [session.snapshot().title, session.position()],
      ['Why it loses', applyStep(positionAfter(80), moves)],
    );
    await session.click('backToReview');
    await session.click('backToReview');
    assert.deepEqual([session.position(), panelOf(session).variation], [positionAfter(80), undefined]);
    assert.equal(session.games.current, game);
  });

  it('shows a losing series from its first transfer', async () => {
    const { series, ...line } = beforeLosingSeries;
    const solver = quickSolver({ review: (input) => answerTo('review')({ ...input, turns: false }) });
    const session = await sessionAt(writeRecord(line), { solver });
    await session.play(series);
    await session.act('review');
    await session.click('showVerdicts');
    assert.deepEqual([panelOf(session).current, session.snapshot().marks.pointer.moves], [55, series]);
    await session.act('nextMove');
    assert.deepEqual(session.snapshot().marks.pointer.moves, series.slice(1));
    assert.equal(session.caption(), 'Move 58 lost the game: 9 from pile 2 to column b.');
  });

  it('keeps the losing move as a puzzle, and tries it again from the turn on show', async () => {
    const session = await reviewed(lost.record);
    await eventually(async () => (await ownPuzzles(session)).length === 1);
    await session.click('backToWinnable');
    assert.deepEqual([session.snapshot().activity, session.moves().length], ['tryAgain', 83]);
  });

  it('is followed by no search about the same positions', async () => {
    const session = await reviewed(lost.record);
    await session.act('backToGame');
    for (const action of ['canIWin', 'help', 'hint', 'story', 'backToWinnable', 'canIWin', 'nudge', 'hint'])
      await session.act(action);
    await session.playAll(lost.moves.slice(83, 85));
    await settled(session);
    await session.click('story');
    await session.click('backToWinnable');
    await session.act('redo');
    for (const action of ['canIWin', 'nudge', 'hint', 'showMe']) await session.act(action);
    assert.deepEqual(session.solver.jobs, ['review']);
  });

  it('tells why the player’s old line lost, and lets that be tried again', async () => {
    const session = await sessionAt(lost.record, { solver: quickSolver() });
    await session.act('story');
    await session.click('backToWinnable');
    await session.play((await session.analysis.winningLine(session.position(), { signal })).slice(0, 6));
    await session.act('review');
    await session.act('lookAt', moveTreeOf(session.games.current).points.length - 1);
    await settled(session);
    assert.deepEqual(session.position(), positionAfter(lost.moves.length));
    await session.click('showTrap');
    assert.deepEqual([session.snapshot().standing, session.position()], ['move 85', positionAfter(85)]);
    await session.click('backToWinnable');
    assert.deepEqual([session.snapshot().activity, session.position()], ['tryAgain', positionAfter(83)]);
  });

  it('says so if the deal never could be won', async () => {
    const session = await reviewed(fixture('never-winnable.txt'));
    assert.equal(session.result.losingMove, null);
    await session.click('showVerdicts');
    assert.equal(session.caption(), 'This deal never could be won.');
  });

  describe('in Russian', () => {
    speakRussian();
    it('leaves no English on the board', async () => {
      const session = await reviewed(lost.record);
      for (const action of ['nextMove', 'lastMove', 'nextKeyTurn', 'firstMove']) {
        await session.act(action);
        const { title, announcement, caption, panels, buttons, links } = session.snapshot();
        const labels = [...buttons, ...links].map(({ label }) => label);
        const said = [title, announcement, caption.text, panels.moves.chart.summary, ...labels];
        assert.doesNotMatch(said.join(' '), /[a-z]{2}|[{}#|]/i);
      }
    });
  });
});

describe('the review of a won game', () => {
  const winningMoves = () => [...lost.moves.slice(0, 84), ...reports.at(-1).better];
  const wonRecord = () => writeRecord({ layout: lost.layout, moves: winningMoves() });
  /** Only the turns for which this holds keep their losing choices. */
  const withTraps = (isKept) => (input) => {
    const found = answerTo('review')(input);
    const turns = found.turns.map(({ move, choices }) => ({
      move,
      choices: choices.filter((choice) => choice.verdict === 'winnable' || isKept(choice)),
    }));
    return { ...found, turns };
  };

  it('opens on its best moment, and tells both the trap and the idea', async () => {
    const session = await reviewed(wonRecord());
    const position = session.position();
    const { pointer } = session.snapshot().marks;
    assert.match(session.caption(), /^Your best moment\. You passed up a move that loses: /);
    assert.deepEqual(
      [pointer.moves.length, solve(applyStep(position, pointer.moves), AMPLE).verdict],
      [1, 'lost'],
    );
    assert.equal(panelOf(session).entries.find(({ number }) => number === 80).verdict, 'mattered');
    await session.click('showTrap');
    assert.deepEqual(session.position(), applyStep(position, pointer.moves));
    await session.click('backToReview');
    await session.click('showMe');
    assert.equal(session.snapshot().title, 'Your best moment');
  });

  it('never praises the player for a trap that they fell into and undid', async () => {
    const clean = await reviewed(wonRecord());
    const from = panelOf(clean).current;
    const trap = clean.snapshot().marks.pointer.moves;
    const session = await sessionAt(upTo({ ...lost, moves: winningMoves() }, from), {
      solver: quickSolver(),
    });
    await session.play(trap);
    await session.act('undo');
    await session.play(winningMoves().slice(from, from + 1));
    await session.playAll(winningMoves().slice(from + 1, -8));
    await session.act('review');
    assert.notEqual(session.caption(), clean.caption());
    assert.notEqual(panelOf(session).current, from);
  });

  it('never praises the player for a trap that no plain click offered', async () => {
    const isHidden = ({ moves }) => moves.length > 2;
    const session = await reviewed(wonRecord(), { review: withTraps(isHidden) });
    assert.match(session.caption(), /^Turns that mattered: [1-9]/);
  });

  it('says when there were no traps', async () => {
    const session = await reviewed(wonRecord(), { review: withTraps(() => false) });
    assert.match(session.caption(), /had no traps/);
    await assert.rejects(session.act('nextKeyTurn'), /no turn is known to have mattered/);
  });

  it('only steps on Undo, in its opening position too', async () => {
    const session = await reviewed(wonRecord(), { review: withTraps(() => false) });
    const game = session.games.current;
    await session.act('undo');
    assert.deepEqual(
      [session.snapshot().activity, panelOf(session).current],
      ['review', winningMoves().length - 1],
    );
    assert.equal(session.games.current, game);
  });
});

describe('the review of an unfinished game', () => {
  it('gives its result with no click, but shows no verdict and counts no help until the player agrees', async () => {
    const session = await reviewed(upTo(lost, 84));
    assert.deepEqual([session.result.losingMove, session.result.turns.at(-1).move], [null, 83]);
    assert.match(session.caption(), /counts as help/);
    assert.deepEqual([session.snapshot().marks, panelOf(session).chart], [{}, undefined]);
    assert.equal(session.games.current.helped, false);
    await session.click('showVerdicts');
    assert.equal(session.games.current.help.verdicts, 1);
    await settled(session);
    assert.match(session.caption(), /^This turn matters/);
    assert.ok(choicesOn(session).length > 0);
  });

  it('saves no puzzle while its verdicts are declined, and saves it once they are seen', async () => {
    const session = await reviewed(upTo(lost, 86));
    assert.equal(session.result.losingMove, 85);
    await session.click('backToGame');
    // A puzzle is saved in the background, so this waits for one that is saved later.
    const { series, ...other } = beforeLosingSeries;
    await session.importGame(writeRecord({ ...other, moves: [...other.moves, ...series] }));
    await session.act('backToWinnable');
    await eventually(async () => (await ownPuzzles(session)).length > 0);
    assert.deepEqual(
      (await ownPuzzles(session)).map(({ value }) => value.number),
      [other.number],
    );
    await session.importGame(upTo(lost, 86));
    await session.act('review');
    await session.click('showVerdicts');
    await eventually(async () => (await ownPuzzles(session)).length === 2);
  });

  it('does not tell a player who has declined its verdicts that the game is lost', async () => {
    const session = await reviewed(upTo(lost, 86));
    await session.click('backToGame');
    assert.doesNotMatch(session.caption() ?? '', /won/);
    assert.deepEqual(session.offered().slice(0, 3), ['deal', 'undo', 'help']);
    await session.act('review');
    await session.click('showVerdicts');
    await session.click('backToGame');
    assert.deepEqual(
      [session.filled(), await session.act('canIWin'), session.solver.jobs],
      ['story', 'noLonger', ['review']],
    );
  });

  it('counts as help each time, though it warns only once', async () => {
    const session = await reviewed(upTo(lost, 84));
    await session.click('showVerdicts');
    await session.act('review');
    assert.ok(panelOf(session).chart);
    assert.equal(session.games.current.help.verdicts, 2);
  });

  it('only steps on Undo, and passes a hint to the game only in the game’s own position', async () => {
    const session = await reviewed(upTo(lost, 84));
    await session.click('showVerdicts');
    await session.act('undo');
    assert.deepEqual([session.position(), session.moves().length], [positionAfter(83), 84]);
    await assert.rejects(session.act('hint'), /your own game/);
    await session.act('redo');
    assert.ok(await session.act('hint'));
    assert.equal(session.snapshot().activity, 'game');
  });

  it('holds up no move, and still settles after one', async () => {
    const solver = manualSolver();
    const session = await sessionAt(upTo(lost, 84), { solver });
    const result = session.act('review');
    await eventually(() => solver.jobs.length === 1);
    await session.play(['2d']);
    assert.deepEqual([session.snapshot().activity, session.moves().length], ['game', 85]);
    solver.report({ result: answerTo('review')(solver.jobs[0].input) });
    assert.equal((await result).turns.at(-1).move, 83);
  });
});

describe('a review that is under way', () => {
  async function begun() {
    const solver = manualSolver();
    const session = await sessionAt(lost.record, { solver });
    const result = session.act('review');
    await eventually(() => solver.jobs.length === 1);
    return { session, solver, result };
  }

  it('shows the losing turn first, then the turns as they come', async () => {
    const { session, solver } = await begun();
    assert.equal(session.snapshot().caption.tone, 'busy');
    solver.report({ progress: reports.find(({ reason }) => reason) });
    assert.match(session.caption(), /^Move 85/);
    assert.equal(panelOf(session).chart.turns[0].state, 'pending');
    solver.report({ progress: reports.find(({ turns }) => turns.length > 0) });
    await eventually(() => panelOf(session).chart.progress > 0);
  });

  it('does not pull the player away from where they have gone', async () => {
    const { session, solver, result } = await begun();
    await session.act('lookAt', 10);
    solver.report({ result: reports.at(-1) });
    await result;
    assert.equal(panelOf(session).current, 10);
  });

  it('can be stopped, and goes on from what it had found', async () => {
    const { session, solver, result } = await begun();
    const found = reports.find(({ reason }) => reason);
    await session.act('lookAt', 10);
    solver.report({ progress: found });
    await session.click('stop');
    assert.equal(await result, undefined);
    assert.deepEqual([solver.stopped, session.caption()], [1, 'The review was stopped.']);
    session.click('review');
    await eventually(() => solver.jobs.length === 2);
    assert.deepEqual(solver.jobs[1].input.known, found);
  });

  it('names no losing move that is not proved, and searches longer when asked', async () => {
    const { session, solver, result } = await begun();
    const unproved = {
      ...reports.at(-1),
      lastWinnable: 80,
      losingMove: null,
      reason: null,
      better: null,
      turns: [],
    };
    solver.report({ result: unproved });
    assert.equal((await result).losingMove, null);
    assert.match(session.caption(), /lost by move 85; which move lost it is not proved/);
    assert.deepEqual(session.offered(), ['searchLonger', 'backToWinnable', 'backToGame']);
    await session.click('searchLonger');
    await eventually(() => solver.jobs.length === 2);
    assert.deepEqual(solver.jobs[1].input.known, unproved);
    solver.report({ result: reports.at(-1) });
    await eventually(() => session.caption().startsWith('Move 85 lost the game'));
  });

  it('says that the solver could not run, and tries it again the next time', async () => {
    const answers = [() => Promise.reject(new Error('out of memory')), never];
    const session = await reviewed(lost.record, { review: () => answers.shift()() });
    assert.deepEqual([session.result, session.takeFaults().length], [undefined, 1]);
    assert.match(session.caption(), /could not run/);
    session.click('review');
    await eventually(() => answers.length === 0);
  });
});
