// What is drawn over the cards: an arrow, the ghosts of a series, and where a deal would land.
import type { JSX } from 'preact';
import { sourceOf, type Place } from '../../src/engine/notation';
import { rankLetter } from '../../src/text/card-words';
import { pixels } from '../parts/props';
import { afterHop, facesOf, landingsOf, placeOf, ranksOf, viewOf, type Preview } from './arrangement';
import type { TableProps } from './table-cards';
import type { Box, Point } from './geometry';
import type { Band } from './spread';

/** One move of a preview, between two rows of the table as it lies now. */
interface Leg {
  readonly card: number;
  readonly from: Box;
  readonly to: Box;
}

const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** A place's rows are its cards, then its needs. One that has no room is drawn in the last that has. */
function boxOfRow({ geometry, spreads }: TableProps, place: Place, row: number): Box {
  const { x, cards, needs } = spreads.get(place)!;
  const rows = [...cards, ...needs];
  const emptyPile = { top: geometry.piles.y + geometry.label, height: geometry.cardHeight };
  const { top, height, inset }: Band = rows.at(Math.min(row, rows.length - 1)) ?? emptyPile;
  return { x: x + (inset ?? 0), y: top, width: geometry.cardWidth / (inset === undefined ? 1 : 2), height };
}

function legsOf(table: TableProps, { kind, hops, moves }: Omit<Preview, 'index'>): Leg[] {
  let { arrangement } = table.state;
  return hops.map((hop, index) => {
    const { card, to } = hop;
    const before = arrangement;
    const place = placeOf(before, card);
    const own = boxOfRow(table, place, before.get(place)!.indexOf(card));
    const nextAt = (name: Place): Box => boxOfRow(table, name, before.get(name)!.length);
    const move = moves[index];
    arrangement = afterHop(before, hop);
    // A story may point out a move that has just been made.
    if (place === to && move !== 'deal') return { card, from: nextAt(sourceOf(move)), to: own };
    if (kind !== 'story') return { card, from: own, to: nextAt(to) };
    // Its card's place in the column may be taken, or lie further on than the next need.
    const { snapshot } = table.state;
    const row = ranksOf(viewOf(snapshot, to)!).indexOf(facesOf(snapshot).get(card)!.rank);
    return { card, from: own, to: boxOfRow(table, to, row) };
  });
}

/** Where a line from a box's middle towards a point has come clear of the rank that is written there. */
function exitFrom(box: Box, towards: Point): Point {
  const centre = centreOf(box);
  const dx = towards.x - centre.x;
  const dy = towards.y - centre.y;
  const share = Math.min((box.width * 0.42) / Math.abs(dx), (box.height * 0.45) / Math.abs(dy));
  return { x: centre.x + dx * share, y: centre.y + dy * share };
}

/** It bows downwards, so that between columns it passes under their last cards. */
function Arrow({ leg, look }: { leg: Leg; look: string }): JSX.Element {
  const start = centreOf(leg.from);
  const end = centreOf(leg.to);
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const bow = Math.min(0.28, leg.from.width / Math.hypot(dx, dy)) * (dx < 0 ? -1 : 1);
  const bend = { x: start.x + dx / 2 - dy * bow, y: start.y + dy / 2 + dx * bow };
  const from = exitFrom(leg.from, bend);
  const tip = exitFrom(leg.to, bend);
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const length = 5 + leg.from.width * 0.1;
  const barb = (turn: number): string =>
    `${tip.x - length * Math.cos(heading + turn)} ${tip.y - length * Math.sin(heading + turn)}`;
  const path = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`;
  return (
    <svg class={`arrow ${look}`}>
      <path class="halo" d={path} />
      <path d={path} />
    </svg>
  );
}

function Ghost({
  rank,
  look = '',
  from,
  to,
}: {
  rank?: number;
  look?: string;
  from: Point;
  to: Point;
}): JSX.Element {
  const style = pixels({ left: to.x, top: to.y, '--from-x': from.x - to.x, '--from-y': from.y - to.y });
  return (
    <div class={`ghost ${look}`} data-rank={rank} style={style}>
      {rank ? rankLetter(rank) : '?'}
    </div>
  );
}

/** The ghosts of the moves before stay where they landed. The one on show sets off, along its arrow. */
function Previewed({ table, preview }: { table: TableProps; preview: Preview }): JSX.Element {
  const { kind, moves, index } = preview;
  const faces = facesOf(table.state.snapshot);
  const legs = legsOf(table, preview);
  const look = kind === 'blame' && index < moves.length - 1 ? 'series' : kind;
  const ghosts = moves.length > 1 ? legs.slice(0, index + 1) : [];
  return (
    <>
      {index < legs.length && <Arrow key={index} leg={legs[index]} look={look} />}
      {ghosts.map(({ card, from, to }, order) => (
        <Ghost
          key={`${order} ${order === index}`}
          rank={faces.get(card)?.rank}
          from={centreOf(order === index ? from : to)}
          to={centreOf(to)}
        />
      ))}
    </>
  );
}

/** Each card of the deal lands on the upper part of a pile's top card, and a king at the pile's far end. */
function DealGhosts({ table }: { table: TableProps }): JSX.Element {
  const { state, geometry, spreads } = table;
  const { piles, label, cardWidth, cardHeight, pileStrip } = geometry;
  const at = (pile: Place, y: number): Point => ({ x: spreads.get(pile)!.x + cardWidth / 2, y });
  const headOf = (pile: Place): Point => at(pile, piles.y + label + (cardHeight - pileStrip) / 2);
  const footOf = (pile: Place): Point => {
    const { y, height } = boxOfRow(table, pile, 0);
    return at(pile, Math.min(y + height + pileStrip / 2, piles.y + piles.height - pileStrip / 2 - 2));
  };
  return (
    <>
      {landingsOf(state).map(({ to, under, face }) => (
        <Ghost
          rank={face?.rank}
          look={under ? 'under' : 'dealt'}
          from={headOf(String(state.snapshot.deal!.left[0]) as Place)}
          to={under ? footOf(to) : headOf(to)}
        />
      ))}
    </>
  );
}

export function Pointing({ table }: { table: TableProps }): JSX.Element {
  const { preview, flying } = table.state;
  const isStill = flying.length === 0;
  return (
    <div class="pointing">
      {isStill && preview && <Previewed key={preview.moves.join()} table={table} preview={preview} />}
      <DealGhosts table={table} />
    </div>
  );
}
