// Presses Help on the real session at every turn, and does as it says.
import assert from 'node:assert/strict';
import { applyStep } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { exposedCard } from '../../src/engine/position';
import { cardsToPlay } from '../../src/engine/turns';
import { LEVEL_COUNT } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { levelWords } from '../../src/features/levels/level-words';
import { choicesOf } from '../../src/proofs/choices';
import { openSession } from '../support/sessions';
import { assertTrue, spelt } from './claims';

async function press(session) {
  await session.act('help');
  // What a shown move costs is no promise about the cards.
  return session.presenter.currentReply.text.replace(levelWords.warning(), '').trim();
}

/** The three presses must be about one turn, and Help must keep to it until it is made. Gives its idea and its moves. */
async function followHelp(session) {
  const position = session.position();
  const idea = spelt(await press(session));
  const card = await press(session);
  const move = session.snapshot().marks.pointer ? card : await press(session);
  const step = session.snapshot().marks.pointer.moves;
  if (/no transfer|safe to deal/.test(idea)) assert.equal(step.length, 1, idea);
  if (/transfer first|transfers (that|can) make room/i.test(idea)) assert.ok(step.length > 1, idea);
  const [, rank] = /which <(\d+)> you play/.exec(idea) ?? [];
  if (rank) assert.equal(exposedCard(position, step[0][0]).rank, Number(rank));
  for (const caption of [card, move]) assertTrue(caption, { position, step });
  for (const [index, next] of step.entries()) {
    if (index > 0) {
      await press(session);
      assert.deepEqual(session.snapshot().marks.pointer.moves, step.slice(index));
    }
    await session.play([next]);
  }
  return { idea, step };
}

const transfersFrom = (position) => bestLine(position)?.filter(isTransfer).length ?? Infinity;

/** In a level, a choice is safe only if it keeps par. `direct` and `series` say that of each choice. */
const PROMISES = [
  [/need no transfer|safe to deal/, ({ direct }) => direct.includes(true)],
  [/any card that fits/i, ({ direct }) => !direct.includes(false)],
  [/now (misses|loses)/, ({ direct }) => direct.length > 0 && !direct.includes(true)],
  [/not every play|matters which/, ({ direct }) => direct.includes(true) && direct.includes(false)],
  [/can even|not every way/, ({ series }) => series.includes(false)],
];

describe('Help, pressed at every turn', () => {
  it('leads through every level at par, and calls nothing safe that misses it', async () => {
    const kept = new Set();
    const session = openSession();
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      await session.act('level', number);
      while (cardsToPlay(session.position()) > 0) {
        const position = session.position();
        const left = transfersFrom(position);
        const keepsPar = (moves) =>
          moves.filter(isTransfer).length + transfersFrom(applyStep(position, moves)) === left;
        const choices = choicesOf(position);
        const direct = choices.filter(({ length }) => length === 1).map(keepsPar);
        const series = choices.filter(({ length }) => length > 1).map(keepsPar);
        const { idea, step } = await followHelp(session);
        assert.ok(keepsPar(step), `level ${number}`);
        for (const [words, holds] of PROMISES.filter(([words]) => words.test(idea))) {
          assert.ok(holds({ direct, series }), `level ${number}: ${idea}`);
          kept.add(words);
        }
      }
    }
    assert.equal(kept.size, PROMISES.length);
  });

  it('wins short games', async () => {
    for (let number = 1; number <= 12; number++) {
      const session = openSession();
      await session.act('shortGame', number);
      while (cardsToPlay(session.position()) > 0) await followHelp(session);
    }
  });

  it('solves puzzles', async () => {
    for (let number = 11; number < 1200; number += 150) {
      const session = openSession();
      await session.act('puzzle', number);
      while (!session.snapshot().panels.result) await followHelp(session);
    }
  });
});
