// The whole table in small: which part the picture shows, and the squares where each side has pieces.
import type { Context } from '../../picture/canvas.ts';
import { stamp } from '../../picture/layers.ts';
import { GOLD, INK, MIST, NIGHT, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceShape } from '../../picture/pen.ts';
import { cornersOf, type Rect, sizeOf } from '../../picture/plane.ts';
import type { Point } from '../point.ts';
import type { Extent } from '../spots.ts';
import type { Composition } from './composition.ts';
import { Easel } from './easel.ts';
import { wholeOf } from './framing.ts';
import type { Ground } from './ground.ts';
import { sideEmblem } from './markers.ts';
import { WIDTH } from './page.ts';

function drawSides(easel: Easel, { pieces }: Composition, { square }: Extent): void {
  const middleOfSquare = (value: number): number => (Math.floor(value / square) + 0.5) * square;
  const held = new Map<string, { at: Point; seats: Set<number> }>();
  for (const {
    seat,
    fate,
    at: [x, y],
  } of pieces) {
    if (seat === null || fate) continue;
    const at: Point = [middleOfSquare(x), middleOfSquare(y)];
    held.set(String(at), { at, seats: new Set(held.get(String(at))?.seats).add(seat) });
  }
  const radius = Math.max(6, square * easel.scale * 0.4);
  for (const { at, seats } of held.values()) {
    const [x, y] = easel.at(at);
    for (const [index, seat] of [...seats].entries()) {
      const { shape, colour } = sideEmblem(seat);
      const shift = (index - (seats.size - 1) / 2) * radius;
      traceShape(easel.context, shape, [x + shift, y + shift], radius);
      stroke(easel.context, WHITE, 2);
      fill(easel.context, colour);
    }
  }
}

export function drawLocator(
  context: Context,
  composition: Composition,
  table: Extent,
  ground: Ground,
  frame: Rect,
): void {
  const [width, height] = sizeOf(frame);
  const easel = new Easel(context, wholeOf(table), frame);
  // The ground's strokes are in pixels, so it is drawn as if large.
  stamp(context, `locator ${height} ${ground.key}`, [frame[0], frame[1]], [0, 0, width, height], (layer) => {
    layer.scale(width / WIDTH, width / WIDTH);
    ground.draw(new Easel(layer, wholeOf(table), [0, 0, WIDTH, (WIDTH * height) / width]));
  });
  const shown = cornersOf(composition.viewport.window).map(easel.at);
  trace(context, [cornersOf(frame), shown]);
  fill(context, `${NIGHT}68`);
  trace(context, [cornersOf(frame)]);
  stroke(context, MIST, 2);
  trace(context, [shown]);
  stroke(context, INK, 7);
  stroke(context, GOLD, 4);
  drawSides(easel, composition, table);
}
