// The last turn: who moved where, who shot whom, and who fights whom.
import type { Context } from '../../picture/canvas.ts';
import { INK, mix, WHITE } from '../../picture/palette.ts';
import { stroke, trace } from '../../picture/pen.ts';
import { drawDot, strokeBlunt, unblended } from '../../picture/strokes.ts';
import { ahead, distance, type Point, toward } from '../point.ts';
import { drawArrow, drawBurst, type End, endAt, type Style } from './arrows.ts';
import type { Composition } from './composition.ts';
import type { Easel } from './easel.ts';
import { sideEmblem } from './markers.ts';

const HIT: Style = { colour: '#ffe45e', width: 5, edge: INK };
const MISS: Style = { colour: '#fff6d0', width: 3, edge: `${INK}70`, dashes: [9, 10] };
/** With more lines of one kind than this, they are drawn finer. */
const THICKET = 18;
const COMBAT = '#ff8a2b';
const SHELL: Style = { colour: COMBAT, width: 7, edge: INK };

function endsOf({ markers, size }: Composition): Map<number, End> {
  return new Map(markers.flatMap((marker) => (marker.piece ? [[marker.piece.tag, endAt(marker, size)]] : [])));
}

export function drawMove(
  context: Context,
  seat: number | null,
  start: Point,
  via: readonly Point[],
  end: End,
  fine = false,
): void {
  const colour = mix(sideEmblem(seat).colour, WHITE, 0.18);
  const pale = mix(colour, WHITE, 0.75);
  const style = fine ? { colour, width: 4 } : { colour, width: 5, edge: pale };
  if (!drawArrow(context, { at: start, radius: 0 }, via, end, style)) return;
  drawDot(context, start, fine ? 5 : 8, pale, colour, 4);
}

/** Older moves are only hinted at. */
export function drawTrails(easel: Easel, composition: Composition): void {
  const { context } = easel;
  const ends = endsOf(composition);
  for (const { trail, seat } of composition.pieces.filter(({ moved, trail }) => !moved && trail.length > 1)) {
    easel.line(trail);
    unblended(context, () => strokeBlunt(context, `${mix(sideEmblem(seat).colour, WHITE, 0.1)}78`, 3, [10, 8]));
  }
  const movers = composition.pieces.filter(({ moved, trail }) => moved && trail.length > 1);
  for (const { tag, trail, seat, at } of movers) {
    const [start = at, ...via] = trail.slice(0, -1).map(easel.at);
    drawMove(context, seat, start, via, ends.get(tag) ?? { at: easel.at(at), radius: 0 }, movers.length > THICKET);
  }
}

/** Halfway from one rim to the other. */
function between(from: End, to: End): Point {
  return toward(from.at, to.at, (distance(from.at, to.at) + from.radius - to.radius) / 2);
}

export function drawShot(context: Context, from: End, to: End, hit: boolean, fine = false): void {
  const style = hit ? HIT : MISS;
  const tip = drawArrow(context, from, [], to, fine ? { ...style, width: style.width * 0.65 } : style);
  if (hit && !tip) drawBurst(context, between(from, to), 18);
}

/** It falls from the north-west, from this far away. */
export function drawShell(context: Context, to: End, length: number): void {
  const from = { at: ahead(to.at, 322, to.radius + length), radius: 0 };
  drawArrow(context, from, [], to, SHELL);
  drawBurst(context, from.at, 15);
}

export function drawCombat(context: Context, from: End, to: End): void {
  const apart = distance(from.at, to.at);
  const reach = Math.max(0, (apart - from.radius - to.radius) / 2) + 12;
  const middle = between(from, to);
  trace(context, [[toward(middle, from.at, reach), toward(middle, to.at, reach)]], false);
  stroke(context, INK, 14);
  stroke(context, COMBAT, 9);
  drawBurst(context, middle, 19);
}

export function drawAttacks({ context }: Easel, composition: Composition): void {
  const { attacks, pieces } = composition;
  const ends = endsOf(composition);
  const shots = attacks.filter(({ kind }) => kind === 'shot').sort((a, b) => Number(a.hit) - Number(b.hit));
  for (const { piece, target, hit } of shots) {
    const from = ends.get(piece);
    const to = ends.get(target);
    if (from && to) drawShot(context, from, to, hit, shots.filter((shot) => shot.hit === hit).length > THICKET);
  }
  for (const { target } of attacks.filter(({ kind }) => kind === 'shell')) {
    const to = ends.get(target);
    if (to) drawShell(context, to, 90);
  }
  const combats = [
    ...attacks.filter(({ kind }) => kind === 'blow').map(({ piece, target }) => [piece, target]),
    ...pieces.flatMap(({ tag, opponents = [] }) => opponents.map((other) => [tag, other])),
  ];
  const pairs = new Map(combats.map((pair) => [pair.toSorted().join(), pair.map((tag) => ends.get(tag))]));
  for (const [from, to] of pairs.values()) if (from && to) drawCombat(context, from, to);
}
