import assert from 'node:assert/strict';
import { applyMove, legalMoves, plainPlays, replay } from '../../src/engine/moves';
import { isTransfer, sourceOf } from '../../src/engine/notation';
import { exposedCard, positionKey } from '../../src/engine/position';
import { factsOf } from '../../src/engine/facts';
import { cardsToPlay, firstTurn } from '../../src/engine/turns';
import { moveRowsOf } from '../../src/features/play/move-rows';
import { startOf } from '../../src/features/puzzles/puzzle';
import { FEW_CARDS } from '../../src/features/puzzles/puzzle-activity';
import { numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { FIRST_RATING } from '../../src/features/puzzles/puzzle-journals';
import { readRecord } from '../../src/record/read';
import { solve } from '../../src/solver/solve';
import { movesToGoal, outcomesIn, playsThatAre, shortPuzzle } from '../support/puzzles';
import { eventually, inlineSolver, openSession, speakRussian } from '../support/sessions';

const goal = (session) => session.snapshot().panels.goal;
const result = (session) => session.snapshot().panels.result;
const badges = (session) => session.snapshot().badges.map(({ text }) => text);
const rating = async (session) => (await session.act('progress')).puzzles.rating;
const movesOnShow = async (session) => readRecord(await session.record()).moves;
const assertAt = (session, puzzle, moves = []) =>
  assert.equal(positionKey(session.position()), positionKey(replay(startOf(puzzle), moves).position));

describe('a puzzle on the board', () => {
  let puzzle;
  before(() => {
    puzzle = shortPuzzle((each) => cardsToPlay(startOf(each)) - each.plays > FEW_CARDS);
  });

  async function opened(options, number = puzzle.number) {
    const session = openSession(options);
    await session.act('puzzle', number);
    return session;
  }

  describe('keeps its secret', () => {
    const wordsOf = (session) => {
      const { places, caption, announcement } = session.snapshot();
      const rows = moveRowsOf(session.presenter.state, '');
      return JSON.stringify([
        places.map(({ label, prompt }) => [label, prompt]),
        caption,
        announcement,
        rows,
      ]);
    };
    const marked = (session) => session.snapshot().places.filter((each) => each.highlighted || each.series);

    // In 1266 nothing can be played as it lies, and the shortest series is the trap.
    for (const number of [339, 511, 954, 1266]) {
      it(`until Help is asked for, in puzzle ${number}`, async () => {
        const session = await opened({}, number);
        const start = startOf(numberedPuzzle(number));
        assert.ok(plainPlays(start).length + factsOf(start).series.length > 0);
        assert.deepEqual(marked(session), []);
        assert.deepEqual(session.snapshot().marks, {});
        assert.equal(session.caption(), undefined);
        assert.equal(session.filled(), undefined);
        assert.doesNotMatch(wordsOf(session), /can go|free|transfer|"moves":\["[1-8a-h][a-h]"/i);
        assert.deepEqual(session.offered().slice(1), ['undo', 'help', 'nextPuzzle', 'puzzleThemes']);

        await session.click('help');
        assert.notDeepEqual(marked(session), []);
        assert.match(wordsOf(session), /"moves":\["[1-8a-h][a-h]"/);
      });
    }

    it('in the next puzzle too', async () => {
      const session = await opened();
      await session.click('help');
      await session.act('puzzle', 954);
      assert.deepEqual(marked(session), []);
    });
  });

  describe('when it is solved', () => {
    it('has stated its goal, counted the cards, and raised the rating', async () => {
      const session = await opened();
      assert.equal(session.snapshot().title, `Puzzle ${puzzle.number}`);
      assert.equal(goal(session).words, `Play ${puzzle.plays} cards.`);
      assert.deepEqual(await movesOnShow(session), puzzle.moves);
      await session.playAll(puzzle.toGoal.slice(0, -1));
      assert.equal(goal(session).played, puzzle.plays - 1);
      assert.equal(result(session), undefined);
      assert.equal(await rating(session), FIRST_RATING.value);

      await session.playAll(puzzle.toGoal.slice(-1));
      assertAt(session, puzzle, puzzle.toGoal);
      const now = await rating(session);
      assert.ok(now > FIRST_RATING.value);
      assert.equal(result(session).heading, 'Solved!');
      assert.equal(session.snapshot().announcement, 'Solved!');
      assert.deepEqual(result(session).facts, [
        { name: 'Difficulty', value: String(puzzle.rating) },
        { name: 'Your rating', value: `${now} (+${now - FIRST_RATING.value})` },
      ]);
      assert.deepEqual(session.offered(), ['easier', 'nextPuzzle', 'harder', 'restart', 'puzzleThemes']);
      assert.equal(session.filled(), 'nextPuzzle');
      await assert.rejects(session.act('hint'), /already solved/);
    });

    it('tells its own idea and its trap, in a new window too', async () => {
      const session = await opened({}, 954);
      await session.playAll(movesToGoal(numberedPuzzle(954)));
      const { parts, text } = session.snapshot().caption;
      assert.ok(
        parts.some((part) => typeof part !== 'string'),
        'it names a card',
      );
      assert.match(text, /^Move the 2 [^.]+\. Playing the 4 from pile 2 at once loses\.$/);
      const next = openSession({ files: session.files });
      await next.refresh();
      await eventually(() => next.caption() === text);
      assert.equal(result(next).heading, 'Solved!');
    });

    it('plays out the four cards that 511 leaves, and one Undo takes them back with the last move', async () => {
      const few = numberedPuzzle(511);
      const moves = movesToGoal(few);
      assert.equal(cardsToPlay(startOf(few)) - few.plays, 4);
      const session = await opened({}, 511);
      session.setAttention({ visible: true });
      const solvedAt = new Set();
      session.presenter.listen(() => result(session) && solvedAt.add(session.snapshot().status));
      await session.playAll(moves);
      assert.deepEqual([...solvedAt], ['won']);
      assert.ok(session.snapshot().hops.length >= 4);
      await session.act('undo');
      assertAt(session, few, moves.slice(0, -1));
      assert.equal(result(session), undefined);
    });

    it('lets the player play on past the goal', async () => {
      const session = await opened();
      await session.playAll(puzzle.solution);
      assert.equal(session.snapshot().status, 'won');
      assert.deepEqual(await outcomesIn(session), ['solved']);
    });

    it('accepts a winning way that is not the stored one', async () => {
      const otherWinner = (each) =>
        playsThatAre('winnable', each).find((play) => play[0] !== each.toGoal[0][0]);
      const chosen = shortPuzzle(otherWinner);
      const first = otherWinner(chosen);
      const rest = solve(applyMove(startOf(chosen), first), { positions: 200_000 }).moves;
      const session = await opened({}, chosen.number);
      await session.playAll(movesToGoal({ ...chosen, solution: [first, ...rest] }));
      assert.deepEqual(await outcomesIn(session), ['solved']);
    });

    for (const way of ['restart', 'undo']) {
      it(`can be worked again after ${way}, unrated and judged (954)`, async () => {
        const moves = movesToGoal(numberedPuzzle(954));
        const session = await opened({}, 954);
        await session.playAll(moves);
        const solved = await rating(session);
        do await session.act(way);
        while (positionKey(session.position()) !== positionKey(startOf(numberedPuzzle(954))));
        assert.equal(result(session), undefined);
        assert.equal(goal(session).played, 0);
        assert.deepEqual(badges(session), ['unrated']);

        await session.play(['2e']);
        assert.equal(session.snapshot().activity, 'story');
        await session.click('backToWinnable');
        await session.playAll(moves);
        assert.equal(result(session).heading, 'Solved!');
        assert.equal(result(session).remark, undefined);
        assert.equal(result(session).facts.length, 1);
        assert.equal(await rating(session), solved);
        assert.deepEqual(await outcomesIn(session), ['solved']);
      });
    }
  });

  describe('after a losing move', () => {
    it('tells its story, offers Try Again, and rates only that first try', async () => {
      const session = await opened();
      await session.play([puzzle.wrong]);
      const lowered = await rating(session);
      assert.ok(lowered < FIRST_RATING.value);
      assertAt(session, puzzle, [puzzle.wrong]);
      const { activity, title, standing, marks } = session.snapshot();
      assert.deepEqual([activity, title], ['story', 'That loses']);
      assert.ok(standing.includes(`${lowered} (−${FIRST_RATING.value - lowered})`));
      assert.ok(marks.cards.includes(exposedCard(startOf(puzzle), sourceOf(puzzle.wrong)).id));
      assert.deepEqual(await movesOnShow(session), puzzle.moves);
      assert.deepEqual([session.offered(), session.filled()], [['backToWinnable'], 'backToWinnable']);
      await session.act('lastMove');
      assert.equal(solve(session.position(), { positions: 1_000_000 }).verdict, 'winnable');

      await session.click('backToWinnable');
      assertAt(session, puzzle);
      await session.playAll(puzzle.toGoal);
      assert.match(result(session).remark, /come back later/);
      await session.act('puzzle', puzzle.number);
      assert.deepEqual(badges(session), ['unrated']);
      await session.playAll(puzzle.toGoal);
      assert.equal(await rating(session), lowered);
      assert.deepEqual(await outcomesIn(session), ['failed', 'solved']);
    });

    it('goes back to before the transfers of that turn', async () => {
      const session = await opened({}, 1266);
      const { series } = factsOf(session.position());
      await session.playAll([...series[0].transfers, series[0].play]);
      assert.equal(session.snapshot().activity, 'story');
      await session.click('backToWinnable');
      assertAt(session, numberedPuzzle(1266));
    });

    it('takes the released Take It Back for Try Again', async () => {
      const session = await opened();
      await assert.rejects(session.act('takeBack'), /no wrong move/);
      await session.play([puzzle.wrong]);
      await session.act('takeBack');
      assert.equal(session.snapshot().activity, 'puzzle');
      assertAt(session, puzzle);
    });

    it('drops the clicks that were meant to follow it', async () => {
      const session = await opened();
      // One comes while the move is being judged, and one while it lies on the board.
      await Promise.all([session.playOnBoard([puzzle.wrong]), session.playOnBoard([puzzle.toGoal[0]])]);
      assertAt(session, puzzle, [puzzle.wrong]);
      await session.playOnBoard([puzzle.toGoal[0]]);
      await eventually(() => session.snapshot().activity === 'story');
      assert.deepEqual(await movesOnShow(session), puzzle.moves);
    });

    it('judges moves that are sent without waiting, one after another', async () => {
      const session = await opened();
      await Promise.all([puzzle.wrong, ...puzzle.toGoal].map((move) => session.play([move])));
      assertAt(session, puzzle, puzzle.toGoal);
      assert.equal(result(session).heading, 'Solved!');
    });

    it('leaves the player at Home, if they have gone there', async () => {
      const session = await opened();
      const playing = session.play([puzzle.wrong]);
      await eventually(() => session.presenter.revision > 1);
      await session.act('home');
      await playing;
      assert.ok(session.snapshot().home);
      assertAt(session, puzzle);
    });
  });

  describe('with Help', () => {
    it('gives hints that lead to the goal, also after a stray transfer, and leaves the rating alone', async () => {
      const strayOf = (each) =>
        legalMoves(startOf(each)).find((move) => isTransfer(move) && move !== each.toGoal[0]);
      const chosen = shortPuzzle(strayOf);
      const session = await opened({}, chosen.number);
      await session.play([strayOf(chosen)]);
      for (let count = 0; count < 50 && !result(session); count++)
        await session.play([await session.act('hint')]);
      assert.match(result(session).remark, /come back later/);
      assert.equal(await rating(session), FIRST_RATING.value);
      assert.deepEqual(await outcomesIn(session), ['helped']);
    });

    it('counts a nudge as help', async () => {
      const session = await opened();
      assert.ok((await session.act('nudge')).idea);
      assert.deepEqual(badges(session), ['unrated']);
      assert.deepEqual(await outcomesIn(session), ['helped']);
    });

    it('shows the whole line as far as the goal, which solves nothing', async () => {
      const session = await opened();
      await session.act('showMe');
      while (session.offered().includes('stepOn')) await session.click('stepOn');
      assertAt(session, puzzle, puzzle.toGoal);
      await session.click('backToStart');
      assertAt(session, puzzle);
      assert.deepEqual(await outcomesIn(session), ['helped']);
    });
  });

  it('undoes, redoes and restarts at no cost', async () => {
    const session = await opened();
    await assert.rejects(session.act('undo'), /nothing to undo/);
    await assert.rejects(session.act('restart'), /already as they began/);
    await session.playAll(puzzle.toGoal.slice(0, 2));
    await session.act('undo');
    assertAt(session, puzzle, puzzle.toGoal.slice(0, 1));
    await session.act('redo');
    assert.deepEqual(await movesOnShow(session), [...puzzle.moves, ...puzzle.toGoal.slice(0, 2)]);
    await session.act('restart');
    await session.playAll(puzzle.toGoal);
    assert.ok((await rating(session)) > FIRST_RATING.value);
  });

  it('never disturbs the game or the statistics, and resumes where it was left', async () => {
    const session = openSession();
    await session.newGame(1);
    await session.play([await session.act('hint')]);
    const game = session.games.current;
    const statistics = await session.act('statistics');
    await session.act('puzzle', puzzle.number);
    await session.act('hint');
    await session.playAll([puzzle.wrong, puzzle.toGoal[0]]);
    await session.act('backToGame');
    assert.deepEqual(session.games.current, game);
    assert.deepEqual(await session.act('statistics'), statistics);
    await session.act('puzzle');
    assertAt(session, puzzle, puzzle.toGoal.slice(0, 1));
  });

  it('stays when Puzzle is asked for again, from the board, its story or Home', async () => {
    const session = await opened();
    const turn = firstTurn(startOf(puzzle), puzzle.toGoal);
    await session.play([puzzle.wrong]);
    await session.act('puzzle');
    assertAt(session, puzzle);
    await session.playAll(turn);
    await session.act('puzzle');
    assertAt(session, puzzle, turn);
    await session.act('home');
    await session.act('puzzle');
    assert.equal(session.snapshot().home, undefined);
    assertAt(session, puzzle, turn);
    await session.playAll(puzzle.toGoal.slice(turn.length));
    await session.act('puzzle');
    assert.notEqual(session.snapshot().title, `Puzzle ${puzzle.number}`);
  });

  it('survives a restart, with its failure', async () => {
    const first = await opened();
    await first.playAll([puzzle.wrong, puzzle.toGoal[0]]);
    first.close();
    const session = openSession({ files: first.files });
    await session.refresh();
    assertAt(session, puzzle, puzzle.toGoal.slice(0, 1));
    await session.act('puzzle');
    await session.playAll(puzzle.toGoal.slice(1));
    assert.deepEqual(await outcomesIn(session), ['failed']);
  });

  it('gives the board back to the game after a restart, if it had been left', async () => {
    const first = await opened();
    await first.act('backToGame');
    await first.act('puzzle');
    await first.act('backToGame');
    first.close();
    const session = openSession({ files: first.files });
    await session.refresh();
    assert.equal(session.snapshot().activity, 'game');
  });

  for (const [name, explain, words, faults] of [
    ['cannot tell', () => ({ verdict: 'unknown', line: null, reason: null, better: null }), /cannot tell/, 0],
    ['crashes', () => Promise.reject(new Error('crash')), /could not run/, 1],
  ]) {
    it(`takes a move back at no cost if the solver ${name}`, async () => {
      const session = await opened({ solver: inlineSolver(undefined, { explain }) });
      await session.play([puzzle.wrong]);
      assertAt(session, puzzle);
      assert.match(session.caption(), words);
      assert.deepEqual(await outcomesIn(session), []);
      assert.equal(session.takeFaults().length, faults);
    });
  }

  it('says nothing of a move that was still being judged when the player left', async () => {
    const session = await opened({
      solver: inlineSolver(undefined, { explain: () => new Promise(() => {}) }),
    });
    const playing = session.play([puzzle.wrong]);
    await eventually(() => session.solver.jobs.includes('explain'));
    await session.act('backToGame');
    await playing;
    assert.equal(session.snapshot().activity, 'game');
    await session.act('puzzle');
    assertAt(session, puzzle);
  });

  describe('in Russian', () => {
    speakRussian();
    it('has no English in its goal, its story or its result', async () => {
      const session = await opened();
      const words = [];
      session.presenter.listen(() => {
        const { title, standing, caption, buttons, links, panels } = session.snapshot();
        const facts = panels.result?.facts.map(({ name }) => name);
        words.push(title, standing, caption?.text, panels.goal?.words, facts, ...badges(session));
        words.push(panels.result?.heading, panels.result?.remark);
        words.push(...[...buttons, ...links].map(({ label }) => label));
      });
      await session.playAll([puzzle.wrong, ...puzzle.toGoal]);
      assert.ok(words.includes('Решено!'));
      assert.doesNotMatch(words.join(' '), /[a-z]{2}/i);
    });
  });
});
