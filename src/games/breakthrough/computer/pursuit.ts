// The attacker of `one-by-one`. It forms the yardstick's cordon, but strings its infantry out along the road, which
// frees the big guns to clear the objective.

import { LRUCache } from 'lru-cache';
import type { Action, Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { spellPosts } from '../../../tabletop/notation.ts';
import { pointMeant } from '../../../tabletop/offers.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { ahead, bearing, distance, type Point, snapped, toward } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { moveTo } from '../orders/march.ts';
import { Mover, paceOf } from '../rules/formation.ts';
import { mayAdvance, movers } from '../rules/movement.ts';
import { action } from '../rules/spec.ts';
import {
  centre,
  did,
  fielded,
  foesOf,
  foesWithin,
  type Model,
  ROUNDS,
  sheetOf,
  type Table,
  tagged,
  toPoint,
  type Unit,
} from '../rules/state.ts';
import { CONTESTED_WITHIN, SECURED_WITHIN } from '../rules/victory.ts';
import { buildOf } from './model/builds.ts';
import { encircle, type Plan, planFor } from './yardstick/encircle.ts';
import { firingPlace, ontoObjective, shortOfObjective } from './yardstick/positions.ts';

/** Between two bases, the widest first. All are within coherency. */
const GAPS = [1.7, 1.3, 0.9, 0.5];
const USUAL_GAP = 1.2;
const FOOT_PACE = 8;
const MOST_SPARED = 2;
/** A unit keeps together with an enemy this near, or to take the objective. */
const IN_ACTION = 14;
/** By so many inches must a cordon overlap, to do without a unit. */
const OVERLAP = 0.4;

/** The heading of the road by a place, away from the attacker's zone. */
function roadAt(table: Table, at: Point): number {
  const [from, to] = best(table.roads.flat(), (stretch) => -gapTo(at, stretch))[0]?.points ?? [];
  return from && to ? bearing(from, to) : 90;
}

/** A move to `spot`, but with the unit in file along the road, longer than it now is. Those behind trail. */
function inFile(table: Table, unit: Unit, spot: Point): Action | undefined {
  const heading = roadAt(table, spot);
  const [east, south] = ahead([0, 0], heading, 1);
  const along = ([x, y]: Point): number => x * east + y * south;
  const file = unit.models.toSorted((a, b) => along(b.at) - along(a.at));
  const [first] = file;
  const last = file.at(-1);
  if (!first || !last || first === last) return undefined;
  const width = 2 * Math.max(...file.map(({ radius }) => radius));
  const lead = along(first.at) - along(centre(unit));
  const spare = paceOf(table, unit) - distance(centre(unit), spot);
  for (const gap of GAPS) {
    const length = (width + gap) * (file.length - 1);
    if (length < distance(first.at, last.at) + 1) break;
    for (const shortfall of [0.2, 1.2]) {
      const head = ahead(spot, heading, Math.min(length / 2, lead + spare - shortfall));
      const posts = unit.models.map((model) => snapped(ahead(head, heading, -(width + gap) * file.indexOf(model))));
      if (!isRefusal(new Mover(table, unit).formationOn(posts)))
        return action('move', { from: unit.tag, to: spellPosts(posts) });
    }
  }
  return undefined;
}

function spotOf(table: Table, unit: Unit, { args }: Action): Point {
  return pointMeant(table, args.to, centre(unit)) ?? centre(unit);
}

/** Slow infantry, which would hardly reach the fight. */
function formsFile(table: Table, unit: Unit): boolean {
  return unit.models.length > 1 && buildOf(sheetOf(table, unit)).pace <= FOOT_PACE;
}

function keepStation(table: Table, seat: Seat, plan: Plan): Action {
  const order = encircle(table, seat, plan) ?? action('done');
  const unit = tagged(table, order.args.from);
  if (order.verb !== 'move' || !unit || unit.tag === plan.taker || table.round === ROUNDS) return order;
  const staysTogether = !formsFile(table, unit) || foesWithin(table, unit, IN_ACTION).length > 0;
  return (staysTogether ? undefined : inFile(table, unit, spotOf(table, unit, order))) ?? order;
}

/** A unit as the phase began, but already in file if it will form one. */
function foreseen(table: Table, unit: Unit): Unit {
  const at = (did(unit, 'moved') ? unit.trail[0] : undefined) ?? centre(unit);
  const heading = roadAt(table, at);
  const count = unit.models.length;
  const place = ({ radius }: Model, index: number): Point =>
    formsFile(table, unit)
      ? ahead(at, heading, (index - (count - 1) / 2) * (2 * radius + USUAL_GAP))
      : ahead(at, index * 137, radius * 1.3 * Math.sqrt(index));
  const models = unit.models.map((model, index) => ({ ...model, at: snapped(place(model, index)) }));
  return { ...unit, models, deeds: [], haste: 0, trail: [] };
}

function without(table: Table, tags: readonly number[]): Table {
  return {
    ...table,
    units: table.units.map((unit) => (tags.includes(unit.tag) ? { ...unit, status: 'destroyed' } : unit)),
  };
}

interface Duties {
  /** The tags of the guns that the cordon can do without. */
  readonly spared: readonly number[];
  readonly plan: Plan | undefined;
}

/** By all that they depend on, so that remembering them changes nothing but the time taken. */
const shared = new LRUCache<string, Duties>({ max: 100 });

function dutiesOf(now: Table, seat: Seat): Duties {
  const units = now.units.map((unit) => (unit.seat === seat && unit.status === 'table' ? foreseen(now, unit) : unit));
  const table = { ...now, units };
  const sheets = table.sheets.map((sheet) => buildOf(sheet).serial);
  const key = JSON.stringify([units, sheets, table.round, table.roads, table.terrain, table.zone, table.objectives]);
  const known = shared.get(key);
  if (known) return known;
  const guns = fielded(table, seat)
    .filter((unit) => buildOf(sheetOf(table, unit)).isGunline)
    .sort((a, b) => centre(b)[0] - centre(a)[0]);
  const sparing = (count: number): Duties => {
    const spared = tagsOf(guns.slice(0, count));
    const plan = planFor(without(table, spared), seat);
    return count === 0 || (plan && plan.opening < -OVERLAP) ? { spared, plan } : sparing(count - 1);
  };
  const duties = sparing(Math.min(MOST_SPARED, guns.length));
  shared.set(key, duties);
  return duties;
}

/** To where it shoots best, but not onto the objective, which would move off while the cordon is open. */
function hunt(table: Table, gun: Unit, { goal }: Plan): Action {
  const place = firingPlace(table, gun, goal.at, goal.at, table.width);
  const isIdle = !place?.fire && toPoint(gun, goal.at) > 2 * CONTESTED_WITHIN;
  if (isIdle && mayAdvance(table, gun)) return action('advance', { from: gun.tag });
  return moveTo(gun, table.round === ROUNDS ? place?.spot : shortOfObjective(table, gun, place?.spot, goal.at));
}

/** In the last round, a gun that can be on the objective when the shooting ends must be, if nobody is yet. */
function seize(table: Table, gun: Unit, { goal: { at } }: Plan): Action | undefined {
  if (fielded(table, gun.seat).some((unit) => did(unit, 'halted') && toPoint(unit, at) < SECURED_WITHIN))
    return undefined;
  const spot = ontoObjective(table, gun, toward(at, centre(gun), SECURED_WITHIN), at, false);
  if (spot) return moveTo(gun, spot);
  const isClear = foesOf(table, gun.seat).every((foe) => toPoint(foe, at) > CONTESTED_WITHIN);
  return isClear && mayAdvance(table, gun) ? action('advance', { from: gun.tag }) : undefined;
}

/** Undefined where no cordon is to be formed. */
export function pursue(table: Table, seat: Seat): Action | undefined {
  const { spared, plan } = dutiesOf(table, seat);
  if (!plan) return undefined;
  const gun = movers(table, seat).find(({ tag }) => spared.includes(tag));
  if (table.round < ROUNDS) return gun ? hunt(table, gun, plan) : keepStation(table, seat, plan);
  // At the last, the cordon is drawn from where each model really stands.
  const closing = gun && planFor(without(table, spared), seat);
  if (gun && closing && closing.opening < -OVERLAP) return seize(table, gun, closing) ?? hunt(table, gun, closing);
  return keepStation(table, seat, planFor(table, seat) ?? plan);
}
