// A second search for levels, written from the rules alone. It shares no code with the product or the tool.

const rankAt = (base, nth) => (base * nth) % 13;
const changed = (list, index, by) => list.with(index, list[index] + by);

function dealt({ lengths, piles, lastDealUsed }) {
  const source = piles[0].length > 0 ? 0 : 1;
  if (source === 1 && (lastDealUsed || piles[1].length === 0 || piles.length === 2)) return undefined;
  const after = piles.map((pile) => [...pile]);
  for (let pile = source + 1; pile < piles.length && after[source].length > 0; pile++)
    after[pile].unshift(after[source].shift());
  return { lengths, piles: after, lastDealUsed: source === 1 };
}

/** Each legal move's name, with the table after it. A full column would need rank 0, which no card has. */
function movesAt(level, table) {
  const { lengths, piles } = table;
  const [plays, transfers] = [[], []];
  level.columns.forEach(({ base }, to) => {
    const need = rankAt(base, lengths[to] + 1);
    piles.forEach((pile, from) => {
      if (pile[0] !== need) return;
      const after = { ...table, lengths: changed(lengths, to, 1), piles: piles.with(from, pile.slice(1)) };
      plays.push([`${from + 1}${'abcdef'[to]}`, after]);
    });
    level.columns.forEach((giver, from) => {
      if (lengths[from] === 1 || rankAt(giver.base, lengths[from]) !== need) return;
      const after = { ...table, lengths: changed(changed(lengths, to, 1), from, -1) };
      transfers.push([`${'abcdef'[from]}${'abcdef'[to]}`, after]);
    });
  });
  const afterDeal = level.deals && plays.length === 0 && dealt(table);
  return { plays: afterDeal ? [['deal', afterDeal]] : plays, transfers };
}

/** Every position of a level, the start first. Each has maps from its plays and transfers to other positions. */
export function positionsOf(level) {
  const known = new Map();
  function positionOf(table) {
    const key = `${table.lengths} ${table.piles.join(' ')} ${table.lastDealUsed}`;
    if (!known.has(key))
      known.set(key, { table, cards: table.piles.reduce((sum, pile) => sum + pile.length, 0) });
    return known.get(key);
  }
  positionOf({ lengths: level.columns.map(({ length }) => length), piles: level.piles, lastDealUsed: false });
  for (const position of known.values()) {
    for (const [kind, moves] of Object.entries(movesAt(level, position.table)))
      position[kind] = new Map(moves.map(([name, table]) => [name, positionOf(table)]));
  }
  return [...known.values()];
}

/** Lets in one more transfer at a time, until the piles can be emptied. Infinity if they never can. */
export function fewestTransfers(start) {
  const seen = new Set();
  let ring = new Set([start]);
  for (let transfers = 0; ring.size > 0; transfers++) {
    for (const position of ring) {
      if (position.cards === 0) return transfers;
      seen.add(position);
      for (const next of position.plays.values()) if (!seen.has(next)) ring.add(next);
    }
    ring = new Set(
      [...ring].flatMap((position) => [...position.transfers.values()]).filter((next) => !seen.has(next)),
    );
  }
  return Infinity;
}

export function fewestCardsLeft(start) {
  const seen = new Set([start]);
  for (const { plays, transfers } of seen)
    for (const next of [...plays.values(), ...transfers.values()]) seen.add(next);
  return Math.min(...[...seen].map(({ cards }) => cards));
}

/** The chance of a player who takes, at random, one of the plays or the deal that the fewest transfers reach. */
export function carelessChance(start) {
  if (start.cards === 0) return 1;
  const distances = new Map([[start, 0]]);
  for (const [position, distance] of distances)
    for (const next of position.transfers.values())
      if (!distances.has(next)) distances.set(next, distance + 1);
  const stops = [...distances].filter(([{ plays }]) => plays.size > 0);
  const choices = stops
    .filter(([, distance]) => distance === stops[0][1])
    .flatMap(([{ plays }]) => [...plays.values()]);
  return choices.reduce((sum, next) => sum + (next.careless ??= carelessChance(next)) / choices.length, 0);
}

export const after = (position, move) => position.plays.get(move) ?? position.transfers.get(move);

/** One run of the blind player, who has these moves from each position: its moves and undos. */
export function blindMoves(start, movesAt, random) {
  const seen = new Set();
  let count = 0;
  function solves(position) {
    if (position.cards === 0) return true;
    seen.add(position);
    const inOrder = movesAt
      .get(position)
      .map(({ name, next }) => ({ next, place: Number(position.transfers.has(name)) + random() }))
      .sort((one, other) => one.place - other.place);
    for (const { next } of inOrder) {
      if (seen.has(next)) continue;
      count++;
      if (solves(next)) return true;
      count++;
    }
    return false;
  }
  return solves(start) ? count : Infinity;
}
