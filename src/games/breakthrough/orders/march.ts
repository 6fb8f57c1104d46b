// Sensible moves: what the panel proposes, and what group orders do.

import { best, must, sortedBy } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { spellPoint } from '../../../tabletop/notation.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { intrudes } from '../../../tabletop/outline.ts';
import { endOf, lengthOf, truncated } from '../../../tabletop/path.ts';
import { ahead, bearing, centreOf, distance, type Point, snapped, toward } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { route } from '../../../tabletop/route.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { Mover, paceOf, wallsFor } from '../rules/formation.ts';
import type { March, Move } from '../rules/heuristics.ts';
import { mayAdvance } from '../rules/movement.ts';
import { reachOf } from '../rules/shots.ts';
import { hasCover } from '../rules/sight.ts';
import { action } from '../rules/spec.ts';
import {
  apart,
  centre,
  fielded,
  foesOf,
  is,
  isBarred,
  isEngaged,
  type Model,
  type Objective,
  sheetOf,
  standing,
  type Table,
  toPoint,
  type Unit,
} from '../rules/state.ts';
import { checkBoarding } from '../rules/transports.ts';
import { SECURED_WITHIN } from '../rules/victory.ts';

export const STAY = '^0';
/** So that more than its foremost model is in range. */
const RANGE_IN_HAND = 1.5;

/** Shares of a full move, each with a turn to either side, by the ground that they gain. */
const STRIDES = [
  [1, 0],
  [1, 18],
  [0.85, 0],
  [1, 36],
  [0.7, 0],
  [0.75, 25],
  [0.9, 55],
  [0.5, 0],
  [0.55, 45],
  [0.3, 0],
] as const;

/** As far towards a goal as the unit can be placed; undefined if it can get no nearer. */
export function stepTowards(table: Table, unit: Unit, goal: Point, mover = new Mover(table, unit)): Point | undefined {
  const { from } = mover;
  const pace = mover.pace - 0.02;
  const walls = wallsFor(table, unit);
  const radius = Math.max(...unit.models.map((model) => model.radius)) + (unit.models.length > 1 ? 0.7 : 0.05);
  // A goal against a wall has no way to it, but a place beside it has.
  const end = nearestSpot(goal, 5, 1, (at) => !walls.obstacles.some((wall) => intrudes({ at, radius }, wall))) ?? goal;
  const way = route(from, end, radius, walls) ?? [from, end];
  const reach = Math.min(pace, lengthOf(way));
  for (const [share, swerve] of reach < 0.3 ? [] : STRIDES) {
    const wish = endOf(truncated(way, reach * share));
    for (const turn of new Set([swerve, -swerve])) {
      const spot = snapped(ahead(from, bearing(from, wish) + turn, distance(from, wish)));
      if (!isRefusal(mover.formationAt(spot))) return spot;
    }
  }
  return undefined;
}

function countUnder(ranges: readonly number[], reach: number): number {
  return ranges.filter((range) => range < reach).length;
}

/** The objective that most needs this unit: near, not yet safely ours, and not already crowded with friends. */
function goalFor(table: Table, unit: Unit): Objective | undefined {
  const others = fielded(table, unit.seat).filter(({ tag }) => tag !== unit.tag);
  const foes = foesOf(table, unit.seat);
  const need = ({ at, holder }: Objective): number => {
    const range = toPoint(unit, at);
    const friends = others.map((friend) => toPoint(friend, at));
    const enemies = foes.map((foe) => toPoint(foe, at));
    const friendsNearer = countUnder(friends, Math.min(range, 14));
    const isThreatened = countUnder(enemies, 24) > 0;
    const keepsIt = holder === unit.seat && !table.lastingControl && countUnder(friends, SECURED_WITHIN) === 0;
    if (keepsIt && range <= SECURED_WITHIN) return Infinity;
    if (holder === unit.seat) return (isThreatened && friendsNearer === 0 ? 30 : -25) - range;
    const crowding = isThreatened ? countUnder(enemies, 12) * 3 : friendsNearer * 25;
    return 25 - crowding - range;
  };
  return best(standing(table), need)[0];
}

export function nearestFoe(table: Table, unit: Unit): Unit | undefined {
  return best(foesOf(table, unit.seat), (foe) => -apart(unit, foe))[0];
}

/** The middles of the features that it can enter. */
function coversFor(table: Table, unit: Unit): Point[] {
  return table.terrain
    .filter((feature) => !isBarred(table, unit, feature))
    .map(({ outline }) => centreOf(outline.points));
}

/** Where a march would lead, were there no end to a move. */
function aimOf(table: Table, unit: Unit, how: March): Point | undefined {
  const from = centre(unit);
  if (how !== 'withdraw' && isEngaged(table, unit) && !is(table, unit, 'fly')) return undefined;
  if (how === 'withdraw' || how === 'close') {
    const foe = nearestFoe(table, unit);
    return foe && (how === 'close' ? centre(foe) : ahead(from, bearing(centre(foe), from), 30));
  }
  if (how === 'cover') return best(coversFor(table, unit), (at) => -distance(from, at))[0] ?? from;
  const goal = goalFor(table, unit);
  return goal && toPoint(unit, goal.at) > 1.5 ? goal.at : undefined;
}

export function destinationFor(table: Table, unit: Unit, how: March, mover?: Mover): Point | undefined {
  const aim = aimOf(table, unit, how);
  return aim && stepTowards(table, unit, aim, mover);
}

export function moveTo(unit: Unit, spot: Point | undefined): Move<'move'> {
  return action('move', { from: unit.tag, to: spot ? spellPoint(spot) : STAY });
}

/** Those in front go first, and leave room. In a rush, those with nothing to shoot or charge advance. */
export function nextMarch(table: Table, waiting: readonly Unit[], how: March): Move<'advance' | 'move'> {
  const lead = (unit: Unit): number => centre(unit)[0] * (unit.seat === table.attacker ? 1 : -1);
  const unit = must(best(waiting, lead)[0], 'unit');
  if (how === 'rush' && mayAdvance(table, unit)) {
    const threatRange = Math.max(12, reachOf(table, unit)) + paceOf(table, unit);
    const isIdle = foesOf(table, unit.seat).every((foe) => apart(unit, foe) > threatRange);
    if (isIdle) return action('advance', { from: unit.tag });
  }
  return moveTo(unit, destinationFor(table, unit, how));
}

function modelsAt(mover: Mover, at: Point): Model[] | undefined {
  const models = distance(mover.from, at) <= mover.pace ? mover.formationAt(at) : undefined;
  return models && !isRefusal(models) ? models : undefined;
}

/** To the nearest transport or bunker with room, if it is within two moves. */
function toShelter(mover: Mover): Proposal | undefined {
  const { table, unit, from, pace } = mover;
  const hosts = table.units.filter(
    (host) =>
      sheetOf(table, host).capacity > 0 &&
      host !== unit &&
      apart(unit, host) < 2 * pace &&
      checkBoarding(table, unit, host)?.reason === 'not-beside',
  );
  const [host] = best(hosts, (each) => -apart(unit, each));
  if (!host) return undefined;
  const middle = centre(host);
  const radius = host.models[0]?.radius ?? 0;
  const doors = [0, 40, -40].flatMap((turn) =>
    [0.8, 1.4, 2].map((gap) => snapped(ahead(middle, bearing(middle, from) + turn, radius + gap))),
  );
  const door = doors.find((at) => {
    const models = modelsAt(mover, at);
    return models && !checkBoarding(table, { ...unit, models }, host);
  });
  return proposeSpot(door ? 'board' : 'shelter', door ?? stepTowards(table, unit, middle, mover), host.tag);
}

/** No nearer than its longest weapon needs, for a unit that is out of range now. */
function intoRange(mover: Mover, foe: Unit): Point | undefined {
  const { table, unit, from } = mover;
  const reach = reachOf(table, unit);
  const short = apart(unit, foe) - reach;
  const at = snapped(toward(from, centre(foe), short + RANGE_IN_HAND));
  return reach > 0 && short > 0 && modelsAt(mover, at) ? at : undefined;
}

/** In the cover that is nearest to an enemy, of those that the whole unit can get into. */
function intoCoverFacing(mover: Mover, foe: Unit): Point | undefined {
  const { table, unit, from, pace } = mover;
  const [shooter] = foe.models;
  const isCovered = (at: Point): boolean => {
    const models = modelsAt(mover, at);
    return shooter !== undefined && models !== undefined && hasCover(table, { ...unit, models }, shooter);
  };
  const covers = coversFor(table, unit)
    .map(snapped)
    .filter((at) => distance(from, at) <= pace);
  return sortedBy(covers, (at) => toPoint(foe, at)).find(isCovered);
}

function toObjective(table: Table, objective: Objective, at: Point | undefined): Proposal | undefined {
  return proposeSpot('objective', at, `#${table.objectives.indexOf(objective) + 1}`);
}

function sensibleMoves(table: Table, unit: Unit): Proposal[] {
  const mover = new Mover(table, unit);
  const goal = goalFor(table, unit);
  const foe = nearestFoe(table, unit);
  const isFree = !isEngaged(table, unit);
  const others = standing(table).filter((each) => each !== goal && toPoint(unit, each.at) > SECURED_WITHIN);
  const [next] = isFree ? best(others, ({ at }) => -toPoint(unit, at)) : [];
  const proposals = [
    goal && toObjective(table, goal, destinationFor(table, unit, 'objectives', mover)),
    proposeSpot('close', destinationFor(table, unit, 'close', mover), foe?.tag),
    foe && proposeSpot('in-range', intoRange(mover, foe), foe.tag),
    toShelter(mover),
    (isFree && foe && proposeSpot('cover-facing', intoCoverFacing(mover, foe), foe.tag)) ||
      proposeSpot('cover', destinationFor(table, unit, 'cover', mover)),
    next && toObjective(table, next, stepTowards(table, unit, next.at, mover)),
    proposeSpot('withdraw', destinationFor(table, unit, 'withdraw', mover)),
    { intent: 'stay', at: centre(unit), value: STAY },
  ];
  return distinct(proposals, 0.25);
}

export function moveProposals(table: Table, unit: Unit): Proposal[] {
  return memo(table, `move ${unit.tag}`, () => sensibleMoves(table, unit));
}
