// The classic faces: suits, pips and court cards.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cardCode, type Face, type Suit } from '../../src/engine/cards';
import type { Point } from './geometry';

/** Drawn, not typed: fonts differ, and some turn the suits into emoji. Each is centred in a box of 20. */
const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-9.5C3-5 8.5-2 8.5 2.5C8.5 7 3 7.5 1 4.2C1.2 6.5 2 8 3.3 9.5H-3.3C-2 8-1.2 6.5-1 4.2C-3 7.5-8.5 7-8.5 2.5C-8.5-2-3-5 0-9.5Z',
  H: 'M0 9C-3 4-9 .5-9-4C-9-9.5-1.5-10.5 0-4.5C1.5-10.5 9-9.5 9-4C9 .5 3 4 0 9Z',
  D: 'M0-9.8Q3.2-4.4 7.6 0Q3.2 4.4 0 9.8Q-3.2 4.4-7.6 0Q-3.2-4.4 0-9.8Z',
  C: 'M-2.5-1.6A4.3 4.3 0 1 1 2.5-1.6A4.3 4.3 0 1 1 1 3.8C1.2 6.5 2 8 3.3 9.5H-3.3C-2 8-1.2 6.5-1 3.8A4.3 4.3 0 1 1-2.5-1.6Z',
};

/** By rank: how many pips stand in each outer line, and the heights of the middle ones, from 0 to 1. */
const PIPS: Record<number, [number, number[]]> = {
  2: [0, [0, 1]],
  3: [0, [0, 0.5, 1]],
  4: [2, []],
  5: [2, [0.5]],
  6: [3, []],
  7: [3, [0.25]],
  8: [3, [0.25, 0.75]],
  9: [4, [0.5]],
  10: [4, [1 / 6, 5 / 6]],
};

let giveCourts: (addresses: Record<string, string>) => void;
/** The pictures' addresses, by card. They are twice the size of the page, so the host sends them once they are needed. */
const courts = new Promise<Record<string, string>>((resolve) => (giveCourts = resolve));

export function takeCourts(pictures: Readonly<Record<string, string>>): void {
  const addressOf = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  giveCourts(Object.fromEntries(Object.entries(pictures).map(([code, svg]) => [code, addressOf(svg)])));
}

/** A narrower card has room for one large suit, but not for pips or a picture. */
const LEAST_FULL_WIDTH = 46;

function Court({ face }: { face: Face }): JSX.Element | null {
  const [addresses, setAddresses] = useState<Record<string, string>>();
  useLayoutEffect(() => void courts.then(setAddresses), []);
  return addresses ? (
    <img class="picture court" alt="" draggable={false} src={addresses[cardCode(face)]} />
  ) : null;
}

function Pips({ face: { rank, suit } }: { face: Face }): JSX.Element {
  const [outer, middle] = PIPS[rank];
  const outerLine = (x: number): Point[] =>
    Array.from({ length: outer }, (_, row) => ({ x, y: row / (outer - 1) }));
  const spots = [...outerLine(-30), ...middle.map((y) => ({ x: 0, y })), ...outerLine(30)];
  return (
    <svg class="picture" viewBox="-50 0 100 106">
      {spots.map(({ x, y }) => (
        <path
          d={SUIT_PATHS[suit]}
          transform={`translate(${x} ${15 + y * 76}) scale(1.2 ${y > 0.5 ? -1.2 : 1.2})`}
        />
      ))}
    </svg>
  );
}

export function ClassicFace({ face, cardWidth }: { face: Face; cardWidth: number }): JSX.Element {
  const suit = <path d={SUIT_PATHS[face.suit]} />;
  const isFull = cardWidth >= LEAST_FULL_WIDTH && face.rank > 1;
  const Picture = face.rank in PIPS ? Pips : Court;
  return (
    <>
      <svg class="suit" viewBox="-10.5 -10.5 21 21">
        {suit}
      </svg>
      {isFull ? (
        <Picture face={face} />
      ) : (
        <svg class="picture" viewBox="-16 -16 32 32">
          {suit}
        </svg>
      )}
    </>
  );
}
