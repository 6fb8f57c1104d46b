// The player says where a unit's middle goes, and this says where its models then stand, or why they cannot (BR-29).

import type { Refusal } from '../../../engine/game.ts';
import { sortedBy } from '../../../engine/lists.ts';
import type { Formation } from '../../../tabletop/formations.ts';
import { disc } from '../../../tabletop/outline.ts';
import { lengthOf } from '../../../tabletop/path.ts';
import {
  type Base,
  centreOf,
  distance,
  nearest,
  type Point,
  TOLERANCE,
  toward,
  within,
} from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { type Ground, route } from '../../../tabletop/route.ts';
import { margin, nearestSpot } from '../../../tabletop/spots.ts';
import { Crowd } from './crowd.ts';
import { banOn, moveOf, passesOver, underfoot } from './figures.ts';
import { type Posting, postingsFor } from './ranks.ts';
import { atPosts, COHERENCY, joins, Surroundings, solidsFor } from './room.ts';
import { fault } from './spec.ts';
import { COMBAT_RANGE, centre, isEngaged, type Model, note, type Table, type Unit } from './state.ts';

export function paceOf(table: Table, unit: Unit): number {
  return moveOf(table, unit) + unit.haste;
}

export function surveyFor(table: Table, unit: Unit, allowance: number): Surroundings {
  const middle = centre(unit);
  const extent = Math.max(...unit.models.map(({ at, radius }) => distance(at, middle) + radius));
  return new Surroundings(table, unit, middle, extent + allowance + 1);
}

/** Friends let each other by, and what flies passes over everything. Enemies not in `engaging` are given an inch. */
export function groundFor(
  table: Table,
  unit: Unit,
  surroundings: Surroundings,
  engaging: readonly number[] | 'all',
): Ground {
  if (passesOver(table, unit)) return { obstacles: [] };
  const standOff = (tag: number): number => (engaging === 'all' || engaging.includes(tag) ? 0 : COMBAT_RANGE);
  const crossed = engaging === 'all' ? underfoot(table, unit) : [];
  const obstacles = [...surroundings.solids];
  for (const neighbour of surroundings.neighbours) {
    const { hostile, tag } = neighbour;
    if (!hostile || crossed.includes(tag)) continue;
    for (const { at, radius } of surroundings.basesOf(neighbour))
      obstacles.push(disc({ at, radius: radius + standOff(tag) }));
  }
  return { obstacles, allows: (at) => margin(table, { at, radius: 0.4 }) >= 0 };
}

export function wallsFor(table: Table, unit: Unit): Ground {
  const obstacles = passesOver(table, unit) ? [] : solidsFor(table, unit, centre(unit), Infinity);
  return { obstacles, allows: (at) => margin(table, { at, radius: 0.4 }) >= 0 };
}

/** Gives up on a place after a few failed routes, since the next would fail the same way. */
export function pathfinder(model: Model, ground: Ground, allowance: number): (at: Point) => boolean {
  let triesLeft = 6;
  return (at) => {
    if (triesLeft === 0 || !within(distance(model.at, at), allowance)) return false;
    const found = route(model.at, at, model.radius, ground, allowance + 0.02) !== undefined;
    triesLeft -= Number(!found);
    return found;
  };
}

function isBehind(unit: Unit, [x, y]: Point): boolean {
  if (!unit.heading) return false;
  const from = centre(unit);
  return (x - from[0]) * unit.heading[0] + (y - from[1]) * unit.heading[1] < -TOLERANCE;
}

/** Those in the middle first. */
function keepingRanks(unit: Unit, to: Point): Posting[] {
  const from = centre(unit);
  return sortedBy(unit.models, ({ at }) => distance(at, from)).map((model) => ({
    model,
    wish: [model.at[0] + to[0] - from[0], model.at[1] + to[1] - from[1]],
  }));
}

/** A unit that is about to move. It looks at the ground once, however many places it tries. */
export class Mover {
  readonly from: Point;
  readonly pace: number;
  readonly surroundings: Surroundings;
  private readonly ground: Ground;

  constructor(
    readonly table: Table,
    readonly unit: Unit,
  ) {
    this.from = centre(unit);
    this.pace = paceOf(table, unit);
    this.surroundings = surveyFor(table, unit, this.pace);
    this.ground = groundFor(table, unit, this.surroundings, isEngaged(table, unit) ? 'all' : []);
  }

  /**
   * The unit's middle goes to `to`. Each model keeps its place in the ranks, or takes one in the formation, as far as the
   * ground and its own move let it.
   */
  formationAt(to: Point, formation?: Formation): Model[] | Refusal {
    const postings = this.checkGoal(to) ?? this.postingsAt(to, formation);
    if (isRefusal(postings)) return postings;
    const models = [...this.unit.models];
    const placed: Model[] = [];
    const crowd = new Crowd();
    for (const { model, wish: place } of postings) {
      const wish = formation && distance(model.at, place) > this.pace ? toward(model.at, place, this.pace) : place;
      const at = this.spotFor(model, wish, placed, crowd);
      if (!at) return placed.length > 0 ? fault(29, 'no-room', { piece: this.unit.tag }) : this.whyNot(model, wish);
      const moved = { ...model, at };
      placed.push(moved);
      crowd.add(moved);
      models[this.unit.models.indexOf(model)] = moved;
    }
    return models;
  }

  /** Each model goes to the post that its player gave it. */
  formationOn(posts: readonly Point[]): Model[] | Refusal {
    const { unit, pace: most } = this;
    const piece = unit.tag;
    const check = (model: Model, { at: from, radius }: Model): Refusal | undefined => {
      const length = distance(from, model.at);
      if (!within(length, most)) return fault(29, 'too-far', { piece, by: length - most, most });
      const obstacle = this.surroundings.check(model);
      if (obstacle || length === 0) return obstacle;
      const way = route(from, model.at, radius, this.ground);
      if (!way) return fault(29, 'no-way');
      return within(lengthOf(way), most) ? undefined : fault(29, 'detour', { piece, length: lengthOf(way), most });
    };
    return this.checkTurn(centreOf(posts)) ?? atPosts(unit, posts, check);
  }

  private checkGoal(to: Point): Refusal | undefined {
    const { table, unit, from, pace } = this;
    const length = distance(from, to);
    if (!within(length, pace)) return fault(29, 'too-far', { piece: unit.tag, by: length - pace, most: pace });
    const outside = -margin(table, { at: to, radius: 0 });
    return outside > 0 ? fault(29, 'off-table', { by: outside }) : this.checkTurn(to);
  }

  private checkTurn(to: Point): Refusal | undefined {
    const { table, unit } = this;
    const word = isBehind(unit, to) && banOn(table, unit, 'turn-about');
    return word ? fault(39, 'forbidden', { piece: unit.tag, word }) : undefined;
  }

  private postingsAt(to: Point, formation?: Formation): Posting[] | Refusal {
    return formation ? postingsFor(this.table, this.unit, to, formation) : keepingRanks(this.unit, to);
  }

  /** Near its wish, or else beside the comrade who is nearest to that. */
  private spotFor(model: Model, wish: Point, placed: readonly Base[], crowd: Crowd): Point | undefined {
    const { unit, pace, surroundings, ground } = this;
    const { at: from, radius } = model;
    const reaches = pathfinder(model, ground, pace);
    const fits = (at: Point): boolean => {
      const base = { at, radius };
      return within(distance(from, at), pace) && joins(base, crowd) && !surroundings.check(base) && reaches(at);
    };
    const spot = nearestSpot(wish, unit.models.length > 1 ? 2.5 : 0, 0.5, fits);
    if (spot) return spot;
    const anchor = nearest({ at: wish, radius }, placed);
    return anchor && nearestSpot(anchor.at, anchor.radius + radius + COHERENCY, 0.55, fits);
  }

  /** What keeps the first model from its wish. */
  private whyNot({ at, radius }: Model, wish: Point): Refusal {
    const obstacle = this.surroundings.check({ at: wish, radius });
    if (obstacle) return obstacle;
    const detour = route(at, wish, radius, this.ground);
    if (!detour) return fault(29, 'no-way');
    return fault(29, 'detour', { piece: this.unit.tag, length: lengthOf(detour), most: this.pace });
  }
}

export function formationAt(table: Table, unit: Unit, to: Point, formation?: Formation): Model[] | Refusal {
  return new Mover(table, unit).formationAt(to, formation);
}

/** The unit as it would be after a move, for looking ahead. */
export function afterMove(table: Table, unit: Unit, models: readonly Model[]): Unit {
  if (models === unit.models) return unit;
  const moved = { ...unit, models };
  note(moved, 'moved');
  if (isEngaged(table, unit)) note(moved, 'fell-back');
  return moved;
}

export function tableWith(table: Table, unit: Unit): Table {
  return { ...table, units: table.units.with(unit.tag - 1, unit) };
}
