// The umpire places a unit's models for it: on a move (BR-29), and on a charge or a pile-in (BR-31).
import type { Refusal } from '../../../engine/game.ts';
import { disc } from '../../../tabletop/outline.ts';
import { lengthOf } from '../../../tabletop/path.ts';
import {
  ahead,
  type Base,
  bearing,
  clusters,
  distance,
  gap,
  leastGap,
  nearest,
  type Point,
  snapped,
  toward,
  within,
} from '../../../tabletop/point.ts';
import { type Ground, route } from '../../../tabletop/route.ts';
import { margin, nearestSpot } from '../../../tabletop/spots.ts';
import { contactSpots } from '../../../tabletop/walk.ts';
import { COHERENCY, joins, Surroundings } from './room.ts';
import { centre, fault, is, isEngaged, type Model, profileOf, type Table, type Unit } from './state.ts';

/** A unit keeps to its slowest model. */
export function paceOf(table: Table, unit: Unit): number {
  return Math.min(...unit.models.map((model) => profileOf(table, unit, model).M)) + unit.haste;
}

function surveyFor(table: Table, unit: Unit, allowance: number): Surroundings {
  const middle = centre(unit);
  return new Surroundings(
    table,
    unit,
    middle,
    Math.max(...unit.models.map(({ at, radius }) => distance(at, middle) + radius)) + allowance + 1,
  );
}

/** Friends let each other by, and what flies passes over everything. Enemies not in `engaging` are given an inch. */
function groundFor(
  table: Table,
  unit: Unit,
  { solids, others }: Surroundings,
  engaging: readonly number[] | 'all',
): Ground {
  if (is(table, unit, 'fly')) return { obstacles: [] };
  const berth = (tag: number): number => (engaging === 'all' || engaging.includes(tag) ? 0 : 1);
  const foes = others
    .filter(({ hostile }) => hostile)
    .map(({ base: { at, radius }, tag }) => disc({ at, radius: radius + berth(tag) }));
  return { obstacles: [...solids, ...foes], allows: (at) => margin(table, { at, radius: 0.4 }) >= 0 };
}

export function wallsFor(table: Table, unit: Unit): Ground {
  const { solids } = new Surroundings(table, unit, centre(unit), Infinity);
  return { obstacles: is(table, unit, 'fly') ? [] : solids, allows: (at) => margin(table, { at, radius: 0.4 }) >= 0 };
}

/** Gives up on a place after a few failed routes, since the next would fail the same way. */
function pathfinder(model: Model, ground: Ground, allowance: number): (at: Point) => boolean {
  let patience = 6;
  return (at) => {
    if (patience === 0 || !within(distance(model.at, at), allowance)) return false;
    const found = route(model.at, at, model.radius, ground, allowance + 0.02) !== undefined;
    patience -= Number(!found);
    return found;
  };
}

/** The unit's middle goes to `to`. Each model keeps its place in the ranks, as far as the ground lets it. */
export function shift(table: Table, unit: Unit, to: Point, allowance = paceOf(table, unit)): Model[] | Refusal {
  const from = centre(unit);
  const length = distance(from, to);
  if (!within(length, allowance))
    return fault(29, 'too-far', { piece: unit.tag, by: length - allowance, most: allowance });
  const outside = -margin(table, { at: to, radius: 0 });
  if (outside > 0) return fault(29, 'off-table', { by: outside });
  const surroundings = surveyFor(table, unit, allowance);
  const ground = groundFor(table, unit, surroundings, isEngaged(table, unit) ? 'all' : []);
  const moved = new Map<Model, Model>();
  const placed: Base[] = [];
  for (const model of unit.models.toSorted((a, b) => distance(a.at, from) - distance(b.at, from))) {
    const { radius } = model;
    const wish: Point = [model.at[0] + to[0] - from[0], model.at[1] + to[1] - from[1]];
    const reaches = pathfinder(model, ground, allowance);
    const fits = (at: Point): boolean =>
      within(distance(model.at, at), allowance) &&
      joins({ at, radius }, placed) &&
      !surroundings.check({ at, radius }) &&
      reaches(at);
    const anchor = nearest({ at: wish, radius }, placed);
    const at =
      nearestSpot(wish, unit.models.length > 1 ? 2.5 : 0, 0.5, fits) ??
      (anchor && nearestSpot(anchor.at, anchor.radius + radius + COHERENCY, 0.55, fits));
    if (!at) {
      const way = placed.length === 0 ? route(model.at, wish, radius, ground) : undefined;
      const detour = way && fault(29, 'too-far', { piece: unit.tag, by: lengthOf(way) - allowance, most: allowance });
      return placed.length > 0
        ? fault(29, 'no-room', { piece: unit.tag })
        : (surroundings.check({ at: wish, radius }) ?? detour ?? fault(29, 'no-way'));
    }
    placed.push({ at, radius });
    moved.set(model, { ...model, at });
  }
  return unit.models.map((model) => moved.get(model) ?? model);
}

/** Every model closes on the nearest of the quarry. Undefined if that would break up the unit. */
export function surge(
  table: Table,
  unit: Unit,
  quarry: readonly Unit[],
  allowance: number,
  engaging: readonly number[],
): Model[] | undefined {
  const prey = quarry.flatMap(({ models }) => models);
  const surroundings = surveyFor(table, unit, allowance);
  const ground = groundFor(table, unit, surroundings, engaging);
  const moved = new Map<Model, Model>();
  for (const model of unit.models.toSorted((a, b) => leastGap(a, prey) - leastGap(b, prey))) {
    const { radius } = model;
    const [range, placed] = [leastGap(model, prey), [...moved.values()]];
    const waiting = unit.models.filter((other) => other !== model && !moved.has(other));
    const marks = prey.toSorted((a, b) => gap(model, a) - gap(model, b)).slice(0, 3);
    const goal = marks[0]?.at ?? model.at;
    const run = Math.min(allowance, range);
    const spots = [
      ...marks.flatMap((mark) => contactSpots(model, mark, 0.05).slice(0, 7)),
      ...[0, 0.6, 1.3, 2.2, 3.2].flatMap((short) =>
        [0, 12, -12, 28, -28].map((turn) =>
          snapped(ahead(model.at, bearing(model.at, goal) + turn, Math.max(0, run - short))),
        ),
      ),
      ...placed.slice(-2).map((friend) => snapped(toward(friend.at, model.at, friend.radius + radius + 0.3))),
    ];
    const reaches = pathfinder(model, ground, allowance);
    const fits = (at: Point): boolean => {
      const base = { at, radius };
      return (
        within(distance(model.at, at), allowance) &&
        leastGap(base, prey) < range &&
        joins(base, placed) &&
        leastGap(base, waiting) > -0.01 &&
        !surroundings.check(base, engaging) &&
        reaches(at)
      );
    };
    moved.set(model, { ...model, at: (range > 0.1 && spots.find(fits)) || model.at });
  }
  const models = unit.models.map((model) => moved.get(model) ?? model);
  return clusters(models, COHERENCY).length <= clusters(unit.models, COHERENCY).length ? models : undefined;
}
