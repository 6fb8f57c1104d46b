// Which units come on first, and where.

import { best, sortedBy } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { centreOf, distance, type Point, toward } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { middle, nearestSpot } from '../../../tabletop/spots.ts';
import { arrivalObjectives, arrivals, arrivesAnywhere, zoneCheck } from '../rules/arrivals.ts';
import type { Move } from '../rules/heuristics.ts';
import { Surroundings, setDown } from '../rules/room.ts';
import { action } from '../rules/spec.ts';
import {
  fielded,
  is,
  isInfantry,
  type Objective,
  sheetOf,
  standing,
  type Table,
  toPoint,
  type Unit,
} from '../rules/state.ts';

/** A place to look round for room. */
interface Wish {
  readonly intent: 'objective' | 'zone' | 'edge';
  readonly at: Point;
  readonly reach: number;
  readonly number: number;
}

/** Where a unit is most needed first. */
function wishesFor(table: Table, unit: Unit): Wish[] {
  const { seat } = unit;
  const attacking = seat === table.attacker;
  const goals = standing(table).filter(({ holder }) => holder !== seat);
  const need = ({ at }: Objective): number => {
    if (attacking) return -Math.min(99, ...goals.map((goal) => distance(at, goal.at)));
    const guards = fielded(table, seat).filter((friend) => toPoint(friend, at) < 9);
    return -guards.length * 40 - gapTo(at, table.zone);
  };
  // The attacker comes in on the side of an objective that faces the next.
  const facingNext = (at: Point): Point => toward(at, best(goals, (goal) => -distance(at, goal.at))[0]?.at ?? at, 5);
  const byObjectives = sortedBy(arrivalObjectives(table, seat), (each) => -need(each)).map(
    (each): Wish => ({
      intent: 'objective',
      at: attacking ? facingNext(each.at) : each.at,
      reach: attacking ? 12 : 7,
      number: table.objectives.indexOf(each) + 1,
    }),
  );
  if (table.round === 0 && !attacking && !unit.logistics) return byObjectives;

  const nearness = ({ at }: Objective): number => (attacking ? -gapTo(at, table.zone) : at[0]);
  const front = best(goals.length > 0 ? goals : table.objectives, nearness)[0]?.at ?? middle(table);
  const home: Wish = attacking
    ? { intent: 'zone', at: toward(centreOf(table.zone.points), front, 4), reach: 14, number: 0 }
    : { intent: 'edge', at: [table.width - 3.5, front[1]], reach: 30, number: 0 };
  // A unit that may come on anywhere makes for the objectives that its side lacks, the least guarded first.
  const guardsOf = ({ at }: Objective): number =>
    fielded(table, 1 - seat).filter((foe) => toPoint(foe, at) < 12).length;
  const afar = (arrivesAnywhere(table, unit) === undefined ? [] : goals)
    .toSorted((a, b) => guardsOf(a) - guardsOf(b))
    .map((each): Wish => ({ intent: 'objective', at: each.at, reach: 16, number: table.objectives.indexOf(each) + 1 }));
  return [...afar.slice(0, 2), ...byObjectives, home];
}

function placesFor(table: Table, unit: Unit, most: number): Proposal[] {
  const checkZone = zoneCheck(table, unit);
  const everywhere = new Surroundings(table, unit, middle(table), Infinity);
  const radius = unit.models[0]?.radius ?? 0;
  const found: Proposal[] = [];
  for (const { intent, at: wish, reach, number } of wishesFor(table, unit)) {
    if (found.length === most) break;
    // Setting a unit down is costly, so a crowded place is soon given up.
    let triesLeft = 12;
    const isLegal = (at: Point): boolean => {
      if (triesLeft === 0 || checkZone({ at, radius }) || everywhere.check({ at, radius })) return false;
      const placed = setDown(table, unit, at, checkZone);
      if (isRefusal(placed) && placed.reason === 'no-room') triesLeft -= 1;
      return !isRefusal(placed);
    };
    const proposal = proposeSpot(intent, nearestSpot(wish, reach, 1.5, isLegal), `#${number}`);
    if (proposal) found.push(proposal);
  }
  return distinct(found, 2);
}

/** All of a unit that has a bearing on where it can come on. */
function shapeOf(table: Table, unit: Unit): string {
  const { seat, logistics, models } = unit;
  const gait = [isInfantry(table, unit), is(table, unit, 'vehicle')];
  return [seat, logistics, arrivesAnywhere(table, unit), gait, models.map(({ radius }) => radius)].join();
}

export function arrivalProposals(table: Table, unit: Unit): Proposal[] {
  return memo(table, `arrivals ${shapeOf(table, unit)}`, () => placesFor(table, unit, 5));
}

export function findsArrival(table: Table, unit: Unit): boolean {
  return memo(table, `arrival ${shapeOf(table, unit)}`, () => placesFor(table, unit, 1).length > 0);
}

/** The heaviest first, and characters and logistics last. */
function priority(table: Table, unit: Unit): number {
  const spearhead = unit.seat === table.attacker && !isInfantry(table, unit);
  const support = is(table, unit, 'character') || unit.logistics;
  return sheetOf(table, unit).points * (spearhead ? 1.5 : 1) * (support ? 0.5 : 1);
}

export function nextArrival(table: Table, waiting: readonly Unit[], previous?: Unit): Move<'deploy'> | undefined {
  const queue = sortedBy(waiting, (unit) => -priority(table, unit));
  const crowdedOut = new Set<string>();
  for (const unit of queue.slice(previous ? queue.indexOf(previous) + 1 : 0)) {
    const shape = shapeOf(table, unit);
    if (crowdedOut.has(shape) || !arrivals(table, unit.seat).includes(unit)) continue;
    const [place] = placesFor(table, unit, 1);
    if (place) return action('deploy', { from: unit.tag, to: place.value });
    crowdedOut.add(shape);
  }
  return undefined;
}

/** The cheapest, and a character only for want of another. */
export function logisticsUnit(table: Table, candidates: readonly Unit[]): Unit | undefined {
  const cost = (unit: Unit): number => sheetOf(table, unit).points + (is(table, unit, 'character') ? 500 : 0);
  return best(candidates, (unit) => -cost(unit))[0];
}
