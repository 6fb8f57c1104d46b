// Cheaper strokes than the pen's, for what is faint, frequent, or square with the picture.
import type { Context } from './canvas.ts';
import { stampIfKept } from './layers.ts';
import { fill, stroke, traceDisc } from './pen.ts';
import { around, type Point, type Rect } from './plane.ts';

/**
 * Without blended edges, which do not show between near shades. It is three times quicker, and so is its PNG.
 * Only Cairo can; other canvases blend as ever.
 */
export function unblended(context: Context, draw: () => void): void {
  Object.assign(context, { antialias: 'none' });
  draw();
  Object.assign(context, { antialias: 'gray' });
}

/** With square ends, as round ones double the cost of a dashed line or a bundle of short ones. */
export function strokeBlunt(context: Context, colour: string, width: number, dashes: number[] = []): void {
  context.lineJoin = 'miter';
  context.miterLimit = 2;
  context.lineCap = 'butt';
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/** A disc, with its rim half over its edge. */
export function drawDot(context: Context, at: Point, radius: number, colour: string, rim = '', width = 0): void {
  const key = `dot ${radius.toFixed(1)} ${colour} ${rim} ${width}`;
  stampIfKept(context, key, at, around([0, 0], 2 * radius + width + 2), (onto, centre) => {
    traceDisc(onto, centre, radius);
    fill(onto, colour);
    if (width > 0) stroke(onto, rim, width);
  });
}

/** On the canvas's own pixels, whatever its scale, which keeps them sharp and the picture light. */
export function fillBars(context: Context, bars: readonly Rect[], colour: string): void {
  const density = context.getTransform().a;
  const place = (value: number): number => Math.round(value * density) / density;
  // Cairo would copy the last path for each bar.
  context.beginPath();
  context.fillStyle = colour;
  for (const [left, top, right, bottom] of bars)
    context.fillRect(place(left), place(top), place(right - left), place(bottom - top));
}

/** The four bars of a line round a rectangle. */
export function barsRound([left, top, right, bottom]: Rect, width: number): Rect[] {
  const half = width / 2;
  return [
    [left - half, top - half, right + half, top + half],
    [left - half, bottom - half, right + half, bottom + half],
    [left - half, top, left + half, bottom],
    [right - half, top, right + half, bottom],
  ];
}

/** Draws within a frame whose edges are taken to whole pixels: any other clip slows every stroke. */
export function drawWithin(context: Context, frame: Rect, draw: () => void): void {
  const density = context.getTransform().a;
  const [left = 0, top = 0, right = 0, bottom = 0] = frame.map((edge) => Math.round(edge * density) / density);
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  draw();
  context.restore();
}
