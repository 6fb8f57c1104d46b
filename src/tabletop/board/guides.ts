// The lines that help to place a piece: its legal area, its paces and ranges, who sees it and who threatens it.
import { polygonHull } from 'd3-polygon';
import { best, upTo } from '../../engine/lists.ts';
import { GOLD, INK, SLATE, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, traceDisc } from '../../picture/pen.ts';
import { decimalText, type Language } from '../../text/language.ts';
import type { Stance } from '../leeway.ts';
import type { Area } from '../picture/area.ts';
import { drawArrow, type End } from '../picture/arrows.ts';
import type { Easel } from '../picture/easel.ts';
import { drawPlate, HARM } from '../picture/markers.ts';
import { AIM, LINE_OF_FIRE } from '../picture/marks.ts';
import { LEAST_PIECE } from '../picture/page.ts';
import {
  ahead,
  type Base,
  basesOf,
  bearing,
  clusters,
  distance,
  gap,
  nearest,
  type Point,
  toward,
  within,
} from '../point.ts';
import type { Sketch, Token } from '../sketch.ts';
import type { Watcher } from './carry.ts';
import type { Pace } from './parts.ts';

export const WRONG = '#ff5140';
const RANGE = '#8fe0ff';
const COHERENT = '#6fe3a1';
/** The radius of a figure's plate. */
export const LABEL = 21;
const MOST_THREATS = 2;
const MOST_SHOTS = 3;
/** From a target's middle to its odds, in pixels. */
const ODDS_ROOM = 56;
/** A threat is drawn from this many pixels outside its reach, and along this many of its edge. */
const WARNING = 150;
const THREAT_ARC = 420;

/** Words a length. */
export type Tape = (length: number) => string;

function strokeClearly(easel: Easel, colour: string, width: number, dashes?: number[]): void {
  stroke(easel.context, `${INK}70`, width + 3, dashes);
  stroke(easel.context, colour, width, dashes);
}

function arcOf(centre: Point, heading: number, spread: number, radius: number): Point[] {
  return upTo(25).map((step) => ahead(centre, heading + spread * (step / 24 - 0.5), radius));
}

export function rimOf(easel: Easel, base: Base): End {
  const { at, radius } = easel.base(base);
  return { at, radius: Math.max(radius, LEAST_PIECE * 0.7) };
}

export function drawArea(easel: Easel, area: Area): void {
  trace(
    easel.context,
    area.map((ring) => ring.map(easel.at)),
  );
  fill(easel.context, '#fff6d838');
  strokeClearly(easel, GOLD, 3.5);
}

/** Rings; or for a ship that turns slowly, its band between its sharpest turns. */
export function drawPaces(easel: Easel, { at, heading = 0 }: Stance, paces: readonly Pace[], tape: Tape): void {
  for (const { least, most, turn } of paces) {
    const radii = least ? [least, most] : [most];
    for (const radius of radii) {
      if (turn) easel.line(arcOf(at, heading, 2 * turn, radius));
      else easel.disc(at, radius);
      stroke(easel.context, '#ffffffb0', 2.5, [4, 10]);
    }
    if (turn) {
      easel.line([ahead(at, heading - turn, most), at, ahead(at, heading + turn, most)]);
      stroke(easel.context, '#ffffff70', 2.5);
    }
    const side = turn ? heading - turn : 315;
    for (const radius of radii) drawPlate(easel.context, tape(radius), SLATE, easel.at(ahead(at, side, radius)), LABEL);
    if (turn) drawPlate(easel.context, `${turn}°`, SLATE, easel.at(ahead(at, heading + turn, most)), LABEL);
  }
}

function hullOf(bases: readonly Base[]): Point[] {
  const centres = bases.map(({ at }): [number, number] => [at[0], at[1]]);
  return polygonHull(centres)?.toReversed() ?? centres;
}

/** A whole unit as one ghost, where there are too many models to draw each. */
export function drawOutline(easel: Easel, bases: readonly Base[], colour: string): void {
  easel.outline({ points: hullOf(bases), radius: bases[0]?.radius ?? 0 });
  fill(easel.context, `${colour}88`);
  stroke(easel.context, colour, 3);
}

/** Round all its bases. */
export function drawRanges(
  easel: Easel,
  bases: readonly Base[],
  ranges: readonly number[],
  tape: Tape,
  colour = RANGE,
): void {
  const points = hullOf(bases);
  const [lowest] = best(bases, ({ at }) => at[1]);
  if (!lowest) return;
  for (const range of ranges) {
    easel.outline({ points, radius: lowest.radius + range });
    stroke(easel.context, `${colour}90`, 2.5);
    drawPlate(easel.context, tape(range), SLATE, easel.at(ahead(lowest.at, 180, lowest.radius + range)), LABEL);
  }
}

/** Whole for a clear view, and broken for cover. */
export function drawSights(easel: Easel, at: Point, watchers: readonly Watcher[]): void {
  for (const { foe, sight } of watchers.filter(({ sight }) => sight !== 'none')) {
    const from = rimOf(easel, foe);
    easel.line([toward(foe.at, at, from.radius / easel.scale), at]);
    stroke(easel.context, '#ffffffa8', 2, sight === 'partial' ? [3, 9] : []);
  }
}

export interface Threat {
  readonly foe: Token;
  readonly reach: number;
}

/** The stretch of each near threat's edge that the piece is about to cross, or has. */
export function drawThreats(easel: Easel, bases: readonly Base[], threats: readonly Threat[]): void {
  const measured = threats.flatMap(({ foe, reach }) => {
    const own = nearest(foe, bases);
    const theirs = own && nearest(own, basesOf(foe));
    return own && theirs ? [{ own, theirs, reach, spare: gap(own, theirs) - reach }] : [];
  });
  const near = measured.filter(({ spare }) => spare * easel.scale < WARNING).sort((a, b) => a.spare - b.spare);
  for (const { own, theirs, reach, spare } of near.slice(0, MOST_THREATS)) {
    const radius = theirs.radius + reach;
    const spread = Math.min(120, ((THREAT_ARC / (radius * easel.scale)) * 180) / Math.PI);
    const arc = arcOf(theirs.at, bearing(theirs.at, own.at), spread, radius);
    easel.line(arc);
    stroke(easel.context, WRONG, 3.5, [12, 9]);
    if (!within(spare, 0)) continue;
    const { at, radius: rim } = rimOf(easel, theirs);
    traceDisc(easel.context, at, rim + 9);
    strokeClearly(easel, WRONG, 5);
  }
}

/** The likeliest few, each with its odds. `from` is where the piece is now, which the shots may lag behind. */
export function drawShots(easel: Easel, from: Base, language: Language, all: Sketch['shots'] = []): void {
  const { context } = easel;
  const shots = all.toSorted((a, b) => Number.parseFloat(b.label) - Number.parseFloat(a.label)).slice(0, MOST_SHOTS);
  for (const { to } of shots)
    drawArrow(context, rimOf(easel, from), [], rimOf(easel, { at: to, radius: 0 }), LINE_OF_FIRE);
  for (const { to, label } of shots) {
    // Beyond a near target, where there is no room before it.
    const apart = distance(from.at, to) * easel.scale;
    const at = toward(easel.at(to), easel.at(from.at), apart > 4 * ODDS_ROOM ? 1.5 * ODDS_ROOM : -ODDS_ROOM);
    const odds = label.replace(/[\d.]+/, (figure) => decimalText(language, Number(figure), 1));
    drawPlate(context, odds, HARM, at, LABEL + 3);
  }
}

/** Links join the models that are in coherency. Those apart from the rest show how near they must come. */
export function drawCoherency(easel: Easel, bases: readonly Base[], coherency: number): void {
  const links = bases.flatMap((base, index) =>
    bases.slice(0, index).flatMap((other) => (within(gap(base, other), coherency) ? [[base, other] as const] : [])),
  );
  trace(
    easel.context,
    links.map(([a, b]) => [toward(a.at, b.at, a.radius), toward(b.at, a.at, b.radius)].map(easel.at)),
    false,
  );
  strokeClearly(easel, COHERENT, 3);
  const groups = clusters(bases, coherency);
  const [main] = best(groups, ({ length }) => length);
  for (const { at, radius } of groups.filter((group) => group !== main).flat()) {
    easel.disc(at, radius + coherency);
    fill(easel.context, `${WRONG}28`);
    strokeClearly(easel, WRONG, 3, [10, 8]);
  }
}

export function drawHalo(easel: Easel, base: Base, kind: 'able' | 'held' | 'target'): void {
  const { at, radius } = easel.base(base);
  traceDisc(easel.context, at, radius + (kind === 'able' ? 5 : 7));
  if (kind === 'able') stroke(easel.context, `${WHITE}d0`, 3);
  else strokeClearly(easel, kind === 'held' ? GOLD : AIM, 6, kind === 'target' ? [13, 10] : []);
}
