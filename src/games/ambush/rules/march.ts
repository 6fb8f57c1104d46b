// Sensible moves: what the panel proposes, and what group orders do.
import { best } from '../../../engine/lists.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { closestOn, gapTo } from '../../../tabletop/outline.ts';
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
import { sightOf } from '../../../tabletop/sight.ts';
import { besideEdge, EDGES, type Edge, margin, toEdge } from '../../../tabletop/spots.ts';
import { approach, type Walk, walkWithin } from '../../../tabletop/walk.ts';
import { checkStanding, footingFor, housesOf, wallsFor } from './ground.ts';
import { fullPace, paceOf, walkingPace } from './pace.ts';
import { readyWeapons, shotsOf, worthOf } from './shooting.ts';
import { bandOf, foesOf, isSteady, type Model, type Table } from './state.ts';

export const MARCHES = ['attack', 'close', 'cover', 'escape', ...EDGES] as const;
export type March = (typeof MARCHES)[number];

function head(table: Table, model: Model, goal: Point, allowance: number): Walk {
  const isFree = (at: Point): boolean => !checkStanding(table, model, at, model.level);
  return approach(model, goal, allowance, footingFor(table, model, allowance), wallsFor(table, model), isFree);
}

function toTheEdge(table: Table, model: Model, edge: Edge): Walk {
  return head(table, model, besideEdge(table, model.at, edge, model.radius), fullPace(table, model));
}

/** AM-18: a way off the table this turn. */
export function wayOut(table: Table, model: Model, edges: readonly Edge[] = EDGES): Walk | undefined {
  if (bandOf(table, model.seat).role !== 'ambushed' || model.level > 0) return undefined;
  const near = edges.filter((edge) => toEdge(table, model.at, edge) - model.radius <= fullPace(table, model) + 0.02);
  const allowance = fullPace(table, model);
  const ways = near.flatMap(
    (edge) =>
      walkWithin(
        model,
        besideEdge(table, model.at, edge, model.radius),
        footingFor(table, model, allowance),
        allowance,
      ) ?? toTheEdge(table, model, edge),
  );
  return ways.find(({ path }) => margin(table, { at: endOf(path), radius: model.radius }) < 0.1);
}

/** The nearest, unless enemies stand in the way. */
function safestEdge(table: Table, model: Model): Edge {
  const foes = foesOf(table, model.seat).filter(isSteady);
  const danger = (edge: Edge): number =>
    Math.max(0, 20 - leastGap({ at: besideEdge(table, model.at, edge, 6), radius: 0 }, foes));
  return best(EDGES, (edge) => -toEdge(table, model.at, edge) - danger(edge))[0] ?? 'north';
}

function reachable(table: Table, model: Model, spots: readonly Point[]): Walk[] {
  const pace = walkingPace(table, model);
  const footing = footingFor(table, model, pace);
  const free = spots
    .map(snapped)
    .filter((at) => distance(at, model.at) <= pace && !checkStanding(table, model, at, model.level));
  return [{ path: [model.at], cost: 0 }, ...free.flatMap((at) => walkWithin(model, at, footing, pace) ?? [])];
}

function toCover(table: Table, model: Model): Walk | undefined {
  const foes = foesOf(table, model.seat);
  const foe = nearest(model, foes);
  const spots = table.terrain
    .filter(({ height, outline }) => height > 0 && gapTo(model.at, outline) < walkingPace(table, model) + 1)
    .flatMap(({ outline }) => {
      const foot = closestOn(model.at, outline);
      const away = foe ? bearing(foe.at, foot) : 0;
      return [
        toward(foot, model.at, outline.radius + model.radius + 0.1),
        ...[0, 50, -50].map((turn) => ahead(foot, away + turn, outline.radius + model.radius + 0.2)),
      ];
    });
  const exposure = ({ path }: Walk): number =>
    foes.reduce(
      (total, each) =>
        total + { clear: 2, partial: 1, none: 0 }[sightOf(each, { ...model, at: endOf(path) }, table.terrain)],
      0,
    );
  return best(reachable(table, model, spots), (each) => -exposure(each) - each.cost / 100)[0];
}

/** Undefined if no walk gives a shot. */
function toShoot(table: Table, model: Model): Walk | undefined {
  const foe = nearest(model, foesOf(table, model.seat));
  if (!foe || readyWeapons(table, model).length === 0) return undefined;
  const spots = [0, 50, -50, 100, -100, 180].map((turn) =>
    ahead(model.at, bearing(model.at, foe.at) + turn, walkingPace(table, model) - 0.05),
  );
  const worth = ({ path, cost }: Walk): number => {
    const there: Model = { ...model, at: endOf(path), move: cost > 0 ? 'walked' : 'stayed' };
    return Math.max(0, ...shotsOf(table, there).map((shot) => worthOf(table, there, shot)));
  };
  const [found] = best(reachable(table, model, spots), worth);
  return found && worth(found) > 0 ? found : undefined;
}

/** With `wary`, it stops where it can charge next turn without being charged first, if its legs are the longer. */
function toTheFoe(table: Table, model: Model, wary: boolean): Walk | undefined {
  const foes = foesOf(table, model.seat);
  const foe =
    nearest(
      model,
      foes.filter(({ level }) => level === model.level),
    ) ?? nearest(model, foes);
  if (!foe) return undefined;
  const keep = wary && isSteady(foe) && paceOf(table, foe) < paceOf(table, model) ? 2 * paceOf(table, foe) + 0.3 : 0.5;
  return head(
    table,
    model,
    foe.at,
    Math.min(fullPace(table, model), Math.max(0, gap(model, foe) - keep) * (keep > 1 ? 1 : 2)),
  );
}

export function marchOf(table: Table, model: Model, how: March): Walk | undefined {
  if (how === 'cover') return toCover(table, model);
  if (how === 'close') return toTheFoe(table, model, false);
  if (how === 'attack')
    return (model.profile.BS >= model.profile.WS ? toShoot(table, model) : undefined) ?? toTheFoe(table, model, true);
  return toTheEdge(table, model, how === 'escape' ? safestEdge(table, model) : how);
}

/** To the foot of the nearest ruin that it could climb, unless it is there already. */
function toTheWall(table: Table, model: Model): Walk | undefined {
  const pace = fullPace(table, model);
  const walls = housesOf(table)
    .filter(({ height }) => model.level === 0 && height <= walkingPace(table, model))
    .map(({ outline }) => closestOn(model.at, outline))
    .sort((a, b) => distance(a, model.at) - distance(b, model.at));
  const feet = walls.slice(0, 2).map((wall) => snapped(toward(wall, model.at, model.radius + 0.1)));
  if (feet.some((at) => distance(at, model.at) < 0.15)) return undefined;
  return feet
    .filter((at) => distance(at, model.at) <= pace && !checkStanding(table, model, at, 0))
    .flatMap((at) => walkWithin(model, at, footingFor(table, model, pace), pace) ?? [])[0];
}

export function moveProposals(table: Table, model: Model): Proposal[] {
  const spot = (walk: Walk | undefined): Point | undefined => walk && endOf(walk.path);
  const foe = nearest(model, foesOf(table, model.seat));
  const away = foe && head(table, model, ahead(model.at, bearing(foe.at, model.at), 20), fullPace(table, model));
  const flight =
    bandOf(table, model.seat).role === 'ambushed' &&
    proposeSpot(safestEdge(table, model), spot(marchOf(table, model, 'escape')));
  const usual = distinct(
    [
      flight,
      proposeSpot('shoot', spot(toShoot(table, model))),
      proposeSpot('close', spot(toTheFoe(table, model, false)), foe?.tag),
      proposeSpot('cover', spot(toCover(table, model))),
      proposeSpot('withdraw', spot(away)),
      proposeSpot('stay', model.at),
    ],
    0.3,
  );
  // However near another proposal, as only this one is sure to touch the wall.
  const wall = proposeSpot('wall', spot(toTheWall(table, model)));
  return wall && usual.every(({ value }) => value !== wall.value) ? [...usual, wall] : usual;
}
