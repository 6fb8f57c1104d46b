// Where models may stand, and how a unit is set down in coherency (BR-29).
import type { Refusal } from '../../../engine/game.ts';
import { disc, gapTo, intrudes, type Outline } from '../../../tabletop/outline.ts';
import { type Base, distance, gap, leastGap, overlaps, type Point, within } from '../../../tabletop/point.ts';
import { margin, spiral } from '../../../tabletop/spots.ts';
import { fault, is, type Model, type Table, type Unit } from './state.ts';

export const COHERENCY = 2;

/** All that matters to one unit, near one place. */
export class Surroundings {
  readonly others: readonly { readonly base: Base; readonly tag: number; readonly hostile: boolean }[];
  /** What it can neither stand in nor, unless it flies, cross. */
  readonly solids: readonly Outline[];

  constructor(
    private readonly table: Table,
    unit: Unit,
    around: Point,
    reach: number,
  ) {
    const near = ({ at, radius }: Base): boolean => distance(at, around) < reach + radius + 1;
    this.others = table.units.flatMap((other) =>
      other.status === 'table' && other.tag !== unit.tag
        ? other.models.filter(near).map((base) => ({ base, tag: other.tag, hostile: other.seat === 1 - unit.seat }))
        : [],
    );
    const traps = is(table, unit, 'vehicle')
      ? table.works.filter((work) => work.kind === 'trap' && near(work)).map(disc)
      : [];
    const walls = table.terrain.filter(
      ({ kind, outline }) => (kind === 'house' || kind === 'bunker') && gapTo(around, outline) < reach,
    );
    this.solids = [...walls.map(({ outline }) => outline), ...traps];
  }

  /** It may come within an inch of the enemy units in `engaging`. */
  check(base: Base, engaging: readonly number[] = []): Refusal | undefined {
    if (!within(0, margin(this.table, base))) return fault(29, 'off-table', { by: -margin(this.table, base) });
    for (const { base: other, tag, hostile } of this.others) {
      const apart = gap(base, other);
      if (apart > 1.1) continue;
      if (overlaps(base, other)) return fault(29, 'overlap', { other: tag, by: -apart });
      if (hostile && within(apart, 1) && !engaging.includes(tag))
        return fault(29, 'too-close', { other: tag, by: 1.03 - apart });
    }
    const solid = this.solids.find((outline) => intrudes(base, outline));
    return solid && fault(29, 'in-terrain', { by: base.radius - gapTo(base.at, solid) });
  }
}

/** Clear of those already placed, and in coherency with one of them. */
export function joins(base: Base, placed: readonly Base[]): boolean {
  const apart = leastGap(base, placed);
  return placed.length === 0 || (apart > -0.01 && apart <= COHERENCY);
}

export function spreadOf({ models }: Pick<Unit, 'models'>): number {
  return 1 + Math.sqrt(models.reduce((area, { radius }) => area + (radius + 0.15) ** 2, 0)) * 2.6;
}

/** Packs a unit round a point, the first model on it. `allowed` judges each base's zone. */
export function setDown(
  table: Table,
  unit: Unit,
  at: Point,
  allowed: (base: Base) => Refusal | undefined,
): Model[] | Refusal {
  const reach = spreadOf(unit) + 3;
  const surroundings = new Surroundings(table, unit, at, reach + 3);
  const objection = (base: Base): Refusal | undefined => allowed(base) ?? surroundings.check(base);
  const [first, ...rest] = unit.models;
  const refusal = first ? objection({ at, radius: first.radius }) : undefined;
  if (refusal || !first) return refusal ?? [];
  const placed: Model[] = [{ ...first, at }];
  let spots = rest.length > 0 ? [...spiral(at, reach, 2 * Math.min(...rest.map(({ radius }) => radius)) + 0.25)] : [];
  for (const model of rest) {
    const spot = spots.find(
      (each) => joins({ at: each, radius: model.radius }, placed) && !objection({ at: each, radius: model.radius }),
    );
    if (!spot) return fault(29, 'no-room', { piece: unit.tag });
    placed.push({ ...model, at: spot });
    spots = spots.filter((each) => each !== spot);
  }
  return placed;
}
