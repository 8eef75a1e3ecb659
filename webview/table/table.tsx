import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../src/engine/notation';
import type { PlaceView } from '../../src/protocol/table-view';
import { rankLetter } from '../../src/text/card-words';
import { boardWords, choiceWords } from '../parts/board-words';
import { classes, pixels } from '../parts/props';
import { ranksOf } from './arrangement';
import { TableCards, type TableProps } from './table-cards';
import { flourish } from './celebration';
import { laneOf } from './geometry';
import { Pointing } from './pointing';
import { choicesAt } from './tags';
import './table.css';

/** Over a narrower card, a pile's name leaves no room for its count. */
const LEAST_FOR_COUNT = 26;

interface PlaceProps {
  readonly table: TableProps;
  readonly place: PlaceView;
}

export function placeAt(target: EventTarget | null): Place | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>('[data-place]')?.dataset.place as Place | undefined;
}

/** The tick of a full column. It has a flourish only when its last card flies in. */
function Full({ top, isArriving }: { top: number; isArriving: boolean }): JSX.Element {
  const tick = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isArriving) flourish(tick.current!);
  }, []);
  return (
    <div ref={tick} class="full" style={pixels({ top })}>
      ✓
    </div>
  );
}

/** Each need keeps its element, so that they all slide up when a card lands. */
function Needs({ table: { state, spreads, held }, place }: PlaceProps): JSX.Element {
  const { snapshot, picked, pointed, preview, flying } = state;
  const { cards, needs } = spreads.get(place.name)!;
  const ranks = ranksOf(place);
  const isFull = place.column!.complete && cards.length === ranks.length;
  if (isFull) return <Full top={needs[0].top} isArriving={flying.length > 0} />;

  const isAimedAt = preview?.kind !== 'story' && preview?.hops.at(preview.index)?.to === place.name;
  const nextLook = {
    next: true,
    lit: snapshot.marks.needs?.some((name) => name === place.name) || isAimedAt,
    target: picked?.targets.some((name) => name === place.name),
    drop: held?.over === place.name,
  };
  const { owed, repaid } = place.column!;
  // A place stays owed until the card that pays it back sets off.
  const isOwed = (row: number): boolean =>
    row < place.cards.length ? repaid.includes(place.cards[row].id) : row < place.cards.length + owed;
  // A player who counts alone is shown an empty slot.
  const shown = snapshot.settings.countYourself
    ? [undefined]
    : ranks.slice(cards.length, cards.length + needs.length);
  return (
    <>
      {shown.map((rank, ahead) => (
        <div
          key={cards.length + ahead}
          class={classes({
            need: true,
            owed: isOwed(cards.length + ahead),
            same: rank && rank === pointed.rank && !preview,
            ...(ahead === 0 && nextLook),
          })}
          data-rank={rank}
          style={{ translate: `0 ${needs[ahead].top}px` }}
        >
          {rank && rankLetter(rank)}
        </div>
      ))}
    </>
  );
}

/** What is printed on the table under a place's cards. */
function Print({ table, place }: PlaceProps): JSX.Element {
  const { name, column } = place;
  const { x, cards } = table.spreads.get(name)!;
  const { y } = laneOf(table.geometry, name);
  const hidesCards = table.state.snapshot.settings.squaredPiles || cards.some(({ squeezed }) => squeezed);
  const count =
    hidesCards && cards.length > 0 && table.geometry.cardWidth >= LEAST_FOR_COUNT ? `×${cards.length}` : '';
  return (
    <div class="print" data-print={name} style={pixels({ left: x })}>
      <div class="label" style={pixels({ top: y })}>
        <b>{name}</b>
        <span>{column ? `+${column.step}` : count}</span>
      </div>
      {column ? <Needs table={table} place={place} /> : <div class="spot" style={pixels({ top: y })} />}
    </div>
  );
}

/** A column's button is its whole lane. A pile's ends with its cards, since one click there may play a card. */
function PlaceButton({ table, place, isCurrent }: PlaceProps & { isCurrent: boolean }): JSX.Element {
  const { state, geometry, spreads } = table;
  const lane = laneOf(geometry, place.name);
  const { cards } = spreads.get(place.name)!;
  const firstTop = lane.y + geometry.label;
  const pileHeight = (cards.at(0)?.y ?? firstTop) + geometry.cardHeight + 3 - lane.y;
  const choices = choicesAt(state.snapshot.marks, place.name).map(choiceWords);
  return (
    <button
      type="button"
      class={classes({ place: true, movable: place.movable })}
      data-place={place.name}
      tabIndex={isCurrent ? 0 : -1}
      aria-label={[place.label, ...choices].join(' ')}
      title={place.column?.owed ? boardWords.stripes() : undefined}
      aria-pressed={place === state.picked || undefined}
      style={pixels({
        left: lane.x,
        top: lane.y,
        width: lane.width,
        height: place.column ? lane.height : pileHeight,
      })}
    >
      <span class="grip" style={pixels({ top: (cards.at(-1)?.y ?? firstTop) - lane.y })} />
    </button>
  );
}

/** `current` is the one place in the tab order. */
export function Table({ table, current }: { table: TableProps; current: Place }): JSX.Element {
  const { snapshot, preview } = table.state;
  const { cardWidth, cardHeight, strip, pileStrip, label, needHeight, columns, piles, isBeside } =
    table.geometry;
  const rankSize = Math.min(cardWidth * 0.62, cardHeight * 0.5);
  const scaleFor = (height: number): number =>
    Math.min(1, Math.min(height * 0.8, cardWidth * 0.15 + 10) / rankSize);
  const style = {
    ...pixels({
      height: Math.max(columns.y + columns.height, piles.y + piles.height),
      '--card-width': cardWidth,
      '--card-height': cardHeight,
      '--column-strip': strip,
      '--pile-strip': pileStrip,
      '--label': label,
      '--need-height': needHeight,
      '--rank-size': rankSize,
    }),
    '--column-scale': scaleFor(strip),
    '--pile-scale': scaleFor(pileStrip),
  };
  const well = isBeside ? { left: piles.x - 4, top: piles.y, width: piles.width + 8 } : { top: piles.y };
  const group = (name: string, isColumns: boolean): JSX.Element => (
    <div role="group" aria-label={name}>
      {snapshot.places
        .filter(({ column }) => Boolean(column) === isColumns)
        .map((place) => (
          <PlaceButton key={place.name} table={table} place={place} isCurrent={place.name === current} />
        ))}
    </div>
  );

  // An application, so that a screen reader hands letters and arrows to the board.
  return (
    <div
      class={classes({ table: true, dims: snapshot.marks.dimsRest || preview?.kind === 'series' })}
      role="application"
      aria-label={boardWords.table()}
      style={style}
    >
      <div class="well" style={pixels(well as Record<string, number>)} />
      {/* Other cards, or another size, are drawn afresh. A glide would trail behind the places. */}
      <div class="drawing" aria-hidden="true" key={`${snapshot.subject} ${cardWidth} ${columns.x}`}>
        {snapshot.places.map((place) => (
          <Print key={place.name} table={table} place={place} />
        ))}
        <TableCards {...table} />
        <Pointing table={table} />
      </div>
      {group(boardWords.columns(), true)}
      {group(boardWords.piles(), false)}
    </div>
  );
}
