import { isKing } from '../engine/cards';
import { targetsOf } from '../engine/moves';
import { sourceOf, type CardMove, type Step } from '../engine/notation';
import { exposedCard, pilesOf, type Position } from '../engine/position';
import type { Verdict } from '../solver/verdict';
import { joinSentences } from '../text/language';
import { nudgeWords, parWords } from './idea-words';
import type { JudgedChoice } from './proved';

/** What a turn asks of the player. It is `null` if no choice loses. */
export type Idea = 'transfer' | 'deal' | 'play' | 'choose' | null;

const anyIs = (verdict: Verdict, choices: readonly JudgedChoice[]): boolean =>
  choices.some((choice) => choice.verdict === verdict);

/** The plain plays, or else the deal: the rules never allow both. */
const directAmong = (choices: readonly JudgedChoice[]): JudgedChoice[] =>
  choices.filter(({ moves }) => moves.length === 1);

/** Nothing while unknown verdicts leave the idea unproved, or if no choice is known to win. */
export function ideaOf(choices: readonly JudgedChoice[]): Idea | undefined {
  if (!anyIs('winnable', choices)) return undefined;
  if (!anyIs('lost', choices)) return anyIs('unknown', choices) ? undefined : null;
  const direct = directAmong(choices);
  if (anyIs('winnable', direct) && anyIs('lost', direct)) return 'choose';
  if (anyIs('unknown', direct)) return undefined;
  if (!anyIs('winnable', direct)) return 'transfer';
  return direct[0].moves[0] === 'deal' ? 'deal' : 'play';
}

/** What one winning choice proves by itself. The turn's whole idea begins with the same sentence. */
export function firstIdeaWords(choices: readonly JudgedChoice[]): string | undefined {
  const winner = directAmong(choices).find(({ verdict }) => verdict === 'winnable');
  return winner && (winner.moves[0] === 'deal' ? nudgeWords.safeDeal() : nudgeWords.noTransfer());
}

/** Help's first step. With `servesPar`, a choice that is given as lost may only miss a level's par. */
export const ideaWords = (position: Position, choices: readonly JudgedChoice[], servesPar = false): string =>
  joinSentences(firstIdeaWords(choices), restOfIdea(position, choices, servesPar)) || nudgeWords.unproved();

/**
 * A winning step that agrees with the idea's words: it plays the rank that they name, and makes no transfer unless it
 * needs one. `planned` is a winning step, and is kept if it agrees.
 */
export function answerToIdea(
  position: Position,
  choices: readonly JudgedChoice[],
  planned: Step | undefined,
): Step | undefined {
  const direct = directAmong(choices);
  const winners = direct.filter(({ verdict }) => verdict === 'winnable');
  const rank = ideaOf(choices) === 'choose' ? rankThatWinsAndLoses(position, direct) : undefined;
  const answers = winners.filter((play) => !rank || rankOfPlay(position, play) === rank);
  const agrees = answers.length === 0 || answers.some(({ moves }) => moves[0] === planned?.[0]);
  return agrees ? planned : answers[0].moves;
}

const rankOfPlay = (position: Position, { moves }: JudgedChoice): number =>
  exposedCard(position, sourceOf(moves[0] as CardMove))!.rank;

function restOfIdea(
  position: Position,
  choices: readonly JudgedChoice[],
  servesPar: boolean,
): string | undefined {
  const warn = servesPar ? parWords : nudgeWords;
  const direct = directAmong(choices);
  const canDeal = direct.some(({ moves }) => moves[0] === 'deal');
  switch (ideaOf(choices)) {
    case undefined:
      return undefined;
    case null:
      if (direct.length === 0) return nudgeWords.makeRoom();
      if (canDeal) return undefined;
      return canPlayKing(position) ? nudgeWords.safeButKings() : nudgeWords.safePlays();
    case 'transfer':
      if (direct.length === 0) return warn.whichTransfer();
      return canDeal ? warn.notTheDeal() : warn.notThePlays();
    case 'deal':
    case 'play':
      return warn.notEverySeries();
    case 'choose': {
      const rank = rankThatWinsAndLoses(position, direct);
      return rank ? nudgeWords.whichCard(rank) : warn.whichPlay();
    }
  }
}

/** An early king is no choice, so nothing is proved about it. */
const canPlayKing = (position: Position): boolean =>
  pilesOf(position).some(
    (pile) => targetsOf(position, pile).length > 0 && isKing(exposedCard(position, pile)!),
  );

function rankThatWinsAndLoses(position: Position, plays: readonly JudgedChoice[]): number | undefined {
  const ranksOf = (verdict: Verdict): number[] =>
    plays.filter((play) => play.verdict === verdict).map((play) => rankOfPlay(position, play));
  return ranksOf('winnable').find((rank) => ranksOf('lost').includes(rank));
}
