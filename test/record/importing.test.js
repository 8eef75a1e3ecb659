import assert from 'node:assert/strict';
import { documentWords, layoutTemplate } from '../../src/host/record-editor-words';
import { checkRecord, readRecord } from '../../src/record/read';
import { fixture, wonUpTo } from '../support/games';
import { speakRussian } from '../support/sessions';
import { openWindow } from '../support/windows';
import { clean, expected, gist, piles } from './samples';

const copiedDownwards = piles.map((pile) => pile.toReversed().join(' ')).join('\n');

function itHasATemplate() {
  it('has a template whose only fault is to be unfinished, and that reads once it is filled in', () => {
    const { faults, skipped } = checkRecord(layoutTemplate());
    assert.deepEqual(skipped, []);
    assert.deepEqual(
      faults.map(({ unfinished }) => unfinished),
      Array(8).fill(true),
    );
    const filled = layoutTemplate().replace(/^(\d): /gm, (label, pile) => label + piles[pile - 1].join(' '));
    assert.deepEqual(gist(readRecord(filled)).ranks, expected.ranks);
  });
}

describe('typing in a layout', () => {
  itHasATemplate();
  describe('in Russian', () => {
    speakRussian();
    itHasATemplate();
  });

  it('finds nothing wrong, and counts down, after each card that is typed rightly', () => {
    for (const spell of [(code) => code, (code) => code.slice(0, -1), (code) => code.toLowerCase()]) {
      const lines = layoutTemplate().split('\n');
      const firstPile = lines.indexOf('1: ');
      for (const [index, code] of piles.flat().entries()) {
        lines[firstPile + Math.floor(index / 13)] += `${spell(code)} `;
        const { faults, missing } = checkRecord(lines.join('\n'));
        assert.deepEqual(
          faults.filter(({ unfinished }) => !unfinished),
          [],
        );
        assert.equal(
          missing.reduce((sum, { count }) => sum + count, 0),
          103 - index,
        );
      }
    }
  });

  it('names the missing ranks', () => {
    const missingFrom = (text) => documentWords.missing(checkRecord(text).missing);
    assert.equal(missingFrom(layoutTemplate()), 'Still missing: eight of each rank');
    assert.match(missingFrom('1: K K 7'), /^Still missing: A×8, .*7×7, .*K×6$/);
    assert.equal(missingFrom(wonUpTo(0).replace('KH KC 7H', '')), 'Still missing: one 7 and two kings');
  });
});

describe('after an import', () => {
  let window;
  beforeEach(async () => {
    window = openWindow();
    await window.session.start();
  });
  afterEach(() => {
    window.close();
    assert.deepEqual(window.faults, []);
  });

  const act = (action, argument) => window.session.request(action, argument);
  const record = () => window.records.recordOnShow();
  const caption = () => window.session.presenter.snapshot().caption.text;
  const offers = (id) => window.session.buttonOnShow(id) !== undefined;

  it('the board names the bases until the first move', async () => {
    await window.records.importForChecking(wonUpTo(0));
    assert.match(caption(), /The bases are 7, 9, A, 10, 2, A, Q, 2\./);
    assert.ok(offers('otherWayUp'));
    await act('play', { moves: ['3e'] });
    await act('undo');
    assert.ok(!offers('otherWayUp'));
  });

  it('the piles can be read the other way up, and back, and the import still be taken back', async () => {
    await window.records.importForChecking(wonUpTo(10));
    await window.records.importForChecking(copiedDownwards);
    const imported = await record();
    await act('press', 'otherWayUp');
    assert.equal(await record(), wonUpTo(0));
    assert.match(caption(), /Turned over\. The bases are 7, 9, A, 10, 2, A, Q, 2\./);
    await act('otherWayUp');
    assert.equal(await record(), imported);
    await act('takeBack');
    assert.equal(await record(), wonUpTo(10));
  });

  it('moves that do not fit the other way up are not lost', async () => {
    await window.records.importForChecking(wonUpTo(3));
    await window.records.importForChecking(wonUpTo(10));
    await act('otherWayUp');
    assert.deepEqual(readRecord(await record()).moves, []);
    assert.match(caption(), /the moves no longer fit/);
    await act('takeBack');
    assert.equal(await record(), wonUpTo(10));
  });

  it('the board names the skipped lines, even of a game that is won', async () => {
    const captionOf = async (text) => {
      await window.records.importForChecking(text);
      return caption();
    };
    assert.doesNotMatch(await captionOf(clean), /skipped/);
    assert.match(await captionOf(`${clean}more moves: 5a`), /Text on line 12 was skipped\. The bases/);
    assert.match(await captionOf(`${clean}Nice\nnice`), /lines 12 and 13 was skipped/);
    assert.match(await captionOf(clean + 'ok\n'.repeat(50)), /lines 12, 13, 14, 15, 16, and 45 more was/);
    assert.match(await captionOf(`My moves: 3h\n${fixture('won.txt')}`), /line 1 was skipped/);
    assert.ok(!offers('otherWayUp'));
  });

  it('a double click imports once, and a game that was played on is imported afresh', async () => {
    await window.records.importForChecking(wonUpTo(10));
    const doubleClick = () => Promise.all([1, 2].map(() => window.records.importOnce(wonUpTo(3))));
    await doubleClick();
    await act('undo');
    await doubleClick();
    assert.equal(await record(), wonUpTo(3));
    assert.equal((await window.session.store.recent()).length, 3);
    await act('press', 'takeBack');
    assert.equal(await record(), wonUpTo(2));
  });

  it('Copy Game gives the record back', async () => {
    await window.records.importForChecking(clean);
    assert.equal(await act('copyGame'), clean);
    assert.deepEqual(window.copied, [clean]);
  });

  it('a dealt game is not turned over', async () => {
    await act('newGame', 7);
    await assert.rejects(act('otherWayUp'), /only an imported game/);
  });
});
