// A preview's marks: the reach, the grid, arcs, paths, ghosts and shots.
import { upTo } from '../../engine/lists.ts';
import { GOLD, INK, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceDisc } from '../../picture/pen.ts';
import type { Rect } from '../../picture/plane.ts';
import { drawDot, fillBars, strokeBlunt, unblended } from '../../picture/strokes.ts';
import { ahead, type Point } from '../point.ts';
import type { Sketch, Trace } from '../sketch.ts';
import { areaWithin } from './area.ts';
import { drawArrow, type End, endAt, type Style } from './arrows.ts';
import type { Composition } from './composition.ts';
import type { Easel } from './easel.ts';
import { LEAST_PIECE } from './page.ts';
import { isSamePlace } from './preview.ts';

export const AIM = '#ff6a55';
export const COURSE: Style = { colour: GOLD, width: 6, edge: INK };
export const LINE_OF_FIRE: Style = { colour: AIM, width: 4, edge: INK, dashes: [14, 8] };
/** A grid whose lines are fewer pixels apart is drawn fainter. */
const DENSE_PITCH = 28;
/** Points judged along each side of the window, to find the legal ground. */
const SURVEYED = 44;

/** Pale with a gold rim, since no one hue stands out on grass, sand and streets alike. */
function shade(easel: Easel, isLegal: (point: Point) => boolean): void {
  const { context } = easel;
  const [left, top, right, bottom] = easel.window;
  const area = areaWithin({ left, top, right, bottom }, SURVEYED, isLegal);
  trace(
    context,
    area.map((ring) => ring.map(easel.at)),
  );
  unblended(context, () => fill(context, '#ffffff78'));
  strokeBlunt(context, GOLD, 4);
}

/** The part that lies under the pieces. */
export function drawReach(easel: Easel, sketch: Sketch): void {
  const { context } = easel;
  if (sketch.isLegal) shade(easel, sketch.isLegal);
  for (const outline of sketch.reach ?? []) {
    easel.outline(outline);
    unblended(context, () => fill(context, `${GOLD}1c`));
    strokeBlunt(context, `${INK}90`, 6);
    strokeBlunt(context, GOLD, 3.5, [17, 7]);
  }
  for (const { at, heading, spread, range } of sketch.arcs ?? []) {
    easel.line([at, ...upTo(25).map((step) => ahead(at, heading + spread * (step / 24 - 0.5), range))], true);
    unblended(context, () => fill(context, '#ff7a5922'));
    stroke(context, '#ff7a59a0', 2);
  }
}

/** Each line runs on, faintly, to its figure on the ruler. */
export function drawFineGrid(
  easel: Easel,
  { xs, ys }: NonNullable<Sketch['grid']>,
  stressed: (value: number) => boolean,
): void {
  const { context, frame } = easel;
  const [left, top] = easel.at([Math.min(...xs), Math.min(...ys)]);
  const [right, bottom] = easel.at([Math.max(...xs), Math.max(...ys)]);
  const rule = (colour: string, shift: number, [east, south]: Point, only: (value: number) => boolean): void => {
    const columns = xs.filter(only).map((value) => easel.at([value, 0])[0] + shift);
    const rows = ys.filter(only).map((value) => easel.at([0, value])[1] + shift);
    const bars = [
      ...columns.map((x): Rect => [x, top, x + 2, south]),
      ...rows.map((y): Rect => [left, y, east, y + 2]),
    ];
    fillBars(context, bars, colour);
  };
  const isDense = (bottom - top) / ys.length < DENSE_PITCH;
  if (!isDense) rule('#ffffff38', -1, [frame[2], frame[3]], () => true);
  rule(isDense ? '#ffffff38' : '#ffffff50', -1, [right, bottom], () => true);
  rule(`${INK}70`, 1, [frame[2], frame[3]], stressed);
  rule(isDense ? '#ffe9a890' : '#ffe9a8', -1, [frame[2], frame[3]], stressed);
}

export function drawGhosts(easel: Easel, { ghosts = [] }: Trace, standing: readonly Point[], colour = GOLD): void {
  const { context } = easel;
  for (const ghost of ghosts.filter(({ at }) => !standing.some((other) => isSamePlace(at, other)))) {
    const { at, radius: toScale } = easel.base(ghost);
    const radius = ghosts.length === 1 || ghost.heading !== undefined ? Math.max(toScale, LEAST_PIECE / 2) : toScale;
    traceDisc(context, at, radius);
    fill(context, `${colour}88`);
    stroke(context, INK, Math.min(7, radius / 3));
    stroke(context, colour, Math.min(4, radius / 5));
    const { heading } = ghost;
    if (heading === undefined) continue;
    const corner = (turn: number, reach: number): Point => ahead(at, heading + turn, reach);
    trace(context, [
      [corner(0, radius + 20), corner(900 / (radius + 16), radius - 2), corner(-900 / (radius + 16), radius - 2)],
    ]);
    stroke(context, INK, 5);
    fill(context, WHITE);
  }
}

/** All that a lone mover's base would pass over. */
export function drawSwath(easel: Easel, { preview, pieces }: Composition): void {
  const [path, ...others] = preview.sketch.paths ?? [];
  const [start] = path ?? [];
  const [base, ...comrades] = pieces.find(({ at }) => start && isSamePlace(at, start))?.bases ?? [];
  if (!path || !base || others.length > 0 || comrades.length > 0) return;
  easel.line(path);
  stroke(easel.context, `${GOLD}48`, 2 * base.radius * easel.scale);
}

/** Over the miniatures, and under the markers. */
export function drawPlans(easel: Easel, { preview, pieces, markers, size }: Composition): void {
  const plans = [...preview.traces, preview.sketch];
  const endOn = (point: Point): End => {
    const marker = markers.find(({ place }) => place && isSamePlace(place, point));
    return marker ? endAt(marker, size) : { at: easel.at(point), radius: 0 };
  };
  // In a view from after the orders, the pieces themselves stand where their ghosts would.
  const standing = pieces.flatMap(({ bases }) => bases.map(({ at }) => at));
  for (const planned of preview.traces) drawGhosts(easel, planned, standing);
  drawGhosts(easel, preview.sketch, []);
  for (const path of plans.flatMap(({ paths = [] }) => paths)) {
    const [first] = path;
    const last = path.at(-1);
    if (!first || !last) continue;
    drawDot(easel.context, easel.at(first), 8, GOLD, INK, 2);
    drawArrow(easel.context, endOn(first), path.slice(1, -1).map(easel.at), endOn(last), COURSE);
  }
  for (const { from, to } of plans.flatMap(({ shots = [] }) => shots))
    drawArrow(easel.context, endOn(from), [], endOn(to), LINE_OF_FIRE);
}
