// Asks for all that can be said about a turn, and does as it says.
import assert from 'node:assert/strict';
import { Analysis } from '../../src/analysis/analysis';
import { applyStep, legalMoves } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { seededRandom } from '../../src/engine/random';
import { hintWords, planWords } from '../../src/features/help/help-words';
import { bestLine, furthestLine, judgedChoicesAt } from '../../src/features/levels/level-search';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle, puzzleCount } from '../../src/features/puzzles/puzzle-catalogue';
import { firstChoice } from '../../src/proofs/choices';
import { explain } from '../../src/proofs/explain';
import { ideaOf, ideaWords } from '../../src/proofs/idea';
import { MOST_KEPT } from '../../src/proofs/kept';
import { judgeChoices } from '../../src/proofs/judge-choices';
import {
  ideaSentence,
  reasonFromLine,
  storyOfDeadEnd,
  storyOfLoss,
  storyOfWin,
} from '../../src/proofs/story';
import { useBundle } from '../../src/text/language';
import { AMPLE, assertWins, plainCards, solvedGames, strayPositions } from '../solver/positions';
import { inlineSolver, russian } from '../support/sessions';
import { assertShort, assertTrue, playStory, spelt, trueIdea, wins } from './claims';

const UNPROVED = 'Look at what each move would cover, and what it would uncover.';

function inRussian(say) {
  useBundle(russian);
  try {
    return say();
  } finally {
    useBundle(undefined);
  }
}

function assertCaption(say, about) {
  assertTrue(say(), about);
  assertShort(say());
  assertShort(inRussian(say));
}

function assertStory(tell, about) {
  const story = tell();
  const { way = [] } = story;
  playStory(inRussian(tell));
  for (const step of playStory(story))
    assertTrue(step.text, { position: story.start, kept: story.kept, way, ...about, ...step });
  const back = story.steps.findIndex(({ goesBack }) => goesBack);
  assert.deepEqual(
    (back < 0 ? [] : story.steps.slice(back)).flatMap(({ moves }) => moves),
    way,
  );
  return { ...story, way };
}

/** How many stories have been checked, by the moves that they say were taken away. */
export const storiesByLength = [];

export function assertLossStory(start, step, tell) {
  const before = applyStep(start, step.slice(0, -1));
  const move = step.at(-1);
  const after = applyStep(start, step);
  const story = assertStory(tell, { step, before, move, after });
  const { steps, kept, way } = story;
  assert.deepEqual([story.start, steps[0].moves], [start, step]);
  assert.match(steps[0].text, /^The losing move/);
  if (!kept && way.length > 0)
    assert.match(steps.find(({ goesBack }) => goesBack).text, /^The reason is hard to see/);
  if (kept) assert.match(steps.at(-1).text, /The losing move makes that impossible\.$/);
  const length = kept ? way.length : 0;
  storiesByLength[length] = (storiesByLength[length] ?? 0) + 1;
  return story;
}

export function assertWinStory(position, line, trap) {
  // These are told of the player's own moves or a puzzle's. A longer turn is not listed in full: see test/proofs/story.
  if (firstChoice(line).length > MOST_KEPT.moves) return;
  const about = { position, shown: position, ahead: firstChoice(line) };
  assertCaption(() => ideaSentence(position, line, trap), about);
  if (!trap) return;
  const { way } = assertStory(() => storyOfWin(position, line, trap));
  assert.deepEqual(way, line.slice(0, way.length));
}

function assertIdea(position, choices, random) {
  const idea = trueIdea(position, choices);
  assert.equal(ideaOf(choices), idea);
  assertCaption(() => ideaWords(position, choices), { position, choices });
  // A search may end with any of the verdicts unknown.
  const some = choices.map((choice) => (random() < 0.4 ? { ...choice, verdict: 'unknown' } : choice));
  assert.ok([idea, undefined].includes(ideaOf(some)));
  if (spelt(ideaWords(position, some)) !== UNPROVED)
    assertTrue(ideaWords(position, some), { position, choices });
  return idea;
}

function assertHint(position, step) {
  assert.ok(wins(applyStep(position, step)));
  assertCaption(() => hintWords(position, step, false), { position, step });
  assertCaption(() => planWords(position, step), { position, step });
}

/** As Help asks: the idea, and then the step. */
async function assertHelp(position, idea) {
  const analysis = new Analysis(inlineSolver().startThread, assert.ifError, () => {});
  const request = { signal: new AbortController().signal };
  assert.equal(ideaOf(await analysis.choicesForIdea(position, request)), idea);
  const { verdict, step } = await analysis.advise(position, request);
  analysis.dispose();
  assert.equal(verdict, 'winnable');
  if (idea !== null) assert.equal(isTransfer(step[0]), idea === 'transfer');
  assertHint(position, step);
}

function explanationOf(start, step) {
  if (!start.small) return explain(start, step, AMPLE);
  const before = applyStep(start, step.slice(0, -1));
  const reason = reasonFromLine(before, step.at(-1), furthestLine(applyStep(start, step)));
  return { reason, better: bestLine(start) };
}

/** The story of a step that loses from a position that can be won. */
export function assertTrap(start, step) {
  const { reason, better } = explanationOf(start, step);
  assertWins(start, better);
  return assertLossStory(start, step, () => storyOfLoss(start, step, reason, better));
}

/** Gives the turn's idea, or "lost". The turn may be a level's. */
export async function assertTurn(position, random) {
  const choices = position.small ? judgedChoicesAt(position) : judgeChoices(position, AMPLE);
  const trap = choices.find(({ verdict }) => verdict === 'lost')?.moves;
  if (!wins(position)) {
    assert.equal(ideaOf(choices), undefined);
    assert.equal(ideaWords(position, choices), UNPROVED);
    if (trap?.length === 1) {
      const { reason } = explanationOf(position, trap);
      assertStory(() => storyOfDeadEnd(position, trap, reason), { after: applyStep(position, trap) });
    }
    return 'lost';
  }
  const idea = assertIdea(position, choices, random);
  if (!position.small && (idea !== null || random() < 0.1)) await assertHelp(position, idea);
  const winner = choices.find(({ verdict }) => verdict === 'winnable');
  assertHint(position, winner.moves);
  const line = position.small ? bestLine(position) : [...winner.moves, ...winner.line];
  assertWinStory(position, line);
  for (const { moves: step } of choices.filter(({ verdict }) => verdict === 'lost')) {
    assertWinStory(position, line, step);
    assertTrap(position, step);
  }
  for (const play of earlyKings(position))
    if (!wins(applyStep(position, [play]))) assertTrap(position, [play]);
  return idea;
}

/** They are no choices, but a player may make them. */
const earlyKings = (position) =>
  legalMoves(position).filter((move) => /^\d/.test(move) && position.piles[move[0] - 1][0].rank === 13);

/** Few turns matter, but a puzzle's first always does. These are the first so many that have few cards left. */
export function puzzleStarts(count, mostCards) {
  const starts = [];
  for (let number = 1; number <= puzzleCount() && starts.length < count; number++) {
    const start = startOf(numberedPuzzle(number));
    if (plainCards(start) <= mostCards) starts.push(start);
  }
  return starts;
}

/** Checks seeded turns on and near the winning lines of some games, and counts them by their idea. */
export async function assertTurnsOf(gameCount, straysEach, mostCards) {
  const random = seededRandom(20);
  const seen = { null: 0, transfer: 0, deal: 0, play: 0, choose: 0, lost: 0 };
  for (const game of solvedGames(gameCount)) {
    const onLine = game.positions.filter((position) => plainCards(position) <= mostCards);
    for (const position of [...onLine, ...strayPositions(game, straysEach, random, 4, 14)])
      if (plainCards(position) > 0) seen[await assertTurn(position, random)]++;
  }
  return seen;
}
