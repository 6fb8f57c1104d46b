// Proposed places for objectives, works and disembarking units.

import { sortedBy } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { spellPoint } from '../../../tabletop/notation.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import {
  ahead,
  type Base,
  centreOf,
  distance,
  leastGap,
  nearest,
  type Point,
  toward,
} from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { EDGES, type Edge, middle, nearestSpot, outward } from '../../../tabletop/spots.ts';
import type { Move } from '../rules/heuristics.ts';
import { anyPlace, checkObjective, openSites } from '../rules/objectives.ts';
import { teleportCheck, teleported } from '../rules/powers.ts';
import { footprintOf, nearestLanding } from '../rules/room.ts';
import { action } from '../rules/spec.ts';
import {
  centre,
  fielded,
  foesOf,
  type Objective,
  standing,
  type Table,
  type Unit,
  type WorkKind,
} from '../rules/state.ts';
import { siteCheck } from '../rules/works.ts';

function placesForObjective(table: Table): Proposal[] {
  const open = openSites(table);
  const attackers = fielded(table, table.attacker).flatMap(({ models }) => models);
  const safety = (at: Point): number => Math.min(gapTo(at, table.zone), leastGap({ at, radius: 0 }, attackers));
  const scores: Record<string, (at: Point) => number> = {
    remote: safety,
    rear: ([x, y]) => x - Math.abs(y - table.height / 2) / 3,
    centre: (at) => -distance(at, middle(table)),
    forward: (at) => -safety(at),
  };
  const found = Object.entries(scores).map(([intent, score]) => {
    const site = sortedBy(open, (at) => -score(at)).find((at) => !checkObjective(table, at, open));
    return proposeSpot(intent, site);
  });
  return distinct(found.some(Boolean) ? found : [proposeSpot('remote', anyPlace(table))], 3);
}

export function objectiveProposals(table: Table): Proposal[] {
  return memo(table, 'objectives', () => placesForObjective(table));
}

/** On which side of a unit a work may go: towards the enemy, or away. */
const SIDES = { front: 1, behind: -1 };

function siteFinder(table: Table, unit: Unit, kind: WorkKind): (side: number) => Point | undefined {
  const from = centre(unit);
  const check = siteCheck(table, unit, kind);
  const enemies = foesOf(table, unit.seat).flatMap(({ models }) => models);
  const threat = nearest({ at: from, radius: 0 }, enemies)?.at ?? middle(table);
  return (side) => nearestSpot(toward(from, threat, side * footprintOf(unit) * 0.6), 8, 0.6, (at) => !check(at));
}

export function siteProposals(table: Table, unit: Unit, kind: WorkKind): Proposal[] {
  const find = siteFinder(table, unit, kind);
  return distinct(
    Object.entries(SIDES).map(([intent, side]) => proposeSpot(intent, find(side))),
    1,
  );
}

export function findsSite(table: Table, unit: Unit, kind: WorkKind): boolean {
  return Object.values(SIDES).some(siteFinder(table, unit, kind));
}

/** Beside the last piece of its kind, if the unit has just built that; otherwise facing the enemy. */
export function nextSite(table: Table, unit: Unit, kind: WorkKind): Move<'build'> | undefined {
  const last = table.works.at(-1);
  const check = siteCheck(table, unit, kind);
  const beside = last?.kind === kind ? nearestSpot(last.at, 8, 0.5, (at) => !check(at)) : undefined;
  const at = beside ?? siteProposals(table, unit, kind)[0]?.at;
  return at && action('build', { from: unit.tag, name: kind, to: spellPoint(at) });
}

function landingBy(table: Table, unit: Unit, carrier: readonly Base[], edge: Edge): Point | undefined {
  const middle = centreOf(carrier.map(({ at }) => at));
  const offset = (carrier[0]?.radius ?? 0) + 1.5;
  return nearestLanding(table, unit, carrier, ahead(middle, outward(edge), offset));
}

export function landingProposals(table: Table, unit: Unit, carrier: readonly Base[]): Proposal[] {
  const propose = (edge: Edge): Proposal | undefined => proposeSpot(edge, landingBy(table, unit, carrier, edge));
  return memo(table, `landing ${unit.tag}`, () => distinct(EDGES.map(propose), 1.5));
}

export function findsLanding(table: Table, unit: Unit, carrier: readonly Base[]): boolean {
  return EDGES.some((edge) => landingBy(table, unit, carrier, edge));
}

export function bailOut(table: Table, unit: Unit, wreck: Base): Move<'disembark'> | undefined {
  const at = nearestLanding(table, unit, [wreck], wreck.at);
  return at && action('disembark', { from: unit.tag, to: spellPoint(at) });
}

/** As near to each objective as the enemy allows. */
export function teleportProposals(table: Table, unit: Unit): Proposal[] {
  const check = teleportCheck(table, unit);
  const isLegal = (at: Point): boolean => !check({ at, radius: 1 }) && !isRefusal(teleported(table, unit, at));
  const propose = (goal: Objective): Proposal | undefined =>
    proposeSpot('objective', nearestSpot(goal.at, 18, 2, isLegal), `#${table.objectives.indexOf(goal) + 1}`);
  return memo(table, `teleport ${unit.tag}`, () => distinct(standing(table).map(propose), 2));
}
