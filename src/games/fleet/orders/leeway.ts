// Where a ship may be put, and what it would gain and risk there.

import type { Args } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import {
  boundsOf,
  type Landfall,
  type Leeway,
  type Prospect,
  type Stance,
  wholeTable,
} from '../../../tabletop/leeway.ts';
import { spellLegs, spellPoint } from '../../../tabletop/notation.ts';
import { distance, type Point, within } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { expectedDamage } from '../rules/attack.ts';
import { isClean } from '../rules/avoidance.ts';
import { isRestricted } from '../rules/course.ts';
import { checkDeployment, zoneOf } from '../rules/deployment.ts';
import { refugeFor } from '../rules/giving-way.ts';
import { lineOfFire, rearmed, shotsAt } from '../rules/gunnery.ts';
import { checkBeside } from '../rules/room.ts';
import { type Course, foesOf, INTENTS, type Ship, shipOf, type Table, tagged, type View } from '../rules/state.ts';
import type { Voyage } from '../rules/voyage.ts';
import { chartLeader, checkWingCourse } from '../rules/wing.ts';
import { peril, steer } from './helm.ts';
import { planVoyage } from './plotting.ts';
import { runsOf } from './spread.ts';
import { oddsAgainst } from './targets.ts';
import { quickVoyage, type Waters, watersOf } from './ways.ts';

const PITCH = 2;
const HOPEFUL = 2 * PITCH;
const LAUNCHING_RANGE = 5;
/** Of `peril`: something fatal, or the table's edge, is within about a turn's run. */
const DANGER = 10;

function standing(ship: Ship, { at, heading = ship.heading }: Stance): Ship {
  return { ...ship, at, heading, fired: [], berth: 'table' };
}

/** Were the enemy to stay where they are. */
function prospectOf(table: Table, there: Ship): Prospect {
  const foes = foesOf(table, there);
  const shots = foes.flatMap((foe) => {
    const damage = oddsAgainst(table, [there], foe)?.damage;
    return damage ? [{ target: foe.tag, damage }] : [];
  });
  return {
    shot: best(shots, ({ damage }) => damage)[0],
    firedOnBy: foes.filter((foe) => shotsAt(table, rearmed(foe), there).length > 0).length,
    notes: peril(table, there) > DANGER ? ['danger'] : [],
  };
}

function anywhere(table: Table, ship: Ship): Omit<Leeway, 'bounds' | 'mayFit' | 'fits'> {
  return {
    pitch: PITCH,
    radius: ship.radius,
    terrain: table.terrain,
    exposure: (at, foe) => lineOfFire(table, shipOf(table, foe), standing(ship, { at })),
    firepower(stance, tag, abeam) {
      const there = standing(ship, stance);
      const damageTo = (foe: Ship): number =>
        sum(
          shotsAt(table, there, foe)
            .filter(({ gun }) => !abeam || gun.kind === 'broadside')
            .map(expectedDamage),
        );
      return Math.max(
        0,
        ...foesOf(table, ship)
          .filter((foe) => (tag ?? foe.tag) === foe.tag)
          .map(damageTo),
      );
    },
  };
}

function landfallsOf(table: Table, ship: Ship): Landfall[] {
  const spelt = (course: Course): string | undefined => {
    const voyage = checkWingCourse(table, ship, course) ? undefined : chartLeader(table, ship, course);
    return voyage && isClean(voyage) && !voyage.halt ? spellLegs(course) : undefined;
  };
  return runsOf(table, ship).map((run) => ({
    at: run.at,
    heading: run.heading,
    spell: () => memo(run, 'spelt', () => spelt(run.course)),
  }));
}

/** Classes I and II reach only what their turns allow, which is near the end of one of a spread of courses. */
function capitalReach(
  waters: Waters,
  reaches: (at: Point) => boolean,
): Pick<Leeway, 'bounds' | 'mayFit' | 'fits' | 'landfalls'> {
  const { table, ship, band } = waters;
  const landfalls = landfallsOf(table, ship);
  const cellOf = (x: number, y: number): number => Math.round(x / PITCH) * 1000 + Math.round(y / PITCH);
  const cells = new Set(landfalls.map(({ at }) => cellOf(at[0], at[1])));
  const around = [0, -PITCH, PITCH];
  return {
    landfalls: () => landfalls,
    bounds: boundsOf(
      [...landfalls.map(({ at }) => at), ...(landfalls.length > 0 ? [] : [ship.at])],
      0,
      wholeTable(table),
    ),
    mayFit: ([x, y]) =>
      within(distance(ship.at, [x, y]), band.most) &&
      around.some((east) => around.some((south) => cells.has(cellOf(x + east, y + south)))),
    // A search that fails is dear, and there is little hope far from every safe run.
    fits: (point) =>
      landfalls.some(({ at, spell }) => distance(at, point) <= HOPEFUL && spell() !== undefined) && reaches(point),
  };
}

function sailing(table: Table, ship: Ship): Leeway {
  const waters = watersOf(table, ship);
  const { most } = waters.band;
  // A spot that is offered has a hint, which needs the same voyage.
  const found = new Map<string, Voyage>();
  const reaches = (at: Point): boolean => {
    const voyage = quickVoyage(waters, at);
    if (voyage) found.set(spellPoint(at), voyage);
    return voyage !== undefined;
  };
  const free = {
    turns: !isRestricted(table, ship),
    bounds: boundsOf([ship.at], most, wholeTable(table)),
    mayFit: (at: Point) => within(distance(ship.at, at), most) && waters.hasRoom(at),
    fits: reaches,
  };
  return {
    ...anywhere(table, ship),
    ...(ship.class < 3 ? capitalReach(waters, reaches) : free),
    start: { at: ship.at, heading: ship.heading },
    usual(aim) {
      const intent = INTENTS.find((each) => each === aim);
      return intent && spellLegs(steer(table, ship, intent).course);
    },
    prospect(to) {
      const voyage = found.get(to) ?? planVoyage(table, ship, to);
      return isRefusal(voyage) ? undefined : prospectOf(table, standing(ship, voyage));
    },
  };
}

/** For a ship that is put down, and does not sail there. */
function placing(
  table: Table,
  ship: Ship,
  near: readonly Point[],
  reach: number,
  fits: (at: Point) => boolean,
): Leeway {
  return {
    ...anywhere(table, ship),
    bounds: boundsOf(near, reach, wholeTable(table, ship.radius)),
    mayFit: fits,
    fits,
  };
}

export function leewayOf({ table }: View, verb: string, given: Args): Leeway | undefined {
  const [task] = table.agenda;
  if ((verb === 'dodge' || verb === 'yield') && (task?.name === 'dodge' || task?.name === 'push')) {
    const { ship, most, check } = refugeFor(table, task);
    return { ...placing(table, ship, [ship.at], most, (at) => !check(at)), start: ship };
  }
  const ship = tagged(table, given.from);
  const fighter = tagged(table, given.with);
  if (verb === 'deploy' && ship?.berth === 'reserve') {
    const fits = (at: Point): boolean => !checkDeployment(table, ship, at);
    return placing(table, ship, zoneOf(table, ship.seat).points, -ship.radius, fits);
  }
  if (ship?.berth !== 'table') return undefined;
  if (verb === 'move') return sailing(table, ship);
  if (verb !== 'launch' || !fighter) return undefined;
  const reach = ship.radius + fighter.radius + LAUNCHING_RANGE;
  return placing(table, fighter, [ship.at], reach, (at) => !checkBeside(table, fighter, at, ship, 20));
}
