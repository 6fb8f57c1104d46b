// Sensible moves: what the panel proposes, and what group orders do.
import { best } from '../../../engine/lists.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { intrudes } from '../../../tabletop/outline.ts';
import { endOf, lengthOf, truncated } from '../../../tabletop/path.ts';
import { ahead, bearing, centreOf, distance, type Point, snapped } from '../../../tabletop/point.ts';
import { route } from '../../../tabletop/route.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { isRefusal } from '../../../tabletop/table.ts';
import { paceOf, shift, wallsFor } from './manoeuvre.ts';
import { standing } from './objectives.ts';
import {
  apart,
  centre,
  fielded,
  foesOf,
  is,
  isEngaged,
  type Objective,
  type Table,
  toPoint,
  type Unit,
} from './state.ts';
import { checkBoarding } from './transports.ts';

export const MARCHES = ['objectives', 'rush', 'close', 'cover', 'withdraw'] as const;
export type March = (typeof MARCHES)[number];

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
export function head(table: Table, unit: Unit, goal: Point): Point | undefined {
  const [from, pace, walls] = [centre(unit), paceOf(table, unit) - 0.02, wallsFor(table, unit)];
  const radius = Math.max(...unit.models.map((model) => model.radius)) + (unit.models.length > 1 ? 0.7 : 0.05);
  // A goal against a wall has no way to it, but a place beside it has.
  const end = nearestSpot(goal, 5, 1, (at) => !walls.obstacles.some((wall) => intrudes({ at, radius }, wall))) ?? goal;
  const way = route(from, end, radius, walls) ?? [from, end];
  const reach = Math.min(pace, lengthOf(way));
  for (const [share, swerve] of reach < 0.3 ? [] : STRIDES) {
    const wish = endOf(truncated(way, reach * share));
    for (const turn of new Set([swerve, -swerve])) {
      const spot = snapped(ahead(from, bearing(from, wish) + turn, distance(from, wish)));
      if (!isRefusal(shift(table, unit, spot))) return spot;
    }
  }
  return undefined;
}

/** The objective that most needs this unit: near, not yet safely ours, and not already crowded with friends. */
function goalFor(table: Table, unit: Unit): Objective | undefined {
  const others = fielded(table, unit.seat).filter(({ tag }) => tag !== unit.tag);
  const foes = foesOf(table, unit.seat);
  const need = ({ at, holder }: Objective): number => {
    const [range, near] = [
      toPoint(unit, at),
      (units: readonly Unit[], reach: number): number => units.filter((each) => toPoint(each, at) < reach).length,
    ];
    const [ahead, threats] = [
      others.filter((other) => toPoint(other, at) < Math.min(range, 14)).length,
      near(foes, 24),
    ];
    const value =
      holder === unit.seat
        ? threats > 0 && ahead === 0
          ? 30
          : -25
        : 25 - (threats === 0 ? ahead * 25 : near(foes, 12) * 3);
    return value - range;
  };
  return best(standing(table), need)[0];
}

function nearestFoe(table: Table, unit: Unit): Unit | undefined {
  return best(foesOf(table, unit.seat), (foe) => -apart(unit, foe))[0];
}

export function marchOf(table: Table, unit: Unit, how: March): Point | undefined {
  const [from, foe] = [centre(unit), nearestFoe(table, unit)];
  if (how === 'withdraw') return foe && head(table, unit, ahead(from, bearing(centre(foe), from), 30));
  if (isEngaged(table, unit) && !is(table, unit, 'fly')) return undefined;
  if (how === 'close') return foe && head(table, unit, centre(foe));
  if (how === 'cover') {
    const covers = table.terrain
      .filter(({ kind }) => kind !== 'house' && kind !== 'bunker')
      .map(({ outline }) => centreOf(outline.points));
    return head(table, unit, best(covers, (at) => -distance(from, at))[0] ?? from);
  }
  const goal = goalFor(table, unit);
  return goal && toPoint(unit, goal.at) > 1.5 ? head(table, unit, goal.at) : undefined;
}

/** To the nearest transport or bunker with room, if it is within two moves. */
function toShelter(table: Table, unit: Unit): Proposal | undefined {
  const [from, pace] = [centre(unit), paceOf(table, unit)];
  const hosts = table.units.filter(
    (host) =>
      host !== unit && checkBoarding(table, unit, host)?.reason === 'not-beside' && apart(unit, host) < 2 * pace,
  );
  const [host] = best(hosts, (each) => -apart(unit, each));
  if (!host) return undefined;
  const [middle, radius] = [centre(host), host.models[0]?.radius ?? 0];
  const doors = [0, 40, -40].flatMap((turn) =>
    [0.8, 1.4, 2].map((gap) => snapped(ahead(middle, bearing(middle, from) + turn, radius + gap))),
  );
  const door = doors.find((at) => {
    const models = distance(from, at) <= pace && shift(table, unit, at);
    return models && !isRefusal(models) && !checkBoarding(table, { ...unit, models }, host);
  });
  return proposeSpot(door ? 'board' : 'shelter', door ?? head(table, unit, middle), host.tag);
}

export function moveProposals(table: Table, unit: Unit): Proposal[] {
  const goal = goalFor(table, unit);
  const proposals = [
    goal && proposeSpot('objective', marchOf(table, unit, 'objectives'), `#${table.objectives.indexOf(goal) + 1}`),
    proposeSpot('close', marchOf(table, unit, 'close'), nearestFoe(table, unit)?.tag),
    toShelter(table, unit),
    proposeSpot('cover', marchOf(table, unit, 'cover')),
    proposeSpot('withdraw', marchOf(table, unit, 'withdraw')),
    { intent: 'stay', at: centre(unit), value: '^0' },
  ];
  return distinct(proposals, 0.25);
}
