// What a finger hides, shown larger beside it.
import type { Camera } from '../../picture/board.ts';
import { type Canvas, type Context, newCanvas } from '../../picture/canvas.ts';
import { INK, NIGHT, WHITE } from '../../picture/palette.ts';
import { fill, stroke, traceDisc } from '../../picture/pen.ts';
import { around, grown, nearestIn, type Point, type Rect, sizeOf } from '../../picture/plane.ts';
import type { Pane, Shown } from './stage.ts';

/** In the page's pixels. */
const RADIUS = 46;
const CLEARANCE = 108;
/** The top of the screen is the caption's. */
const CAPTION = 32;
const POWER = 1.7;

/** Above the finger; near the top of the screen, to its side. */
function placeFor([x, y]: Point, { frame }: Camera): Point {
  const room = grown(frame, -RADIUS - 4);
  const aside = x < frame[2] / 2 ? CLEARANCE : -CLEARANCE;
  return nearestIn(room, y - CLEARANCE >= room[1] + CAPTION ? [x, y - CLEARANCE] : [x + aside, y]);
}

export class Loupe {
  /** It is drawn apart and then cut round, as drawing through a round clip takes several times as long. */
  private glass: Canvas | undefined;

  /** `drawOver` adds what moves, through the loupe's own camera. */
  draw(
    context: Context,
    camera: Camera,
    still: Shown,
    hidden: Point,
    drawOver: (context: Context, camera: Pane) => void,
  ): void {
    const density = context.getTransform().a;
    const side = Math.round(2 * RADIUS * density);
    if (this.glass?.width !== side) this.glass = newCanvas(side, side);
    const own = this.glass.getContext('2d');
    const span = (2 * RADIUS) / POWER / camera.scale;
    const frame: Rect = [0, 0, 2 * RADIUS, 2 * RADIUS];
    const { canvas } = still.context;
    const pixels = canvas.width / still.camera.frame[2];
    const [x, y] = still.camera.at(hidden);
    const seen = around([x * pixels, y * pixels], span * still.camera.scale * pixels);
    own.setTransform(density, 0, 0, density, 0, 0);
    own.globalCompositeOperation = 'source-over';
    own.fillStyle = NIGHT;
    own.fillRect(...frame);
    own.drawImage(canvas, seen[0], seen[1], ...sizeOf(seen), ...frame);
    drawOver(own, { window: around(hidden, span), frame });
    own.globalCompositeOperation = 'destination-in';
    traceDisc(own, [RADIUS, RADIUS], RADIUS);
    fill(own, INK);
    const at = placeFor(camera.at(hidden), camera);
    context.drawImage(this.glass, at[0] - RADIUS, at[1] - RADIUS, 2 * RADIUS, 2 * RADIUS);
    traceDisc(context, at, RADIUS);
    stroke(context, INK, 5);
    stroke(context, WHITE, 2.5);
  }
}
