// Where to deploy a ship, launch it, or take it out of the way.

import { memo } from '../../../engine/remembered.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { ahead, distance, leastGap, overlaps, type Point, snapped } from '../../../tabletop/point.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { checkDeployment, zoneOf } from '../rules/deployment.ts';
import { launchable, launchSpot } from '../rules/hangar.ts';
import type { Refuge } from '../rules/heuristics.ts';
import { checkRoom } from '../rules/room.ts';
import { afloat, type Ship, type Table } from '../rules/state.ts';

/** With room to turn, and nothing fatal dead ahead, if that can be had. */
export function deploymentSpot(table: Table, ship: Ship, x = table.width / 2): Point | undefined {
  const zone = zoneOf(table, ship.seat);
  const xs = zone.points.map(([each]) => each);
  const west = Math.min(...xs);
  // A layout's zone may be shorter than the edge.
  const along = west + ((Math.max(...xs) - west) * x) / table.width;
  const wish: Point = [along, ship.seat === 0 ? table.height - 20 + ship.radius : 20 - ship.radius];
  const ys = zone.points.map(([, each]) => each);
  const north = Math.min(...ys) - zone.radius + ship.radius - 1;
  const south = Math.max(...ys) + zone.radius - ship.radius + 1;
  const others = afloat(table);
  // Most of the places tried are outside the zone or on a ship, and are spared the making of a refusal.
  const isLikely = (at: Point): boolean => {
    const base = { at, radius: ship.radius };
    return at[1] > north && at[1] < south && !others.some((other) => overlaps(base, other));
  };
  const isLegal = (at: Point): boolean => isLikely(at) && !checkDeployment(table, ship, at);
  const lane = (at: Point): Point[] => [12, 24].map((run) => ahead(at, ship.heading, run));
  const isRoomy = (at: Point): boolean =>
    leastGap({ at, radius: ship.radius }, others) > 5 &&
    (ship.class > 2 || lane(at).every((point) => !checkRoom(table, ship, point, 3)));
  // The search runs in each side's own frame, or the two fleets would be drawn up differently.
  const turned = (at: Point): Point => (ship.seat === 0 ? at : snapped([table.width - at[0], table.height - at[1]]));
  const search = (reach: number, pitch: number, suits: (at: Point) => boolean): Point | undefined => {
    const found = nearestSpot(turned(wish), reach, pitch, (at) => suits(turned(at)));
    return found && turned(found);
  };
  const farthest = Math.max(...zone.points.map((corner) => distance(wish, corner))) + zone.radius;
  return search(45, 3, (at) => isLikely(at) && isRoomy(at) && isLegal(at)) ?? search(farthest, 1.5, isLegal);
}

export function deploymentProposals(table: Table, ship: Ship): Proposal[] {
  const spots = [
    ['centre', 60],
    ['west', 35],
    ['east', 85],
  ] as const;
  return memo(table, `deployment ${ship.tag}`, () =>
    distinct(
      spots.map(([intent, x]) => proposeSpot(intent, deploymentSpot(table, ship, x))),
      2,
    ),
  );
}

export function launchProposals(table: Table, carrier: Ship, ship: Ship): Proposal[] {
  const around = [
    ['bow', 0],
    ['port', -90],
    ['starboard', 90],
    ['astern', 180],
  ] as const;
  const spots = around.map(([intent, turn]) =>
    proposeSpot(intent, launchSpot(table, carrier, ship, carrier.heading + turn)),
  );
  return distinct([proposeSpot('foe', launchSpot(table, carrier, ship)), ...spots], 2);
}

/** The dearest fighter still aboard goes out towards the enemy. */
export function nextLaunch(table: Table, carrier: Ship): { ship: Ship; at: Point } | undefined {
  const ship = launchable(table, carrier).find(({ berth }) => berth === 'reserve');
  const at = ship && launchSpot(table, carrier, ship);
  return at && { ship, at };
}

export function refugeProposals({ ship, mover, closest, most, check }: Refuge): Proposal[] {
  const beside = (turn: number): Point | undefined =>
    nearestSpot(ahead(ship.at, mover.heading + turn, most - 3), 4, 1, (at) => !check(at));
  const spots = [closest, beside(90), beside(-90)];
  return distinct(
    spots.map((at) => proposeSpot('aside', at)),
    2,
  );
}
