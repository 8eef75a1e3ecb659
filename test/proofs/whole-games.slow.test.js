import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { applyStep, plainPlays } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { endOfWinWords, findingsWords, tallyWords } from '../../src/features/review/review-words';
import { bestMoment } from '../../src/proofs/best-moment';
import { choicesOf } from '../../src/proofs/choices';
import { review } from '../../src/proofs/review';
import { turnStart } from '../../src/engine/turns';
import { tallyOf } from '../../src/proofs/tally';
import { readRecord } from '../../src/record/read';
import { playerOf } from '../../tools/grade/grades';
import { AMPLE } from '../solver/positions';
import { fixture } from '../support/games';
import { playStory, wins } from '../captions/claims';
import { assertWinStory } from '../captions/turns';

const losses = JSON.parse(fixture('losses.json')).map(({ record }) => readRecord(record));
const positionAfter = ({ layout, moves }, count) => applyStep(setUp(layout), moves.slice(0, count));

describe('a review’s summary', () => {
  it('counts the turns and choices as separate searches do', () => {
    const game = losses[19];
    const found = review(game, AMPLE);
    let mattered = 0;
    for (const { move, choices, opening } of found.turns) {
      const from = turnStart(game.moves, move);
      const [atStart, atEnd] = [from, move - 1].map((count) => positionAfter(game, count));
      const winners = (position, listed) =>
        listed.filter(({ moves }) => wins(applyStep(position, moves))).length;
      const [all, winning] = [choices.length, winners(atEnd, choices)];
      const free = all === 1 ? 'The only choice here wins.' : `The choice is free: each of the ${all} wins.`;
      const mixed = `This turn matters. Of ${all} choices: ${winning} winning, ${all - winning} losing.`;
      assert.equal(tallyWords(tallyOf(choices)), winning === all ? free : mixed);
      assert.equal(opening === undefined, from === move - 1);
      if (opening) {
        assert.deepEqual(
          opening.slice(0, choicesOf(atStart).length).map(({ moves }) => moves),
          choicesOf(atStart),
        );
        assert.equal(tallyOf(opening).winnable, winners(atStart, opening));
      }
      if (winning < all || (opening && winners(atStart, opening) < opening.length)) mattered++;
    }
    assert.equal(
      findingsWords(found, false),
      `Turns that mattered: ${mattered} of ${found.turns.length}. Move 85 lost the game.`,
    );
    assert.deepEqual(
      [84, 85].map((count) => wins(positionAfter(game, count))),
      [true, false],
    );
  });

  it('does not deny a trap that the turn’s transfers removed', () => {
    const winner = { moves: ['ab', '1a'], verdict: 'winnable' };
    const turn = {
      move: 2,
      choices: [{ ...winner, moves: ['1a'] }],
      opening: [{ moves: ['2b'], verdict: 'lost' }, winner],
    };
    const found = { turns: [turn], turnCount: 1, losingMove: null, firstLost: null, lastWinnable: 2 };
    assert.equal(endOfWinWords(found), 'Turns that mattered: 1 of 1.');
  });
});

describe('the best moment of game 28842', () => {
  const layout = numberedLayout(28842);
  let game;
  let found;
  let best;
  before(() => {
    game = { layout, moves: playerOf(28842, 4).playGame().moves };
    found = review(game, { positions: 200_000 });
    best = bestMoment(game, found, [game.moves]);
  });
  const onlyTurn = (turn) => ({ ...found, turns: [turn] });
  const bestTurn = () => found.turns.find(({ move }) => move === best.move);

  it('begins before its transfers, where one click would have lost', () => {
    assert.ok(best.step.length > 1);
    assert.deepEqual(best.step, game.moves.slice(best.from, best.move));
    assert.ok(plainPlays(best.position).includes(best.trap[0]) && best.trap.length === 1);
    assert.equal(wins(applyStep(best.position, best.trap)), false);
    playStory(best.story);
    assertWinStory(best.position, game.moves.slice(best.from), best.trap);
  });

  it('is no turn in which the player lost and tried again', () => {
    const fell = [...game.moves.slice(0, best.from), ...best.trap];
    assert.equal(bestMoment(game, onlyTurn(bestTurn()), [game.moves, fell]), undefined);
    assert.notEqual(bestMoment(game, found, [game.moves, fell])?.move, best.move);
  });

  it('is no trap that the player fell into at another turn', () => {
    const trapsAt = ({ move, choices, opening = choices }) => {
      const position = positionAfter(game, turnStart(game.moves, move));
      const traps = opening.filter(
        ({ moves, verdict }) => verdict === 'lost' && plainPlays(position).includes(moves[0]),
      );
      return traps.map(({ moves: [play] }) => ({ play, id: position.piles[play[0] - 1][0].id }));
    };
    const standing = found.turns.slice(1).flatMap((turn, index) => {
      const earlier = found.turns[index];
      const trap = trapsAt(earlier).find(({ id }) => trapsAt(turn).some((later) => later.id === id));
      return trap
        ? [{ turn, fell: [...game.moves.slice(0, turnStart(game.moves, earlier.move)), trap.play] }]
        : [];
    });
    assert.ok(standing.length > 0);
    for (const { turn, fell } of standing) {
      assert.equal(bestMoment(game, onlyTurn(turn), [game.moves]).move, turn.move);
      assert.equal(bestMoment(game, onlyTurn(turn), [game.moves, fell]), undefined);
    }
  });

  it('is no trap that only a series offered, or only the player’s own transfers', () => {
    const turn = bestTurn();
    const opening = turn.opening.map(({ moves }) => ({
      moves,
      verdict: moves.length > 1 ? 'lost' : 'winnable',
    }));
    const choices = turn.choices.map(({ moves }) => ({ moves, verdict: 'lost' }));
    assert.equal(bestMoment(game, onlyTurn({ ...turn, opening, choices }), [game.moves]), undefined);
  });
});
