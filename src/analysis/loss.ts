import { isKing, type Card } from '../engine/cards';
import { dealLandings } from '../engine/deal';
import { lengthAt, packLengths, rulesOf, withCardOff, withCardOn } from '../engine/lengths';
import { applyMove, replay } from '../engine/moves';
import {
  COLUMNS,
  indexOfPlace,
  sourceOf,
  targetOf,
  type CardMove,
  type ColumnName,
  type Move,
  type Place,
} from '../engine/notation';
import { exposedCard, type Position } from '../engine/position';
import { SeriesSearch } from '../engine/series';
import type { Reason } from '../review/protocol';
import type { Jobs } from '../worker/jobs';

/** Ace to queen, and one bit for each. */
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const PLAIN_RANKS = 0b1_1111_1111_1110;

/** A pile, numbered from 1, and its top card. */
export interface TopCard {
  readonly pile: number;
  readonly card: Card;
}

/** What a losing move does at once, as a player can check on the board. */
export type Damage =
  /** `freeable`: the piles that transfers could have freed first. `buried`: those of them that get a card. */
  | { readonly kind: 'deal'; readonly freeable: readonly TopCard[]; readonly buried: readonly TopCard[] }
  | {
      readonly kind: 'play';
      readonly move: CardMove;
      readonly card: Card;
      readonly covered: Card;
      /** Piles cut off because no series frees them without moving the covered card. */
      readonly blocked: readonly TopCard[];
      /** Piles cut off whose top card has the played card's rank, and so wanted its place. */
      readonly rivals: readonly TopCard[];
      /** The other piles cut off: their series passed through the place that the card took. */
      readonly crowded: readonly TopCard[];
      /** Other ranks in the piles that transfers could make room for before the move, and cannot after it. */
      readonly ranksLost: readonly number[];
      readonly otherUse?: OtherUse;
    };

/** What a winning line does first with the column that the losing move played to, if it does not make that move. */
export type OtherUse =
  | { readonly kind: 'lendsCovered'; readonly to: ColumnName }
  | { readonly kind: 'takesOther'; readonly card: Card; readonly from: Place }
  | { readonly kind: 'dealsFirst' };

/** All that is said and shown about a losing step: any transfers, then the play or deal that loses. */
export interface Loss {
  readonly position: Position;
  readonly step: readonly Move[];
  readonly damage: Damage;
  readonly reason: Reason;
  /** The position after the step. */
  readonly after: Position;
  /** The cards then left in the piles, and how many of them the furthest line plays. Kings are not counted. */
  readonly cardsLeft: number;
  readonly furthestPlays: number;
  /** A rank that the columns end up waiting for, if all its cards lie in the lock, under cards of other ranks. */
  readonly lockedRank?: number;
}

/**
 * `position` is the one before the whole step, and `reason` is about the step's last move.
 * `better` is a winning line from just before that move. It explains a move that cuts nothing off.
 */
export function lossOf(
  position: Position,
  step: readonly Move[],
  reason: Reason,
  better?: readonly Move[] | null,
): Loss {
  const move = step[step.length - 1];
  const before = replay(position, step.slice(0, -1)).position;
  const damage = move === 'deal' ? damageOfDeal(before) : damageOfPlay(before, move, reason, better ?? []);
  const after = applyMove(before, move);
  const cardsLeft = plainCardsIn(after);
  const furthestPlays = cardsLeft - plainCardsIn(replay(after, reason.furthest).position);
  return {
    position,
    step,
    damage,
    reason,
    after,
    cardsLeft,
    furthestPlays,
    lockedRank: lockedRankOf(after, reason),
  };
}

/** Asks the job "explain" about a step's last move alone, so that its `better` begins where `lossOf` expects. */
export const lastMoveInput = (
  position: Position,
  step: readonly Move[],
  budgetMs: number,
): Jobs['explain']['input'] => ({
  position: replay(position, step.slice(0, -1)).position,
  moves: step.slice(-1),
  budgetMs,
});

const plainCardsIn = ({ piles }: Position): number => piles.flat().filter((card) => !isKing(card)).length;

function lockedRankOf({ piles }: Position, { lock, waiting }: Reason): number | undefined {
  const buried = (lock ?? []).flatMap(({ cards }) =>
    cards.filter((card, depth) => cards.slice(0, depth).some(({ rank }) => rank !== card.rank)),
  );
  const countIn = (cards: readonly Card[], rank: number): number =>
    cards.filter((card) => card.rank === rank).length;
  return waiting
    .map(({ rank }) => rank)
    .find((rank) => countIn(buried, rank) === countIn(piles.flat(), rank));
}

const topCard = (position: Position, pile: number): TopCard => ({ pile, card: position.piles[pile - 1][0] });

function damageOfDeal(position: Position): Damage {
  const { found } = new SeriesSearch(position).advance(Infinity);
  const freeable = found.map(({ pile }) => topCard(position, pile + 1));
  freeable.sort((one, other) => one.pile - other.pile);
  const landings = dealLandings(position).filter(({ card }) => !isKing(card));
  const buried = freeable.filter((top) => landings.some(({ pile }) => pile + 1 === top.pile));
  return { kind: 'deal', freeable, buried };
}

function damageOfPlay(position: Position, move: CardMove, reason: Reason, better: readonly Move[]): Damage {
  const card = exposedCard(position, sourceOf(move))!;
  const after = applyMove(position, move);
  const cutOff = reason.cutOff.map((pile) => topCard(position, pile));
  const withoutCovered = ranksWithRoom(position, indexOfPlace(targetOf(move)));
  const others = cutOff.filter((top) => top.card.rank !== card.rank);
  const roomAfter = ranksWithRoom(after);
  const inPiles = new Set(after.piles.flat().map(({ rank }) => rank));
  const ranksLost = [...ranksWithRoom(position)].filter(
    (rank) => rank !== card.rank && inPiles.has(rank) && !roomAfter.has(rank),
  );
  return {
    kind: 'play',
    move,
    card,
    covered: exposedCard(position, targetOf(move))!,
    blocked: others.filter((top) => !withoutCovered.has(top.card.rank)),
    rivals: cutOff.filter((top) => top.card.rank === card.rank),
    crowded: others.filter((top) => withoutCovered.has(top.card.rank)),
    ranksLost,
    otherUse: otherUseOf(position, move, better),
  };
}

function otherUseOf(start: Position, losing: CardMove, better: readonly Move[]): OtherUse | undefined {
  const column = targetOf(losing);
  const played = exposedCard(start, sourceOf(losing))!;
  let position = start;
  for (const [index, move] of better.entries()) {
    if (move !== 'deal' && sourceOf(move) === column) return { kind: 'lendsCovered', to: targetOf(move) };
    if (move !== 'deal' && targetOf(move) === column) {
      const card = exposedCard(position, sourceOf(move))!;
      if (card.id !== played.id) return { kind: 'takesOther', card, from: sourceOf(move) };
      return better.slice(0, index).includes('deal') ? { kind: 'dealsFirst' } : undefined;
    }
    position = applyMove(position, move);
  }
  return undefined;
}

/**
 * The ranks, kings aside and in order, that some column needs now or after any transfers.
 * The cards that now lie in the `pinned` column stay where they are.
 */
function ranksWithRoom(position: Position, pinned?: number): Set<number> {
  const rules = rulesOf(position);
  const start = packLengths(position);
  const pinnedLength = pinned === undefined ? 0 : lengthAt(start, pinned);
  // Columns on equal bases are interchangeable, but the pinned one is not, so its length is part of the key.
  const keyOf = (lengths: number): number =>
    rules.canonical(lengths) * 16 + (pinned === undefined ? 0 : lengthAt(lengths, pinned));
  const seen = new Map([[keyOf(start), start]]);
  let needed = 0;
  for (const lengths of seen.values()) {
    needed |= rules.neededSet(lengths);
    if ((needed & PLAIN_RANKS) === PLAIN_RANKS) break;
    const needs = rules.needs(lengths);
    const movable = rules.movable(lengths);
    for (const from of COLUMNS.keys()) {
      const rank = lengthAt(movable, from);
      if (!rank || (from === pinned && lengthAt(lengths, from) === pinnedLength)) continue;
      for (const to of COLUMNS.keys()) {
        if (lengthAt(needs, to) !== rank) continue;
        const next = withCardOn(withCardOff(lengths, from), to);
        if (!seen.has(keyOf(next))) seen.set(keyOf(next), next);
      }
    }
  }
  return new Set(RANKS.filter((rank) => (needed >> rank) & 1));
}
