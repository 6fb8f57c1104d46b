// Domination's index picture, where a pixel's blue is its country's number.
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { boundsOf, type Point } from '../../../picture/plane.ts';
import type { Drawing } from './chart.ts';
import type { NumberedSketch } from './domination.ts';
import { Grid, SEA } from './grid.ts';
import { pageFor } from './page.ts';
import { LIMITS, neighboursOf } from './sketch.ts';
import { maps } from './words.ts';

const CELL = 3;

interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue, alpha. */
  readonly data: Uint8Array;
}

function decodeGif(bytes: Buffer): Pixels {
  const gif = new GifReader(bytes);
  const data = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width: gif.width, height: gif.height, data };
}

function decode(bytes: Buffer): Pixels {
  const isGif = bytes.toString('latin1', 0, 4) === 'GIF8';
  if (!isGif && bytes.toString('latin1', 1, 4) !== 'PNG') maps.refuse('picture-type');
  if (bytes.length < 24) maps.refuse('picture-broken');
  // From the header, before any memory is spent.
  const pixels = isGif
    ? bytes.readUInt16LE(6) * bytes.readUInt16LE(8)
    : bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
  if (pixels > LIMITS.megapixels * 1e6) maps.refuse('picture-size', { max: LIMITS.megapixels });
  try {
    return isGif ? decodeGif(bytes) : PNG.sync.read(bytes);
  } catch {
    return maps.refuse('picture-broken');
  }
}

/** Undefined if the picture is not this map's. */
export function drawFromIndex({ places, numbers, links }: NumberedSketch, picture: Uint8Array): Drawing | undefined {
  const { width, height, data } = decode(Buffer.from(picture));
  const owners = Array.from({ length: 256 }, (_, blue) => (blue === 255 ? SEA : numbers.indexOf(blue)));
  const ownerAt = (x: number, y: number): number => {
    const at = (Math.floor(y) * width + Math.floor(x)) * 4;
    return x >= 0 && x < width && data[at + 3] ? (owners[data[at + 2] ?? 255] ?? SEA) : SEA;
  };
  const located = places.flatMap(({ point }, at) => (point ? [ownerAt(...point) === at] : []));
  if (located.filter(Boolean).length < located.length / 2) return undefined;

  function* land(): Generator<Point> {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (ownerAt(x, y) !== SEA) yield [x, y];
  }
  const bounds = boundsOf(land());
  if (!(bounds[2] > bounds[0])) return undefined;
  const page = pageFor(bounds, places.length, 0.05);
  const [[left, top], [next]] = [page.fit([0, 0]), page.fit([1, 0])];
  const grid = new Grid(Math.ceil(page.width / CELL), Math.ceil(page.height / CELL), CELL);
  grid.redraw((_, x, y) => ownerAt((x * CELL - left) / (next - left), (y * CELL - top) / (next - left)));
  grid.swell();
  grid.swell();
  grid.part(neighboursOf(places.length, links), 2.3);
  const shapes = grid.shapes(places.length);
  return shapes.every((shape) => shape.length > 0) ? { ...page, shapes, smooth: true } : undefined;
}
