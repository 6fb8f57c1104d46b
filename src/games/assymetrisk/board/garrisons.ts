// Regiments and names, sized for the screen: a closer look shows more of them.
import type { Viewer } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import type { Camera } from '../../../picture/board.ts';
import type { Context } from '../../../picture/canvas.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { GOLD, INK } from '../../../picture/palette.ts';
import { drawEmblem, drawGhost, fill, stroke, traceDisc, widthOf, write } from '../../../picture/pen.ts';
import { around, boundsOf, cornersOf, middleOf, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import { drawChange } from '../picture/forces.ts';
import { drawPalace } from '../picture/icons.ts';
import type { Marker } from '../picture/markers.ts';
import type { Site } from './sites.ts';

/** Radii, in pixels. A smaller one than the second has no room for its figure. */
const LARGEST = 19;
const LEGIBLE = 6.5;
const PIP = 2.5;
/** Markers that lack no more room than this spill over a little, and stay legible. */
const CROWDING = 0.8;
/** From one marker to the next, in radii. */
const PITCH = 2.25;
/** The share of the way to the nearest neighbour that markers may cover. */
const SPREAD = 0.9;
const GLOW = '#ffe79a';
const HALO = '#fbf6e9d9';

interface Placed extends Marker {
  readonly at: Point;
  readonly radius: number;
}

export interface Garrison {
  readonly site: Site;
  readonly markers: readonly Placed[];
  readonly bounds: Rect;
}

function inRows(present: readonly Marker[], [x, y]: Point, columns: number, radius: number): Placed[] {
  const rows = Math.ceil(present.length / columns);
  const pitch = radius * PITCH;
  return present.map((marker, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, present.length - row * columns);
    return {
      ...marker,
      radius,
      at: [x + ((index % columns) - (inRow - 1) / 2) * pitch, y + (row - (rows - 1) / 2) * pitch],
    };
  });
}

/** Where they cannot all be read, the strongest can, and the others are pips beside it. */
function arranged(present: readonly Marker[], [x, y]: Point, room: number, usual: number): Placed[] {
  const radiusIn = (columns: number): number =>
    Math.min(usual, room / PITCH / Math.max(columns, Math.ceil(present.length / columns)));
  const columns = best([1, 2, 3].slice(0, present.length), radiusIn).at(-1) ?? 1;
  const radius = radiusIn(columns);
  if (radius >= LEGIBLE * CROWDING) return inRows(present, [x, y], columns, Math.max(radius, LEGIBLE));
  if (room < LEGIBLE * 2) return inRows(present, [x, y], columns, Math.max(radius, PIP));
  const others = present.slice(1);
  return [
    ...inRows(present.slice(0, 1), [x - (others.length > 0 ? PIP : 0), y], 1, LEGIBLE),
    ...inRows(others, [x + LEGIBLE, y], 1, PIP),
  ];
}

/** `usual` is the radius on roomy land, so that most territories look alike. */
export function garrisonOf(site: Site, present: readonly Marker[], camera: Camera, usual: number): Garrison {
  const middle = camera.at(site.anchor);
  const markers = arranged(present, middle, site.room * camera.scale * SPREAD, usual);
  const corners = markers.flatMap(({ at, radius }) => cornersOf(around(at, radius * PITCH)));
  return { site, markers, bounds: boundsOf([middle, ...corners]) };
}

export function usualRadius(sites: readonly Site[], { scale }: Camera): number {
  const room = sites.map((site) => site.room).sort((a, b) => a - b)[sites.length >> 1] ?? 0;
  return Math.min(LARGEST, Math.max(9, room * scale * 0.21));
}

export function drawGarrison(context: Context, { markers }: Garrison): void {
  for (const { seat, count, at, radius } of markers) {
    if (count === 0) drawGhost(context, emblemOf(seat), at, radius);
    else drawEmblem(context, emblemOf(seat), at, radius, radius >= LEGIBLE ? String(count) : '');
  }
  for (const { count, change, at, radius } of markers) {
    const size = Math.max(10, radius * 0.8);
    // On a small marker it hangs lower, clear of the figure.
    const drop = Math.max(radius, radius * 0.55 + size * 0.6);
    const corner: Point = count > 0 ? [at[0] + radius * 0.75, at[1] + drop] : at;
    if (change !== 0 && radius >= LEGIBLE) drawChange(context, change, corner, size);
  }
}

/** Behind the viewer's own marker, or else in the middle. */
export function drawGlow(context: Context, { markers, bounds }: Garrison, viewer: Viewer): void {
  const { at = middleOf(bounds), radius = LEGIBLE } = markers.find(({ seat }) => seat === viewer) ?? {};
  traceDisc(context, at, radius * 1.3 + 1);
  stroke(context, `${GOLD}80`, radius * 0.7);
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

export function drawCapital(context: Context, { bounds, markers }: Garrison): void {
  const size = Math.max(6, (markers[0]?.radius ?? 0) * 0.7);
  drawPalace(context, [bounds[0] - size * 0.9, (bounds[1] + bounds[3]) / 2], size);
}
