// What is laid over the table: tags, trails, and a preview's paths, arcs and numbered proposals.
import { best, upTo } from '../../engine/lists.ts';
import { emblemOf } from '../../picture/emblems.ts';
import { GOLD, INK, PAPER, WHITE } from '../../picture/palette.ts';
import { drawEmblem, fill, stroke, traceDisc, write } from '../../picture/pen.ts';
import type { Proposal } from '../offers.ts';
import type { Path } from '../path.ts';
import { ahead, type Base, distance, type Point, toward } from '../point.ts';
import type { Sketch, Token } from '../sketch.ts';
import type { Easel } from './easel.ts';

/** Finds room for round labels beside what they name, in pixels. */
export class Labels {
  private readonly taken: Base[];

  constructor(
    private readonly easel: Easel,
    bases: readonly Base[],
  ) {
    this.taken = bases.map(({ at, radius }) => ({ at: easel.at(at), radius: radius * easel.scale }));
  }

  place({ at, radius }: Base, size: number, onTop = false): Point {
    const { easel, taken } = this;
    const [centre, reach] = [easel.at(at), radius * easel.scale];
    const [left, top, right, bottom] = easel.frame;
    const spots = upTo(60).map((index) =>
      ahead(centre, 315 + (index % 12) * 30, reach + size * (0.95 + Math.floor(index / 12) * 0.9)),
    );
    const crowding = (spot: Point): number =>
      taken.reduce((total, other) => total + Math.max(0, other.radius + size * 0.9 - distance(spot, other.at)), 0) *
        12 +
      Math.max(0, size - Math.min(spot[0] - left, right - spot[0], spot[1] - top, bottom - spot[1])) * 40 +
      Math.round(distance(spot, centre));
    const [spot = centre] = best(onTop ? [centre, ...spots] : spots, (each) => -crowding(each));
    taken.push({ at: spot, radius: size * 1.1 });
    if (distance(spot, centre) > reach + size * 1.2) {
      easel.context.beginPath();
      easel.context.moveTo(...toward(centre, spot, reach));
      easel.context.lineTo(...spot);
      stroke(easel.context, INK, 5);
      stroke(easel.context, WHITE, 2);
    }
    return spot;
  }
}

export function drawTags(easel: Easel, labels: Labels, tokens: readonly Token[], size: number): void {
  const { context } = easel;
  const sizeOf = ({ radius, bases }: Token): number => (!bases && radius * easel.scale < 16 ? size * 0.82 : size);
  const placed = tokens.map((token) => ({ token, spot: labels.place(token, sizeOf(token)) }));
  for (const { token, spot } of placed) {
    const { seat, tag } = token;
    const emblem = seat === null ? { ...emblemOf(1), colour: PAPER, ink: INK } : emblemOf(seat);
    drawEmblem(context, emblem, spot, sizeOf(token), String(tag));
  }
}

export function drawTrail(easel: Easel, path: Path, colour: string, width = 3): void {
  const [start] = path;
  if (!start || path.length < 2) return;
  easel.line(path);
  stroke(easel.context, colour, width, [width * 2.5, width * 2.5]);
  traceDisc(easel.context, easel.at(start), width * 1.6);
  fill(easel.context, colour);
}

function shade(easel: Easel, isLegal: (point: Point) => boolean): void {
  const {
    context,
    window: [left, top, right, bottom],
    scale,
  } = easel;
  const cell = 8;
  context.beginPath();
  for (let y = top; y < bottom; y += cell / scale) {
    for (let x = left; x < right; x += cell / scale) {
      const [across, down] = easel.at([x, y]);
      if (isLegal([x + cell / scale / 2, y + cell / scale / 2]))
        context.rect(Math.round(across), Math.round(down), cell, cell);
    }
  }
  context.fillStyle = '#3ddc8470';
  context.fill();
}

/** The part that lies under the pieces. */
export function drawReach(easel: Easel, sketch: Sketch): void {
  const { context } = easel;
  if (sketch.isLegal) shade(easel, sketch.isLegal);
  for (const outline of sketch.reach ?? []) {
    easel.outline(outline);
    fill(context, `${GOLD}1c`);
    stroke(context, `${INK}90`, 6);
    stroke(context, GOLD, 3, [14, 10]);
  }
  for (const { at, heading, spread, range } of sketch.arcs ?? []) {
    easel.line([at, ...upTo(25).map((step) => ahead(at, heading + spread * (step / 24 - 0.5), range))], true);
    fill(context, '#ff7a5922');
    stroke(context, '#ff7a59a0', 2);
  }
}

export function drawPlan(easel: Easel, { paths = [], ghosts = [], shots = [] }: Sketch): void {
  const { context } = easel;
  for (const path of paths) {
    easel.line(path);
    stroke(context, INK, 8);
    stroke(context, GOLD, 4);
  }
  for (const { at, radius, heading } of ghosts) {
    easel.disc(at, radius);
    fill(context, `${GOLD}70`);
    stroke(context, INK, 6);
    stroke(context, GOLD, 3);
    if (heading === undefined) continue;
    easel.line(
      [
        ahead(at, heading, radius * 0.9),
        ahead(at, heading + 140, radius * 0.6),
        ahead(at, heading - 140, radius * 0.6),
      ],
      true,
    );
    fill(context, WHITE);
  }
  for (const { from, to } of shots) {
    easel.line([from, to]);
    stroke(context, '#ff5a45', 4, [4, 9]);
  }
}

export function drawChances(easel: Easel, labels: Labels, { shots = [] }: Sketch): void {
  for (const { from, to, label } of shots) {
    const spot = labels.place({ at: toward(from, to, distance(from, to) * 0.7), radius: 0 }, 32, true);
    write(easel.context, label, spot, { size: 36, colour: '#ffd9cf', align: 'center', halo: INK });
  }
}

export function drawProposals(easel: Easel, labels: Labels, proposals: readonly Proposal[]): void {
  const { context } = easel;
  for (const [index, { at }] of proposals.entries()) {
    const spot = labels.place({ at, radius: 0 }, 30, true);
    traceDisc(context, spot, 30);
    stroke(context, INK, 8);
    fill(context, GOLD);
    write(context, String(index + 1), spot, { size: 46, colour: INK, weight: 'heavy', align: 'center' });
  }
}
