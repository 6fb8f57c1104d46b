// Where a model may be put, and what it would gain and risk there.
import type { Args } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { boundsOf, type Leeway, type Prospect, wholeTable } from '../../../tabletop/leeway.ts';
import { spellPoint } from '../../../tabletop/notation.ts';
import { pointMeant } from '../../../tabletop/offers.ts';
import { endOf } from '../../../tabletop/path.ts';
import { distance, gap, type Point, within } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { type Walk, walkWithin } from '../../../tabletop/walk.ts';
import { chanceToHit } from '../rules/attack.ts';
import { checkClimbing, LONGEST_DROP } from '../rules/climbing.ts';
import { checkDeployment, zoneOf } from '../rules/deployment.ts';
import { checkStanding, footingFor, headFor, levelAt, roofAt, surroundings } from '../rules/ground.ts';
import { chargePace, fullPace, walkingPace } from '../rules/pace.ts';
import { shotsOf } from '../rules/shots.ts';
import {
  foesOf,
  isEngaged,
  isOnTable,
  isSteady,
  type Model,
  modelOf,
  type Table,
  tagged,
  type View,
  warriorOf,
} from '../rules/state.ts';
import { gaitOf, planMove } from '../rules/walking.ts';
import { missileWeaponsOf } from '../rules/weapons.ts';
import { awayFrom, toCover, toShoot, toTheFoe } from './marches.ts';
import { bestShotWorth } from './targets.ts';

function tableWith(table: Table, model: Model): Table {
  return { ...table, models: table.models.with(model.tag - 1, model) };
}

/** In its next turn, were the two alone on the table. */
function couldShoot(table: Table, foe: Model, target: Model): boolean {
  if (missileWeaponsOf(warriorOf(table, foe)).size === 0) return false;
  const ready = { ...foe, move: null, marks: [] };
  const gone: Model = { ...foe, state: 'gone' };
  const models = table.models
    .map(() => gone)
    .with(target.tag - 1, target)
    .with(foe.tag - 1, ready);
  return shotsOf({ ...table, models }, ready).length > 0;
}

/** Were the enemy to stand still in their turn. */
function prospectOf(before: Table, there: Model): Prospect {
  const table = tableWith(before, there);
  const foes = foesOf(table, there.seat);
  const [shot] = best(shotsOf(table, there), ({ attack }) => chanceToHit(attack));
  const free = foes.filter((foe) => isSteady(foe) && !isEngaged(table, foe));
  const sights = new Map(foes.map((foe) => [foe, sightOf(foe, there, table.terrain)]));
  const seeing = foes.filter((foe) => sights.get(foe) !== 'none');
  const notices = (foe: Model): boolean => seeing.includes(foe) || within(gap(foe, there), 4);
  const shooters = free.filter((foe) => seeing.includes(foe) && couldShoot(before, foe, there));
  const reach = chargePace(table, there);
  const isCovered = (shooters.length > 0 ? shooters : seeing).every((foe) => sights.get(foe) === 'partial');
  return {
    shot: shot && { target: shot.target.tag, chance: chanceToHit(shot.attack) },
    firedOnBy: shooters.length,
    charges: foes.filter((foe) => notices(foe) && within(gap(foe, there), reach)).length,
    chargedBy: free.filter((foe) => notices(foe) && within(gap(foe, there), chargePace(table, foe))).length,
    notes: [
      ...(there.move === 'ran' ? (['runs'] as const) : []),
      ...(foes.length > 0 && isCovered ? ([seeing.length > 0 ? 'cover' : 'unseen'] as const) : []),
    ],
  };
}

function standingAt(table: Table, model: Model, at: Point): Model {
  return { ...model, at, level: levelAt(table, at), state: isOnTable(model) ? model.state : 'standing' };
}

function anywhere(table: Table, model: Model): Omit<Leeway, 'bounds' | 'mayFit' | 'fits'> {
  return {
    pitch: 1,
    radius: model.radius,
    terrain: table.terrain,
    exposure: (at, foe) => sightOf(modelOf(table, foe), standingAt(table, model, at), table.terrain),
    firepower({ at }, foe) {
      const moved = distance(at, model.at);
      if (isOnTable(model) && !within(moved, walkingPace(table, model))) return 0;
      const there: Model = { ...standingAt(table, model, at), move: moved > 0 ? 'walked' : 'stayed' };
      if (foe === undefined) return bestShotWorth(table, there);
      const shots = shotsOf(table, there).filter(({ target }) => target.tag === foe);
      return Math.max(0, ...shots.map(({ attack }) => chanceToHit(attack)));
    },
    prospect(to) {
      const at = pointMeant(table, to, undefined);
      const hasFoes = foesOf(table, model.seat).length > 0;
      return at && hasFoes ? prospectOf(table, { ...standingAt(table, model, at), move: 'walked' }) : undefined;
    },
  };
}

function usualWay(table: Table, model: Model, aim: string): Walk | undefined {
  const [foe] = best(foesOf(table, model.seat), (each) => -gap(model, each));
  if (!foe) return undefined;
  if (aim === 'attack') return toShoot(table, model) ?? toTheFoe(table, model, true);
  if (aim === 'withdraw') return awayFrom(table, model, foe);
  return aim === 'cover' ? toCover(table, model) : undefined;
}

function walking(table: Table, model: Model): Leeway {
  const pace = fullPace(table, model);
  const roof = roofAt(table, model.at);
  const footing = footingFor(table, model, pace);
  const around = surroundings(table, model, pace);
  const mayFit = (at: Point): boolean =>
    within(distance(at, model.at), pace) &&
    roofAt(around, at) === roof &&
    !checkStanding(around, model, at, model.level);
  return {
    ...anywhere(table, model),
    start: { at: model.at },
    bounds: boundsOf([model.at], pace, wholeTable(table, model.radius)),
    mayFit,
    fits: (at) => distance(at, model.at) === 0 || (mayFit(at) && walkWithin(model, at, footing, pace) !== undefined),
    towards: (goal) => endOf(headFor(table, model, goal, pace).path),
    usual(aim) {
      const way = usualWay(table, model, aim);
      return way && spellPoint(endOf(way.path));
    },
    prospect(to) {
      const way = planMove(table, model, to);
      return isRefusal(way)
        ? undefined
        : prospectOf(table, { ...model, at: endOf(way.path), move: gaitOf(table, model, way) });
    },
  };
}

export function leewayOf({ table }: View, verb: string, { from }: Args): Leeway | undefined {
  const model = tagged(table, from);
  if (!model || isOnTable(model) === (verb === 'deploy')) return undefined;
  const onTable = wholeTable(table, model.radius);
  if (verb === 'move') return walking(table, model);
  if (verb === 'climb' || verb === 'jump') {
    const fits = (at: Point): boolean => !checkClimbing(table, model, verb, at);
    const bounds = boundsOf([model.at], walkingPace(table, model) + LONGEST_DROP, onTable);
    return { ...anywhere(table, model), start: { at: model.at }, bounds, mayFit: fits, fits };
  }
  if (verb !== 'deploy') return undefined;
  const zone = zoneOf(table, model.seat, model.radius);
  const fits = (at: Point): boolean => !checkDeployment(table, model, at);
  return {
    ...anywhere(table, model),
    bounds: boundsOf(zone.points, zone.radius - model.radius, onTable),
    mayFit: fits,
    fits,
  };
}
