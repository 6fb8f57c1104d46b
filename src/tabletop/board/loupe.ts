// What a finger hides, shown larger beside it.
import type { Camera } from '../../picture/board.ts';
import type { Context } from '../../picture/canvas.ts';
import { INK, NIGHT, WHITE } from '../../picture/palette.ts';
import { fill, stroke, traceDisc } from '../../picture/pen.ts';
import { around, grown, nearestIn, type Point, sizeOf } from '../../picture/plane.ts';
import type { Shown } from './stage.ts';

/** In the page's pixels. */
const RADIUS = 46;
const CLEARANCE = 108;
/** The top of the screen is the caption's. */
const CAPTION = 48;
const POWER = 1.7;

/** Above the finger; near the top of the screen, to its side. */
function placeFor([x, y]: Point, { frame }: Camera): Point {
  const room = grown(frame, -RADIUS - 4);
  const aside = x < frame[2] / 2 ? CLEARANCE : -CLEARANCE;
  return nearestIn(room, y - CLEARANCE >= room[1] + CAPTION ? [x, y - CLEARANCE] : [x + aside, y]);
}

export function drawLoupe(context: Context, camera: Camera, still: Shown, hidden: Point, drawOver: () => void): void {
  const under = camera.at(hidden);
  const at = placeFor(under, camera);
  const seen = around(under, (2 * RADIUS) / POWER + 2);
  const { canvas } = still.context;
  const density = canvas.width / still.camera.frame[2];
  const source = around(still.camera.at(hidden), (sizeOf(seen)[0] * still.camera.scale) / camera.scale);
  const [left = 0, top = 0, width = 0, height = 0] = [source[0], source[1], ...sizeOf(source)].map(
    (each) => each * density,
  );
  context.save();
  traceDisc(context, at, RADIUS);
  fill(context, NIGHT);
  context.clip();
  context.translate(...at);
  context.scale(POWER, POWER);
  context.translate(-under[0], -under[1]);
  context.drawImage(canvas, left, top, width, height, seen[0], seen[1], ...sizeOf(seen));
  drawOver();
  context.restore();
  traceDisc(context, at, RADIUS);
  stroke(context, INK, 5);
  stroke(context, WHITE, 2.5);
}
