// The arrow of an attack or a transfer that is being aimed, with its odds.
import type { Camera } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { NIGHT, PAPER } from '../../../picture/palette.ts';
import { drawArrow, fill, stroke, traceCard, widthOf, write } from '../../../picture/pen.ts';
import { along, distance, grown, type Line, nearestIn, type Point, type Rect, sizeOf } from '../../../picture/plane.ts';

/** In pixels. */
const SHORTEST = 10;
const TAG = 15;
/** From the arrow to its tag: beside it, or above the finger that is dragging it. */
const BESIDE = 16;
const ABOVE = 58;

/** The share of a line that lies within a rectangle around its start. */
function shareWithin(bounds: Rect | undefined, [from, to]: Line): number {
  const [width, height] = bounds ? sizeOf(bounds) : [0, 0];
  return Math.min(width / 2 / Math.abs(to[0] - from[0]), height / 2 / Math.abs(to[1] - from[1])) || 0;
}

/** It keeps clear of the regiments at its ends, as far as it can and still be seen. */
export function drawAim(
  context: Context,
  line: Line,
  colour: string,
  [start, end]: readonly (Rect | undefined)[] = [],
): void {
  const [from, to] = line;
  const length = distance(from, to);
  if (length < SHORTEST) return;
  const head = Math.min(0.4, shareWithin(end, line));
  const tail = Math.min(0.55 - head, shareWithin(start, line));
  drawArrow(context, along(from, to, tail), along(to, from, head), Math.min(14, Math.max(6, length / 7)), colour);
}

/** On the side that the arrow bends away from. */
function beside(from: Point, to: Point, width: number, height: number): Point {
  const length = distance(from, to);
  if (length === 0) return [to[0], to[1] - ABOVE];
  const [x, y] = along(from, to, 0.5);
  return [
    x - ((to[1] - from[1]) / length) * (BESIDE + width / 2),
    y + ((to[0] - from[0]) / length) * (BESIDE + height / 2),
  ];
}

export function drawOdds(
  context: Context,
  { frame }: Camera,
  [from, to]: Line,
  text: string,
  isUnderFinger: boolean,
): void {
  const width = widthOf(context, text, TAG, 'heavy') + TAG;
  const height = TAG * 1.6;
  const [left, top, right, bottom] = grown(frame, -height / 2 - 4);
  const spare = (width - height) / 2;
  const wanted: Point = isUnderFinger ? [to[0], Math.min(from[1], to[1]) - ABOVE] : beside(from, to, width, height);
  const at = nearestIn([left + spare, top, right - spare, bottom], wanted);
  traceCard(context, [at[0] - width / 2, at[1] - height / 2], width, height, height / 2);
  stroke(context, PAPER, 3);
  fill(context, NIGHT);
  write(context, text, at, { size: TAG, colour: PAPER, weight: 'heavy', align: 'center' });
}
