// What each sentence about a position promises. Its moves are played by the engine, and judged by searches made afresh.
import assert from 'node:assert/strict';
import { applyMove, applyStep, legalMoves, plainPlays, replay } from '../../src/engine/moves';
import { cardsAt, exposedCard, needOf, placesOf, positionKey } from '../../src/engine/position';
import { statusOf } from '../../src/engine/status';
import { solve } from '../../src/solver/solve';
import { partsOf } from '../../src/text/chips';
import { AMPLE, assertWins, plainCards } from '../solver/positions';
import { canBeWon, fewestTransfers } from '../support/exhaustive';
import { mostPlaysFrom } from '../proofs/plain';
import { countOf, movesAskedBy } from './reader';

/** The plain searches give up past this many positions. */
const LIMIT = 150;
const MOST_WORDS = 20;
const MOVE =
  /(?:(?:play|move) the |сыграйте |перенесите )?<\d+>\s(?:(?:from|из) \S+\s\w (?:to|в) \S+\s\w|\w\u2060→\u2060\w)|(?:deal (?:from )?pile|разберите стопку) \d/giu;
const verdicts = new Map();

/** A win is replayed by the engine. A loss is proved by a new solver, and by a plain search where that ends. */
export function wins(position) {
  if (position.small) return canBeWon(position, Infinity);
  const key = positionKey(position);
  if (!verdicts.has(key)) {
    const { verdict, moves } = solve(position, AMPLE);
    if (verdict === 'winnable') assertWins(position, moves);
    else assert.ok(verdict === 'lost' && canBeWon(position, LIMIT) !== true);
    verdicts.set(key, verdict === 'winnable');
  }
  return verdicts.get(key);
}

const winsAfter = (position, moves) => wins(applyStep(position, moves));
const canDeal = (position) => legalMoves(position).includes('deal');
const directMoves = (position) => (canDeal(position) ? ['deal'] : plainPlays(position));
const rankAt = (position, place) => exposedCard(position, place)?.rank;
const ranksIn = (list) => list.match(/\d+/g).map(Number);
const someSeriesLoses = ({ position, choices }) =>
  choices.some(({ moves }) => moves.length > 1 && !winsAfter(position, moves));

/** The idea as its table defines it, for a position that can be won. */
export function trueIdea(position, choices) {
  const direct = directMoves(position).map((move) => winsAfter(position, [move]));
  if (choices.every(({ moves }) => winsAfter(position, moves))) return null;
  if (!direct.includes(true)) return 'transfer';
  if (canDeal(position)) return 'deal';
  return direct.includes(false) ? 'choose' : 'play';
}

const verdictsOfPlays = (position, rank) =>
  new Set(
    plainPlays(position)
      .filter((play) => !rank || rankAt(position, play[0]) === rank)
      .map((play) => winsAfter(position, [play])),
  );
const allPlaysWin = (position) => [...verdictsOfPlays(position)].join() === 'true';
const fittingKing = (position) =>
  legalMoves(position).some((move) => /^\d/.test(move) && rankAt(position, move[0]) === 13);

/** About `position`, whose `choices` the review lists. */
const IDEAS = {
  'You need no transfer now.': ({ position }) => verdictsOfPlays(position).has(true),
  'It is safe to deal now.': ({ position }) => canDeal(position) && winsAfter(position, ['deal']),
  'Any card that fits is safe to play.': ({ position }) => allPlaysWin(position) && !fittingKing(position),
  'Kings aside, any card that fits is safe to play.': ({ position }) => allPlaysWin(position),
  'Making room for a card can even lose here.': someSeriesLoses,
  'But it matters which R you play: look at what lies under each.': ({ position }, rank) =>
    verdictsOfPlays(position, rank).size === 2,
  'But not every play wins: look at what each would cover.': ({ position }) =>
    verdictsOfPlays(position).size === 2,
  'Look for transfers that make room for a card.': ({ position }) =>
    wins(position) && directMoves(position).length === 0,
  'Transfers can make room for a card, but not every way wins.': (about) =>
    wins(about.position) && someSeriesLoses(about),
  'Dealing now loses. Look for a transfer first.': ({ position }) =>
    wins(position) && canDeal(position) && !winsAfter(position, ['deal']),
  'Playing a card now loses. Look for a transfer first.': ({ position }) =>
    wins(position) && [...verdictsOfPlays(position)].join() === 'false',
};

const endsOn = ({ position, step }, rank, pile) => step.at(-1)[0] === pile && rankAt(position, pile) === rank;
const fits = (position, pile) => plainPlays(position).some((play) => play[0] === pile);
const beginsWith = ({ position, step }, rank, from, to) =>
  step[0] === from + to && rankAt(position, from) === rank;

/** About `position` and the `step` that Help advises there. */
const HINTS = {
  'Look at the R on pile P.': (about, rank, pile) => endsOn(about, rank, pile) && about.step.length === 1,
  'Make room for the R on pile P.': (about, rank, pile) =>
    endsOn(about, rank, pile) && !fits(about.position, pile),
  'Transfer first, then play the R on pile P.': (about, rank, pile) =>
    endsOn(about, rank, pile) && about.step.length > 1,
  'Transfer first, then deal.': ({ step }) => step.length > 1 && step.at(-1) === 'deal',
  'R from pile P to column C.': beginsWith,
  'R from column C to column C.': beginsWith,
  'Deal from pile P.': ({ position, step }, pile) =>
    step[0] === 'deal' && cardsAt(applyMove(position, 'deal'), pile).length < cardsAt(position, pile).length,
  'Make N transfers? in all, then deal.': ({ step }, count) =>
    step.length === count + 1 && step.at(-1) === 'deal',
  'Make N transfers? in all, then play the R.': (about, count, rank) =>
    about.step.length === count + 1 && endsOn(about, rank, about.step.at(-1)[0]),
};

const loses = ({ before, after }) => wins(before) && !wins(after);
const isPlay = ({ before, move }, rank, pile, column) =>
  move === pile + column && rankAt(before, pile) === rank;
const cardsMovedBy = (start, moves) =>
  moves.map(
    (move, index) => move !== 'deal' && exposedCard(applyStep(start, moves.slice(0, index)), move[0]),
  );

/** The first of the kept moves that the losing move makes impossible. */
const refusedIn = ({ after, kept }) => kept[replay(after, kept).refused.index];

/** Does as the words say, and must still be able to win. The words must ask for the turn that is pointed out. */
function keepsWin({ shown, ahead }, words) {
  const moves = movesAskedBy(shown, words);
  return moves.join() === ahead.join() && winsAfter(shown, moves);
}

function getsStuck({ after, shown, lit, made }, plays, list) {
  const needs = shown.columns.map((column) => needOf(shown, column));
  const isBuried = (card) => shown.piles.some((pile) => pile.indexOf(card) > 0);
  return (
    made.length <= 3 &&
    statusOf(shown) === 'stuck' &&
    plainCards(after) - plainCards(shown) === plays &&
    (mostPlaysFrom(after, LIMIT) ?? plays) === plays &&
    ranksIn(list).every((rank) => needs.includes(rank)) &&
    lit.every(isBuried)
  );
}

/**
 * About a `step` from `position`, whose last `move` goes from `before` to `after`, and a story that asks for a `way` and
 * says that `kept` was taken away. The step on show has `made` moves, `shown` a position, `lit` cards and a turn `ahead`.
 */
const STORIES = {
  'The losing move: the R from pile P covers the R in column C.': (about, rank, pile, covered, column) =>
    loses(about) &&
    isPlay(about, rank, pile, column) &&
    rankAt(about.before, column) === covered &&
    refusedIn(about)[0] === column,
  'The losing move: the R from pile P takes the place in column C that another R needs.': (
    about,
    rank,
    pile,
    column,
    other,
  ) =>
    loses(about) &&
    isPlay(about, rank, pile, column) &&
    refusedIn(about)[1] === column &&
    cardsMovedBy(about.before, about.kept)[replay(about.after, about.kept).refused.index].rank === other,
  'The losing move: the R from pile P goes to column C.': (about, ...play) =>
    loses(about) && isPlay(about, ...play),
  'The losing move: this deal comes too soon.': (about) => loses(about) && about.move === 'deal',
  'The losing move: this deal buries the R in pile P.': (about, rank, pile) => {
    const card = cardsMovedBy(about.before, about.kept).at(-1);
    const depths = [about.before, about.after].map((position) => cardsAt(position, pile).indexOf(card));
    return loses(about) && card.rank === rank && depths[0] >= 0 && depths[1] > depths[0];
  },
  'The game cannot be won from here.': ({ after }) => !wins(after),
  'The reason is hard to see.': ({ kept }) => !kept,
  'Now the R in pile P has nowhere to go, even with transfers.': ({ after }, rank, pile) =>
    rankAt(after, pile) === rank && !fewestTransfers(after).has(pile - 1),
  'No card can ever be played again, with the needed L buried.': (about, list) => getsStuck(about, 0, list),
  'At best you play N more cards?, then get stuck with the needed L buried.': getsStuck,
  'Do not move M.': ({ step, way }, words) =>
    way[0] !== step[0] &&
    step.slice(0, -1).join() ===
      [...words.matchAll(/(\w)\u2060→\u2060(\w)/g)].map(([, from, to]) => from + to).join(),
  'Leave out the N transfers that led to it.': ({ step, way }, count) =>
    way[0] !== step[0] && step.length === count + 1,
  'That uncovers the R.': ({ shown, way }, rank) => rankAt(shown, way[0][0]) === rank,
  'To keep the win, make N moves.': ({ way }, count) => way.length === count,
  'To keep the win, M.': ({ position, way }, words) => keepsWin({ shown: position, ahead: way }, words),
  'First, M.': keepsWin,
  'Next, M.': keepsWin,
  'That keeps the win: M.': ({ position, way }, words) =>
    movesAskedBy(position, words).join() === way.join() && winsAfter(position, way),
  'The losing move makes that impossible.': ({ before, after, kept, way, shown }) =>
    positionKey(applyStep(before, kept)) === positionKey(shown) &&
    [kept, way].every((moves) => replay(after, moves).refused),
  'Playing the R from pile P at once loses.': ({ position }, rank, pile) =>
    rankAt(position, pile) === rank &&
    fits(position, pile) &&
    plainPlays(position).every((play) => play[0] !== pile || !winsAfter(position, [play])),
  'Dealing at once loses.': ({ position }) => canDeal(position) && !winsAfter(position, ['deal']),
  'I.': keepsWin,
};

/** A rank, a pile, a column, a number, a list of ranks, some moves, and moves that are a sentence by themselves. */
const SLOTS = {
  R: ['<(\\d+)>', Number],
  P: ['(\\d)', String],
  C: ['([a-h])', String],
  N: ['(\\w+)', countOf],
  L: ['((?:<\\d+>|,| |and)+)', String],
  M: ['([^.]+)', String],
  I: ['((?:Play|Move|Make|Deal) [^.]+)', String],
};
const SLOT = /\b[RPCNLMI]\b/g;

const CLAIMS = Object.entries({ ...IDEAS, ...HINTS, ...STORIES }).map(([form, holds]) => ({
  form,
  holds,
  pattern: new RegExp(`^${form.replaceAll('.', '\\.').replace(SLOT, (slot) => SLOTS[slot][0])}(?: |$)`),
  readers: (form.match(SLOT) ?? []).map((slot) => SLOTS[slot][1]),
}));

const checked = new Set();

/** The forms of sentence that no caption has had yet. */
export const uncheckedForms = () => CLAIMS.map(({ form }) => form).filter((form) => !checked.has(form));

/** "the <8> in pile 5" */
export const spelt = (caption) =>
  partsOf(caption)
    .map((part) => (part.rank ? `<${part.rank}>` : part))
    .join('');

/** It fails on a sentence that it does not know, so a new one needs its claim here. */
export function assertTrue(caption, about) {
  for (let rest = spelt(caption); rest;) {
    const claim = CLAIMS.find(({ pattern }) => pattern.test(rest));
    assert.ok(claim, `Nothing checks "${rest}"`);
    const [said, ...slots] = claim.pattern.exec(rest);
    const values = slots.map((slot, index) => claim.readers[index](slot));
    assert.ok(claim.holds(about, ...values), `"${said}" is untrue of ${positionKey(about.position)}`);
    checked.add(claim.form);
    rest = rest.slice(said.length);
  }
}

/** The moves that a caption carries are limited by their number. Its other words are limited here. */
export function assertShort(caption) {
  const words = spelt(caption)
    .replace(MOVE, '')
    .split(/\s/)
    .filter((word) => /[\p{L}\d]/u.test(word));
  assert.ok(words.length <= MOST_WORDS, caption);
  assert.doesNotMatch(caption, /[♠♥♦♣]|spades|hearts|diamonds|clubs|undefined|[{#|]/);
}

/** Plays a story as the board does. Each step's moves are legal, and it lights the cards that it names. */
export function playStory({ start, steps }) {
  assert.ok(steps.length >= 1 && steps.length <= 8);
  let shown = start;
  return steps.map(({ text, goesBack, moves, cards, ahead }) => {
    assertShort(text);
    const { position, refused } = replay(goesBack ? start : shown, moves);
    assert.equal(refused, undefined);
    shown = position;
    const onTable = placesOf(shown).flatMap((place) => cardsAt(shown, place));
    assert.ok(new Set(cards).size === cards.length && cards.every((card) => onTable.includes(card)), text);
    const lit = cards.map(({ rank }) => rank);
    for (const { rank } of partsOf(text).filter((part) => part.rank))
      assert.ok(lit.includes(rank), `${text} lights ${lit}`);
    return { text, shown, made: moves, lit: cards, ahead };
  });
}
