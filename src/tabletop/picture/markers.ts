// A marker: a side's emblem with a piece's tag, what the piece is above it, and how it fares below.
import { sum, upTo } from '../../engine/lists.ts';
import type { Context } from '../../picture/canvas.ts';
import { type Emblem, emblemOf } from '../../picture/emblems.ts';
import { stampIfKept } from '../../picture/layers.ts';
import { GOLD, INK, mix, PAPER, WHITE } from '../../picture/palette.ts';
import { drawEmblem, fill, stroke, traceCard, traceDisc, traceShape, write } from '../../picture/pen.ts';
import { grown, type Rect } from '../../picture/plane.ts';
import type { Point } from '../point.ts';
import { drawIcon, type Icon, turnOf } from './icons.ts';

/** An icon, or a figure on a plate. */
export type Badge = Icon | { readonly text: string; readonly colour: string };

export type Face =
  | {
      readonly kind: 'piece';
      readonly text: string;
      readonly seat: number | null;
      readonly above: readonly Badge[];
      readonly below: readonly Badge[];
      readonly heading?: number;
      readonly large?: boolean;
      readonly tone?: 'pale' | 'dark' | 'spent' | 'ghost';
      readonly health?: { readonly left: number; readonly whole: number };
      readonly chosen?: boolean;
    }
  | { readonly kind: 'proposal' | 'chance'; readonly text: string }
  | { readonly kind: 'flag'; readonly text: string; readonly seat: number | null };

type PieceFace = Extract<Face, { kind: 'piece' }>;

export const HARM = '#d92b1c';

// All in radii of the emblem.
const ICON = 1.3;
const ICON_PITCH = 1.14;
const ABOVE = -1.36;
const BAR = { top: 0.92, height: 0.42, half: 0.98 };
const PLATE = { height: 1.16, lettering: 1.12, letter: 0.54, padding: 0.3 };
const LARGER = 1.2;
const MOST_NOTCHES = 8;
/** How far an emblem reaches with its rim. The pointed ones are drawn larger, to hold two figures. */
const SHAPES: Readonly<Record<Emblem['shape'], { size: number; reach: number }>> = {
  circle: { size: 1, reach: 1.08 },
  square: { size: 1, reach: 1 },
  star: { size: 1.05, reach: 1.32 },
  heart: { size: 1.05, reach: 1.22 },
  diamond: { size: 1.1, reach: 1.34 },
  shield: { size: 1, reach: 1.18 },
};

export function sideEmblem(seat: number | null): Emblem {
  return seat === null ? { ...emblemOf(5), colour: PAPER, ink: INK } : emblemOf(seat);
}

function emblemFor({ seat, tone }: PieceFace): Emblem {
  const emblem = sideEmblem(seat);
  if (tone === 'dark') return { ...emblem, colour: mix(emblem.colour, INK, 0.55), ink: WHITE };
  if (tone === 'pale') return { ...emblem, colour: mix(emblem.colour, WHITE, 0.6), ink: INK };
  if (tone === 'spent') return { ...emblem, colour: mix(emblem.colour, '#33373b', 0.72), ink: '#e2e2e2' };
  return tone === 'ghost' ? { ...emblem, colour: '#ffeab0', ink: INK } : emblem;
}

function plateWidth(text: string): number {
  return text.length * PLATE.letter + PLATE.padding + (text.includes('%') ? 0.4 : 0);
}

function widthOf(badge: Badge): number {
  return typeof badge === 'string' ? ICON_PITCH : plateWidth(badge.text) + 0.1;
}

/** Half its width, with the outlines at its ends. */
function reachOf(row: readonly Badge[]): number {
  return sum(row.map(widthOf)) / 2 + 0.22;
}

/** The middle of the lower row. */
function belowOf({ health }: PieceFace): number {
  return health ? 1.96 : 1.48;
}

function pieceBox(face: PieceFace): Rect {
  const reach = SHAPES[sideEmblem(face.seat).shape].reach + (face.chosen ? 0.34 : 0);
  const half = Math.max(reach, face.health ? BAR.half + 0.1 : 0, reachOf(face.above), reachOf(face.below));
  const top = face.above.length > 0 ? ABOVE - ICON * 0.6 : -reach;
  const foot = Math.max(reach, face.health ? BAR.top + BAR.height + 0.1 : 0);
  return [-half, top, half, face.below.length > 0 ? belowOf(face) + ICON * 0.6 : foot];
}

function unitBox(face: Face): Rect {
  if (face.kind === 'piece') return pieceBox(face);
  if (face.kind === 'proposal') return [-1.16, -1.16, 1.16, 1.16];
  if (face.kind === 'flag') return [-1.3, -0.92, 1.5, 0.92];
  const half = plateWidth(face.text) / 2 + 0.1;
  return [-half, -0.7, half, 0.7];
}

export function radiusOf(face: Face, size: number): number {
  return face.kind === 'piece' && face.large ? Math.round(size * LARGER) : size;
}

/** All that it covers, around its origin. `size` is the radius of a usual emblem. */
export function boxOf(face: Face, size: number): Rect {
  const radius = radiusOf(face, size);
  const [left, top, right, bottom] = unitBox(face);
  return [Math.floor(left * radius), Math.floor(top * radius), Math.ceil(right * radius), Math.ceil(bottom * radius)];
}

export function drawPlate(context: Context, text: string, colour: string, [x, y]: Point, radius: number): void {
  const width = plateWidth(text) * radius;
  const height = PLATE.height * radius;
  traceCard(context, [x - width / 2, y - height / 2], width, height, radius * 0.3);
  stroke(context, INK, radius * 0.16);
  fill(context, colour);
  write(context, text, [x, y], { size: PLATE.lettering * radius, colour: WHITE, align: 'center' });
}

function drawRow(context: Context, row: readonly Badge[], [x, y]: Point, radius: number, heading?: number): void {
  let left = x - (sum(row.map(widthOf)) * radius) / 2;
  for (const badge of row) {
    const at: Point = [left + (widthOf(badge) * radius) / 2, y];
    if (typeof badge === 'string') drawIcon(context, badge, at, ICON * radius, heading);
    else drawPlate(context, badge.text, badge.colour, at, radius);
    left += widthOf(badge) * radius;
  }
}

/** A notch for each wound, where there are few. */
export function drawHealth(context: Context, left: number, whole: number, [x, top]: Point, radius: number): void {
  const width = 2 * BAR.half * radius;
  const height = BAR.height * radius;
  const start = x - width / 2;
  const share = Math.min(1, Math.max(0, left) / whole);
  traceCard(context, [start, top], width, height, 2);
  stroke(context, INK, radius * 0.18);
  fill(context, '#7a2a26');
  context.fillStyle = share > 0.5 ? '#6fe3a1' : '#ffb347';
  context.fillRect(start, top, width * share, height);
  context.fillStyle = INK;
  for (const notch of upTo(whole <= MOST_NOTCHES ? whole - 1 : 0))
    context.fillRect(Math.round(start + (width * (notch + 1)) / whole) - 1, top, 3, height);
}

function drawPiece(context: Context, face: PieceFace, [x, y]: Point, radius: number): void {
  const emblem = emblemFor(face);
  const size = radius * SHAPES[emblem.shape].size;
  if (face.chosen) {
    traceShape(context, emblem.shape, [x, y], size);
    stroke(context, INK, radius * 0.88);
    stroke(context, GOLD, radius * 0.72);
  }
  drawEmblem(context, emblem, [x, y], size);
  if (face.tone === 'ghost') {
    traceShape(context, emblem.shape, [x, y], size);
    stroke(context, sideEmblem(face.seat).colour, radius * 0.14);
  }
  if (face.health) drawHealth(context, face.health.left, face.health.whole, [x, y + BAR.top * radius], radius);
  drawRow(context, face.above, [x, y + ABOVE * radius], radius, face.heading);
  drawRow(context, face.below, [x, y + belowOf(face) * radius], radius);
  const lettering = radius * ([1.5, 1.5, 1.3][face.text.length] ?? 0.98);
  write(context, face.text, [x, y], { size: lettering, colour: emblem.ink, weight: 'heavy', align: 'center' });
}

function drawFlag(context: Context, text: string, seat: number | null, [x, y]: Point, radius: number): void {
  const corners: Point[] = [
    [-1.15, -0.75],
    [1.35, -0.75],
    [1.05, 0],
    [1.35, 0.75],
    [-1.15, 0.75],
  ];
  const { colour, ink } = sideEmblem(seat);
  context.beginPath();
  for (const [east, south] of corners) context.lineTo(x + east * radius, y + south * radius);
  context.closePath();
  stroke(context, INK, radius * 0.28);
  fill(context, colour);
  stroke(context, GOLD, radius * 0.14);
  write(context, text, [x - radius * 0.06, y], { size: radius * 1.25, colour: ink, weight: 'heavy', align: 'center' });
}

function drawFace(context: Context, face: Face, at: Point, size: number): void {
  const radius = radiusOf(face, size);
  if (face.kind === 'piece') drawPiece(context, face, at, radius);
  else if (face.kind === 'flag') drawFlag(context, face.text, face.seat, at, radius);
  else if (face.kind === 'chance') drawPlate(context, face.text, HARM, at, radius);
  else {
    traceDisc(context, at, radius);
    stroke(context, INK, radius * 0.28);
    fill(context, GOLD);
    write(context, face.text, at, { size: radius * 1.6, colour: INK, weight: 'heavy', align: 'center' });
  }
}

/** The same for faces that look the same. */
function keyOf(face: Face): string {
  if (face.kind !== 'piece') return JSON.stringify(face);
  const turns = face.above.map((badge) => (typeof badge === 'string' ? turnOf(badge, face.heading) : 0));
  return JSON.stringify({ ...face, heading: turns });
}

export function drawMarker(context: Context, face: Face, at: Point, size: number): void {
  const bounds = grown(boxOf(face, size), 2);
  stampIfKept(context, `${size} ${keyOf(face)}`, at, bounds, (onto, origin) => drawFace(onto, face, origin, size));
}
