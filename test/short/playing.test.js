import assert from 'node:assert/strict';
import { isKing } from '../../src/engine/cards';
import { samePosition } from '../../src/engine/facts';
import { openingOf } from '../../src/engine/moves';
import { splitAfterPlays } from '../../src/engine/turns';
import { seededRandom } from '../../src/engine/random';
import { SHORT_COUNT, shortSetup } from '../../src/game/short-games';
import { readRecord } from '../../src/record/read';
import { solve } from '../../src/solver/solve';
import { USUAL_HABITS } from '../../tools/grade/habits';
import { ModelledPlayer } from '../../tools/grade/player';
import { eventually, openSession } from '../support/sessions';

const startOf = (number) => openingOf(shortSetup(number));
const winOf = (number) => solve(startOf(number), { positions: 20_000 }, 'simple').moves;

/** A line that ends stuck. */
function lossOf(number) {
  const player = new ModelledPlayer(startOf(number), seededRandom(1), { ...USUAL_HABITS, transfersSeen: 0 });
  return Array.from({ length: 200 }, () => player.playGame()).find(({ won }) => !won).moves;
}

async function shortSession(number, options) {
  const session = openSession(options);
  session.setAttention({ visible: true, focused: true });
  await session.act('shortGame', number);
  return session;
}

const numberOn = (session) => session.games.current.number;

/** As on the board, so that a certain ending plays itself. Gives the turns that the player made. */
async function win(session) {
  let turns = 0;
  for (const turn of splitAfterPlays(winOf(numberOn(session)))) {
    if (session.snapshot().status === 'won') break;
    await session.playOnBoard(turn);
    turns++;
  }
  assert.equal(session.snapshot().status, 'won');
  return turns;
}

async function lose(session) {
  await session.playAll(lossOf(numberOn(session)));
  assert.equal(session.snapshot().status, 'stuck');
}

describe('short games', () => {
  it('follow the player, with the next one always the first button and the filled one', async () => {
    const session = await shortSession();
    const numbers = [];
    for (const play of [win, win, win, lose, win]) {
      numbers.push(numberOn(session));
      await play(session);
      assert.deepEqual([session.offered()[0], session.filled()], ['shortGame', 'shortGame']);
      await session.click('shortGame');
    }
    assert.deepEqual(numbers, [1, 2, 5, 3, 8]);
  });

  it('pass over a game that was only looked at, and Undo takes that back', async () => {
    const session = await shortSession();
    await session.act('shortGame', 2);
    await session.act('shortGame');
    assert.equal(numberOn(session), 4);
    await session.act('undo');
    assert.equal(numberOn(session), 2);
  });

  it('play a certain ending themselves', async () => {
    const session = await shortSession(2);
    const cards = startOf(2)
      .piles.flat()
      .filter((card) => !isKing(card)).length;
    assert.ok((await win(session)) < cards);
    assert.equal(session.games.current.win.helped, false);
  });

  it('bring in the kings and the deal, a line each, until one has been won', async () => {
    const session = openSession();
    await session.newGame(13);
    await session.act('hint').then((move) => session.play([move]));
    async function captionsOf(number) {
      await session.act('shortGame', number);
      await session.act('progress');
      const captions = [];
      for (const move of winOf(number)) {
        if (session.snapshot().status === 'won') break;
        captions.push(session.caption() ?? '');
        await session.play([move]);
      }
      return captions.join('\n');
    }
    assert.match(await captionsOf(1), /Kings sink[^]*gives a card/);
    assert.doesNotMatch(await captionsOf(4), /Kings sink|gives a card/);
  });

  it('resume by number, and opening one counts nothing', async () => {
    const session = await shortSession(5);
    const [first] = winOf(5);
    await session.play([first]);
    await session.act('shortGame', '6');
    await session.act('shortGame', 5);
    await session.act('shortGame', 5);
    assert.deepEqual(session.moves(), [first]);
    assert.deepEqual([(await session.tally('short')).played, (await session.tally()).played], [1, 0]);
  });

  it('open the board, since the command is offered without one', async () => {
    let shown = 0;
    await openSession({ editor: { showBoard: async () => shown++ } }).act('shortGame');
    assert.equal(shown, 1);
  });

  it('refuse a wrong number with its cause, and leave the table alone', async () => {
    const session = await shortSession(5);
    await assert.rejects(session.act('shortGame', SHORT_COUNT + 1), /a whole number from 1 to /);
    assert.equal(numberOn(session), 5);
  });

  it('offer a full game after three wins, and that is the unfinished one if there is one', async () => {
    const session = await shortSession();
    for (let won = 0; won < 2; won++) {
      await win(session);
      assert.ok(!session.offered().includes('fullGame'));
      await session.click('shortGame');
    }
    await win(session);
    await eventually(() => session.offered().includes('fullGame'));
    await session.click('fullGame');
    const { id, kind } = session.games.current;
    assert.equal(kind, 'easy');
    await session.play([await session.act('hint')]);

    await session.act('shortGame');
    await win(session);
    await eventually(() => session.offered().includes('fullGame'));
    await session.click('fullGame');
    assert.deepEqual([session.games.current.id, session.moves().length], [id, 1]);
  });
});

describe('a short game’s given moves', () => {
  const isAtStart = (session) => samePosition(session.position(), startOf(numberOn(session)));

  it('are never undone, by Undo, Restart or going through the moves', async () => {
    const session = await shortSession(3);
    await session.playAll(winOf(3).slice(0, 2));
    await session.act('restart');
    assert.ok(isAtStart(session));
    await session.act('undo');
    await session.act('firstMove');
    await session.ask('previousMove');
    assert.ok(isAtStart(session));
    await session.act('backToGame');
    for (let undone = 0; undone < 2; undone++) await session.act('undo');
    await assert.rejects(session.act('undo'), /nothing to undo/);
    assert.ok(isAtStart(session));
  });

  it('lie behind Help, whose hints win', async () => {
    const session = await shortSession(9);
    await session.act('help');
    assert.ok(session.caption());
    while (session.snapshot().status !== 'won') await session.play([await session.act('hint')]);
    assert.equal(session.games.current.win.helped, true);
  });

  for (const number of [2, 3, 9]) {
    it(`are not counted by the review, the story or Try Again of game ${number}`, async () => {
      const session = await shortSession(number);
      await lose(session);
      const moves = session.moves();
      const review = await session.act('review');
      // A script numbers the moves as the record does.
      const given = session.games.current.given.length;
      const losingMove = review.losingMove - given;
      assert.ok(losingMove >= 1 && losingMove <= moves.length);
      assert.ok(review.turns.every(({ move }) => move > given && move <= given + moves.length));
      await session.act('backToGame');

      await session.click('story');
      assert.ok(session.snapshot().panels.steps);
      await session.act('backToWinnable');
      assert.ok(session.moves().length < losingMove);
      assert.deepEqual(session.moves(), moves.slice(0, session.moves().length));
      assert.equal(solve(session.position(), { positions: 20_000 }).verdict, 'winnable');
    });
  }

  it('begin its record, which leads to the same cards', async () => {
    const session = await shortSession(2);
    await session.playAll(winOf(2).slice(0, 3));
    const { moves, position, number } = readRecord(await session.record());
    assert.deepEqual(moves, [...shortSetup(2).given, ...session.moves()]);
    assert.ok(samePosition(position, session.position()));
    assert.equal(number, undefined);
  });

  it('stay given in another window, and after a backup is restored elsewhere', async () => {
    const one = await shortSession(2);
    const line = winOf(2);
    await one.play([line[0]]);
    const two = openSession({ files: one.files.shared() });
    await two.play([line[1]]);
    await one.refresh();
    assert.deepEqual(one.moves(), line.slice(0, 2));

    const elsewhere = openSession();
    await elsewhere.store.restore(await one.store.backUp());
    await elsewhere.act('shortGame', 2);
    assert.ok(samePosition(elsewhere.position(), one.position()));
    await elsewhere.act('restart');
    assert.ok(isAtStart(elsewhere));
  });
});

describe('a short game that was only looked at', () => {
  it('is not dealt again after a reload', async () => {
    const session = openSession();
    const numbers = [];
    for (const window of [session, session, openSession({ files: session.files })]) {
      await window.act('shortGame');
      numbers.push(window.games.current.number);
    }
    assert.deepEqual(numbers, [1, 4, 7]);
  });
});

describe('the review of a short game whose story is long', () => {
  it('gives a script all its words in four steps', async () => {
    const session = await shortSession(2745);
    await session.play(['5h']);
    const { story } = (await session.act('review')).reason;
    assert.equal(story.length, 4);
    assert.match(story[3].text, /\. That keeps the win: /);
  });
});
