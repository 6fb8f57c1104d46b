// Where a unit, a work or an objective may be put, and what a unit would gain and risk there.

import { type Args, action } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, sortedBy } from '../../../engine/lists.ts';
import { remembered } from '../../../engine/remembered.ts';
import { FORMATIONS, type Formation } from '../../../tabletop/formations.ts';
import { type Bounds, boundsOf, type Leeway, type Prospect, wholeTable } from '../../../tabletop/leeway.ts';
import { spellPoint } from '../../../tabletop/notation.ts';
import { pointMeant } from '../../../tabletop/offers.ts';
import { disc } from '../../../tabletop/outline.ts';
import { type Base, distance, leastGap, nearest, type Point, within } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { rehearse } from '../../../tabletop/sketch.ts';
import { rules } from '../referee.ts';
import { arrival, zoneCheck } from '../rules/arrivals.ts';
import { expectedDamage } from '../rules/attack.ts';
import { chargeTargets } from '../rules/charges.ts';
import { afterMove, Mover, paceOf, tableWith } from '../rules/formation.ts';
import { MARCHES } from '../rules/heuristics.ts';
import { checkObjective, isOpenSite, openSites } from '../rules/objectives.ts';
import { teleportCheck, teleported } from '../rules/powers.ts';
import { EMBARKING_RANGE, landing } from '../rules/room.ts';
import { canFireAt, reachOf } from '../rules/shots.ts';
import { hasCover, sightBetween } from '../rules/sight.ts';
import {
  apart,
  centre,
  did,
  foesOf,
  hostOf,
  isEngaged,
  isWithin,
  type Model,
  type Table,
  tagged,
  toPoint,
  type Unit,
  type View,
  WORKS,
} from '../rules/state.ts';
import { offeredUnit } from '../rules/tags.ts';
import { wreckOf } from '../rules/transports.ts';
import { SECURED_WITHIN } from '../rules/victory.ts';
import { siteCheck, WORK_RULES } from '../rules/works.ts';
import { destinationFor, STAY, stepTowards } from './march.ts';
import { targetsOf, volleyAt } from './volley.ts';

/** The mean roll of a charge, and the inch that it may stop short by. */
export const LIKELY_CHARGE = 8;
/** A shot is looked for among so many of the nearest enemies. */
const MOST_WEIGHED = 3;
const WORKING_REACH = 8;

/** What a unit gets out of: its transport, or the wreck of it. */
export function carrierOf(table: Table, unit: Unit): readonly Base[] {
  const [task] = table.agenda;
  return task?.name === 'wreck' ? [wreckOf(task)] : hostOf(table, unit).models;
}

function bestShotOf(table: Table, unit: Unit, foes: readonly Unit[]): Prospect['shot'] {
  const reach = reachOf(table, unit);
  const shots: { target: number; damage: number }[] = [];
  for (const foe of foes) {
    if (shots.length === MOST_WEIGHED) break;
    const volley = isWithin(unit, foe, reach) ? volleyAt(table, unit, foe) : [];
    if (volley.length > 0) shots.push({ target: foe.tag, damage: expectedDamage(table, volley, foe) });
  }
  return best(shots, ({ damage }) => damage)[0];
}

/** Were the enemy to shoot from where they stand, or to move and then charge. */
function prospectOf(before: Table, there: Unit): Prospect {
  const table = tableWith(before, there);
  const foes = sortedBy(foesOf(table, there.seat), (foe) => apart(there, foe));
  const mayFire = (foe: Unit): boolean =>
    isWithin(foe, there, reachOf(table, foe)) &&
    !isEngaged(table, foe) &&
    canFireAt(table, { ...foe, deeds: [], fired: [] }, there, 'shoots');
  const shooters = foes.filter(mayFire);
  const isCovered =
    shooters.length > 0 && shooters.every(({ models: [model] }) => model && hasCover(table, there, model));
  const threatens = (foe: Unit): boolean => {
    const pace = paceOf(table, foe);
    return pace > 0 && isWithin(foe, there, pace + LIKELY_CHARGE) && !isEngaged(table, foe);
  };
  return {
    shot: bestShotOf(table, there, foes),
    firedOnBy: shooters.length,
    charges: chargeTargets(table, there).length,
    chargedBy: foes.filter(threatens).length,
    objective: table.objectives.findIndex(({ at, taken }) => !taken && within(toPoint(there, at), SECURED_WITHIN)) + 1,
    notes: [...(did(there, 'fell-back') ? (['falls-back'] as const) : []), ...(isCovered ? (['cover'] as const) : [])],
  };
}

function ground(table: Table, radius: number): Pick<Leeway, 'pitch' | 'radius' | 'terrain' | 'objectives'> {
  const barricades = table.works.filter(({ kind }) => kind === 'barricade');
  return {
    pitch: 1,
    radius,
    terrain: [...table.terrain, ...barricades.map((work) => ({ kind: work.kind, outline: disc(work) }))],
    objectives: table.objectives.map(({ at, taken }) => (taken ? undefined : at)),
  };
}

/** `place` lays the unit's models out at a point. */
function forUnit(
  table: Table,
  unit: Unit,
  bounds: Bounds,
  mayFit: (at: Point) => boolean,
  place: (at: Point) => readonly Model[] | Refusal,
): Leeway {
  const known = new Map<string, readonly Model[] | undefined>();
  const basesAt = (at: Point): readonly Model[] | undefined => {
    const key = spellPoint(at);
    if (!known.has(key)) {
      const models = place(at);
      known.set(key, isRefusal(models) ? undefined : models);
    }
    return known.get(key);
  };
  const from = centre(unit);
  const isFielded = unit.status === 'table';
  const extent = Math.max(...unit.models.map(({ at, radius }) => radius + (isFielded ? distance(at, from) : 0)));
  /** Quickly, as if nothing broke its ranks. */
  const shifted = ([x, y]: Point): Unit => ({
    ...unit,
    status: 'table',
    models: unit.models.map((model) => ({
      ...model,
      at: isFielded ? [model.at[0] + x - from[0], model.at[1] + y - from[1]] : [x, y],
    })),
  });
  const prospectWith = remembered(
    (models: readonly Model[]): Prospect =>
      prospectOf(
        table,
        isFielded ? afterMove(table, unit, models) : { ...unit, models, status: 'table', deeds: ['moved'] },
      ),
  );
  return {
    ...ground(table, extent),
    start: isFielded ? { at: from } : undefined,
    bounds,
    mayFit,
    basesAt,
    fits: (at) => mayFit(at) && basesAt(at) !== undefined,
    exposure(at, tag) {
      const there = shifted(at);
      const shooter = nearest({ at, radius: 0 }, offeredUnit(table, tag).models);
      if (!shooter) return 'none';
      if (there.models.every((model) => sightBetween(table, shooter, model) === 'none')) return 'none';
      return hasCover(table, there, shooter) ? 'partial' : 'clear';
    },
    firepower({ at }, tag) {
      const there = afterMove(table, unit, distance(at, from) < 0.02 ? unit.models : shifted(at).models);
      const foes = foesOf(table, unit.seat).filter((foe) => (tag ?? foe.tag) === foe.tag);
      const [foe] = best(foes, (each) => -toPoint(each, at));
      return foe ? (bestShotOf(table, { ...there, status: 'table' }, [foe])?.damage ?? 0) : 0;
    },
    prospect(to) {
      const at = pointMeant(table, to, isFielded ? from : undefined);
      const models = at && basesAt(at);
      return models && foesOf(table, unit.seat).length > 0 ? prospectWith(models) : undefined;
    },
  };
}

function marching(table: Table, unit: Unit, formation: Formation | undefined): Leeway {
  const mover = new Mover(table, unit);
  const { from, pace, surroundings } = mover;
  const [only, another] = unit.models;
  const isStill = (at: Point): boolean => distance(at, from) < 0.02;
  // Several models can stand round what is at their middle.
  const hasRoom = (at: Point): boolean =>
    !only || another !== undefined || isStill(at) || !surroundings.check({ at, radius: only.radius });
  const mayFit = (at: Point): boolean => within(distance(at, from), pace) && hasRoom(at);
  const place = (at: Point): readonly Model[] | Refusal =>
    isStill(at) && !formation ? unit.models : mover.formationAt(at, formation);
  const leeway = forUnit(table, unit, boundsOf([from], pace, wholeTable(table)), mayFit, place);
  // A march knows nothing of formations, and may end where this one has no room.
  const suits = (spot: Point | undefined): boolean => !formation || leeway.fits(spot ?? from);
  return {
    ...leeway,
    towards(goal) {
      const step = stepTowards(table, unit, goal, mover);
      return suits(step) ? step : undefined;
    },
    usual(aim) {
      const how = MARCHES.find((each) => each === (aim === 'objective' ? 'objectives' : aim));
      if (aim === 'attack') return targetsOf(table, unit).length > 0 ? STAY : undefined;
      const spot = how && destinationFor(table, unit, how, mover);
      if (!how || !suits(spot)) return undefined;
      return spot ? spellPoint(spot) : STAY;
    },
  };
}

function anyPoint(table: Table, radius: number, bounds: Bounds, mayFit: (at: Point) => boolean, fits = mayFit): Leeway {
  return { ...ground(table, radius), bounds, mayFit, fits: (at) => mayFit(at) && fits(at) };
}

function forObjective(table: Table): Leeway {
  const isClear = (at: Point): boolean => isOpenSite(table, at);
  let sites: Point[] | undefined;
  return anyPoint(table, 1, wholeTable(table), isClear, (at) => {
    sites ??= openSites(table);
    return !checkObjective(table, at, sites);
  });
}

function moving(view: View, unit: Unit, formation: Formation | undefined): Leeway | undefined {
  const { table } = view;
  const [task] = table.agenda;
  const from = centre(unit);
  if (task?.name === 'teleport') {
    const check = teleportCheck(table, unit);
    const mayFit = (at: Point): boolean => !check({ at, radius: unit.models[0]?.radius ?? 0 });
    return forUnit(table, unit, wholeTable(table), mayFit, (at) => teleported(table, unit, at));
  }
  if (task?.name !== 'closing') return marching(table, unit, formation);
  const { length } = task.facts;
  const isNear = (at: Point): boolean => within(distance(at, from), length);
  const closes = (at: Point): boolean =>
    rehearse(rules, view, unit.seat, action('move', { from: unit.tag, to: spellPoint(at) })) !== undefined;
  return { ...anyPoint(table, 1, boundsOf([from], length, wholeTable(table)), isNear, closes), start: { at: from } };
}

export function leewayOf(view: View, verb: string, given: Args): Leeway | undefined {
  const { table } = view;
  if (verb === 'objective') return forObjective(table);
  const unit = tagged(table, given.from);
  const formation = FORMATIONS.find((each) => each === given.how);
  const radius = unit?.models[0]?.radius;
  if (!unit || radius === undefined) return undefined;
  if (verb === 'deploy' && unit.status === 'reserve') {
    const check = zoneCheck(table, unit);
    const mayFit = (at: Point): boolean => !check({ at, radius });
    return forUnit(table, unit, wholeTable(table, radius), mayFit, (at) =>
      arrival(table, unit, at, undefined, formation),
    );
  }
  if (verb === 'disembark' && unit.status === 'embarked') {
    const carrier = carrierOf(table, unit);
    const reach = EMBARKING_RANGE + radius + (carrier[0]?.radius ?? 0);
    const bounds = boundsOf(
      carrier.map(({ at }) => at),
      reach,
      wholeTable(table, radius),
    );
    const mayFit = (at: Point): boolean => within(leastGap({ at, radius }, carrier), EMBARKING_RANGE);
    return forUnit(table, unit, bounds, mayFit, (at) => landing(table, unit, carrier, at));
  }
  if (unit.status !== 'table') return undefined;
  // A teleport is a `deploy`.
  if (verb === 'move' || verb === 'deploy') return moving(view, unit, formation);
  const kind = verb === 'build' ? WORKS.find((each) => each === given.name) : undefined;
  if (!kind) return undefined;
  const check = siteCheck(table, unit, kind);
  const bounds = boundsOf(
    unit.models.map(({ at }) => at),
    WORKING_REACH,
    wholeTable(table),
  );
  return anyPoint(table, WORK_RULES[kind].radius, bounds, (at) => !check(at));
}
