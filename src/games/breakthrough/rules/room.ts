// Where models may stand, and how a unit is set down in coherency (BR-29).

import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must, sum } from '../../../engine/lists.ts';
import { readPosts } from '../../../tabletop/notation.ts';
import { type Origin, pointMeant, whyNoPoint } from '../../../tabletop/offers.ts';
import { disc, gapTo, intrudes, isNear, type Outline } from '../../../tabletop/outline.ts';
import { type Base, clusters, distance, leastGap, type Point, TOLERANCE, within } from '../../../tabletop/point.ts';
import { granted, isRefusal } from '../../../tabletop/refusals.ts';
import { margin, middle, nearestSpot, spiral } from '../../../tabletop/spots.ts';
import { Crowd, crowdOf } from './crowd.ts';
import { fault } from './spec.ts';
import { COMBAT_RANGE, is, isBarred, type Model, type Table, type Unit, type Work } from './state.ts';

export const COHERENCY = 2;

interface Neighbour {
  readonly tag: number;
  readonly hostile: boolean;
  readonly models: readonly Base[];
  readonly crowd: Crowd;
}

function isOverlap(gap: number): boolean {
  return gap < -TOLERANCE;
}

function isContact(gap: number): boolean {
  return within(gap, COMBAT_RANGE);
}

/** What a unit can neither stand in nor, unless it flies, cross. */
export function solidsFor(table: Table, unit: Unit, around: Point, reach: number): Outline[] {
  const isTrap = ({ kind, at, radius }: Work): boolean => kind === 'trap' && distance(at, around) < reach + radius + 1;
  const walls = table.terrain.filter(
    (feature) => isBarred(table, unit, feature) && (reach === Infinity || isNear(around, reach, feature.outline)),
  );
  const traps = is(table, unit, 'vehicle') ? table.works.filter(isTrap) : [];
  return [...walls.map(({ outline }) => outline), ...traps.map(disc)];
}

/** All that matters to one unit, near one place. */
export class Surroundings {
  readonly neighbours: Neighbour[] = [];
  readonly solids: readonly Outline[];

  constructor(
    private readonly table: Table,
    unit: Unit,
    private readonly around: Point,
    private readonly reach: number,
  ) {
    const middle = { at: around, radius: 0 };
    for (const { status, tag, seat, models } of table.units) {
      if (status !== 'table' || tag === unit.tag) continue;
      const crowd = crowdOf(models);
      if (!crowd.isBeyond(middle, reach + 1))
        this.neighbours.push({ tag, hostile: seat === 1 - unit.seat, models, crowd });
    }
    this.solids = solidsFor(table, unit, around, reach);
  }

  /** Those of a neighbour's models that are near enough to matter. */
  basesOf({ models }: Neighbour): Base[] {
    return models.filter(({ at, radius }) => distance(at, this.around) < this.reach + radius + 1);
  }

  /** It may come within an inch of the enemy units in `engaging`. */
  check(base: Base, engaging: readonly number[] = []): Refusal | undefined {
    if (!within(0, margin(this.table, base))) return fault(29, 'off-table', { by: -margin(this.table, base) });
    for (const { tag, hostile, crowd } of this.neighbours) {
      const gap = crowd.firstGap(base, COMBAT_RANGE, hostile && !engaging.includes(tag) ? isContact : isOverlap);
      if (gap === undefined) continue;
      return isOverlap(gap)
        ? fault(29, 'overlap', { other: tag, by: -gap })
        : fault(29, 'too-close', { other: tag, by: 1.03 - gap });
    }
    const solid = this.solids.find((outline) => intrudes(base, outline));
    return solid && fault(29, 'in-terrain', { by: base.radius - gapTo(base.at, solid) });
  }
}

/** Two models of a unit may not be nearer. */
const LEAST_GAP = -0.01;

export function isClearOf(base: Base, others: Crowd): boolean {
  return others.gapTo(base) > LEAST_GAP;
}

/** Clear of those already placed, and in coherency with one of them. */
export function joins(base: Base, placed: Crowd): boolean {
  const apart = placed.gapTo(base);
  return placed.isEmpty || (apart > LEAST_GAP && apart <= COHERENCY);
}

/** The radius of a disc with room for the whole unit. */
export function footprintOf({ models }: Unit): number {
  const area = sum(models.map(({ radius }) => (radius + 0.15) ** 2));
  return 1 + Math.sqrt(area) * 2.6;
}

/** Where a unit goes: a point, round which the referee places its models, or a post for each of them. */
export type Site = Point | { readonly posts: readonly Point[] };

/** Each model at its post. `check` judges one, given where it was; its comrades and their coherency are judged here. */
export function atPosts(
  unit: Unit,
  posts: readonly Point[],
  check: (model: Model, before: Model) => Refusal | undefined,
  mostGroups = 1,
): Model[] | Refusal {
  const piece = unit.tag;
  if (posts.length !== unit.models.length) return fault(29, 'each-model', { piece, count: unit.models.length });
  const models: Model[] = [];
  const placed = new Crowd();
  for (const [index, before] of unit.models.entries()) {
    const model = { ...before, at: must(posts[index], 'post') };
    const refusal = check(model, before);
    if (refusal) return refusal;
    if (!isClearOf(model, placed)) return fault(29, 'overlap', { other: piece, by: -placed.gapTo(model) });
    models.push(model);
    placed.add(model);
  }
  const [first = [], ...others] = clusters(models, COHERENCY);
  if (others.length < mostGroups) return models;
  const by = Math.min(...first.map((model) => leastGap(model, others.flat()))) - COHERENCY;
  return fault(29, 'incoherent', { piece, by });
}

/** Finds the first of some spots where a base joins those placed. The ground is judged once at each, and only if need be. */
function spotFinder(
  spots: Iterator<Point>,
  radius: number,
  objection: (base: Base) => Refusal | undefined,
): (placed: Crowd) => Point | undefined {
  const open = new Set<Base>();
  return (placed) => {
    for (const base of open) {
      if (joins(base, placed)) return base.at;
      if (!isClearOf(base, placed)) open.delete(base);
    }
    for (let spot = spots.next(); !spot.done; spot = spots.next()) {
      const base = { at: spot.value, radius };
      if (!isClearOf(base, placed) || objection(base)) continue;
      if (joins(base, placed)) return base.at;
      open.add(base);
    }
    return undefined;
  };
}

/** At a point, the unit is packed round its first model. `allowed` judges each base's zone. */
export function setDown(
  table: Table,
  unit: Unit,
  at: Site,
  allowed: (base: Base) => Refusal | undefined,
): Model[] | Refusal {
  if ('posts' in at) {
    const everywhere = new Surroundings(table, unit, middle(table), Infinity);
    return atPosts(unit, at.posts, (model) => allowed(model) ?? everywhere.check(model));
  }
  const [first, ...rest] = unit.models;
  if (!first) return [];
  const outside = allowed({ at, radius: first.radius });
  if (outside) return outside;
  const reach = footprintOf(unit) + 3;
  const surroundings = new Surroundings(table, unit, at, reach + 3);
  const objection = (base: Base): Refusal | undefined => allowed(base) ?? surroundings.check(base);
  const refusal = surroundings.check({ at, radius: first.radius });
  if (refusal) return refusal;
  const models: Model[] = [{ ...first, at }];
  if (rest.length === 0) return models;
  const placed = new Crowd(models);
  const pitch = 2 * Math.min(...rest.map(({ radius }) => radius)) + 0.25;
  const finders = new Map<number, ReturnType<typeof spotFinder>>();
  for (const model of rest) {
    const find = finders.get(model.radius) ?? spotFinder(spiral(at, reach, pitch), model.radius, objection);
    finders.set(model.radius, find);
    const spot = find(placed);
    if (!spot) return fault(29, 'no-room', { piece: unit.tag });
    models.push({ ...model, at: spot });
    placed.add({ at: spot, radius: model.radius });
  }
  return models;
}

/** BR-33: how near to its transport a unit gets in and out. */
export const EMBARKING_RANGE = 3;

export function landing(table: Table, unit: Unit, carrier: readonly Base[], at: Site): Model[] | Refusal {
  return setDown(table, unit, at, (base) => {
    const range = leastGap(base, carrier);
    return within(range, EMBARKING_RANGE) ? undefined : fault(33, 'outside-zone', { by: range - EMBARKING_RANGE });
  });
}

export function nearestLanding(table: Table, unit: Unit, carrier: readonly Base[], wish: Point): Point | undefined {
  return nearestSpot(wish, 10, 1.2, (at) => !isRefusal(landing(table, unit, carrier, at)));
}

/** The unit's models, set down by `place` at the site that some text means; or a refusal. */
export function readFormation(
  table: Table,
  text: Value | undefined,
  from: Origin,
  rule: number,
  place: (at: Site) => Model[] | Refusal,
): Model[] {
  const posts = readPosts(text);
  if (posts) return granted(place({ posts }));
  const at = pointMeant(table, text, from, (spot) => !isRefusal(place(spot)));
  return granted(at ? place(at) : whyNoPoint(table, text, fault(rule, 'unreadable')));
}
