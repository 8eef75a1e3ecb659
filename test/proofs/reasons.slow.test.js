import assert from 'node:assert/strict';
import { dealSource } from '../../src/engine/deal';
import { packLengths } from '../../src/engine/lengths';
import { applyMove, legalMoves, plainPlays, replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { cardsAt } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { cutOffBy } from '../../src/proofs/choices';
import { explain } from '../../src/proofs/explain';
import { judgeChoices } from '../../src/proofs/judge-choices';
import { LARGEST_LOCK, findLock } from '../../src/proofs/lock';
import { LockSearch } from '../../src/proofs/lock-search';
import { problemOf } from '../../src/solver/problem';
import { AMPLE, assertWins, pick, plainCards, solvedGames, strayPositions } from '../solver/positions';
import { canBeWon, fewestTransfers } from '../support/exhaustive';
import { randomGame } from '../support/games';
import { canBeWonDespite, mostPlaysFrom } from './plain';

const LIMIT = 2000;
const playsAndDeals = (position) => legalMoves(position).filter((move) => !isTransfer(move));

const tryOf = (position, move) => ({
  position,
  move,
  after: applyMove(position, move),
  ...explain(position, [move], AMPLE),
});

describe('judgements, against plain searches', () => {
  let positions;
  /** One move from each position that has one, and its explanation. */
  let tries;
  let losses;
  before(() => {
    const random = seededRandom(10);
    positions = solvedGames(25).flatMap((game) => strayPositions(game, 24, random, 5, 12));
    tries = positions
      .filter((position) => playsAndDeals(position).length)
      .map((position) => tryOf(position, pick(playsAndDeals(position), random)));
    // A move picked at random seldom throws a win away, so those that do are sought.
    for (const position of positions) {
      const choices = judgeChoices(position, AMPLE);
      const loser = choices.find(({ moves, verdict }) => moves.length === 1 && verdict === 'lost');
      if (loser && choices.some(({ line }) => line)) tries.push(tryOf(position, loser.moves[0]));
    }
    losses = tries.filter(({ verdict }) => verdict === 'lost');
  });

  it('judges a try rightly, with a line for a winner and a better one for a loser', () => {
    const seen = { winnable: 0, lostBefore: 0, lostByIt: 0 };
    for (const { position, after, verdict, line, reason, better } of tries) {
      if (verdict === 'winnable') {
        assertWins(after, line);
        assert.equal(reason, null);
        seen.winnable++;
      } else if (better) {
        assert.notEqual(canBeWon(after, LIMIT), true);
        assertWins(position, better);
        seen.lostByIt++;
      } else {
        assert.equal(verdict, 'lost');
        assert.notEqual(canBeWon(position, LIMIT), true);
        seen.lostBefore++;
      }
    }
    assert.ok(
      Object.values(seen).every((count) => count > 10),
      JSON.stringify(seen),
    );
  });

  it('refuses a try that is empty or illegal', () => {
    assert.throws(() => explain(positions[0], [], AMPLE), /legal moves/);
    assert.throws(() => explain(positions[0], ['aa'], AMPLE), /legal moves/);
  });

  it('names the card covered and the piles cut off', () => {
    for (const { move, after, reason } of losses)
      assert.equal(reason.covered, move === 'deal' ? null : cardsAt(after, move[1]).at(-2));

    let cut = 0;
    for (let number = 1; number <= 150; number++) {
      const { position } = randomGame(number, 20 + (number % 5) * 10);
      const open = [...fewestTransfers(position).keys()].sort();
      for (const move of playsAndDeals(position)) {
        const stillOpen = fewestTransfers(applyMove(position, move));
        const shut = open.filter((pile) => !stillOpen.has(pile)).map((pile) => pile + 1);
        const expected = move === 'deal' ? [] : shut.filter((pile) => pile !== Number(move[0]));
        assert.deepEqual(cutOffBy(position, move), expected, `game ${number}, ${move}`);
        cut += expected.length;
      }
    }
    assert.ok(cut > 50, `${cut} piles`);
  });

  it('knows the most cards that can be played, with a line that plays them', () => {
    const seen = { compared: 0, withDeal: 0 };
    for (const { after, reason } of losses) {
      const { position: end, refused } = replay(after, reason.furthest);
      assert.equal(refused, undefined);
      assert.equal(plainCards(after) - plainCards(end), reason.mostPlays);
      const expected = mostPlaysFrom(after, LIMIT);
      if (expected === undefined) continue;
      assert.equal(reason.mostPlays, expected);
      seen.compared++;
      if (dealSource(after) !== undefined) seen.withDeal++;
    }
    assert.ok(seen.compared > 100 && seen.withDeal > 5, JSON.stringify(seen));
  });

  it('gives locks that lose by their order alone, with no card to spare and none that a deal could move', () => {
    let proved = 0;
    const locks = losses.map(({ after }) => ({ after, lock: findLock(problemOf(after), after, Infinity) }));
    for (const { after, lock } of locks.filter((each) => each.lock).slice(0, 60)) {
      const all = lock.flatMap(({ cards }) => cards);
      assert.ok(all.length <= LARGEST_LOCK);
      for (const { pile, cards } of lock) {
        assert.ok(pile > 2 || (pile === 2 && after.lastDealUsed));
        assert.deepEqual(
          cards,
          after.piles[pile - 1].filter((card) => all.includes(card)),
        );
      }
      const canWin = canBeWonDespite(lock, after, LIMIT);
      assert.notEqual(canWin, true);
      if (canWin === false) proved++;
      const search = new LockSearch(problemOf(after));
      for (const spared of all) {
        const held = after.piles.map((pile) => pile.filter((card) => card !== spared && all.includes(card)));
        const ranks = held.map((cards) => cards.map(({ rank }) => rank));
        assert.equal(search.verdictOn(ranks, packLengths(after), Infinity, Infinity), 'winnable');
      }
    }
    assert.ok(proved > 30, `${proved} locks`);
  });

  it('decides the easier game rightly whichever cards are held', () => {
    const random = seededRandom(11);
    const seen = { winnable: 0, lost: 0 };
    const sample = [...positions.slice(0, 200), ...losses.map(({ after }) => after)];
    for (const position of sample.filter((each) => plainCards(each) <= 8)) {
      const held = position.piles.map((pile) => pile.filter(({ rank }) => rank < 13 && random() < 0.8));
      const canWin = canBeWonDespite(
        held.map((cards) => ({ cards })),
        position,
        LIMIT / 2,
      );
      if (canWin === undefined) continue;
      const ranks = held.map((cards) => cards.map(({ rank }) => rank));
      const verdict = new LockSearch(problemOf(position)).verdictOn(
        ranks,
        packLengths(position),
        Infinity,
        Infinity,
      );
      assert.equal(verdict, canWin ? 'winnable' : 'lost');
      seen[verdict]++;
    }
    assert.ok(seen.winnable > 40 && seen.lost > 40, JSON.stringify(seen));
  });

  it('lists a position’s choices and judges each, adding a way that wins if none of them does', () => {
    const seen = { winnable: 0, lost: 0, series: 0 };
    for (const position of positions.filter(plainCards)) {
      const judged = judgeChoices(position, AMPLE);
      const direct = playsAndDeals(position).filter(
        (move) => move === 'deal' || plainPlays(position).includes(move),
      );
      const series = [...fewestTransfers(position)].filter(([, transfers]) => transfers > 0);
      const listed = judged.slice(0, direct.length + series.length);
      assert.deepEqual(
        listed.slice(0, direct.length).map(({ moves }) => moves.join()),
        direct,
      );
      assert.deepEqual(
        listed
          .slice(direct.length)
          .map(({ moves }) => [moves.at(-1)[0] - 1, moves.length - 1])
          .sort(),
        series.sort(),
      );
      seen.series += series.length;

      for (const { moves, verdict, line } of judged) {
        if (verdict === 'winnable') assertWins(position, [...moves, ...line]);
        else assert.notEqual(canBeWon(replay(position, moves).position, LIMIT), true);
        assert.notEqual(verdict, 'unknown');
        seen[verdict]++;
      }
      const added = judged.slice(listed.length).map(({ verdict }) => verdict);
      if (listed.some(({ verdict }) => verdict === 'winnable')) assert.deepEqual(added, []);
      else if (added.length) assert.deepEqual(added, ['winnable']);
      else assert.notEqual(canBeWon(position, LIMIT), true);
    }
    assert.ok(seen.winnable > 200 && seen.lost > 200 && seen.series > 50, JSON.stringify(seen));
  });
});
