// The arrow of an attack or a transfer that is being aimed, with its odds.
import type { Camera } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { NIGHT, PAPER } from '../../../picture/palette.ts';
import { drawArrow, fill, stroke, traceCard, widthOf, write } from '../../../picture/pen.ts';
import { along, distance, grown, nearestIn, type Point } from '../../../picture/plane.ts';

/** In pixels. */
const CLEARANCE = 10;
const TAG = 16;
/** Above the arrow, where no finger hides it. */
const TAG_LIFT = 42;

export function drawAim(context: Context, from: Point, to: Point, colour: string): void {
  const length = distance(from, to);
  if (length < CLEARANCE) return;
  const margin = Math.min(0.2, CLEARANCE / length);
  drawArrow(context, along(from, to, margin), along(to, from, margin), Math.min(14, Math.max(7, length / 6)), colour);
}

export function drawTag(context: Context, { frame }: Camera, [x, y]: Point, text: string, colour = NIGHT): void {
  const width = widthOf(context, text, TAG, 'heavy') + TAG;
  const height = TAG * 1.6;
  const [left, top, right, bottom] = grown(frame, -height / 2 - 4);
  const spare = (width - height) / 2;
  const at = nearestIn([left + spare, top, right - spare, bottom], [x, y - TAG_LIFT]);
  traceCard(context, [at[0] - width / 2, at[1] - height / 2], width, height, height / 2);
  stroke(context, PAPER, 3);
  fill(context, colour);
  write(context, text, at, { size: TAG, colour: PAPER, weight: 'heavy', align: 'center' });
}
