import assert from 'node:assert/strict';
import { applyMove, plainPlays } from '../../src/engine/moves';
import { sourceOf } from '../../src/engine/notation';
import { exposedCard } from '../../src/engine/position';
import { readRecord } from '../../src/record/read';
import { writeRecord } from '../../src/record/record';
import { WON_PLAIN_MOVES, fixture, won, wonUpTo } from '../support/games';
import { thrownAway } from '../support/losses';
import { inlineSolver, openSession, sessionAt } from '../support/sessions';

const GAME_13 = '1f 4h 7c 8b 5b deal 3a 4f 2f 5g 8b bf cf bf 2f 2a 8a 2a 2d 3d ba 2a 2b 2b 2d 2d 2e ef 6f';

const helpTaken = (session) => [session.games.current.help.nudges, session.games.current.help.hints];

/** A session whose solver gives these verdicts for the turn's choices. */
function sessionJudging(count, verdicts) {
  const choices = Object.entries(verdicts).map(([moves, verdict]) => ({ moves: moves.split(' '), verdict }));
  return sessionAt(wonUpTo(count), { solver: inlineSolver(undefined, { judgeChoices: () => choices }) });
}

describe('Help', () => {
  it('goes on to the rank that its idea named, in puzzle 1198', async () => {
    const session = openSession();
    await session.act('puzzle', 1198);
    for (const words of [/which 10 you play/, /^Look at the 10 /, /^10 from pile/]) {
      await session.act('help');
      assert.match(session.caption(), words);
    }
  });

  it('begins the whole line with the move that it gave, in puzzles from all over the list', async () => {
    for (const number of [1198, ...Array.from({ length: 12 }, (_, index) => 7 + 100 * index)]) {
      const session = openSession();
      await session.act('puzzle', number);
      const start = session.position();
      await session.act('nudge');
      const hint = await session.act('hint');
      await session.click('showMe');
      await session.act('stop');
      assert.deepEqual(session.position(), applyMove(start, hint), `puzzle ${number}`);
    }
  });

  it('gives the idea, then the card, then the move, and then offers the whole line', async () => {
    const session = await sessionAt(wonUpTo(160));
    await session.click('help');
    assert.deepEqual([session.snapshot().marks, helpTaken(session)], [{}, [1, 0]]);
    assert.ok(!session.offered().includes('showMe'));
    await session.click('help');
    await session.refresh();
    const { cards, pointer: early } = session.snapshot().marks;
    assert.deepEqual([cards.length, early, helpTaken(session)], [1, undefined, [1, 1]]);
    await session.click('help');
    const { moves } = session.snapshot().marks.pointer;
    assert.equal(exposedCard(session.position(), sourceOf(moves.at(-1))).id, cards[0]);
    assert.ok(session.offered().includes('showMe'));
    await session.refresh();
    assert.deepEqual(helpTaken(session), [1, 1]);
  });

  it('begins again with the idea in the next position', async () => {
    const session = await sessionAt(wonUpTo(160));
    await session.play([await session.act('hint')]);
    await session.act('help');
    assert.deepEqual(session.snapshot().marks, {});
  });

  describe('in a series', () => {
    /** The solver's line has two transfers. After the first, a plain play would win too. */
    async function afterFirstTransfer() {
      const solver = inlineSolver(() => ({ verdict: 'winnable', moves: won.moves.slice(4), searched: 0 }));
      const session = await sessionAt(wonUpTo(4), { solver });
      await session.act('hint');
      assert.match(session.caption(), /Make two transfers in all/);
      await session.play(['ed']);
      return session;
    }

    it('keeps to its plan, and counts it once', async () => {
      const session = await afterFirstTransfer();
      await session.act('nudge');
      assert.match(session.caption(), /^Transfer first, then play the 4 on pile 3\.$/);
      await session.act('undo');
      await session.act('redo');
      for (const rest of [['ad', '3e'], ['3e']]) {
        await session.act('help');
        assert.deepEqual(session.snapshot().marks.pointer.moves, rest);
        await session.play([rest[0]]);
      }
      await session.refresh();
      assert.equal(session.games.current.help.hints, 1);
    });

    it('gives its plan up when the player does', async () => {
      const session = await afterFirstTransfer();
      await session.play([plainPlays(session.position())[0]]);
      await session.act('help');
      assert.equal(session.snapshot().marks.pointer, undefined);
    });
  });

  it('does not count a press that only repeats itself, except in a new game', async () => {
    const session = await sessionAt(wonUpTo(160));
    for (const press of ['nudge', 'nudge', 'help', 'help', 'help', 'hint', 'nudge']) await session.act(press);
    await session.refresh();
    assert.deepEqual(helpTaken(session), [1, 1]);
    await session.importGame(wonUpTo(160));
    await session.act('hint');
    assert.equal(session.games.current.helped, true);
  });

  it('goes on from where Nudge has left it', async () => {
    const session = await sessionAt(wonUpTo(160));
    await session.act('nudge');
    await session.act('help');
    assert.equal(session.snapshot().marks.cards.length, 1);
  });

  it('says that a lost game is lost, offers the story, and counts as no help', async () => {
    const session = await sessionAt(thrownAway().record);
    await session.click('help');
    assert.deepEqual(
      [session.caption(), session.filled(), helpTaken(session)],
      ['This game can no longer be won.', 'story', [0, 0]],
    );
  });

  it('offers a new game where the deal never could be won', async () => {
    const session = await sessionAt(fixture('never-winnable.txt'));
    await session.act('help');
    assert.deepEqual([session.caption(), session.filled()], ['This deal never could be won.', 'newGame']);
  });
});

describe('Nudge', () => {
  it('has an idea exactly where a choice loses, names no move, and counts as help', async () => {
    const said = new Set();
    const losses = JSON.parse(fixture('losses.json'))
      .slice(0, 4)
      .map(({ record, losingMove }) => {
        const { layout, moves } = readRecord(record);
        return writeRecord({ layout, moves: moves.slice(0, losingMove - 1) });
      });
    for (const record of [...[120, 160, WON_PLAIN_MOVES - 1].map(wonUpTo), ...losses]) {
      const session = await sessionAt(record);
      const { idea } = await session.act('nudge');
      const hasLoser = session.analysis
        .knownChoices(session.position())
        .some(({ verdict }) => verdict === 'lost');
      assert.equal(idea !== null, hasLoser);
      assert.doesNotMatch(session.caption(), /to column/);
      assert.deepEqual([session.snapshot().marks.pointer, helpTaken(session)], [undefined, [1, 0]]);
      said.add(hasLoser);
    }
    assert.equal(said.size, 2);
  });

  const IDEAS = [
    ['transfer', 4, { '4g': 'lost', 'ed ad 3e': 'winnable' }],
    ['choose', 0, { '3h': 'winnable', '3e': 'lost' }],
    ['deal', 9, { deal: 'winnable', 'hd 3h': 'lost' }],
    ['play', 4, { '4g': 'winnable', 'ed ad 3e': 'lost' }],
    [null, 0, { '3h': 'winnable', '3e': 'winnable' }],
  ];
  for (const [idea, count, verdicts] of IDEAS) {
    it(`returns the idea ${idea} where the verdicts prove it`, async () => {
      const session = await sessionJudging(count, verdicts);
      assert.deepEqual(await session.act('nudge'), { idea });
    });
  }

  it('calls no turn safe while a choice is not known', async () => {
    const session = await sessionJudging(0, { '3e': 'winnable', '3h': 'unknown' });
    assert.equal(await session.act('nudge'), undefined);
    assert.doesNotMatch(session.caption(), /safe|win|lose/);
  });

  it('does not warn against the one card that wins', async () => {
    const session = openSession();
    await session.newGame(13);
    await session.playAll(GAME_13.split(' '));
    assert.deepEqual(await session.act('nudge'), { idea: 'play' });
  });
});
