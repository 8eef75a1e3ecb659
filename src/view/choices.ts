import { isKing } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { legalMoves, refusalOf } from '../engine/moves';
import { PILES, PLACES, isTransfer, sourceOf, type CardMove, type Move } from '../engine/notation';
import { exposedCard, onlyKingsLeft, type Position } from '../engine/position';
import { statusOf } from '../engine/status';
import { positionOf, type Step } from '../game/game';
import type { Action } from '../protocol/to-host';
import { asLatinKeys, parseTypedMove, startsDealWord } from '../record/keyboard';
import { cardLabel } from '../text/cards';
import { capitalised, t } from '../text/language';
import { moveWithSum, moveWords, refusalWords } from '../text/moves';
import { actionWords } from '../protocol/names';
import { placeView, seriesView } from './places';
import { dealsLeftWords, situationOf } from './situation';
import { markedSeries, type Scene } from './snapshot';

/** A row of the Move… list. A row with neither moves nor an action only informs. */
export interface Choice {
  readonly label: string;
  /** The move as it is typed. */
  readonly code: string;
  readonly detail?: string;
  readonly moves?: Step;
  readonly action?: Action;
}

/** The rows that fit what has been typed, the best first. */
export function choicesOf(scene: Scene, typed: string): Choice[] {
  const position = positionOf(scene.game);
  const all = scene.settings.countYourself ? bareChoices(scene) : fullChoices(scene);
  const text = typed.trim().toLowerCase();
  if (!text) return all;

  const move = parseTypedMove(text);
  if (move) {
    // A whole move means that move and no other, even if it is illegal: Enter then says why.
    const listed = all.find(({ moves }) => moves?.length === 1 && moves[0] === move);
    const refusal = scene.settings.countYourself ? undefined : refusalOf(position, move);
    return [
      listed ?? {
        label: refusal ? capitalised(refusalWords(position, refusal)) : t('Make this move'),
        code: move,
        moves: [move],
      },
    ];
  }
  const byCode = all.filter(({ code }) =>
    code === 'deal' ? startsDealWord(text) : code.startsWith(asLatinKeys(text)),
  );
  return byCode.length ? byCode : all.filter(({ label }) => label.toLowerCase().includes(text));
}

/** Plays, then the series that free a card, the deal, transfers, and kings last. A game that has ended leads with its ways out. */
function fullChoices(scene: Scene): Choice[] {
  const position = positionOf(scene.game);
  const legal = legalMoves(position);
  const cardMoves = legal.filter((move) => move !== 'deal');
  const movesKing = (move: CardMove): boolean => isKing(exposedCard(position, sourceOf(move))!);
  const single = (move: CardMove): Choice => ({
    label: moveWithSum(position, move),
    code: move,
    moves: [move],
    detail:
      movesKing(move) && !isTransfer(move) && !onlyKingsLeft(position)
        ? t('A king played early can lose the game.')
        : undefined,
  });
  const series = markedSeries(scene).map((each): Choice => {
    const { words, detail, moves } = seriesView(position, each);
    return { label: capitalised(words), code: `${PILES[each.pile]}…`, detail, moves };
  });
  const moves = [
    ...cardMoves.filter((move) => !isTransfer(move) && !movesKing(move)).map(single),
    ...series,
    ...legal.filter((move) => move === 'deal').map((move) => dealChoice(position, move)),
    ...cardMoves.filter((move) => isTransfer(move) && !movesKing(move)).map(single),
    ...cardMoves.filter(movesKing).map(single),
  ];
  return statusOf(position) === 'playing'
    ? [...moves, ...actionChoices(scene)]
    : [...actionChoices(scene), ...moves];
}

/** For a player who counts alone: the cards on the table, and no word of where they go. */
function bareChoices(scene: Scene): Choice[] {
  const position = positionOf(scene.game);
  const places = PLACES.flatMap((name): Choice[] => {
    const card = exposedCard(position, name);
    return card
      ? [
          {
            label: `${name}: ${cardLabel(card)}`,
            code: name,
            detail: placeView(position, name, scene.settings).label,
          },
        ]
      : [];
  });
  return [
    ...actionChoices(scene),
    ...places,
    ...(dealSource(position) === undefined ? [] : [dealChoice(position, 'deal')]),
  ];
}

const dealChoice = (position: Position, move: Move): Choice => ({
  label: `${capitalised(moveWords(position, move))} (${dealsLeftWords(position)})`,
  code: move,
  moves: [move],
});

/** Only what the position offers: an answer's own buttons would push the moves about. */
const actionChoices = (scene: Scene): Choice[] =>
  (situationOf(scene.game, scene.series, scene.outlook, scene.settings)?.actions ?? []).map((action) => ({
    label: actionWords(action),
    code: '',
    action,
  }));
