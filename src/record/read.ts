import { numberedLayout, sameLayout, type Layout } from '../engine/layout';
import { replay } from '../engine/moves';
import { setUp, type Position } from '../engine/position';
import { refusalWords } from '../text/move-words';
import { Draft } from './draft';
import { Findings, type RecordFault } from './findings';
import { pilesOf } from './grid';
import { linkedBoardIn, type LinkedBoard } from './link';
import { RecordError, upsideDown, type GameRecord, type PileEnd, type RankCount } from './record';
import { causes } from './record-words';
import { tidied, type Span } from './source';
import { checkNothingGarbled, checkRecordText } from './text-checks';
import { linesOf } from './text-lines';
import { checkPiles, layoutFrom, missingRanks } from './typed-layout';
import { otherEnd } from './way-up';

export interface ReplayedRecord extends GameRecord {
  readonly position: Position;
  /** The numbers of the lines on which something that might have been a move was passed over, if any. */
  readonly skipped?: readonly number[];
}

/** All that can be said of a text, finished or not. It has a record exactly when it has no faults. */
export interface Reading {
  readonly record?: ReplayedRecord;
  readonly faults: readonly RecordFault[];
  /** What was passed over and might have been a move, as offsets into the text. */
  readonly skipped: readonly Span[];
  /** How many more cards of each rank the layout needs. */
  readonly missing: readonly RankCount[];
}

/** Fewer moves than this are often legal by chance. */
const TELLING_MOVES = 3;

/** Finds a text's faults, for an editor to underline. Throws a RecordError only for what `text-checks.ts` refuses. */
export function checkRecord(text: string): Reading {
  checkRecordText(text);
  checkNothingGarbled(text);
  const source = tidied(text);
  const findings = new Findings(source);
  const draft = new Draft(findings);
  for (const line of linesOf(source.text)) {
    draft.read(line);
    if (draft.isHopeless) break;
  }

  const grid = draft.rows.grid();
  // A label on a line of its own is passed over until its cards come.
  for (const row of grid.rows) findings.unskip(row);
  const piles = pilesOf(grid, draft.wayUp, findings);
  const first = draft.wayUp.decide(findings);
  checkPiles(piles, findings);
  const record =
    findings.count === 0 ? replayed(draft, layoutFrom(piles, first), first, findings) : undefined;
  return {
    record,
    faults: findings.faults(),
    skipped: findings.skippedSpans(),
    missing: missingRanks(piles),
  };
}

/** Reads a record however it was typed, and replays it. Throws a RecordError that names the line and the cause. */
export function readRecord(text: string): ReplayedRecord {
  const { record, faults } = checkRecord(text);
  if (!record) throw new RecordError(faults[0].message);
  return record;
}

/** A text's record, or else the board of a link in it. With neither, it throws the link's fault or the record's. */
export function readRecordOrLink(text: string): ReplayedRecord | LinkedBoard {
  checkRecordText(text);
  try {
    return readRecord(text);
  } catch (error) {
    const board = linkedBoardIn(text);
    if (!board) throw error;
    return board;
  }
}

function replayed(
  draft: Draft,
  layout: Layout,
  first: PileEnd,
  findings: Findings,
): ReplayedRecord | undefined {
  const moves = draft.moves.moves.map(({ move }) => move);
  const skipped = findings.skippedLines();
  const { position, refused } = replay(setUp(layout), moves);
  if (refused) {
    const { move, span } = draft.moves.moves[refused.index];
    let cause = causes.illegalMove(refused.index + 1, move, refusalWords(position, refused.refusal));
    const fitOtherWayUp = moves.length >= TELLING_MOVES && !replay(setUp(upsideDown(layout)), moves).refused;
    const lastSkipped = skipped.filter((line) => line <= findings.lineOf(span)).at(-1);
    if (fitOtherWayUp) cause = causes.legalOtherWayUp(cause, otherEnd(first));
    else if (lastSkipped) cause = causes.afterSkipped(cause, lastSkipped);
    findings.add(span, cause);
    return undefined;
  }
  // A number is only a label, so it is believed only if it gives these very cards.
  const number = draft.number && sameLayout(numberedLayout(draft.number), layout) ? draft.number : undefined;
  return { layout, moves, number, position, ...(skipped.length > 0 && { skipped }) };
}
