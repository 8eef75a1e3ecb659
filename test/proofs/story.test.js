import assert from 'node:assert/strict';
import { applyStep } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { explain } from '../../src/proofs/explain';
import { ideaSentence, storyOfLoss } from '../../src/proofs/story';
import { readRecord } from '../../src/record/read';
import { withoutChips } from '../../src/text/chips';
import { example } from '../support/games';
import { speakRussian } from '../support/sessions';
import { playStory } from '../captions/claims';

const inPuzzle = (number) => startOf(numberedPuzzle(number));

function storyAt(position, move) {
  const { reason, better } = explain(position, [move], { positions: 300_000 });
  const story = storyOfLoss(position, [move], reason, better);
  playStory(story);
  return story;
}

const captionsOf = ({ steps }) =>
  steps.map(({ text }) => withoutChips(text).replaceAll('\u2060', '').replaceAll('\u00a0', ' '));

describe('the story of a loss', () => {
  it('names and lights the card that should have had the place', () => {
    const position = inPuzzle(974);
    const story = storyAt(position, '7a');
    assert.deepEqual(captionsOf(story), [
      'The losing move: the ace from pile 7 takes the place in column a that another ace needs.',
      'At best you play 1 more card, then get stuck with the needed 3, 7, and 4 buried.',
      'To keep the win, make two moves. First, play the 5 from pile 8 to column g.',
      'Next, play the ace from pile 8 to column a.',
      'That keeps the win: 5 from pile 8 to column g, ace from pile 8 to column a. The losing move makes that impossible.',
    ]);
    assert.deepEqual(story.steps[3].cards, [position.piles[7][1]]);
  });

  it('names and lights the covered card, and points out where it should have gone', () => {
    const position = inPuzzle(613);
    const story = storyAt(position, '4g');
    assert.deepEqual(captionsOf(story).slice(0, -1), [
      'The losing move: the 7 from pile 4 covers the queen in column g.',
      'Now the 6 in pile 7 has nowhere to go, even with transfers.',
      'To keep the win, make four moves. First, play the 8 from pile 6 to column f.',
      'Next, make two transfers (queen g→f, 4 g→c), then play the 6 from pile 7 to column c.',
    ]);
    assert.deepEqual(story.steps[0].cards, [position.piles[3][0], position.columns[6].at(-1)]);
    assert.deepEqual(story.steps[3].ahead, story.kept.slice(1));
  });

  it('plays into a dead end only if that is proved, and near', () => {
    const position = inPuzzle(613);
    const { reason } = explain(position, ['4g'], { positions: 300_000 });
    const ending = (change) => captionsOf(storyOfLoss(position, ['4g'], { ...reason, ...change })).slice(1);
    assert.deepEqual(ending({}), [
      'At best you play 1 more card, then get stuck with the needed 2, 3, and 4 buried.',
    ]);
    assert.deepEqual(ending({ mostPlays: null }), []);
    assert.deepEqual(ending({ furthest: ['ab', 'ba', 'ab', 'ba', ...reason.furthest] }), []);
  });

  it('blames an early king', () => {
    const { layout, moves } = readRecord(example('an early king leaves the game stuck', -1));
    const position = applyStep(setUp(layout), moves.slice(0, -1));
    assert.match(captionsOf(storyAt(position, moves.at(-1)))[0], /^The losing move: the king from pile \d /);
  });

  it('lists only the start of a player’s own long series', () => {
    const { solution } = numberedPuzzle(954);
    const wandering = Array(10).fill(['gd', 'dg']).flat();
    const words = withoutChips(ideaSentence(inPuzzle(954), [...wandering, ...solution]));
    assert.match(words, /^Make 21 transfers \((?:[^,]+, ){7}[^,]+…\), then play the ace /);
  });

  describe('in Russian', () => {
    speakRussian();
    it('declines the ranks', () => {
      assert.equal(
        captionsOf(storyAt(inPuzzle(613), '4g'))[0],
        'Проигрышный ход: семёрка из стопки 4 закрывает даму в колонке g.',
      );
      assert.equal(
        captionsOf(storyAt(inPuzzle(613), '4g'))[2],
        'Чтобы сохранить выигрыш, сделайте четыре хода. Сначала сыграйте восьмёрку из стопки 6 в колонку f.',
      );
    });
  });
});
