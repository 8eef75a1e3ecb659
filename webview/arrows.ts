import { svg } from './dom';
import type { Box, Point } from './geometry';

export interface Arrow {
  from: Point;
  to: Point;
  /** A number to draw at its tail. */
  label?: string;
  /** A class for this arrow alone. "losing" also puts a cross in place of its head. */
  look?: string;
}

const BARB_LENGTH = 8;
const BARB_ANGLE = 0.5;
const CROSS_ARM = 4;

let masksMade = 0;

/** The point that an arrow's curve leans towards. */
export function bendOf(from: Point, to: Point): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const bend = Math.min(0.3, 34 / Math.hypot(dx, dy));
  return { x: from.x + dx / 2 - dy * bend, y: from.y + dy / 2 + dx * bend };
}

function headPath(tip: Point, heading: number): string {
  const barb = (angle: number): string =>
    `${tip.x - BARB_LENGTH * Math.cos(angle)} ${tip.y - BARB_LENGTH * Math.sin(angle)}`;
  return `M${barb(heading + BARB_ANGLE)}L${tip.x} ${tip.y}L${barb(heading - BARB_ANGLE)}`;
}

function crossPath(tip: Point, heading: number): string {
  const x = tip.x - CROSS_ARM * Math.cos(heading);
  const y = tip.y - CROSS_ARM * Math.sin(heading);
  const span = 2 * CROSS_ARM;
  return `M${x - CROSS_ARM} ${y - CROSS_ARM}l${span} ${span}m0 ${-span}l${-span} ${span}`;
}

/** The line lies over a halo, so that it shows on cards and felt alike. */
function drawLine({ from, to, look = '' }: Arrow): SVGElement {
  const bend = bendOf(from, to);
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const head = look === 'losing' ? crossPath(to, heading) : headPath(to, heading);
  return svg(
    'g',
    { class: `arrow ${look}` },
    svg('path', { class: 'halo', d: shaft + head }),
    svg('path', { class: 'line shaft', d: shaft }),
    svg('path', { class: 'line', d: head }),
  );
}

function drawLabel({ from, label }: Arrow): SVGElement[] {
  if (!label) return [];
  return [svg('circle', { cx: from.x, cy: from.y, r: 8 }), svg('text', { x: from.x, y: from.y }, label)];
}

function maskWithHoles(holes: readonly Box[]): SVGElement {
  masksMade++;
  return svg(
    'mask',
    { id: `holes-${masksMade}`, maskUnits: 'userSpaceOnUse' },
    svg('rect', { x: '-10%', y: '-10%', width: '120%', height: '120%', fill: 'white' }),
    ...holes.map((hole) => svg('rect', { ...hole, rx: 3, fill: 'black' })),
  );
}

/** Curved arrows. They pass behind the boxes in `keepClear`, and behind each other's labels. */
export function drawArrows(
  arrows: readonly Arrow[],
  className = '',
  keepClear: readonly Box[] = [],
): SVGElement {
  const mask = maskWithHoles(keepClear);
  const lines = svg('g', { mask: `url(#${mask.id})` }, ...arrows.map(drawLine));
  return svg('svg', { class: `arrows ${className}` }, mask, lines, ...arrows.flatMap(drawLabel));
}
