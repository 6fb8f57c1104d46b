// Which part of the table a picture shows.
import type { Lens } from '../../engine/narrator.ts';
import { boundsOf, cornersOf, middleOf, type Rect, sizeOf } from '../../picture/plane.ts';
import { readDestination } from '../notation.ts';
import type { Point } from '../point.ts';
import type { Extent } from '../spots.ts';
import type { Table } from '../table.ts';
import { Viewport } from './easel.ts';
import type { Attack, Likeness } from './likeness.ts';
import { CLOSE, type Page, RIM, SIDED, STACKED, ZOOM_STEP } from './page.ts';
import type { Preview } from './preview.ts';

/** Left round what is framed, for its markers, in pixels. */
const CLEARANCE = 76;
/** It may shrink to this, to allow the next scale up. */
const LEAST_CLEARANCE = 44;
/** A window widens by this much if it can then show every piece. */
const STRETCH = 1.15;
/** A taller table than this goes beside a column instead, if that keeps this share of its scale. */
const TALL = 760;
const KEPT_SCALE = 0.88;

export interface Framing {
  readonly page: Page;
  readonly viewport: Viewport;
}

export function wholeOf({ width, height }: Extent): Rect {
  return [0, 0, width, height];
}

function framed(page: Page, window: Rect): Framing {
  const [across, down] = sizeOf(window);
  const bottom = page.top + Math.round((page.width * down) / across);
  return { page, viewport: new Viewport(window, [RIM, page.top, RIM + page.width, bottom]) };
}

export function frameWhole(table: Extent, page: Page): Framing {
  return framed(page, wholeOf(table));
}

/** The greatest of the page's scales that holds a width and a height, from the whole table's to about the closest. */
function scaleFor(table: Extent, page: Page, [width, height]: readonly [number, number], closest: number): number {
  const least = page.width / table.width;
  const stepsTo = (scale: number): number => Math.log(scale / least) / Math.log(ZOOM_STEP);
  const fitting = Math.min(
    (page.width - 2 * LEAST_CLEARANCE) / width,
    (page.heights[1] - 2 * LEAST_CLEARANCE) / height,
  );
  const steps = Math.min(Math.floor(stepsTo(fitting)), Math.round(stepsTo(STACKED.width / closest)));
  return least * ZOOM_STEP ** Math.max(0, steps);
}

/** Along one side of the table, round a middle. It starts on a whole pixel, for a kept ground to fit. */
function spanOf(side: number, middle: number, pixels: number, scale: number): [from: number, to: number] {
  const spare = Math.round(side * scale) - pixels;
  if (spare <= 0) return [0, side];
  const start = Math.max(0, Math.min(spare, Math.round(middle * scale - pixels / 2)));
  // What lies on the very edge must be in view.
  if (start === spare) return [side - pixels / scale, side];
  return [start / scale, (start + pixels) / scale];
}

function frameOn(table: Extent, page: Page, points: readonly Point[], closest: number): Framing {
  if (points.length === 0) return frameWhole(table, page);
  const bounds = boundsOf(points);
  const size = sizeOf(bounds);
  const scale = scaleFor(table, page, size, closest);
  const [least, most] = page.heights;
  const needed = size[1] * scale;
  const height = Math.max(least, needed + 2 * LEAST_CLEARANCE, Math.min(most, needed + 2 * CLEARANCE));
  const [x, y] = middleOf(bounds);
  const [left, right] = spanOf(table.width, x, page.width, scale);
  const [top, bottom] = spanOf(table.height, y, Math.ceil(height), scale);
  return framed(page, [left, top, right, bottom]);
}

function frameOnBestPage(table: Table, points: readonly Point[], closest: number): Framing {
  const stacked = frameOn(table, STACKED, points, closest);
  const sided = frameOn(table, SIDED, points, closest);
  const heightOf = ({ viewport }: Framing): number => sizeOf(viewport.frame)[1];
  const holdsColumn = table.seats === 2 && heightOf(sided) >= SIDED.heights[0];
  const keepsScale = sided.viewport.scale >= stacked.viewport.scale * KEPT_SCALE;
  return holdsColumn && keepsScale && heightOf(stacked) > TALL ? sided : stacked;
}

function extentOf({ bases }: Pick<Likeness, 'bases'>): Point[] {
  return bases.flatMap(({ at: [x, y], radius }): Point[] => [
    [x - radius, y - radius],
    [x + radius, y + radius],
  ]);
}

/** Who moved and from where, who attacked whom, who was hurt and who fell. */
export function frameTurn(
  table: Table,
  pieces: readonly Likeness[],
  attacks: readonly Attack[],
  closest: number,
): Framing {
  const fighting = new Set(attacks.flatMap(({ piece, target }) => [piece, target]));
  const involved = pieces.filter(({ tag, moved, fate, loss }) => moved || fate || loss || fighting.has(tag));
  const action = involved.flatMap((piece) => [...extentOf(piece), ...(piece.moved ? piece.trail : [])]);
  const everyone = frameOnBestPage(table, [...action, ...pieces.flatMap(extentOf)], closest);
  if (action.length === 0) return everyone;
  const close = frameOnBestPage(table, action, closest);
  return everyone.viewport.scale * STRETCH >= close.viewport.scale ? everyone : close;
}

function pointsOf({ sketch, proposals, traces }: Preview): Point[] {
  const { grid } = sketch;
  const gridBounds =
    grid && ([Math.min(...grid.xs), Math.min(...grid.ys), Math.max(...grid.xs), Math.max(...grid.ys)] as const);
  return [
    ...(gridBounds ? cornersOf(gridBounds) : []),
    ...proposals.map(({ at }) => at),
    ...[sketch, ...traces].flatMap(({ paths = [], ghosts = [], shots = [] }) => [
      ...paths.flat(),
      ...extentOf({ bases: ghosts }),
      ...shots.flatMap(({ from, to }) => [from, to]),
    ]),
  ];
}

/** What the player points at, and all that is previewed. */
export function frameCloseUp(
  table: Table,
  pieces: readonly Likeness[],
  { zoom }: Lens,
  preview: Preview,
  closest: number,
): Framing {
  const { isLegal, ghosts, grid } = preview.sketch;
  if (isLegal && !ghosts && !grid) return frameWhole(table, CLOSE);
  const tags = [zoom, preview.chosen, ...preview.traces.map(({ piece }) => piece)].map(String);
  const named = pieces.filter(({ tag }) => tags.includes(String(tag)));
  const place = readDestination(String(zoom), table)?.point;
  const points = [...(place ? [place] : []), ...named.flatMap(extentOf), ...pointsOf(preview)];
  return frameOn(table, CLOSE, points.length > 0 || table.round === 0 ? points : pieces.flatMap(extentOf), closest);
}
