import { outlookWords } from '../../contracts/outlook-words';
import type { Line, MadeStep } from '../../engine/line';
import type { Step } from '../../engine/notation';
import { onlyKingsLeft, type Position } from '../../engine/position';
import type { Game } from '../../game/game';
import { shortTitle } from '../../game/game-words';
import type { BestMoment } from '../../proofs/best-moment';
import type { JudgedChoice } from '../../proofs/proved';
import { tallyOf } from '../../proofs/tally';
import type { ChartView, MoveEntry, MovesView, TurnBar } from '../../protocol/moves-panel';
import { solverFailedWords } from '../../session/session-words';
import { joinSentences } from '../../text/language';
import { pointerTo } from '../../view/hops';
import type { Button, Notice, Scene } from '../../view/scene';
import { movesView, variationView } from './moves-view';
import { moveTreeOf, pointsTo, type TreePoint } from './move-tree';
import {
  endOfWinWords,
  findingsWords,
  lookingWords,
  reviewLabels,
  reviewWords,
  settledIn,
  tallyWords,
} from './review-words';
import type { ReviewWork } from './review-work';

/** Where the player is looking. */
export interface Viewpoint {
  readonly game: Game;
  /** The position on show, or the one that the tries leave from. */
  readonly point: TreePoint;
  /** Moves tried on the board, one to a step. They are no part of the game, and are never saved. */
  readonly tries?: Line;
}

/** What a review knows of the position on show. */
export interface ReviewFindings {
  readonly work: ReviewWork;
  /** The points of the reviewed line, by number. */
  readonly line: readonly TreePoint[];
  readonly isLost: boolean;
  readonly choices?: readonly JudgedChoice[];
  /** Set while the position on show is that of a won game's best moment. */
  readonly best?: BestMoment;
}

export type ReviewButtons = Record<
  | 'back'
  | 'showVerdicts'
  | 'playFromHere'
  | 'tryAgain'
  | 'showBest'
  | 'whyItLost'
  | 'showTrap'
  | 'searchLonger'
  | 'stop'
  | 'review',
  Button
>;

export const positionAt = ({ game, point, tries }: Viewpoint): Position =>
  tries?.position ?? moveTreeOf(game).positionAt(point);

/** The move that led to the position on show. */
export function lastMoveAt({ game, point, tries }: Viewpoint): MadeStep | undefined {
  if (tries?.lastStep) return tries.lastStep;
  return point.parent && { before: moveTreeOf(game).positionAt(point.parent), step: [point.node!.move] };
}

/** How many moves of the reviewed line lead to the position on show. Nothing if it is off that line. */
export const numberInLine = ({ point, tries }: Viewpoint, line: readonly TreePoint[]): number | undefined =>
  line[point.number] === point && !tries?.cursor ? point.number : undefined;

function cardsAt(view: Viewpoint): Pick<Scene, 'subject' | 'position' | 'past' | 'lastStep'> {
  const { game, point, tries } = view;
  const tree = moveTreeOf(game);
  const tried = tries?.positions.slice(1, tries.cursor + 1) ?? [];
  const past = [...pointsTo(point).map((each) => tree.positionAt(each)), ...tried];
  return { subject: game.id, position: positionAt(view), past, lastStep: lastMoveAt(view) };
}

const ownPoint = (game: Game): TreePoint => moveTreeOf(game).atCursor(game.cursor);

/** With no verdicts: only looking, or being told that they would count as help. */
export function lookingScene(
  view: Viewpoint,
  isWarning: boolean,
  buttons: ReviewButtons,
  today: string,
): Scene {
  const { game, point } = view;
  const text = isWarning ? lookingWords.warning() : lookingWords.notice(ownPoint(game).number);
  return {
    ...cardsAt(view),
    title: shortTitle(game, today),
    notice: { text, tone: 'plain' },
    buttons: [isWarning ? { ...buttons.showVerdicts, filled: true } : buttons.playFromHere, buttons.back],
    panels: { moves: movesView(game, point) },
  };
}

/** Every position has two buttons and a link, so that none moves while the player steps. */
export function reviewScene(view: Viewpoint, findings: ReviewFindings, buttons: ReviewButtons): Scene {
  const { notice, question } = commentOn(view, findings, buttons);
  const text = joinSentences(view.tries?.cursor ? reviewWords.tried() : undefined, notice.text);
  return {
    ...cardsAt(view),
    title: reviewLabels.review(),
    notice: { ...notice, text },
    isPlain: true,
    buttons: [question ?? { ...buttons.showTrap, disabled: true }, wayOn(view, findings, buttons)],
    links: [buttons.back],
    panels: { moves: movesPanel(view, findings) },
    // A verdict names cards that these settings would hide.
    settings: { squaredPiles: false, countYourself: false },
  };
}

function wayOn({ tries }: Viewpoint, { work, best }: ReviewFindings, buttons: ReviewButtons): Button {
  if (best) return { ...buttons.showBest, filled: true };
  const canRetry = work.review?.firstLost && work.review.lastWinnable !== null;
  return canRetry ? { ...buttons.tryAgain, filled: true } : { ...buttons.playFromHere, disabled: !!tries };
}

/** What is said of a position, and the button that says more. */
interface Comment {
  readonly notice: Notice;
  readonly question?: Button;
}

function commentOn(view: Viewpoint, findings: ReviewFindings, buttons: ReviewButtons): Comment {
  const { work, line, isLost, choices, best } = findings;
  const position = positionAt(view);
  const number = numberInLine(view, line);
  const losingMove = work.review?.losingMove;
  if (isLost) return lostComment(view, findings, buttons);
  if (losingMove && number !== undefined && number >= work.startOfTurn(losingMove)) {
    const step = work.played.moves.slice(number, losingMove);
    // The winners stay unmarked, so that the player can still try to find one.
    const notice = blame(reviewWords.losingTurn(losingMove, position, step), position, step);
    return { notice, question: buttons.whyItLost };
  }
  if (best) {
    const notice = blame(reviewWords.bestMoment(position, best.trap), position, best.trap);
    return { notice: { ...notice, tone: 'good' }, question: buttons.showTrap };
  }
  if (onlyKingsLeft(position)) return winComment(number, findings, buttons);
  if (!choices) return waitingComment(work, buttons);
  const tally = tallyOf(choices);
  const longer = tally.unknown > 0 && work.progress === 'ended' ? buttons.searchLonger : undefined;
  return {
    notice: { text: tallyWords(tally), tone: 'plain', marks: { choices } },
    question: tally.lost > 0 && tally.winnable > 0 ? buttons.showTrap : longer,
  };
}

const blame = (text: string, position: Position, step: Step): Notice => ({
  text,
  tone: 'bad',
  marks: { pointer: pointerTo(position, step, 'blame') },
});

function lostComment(
  { point, tries }: Viewpoint,
  { work, line }: ReviewFindings,
  buttons: ReviewButtons,
): Comment {
  const bad = (text: string, question?: Button): Comment => ({ notice: { text, tone: 'bad' }, question });
  const { losingMove, firstLost } = work.review ?? {};
  if (firstLost === 0) return bad(outlookWords('never'));
  const isPastLoss = firstLost && line[point.number] === point && point.number >= firstLost;
  if (!isPastLoss && (tries || line[point.number] !== point))
    return bad(outlookWords('lost'), buttons.showTrap);
  if (losingMove) return bad(reviewWords.lostAt(losingMove), buttons.whyItLost);
  if (work.progress !== 'ended') return waitingComment(work, buttons);
  return bad(reviewWords.lostBy(firstLost ?? point.number), buttons.searchLonger);
}

function winComment(number: number | undefined, { work }: ReviewFindings, buttons: ReviewButtons): Comment {
  const { progress, review } = work;
  if (number === undefined) return { notice: { text: reviewWords.won(), tone: 'good' } };
  if (progress !== 'ended' || !review) return waitingComment(work, buttons);
  const question = settledIn(review) < review.turnCount ? buttons.searchLonger : undefined;
  return { notice: { text: endOfWinWords(review), tone: 'good' }, question };
}

function waitingComment(work: ReviewWork, buttons: ReviewButtons): Comment {
  const { progress, hasPositionFailed } = work;
  if (progress === 'failed' || hasPositionFailed)
    return { notice: { text: solverFailedWords(), tone: 'bad' }, question: buttons.review };
  if (progress === 'stopped')
    return { notice: { text: reviewWords.stopped(), tone: 'plain' }, question: buttons.review };
  if (progress === 'ended') return { notice: { text: reviewWords.judging(), tone: 'busy' } };
  return { notice: { text: reviewWords.reviewing(), tone: 'busy' }, question: buttons.stop };
}

function movesPanel({ game, point, tries }: Viewpoint, { work, line }: ReviewFindings): MovesView {
  const list = movesView(game, point);
  const chart = chartView(work, numberInLine({ game, point }, line));
  if (tries) return { ...list, chart, entries: [], variation: variationView(tries, point.number) };
  const keyMoves = new Set(work.keyMoves);
  const judged = (entry: MoveEntry): MoveEntry => {
    if (!keyMoves.has(entry.number) || line[entry.number].id !== entry.id) return entry;
    return { ...entry, verdict: entry.number === work.review?.losingMove ? 'lost' : 'mattered' };
  };
  return { ...list, chart, entries: list.entries.map(judged) };
}

function chartView(work: ReviewWork, movesMade: number | undefined): ChartView {
  const { review, turnMoves, progress } = work;
  const judged = new Map(review?.turns.map(({ move, choices }) => [move, choices]));
  const stateOf = (move: number): TurnBar['state'] => {
    if (move === review?.losingMove) return 'losing';
    if (judged.has(move)) return 'judged';
    return move > (review?.firstLost ?? Infinity) ? 'afterLoss' : 'pending';
  };
  const next = turnMoves.findIndex((move) => move > (movesMade ?? Infinity));
  const share = review?.turnCount ? settledIn(review) / review.turnCount : 0;
  return {
    turns: turnMoves.map((move) => ({ move, state: stateOf(move), ...tallyOf(judged.get(move) ?? []) })),
    current: next < 0 ? undefined : next,
    summary: summaryOfWork(work),
    progress: progress === 'running' ? share : undefined,
    hasKeyTurns: work.keyMoves.length > 0,
  };
}

function summaryOfWork({ progress, review }: ReviewWork): string {
  if (progress === 'failed') return solverFailedWords();
  if (progress === 'stopped') return reviewWords.stopped();
  return review ? findingsWords(review, progress === 'running') : reviewWords.reviewing();
}
