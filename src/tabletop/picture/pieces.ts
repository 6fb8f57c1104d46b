// The pieces on the table: miniatures, the ground that the others cover, and the lines that tie markers to them.
import { polygonHull } from 'd3-polygon';
import { upTo } from '../../engine/lists.ts';
import type { Context } from '../../picture/canvas.ts';
import { GOLD, INK, mix, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceDisc } from '../../picture/pen.ts';
import { drawDot, strokeBlunt } from '../../picture/strokes.ts';
import { ahead, type Base, distance, gap, nearest, type Point, toward } from '../point.ts';
import type { Composition, Marker } from './composition.ts';
import type { Easel } from './easel.ts';
import type { Likeness } from './likeness.ts';
import { radiusOf, sideEmblem } from './markers.ts';
import { LEAST_PIECE } from './page.ts';

/** Models of a unit this near to each other, in the table's unit, are shown as one body. */
const RANK_GAP = 2.1;
const ROUND = upTo(16).map((step) => ahead([0, 0], step * 22.5, 1));

/** Each model with its neighbours, but for the knots that lie within another. */
function knotsOf(bases: readonly Base[]): Base[][] {
  const knots = bases.map((base) => bases.filter((other) => gap(base, other) < RANK_GAP));
  const kept: Base[][] = [];
  for (const knot of knots.sort((a, b) => b.length - a.length))
    if (!kept.some((larger) => knot.every((base) => larger.includes(base)))) kept.push(knot);
  return kept;
}

function hullOf(knot: readonly Base[]): Point[] {
  const centres = knot.map(({ at: [x, y] }): [number, number] => [x, y]);
  const outer = polygonHull(centres) ?? centres;
  const radius = Math.max(...knot.map((base) => base.radius)) + 0.08;
  const rims = outer.flatMap(([x, y]) =>
    ROUND.map(([east, south]): [number, number] => [x + east * radius, y + south * radius]),
  );
  return polygonHull(rims) ?? [];
}

/** One shape for all its models, which shows what belongs together where two units stand side by side. */
function drawFootprint(easel: Easel, { bases, seat }: Likeness): void {
  const { context } = easel;
  const { colour } = sideEmblem(seat);
  trace(
    context,
    knotsOf(bases).map((knot) => hullOf(knot).map(easel.at)),
  );
  strokeBlunt(context, mix(colour, INK, 0.4), 5);
  context.fillStyle = mix(colour, WHITE, 0.62);
  context.fill('nonzero');
}

/** Where a marker stands for the piece. The white part of a rim is its front. */
function drawBases(easel: Easel, { bases, seat, heading }: Likeness): void {
  const { context } = easel;
  const { colour } = sideEmblem(seat);
  const isUnit = bases.length > 1;
  const inside = isUnit ? mix(colour, WHITE, 0.38) : `${mix(colour, INK, 0.3)}80`;
  for (const { at, radius } of bases.map((base) => easel.base(base))) {
    if (isUnit || radius < LEAST_PIECE * 0.7) {
      drawDot(context, at, isUnit ? radius * 0.8 : radius, inside);
      continue;
    }
    drawDot(context, at, radius, inside, mix(colour, WHITE, 0.2), 3);
    if (heading !== undefined) drawFront(context, { at, radius: radius - 1 }, heading, 5);
  }
}

/** The quarter of a base's rim that is its front, in pixels. */
export function drawFront(context: Context, { at, radius }: Base, heading: number, width: number): void {
  const start = ((heading - 135) * Math.PI) / 180;
  context.beginPath();
  context.arc(...at, radius, start, start + Math.PI / 2);
  strokeBlunt(context, WHITE, width);
}

/** A large piece leaves the outline of its base where it fell. */
function drawWreck(easel: Easel, { bases, seat }: Likeness): void {
  for (const { at, radius } of bases.map((base) => easel.base(base))) {
    if (radius < LEAST_PIECE) continue;
    traceDisc(easel.context, at, radius);
    fill(easel.context, '#ff7a2b28');
    strokeBlunt(easel.context, mix(sideEmblem(seat).colour, WHITE, 0.25), 4, [15, 7]);
  }
}

function drawMiniature(easel: Easel, { piece, beside, face }: Marker): void {
  if (!beside) return;
  piece?.miniature?.draw(easel);
  if (face.kind !== 'piece' || !face.chosen) return;
  for (const { at, radius } of beside) {
    traceDisc(easel.context, at, radius + 2);
    stroke(easel.context, GOLD, 7);
  }
}

/** From a marker to its miniature, or to the true place that it had to leave. */
function drawTether({ context }: Easel, { at, anchor, beside, face }: Marker, size: number): void {
  const base = beside && nearest({ at, radius: 0 }, beside);
  const foot: Point = base ? toward(base.at, at, base.radius) : anchor;
  if (face.kind === 'chance' || distance(at, foot) < radiusOf(face, size) * 0.9) return;
  const colour = face.kind === 'piece' && face.tone !== 'ghost' ? sideEmblem(face.seat).colour : GOLD;
  trace(context, [[at, foot]], false);
  strokeBlunt(context, INK, 7);
  strokeBlunt(context, WHITE, 3.5);
  drawDot(context, foot, base ? 5.2 : 7.2, base ? WHITE : colour, INK, 2.5);
}

/** All but the markers, which go over everything else. */
export function drawBodies(easel: Easel, { markers, size }: Composition): void {
  for (const { piece, beside } of markers) {
    if (piece?.fate === 'fallen') drawWreck(easel, piece);
    if (!piece || piece.fate) continue;
    if (piece.bases.length > 1) drawFootprint(easel, piece);
    if (!beside) drawBases(easel, piece);
  }
  for (const marker of markers.filter(({ beside }) => !beside)) drawTether(easel, marker, size);
  for (const marker of markers) drawMiniature(easel, marker);
  for (const marker of markers.filter(({ beside }) => beside)) drawTether(easel, marker, size);
}
