import assert from 'node:assert/strict';
import { Analysis } from '../../src/analysis/analysis';
import { applyStep } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { firstIdeaWords, ideaOf, ideaWords } from '../../src/proofs/idea';
import { turnStart } from '../../src/engine/turns';
import { readRecord } from '../../src/record/read';
import { assertWins } from '../solver/positions';
import { fixture, won } from '../support/games';
import { inlineSolver } from '../support/windows';

const losses = JSON.parse(fixture('losses.json'));

describe('the analysis', () => {
  let solver;
  let analysis;
  let controller;
  let request;
  beforeEach(() => {
    solver = inlineSolver();
    analysis = new Analysis(solver.startThread, assert.ifError, () => {});
    controller = new AbortController();
    request = { signal: controller.signal };
  });
  afterEach(() => {
    controller.abort();
    analysis.dispose();
  });

  it('searches for nothing after a review, whatever is asked about its turns', async () => {
    const game = readRecord(losses[19].record);
    const positionAfter = (count) => applyStep(setUp(game.layout), game.moves.slice(0, count));
    const { review } = await analysis.review(game, request);

    const loss = await analysis.losingTurn(game, request);
    assert.deepEqual([loss.found, loss.move], ['lost', 85]);
    assert.deepEqual((await analysis.judge(loss.position, loss.step, request)).story, loss.story);
    const line = await analysis.winningLine(loss.position, request);
    assert.deepEqual(line.slice(0, loss.story.way.length), loss.story.way);
    assertWins(loss.position, line);
    for (const { move } of review.turns) {
      for (const position of [turnStart(game.moves, move), move - 1].map(positionAfter)) {
        const choices = await analysis.choicesAt(position, request);
        const winner = choices.find(({ verdict }) => verdict === 'winnable');
        assert.notEqual(ideaOf(await analysis.choicesForIdea(position, request)), undefined);
        assert.equal((await analysis.advise(position, request)).verdict, 'winnable');
        assert.equal((await analysis.judge(position, winner.moves, request)).verdict, 'winnable');
      }
    }
    for (let count = 0; count <= game.moves.length; count++)
      assert.equal(await analysis.verdictOf(positionAfter(count), request), count < 85 ? 'winnable' : 'lost');
    assert.deepEqual(solver.jobs, ['review']);
  });

  it('tells the story before it has judged any turn, and then reviews the rest', async () => {
    const game = readRecord(losses[9].record);
    const { story } = await analysis.losingTurn(game, request);
    assert.ok(story.kept.length > 0);
    assert.deepEqual([analysis.knownReview(game).turns, solver.jobs], [[], ['review', 'review']]);
  });

  it('judges a losing try once', async () => {
    const position = startOf(numberedPuzzle(613));
    const first = await analysis.judge(position, ['4g'], request);
    assert.deepEqual(await analysis.judge(position, ['4g'], request), first);
    const { way } = first.story;
    assert.deepEqual((await analysis.winningLine(position, request)).slice(0, way.length), way);
    assert.deepEqual([first.verdict, solver.jobs], ['lost', ['explain']]);
  });

  it('has the first sentence of an idea before the last verdict, and only adds to it', async () => {
    const position = setUp(won.layout);
    const reports = [];
    const choices = await analysis.choicesForIdea(position, request, (soFar) => reports.push(soFar));
    const early = reports.find(firstIdeaWords);
    assert.ok(early.some(({ verdict }) => verdict === 'unknown'));
    assert.ok(ideaWords(position, choices).startsWith(`${firstIdeaWords(early)} `));
  });
});
