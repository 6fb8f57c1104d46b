// Land for a map that has none. Each territory grows from its point and reaches towards its neighbours.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { createNoise2D } from 'simplex-noise';
import { must, upTo } from '../../../engine/lists.ts';
import { along, distance, type Line, meet, type Point } from '../../../picture/plane.ts';
import type { Drawing } from './chart.ts';
import { bothWays, type Link, type MapDraft, neighboursOf, pairsOf } from './draft.ts';
import { Grid, SEA } from './grid.ts';
import { type Spread, spreadOut } from './spread.ts';

const CELL = 3;

function steps(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.ceil(distance(from, to) / spacing);
  return upTo(count + 1).map((step) => along(from, to, step / Math.max(1, count)));
}

/** The borders that can be land: short, and in nobody's way. The others will be drawn as links. */
function landBridges({ places, links }: MapDraft, { points, pitch }: Spread): Link[] {
  const lineOf = ([a, b]: Link): Line => [must(points[a], 'point'), must(points[b], 'point')];
  const reach = ([a, b]: Link): number => pitch * (places[a]?.continent === places[b]?.continent ? 2.9 : 2);
  const built: Link[] = [];
  for (const link of pairsOf(links).sort((a, b) => distance(...lineOf(a)) - distance(...lineOf(b)))) {
    const line = lineOf(link);
    if (distance(...line) > reach(link) || built.some((other) => meet(line, lineOf(other)))) continue;
    const way = steps(...line, pitch / 5);
    const inTheWay = (point: Point, at: number): boolean =>
      !link.includes(at) && way.some((step) => distance(step, point) < pitch * 0.42);
    if (!points.some(inTheWay)) built.push(link);
  }
  return built;
}

function grow(draft: MapDraft, spread: Spread, columns: number, rows: number): Grid {
  const { points, pitch } = spread;
  const grid = new Grid(columns, rows, CELL);
  const nearest = new Float32Array(columns * rows).fill(pitch * 0.72);
  const claim = (land: number, [x, y]: Point, handicap: number): void => {
    const reach = Math.ceil((pitch * 0.72 - handicap) / CELL);
    const column = x / CELL;
    const row = y / CELL;
    const top = Math.max(0, Math.floor(row - reach));
    const bottom = Math.min(rows, row + reach);
    const left = Math.max(0, Math.floor(column - reach));
    const right = Math.min(columns, column + reach);
    for (let down = top; down < bottom; down++) {
      for (let across = left; across < right; across++) {
        const gap = Math.sqrt((across - column) ** 2 + (down - row) ** 2) * CELL + handicap;
        if (gap >= (nearest[down * columns + across] ?? 0)) continue;
        nearest[down * columns + across] = gap;
        grid.cells[down * columns + across] = land;
      }
    }
  };
  for (const [land, point] of points.entries()) claim(land, point, 0);
  for (const [a, b] of bothWays(landBridges(draft, spread))) {
    const from = must(points[a], 'point');
    const to = must(points[b], 'point');
    for (const step of steps(from, along(from, to, 0.47), pitch / 7))
      claim(a, step, Math.min(pitch * 0.16, distance(from, step) * 0.4));
  }
  return grid;
}

/** The same for every map, so that a file always gives the same board. */
function roughness(seed: number, pitch: number): (x: number, y: number) => number {
  const chance = xoroshiro128plus(seed);
  const noise = createNoise2D(() => uniformFloat64(chance));
  const wave = (x: number, y: number, length: number): number => noise(x / pitch / length, y / pitch / length);
  return (x, y) => pitch * (0.12 * wave(x, y, 1.5) + 0.05 * wave(x, y, 0.5) + 0.02 * wave(x, y, 0.17));
}

export function invent(draft: MapDraft): Drawing {
  const spread = spreadOut(draft);
  const { width, height, pitch, points } = spread;
  const grid = grow(draft, spread, Math.ceil(width / CELL), Math.ceil(height / CELL));
  const east = roughness(1, pitch / CELL);
  const south = roughness(2, pitch / CELL);
  grid.part(neighboursOf(points.length, draft.links), Math.max(2.5, Math.min(5, pitch / 34)));
  grid.redraw((_, x, y) => {
    const shore = Math.min(x, y, grid.columns - x, grid.rows - y) < 3;
    return shore ? SEA : grid.at(Math.round(x + east(x, y)), Math.round(y + south(x, y)));
  });
  return { width, height, shapes: grid.shapes(points.length), smooth: true, points };
}
