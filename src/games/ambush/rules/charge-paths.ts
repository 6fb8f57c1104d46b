// Who can charge whom, by which way, and who can step in (AM-13).

import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { closestOnSegment } from '../../../tabletop/outline.ts';
import { endOf, type Path, segmentsOf } from '../../../tabletop/path.ts';
import { distance, gap, type Point, snapped, within } from '../../../tabletop/point.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { contactSpots, walkWithin } from '../../../tabletop/walk.ts';
import { type ChargeWay, wayBetweenLevels } from './charge-ways.ts';
import { checkStanding, footingFor, roofAt } from './ground.ts';
import { isForbidden } from './in-force.ts';
import { chargePace, climbingPace, paceOf } from './pace.ts';
import { fault } from './spec.ts';
import {
  foesOf,
  is,
  isAny,
  isEngaged,
  isLevelWith,
  isSteady,
  type Model,
  mountOf,
  opponentsOf,
  type Table,
} from './state.ts';

export function mayCharge(table: Table, model: Model): boolean {
  const hindered = isAny(model, ['stood', 'rallied', 'stupid', 'arrived', 'blind', 'burning', 'entangled']);
  const declared = table.charges.some(({ piece }) => piece === model.tag);
  return (
    isSteady(model) &&
    model.move === null &&
    !hindered &&
    !declared &&
    !isEngaged(table, model) &&
    !isForbidden(table, model, 'charge') &&
    !isForbidden(table, model, 'move')
  );
}

/** A charge may be declared beyond its reach, and then fails. */
function farthestDeclared(table: Table, model: Model): number {
  return chargePace(table, model) + paceOf(table, model);
}

export function checkDeclaration(table: Table, model: Model, target: Model): Refusal | undefined {
  const apart = gap(model, target);
  const tags = { piece: model.tag, target: target.tag };
  if (!within(apart, farthestDeclared(table, model))) {
    const most = chargePace(table, model);
    return fault(13, 'too-far', { by: apart - most, most, ...tags });
  }
  if (is(target, 'hidden')) return fault(13, 'hidden', tags);
  const climb = model.level === 0 ? target.level : 0;
  if (climb > 0 && mountOf(table, model)) return fault(25, 'mounted', tags);
  if (!within(climb, climbingPace(table, model))) return fault(25, 'climb-first', tags);
  const noticed = within(apart, 4) || sightOf(model, target, table.terrain) !== 'none';
  return noticed ? undefined : fault(13, 'no-sight', tags);
}

/** The way into contact, if its charge reaches. */
export function chargeWay(table: Table, model: Model, target: Model): ChargeWay | undefined {
  const allowance = chargePace(table, model);
  if (!within(gap(model, target), allowance)) return undefined;
  const roof = roofAt(table, target.at);
  const isSameLevel = roof === roofAt(table, model.at);
  const footing = footingFor(table, model, allowance);
  for (const at of contactSpots(model, target)) {
    if (checkStanding(table, model, at, target.level, true) || roofAt(table, at) !== roof) continue;
    const path = isSameLevel ? walkWithin(model, at, footing, allowance)?.path : undefined;
    const way = isSameLevel
      ? path && { path, approach: path, feats: [] }
      : wayBetweenLevels(table, model, at, allowance);
    if (way) return way;
  }
  return undefined;
}

export function chargePath(table: Table, model: Model, target: Model): Path | undefined {
  return chargeWay(table, model, target)?.path;
}

/** The enemies within some reach of a model that may charge, the nearest first. */
function quarryOf(table: Table, model: Model, reach: number): Model[] {
  const foes = foesOf(table, model.seat).filter((foe) => within(gap(model, foe), reach));
  return foes.length > 0 && mayCharge(table, model) ? foes.sort((a, b) => gap(model, a) - gap(model, b)) : [];
}

/** Those on whom it may declare a charge, the nearest first. */
export function chargeTargets(table: Table, model: Model): Model[] {
  return quarryOf(table, model, farthestDeclared(table, model)).filter((foe) => !checkDeclaration(table, model, foe));
}

export function hasChargeTarget(table: Table, model: Model): boolean {
  return quarryOf(table, model, farthestDeclared(table, model)).some((foe) => !checkDeclaration(table, model, foe));
}

export function nearestInReach(table: Table, model: Model): Model | undefined {
  return quarryOf(table, model, chargePace(table, model)).find(
    (foe) => !checkDeclaration(table, model, foe) && chargePath(table, model, foe),
  );
}

export interface Charge {
  readonly charger: Model;
  readonly target: Model;
}

/** The first of these models that can reach an enemy, against the nearest. */
export function firstCharge(table: Table, models: readonly Model[]): Charge | undefined {
  for (const charger of models) {
    const target = nearestInReach(table, charger);
    if (target) return { charger, target };
  }
  return undefined;
}

interface Interception {
  readonly model: Model;
  readonly at: Point;
  /** The charger's, cut short. */
  readonly path: Path;
}

/** A path as far as its nearest approach to a point. */
function cutShort(path: Path, near: Point): Path | undefined {
  const cuts = segmentsOf(path).map(([from, to], index) => [
    ...path.slice(0, index + 1),
    snapped(closestOnSegment(near, from, to)),
  ]);
  return best(cuts, (cut) => -distance(endOf(cut), near))[0];
}

function interceptionBy(table: Table, model: Model, charger: Model, whole: Path): Interception | undefined {
  const path = cutShort(whole, model.at);
  if (!path) return undefined;
  const stop = endOf(path);
  const onTheWay = distance(stop, charger.at) > 0.1 && distance(stop, endOf(whole)) > 0.1;
  const nearEnough = within(distance(stop, model.at) - model.radius, 2);
  if (!onTheWay || !nearEnough || opponentsOf(table, model).length > 0) return undefined;
  if (checkStanding(table, charger, stop, charger.level, true)) return undefined;
  const stopped = { ...charger, at: stop };
  const meanwhile = { ...table, models: table.models.with(charger.tag - 1, stopped) };
  const at = contactSpots(model, stopped)
    .slice(0, 3)
    .find((spot) => !checkStanding(meanwhile, model, spot, model.level, true));
  return at && { model, at, path };
}

/** Each unengaged enemy within 2 inches of the charge, with where the two would meet. */
export function interceptions(table: Table, { charger, target }: Charge): Interception[] {
  const path = chargeWay(table, charger, target)?.approach;
  if (!path) return [];
  return foesOf(table, charger.seat)
    .filter((model) => model !== target && isSteady(model) && !is(model, 'stupid') && isLevelWith(model, charger))
    .flatMap((model) => interceptionBy(table, model, charger, path) ?? []);
}
