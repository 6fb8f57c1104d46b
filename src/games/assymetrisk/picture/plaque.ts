// A plaque is a territory's name over its markers. These are the shapes that it can take.
import { upTo } from '../../../engine/lists.ts';
import { around, grown, type Line, nearestIn, type Point, type Rect } from '../../../picture/plane.ts';
import type { Land } from '../atlas.ts';

/** At scale 1, in pixels. */
export const NAME_SIZE = 31;
export const MARKER = 62;
/** The palace beside the capital's name, in lines. */
export const PALACE = 1.3;
const PADDING = 5;

export type Measure = (text: string) => number;

export interface Contents {
  readonly land: Land;
  readonly name: string;
  readonly capital: boolean;
  readonly markers: number;
}

/** At scale 1, around its own centre. */
export interface Form {
  readonly lines: readonly string[];
  readonly nameSize: number;
  readonly width: number;
  readonly height: number;
  readonly slots: readonly Point[];
  /** Points along the lettering. */
  readonly lettering: readonly Point[];
  /** How much worse it reads than the plainest form. */
  readonly cost: number;
}

export interface Plaque extends Contents {
  readonly form: Form;
  readonly centre: Point;
  readonly scale: number;
  /** It stands off its land, on a card tied to it by a line. */
  readonly calledOut: boolean;
}

/** All that its forms depend on. */
export function keyOf({ name, capital, markers }: Contents): string {
  return `${markers} ${capital} ${name}`;
}

export function rectOf({ centre, form, scale }: Pick<Plaque, 'centre' | 'form' | 'scale'>): Rect {
  return around(centre, form.width * scale, form.height * scale);
}

/** A call-out's line, from the edge of its card. */
export function leaderOf(plaque: Plaque): Line {
  return [nearestIn(grown(rectOf(plaque), -8 * plaque.scale), plaque.land.anchor), plaque.land.anchor];
}

export function placeOn({ centre: [x, y], scale }: Plaque, [across, down]: Point): Point {
  return [x + across * scale, y + down * scale];
}

/** A name on one line, and broken in two as evenly as its spaces and hyphens allow. */
function wrappings(name: string, measure: Measure): string[][] {
  const breaks = [...name.matchAll(/[ -](?=.)/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  const widest = (lines: string[]): number => Math.max(...lines.map(measure));
  return [[name], ...breaks.sort((a, b) => widest(a) - widest(b)).slice(0, 1)];
}

function formOf(
  { markers, capital }: Contents,
  lines: string[],
  size: number,
  columns: number,
  measure: Measure,
): Form {
  const nameSize = NAME_SIZE * size;
  const widths = lines.map((line) => measure(line) * size + (capital ? nameSize * PALACE : 0));
  const heading = lines.length * nameSize;
  const height = heading + Math.ceil(markers / columns) * MARKER + 2 * PADDING;
  const top = PADDING - height / 2;
  const slots = upTo(markers).map((at): Point => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, markers - row * columns);
    return [((at % columns) - (inRow - 1) / 2) * MARKER, top + heading + (row + 0.5) * MARKER];
  });
  const lettering = widths.flatMap((width, row) =>
    upTo(7).map((step): Point => [(step / 6 - 0.5) * width * 0.94, top + (row + 0.5) * nameSize]),
  );
  const width = Math.max(Math.max(...widths) * 1.03, Math.min(markers, columns) * MARKER) + 2 * PADDING;
  const cost = lines.length * 0.04 + (1 - size) * 0.9 + Math.ceil(markers / columns) * 0.02 + (columns > 4 ? 0.3 : 0);
  return { lines, nameSize, width, height, slots, lettering, cost };
}

export function formsOf(contents: Contents, measure: Measure): Form[] {
  const columns = [[1], [1], [2, 1], [3, 2], [2, 4], [3, 2, 5], [3, 2, 6]][contents.markers] ?? [3];
  return wrappings(contents.name, measure).flatMap((lines) =>
    [1, 0.84].flatMap((size) => columns.map((count) => formOf(contents, lines, size, count, measure))),
  );
}
