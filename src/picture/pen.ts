// The strokes that every game's picture is made of.
import { upTo } from '../engine/lists.ts';
import type { Context } from './canvas.ts';
import type { Emblem, Shape } from './emblems.ts';
import { stampIfKept } from './layers.ts';
import { write } from './lettering.ts';
import { INK, WHITE } from './palette.ts';
import { around, type Point } from './plane.ts';

export { widthOf, write } from './lettering.ts';

export function trace(context: Context, lines: readonly (readonly Point[])[], closed = true): void {
  context.beginPath();
  for (const line of lines) {
    for (const [at, [x, y]] of line.entries()) {
      if (at === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
    if (closed) context.closePath();
  }
}

export function fill(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill('evenodd');
}

export function stroke(context: Context, colour: string, width: number, dashes: number[] = []): void {
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

export function traceCard(context: Context, [x, y]: Point, width: number, height: number, radius: number): void {
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(radius, width / 2, height / 2));
}

export function traceDisc(context: Context, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceShape(context: Context, shape: Shape, [x, y]: Point, radius: number): void {
  const spokes = (reaches: readonly number[]): Point[] =>
    reaches.map((reach, at) => {
      const angle = (2 * Math.PI * at) / reaches.length;
      return [reach * Math.sin(angle), -reach * Math.cos(angle)];
    });
  context.save();
  context.translate(x, y);
  context.scale(radius / 100, radius / 100);
  context.beginPath();
  if (shape === 'circle') context.arc(0, 0, 94, 0, 2 * Math.PI);
  else if (shape === 'square') context.roundRect(-84, -84, 168, 168, 16);
  else if (shape === 'diamond') trace(context, [spokes([108, 108, 108, 108])]);
  else if (shape === 'star') trace(context, [spokes(upTo(10).map((at) => (at % 2 ? 74 : 112)))]);
  else if (shape === 'heart') {
    context.moveTo(0, -64);
    context.bezierCurveTo(30, -112, 104, -92, 100, -24);
    context.bezierCurveTo(96, 30, 44, 70, 0, 102);
    context.bezierCurveTo(-44, 70, -96, 30, -100, -24);
    context.bezierCurveTo(-104, -92, -30, -112, 0, -64);
  } else {
    context.moveTo(0, -100);
    context.lineTo(86, -76);
    context.bezierCurveTo(92, 20, 66, 72, 0, 104);
    context.bezierCurveTo(-66, 72, -92, 20, -86, -76);
  }
  context.closePath();
  context.restore();
}

function inkEmblem(context: Context, emblem: Emblem, at: Point, radius: number): void {
  traceShape(context, emblem.shape, at, radius);
  // Two rims would blur together on a small one.
  stroke(context, INK, radius * (radius > 20 ? 0.24 : 0.16));
  if (radius > 20) stroke(context, WHITE, radius * 0.12);
  fill(context, emblem.colour);
}

export function drawEmblem(context: Context, emblem: Emblem, at: Point, radius: number, text = ''): void {
  const key = `emblem ${emblem.shape} ${emblem.colour} ${radius}`;
  stampIfKept(context, key, at, around([0, 0], radius * 2.5 + 2), (onto, centre) =>
    inkEmblem(onto, emblem, centre, radius),
  );
  const size = radius * ([1.42, 1.42, 1.18][text.length] ?? 0.86);
  if (text) write(context, text, at, { size, colour: emblem.ink, weight: 'heavy', align: 'center' });
}

/** The outline left by a piece that is gone. */
export function drawGhost(context: Context, emblem: Emblem, at: Point, radius: number): void {
  const key = `ghost ${emblem.shape} ${emblem.colour} ${radius}`;
  stampIfKept(context, key, at, around([0, 0], radius * 2 + 2), (onto, centre) => {
    traceShape(onto, emblem.shape, centre, radius * 0.8);
    fill(onto, '#ffffff70');
    stroke(onto, INK, radius * 0.16);
    stroke(onto, emblem.colour, radius * 0.1);
  });
}

/** A curved arrow that swells from its tail. */
export function drawArrow(context: Context, from: Point, to: Point, width: number, colour: string): void {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.hypot(dx, dy);
  const head = Math.min(width * 2.1, length * 0.6);
  const bend = Math.min(length * 0.12, 60);
  const neck = 1 - head / length;
  const edge = (along: number, aside: number): Point => {
    const offset = 4 * bend * along * (1 - along) + aside;
    return [from[0] + dx * along + (dy / length) * offset, from[1] + dy * along - (dx / length) * offset];
  };
  const side = (sign: number): Point[] => [
    ...upTo(13).map((step) => edge((neck * step) / 12, sign * width * (0.14 + 0.03 * step))),
    edge(neck, sign * width * 1.15),
  ];
  trace(context, [[...side(1), to, ...side(-1).reverse()]]);
  stroke(context, INK, width * 0.28);
  fill(context, colour);
}
