import { KING, isKing, rankInColumn, type Card } from '../engine/cards';
import { targetsOf } from '../engine/moves';
import { isPile, type ColumnName, type Place } from '../engine/notation';
import { cardsAt, exposedCard, needOf, onlyKingsLeft, type Cards, type Position } from '../engine/position';
import type { Series } from '../engine/series';
import type { PlaceView, SeriesView, Settings } from '../protocol/table';
import { aRank, cardCount, cardLabel, cardName, rankName } from '../text/cards';
import { language, sentence, t } from '../text/language';
import { freeingWords, needSum, refusalWords } from '../text/moves';
import { hopsOf } from './hops';

/** The cards of a pile that the player may see, top first. */
export function visibleCards(pile: Cards, { squaredPiles }: Settings): Cards {
  return squaredPiles
    ? [
        ...pile.slice(0, 1),
        ...pile
          .slice(1)
          .filter((card) => !isKing(card))
          .slice(0, 1),
      ]
    : pile;
}

/** Columns on equal bases that need the same rank are the same in every way but their letter. */
const areAlike = (position: Position, columns: ColumnName[]): boolean =>
  new Set(columns.map((name) => cardsAt(position, name)[0].rank)).size === 1;

const anyOf = (columns: readonly ColumnName[]): string =>
  new Intl.ListFormat(language(), { type: 'disjunction' }).format(columns);

export function seriesView(position: Position, series: Series): SeriesView {
  const moves = [...series.transfers, series.play];
  const cards = new Map([...position.piles, ...position.columns].flat().map((card) => [card.id, card]));
  const hops = hopsOf(position, moves).slice(0, moves.length);
  const detail = moves
    .map((move, index) => `${cardLabel(cards.get(hops[index].card)!)}\u00a0${move[0]}\u2060→\u2060${move[1]}`)
    .join(', ');
  return { moves, hops, words: freeingWords(position, series), detail };
}

export function placeView(position: Position, name: Place, settings: Settings, series?: Series): PlaceView {
  const cards = cardsAt(position, name);
  const card = exposedCard(position, name);
  const movable = isPile(name) ? cards.length > 0 : cards.length > 1;
  const targets = settings.countYourself ? [] : targetsOf(position, name);
  // An early king can lose the game, so nothing invites it.
  const invited = targets.length > 0 && (!isKing(card!) || (isPile(name) && onlyKingsLeft(position)));
  const view = series && seriesView(position, series);
  const shared = {
    name,
    movable,
    targets,
    quick: invited && (isKing(card!) || areAlike(position, targets)) ? targets[0] : undefined,
    highlighted: invited && isPile(name),
    prompt: promptWords(position, name, movable ? card : undefined, targets, invited, settings),
    series: view,
  };
  const offer = view ? [sentence(view.words)] : invited ? [t('Can go to column {0}.', anyOf(targets))] : [];

  if (isPile(name)) {
    const visible = visibleCards(cards, settings);
    const label = cards.length
      ? [t('Pile {0}: {1}.', name, cardName(cards[0])), ...offer, ...underWords(cards, visible)].join(' ')
      : t('Pile {0}: empty.', name);
    return {
      ...shared,
      label,
      cards: cards
        .map((each) => ({ id: each.id, face: visible.includes(each) ? faceOf(each) : undefined }))
        .reverse(),
    };
  }
  const column = columnView(name, cards, settings);
  const label = [
    columnWords(name, cards, settings),
    ...offer,
    t('Cards: {0}.', cards.map(({ rank }) => rankName(rank)).join(', ')),
  ].join(' ');
  return { ...shared, label, column, cards: cards.map((each) => ({ id: each.id, face: faceOf(each) })) };
}

const faceOf = ({ rank, suit }: Card): Pick<Card, 'rank' | 'suit'> => ({ rank, suit });

function underWords(cards: Cards, visible: Cards): string[] {
  const under = visible
    .slice(1)
    .map(({ rank }) => rankName(rank))
    .join(', ');
  return [...(under ? [t('Under it: {0}.', under)] : []), sentence(cardCount(cards.length))];
}

function columnWords(name: Place, cards: Cards, settings: Settings): string {
  const need = needOf(cards);
  if (need === undefined) return t('Column {0}: complete.', name);
  const last = cardName(cards[cards.length - 1]);
  return settings.countYourself
    ? t('Column {0}, step {1}: ends on {2}.', name, cards[0].rank, last)
    : t('Column {0}, step {1}: ends on {2}, needs {3}.', name, cards[0].rank, last, aRank(need));
}

function columnView(name: Place, cards: Cards, { countYourself }: Settings): PlaceView['column'] {
  const [step, need] = [cards[0].rank, needOf(cards)];
  const needs = countYourself
    ? []
    : Array.from({ length: KING - cards.length }, (_, ahead) => rankInColumn(step, cards.length + 1 + ahead));
  const words =
    need === undefined
      ? sentence(t('column {0} is complete', name))
      : countYourself
        ? ''
        : sentence(t('column {0} needs {1}: {2}', name, aRank(need), needSum(cards)));
  return { step, needs, complete: need === undefined, words };
}

function promptWords(
  position: Position,
  name: Place,
  card: Card | undefined,
  targets: ColumnName[],
  invited: boolean,
  settings: Settings,
): string {
  if (!card)
    return sentence(refusalWords(position, { kind: isPile(name) ? 'emptyPile' : 'base', place: name }));
  if (settings.countYourself) return t('{0}: name its column.', cardLabel(card));
  if (targets.length === 0) return t('No column needs {0} now.', aRank(card.rank));
  return invited || !isPile(name)
    ? t('{0}: choose column {1}.', cardLabel(card), anyOf(targets))
    : t('A king played early can lose the game. To play it anyway, choose column {0}.', anyOf(targets));
}
