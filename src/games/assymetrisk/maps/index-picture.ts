// Domination's index picture, where a pixel's blue is its country's number.
import { requireWithin } from '../../../files/limits.ts';
import { boundsOf, type Point } from '../../../picture/plane.ts';
import type { Drawing } from './chart.ts';
import type { NumberedDraft } from './domination.ts';
import { neighboursOf } from './draft.ts';
import { Grid, SEA } from './grid.ts';
import { pageFor } from './page.ts';
import { decodePicture } from './pixels.ts';

const CELL = 3;

/** Undefined if the picture is not this map's. */
export function drawFromIndex({ places, numbers, links }: NumberedDraft, picture: Uint8Array): Drawing | undefined {
  const { width, height, data } = decodePicture(Buffer.from(picture));
  const owners = Array.from({ length: 256 }, (_, blue) => (blue === 255 ? SEA : numbers.indexOf(blue)));
  const ownerAt = (x: number, y: number): number => {
    const at = (Math.floor(y) * width + Math.floor(x)) * 4;
    return x >= 0 && x < width && data[at + 3] ? (owners[data[at + 2] ?? 255] ?? SEA) : SEA;
  };
  const located = places.flatMap(({ point }, at) => (point ? [ownerAt(...point) === at] : []));
  if (located.filter(Boolean).length < located.length / 2) return undefined;

  function* land(): Generator<Point> {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (ownerAt(x, y) !== SEA) yield [x, y];
    }
  }
  const bounds = boundsOf(land());
  if (!(bounds[2] > bounds[0])) return undefined;
  const page = pageFor(bounds, places.length, 0.05);
  const [left, top] = page.fit([0, 0]);
  const [next] = page.fit([1, 0]);
  const grid = new Grid(Math.ceil(page.width / CELL), Math.ceil(page.height / CELL), CELL);
  grid.redraw((_, x, y) => ownerAt((x * CELL - left) / (next - left), (y * CELL - top) / (next - left)));
  grid.swell();
  grid.swell();
  requireWithin('outlinePoints', grid.outlineLength());
  grid.part(neighboursOf(places.length, links), 2.3);
  const shapes = grid.shapes(places.length);
  return shapes.every((shape) => shape.length > 0) ? { ...page, shapes, smooth: true } : undefined;
}
