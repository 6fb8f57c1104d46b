// Where a model would sensibly go: what group orders do, and what the panel proposes.
import { best, sum } from '../../../engine/lists.ts';
import { closestOn, isNear } from '../../../tabletop/outline.ts';
import { endOf } from '../../../tabletop/path.ts';
import {
  ahead,
  bearing,
  distance,
  gap,
  leastGap,
  nearest,
  type Point,
  snapped,
  toward,
} from '../../../tabletop/point.ts';
import { type Sight, sightOf } from '../../../tabletop/sight.ts';
import { besideEdge, EDGES, type Edge, toEdge } from '../../../tabletop/spots.ts';
import { type Walk, walkWithin } from '../../../tabletop/walk.ts';
import { checkStanding, footingFor, headFor, housesOf } from '../rules/ground.ts';
import { chargePace, fullPace, paceOf, walkingPace } from '../rules/pace.ts';
import { readyWeapons } from '../rules/shots.ts';
import { foesOf, isSteady, type Model, type Scenery, type Table } from '../rules/state.ts';
import { standingStill } from '../rules/walking.ts';
import { bestShotWorth } from './targets.ts';

const EXPOSURE: Readonly<Record<Sight, number>> = { clear: 2, partial: 1, none: 0 };

export function toTheEdge(table: Table, model: Model, edge: Edge): Walk {
  return headFor(table, model, besideEdge(table, model.at, edge, model.radius), fullPace(table, model));
}

/** The nearest, unless enemies stand in the way. */
export function safestEdge(table: Table, model: Model): Edge {
  const foes = foesOf(table, model.seat).filter(isSteady);
  const danger = (edge: Edge): number => {
    const approach = { at: besideEdge(table, model.at, edge, 6), radius: 0 };
    return Math.max(0, 20 - leastGap(approach, foes));
  };
  return best(EDGES, (edge) => -toEdge(table, model.at, edge) - danger(edge))[0] ?? 'north';
}

function waysTo(table: Table, model: Model, spots: readonly Point[], pace: number): Walk[] {
  const footing = footingFor(table, model, pace);
  return spots
    .map(snapped)
    .filter((at) => distance(at, model.at) <= pace && !checkStanding(table, model, at, model.level))
    .flatMap((at) => walkWithin(model, at, footing, pace) ?? []);
}

/** Staying put comes first, and so wins a tie. */
function strolls(table: Table, model: Model, spots: readonly Point[]): Walk[] {
  return [standingStill(model), ...waysTo(table, model, spots, walkingPace(table, model))];
}

/** Beside and behind the scenery that is within a walk. */
function shelters(table: Table, model: Model, foe: Model | undefined): Point[] {
  const reach = walkingPace(table, model) + 1;
  return table.terrain
    .filter(({ height, outline }) => height > 0 && isNear(model.at, reach, outline))
    .flatMap(({ outline }) => {
      const foot = closestOn(model.at, outline);
      const away = foe ? bearing(foe.at, foot) : 0;
      const clearance = outline.radius + model.radius;
      const behind = [0, 50, -50].map((turn) => ahead(foot, away + turn, clearance + 0.2));
      return [toward(foot, model.at, clearance + 0.1), ...behind];
    });
}

/** Half hidden from an enemy, whom it still sees. */
export function toCoverFacing(table: Table, model: Model, foe: Model): Walk | undefined {
  const isHalfHidden = (at: Point): boolean => sightOf(foe, { ...model, at }, table.terrain) === 'partial';
  const ways = waysTo(table, model, shelters(table, model, foe).filter(isHalfHidden), walkingPace(table, model));
  return best(ways, ({ path }) => -distance(endOf(path), foe.at))[0];
}

/** Just beyond an enemy's charge, if it can get there. */
export function toStandOff(table: Table, model: Model, foe: Model): Walk | undefined {
  const apart = chargePace(table, foe) + model.radius + foe.radius + 0.3;
  const spots = [0, 12, -12].map((turn) => ahead(foe.at, bearing(foe.at, model.at) + turn, apart));
  return waysTo(table, model, spots, fullPace(table, model))[0];
}

/** Up to a friend, as far as it can. */
export function toFriend(table: Table, model: Model, friend: Model): Walk {
  const beside = toward(friend.at, model.at, friend.radius + model.radius + 0.5);
  return headFor(table, model, beside, fullPace(table, model));
}

export function toCover(table: Table, model: Model): Walk | undefined {
  const foes = foesOf(table, model.seat);
  const spots = shelters(table, model, nearest(model, foes));
  const exposure = ({ path }: Walk): number => {
    const there = { ...model, at: endOf(path) };
    return sum(foes.map((each) => EXPOSURE[sightOf(each, there, table.terrain)]));
  };
  return best(strolls(table, model, spots), (way) => -exposure(way) - way.cost / 100)[0];
}

/** Undefined if no walk gives a shot. */
export function toShoot(table: Table, model: Model): Walk | undefined {
  const foe = nearest(model, foesOf(table, model.seat));
  if (!foe || readyWeapons(table, model).length === 0) return undefined;
  const spots = [0, 50, -50, 100, -100, 180].map((turn) =>
    ahead(model.at, bearing(model.at, foe.at) + turn, walkingPace(table, model) - 0.05),
  );
  const worth = ({ path, cost }: Walk): number =>
    bestShotWorth(table, { ...model, at: endOf(path), move: cost > 0 ? 'walked' : 'stayed' });
  const weighed = strolls(table, model, spots).map((way) => ({ way, worth: worth(way) }));
  const [found] = best(weighed, (each) => each.worth);
  return found && found.worth > 0 ? found.way : undefined;
}

/** With `wary`, it stops where it can charge next turn without being charged first, if its legs are the longer. */
export function toTheFoe(table: Table, model: Model, wary: boolean): Walk | undefined {
  const foes = foesOf(table, model.seat);
  const onItsLevel = foes.filter(({ level }) => level === model.level);
  const foe = nearest(model, onItsLevel) ?? nearest(model, foes);
  if (!foe) return undefined;
  const holdsOff = wary && isSteady(foe) && paceOf(table, foe) < paceOf(table, model);
  const standOff = holdsOff ? chargePace(table, foe) + 0.3 : 0.5;
  // One that closes right in may spend twice the gap, on detours and rough ground.
  const wanted = Math.max(0, gap(model, foe) - standOff) * (standOff > 1 ? 1 : 2);
  return headFor(table, model, foe.at, Math.min(fullPace(table, model), wanted));
}

export function awayFrom(table: Table, model: Model, foe: Model): Walk {
  return headFor(table, model, ahead(model.at, bearing(foe.at, model.at), 20), fullPace(table, model));
}

/** To the foot of the nearest ruin, unless it is there already. */
export function toTheWall(table: Table, model: Model, houses: readonly Scenery[] = housesOf(table)): Walk | undefined {
  if (model.level > 0) return undefined;
  const walls = houses
    .map(({ outline }) => closestOn(model.at, outline))
    .sort((a, b) => distance(a, model.at) - distance(b, model.at));
  const feet = walls.slice(0, 2).map((wall) => snapped(toward(wall, model.at, model.radius + 0.1)));
  if (feet.some((at) => distance(at, model.at) < 0.15)) return undefined;
  return waysTo(table, model, feet, fullPace(table, model))[0];
}
