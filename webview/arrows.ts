import { svg } from './dom';
import type { Point } from './geometry';

export interface Arrow {
  from: Point;
  to: Point;
  /** Its number in a series. */
  label?: string;
}

/** Curved arrows, each over a halo so that it shows on cards and felt alike. Labels come last, so no line crosses them. */
export function drawArrows(arrows: readonly Arrow[], className = ''): SVGElement {
  const lines = arrows.flatMap(({ from, to }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const bend = Math.min(0.3, 34 / Math.hypot(dx, dy));
    const control = { x: from.x + dx / 2 - dy * bend, y: from.y + dy / 2 + dx * bend };
    const heading = Math.atan2(to.y - control.y, to.x - control.x);
    const barb = (turn: number): string =>
      `${to.x - 8 * Math.cos(heading + turn)} ${to.y - 8 * Math.sin(heading + turn)}`;
    const d = `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
    return [svg('path', { class: 'halo', d }), svg('path', { class: 'line', d })];
  });
  const labels = arrows.flatMap(({ from, label }) => [
    svg('circle', { cx: from.x, cy: from.y, r: label ? 8 : 4 }),
    ...(label ? [svg('text', { x: from.x, y: from.y }, label)] : []),
  ]);
  return svg('svg', { class: `arrows ${className}` }, ...lines, ...labels);
}
