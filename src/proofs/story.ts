import { isKing, type Card } from '../engine/cards';
import { dealLandings } from '../engine/deal';
import { applyMove, applyStep } from '../engine/moves';
import { sourceOf, targetOf, type Move, type Step } from '../engine/notation';
import { cardsAt, columnsOf, exposedCard, needOf, type Position } from '../engine/position';
import { cardsToPlay } from '../engine/turns';
import { joinSentences, sentence } from '../text/language';
import { choicesOf, coveredBy, firstChoice } from './choices';
import { MOST_KEPT, afterPlaying, cardPlayedIn, keptBy, type Kept } from './kept';
import type { Reason, Story, StoryStep } from './proved';
import { blameWords, outcomeWords, turnWords, wayWords } from './story-words';

export type { Story };

/** All that a story needs of a reason. */
type DeadEnd = Pick<Reason, 'furthest' | 'mostPlays'>;

/** A dead end that is more moves away than this is a board that the player never saw, and teaches nothing. */
const NEAR = 3;
/** A dead end is shown by so many of the cards that the columns need. */
const MOST_NEEDED = 3;

/**
 * The move, what it led to, and what it took away. `start` can be won, and is where the player tries again. `step` is
 * any transfers from there and then the move that loses, and `better` is a winning line from `start`.
 */
export function storyOfLoss(
  start: Position,
  step: Step,
  end: DeadEnd,
  better?: readonly Move[] | null,
): Story {
  const kept = keptBy(start, step, better ?? []);
  const after = applyStep(start, step);
  const blame = blameStep(applyStep(start, step.slice(0, -1)), step[step.length - 1], kept);
  const outcome = cutOffStep(after, kept?.goal) ?? deadEndStep(after, end);
  const steps = [{ ...blame, moves: step }, ...(outcome ? [outcome] : [])];
  const turns = kept?.turns ?? [firstChoice(better ?? [])];
  const way = turns.flat();
  if (way.length === 0 || way.length > MOST_KEPT.moves) return { start, steps };
  const leaveOut =
    step.length > 1 && step[0] !== way[0] ? wayWords.leaveOut(start, step.slice(0, -1)) : undefined;
  const lead = joinSentences(kept ? undefined : wayWords.noReason(), leaveOut);
  if (lead) steps.push({ ...showing(lead), goesBack: true });
  steps.push(...waySteps(start, turns, kept && wayWords.takenAway()));
  return { start, steps, way, kept: kept?.moves };
}

/** For a step that may not be the one that lost. It blames nothing. */
export function storyOfDeadEnd(start: Position, step: Step, end: DeadEnd): Story {
  const deadEnd = deadEndStep(applyStep(start, step), end);
  return { start, steps: [{ ...showing(blameWords.none()), moves: step }, ...(deadEnd ? [deadEnd] : [])] };
}

/** What a winning line keeps that a trap takes away. The steps' moves are a start of the line. */
export function storyOfWin(start: Position, line: readonly Move[], trap: Step): Story {
  const turns = keptBy(start, trap, line)?.turns ?? [firstChoice(line)];
  return { start, way: turns.flat(), steps: waySteps(start, turns) };
}

/** The first turn of a winning line, and its trap. A series is not named, since another for the same card may win. */
export function ideaSentence(start: Position, line: readonly Move[], trap: Step = []): string {
  const warning = trap.length === 1 ? wayWords.trap(start, trap[0]) : undefined;
  return joinSentences(sentence(turnWords(start, firstChoice(line))), warning);
}

/** For a level. `position` is the one just before the move, and no line after the move plays more cards than `furthest`. */
export function reasonFromLine(position: Position, move: Move, furthest: readonly Move[]): DeadEnd {
  const after = applyMove(position, move);
  return { furthest, mostPlays: cardsToPlay(after) - cardsToPlay(applyStep(after, furthest)) };
}

/** A step that makes no move. */
const showing = (text: string, ...cards: Card[]): StoryStep => ({ text, moves: [], cards });

/** It names what stands in the way of the kept moves. */
function blameStep(before: Position, move: Move, kept: Kept | undefined): StoryStep {
  if (move === 'deal') {
    const goal = kept?.goal;
    const burier = dealLandings(before).find(
      ({ card, pile }) => !isKing(card) && before.piles[pile].some((each) => each === goal),
    );
    return goal && burier
      ? showing(blameWords.dealBuries(goal, burier.pile + 1), burier.card, goal)
      : showing(blameWords.dealsTooSoon(), ...cardsMovedBy(before, [move]));
  }
  const card = exposedCard(before, sourceOf(move))!;
  const covered = coveredBy(before, move)!;
  const refused = kept?.refused === 'deal' ? undefined : kept?.refused;
  if (refused && sourceOf(refused) === targetOf(move))
    return showing(blameWords.covers(card, move, covered), card, covered);
  const say = refused && targetOf(refused) === targetOf(move) ? blameWords.takesPlace : blameWords.play;
  return showing(say(card, move), card);
}

function cutOffStep(after: Position, card: Card | undefined): StoryStep | undefined {
  const pile = after.piles.findIndex(([top]) => top === card);
  if (!card || pile < 0 || afterPlaying(after, card)) return undefined;
  return showing(outcomeWords.cutOff(card, pile + 1), card);
}

/** Each turn is pointed out in one step, and made as the next comes on show. A single move needs only one step. */
function waySteps(start: Position, turns: readonly Step[], moral?: string): StoryStep[] {
  const moves = turns.flat();
  if (moves.length === 1) {
    // What a play uncovers is often all that tells it from the one that loses.
    const next = moves[0] === 'deal' ? undefined : exposedCard(applyStep(start, moves), sourceOf(moves[0]));
    const under = next && !isKing(next) ? [next] : [];
    const text = joinSentences(
      wayWords.only(turnWords(start, moves)),
      ...under.map(wayWords.uncovers),
      moral,
    );
    return [{ text, goesBack: true, moves, cards: [...cardsMovedBy(start, moves), ...under] }];
  }
  const steps = turns.map((turn, index): StoryStep => {
    const position = applyStep(start, turns.slice(0, index).flat());
    const words = turnWords(position, turn);
    const cards = cardsMovedBy(position, turn);
    if (index > 0) return { text: wayWords.next(words), moves: turns[index - 1], cards, ahead: turn };
    const text = turns.length === 1 ? wayWords.only(words) : wayWords.first(words, moves.length);
    return { text, goesBack: true, moves: [], cards, ahead: turn };
  });
  const text = joinSentences(wayWords.keeps(start, moves), moral);
  return [...steps, { text, moves: turns[turns.length - 1], cards: cardsMovedBy(start, moves) }];
}

function cardsMovedBy(start: Position, moves: readonly Move[]): Card[] {
  const cards = moves.flatMap((move, index) => {
    const position = applyStep(start, moves.slice(0, index));
    return cardPlayedIn(position, [move]) ?? dealLandings(position).map(({ card }) => card);
  });
  return [...new Set(cards)];
}

function deadEndStep(after: Position, { furthest, mostPlays }: DeadEnd): StoryStep | undefined {
  if (mostPlays === null || furthest.length > NEAR) return undefined;
  const moves = [...furthest];
  let end = applyStep(after, moves);
  // The furthest line ends on its last play, and may leave deals.
  for (let deal = choicesOf(end).at(0); deal; deal = choicesOf(end).at(0)) {
    moves.push(...deal);
    end = applyStep(end, deal);
  }
  if (moves.length > NEAR) return undefined;
  const cards = nearestNeeded(end);
  const columns = columnsOf(end).filter((name) =>
    cards.some(({ rank }) => rank === needOf(end, cardsAt(end, name))),
  );
  const text = mostPlays === 0 ? outcomeWords.noPlay(cards) : outcomeWords.bestLine(mostPlays, cards);
  return { text, moves, cards, columns };
}

/** Of each rank that a column needs, kings aside, the card that lies least deep. */
function nearestNeeded(position: Position): Card[] {
  const needs = new Set(position.columns.map((column) => needOf(position, column)));
  const buried = position.piles.flatMap((pile) => pile.map((card, depth) => ({ card, depth })));
  buried.sort((one, other) => one.depth - other.depth);
  const nearest = buried.filter(({ card }) => !isKing(card) && needs.delete(card.rank));
  return nearest.slice(0, MOST_NEEDED).map(({ card }) => card);
}
