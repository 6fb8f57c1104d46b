// Finds each territory's plaque (its name over its markers) a place where it covers no other.
import { polygonArea, polygonContains } from 'd3-polygon';
import { must, sum, upTo } from '../../../engine/lists.ts';
import type { Point } from '../../../picture/pen.ts';
import type { Atlas, Land, Ring } from '../atlas.ts';

export interface Contents {
  readonly land: Land;
  readonly name: string;
  readonly capital: boolean;
  readonly markers: number;
}

interface Form {
  readonly lines: readonly string[];
  readonly columns: number;
  readonly width: number;
  readonly height: number;
}

export interface Plaque extends Contents, Form {
  readonly centre: Point;
  readonly scale: number;
  /** Too far off its land to be read as belonging to it, so it is tied to it by a line. */
  readonly calledOut: boolean;
}

/** At scale 1, in pixels. */
export const NAME_SIZE = 31;
export const LINE = 30;
export const MARKER = 62;

const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.54];
const CELL = 6;
const SEA = -1;

type Measure = (text: string) => number;

const grids = new WeakMap<Atlas, Int16Array>();

function polygon(ring: Ring): [number, number][] {
  return ring as [number, number][];
}

function gridOf(atlas: Atlas): Int16Array {
  const columns = Math.ceil(atlas.width / CELL);
  const grid = new Int16Array(columns * Math.ceil(atlas.height / CELL)).fill(SEA);
  for (const [index, { rings }] of atlas.territories.entries()) {
    const [xs, ys] = [rings.flat().map(([x]) => x / CELL), rings.flat().map(([, y]) => y / CELL)];
    const [right, bottom] = [Math.min(columns, Math.max(...xs)), Math.max(...ys)];
    const left = Math.max(0, Math.floor(Math.min(...xs)));
    for (let y = Math.max(0, Math.floor(Math.min(...ys))); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const within = rings.filter((ring) => polygonContains(polygon(ring), [(x + 0.5) * CELL, (y + 0.5) * CELL]));
        if (within.length % 2 === 1) grid[y * columns + x] = index;
      }
    }
  }
  grids.set(atlas, grid);
  return grid;
}

function landAt(atlas: Atlas, x: number, y: number): Land | undefined {
  const grid = grids.get(atlas) ?? gridOf(atlas);
  return atlas.territories[grid[Math.floor(y / CELL) * Math.ceil(atlas.width / CELL) + Math.floor(x / CELL)] ?? SEA];
}

/** A name on one line, and broken in two as evenly as its spaces and hyphens allow. */
function wrappings(name: string, measure: Measure): string[][] {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  const widest = (lines: string[]): number => Math.max(...lines.map(measure));
  return [[name], ...breaks.sort((a, b) => widest(a) - widest(b)).slice(0, 1)];
}

function formsOf({ name, markers, capital }: Contents, measure: Measure): Form[] {
  const widths = markers > 2 ? [Math.min(markers, 4), Math.ceil(markers / 2)] : [Math.max(1, markers)];
  return wrappings(name, measure).flatMap((lines) =>
    widths.map((columns) => ({
      lines,
      columns,
      width: Math.max(Math.max(...lines.map(measure)) + (capital ? LINE * 1.3 : 0) + 10, columns * MARKER + 6),
      height: lines.length * LINE + Math.ceil(markers / columns) * MARKER + 4,
    })),
  );
}

export function overlap(a: Plaque, b: Plaque): boolean {
  return (
    Math.abs(a.centre[0] - b.centre[0]) * 2 < a.width * a.scale + b.width * b.scale &&
    Math.abs(a.centre[1] - b.centre[1]) * 2 < a.height * a.scale + b.height * b.scale
  );
}

const OFFSETS: readonly Point[] = upTo(420).map((step) => {
  const [reach, angle] = [step * 0.45 + 5 * Math.sqrt(step), step * 2.39996];
  return [reach * Math.cos(angle), reach * Math.sin(angle)];
});

/** The shares of a rectangle that lie on its own land and on other land. */
function footing(atlas: Atlas, land: Land, [x, y]: Point, width: number, height: number): [number, number] {
  let [own, foreign] = [0, 0];
  for (let sample = 0; sample < 20; sample++) {
    const under = landAt(
      atlas,
      x + ((sample % 5) / 4 - 0.5) * width * 0.9,
      y + (Math.floor(sample / 5) / 3 - 0.5) * height * 0.9,
    );
    if (under === land) own += 1;
    else if (under) foreign += 1;
  }
  return [own / 20, foreign / 20];
}

function settle(
  atlas: Atlas,
  contents: Contents,
  forms: readonly Form[],
  scale: number,
  others: readonly Plaque[],
): [Plaque, number] {
  const { land } = contents;
  let found: [Plaque, number] | undefined;
  for (const [dx, dy] of OFFSETS) {
    const distance = Math.hypot(dx, dy);
    if (found && distance / 260 > found[1]) break;
    for (const form of forms) {
      const [width, height] = [form.width * scale, form.height * scale];
      const x = Math.min(Math.max(land.anchor[0] + dx, width / 2), atlas.width - width / 2);
      const y = Math.min(Math.max(land.anchor[1] + dy, height / 2), atlas.height - height / 2);
      const [own, foreign] = footing(atlas, land, [x, y], width, height);
      const calledOut = own === 0 || foreign > own * 0.8;
      const fit = distance / 260 + foreign * 2.2 + (1 - own) * 0.4 + (calledOut ? 0.5 : 0) + form.lines.length * 0.05;
      if (found && fit >= found[1]) continue;
      const plaque = { ...contents, ...form, centre: [x, y] as const, scale, calledOut };
      const cost = fit + others.filter((other) => overlap(plaque, other)).length * 100;
      if (!found || cost < found[1]) found = [plaque, cost];
    }
  }
  return must(found, 'place for a plaque');
}

/** The largest scale at which nothing overlaps and few plaques leave their land. */
export function layOut(atlas: Atlas, all: readonly Contents[], measure: Measure): Plaque[] {
  const area = ({ land }: Contents): number => sum(land.rings.map((ring) => Math.abs(polygonArea(polygon(ring)))));
  const smallestFirst = all
    .map((contents) => ({ contents, area: area(contents), forms: formsOf(contents, measure) }))
    .sort((a, b) => a.area - b.area);
  let plaques: Plaque[] = [];
  for (const scale of SCALES) {
    plaques = [];
    let worst = 0;
    for (const { contents, forms } of smallestFirst) {
      const [plaque, cost] = settle(atlas, contents, forms, scale, plaques);
      plaques.push(plaque);
      worst = Math.max(worst, cost);
    }
    if (worst < 1.15 + (1 - scale) * 1.2) break;
  }
  return plaques;
}
