import assert from 'node:assert/strict';
import * as v from 'valibot';
import { splitAfterPlays } from '../../src/engine/turns';
import { linesOf } from '../../src/game/game';
import { readRecord } from '../../src/record/read';
import { writeRecord } from '../../src/record/record';
import { fixture } from '../support/games';
import { eventually, openSession, sessionAt } from '../support/sessions';
import {
  answerTo,
  beforeLosingSeries,
  losingDeal,
  losses,
  lost,
  numbered,
  ownPuzzles,
  positionAfter,
  quickSolver,
  upTo,
} from './games';

const TASK = 'This loses: ace from pile 2 to column d. Try another way.';
/** From before the turn's transfer. */
const WHOLE_TASK = TASK.replace('ace', '8\u00a0f\u2060→\u2060d, ace');
const SAFE = 'You can still win, but the danger is not past yet.';
const WON = 'That wins! You are past the trap.';

const judged = (session) => eventually(() => session.snapshot().caption.tone !== 'busy');
const choicesAt = (position) => answerTo('judgeChoices')({ position, budgetMs: 10_000 });

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open };
}

async function trying(record = lost.record, others = {}) {
  const session = await sessionAt(record, { solver: quickSolver(others) });
  await session.act('backToWinnable');
  return session;
}

async function tryMoves(session, moves) {
  await session.playAll(moves);
  await judged(session);
}

/** Plays a winning line a turn at a time, until the try is called a win. Gives each turn's caption. */
async function tryUntilWon(session, line) {
  const captions = [];
  for (const step of splitAfterPlays(line)) {
    await tryMoves(session, step);
    captions.push(session.caption());
    if (session.caption() !== SAFE) break;
  }
  return captions;
}

/** Steps through the story, and gives the moves that it asks for. */
async function turnsOfStory(session) {
  const turns = [];
  for (let step = 1; step < session.snapshot().panels.steps.count; step++) {
    await session.act('nextMove');
    if (/To keep the win|^Next/.test(session.caption())) turns.push(session.snapshot().marks.pointer.moves);
  }
  return turns;
}

const quickReview = (input) => answerTo('review')({ ...input, turns: false });
const winFrom = (position) => answerTo('solve')({ position, budgetMs: 10_000 }).moves;

describe('going back to try again', () => {
  it('by command, stops before the move that lost, points it out, and keeps the rest for redo', async () => {
    const session = await trying();
    const { activity, title, marks } = session.snapshot();
    assert.deepEqual([activity, title, session.caption()], ['tryAgain', 'Try Again', TASK]);
    assert.deepEqual([session.moves(), marks.pointer.kind], [lost.moves.slice(0, 84), 'blame']);
    assert.deepEqual([marks.pointer.moves, session.games.current.help.undos], [['2d'], 1]);
    while (session.moves().length < lost.moves.length) await session.act('redo');
    assert.deepEqual(session.moves(), lost.moves);
  });

  it('from the story, stops where the story began, before the turn’s transfers', async () => {
    const session = await sessionAt(lost.record, { solver: quickSolver() });
    await session.click('story');
    await session.click('backToWinnable');
    assert.deepEqual([session.position(), session.caption()], [positionAfter(83), WHOLE_TASK]);
    assert.deepEqual(session.snapshot().marks.pointer.moves, lost.moves.slice(83, 85));
    assert.deepEqual(session.offered().slice(0, 4), ['deal', 'undo', 'help', 'playOn']);
  });

  it('blames no move without a proof', async () => {
    const unproved = { lastWinnable: 80, losingMove: null, reason: null, better: null };
    const session = await trying(lost.record, {
      review: (input) => ({ ...answerTo('review')(input), ...unproved }),
    });
    assert.deepEqual([session.moves().length, session.snapshot().marks.pointer], [80, undefined]);
    assert.match(session.caption(), /last position known to be winnable/);
  });

  it('stays put if the deal never could be won, and in a game that can be', async () => {
    assert.match((await trying(fixture('never-winnable.txt'))).caption(), /never could/);
    const session = await trying(upTo(lost, 84));
    assert.deepEqual([session.moves().length, session.caption()], [84, 'Yes, this game can still be won.']);
  });

  it('goes back although another window takes a hint during the search', async () => {
    const held = gate();
    const solver = quickSolver({ review: (input) => held.opened.then(() => answerTo('review')(input)) });
    const session = await sessionAt(lost.record, { solver });
    const back = session.act('backToWinnable');
    await eventually(() => solver.jobs.length > 0);
    const other = openSession({ files: session.files });
    await other.games.countHelp((await other.refresh()).id, 'hints');
    held.open();
    await back;
    assert.deepEqual(
      [session.moves().length, session.games.current.help.hints, session.caption()],
      [84, 1, TASK],
    );
  });

  it('goes back before a losing series, and shows all of it', async () => {
    const { series, ...line } = beforeLosingSeries;
    const session = await sessionAt(writeRecord(line), { solver: quickSolver({ review: quickReview }) });
    await session.play(series);
    await session.act('backToWinnable');
    const { kind, moves, hops } = session.snapshot().marks.pointer;
    assert.deepEqual([session.moves(), kind, moves, hops.length], [line.moves, 'blame', series, 3]);
    assert.match(session.caption(), /^This loses: .*→.*→.*, 9 from pile 2 /);
  });

  it('keeps the losing move as a puzzle', async () => {
    const session = await trying();
    await eventually(async () => (await ownPuzzles(session)).length === 1);
  });
});

describe('a try', () => {
  it('is accepted if it wins and refuted if it loses, and the old line stays', async () => {
    const session = await trying();
    const choices = choicesAt(session.position());
    assert.deepEqual(new Set(choices.map(({ verdict }) => verdict)), new Set(['winnable', 'lost']));
    for (const { moves, verdict } of choices) {
      await tryMoves(session, moves);
      if (verdict === 'lost')
        assert.deepEqual([session.snapshot().caption.tone, session.filled()], ['bad', 'story']);
      else assert.ok([SAFE, WON].includes(session.caption()));
      assert.deepEqual(readRecord(await session.record()).moves, [...lost.moves.slice(0, 84), ...moves]);
      while (session.moves().length > 84) await session.act('undo');
      assert.equal(session.caption(), TASK);
    }
    assert.ok(linesOf(session.games.current).some((line) => line.join() === lost.moves.join()));
  });

  it('waits for a play after a transfer', async () => {
    const session = await trying();
    await session.play(['df']);
    assert.match(session.caption(), /A transfer can be reversed/);
    await session.act('undo');
    assert.equal(session.caption(), TASK);
  });

  it('does not count after a harmless move that leaves the trap standing', async () => {
    const session = await trying(losses[3].record);
    await tryMoves(session, ['3f']);
    assert.deepEqual([session.caption(), session.filled()], [SAFE, undefined]);
    await tryMoves(session, ['2d']);
    assert.equal(session.filled(), 'story');
  });

  it('is called a win once the danger is past, and the next move is plain play', async () => {
    const session = await trying();
    const captions = await tryUntilWon(session, winFrom(session.position()));
    assert.deepEqual(
      [captions.at(-1), session.snapshot().caption.tone, session.filled()],
      [WON, 'good', 'playOn'],
    );
    await session.play(winFrom(session.position()).slice(0, 1));
    assert.equal(session.snapshot().activity, 'game');
    assert.ok(session.snapshot().hops.length > 0);
  });

  const STORIES = {
    'a play': lost,
    'a deal': losingDeal,
    'a deal that is far from being due again': numbered(21436, '2e 1c 2b 4d 4c 5f 4c 1b 4c 2g 3d deal'),
    'a series': { ...beforeLosingSeries, moves: [...beforeLosingSeries.moves, ...beforeLosingSeries.series] },
  };
  for (const [name, game] of Object.entries(STORIES)) {
    it(`that does as the story of ${name} asked is called a win`, async () => {
      const session = await sessionAt(writeRecord(game), { solver: quickSolver({ review: quickReview }) });
      await session.act('story');
      const turns = await turnsOfStory(session);
      await session.click('backToWinnable');
      assert.equal((await tryUntilWon(session, turns.flat())).at(-1), WON);
    });
  }

  it('can look at its story again, and begin afresh from there', async () => {
    const session = await sessionAt(lost.record, { solver: quickSolver() });
    await session.click('story');
    const turns = await turnsOfStory(session);
    await session.click('backToWinnable');
    await session.play([lost.moves[83]]);
    await session.click('story');
    assert.match(session.caption(), /makes that impossible/);
    await session.act('firstMove');
    assert.deepEqual(await turnsOfStory(session), turns);
    await session.click('backToWinnable');
    assert.deepEqual([session.position(), session.caption()], [positionAfter(83), WHOLE_TASK]);
  });

  it('that loses gets its story and a way back', async () => {
    const session = await trying();
    await tryMoves(session, ['2d']);
    const caption = session.caption();
    assert.deepEqual(session.offered().slice(0, 2), ['backToWinnable', 'story']);
    await session.click('story');
    assert.deepEqual(
      [session.snapshot().activity, session.caption()],
      ['story', caption.replace('That loses too. ', '')],
    );
    await session.click('backToWinnable');
    assert.deepEqual([session.position(), session.caption()], [positionAfter(83), WHOLE_TASK]);
  });

  it('that is played on after its loss keeps its verdict', async () => {
    const session = await trying();
    await tryMoves(session, lost.moves.slice(84));
    assert.deepEqual(
      [session.caption(), session.snapshot().panels.result],
      ['This try was lost at move 85.', undefined],
    );
    await session.click('backToWinnable');
    assert.deepEqual(session.position(), positionAfter(83));
  });

  it('is not judged if the solver cannot run or cannot tell, and the player is told', async () => {
    const [{ moves }] = choicesAt(positionAfter(84)).filter(
      (each) => each.verdict === 'lost' && each.moves[0] !== '2d',
    );
    const failed = await trying(lost.record, {
      review: quickReview,
      explain: () => Promise.reject(new Error('crash')),
    });
    await tryMoves(failed, moves);
    assert.match(failed.caption(), /could not run/);
    assert.equal(failed.takeFaults().length, 1);
    const unknown = await trying(lost.record, {
      review: quickReview,
      explain: () => ({ verdict: 'unknown' }),
    });
    await tryMoves(unknown, moves);
    assert.match(unknown.caption(), /^Not known/);
  });

  it('gets no verdict once it has been taken back', async () => {
    const [{ moves }] = choicesAt(positionAfter(84)).filter(
      (each) => each.verdict === 'lost' && each.moves[0] !== '2d',
    );
    const held = gate();
    const session = await trying(lost.record, {
      explain: (input) => held.opened.then(() => answerTo('explain')(input)),
    });
    await session.play(moves);
    await eventually(() => session.solver.jobs.includes('explain'));
    await session.act('undo');
    held.open();
    assert.equal(await session.act('canIWin'), 'yes');
    assert.deepEqual([session.snapshot().caption.tone, session.filled()], ['good', undefined]);
  });

  it('can have Help, which counts as in the game', async () => {
    const session = await trying();
    await session.act('hint');
    const { pointer } = session.snapshot().marks;
    assert.deepEqual([pointer.kind, (await session.refresh()).help.hints], ['hint', 1]);
    await tryMoves(session, pointer.moves);
    assert.ok([SAFE, WON].includes(session.caption()));
  });

  it('is judged in a game that holds a move of Show Me', async () => {
    const session = await sessionAt(upTo(lost, 82), { solver: quickSolver() });
    session.analysis.verdicts.learnWin(session.position(), [lost.moves[82], ...winFrom(positionAfter(83))]);
    await session.act('showMe');
    await eventually(() => session.moves().length > 82);
    await session.act('stop');
    const { moves } = choicesAt(session.position()).find(({ verdict }) => verdict === 'lost');
    await session.play(moves);
    await session.act('backToWinnable');
    assert.deepEqual([session.snapshot().activity, session.games.current.shown], ['tryAgain', true]);
    await tryMoves(session, moves);
    assert.deepEqual([session.snapshot().activity, session.snapshot().caption.tone], ['tryAgain', 'bad']);
    await session.click('backToWinnable');
    assert.equal((await tryUntilWon(session, winFrom(session.position()))).at(-1), WON);
  });

  it('goes on after the player has looked back through the moves', async () => {
    const session = await trying();
    await session.act('previousMove');
    await session.click('backToGame');
    assert.equal(session.caption(), TASK);
  });
});

describe('the end of Try Again', () => {
  const ENDINGS = {
    'Play On': (session) => session.click('playOn'),
    'an undo past its start': (session) => session.act('undo').then(() => session.act('undo')),
    'a restart': (session) => session.act('restart'),
    'a new game': (session) => session.newGame(1),
    'the game’s win': (session) => session.play(winFrom(session.position())),
  };
  for (const [name, end] of Object.entries(ENDINGS)) {
    it(`comes with ${name}, and a reload does not bring it back`, async () => {
      const session = await trying();
      await end(session);
      assert.deepEqual([session.snapshot().activity, session.snapshot().marks], ['game', {}]);
      assert.equal((await reloaded(session, 'game')).snapshot().activity, 'game');
    });
  }

  /** A new window, once the last one has noted what is on show. */
  async function reloaded({ store, files }, activity) {
    await eventually(
      async () => (await store.journal('showing', v.any()).entries()).at(-1)?.value.activity === activity,
    );
    const session = openSession({ files, solver: quickSolver() });
    await session.refresh();
    return session;
  }

  it('does not come with a reload after a losing try: the verdict and the way back are on show', async () => {
    const first = await trying();
    await tryMoves(first, ['2d']);
    const session = await reloaded(first, 'tryAgain');
    await judged(session);
    assert.deepEqual([session.snapshot().activity, session.snapshot().caption.tone], ['tryAgain', 'bad']);
    assert.equal(session.filled(), 'story');
    await session.click('backToWinnable');
    assert.deepEqual([session.position(), session.caption()], [positionAfter(83), WHOLE_TASK]);
  });
});
