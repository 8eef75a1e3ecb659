import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { applyStep } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { insightOf } from '../../src/features/levels/insight';
import { numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { startOf } from '../../src/features/levels/level';
import { withoutChips } from '../../src/text/chips';
import { inLevel, solve } from './sessions';
import { after, fewestTransfers, positionsOf } from './search-plain';

const level = numberedLevel(81);
const { hint, sentence, lead, key } = insightOf(level);

describe('a level’s insight', () => {
  async function justSolved(options) {
    const session = await inLevel(81, options);
    session.setAttention({ visible: true, focused: true });
    const line = bestLine(session.position());
    await session.playAll(line.slice(0, -1));
    mock.timers.enable({ apis: ['setTimeout'] });
    await session.play(line.slice(-1));
    return session;
  }
  afterEach(() => mock.timers.reset());

  it('shows while the key moves replay for two to three seconds, and stays with the result', async () => {
    const session = await justSolved();
    const shown = new Set();
    let ms = 0;
    for (; !session.snapshot().panels.result; ms += 10) {
      assert.deepEqual([session.caption(), session.snapshot().showing], [withoutChips(sentence), true]);
      shown.add(session.position());
      mock.timers.tick(10);
    }
    const along = [0, 1, 2, 3, 4].map((made) => applyStep(startOf(level), [...lead, ...key.slice(0, made)]));
    assert.deepEqual([...shown].slice(1), along);
    assert.ok(ms >= 2000 && ms <= 3000, String(ms));
    assert.equal(session.caption(), withoutChips(sentence));
  });

  it('is skipped by a press, and the solve is stored before it ends', async () => {
    const session = await justSolved();
    assert.deepEqual((await session.act('progress')).levels, [{ number: 81, transfers: 1 }]);
    await session.act('stop');
    mock.timers.tick(5000);
    assert.deepEqual([session.snapshot().activity, session.snapshot().panels.result.mark], ['level', 'star']);
  });

  it('is not replayed with animation off', async () => {
    const session = await justSolved({ settings: { animationSpeed: 'off' } });
    assert.deepEqual([session.snapshot().activity, session.caption()], ['level', withoutChips(sentence)]);
  });

  it('is hinted at by Help’s first press, while it lies ahead', async () => {
    const session = await inLevel(81);
    await session.click('help');
    assert.equal(session.caption(), withoutChips(hint));
    await session.playAll([...lead, ...key]);
    await session.click('help');
    assert.notEqual(session.caption(), withoutChips(hint));
    await solve(session);
    await session.act('stop');
    assert.equal(session.snapshot().panels.result.mark, 'star');
  });
});

describe('Help in a level', () => {
  /** What the turn asks, by the plain search, where a move wins if it leaves so few transfers. */
  function ideasFor({ plays }, wins) {
    const verdicts = [...plays.values()].map(wins);
    if (verdicts.length === 0) return ['transfer', null];
    if (!verdicts.includes(true)) return ['transfer'];
    return verdicts.includes(false) ? ['choose'] : ['play', 'deal', null];
  }

  for (const number of [13, 19, 24, 26, 27, 60, 76]) {
    it(`counts a choice that costs par as one that loses, in level ${number}`, async () => {
      const session = await inLevel(number);
      let [plain] = positionsOf(numberedLevel(number));
      let isTurnStart = true;
      let parMattered = false;
      while (plain.cards > 0) {
        const left = fewestTransfers(plain);
        const costs = [...plain.plays.values()].map(fewestTransfers);
        parMattered ||= costs.some((cost) => cost > left && cost < Infinity);
        const { idea } = await session.act('nudge');
        if (isTurnStart) assert.ok(ideasFor(plain, (next) => fewestTransfers(next) === left).includes(idea));
        const move = await session.act('hint');
        if (isTurnStart) assert.equal(isTransfer(move), !costs.includes(left));
        await session.play([move]);
        plain = after(plain, move);
        isTurnStart = !isTransfer(move);
      }
      assert.ok(parMattered);
      assert.match(session.snapshot().standing, /^(\d+) transfers? · par \1$/);
    });
  }

  it('asks only for a win once par is out of reach', async () => {
    const ideas = [];
    for (const isWasteful of [false, true]) {
      const session = await inLevel(13);
      const line = bestLine(session.position());
      if (isWasteful) await session.playAll([line[0], line[0][1] + line[0][0]]);
      await session.playAll(line.slice(0, 3));
      ideas.push((await session.act('nudge')).idea);
    }
    assert.deepEqual(ideas, ['choose', null]);
  });
});
