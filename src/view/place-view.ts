import { isKing, rankInColumn, type Card, type Face } from '../engine/cards';
import type { Loans } from '../engine/loans';
import { targetsOf } from '../engine/moves';
import { indexOfPlace, isPile, type ColumnName, type Place } from '../engine/notation';
import {
  cardsAt,
  exposedCard,
  fullLength,
  needOf,
  onlyKingsLeft,
  type Cards,
  type Position,
} from '../engine/position';
import type { Series } from '../engine/series';
import type { Marks, PlaceView, SeriesView, Settings } from '../protocol/table-view';
import { joinSentences, sentence } from '../text/language';
import { freeingWords, refusalWords, stepInShort } from '../text/move-words';
import {
  canGoWords,
  columnLabel,
  columnSumWords,
  owedWords,
  pickedWords,
  pileLabel,
} from '../text/place-words';
import { pointerTo } from './hops';

/** The cards of a pile that the player may see, top first. */
export function visibleCards(pile: Cards, { squaredPiles }: Settings): Cards {
  if (!squaredPiles) return pile;
  const next = pile.slice(1).find((card) => !isKing(card));
  return next ? [pile[0], next] : pile.slice(0, 1);
}

const faceOf = ({ rank, suit }: Card): Face => ({ rank, suit });

function seriesView(position: Position, series: Series): SeriesView {
  const moves = [...series.transfers, series.play];
  const { hops } = pointerTo(position, moves, 'hint');
  return { moves, hops, words: freeingWords(position, series), detail: stepInShort(position, moves) };
}

/** An early king can lose the game, so nothing invites its move. */
function isInvited(position: Position, name: Place, targets: readonly ColumnName[]): boolean {
  if (targets.length === 0) return false;
  return !isKing(exposedCard(position, name)!) || (isPile(name) && onlyKingsLeft(position));
}

/** One click plays a pile's card only if there is nothing to choose. It never transfers, which is easily done by mistake. */
function quickTarget(
  position: Position,
  pile: Place,
  targets: readonly ColumnName[],
): ColumnName | undefined {
  // Columns on equal bases that need the same rank are the same in every way but their letter.
  const areAlike = new Set(targets.map((name) => cardsAt(position, name)[0].rank)).size === 1;
  return areAlike || isKing(exposedCard(position, pile)!) ? targets[0] : undefined;
}

function promptWords(
  position: Position,
  name: Place,
  targets: readonly ColumnName[],
  settings: Settings,
): string {
  const size = cardsAt(position, name).length;
  if (size === 0) return sentence(refusalWords(position, { kind: 'emptyPile', place: name }));
  if (size === 1 && !isPile(name)) return sentence(refusalWords(position, { kind: 'base', place: name }));
  const card = exposedCard(position, name)!;
  if (settings.countYourself) return pickedWords.nameColumn(card);
  if (targets.length === 0) return pickedWords.notNeeded(card);
  if (isPile(name) && !isInvited(position, name, targets)) return pickedWords.earlyKing(targets);
  return pickedWords.chooseColumn(card, targets);
}

function columnView(
  position: Position,
  name: Place,
  { countYourself }: Settings,
  loans?: Loans,
): NonNullable<PlaceView['column']> {
  const cards = cardsAt(position, name);
  const step = cards[0].rank;
  const needs = Array.from({ length: fullLength(position) - cards.length }, (_, ahead) =>
    rankInColumn(step, cards.length + 1 + ahead),
  );
  return {
    step,
    needs: countYourself ? [] : needs,
    complete: needOf(position, cards) === undefined,
    owed: loans?.owed[indexOfPlace(name)] ?? 0,
    repaid: loans?.repaid.filter((id) => cards.some((card) => card.id === id)) ?? [],
    words: columnSumWords(position, name, !countYourself),
  };
}

interface Dressing {
  /** The series that frees a pile's top card. */
  readonly freeing?: Series;
  readonly marks?: Marks;
  /** Whether nothing may show that its card can be played. */
  readonly isPlain?: boolean;
  /** Where the line began. */
  readonly start?: Position;
  readonly loans?: Loans;
}

/** A card that `marks` point out shows its face even in a squared pile. */
export function placeView(
  position: Position,
  name: Place,
  settings: Settings,
  { freeing, marks = {}, isPlain = false, start = position, loans }: Dressing = {},
): PlaceView {
  const cards = cardsAt(position, name);
  const targets = settings.countYourself ? [] : targetsOf(position, name);
  const invited = isInvited(position, name, targets);
  const series = freeing && seriesView(position, freeing);
  const plainOffer = invited && !isPlain ? canGoWords(targets) : '';
  const offer = series ? sentence(series.words) : plainOffer;
  const shared = {
    name,
    targets,
    series,
    atStart: cardsAt(start, name).length,
    highlighted: invited && !isPlain,
    prompt: promptWords(position, name, targets, settings),
  };

  if (!isPile(name)) {
    const column = columnView(position, name, settings, loans);
    const owed = owedWords(name, column);
    return {
      ...shared,
      movable: cards.length > 1,
      label: columnLabel(position, name, !settings.countYourself, joinSentences(owed, offer)),
      column: { ...column, words: joinSentences(column.words, owed) },
      cards: cards.map((card) => ({ id: card.id, face: faceOf(card) })),
    };
  }
  const visible = visibleCards(cards, settings);
  const isFaceUp = (card: Card): boolean => visible.includes(card) || Boolean(marks.cards?.includes(card.id));
  return {
    ...shared,
    movable: cards.length > 0,
    quick: invited ? quickTarget(position, name, targets) : undefined,
    label: pileLabel(name, visible, cards.length, offer),
    cards: cards.map((card) => ({ id: card.id, face: isFaceUp(card) ? faceOf(card) : undefined })).reverse(),
  };
}
