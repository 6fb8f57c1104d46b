// The whole table in small: which part the picture shows, and the squares where each side has pieces.
import type { Context } from '../../picture/canvas.ts';
import { stamp, stampIfKept } from '../../picture/layers.ts';
import { GOLD, INK, MIST, NIGHT, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceShape } from '../../picture/pen.ts';
import { around, cornersOf, type Rect, sizeOf } from '../../picture/plane.ts';
import { barsRound, fillBars } from '../../picture/strokes.ts';
import type { Point } from '../point.ts';
import type { Extent } from '../spots.ts';
import type { Composition } from './composition.ts';
import { Easel } from './easel.ts';
import { wholeOf } from './framing.ts';
import type { Ground } from './ground.ts';
import { sideEmblem } from './markers.ts';
import { WIDTH } from './page.ts';

function drawSide(context: Context, seat: number, at: Point, radius: number): void {
  const { shape, colour } = sideEmblem(seat);
  stampIfKept(context, `side ${seat} ${radius}`, at, around([0, 0], 2.3 * radius + 4), (onto, centre) => {
    traceShape(onto, shape, centre, radius);
    stroke(onto, WHITE, 2);
    fill(onto, colour);
  });
}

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
      const shift = (index - (seats.size - 1) / 2) * radius;
      drawSide(easel.context, seat, [x + shift, y + shift], radius);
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
  const [left, top, right, bottom] = composition.viewport.window;
  const shown: Rect = [...easel.at([left, top]), ...easel.at([right, bottom])];
  trace(context, [cornersOf(frame), cornersOf(shown)]);
  fill(context, `${NIGHT}68`);
  fillBars(context, barsRound(frame, 2), MIST);
  fillBars(context, barsRound(shown, 7), INK);
  fillBars(context, barsRound(shown, 4), GOLD);
  drawSides(easel, composition, table);
}
