import assert from 'node:assert/strict';
import { replay } from '../../src/engine/moves';
import { positionKey } from '../../src/engine/position';
import { startOf } from '../../src/features/puzzles/puzzle';
import { allListings, numberedPuzzle, puzzleCount } from '../../src/features/puzzles/puzzle-catalogue';
import { PuzzleJournals } from '../../src/features/puzzles/puzzle-journals';
import { puzzlesFeature } from '../../src/features/puzzles/puzzles-feature';
import { Progress } from '../../src/progress/progress';
import { MemoryFiles } from '../support/memory-files';
import { movesToGoal, outcomesIn, playsThatAre } from '../support/puzzles';
import { eventually, openSession } from '../support/sessions';

const onShow = (session) => session.activity.puzzle;
const standing = async (session) => (await session.act('progress')).puzzles;
const assertAt = (session, number, moves = []) => {
  const { position } = replay(startOf(numberedPuzzle(number)), moves);
  assert.equal(positionKey(session.position()), positionKey(position));
};

/** What other features are handed, over the same store. */
const featureOf = (session) => puzzlesFeature(session, { progress: new Progress(session, session.synced) });

async function solve(session, ...numbers) {
  for (const number of numbers) {
    await session.act('puzzle', number);
    await session.play(movesToGoal(numberedPuzzle(number)));
  }
}

/** Opens the list of themes, picks the row with this label, and gives the rows. */
async function choose(session, label) {
  let listed;
  session.editor.pick = async (_, rows) => {
    listed = rows;
    return rows.find((row) => row.label === label)?.value;
  };
  await session.act('puzzleThemes');
  return listed;
}

describe('choosing a puzzle', () => {
  it('refuses what is no puzzle’s number or theme', async () => {
    const session = openSession();
    for (const argument of [0, puzzleCount() + 1, 1.5, 'x', {}])
      await assert.rejects(session.act('puzzle', argument), new RegExp(`from 1 to ${puzzleCount()}$`));
    await assert.rejects(session.act('puzzleOfTheme', 'x'), /no such theme/);
    await assert.rejects(session.act('puzzleOfTheme', 'own'), /no such puzzle is waiting/);
  });

  it('keeps to a chosen theme, and a skip costs nothing', async () => {
    const session = openSession();
    await choose(session, 'When to deal');
    const numbers = new Set();
    for (let count = 0; count < 5; count++) {
      assert.ok(onShow(session).themes.includes('deal'));
      numbers.add(onShow(session).number);
      await session.click('nextPuzzle');
    }
    assert.equal(numbers.size, 5);
    assert.deepEqual(await standing(session), { tried: 0, solved: 0, rating: 800 });
  });

  it('skips one puzzle for two clicks that come together', async () => {
    const session = openSession();
    await session.act('puzzle');
    await Promise.all([session.click('nextPuzzle'), session.click('nextPuzzle')]);
    assert.deepEqual(await outcomesIn(session), ['skipped']);
  });

  it('goes on to an easier or a harder one, from a solved puzzle and from the list', async () => {
    const session = openSession();
    for (const [id, label, sign] of [
      ['easier', 'Easier', -1],
      ['harder', 'Harder', 1],
    ]) {
      await solve(session, 1);
      await session.click(id);
      const { rating } = onShow(session);
      assert.equal(Math.sign(rating - numberedPuzzle(1).rating), sign);
      await choose(session, label);
      assert.equal(Math.sign(onShow(session).rating - rating), sign);
    }
  });

  it('leaves the puzzle alone if the list is dismissed', async () => {
    const session = openSession();
    await solve(session, 511);
    await session.act('puzzle', 954);
    await session.play(['2e']);
    const rows = await choose(session, undefined);
    const descriptionOf = (label) => rows.find((row) => row.label === label)?.description;
    assert.equal(descriptionOf('Any theme'), `1 of ${puzzleCount()} solved`);
    assert.equal(descriptionOf('Puzzles that I failed'), '1 waiting');
    assert.equal(descriptionOf('My own losing moves'), undefined);
    assert.equal(session.snapshot().subject, 'puzzle 954');
  });

  it('says so on the board when those near the rating have run out', async () => {
    const session = openSession();
    const { tries } = new PuzzleJournals(session.store);
    for (const { number, rating, themes } of allListings())
      if (rating <= 1000 && themes.includes('deal')) await tries.add({ puzzle: number, outcome: 'skipped' });
    await session.act('puzzleOfTheme', 'deal');
    assert.equal(session.caption(), 'No new puzzle is near your rating, so this one is harder.');
  });

  it('says so when the failed ones have run out, and leaves that list', async () => {
    const session = openSession();
    await session.act('puzzle', 954);
    await session.play(['2e']);
    await choose(session, 'Puzzles that I failed');
    await session.play(movesToGoal(numberedPuzzle(954)));
    await session.click('nextPuzzle');
    assert.match(session.caption(), /^No more of those are waiting/);
    assert.match(session.snapshot().title, /^Puzzle \d+$/);
  });

  it('makes one unrated puzzle of a losing move, and serves it until it is solved', async () => {
    const session = openSession();
    const puzzle = numberedPuzzle(1);
    const moves = [...puzzle.moves, playsThatAre('lost', puzzle)[0]];
    const found = { losingMove: moves.length, better: puzzle.solution, reason: { mostPlays: 1 } };
    const { mistakes } = new PuzzleJournals(session.store);
    const { keepMistake } = featureOf(session);
    const game = { layout: puzzle.layout };
    keepMistake(game, moves, { ...found, losingMove: null });
    keepMistake(game, moves, found);
    keepMistake(game, [...moves, 'deal'], found);
    keepMistake(game, moves, { ...found, losingMove: 2 });
    await eventually(async () => (await mistakes.entries()).length === 2);
    const own = (await choose(session, undefined)).find(({ label }) => label === 'My own losing moves');
    assert.equal(own.description, '1 waiting', 'neither the same again nor one whose line is illegal');

    await session.act('puzzle');
    await session.click('nextPuzzle');
    assert.equal(session.snapshot().title, 'Your own puzzle');
    assertAt(session, 1);
    await session.playAll(movesToGoal({ ...puzzle, plays: 3 }));
    assert.equal(session.snapshot().panels.result.heading, 'Solved!');
    assert.deepEqual(await standing(session), { tried: 0, solved: 0, rating: 800 });
    await assert.rejects(session.act('puzzleOfTheme', 'own'), /no such puzzle is waiting/);
  });
});

describe('the puzzle standing', () => {
  it('is in the backup, and counts once however often that is restored', async () => {
    const first = openSession();
    await solve(first, 511);
    const backup = await first.store.backUp();
    const session = openSession();
    await session.store.restore(backup);
    await session.store.restore(backup);
    assert.deepEqual(await standing(session), { tried: 1, solved: 1, rating: 946 });
    assert.deepEqual(await featureOf(session).ratings(), await featureOf(first).ratings());
    assert.equal((await featureOf(session).ratings()).length, 1);
  });

  it('outlives an uninstall, goes on from there, and counts nothing twice when the saves come back', async () => {
    const unbroken = openSession();
    await solve(unbroken, 511, 954, 1);

    const first = openSession();
    await solve(first, 511, 954);
    const before = await standing(first);
    const backup = await first.store.backUp();
    const session = openSession({ synced: first.synced });
    assert.deepEqual(await standing(session), before);
    await solve(session, 511);
    assert.deepEqual(await standing(session), before);
    await solve(session, 1);
    assert.deepEqual(await standing(session), await standing(unbroken));

    await session.store.restore(backup);
    await session.act('puzzle');
    assert.deepEqual(await standing(session), await standing(unbroken));
    assert.deepEqual(await standing(openSession({ files: session.files })), await standing(unbroken));
  });

  it('is read from the summary, with no replay of the tries, while that is up to date', async () => {
    const session = openSession();
    await solve(session, 511);
    const progress = new Progress(session, session.synced);
    const feature = puzzlesFeature(session, { progress });
    assert.deepEqual(await feature.standing(), { tried: 1, solved: 1, rating: 946 });
    assert.equal(await progress.puzzleNews(await progress.puzzles()), undefined);
  });

  it('brings back a puzzle that was failed on another machine, unrated', async () => {
    const other = openSession();
    await other.act('puzzle', 954);
    await other.play(['2e']);
    const { rating } = await standing(other);
    const session = openSession({ synced: other.synced });
    await session.act('puzzleOfTheme', 'failed');
    await session.play(movesToGoal(numberedPuzzle(954)));
    assert.deepEqual(await standing(session), { tried: 1, solved: 1, rating });
    await assert.rejects(other.act('puzzleOfTheme', 'failed'), /no such puzzle is waiting/);
  });
});

describe('the puzzle journals of version 2', () => {
  // Version 2 wrote these: 511 solved, 954 failed, 339 helped, 7 skipped, an own puzzle, and 412 failed and on show.
  function savedFiles() {
    const files = MemoryFiles.from('test/fixtures/saves/format-2');
    for (const [path, bytes] of MemoryFiles.from('test/fixtures/saves/puzzles-2').files)
      files.files.set(path, bytes);
    return files;
  }

  it('open whole: the rating, its history, the failed puzzles and the own one', async () => {
    const session = openSession({ files: savedFiles() });
    assert.deepEqual(await standing(session), { tried: 4, solved: 1, rating: 819 });
    const history = await featureOf(session).ratings();
    assert.deepEqual(
      history.map(({ rating }) => rating),
      [946, 866, 819],
    );
    const rows = await choose(session, 'My own losing moves');
    assert.equal(rows.find(({ label }) => label === 'Puzzles that I failed').description, '3 waiting');
    assertAt(session, 1);
  });

  it('go on with the puzzle that was under way, and reopen on it after a move', async () => {
    const session = openSession({ files: savedFiles() });
    await session.act('puzzle');
    assertAt(session, 412, ['ab', 'eb', 'fb']);
    await session.act('undo');
    const next = openSession({ files: session.files });
    await next.refresh();
    assertAt(next, 412, ['ab', 'eb']);
    await next.play(movesToGoal(numberedPuzzle(412)).slice(2));
    assert.match(next.snapshot().panels.result.remark, /come back later/);
    assert.equal((await standing(next)).rating, 819);
  });

  it('may be missing', async () => {
    const session = openSession({ files: MemoryFiles.from('test/fixtures/saves/format-2') });
    await session.refresh();
    assert.equal(session.snapshot().activity, 'game');
    assert.deepEqual(await standing(session), { tried: 0, solved: 0, rating: 800 });
  });
});
