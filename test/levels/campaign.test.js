import assert from 'node:assert/strict';
import { bestLine } from '../../src/features/levels/level-search';
import { campaignOf, inLevel, range, solve } from './sessions';

const openOf = async (session) =>
  (await campaignOf(session)).tiles.filter(({ state }) => state === 'open').map(({ number }) => number);

describe('the way through the campaign', () => {
  it('keeps three unsolved levels open', async () => {
    const session = await inLevel(2);
    await solve(session);
    assert.deepEqual(await openOf(session), [1, 3, 4]);
  });

  it('offers chapter 2 after level 5, and level 6 beside it', async () => {
    const session = await inLevel(5, { solved: range(1, 4) });
    await solve(session);
    assert.equal(session.snapshot().buttons[0].label, 'On to Chapter 2');
    assert.deepEqual(await openOf(session), [6, 7, 8, 11, 12, 13]);
    assert.equal((await campaignOf(session)).next, 11);
    await session.click('practice');
    await solve(session);
    await session.click(session.filled());
    assert.equal(session.snapshot().subject, 'level 7');
  });

  it('opens the second book and offers a short game once the loans are done', async () => {
    const session = await inLevel(27, { solved: range(1, 30).filter((number) => number !== 27) });
    assert.deepEqual(await openOf(session), [27, 31, 32]);
    await solve(session);
    assert.deepEqual(await openOf(session), [31, 32, 33, 81, 82, 83]);
    assert.match(session.snapshot().panels.result.remark, /The harder levels, from 81, are open/);
    await session.click(session.filled());
    assert.equal(session.games.current.kind, 'short');
  });

  it('marks a half-done level, and goes on from where the player is', async () => {
    const session = await inLevel(82, { solved: [...range(1, 30), 81] });
    assert.equal((await campaignOf(session)).tiles[81].begun, false);
    await session.play(bestLine(session.position()).slice(0, 1));
    const later = await inLevel('2026-01-01', { files: session.files });
    const { tiles, next } = await campaignOf(later);
    assert.deepEqual([tiles[81].begun, next], [true, 82]);
  });

  it('leads to the next missing star after the last level', async () => {
    const solved = range(1, 119).map((level) => ({ level, star: level !== 13 && level !== 60 }));
    const session = await inLevel(120, { solved });
    await solve(session);
    await session.act('stop');
    assert.equal(session.snapshot().panels.result.heading, 'All levels solved!');
    assert.deepEqual([session.filled(), (await campaignOf(session)).next], ['shortGame', 13]);
    await session.click('nextLevel');
    await solve(session);
    await session.click(session.filled());
    assert.equal(session.snapshot().subject, 'level 60');
  });

  it('explains par where it first shows, and then no more', async () => {
    const session = await inLevel(11, { solved: [{ level: 1, transfers: 0 }] });
    assert.doesNotMatch(session.snapshot().standing + session.caption(), /par/i);
    await session.play(['ba']);
    assert.equal(session.snapshot().standing, '1 transfer · par 1');
    assert.match(session.caption(), /^Par is/);
    assert.match((await inLevel('2026-01-01')).caption(), /^Par is/);
    assert.equal((await inLevel('2026-01-01', { solved: [11, 12, 13] })).snapshot().caption, undefined);
  });
});

describe('a level’s shared result', () => {
  const LINK = 'https://vscode.dev/redirect?url=vscode://count-patience.count-patience/level/81';

  it('shows the tries, then the last against par, and ends on the link', async () => {
    const session = await inLevel(81);
    await session.playAll(['1b', '4b']);
    await session.act('undo');
    await session.act('undo');
    await session.playAll(['2c', '1b']);
    await session.act('restart');
    await session.playAll(['2c', '2c', 'bc', 'cb']);
    await session.act('restart');
    await session.playAll(['2c', '3c', '3a', 'bc', 'cb']);
    await solve(session);
    assert.deepEqual((await session.act('shareResult')).split('\n'), [
      'Count · Level 81',
      '❌❌❌✅ 4 tries',
      '🟩🟨🟨 3 transfers · par 1',
      LINK,
    ]);
    await session.act('level', 81);
    await solve(session);
    assert.match(await session.act('shareResult'), /\n❌❌❌❌✅ 5 tries\n🟩⭐ 1 transfer · par 1\n/);
  });

  it('counts no try for looking back, or for a transfer that is taken back', async () => {
    const session = await inLevel(81);
    await session.playAll(['2c', '3c']);
    await session.act('restart');
    await session.act('undo');
    await session.play(['bc']);
    await session.act('undo');
    await solve(session);
    assert.match(await session.act('shareResult'), /\n✅ 1 try\n/);
  });

  it('leaves out the tries of a solve that did not count them, and says if a move was shown', async () => {
    const session = await inLevel(81, { solved: [{ level: 81, transfers: 1, star: false }] });
    assert.equal(
      await session.act('shareResult'),
      `Count · Level 81\n🟩 1 transfer · par 1, with help\n${LINK}`,
    );
  });
});
