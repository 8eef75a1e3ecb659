import assert from 'node:assert/strict';
import { checkRecord, readRecord } from '../../src/record/read';
import { layoutTemplate } from '../../src/record/template';
import { importForChecking } from '../../src/session/features/records';
import { documentWords } from '../../src/text/importing';
import { wonUpTo } from '../support/games';
import { openSession, sessionAt, speakRussian } from '../support/sessions';
import { expected, gist, piles } from './samples';

const copiedDownwards = piles.map((pile) => pile.toReversed().join(' ')).join('\n');

function itHasATemplate() {
  it('has a template whose only fault is to be unfinished, and that reads once it is filled in', () => {
    const { faults } = checkRecord(layoutTemplate());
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
  it('the board names the bases until the first move', async () => {
    const session = openSession();
    await importForChecking(session, wonUpTo(0));
    assert.match(session.notice().text, /The bases are 7, 9, A, 10, 2, A, Q, 2\.$/);
    assert.equal(session.offered()[0], 'otherWayUp');
    await session.play(['3e']);
    await session.act('undo');
    assert.ok(!session.offered().includes('otherWayUp'));
  });

  it('the piles can be read the other way up, and back, and the import still be taken back', async () => {
    const session = await sessionAt(wonUpTo(10));
    await importForChecking(session, copiedDownwards);
    const imported = await session.record();
    await session.act('otherWayUp');
    assert.equal(await session.record(), wonUpTo(0));
    assert.match(session.notice().text, /other way up\. The bases are 7, 9, A, 10, 2, A, Q, 2\./);
    await session.act('otherWayUp');
    assert.equal(await session.record(), imported);
    await session.act('takeBack');
    assert.equal(await session.record(), wonUpTo(10));
  });

  it('moves that do not fit the other way up are not lost', async () => {
    const session = await sessionAt(wonUpTo(3));
    await importForChecking(session, wonUpTo(10));
    await session.act('otherWayUp');
    assert.deepEqual(session.moves(), []);
    assert.match(session.notice().text, /the moves no longer fit/);
    await session.act('takeBack');
    assert.equal(await session.record(), wonUpTo(10));
  });

  it('a dealt game is not turned over', async () => {
    const session = openSession();
    await session.newGame(7);
    await assert.rejects(session.act('otherWayUp'), /only an imported game/);
  });
});
