import assert from 'node:assert/strict';
import { legalMoves } from '../../src/engine/moves';
import { recordsFeature } from '../../src/features/records/records-feature';
import { addDays } from '../../src/game/dates';
import { sharedLink } from '../../src/record/link';
import { openSession } from '../support/sessions';

describe('opening a link', () => {
  let session, records, shown;
  beforeEach(async () => {
    shown = 0;
    session = openSession({ editor: { showBoard: async () => void shown++ } });
    records = recordsFeature(session);
    await session.start();
  });

  const open = (kind, name) => records.importForChecking(`Beat this!\n${sharedLink({ kind, name })}`);
  const playOne = () => session.play([legalMoves(session.position())[0]]);
  const onShow = () => {
    const { subject, places } = session.snapshot();
    return { subject, places };
  };
  const boards = () => [
    ['level', 57, 'level'],
    ['level', '2026-03-01', 'level'],
    ['daily', '2026-03-01', 'dailyGame'],
    ['short', 7, 'shortGame'],
    ['game', 13, 'newGame'],
  ];

  it('shows the board that its command does, and counts nothing', async () => {
    await session.newGame(5);
    await playOne();
    const counted = async () => [await session.act('statistics'), await session.act('progress')];
    const before = await counted();
    for (const [kind, name, action] of boards()) {
      shown = 0;
      await open(kind, name);
      assert.ok(shown > 0);
      const other = openSession();
      await other.act(action, name);
      assert.deepEqual(session.position(), other.position());
      assert.equal(session.snapshot().title, other.snapshot().title);
    }
    assert.deepEqual(await counted(), before);
  });

  it('goes on with each board where it was left', async () => {
    const left = [];
    for (const [kind, name] of boards()) {
      await open(kind, name);
      await playOne();
      left.push(session.position());
    }
    for (const [index, [kind, name]] of boards().entries()) {
      await open(kind, name);
      assert.deepEqual(session.position(), left[index], `${kind}/${name}`);
    }
  });

  it('leaves the game under way one Undo away, even after a double click', async () => {
    for (const [kind, name] of boards().slice(2)) {
      await session.newGame(5);
      await playOne();
      const record = await session.record();
      await Promise.all([open(kind, name), open(kind, name)]);
      await session.act('undo');
      assert.equal(await session.record(), record, kind);
    }
  });

  it('from a zone that is on tomorrow shows that day’s board, and says so', async () => {
    const tomorrow = addDays(session.today, 1);
    for (const kind of ['level', 'daily']) {
      await open(kind, tomorrow);
      assert.match(session.caption(), new RegExp(`already ${tomorrow}`));
      await playOne();
    }
    assert.equal(session.games.current.date, tomorrow);
  });

  it('to no such board is refused with the cause, and changes nothing', async () => {
    await session.newGame(5);
    const before = onShow();
    const later = addDays(session.today, 3);
    for (const [kind, name, cause] of [
      ['level', 999, /no level 999/],
      ['level', later, /in the future/],
      ['daily', later, /in the future/],
      ['daily', '2026-02-30', /not a date/],
      ['short', 0, /short game/],
      ['game', 0, /whole number from 1/],
      ['game', 1e15, /whole number from 1/],
    ]) {
      await assert.rejects(open(kind, name), cause);
    }
    assert.deepEqual(onShow(), before);
  });
});

describe('a short game’s record', () => {
  it('holds the given moves and then the player’s, and imports as the same position', async () => {
    const [one, other] = [openSession(), openSession()];
    await one.act('shortGame', 7);
    await one.play([legalMoves(one.position())[0]]);
    const record = await one.act('copyGame');
    assert.doesNotMatch(record, /^game:/m);
    await other.importGame(record);
    assert.deepEqual(other.position(), one.position());
    assert.deepEqual(other.moves(), [...one.games.current.given, ...one.moves()]);
  });
});
