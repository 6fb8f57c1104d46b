// Regiments and names, sized for the screen: a closer look shows more of them.
import type { Viewer } from '../../../engine/game.ts';
import { best, must, upTo } from '../../../engine/lists.ts';
import type { Camera } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, INK } from '../../../picture/palette.ts';
import { drawEmblem, drawGhost, fill, stroke, traceDisc, widthOf, write } from '../../../picture/pen.ts';
import { around, middleOf, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import { drawChange } from '../picture/forces.ts';
import { drawPalace } from '../picture/icons.ts';
import type { Marker } from '../picture/markers.ts';
import type { Site } from './sites.ts';

/** Radii, in pixels. A smaller one than the second has no room for its figure. */
const LARGEST = 19;
const LEGIBLE = 6.5;
const SMALLEST = 2.5;
/** From one marker to the next, in radii. */
const PITCH = 2.25;
/** The share of the way to the nearest neighbour that markers may cover. */
const SPREAD = 0.9;
const GLOW = '#ffe79a';
const HALO = '#fbf6e9d9';

export interface Garrison {
  readonly site: Site;
  readonly radius: number;
  readonly markers: readonly (Marker & { readonly at: Point })[];
  readonly bounds: Rect;
}

/** `usual` is the radius on roomy land, so that most territories look alike. */
export function garrisonOf(site: Site, present: readonly Marker[], camera: Camera, usual: number): Garrison {
  const [x, y] = camera.at(site.anchor);
  const room = site.room * camera.scale * SPREAD;
  const radiusIn = (columns: number): number =>
    Math.min(usual, room / PITCH / Math.max(columns, Math.ceil(present.length / columns)));
  const ways = upTo(Math.max(1, Math.min(3, present.length))).map((index) => index + 1);
  const columns = must(best(ways, radiusIn).at(-1), 'columns');
  const radius = Math.max(radiusIn(columns), room / PITCH > LEGIBLE * 1.3 ? LEGIBLE : SMALLEST);
  const rows = Math.ceil(present.length / columns);
  const pitch = radius * PITCH;
  const markers = present.map((marker, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, present.length - row * columns);
    const at: Point = [x + ((index % columns) - (inRow - 1) / 2) * pitch, y + (row - (rows - 1) / 2) * pitch];
    return { ...marker, at };
  });
  return { site, radius, markers, bounds: around([x, y], rows > 0 ? columns * pitch : 0, rows * pitch) };
}

export function usualRadius(sites: readonly Site[], { scale }: Camera): number {
  const room = sites.map((site) => site.room).sort((a, b) => a - b)[sites.length >> 1] ?? 0;
  return Math.min(LARGEST, Math.max(9, room * scale * 0.21));
}

export function drawGarrison(context: Context, { markers, radius }: Garrison): void {
  for (const { seat, count, at } of markers) {
    if (count === 0) drawGhost(context, emblemOf(seat), at, radius);
    else drawEmblem(context, emblemOf(seat), at, radius, radius >= LEGIBLE ? String(count) : '');
  }
  if (radius < LEGIBLE) return;
  for (const { count, change, at } of markers) {
    const corner: Point = count > 0 ? [at[0] + radius * 0.75, at[1] + radius] : at;
    if (change !== 0) drawChange(context, change, corner, Math.max(10, radius * 0.8));
  }
}

/** Behind the viewer's own marker, or else the middle. */
export function drawGlow(context: Context, { markers, bounds, radius }: Garrison, viewer: Viewer): void {
  traceDisc(context, markers.find(({ seat }) => seat === viewer)?.at ?? middleOf(bounds), radius * 1.3 + 1.5);
  stroke(context, `${GOLD}80`, radius * 0.6 + 2);
  stroke(context, INK, 1.5);
  fill(context, GLOW);
}

/** On one line, or broken where it comes out narrowest. */
function wrappings(name: string): string[][] {
  const breaks = [...name.matchAll(/[ -](?=.)/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  return [[name], ...best(breaks, (lines) => -Math.max(...lines.map(({ length }) => length))).slice(0, 1)];
}

/** Above its regiments, or else below, and only where it covers nothing. The roomiest go first. */
export function drawNames(
  context: Context,
  garrisons: readonly Garrison[],
  nameOf: (site: Site) => string,
  camera: Camera,
  usual: number,
): void {
  const size = Math.round(Math.min(16, Math.max(10, usual * 0.9)));
  const taken = garrisons.map(({ bounds }) => bounds);
  for (const { site, bounds } of garrisons.toSorted((a, b) => b.site.room - a.site.room)) {
    const room = site.room * camera.scale;
    if (room < size * 2.9) continue;
    const x = (bounds[0] + bounds[2]) / 2;
    const widthOfAll = (lines: readonly string[]): number =>
      Math.max(...lines.map((line) => widthOf(context, line, size)));
    const [whole = [], broken] = wrappings(nameOf(site));
    const forms = !broken ? [whole] : widthOfAll(whole) > room * 1.1 ? [broken, whole] : [whole, broken];
    const places = [-1, 1].flatMap((side) =>
      forms.map((lines) => {
        const height = lines.length * size;
        const y = (side < 0 ? bounds[1] : bounds[3]) + side * (height / 2 + 0.5);
        return { lines, rect: around([x, y], widthOfAll(lines), height - 1) };
      }),
    );
    const place = places.find(({ rect }) => !taken.some((other) => overlap(rect, other)));
    if (!place) continue;
    taken.push(place.rect);
    for (const [row, line] of place.lines.entries())
      write(context, line, [x, place.rect[1] + (row + 0.5) * size], { size, colour: INK, align: 'center', halo: HALO });
  }
}

export function drawCapital(context: Context, { bounds, radius }: Garrison): void {
  const size = Math.max(6, radius * 0.7);
  drawPalace(context, [bounds[0] - size * 0.9, (bounds[1] + bounds[3]) / 2], size);
}
