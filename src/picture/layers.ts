// Parts of pictures that come up again and again, such as coasts and lettering, drawn once and then stamped.
import { LRUCache } from 'lru-cache';
import { type Canvas, type Context, newCanvas, release } from './canvas.ts';
import type { Point, Rect } from './plane.ts';

/** The drawing process keeps this many bytes of them. */
const BUDGET = 48e6;
const OVERHEAD = 4000;

const MOST_MEASURES = 20_000;

let layers: LRUCache<string, Canvas> | undefined;
let measures: LRUCache<string, number> | undefined;

/** Off until asked for, as a process that draws a few pictures would only waste the memory. */
export function keepLayers(keep: boolean): void {
  const sizeCalculation = ({ width, height }: Canvas): number => width * height * 4 + OVERHEAD;
  layers = keep ? (layers ?? new LRUCache({ maxSize: BUDGET, sizeCalculation, dispose: release })) : undefined;
  measures = keep ? (measures ?? new LRUCache({ max: MOST_MEASURES })) : undefined;
}

/** Remembered along with the layers. */
export function measured(key: string, measure: () => number): number {
  const figure = measures?.get(key) ?? measure();
  measures?.set(key, figure);
  return figure;
}

export function keepsLayers(): boolean {
  return layers !== undefined;
}

/**
 * Puts what `draw` draws around the origin at a point, to the nearest pixel. It must stay within the bounds, and
 * depend on nothing but the key. The context may be moved and scaled, but not turned.
 */
export function stamp(
  context: Context,
  key: string,
  [x, y]: Point,
  bounds: Rect,
  draw: (context: Context) => void,
): void {
  const { a: scale, e, f } = context.getTransform();
  const left = Math.floor(bounds[0] * scale);
  const top = Math.floor(bounds[1] * scale);
  let layer = layers?.get(`${scale} ${key}`);
  if (!layer) {
    layer = newCanvas(Math.ceil(bounds[2] * scale) - left, Math.ceil(bounds[3] * scale) - top);
    const own = layer.getContext('2d');
    own.setTransform(scale, 0, 0, scale, -left, -top);
    draw(own);
    layers?.set(`${scale} ${key}`, layer);
  }
  context.save();
  context.resetTransform();
  context.drawImage(layer, Math.round(x * scale + e) + left, Math.round(y * scale + f) + top);
  context.restore();
}

/** For small things, which are quicker drawn in place than on a layer that will be thrown away. */
export function stampIfKept(
  context: Context,
  key: string,
  at: Point,
  bounds: Rect,
  draw: (context: Context, at: Point) => void,
): void {
  if (layers) stamp(context, key, at, bounds, (layer) => draw(layer, [0, 0]));
  else draw(context, at);
}
