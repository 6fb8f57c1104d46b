// Parts of pictures that come up again and again, such as coasts and lettering, drawn once and then stamped.
import { LRUCache } from 'lru-cache';
import { must } from '../engine/lists.ts';
import { type Canvas, type Context, newCanvas, release, resized } from './canvas.ts';
import type { Point, Rect } from './plane.ts';

/** In bytes. Grounds have a budget of their own, as one of them would push out hundreds of words. */
const BUDGETS = { grounds: 10e6, stamps: 10e6 };
const LARGEST_STAMP = 150_000;
const OVERHEAD = 4000;
/** Below it, letters lose their dots and gaps, unless they are drawn larger and brought down. */
const LEAST_SHARP_SCALE = 0.5;

type Memo = LRUCache<string, { readonly value: unknown }>;

interface Shelves extends Record<keyof typeof BUDGETS, LRUCache<string, Canvas>> {
  memoOf(owner: object, most: number): Memo;
}

/** Set while layers are kept. All caches are made through it, so a page that keeps none is not sent their code. */
let shelves: Shelves | undefined;

function newShelves(): Shelves {
  const sizeCalculation = ({ width, height }: Canvas): number => width * height * 4 + OVERHEAD;
  const memos = new Map<object, Memo>();
  return {
    grounds: new LRUCache({ maxSize: BUDGETS.grounds, sizeCalculation, dispose: release }),
    stamps: new LRUCache({ maxSize: BUDGETS.stamps, sizeCalculation, dispose: release }),
    memoOf(owner, most) {
      if (!memos.has(owner)) memos.set(owner, new LRUCache({ max: most }));
      return must(memos.get(owner), 'memo');
    },
  };
}

/** Off until asked for, as a process that draws a few pictures would only waste the memory. */
export function keepLayers(keep: boolean): void {
  if (keep) shelves ??= newShelves();
  else {
    shelves?.grounds.clear();
    shelves?.stamps.clear();
    shelves = undefined;
  }
}

export function keepsLayers(): boolean {
  return shelves !== undefined;
}

/** Remembers the latest `most` of some results, along with the layers. Each must depend on nothing but its key. */
export function memo<Value>(most: number): (key: string, make: () => Value) => Value {
  return function recall(key, make) {
    const known = shelves?.memoOf(recall, most);
    const found = known?.get(key);
    if (found) return found.value as Value;
    const value = make();
    known?.set(key, { value });
    return value;
  };
}

function layerOf(
  width: number,
  height: number,
  [left, top]: Point,
  scale: number,
  draw: (context: Context) => void,
): Canvas {
  const fineness = scale < LEAST_SHARP_SCALE ? 2 : 1;
  const canvas = newCanvas(width * fineness, height * fineness);
  const context = canvas.getContext('2d');
  context.setTransform(scale * fineness, 0, 0, scale * fineness, -left * fineness, -top * fineness);
  draw(context);
  // Or the context would hold it for as long as the layer is kept.
  context.beginPath();
  if (fineness === 1) return canvas;
  const layer = resized(canvas, width);
  release(canvas);
  return layer;
}

/** A context's transform. Asking for it costs as much as a stamp. */
type Transform = Readonly<Record<'a' | 'b' | 'd' | 'e' | 'f', number>>;

/**
 * Puts what `draw` draws around the origin at a point, to the nearest pixel. It must stay within the bounds, and
 * depend on nothing but the key. The context may be moved and scaled, but not turned. Its path is dropped.
 */
export function stamp(
  context: Context,
  key: string,
  [x, y]: Point,
  bounds: Rect,
  draw: (context: Context) => void,
  { a: scale, d, e, f }: Transform = context.getTransform(),
): void {
  const left = Math.floor(bounds[0] * scale);
  const top = Math.floor(bounds[1] * scale);
  const width = Math.ceil(bounds[2] * scale) - left;
  const height = Math.ceil(bounds[3] * scale) - top;
  const shelf = width * height * 4 > LARGEST_STAMP ? shelves?.grounds : shelves?.stamps;
  const name = `${scale} ${key}`;
  let layer = shelf?.get(name);
  if (!layer) {
    layer = layerOf(width, height, [left, top], scale, draw);
    shelf?.set(name, layer);
  }
  // node-canvas would copy it out and back.
  context.beginPath();
  const column = Math.round(x * scale + e) + left;
  const row = Math.round(y * scale + f) + top;
  if (scale === 1 && Number.isInteger(e) && Number.isInteger(f)) context.drawImage(layer, column - e, row - f);
  else {
    context.resetTransform();
    context.drawImage(layer, column, row);
    context.setTransform(scale, 0, 0, d, e, f);
  }
}

/** For small things, which are quicker drawn in place than on a layer that will be thrown away, and may be turned. */
export function stampIfKept(
  context: Context,
  key: string,
  at: Point,
  bounds: Rect,
  draw: (context: Context, at: Point) => void,
): void {
  const transform = shelves && context.getTransform();
  if (transform?.b === 0) stamp(context, key, at, bounds, (layer) => draw(layer, [0, 0]), transform);
  else draw(context, at);
}
