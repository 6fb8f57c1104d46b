// Attacks as arrows, and transfers as dotted lines.
import { upTo } from '../../../engine/lists.ts';
import type { Context } from '../../../picture/canvas.ts';
import { INK, mix, WHITE } from '../../../picture/palette.ts';
import { drawArrow, fill, stroke, trace } from '../../../picture/pen.ts';
import { distance, type Point } from '../../../picture/plane.ts';
import type { Atlas } from '../atlas.ts';
import type { Route } from '../orders/trace.ts';
import type { Territory } from '../rules/board.ts';

/** Where a line to `toward` leaves a territory, never past `most` of the way. Without them, its middle. */
export type Foothold = (territory: Territory, toward?: Point, most?: number) => Point;

export interface Pen {
  readonly colour: string;
  readonly width: number;
  readonly burst: number;
}

const SPIKES = 12;

/** A battle inside a territory has no arrow, so a burst stands behind its regiments. */
function drawBurst(context: Context, [x, y]: Point, radius: number, colour: string): void {
  const corners = upTo(SPIKES * 2).map((at): Point => {
    const reach = radius * (at % 2 === 0 ? 1 : 0.68);
    const angle = (at * Math.PI) / SPIKES;
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)];
  });
  trace(context, [corners]);
  stroke(context, INK, 4);
  fill(context, mix(colour, WHITE, 0.82));
}

export function drawRoute(context: Context, atlas: Atlas, route: Route, pen: Pen, foothold: Foothold): void {
  const { kind, from, to } = route;
  const { colour, width, burst } = pen;
  const start = foothold(from);
  const end = foothold(to);
  if (from === to) drawBurst(context, start, burst, colour);
  if (distance(start, end) < 1) return;
  if (kind === 'move') {
    trace(context, [[foothold(from, end, 0.3), foothold(to, start, 0.3)]], false);
    stroke(context, INK, width * 0.7, [1, width]);
    stroke(context, colour, width * 0.45, [1, width]);
    return;
  }
  // Across the date line, the arrow comes in from the board's edge.
  const wraps = atlas.crossings.some(
    ({ between, strokes }) => strokes.length > 1 && between.includes(from) && between.includes(to),
  );
  const edge: Point = [end[0] < atlas.width / 2 ? -30 : atlas.width + 30, end[1] + 20];
  const tail = wraps && Math.abs(start[0] - end[0]) > atlas.width / 2 ? edge : foothold(from, end, 0.3);
  drawArrow(context, tail, foothold(to, tail, 0.45), width, colour);
}
