import assert from 'node:assert/strict';
import { plainPlays } from '../../src/engine/moves';
import { moveRowsOf } from '../../src/features/play/move-rows';
import { needSum } from '../../src/text/move-words';
import { parseToHost } from '../../src/protocol/to-host';
import { writeRecord } from '../../src/record/record';
import { afterHop, arrangementOf } from '../../webview/table/arrangement';
import { WON_PLAIN_MOVES, example, randomGame, won, wonUpTo } from '../support/games';
import { eventually, inlineSolver, openSession, sessionAt, speakRussian, tick } from '../support/sessions';

const codesOf = (session, typed = '') => moveRowsOf(session.presenter.state, typed).map(({ code }) => code);

/** A game that ends stuck is reviewed unasked, which takes seconds and is not under test here. */
function sessionAtStartOf(game) {
  const solver = inlineSolver(undefined, { review: () => new Promise(() => {}) });
  return sessionAt(writeRecord({ ...game, moves: [] }), { solver });
}

describe('the board’s snapshot', () => {
  it('gives each column its step, its needs in order, and its sum', async () => {
    const { column, label } = (await sessionAt(wonUpTo(0))).place('b');
    assert.deepEqual(column, {
      step: 9,
      needs: [5, 1, 10, 6, 2, 11, 7, 3, 12, 8, 4, 13],
      complete: false,
      owed: 0,
      repaid: [],
      words: 'Column b needs a 5: 9 + 9 = 18, 18 − 13 = 5.',
    });
    assert.equal(label, 'Column b, step 9: ends on 9, needs a 5. Cards: 9.');
    assert.deepEqual(
      [
        [6, 11],
        [6, 7],
      ].map((ranks) => needSum(ranks.map((rank) => ({ rank })))),
      ['6 + 11 = 17, 17 − 13 = 4', '6 + 7 = 13'],
    );
  });

  it('marks no transfer in the first chapter, which has not taught them', async () => {
    const session = openSession();
    const marks = new Set();
    for (const level of [1, 2, 3, 11]) {
      await session.act('level', level);
      while (session.snapshot().status !== 'won') {
        for (const { column, targets, highlighted } of session.snapshot().places)
          if (column && targets.length > 0) marks.add(`${level > 10} ${highlighted}`);
        await session.play([await session.act('hint')]);
      }
    }
    assert.deepEqual([...marks], ['false false', 'true true']);
  });

  it('has hops that carry every card to its place, forwards and backwards', async () => {
    const session = await sessionAt(wonUpTo(0));
    const check = async (change) => {
      const before = arrangementOf(session.snapshot());
      await change();
      assert.deepEqual(session.snapshot().hops.reduce(afterHop, before), arrangementOf(session.snapshot()));
    };
    for (const move of won.moves.slice(0, WON_PLAIN_MOVES)) await check(() => session.play([move]));
    for (let step = 0; step < WON_PLAIN_MOVES; step++) await check(() => session.act('undo'));
  });

  it('lets one click play a card only from a pile, and only if its places are one or alike', async () => {
    const kinds = new Set();
    const session = await sessionAt(wonUpTo(0));
    for (const move of won.moves.slice(0, 100)) {
      for (const { targets, quick, column } of session
        .snapshot()
        .places.filter((place) => place.targets.length && place.cards.at(-1).face.rank < 13)) {
        const steps = new Set(targets.map((target) => session.place(target).column.step));
        assert.equal(quick, steps.size === 1 && !column ? targets[0] : undefined);
        kinds.add(`${targets.length > 1} ${steps.size > 1}`);
      }
      await session.play([move]);
    }
    assert.equal(kinds.size, 3);
  });

  it('neither highlights an early king nor lets one click play it', async () => {
    const session = await sessionAt(example('a king is played early').trim().slice(0, -2));
    const king = session
      .snapshot()
      .places.find(
        ({ column, targets, cards }) => !column && targets.length && cards.at(-1).face.rank === 13,
      );
    assert.deepEqual([king.highlighted, king.quick], [false, undefined]);
    assert.match(king.prompt, /can lose the game/);
    const { label, detail } = moveRowsOf(session.presenter.state, '').findLast(({ moves }) => moves);
    assert.match(`${label} ${detail}`, /^K.*can lose the game/);
  });

  it('offers the deal, with a word beside it only if transfers could free a card', async () => {
    const texts = new Set();
    for (let number = 1; number <= 40; number++) {
      const game = randomGame(number, 60);
      if (!game.moves.includes('deal')) continue;
      const snapshot = (
        await sessionAt(writeRecord({ ...game, moves: game.moves.slice(0, game.moves.indexOf('deal')) }))
      ).snapshot();
      const freeable = snapshot.places.some(({ series }) => series);
      assert.ok(snapshot.deal.offered && snapshot.deal.landings.length > 0);
      assert.equal(snapshot.caption?.text, freeable ? 'Deal, or free a card by a transfer.' : undefined);
      assert.equal(snapshot.buttons.find(({ id }) => id === 'deal').filled, !freeable);
      texts.add(freeable);
    }
    assert.equal(texts.size, 2);
  });

  it('says when a deal lapses, and only then', async () => {
    let lapses = 0;
    for (let number = 1; number <= 25; number++) {
      const game = randomGame(number, 70);
      const session = await sessionAtStartOf(game);
      for (const move of game.moves) {
        const before = session.snapshot().deal.left.length;
        await session.play([move]);
        const lapsed = session.snapshot().deal.left.length < before - Number(move === 'deal');
        assert.equal(/one deal takes them all|no more cards to deal/.test(session.caption() ?? ''), lapsed);
        lapses += Number(lapsed);
      }
      // Left open, its unanswered review would be taken for a broken solver.
      session.dispose();
    }
    assert.ok(lapses > 0);
  });

  it('goes on announcing a game’s end beside a refusal', async () => {
    const session = await sessionAt(example('stuck with no legal move'));
    await session.ask('deal');
    assert.match(session.caption(), /^No deal remains\. Stuck: /);
  });

  it('announces a move with what it uncovers, and a deal card by card', async () => {
    const session = await sessionAt(wonUpTo(0));
    await session.play(['3e']);
    assert.equal(
      session.snapshot().announcement,
      '4 from pile 3 to column e. Column e needs a 6. Pile 3: 4.',
    );
    await session.playAll(won.moves.slice(1, 10));
    assert.match(
      session.snapshot().announcement,
      /^Deal from pile 1: ace to pile 2, 2 to pile 3, .* to pile 8\. 2 deals left\.$/,
    );
  });
});

describe('the settings that take help away', () => {
  const stalled = example('not stuck: one transfer frees a card', -1);

  it('no transfer marks', async () => {
    const session = await sessionAt(stalled, { settings: { transferMarks: false } });
    assert.ok(session.snapshot().places.every(({ series }) => !series));
    assert.match(session.caption(), /A transfer can free a card/);
    assert.ok(moveRowsOf(session.presenter.state, '').every(({ moves }) => !moves || moves.length === 1));
  });

  it('count yourself hides needs and highlights, and explains and counts each slip', async () => {
    const session = await sessionAt(wonUpTo(0), { settings: { countYourself: true } });
    for (const { highlighted, quick, targets, series, column, label } of session.snapshot().places) {
      assert.ok(
        !highlighted && !quick && !series && !targets.length && !column?.needs.length && !column?.words,
      );
      assert.doesNotMatch(label, /needs|Can go/);
    }
    assert.deepEqual(
      moveRowsOf(session.presenter.state, '3b'),
      moveRowsOf(session.presenter.state, '3e').map((choice) => ({ ...choice, code: '3b', moves: ['3b'] })),
    );
    await assert.rejects(session.play(['3b']), { message: 'slip 1: column b needs a 5: 9 + 9 − 13' });
    await assert.rejects(session.play(['3a']), /slip 2/);
    assert.equal(session.snapshot().badges[0].text, '2 slips');
  });

  it('squared piles show the top card and the next that is no king, and give nothing else away', async () => {
    const session = await sessionAt(wonUpTo(0), { settings: { squaredPiles: true } });
    assert.deepEqual(
      session.place('6').cards.flatMap(({ face }) => face?.rank ?? []),
      [7, 1],
    );
    assert.equal(session.place('7').label, 'Pile 7: queen. Under it: 7. 12 cards.');
    assert.equal(session.snapshot().deal.landings.filter(({ face }) => face).length, 2);
  });
});

describe('Move…', () => {
  it('lists plays in words, then series, then transfers', async () => {
    const session = await sessionAt(wonUpTo(4));
    const choices = moveRowsOf(session.presenter.state, '').filter(({ moves }) => moves);
    assert.match(choices[0].label, /^\w+ from pile \d to column \w, \d+ \+ \d+( − 13)? = \d+$/);
    assert.match(
      choices.map(({ code }) => (code.endsWith('…') ? 's' : /\d/.test(code) ? 'p' : 't')).join(''),
      /^p+s+t+$/,
    );
  });

  it('filters as one types, on either layout', async () => {
    const session = await sessionAt(wonUpTo(0));
    assert.deepEqual(
      ['3', '3e', '3у', '3H'].map((typed) => codesOf(session, typed)),
      [['3e', '3h'], ['3e'], ['3e'], ['3h']],
    );
    assert.deepEqual(
      moveRowsOf(session.presenter.state, '3b').map(({ label }) => label),
      ['Column b needs a 5: 9 + 9 − 13'],
    );
    await session.playAll(won.moves.slice(0, 9));
    assert.deepEqual(
      ['dea', 'вуф', 'разб'].map((typed) => codesOf(session, typed)),
      [['deal'], ['deal'], ['deal']],
    );
  });

  it('takes text for a move, never for a word or a sum in a row', async () => {
    const session = openSession();
    await session.newGame(1987);
    assert.ok(moveRowsOf(session.presenter.state, '').some(({ label }) => label.includes('5 + 5')));
    const answers = ['5', 'pile', 'xyz'].flatMap((typed) => moveRowsOf(session.presenter.state, typed));
    assert.deepEqual(answers, [
      { label: '5 has no move now', code: '' },
      { label: '“pile”: that is not a move such as 3b, bf or deal', code: '' },
      { label: '“xyz”: that is not a move such as 3b, bf or deal', code: '' },
    ]);
  });

  it('leads with the ways out of a stuck game', async () => {
    const session = await sessionAt(example('stuck although transfers are legal', -1));
    assert.deepEqual(
      moveRowsOf(session.presenter.state, '')
        .slice(0, 3)
        .map(({ button }) => button),
      ['story', 'newGame', 'undo'],
    );
  });
});

describe('in Russian', () => {
  speakRussian();

  it('names cards in the right case and number', async () => {
    const session = await sessionAt(wonUpTo(0));
    assert.equal(
      session.place('g').label,
      'Колонка g, шаг 12: последняя карта — дама, ждёт валета. Карты: дама.',
    );
    await assert.rejects(session.play(['3b']), { message: 'колонка b ждёт пятёрку: 9 + 9 − 13' });
    await assert.rejects(session.importGame(wonUpTo(0).replace('6: AH', '6: 7H')), /9 семёрок и 7 тузов/);
    const { places } = (await sessionAt(example('not stuck: one transfer frees a card', -1))).snapshot();
    assert.match(
      places.map(({ series }) => series?.words).join(),
      /один перенос освобождает \S+ в стопке \d/,
    );
  });
});

describe('messages from the board', () => {
  it('are taken only in their exact shapes', () => {
    const intent = { type: 'intent', ticket: 1, action: 'undo' };
    assert.ok(parseToHost(intent));
    const wrong = [null, 'ready', {}, { type: 'ready', more: 1 }, { ...intent, action: 5 }];
    assert.deepEqual(wrong.filter(parseToHost), []);
    const session = openSession();
    assert.deepEqual([session.isAction('undo'), session.isAction('constructor')], [true, false]);
  });

  it('play only moves that are moves, with a card that is a card', () => {
    const { read } = openSession().entryOf('play');
    assert.deepEqual(read({ moves: ['3b'], card: 5 }), { moves: ['3b'], card: 5 });
    const wrong = [
      undefined,
      { moves: [] },
      { moves: ['9z'] },
      { moves: ['3b'], card: 104 },
      { moves: Array(201).fill('ab') },
    ];
    for (const play of wrong) assert.throws(() => read(play));
  });
});

describe('what there is to press', () => {
  it('is three buttons in play, and never more than six in all with one filled', async () => {
    const statuses = new Set();
    for (let number = 1; number <= 4; number++) {
      const game = randomGame(number, 150);
      const session = await sessionAtStartOf(game);
      for (const move of game.moves) {
        await session.play([move]);
        const { buttons, links, status } = session.snapshot();
        // The way Home is the sixth.
        assert.ok(buttons.length + links.length <= 5 && buttons.filter(({ filled }) => filled).length <= 1);
        if (status === 'playing') assert.equal(buttons.length, 3);
        statuses.add(status);
      }
    }
    assert.ok(statuses.has('playing') && statuses.has('stuck'));
  });
});

describe('the first full game', () => {
  it('explains kings and the deal in a line each, and no later game does', async () => {
    const session = openSession();
    await session.newGame(3);
    await eventually(() => session.caption());
    assert.match(session.caption(), /Kings sink/);
    const said = [];
    for (let made = 0; made < 60; made++) {
      const [move = 'deal'] = plainPlays(session.position());
      await session.ask('play', { moves: [move] });
      said.push(session.caption());
    }
    assert.equal(said.filter((text) => /gives a card to each/.test(text ?? '')).length, 1);
    await session.newGame(4);
    await tick();
    assert.doesNotMatch(session.caption() ?? '', /Kings/);
  });
});
