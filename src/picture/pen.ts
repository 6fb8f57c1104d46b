// The strokes that every game's picture is made of.
import { LRUCache } from 'lru-cache';
import { upTo } from '../engine/lists.ts';
import { type Context, font, type Weight } from './canvas.ts';
import type { Emblem, Shape } from './emblems.ts';
import { keepsLayers, stamp } from './layers.ts';
import { INK, WHITE } from './palette.ts';
import type { Point, Rect } from './plane.ts';

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly weight?: Weight;
  readonly align?: 'left' | 'center' | 'right';
  readonly halo?: string;
  /** Longer text is cut to this width. */
  readonly room?: number;
}

const widths = new LRUCache<string, number>({ max: 20_000 });

export function widthOf(context: Context, text: string, size: number, weight: Weight = 'bold'): number {
  const key = `${weight} ${Math.round(size)} ${text}`;
  let width = keepsLayers() ? widths.get(key) : undefined;
  if (width === undefined) {
    context.font = font(weight, size);
    width = context.measureText(text).width;
    widths.set(key, width);
  }
  return width;
}

/** Writes with the middle of the capitals at `y`, and returns the width. */
export function write(context: Context, text: string, [x, y]: Point, lettering: Lettering): number {
  const { colour, weight = 'bold', align = 'left', halo, room = Infinity } = lettering;
  const size = Math.round(lettering.size);
  const letters = [...text];
  let shown = text;
  while (widthOf(context, shown, size, weight) > room && letters.pop()) shown = `${letters.join('')}…`;
  const width = widthOf(context, shown, size, weight);
  const start: Point = [x - width * { left: 0, center: 0.5, right: 1 }[align], y + size * 0.35];
  const ink = (onto: Context, at: Point): void => {
    Object.assign(onto, { font: font(weight, size), textAlign: 'left', textBaseline: 'alphabetic', fillStyle: colour });
    if (halo)
      Object.assign(onto, { lineJoin: 'round', lineWidth: size * 0.22, strokeStyle: halo }).strokeText(shown, ...at);
    onto.fillText(shown, ...at);
  };
  if (!keepsLayers() || context.getTransform().b !== 0) ink(context, start);
  else {
    const bounds: Rect = [-size * 0.4 - 1, -size * 1.25 - 1, width + size * 0.4 + 1, size * 0.5 + 1];
    stamp(context, [weight, size, colour, halo, shown].join(), start, bounds, (layer) => ink(layer, [0, 0]));
  }
  return width;
}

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

function traceShape(context: Context, shape: Shape, [x, y]: Point, radius: number): void {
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

export function drawEmblem(context: Context, emblem: Emblem, at: Point, radius: number, text = ''): void {
  traceShape(context, emblem.shape, at, radius);
  // Two rims would blur together on a small one.
  stroke(context, INK, radius * (radius > 20 ? 0.24 : 0.16));
  if (radius > 20) stroke(context, WHITE, radius * 0.12);
  fill(context, emblem.colour);
  const size = radius * ([1.42, 1.42, 1.18][text.length] ?? 0.86);
  if (text) write(context, text, at, { size, colour: emblem.ink, weight: 'heavy', align: 'center' });
}

/** The outline left by a piece that is gone. */
export function drawGhost(context: Context, emblem: Emblem, at: Point, radius: number): void {
  traceShape(context, emblem.shape, at, radius * 0.8);
  fill(context, '#ffffff70');
  stroke(context, INK, radius * 0.16);
  stroke(context, emblem.colour, radius * 0.1);
}

/** A curved arrow that swells from its tail. */
export function drawArrow(context: Context, from: Point, to: Point, width: number, colour: string): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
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
