// Where models go as they close with the enemy, whom they strike, and with what.

import { best, sortedBy } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { distinct, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import {
  ahead,
  bearing,
  distance,
  gap,
  leastGap,
  type Point,
  snapped,
  toward,
  within,
} from '../../../tabletop/point.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { contactSpots } from '../../../tabletop/walk.ts';
import { approachCheck, isComplete } from '../rules/approach.ts';
import { type Attack, expectedDamage } from '../rules/attack.ts';
import { blowsOf, blowsWith, fightTargets, meleeWeapons, modelsInReach } from '../rules/blows.ts';
import { Crowd } from '../rules/crowd.ts';
import type { Approach, Move } from '../rules/heuristics.ts';
import { type Salvo, spellPlaces, spellSalvos } from '../rules/moves.ts';
import { isClearOf, joins } from '../rules/room.ts';
import { apart, areAlike, centre, type Model, opponentsOf, type Table, type Unit } from '../rules/state.ts';
import { STAY } from './march.ts';
import { expectedWorth } from './worth.ts';

/** Of a model's full run at the enemy: how far short to stop, and how far to turn aside. */
const SHORTFALLS = [0, 0.6, 1.3, 2.2, 3.2];
const SWERVES = [0, 12, -12, 28, -28];
/** A model this near to an enemy stays where it is. */
const TOUCHING = 0.1;

/** Touching one of the nearest enemies; else as far towards them as may be; else behind a comrade. */
function spotsFor(model: Model, enemies: readonly Model[], placed: readonly Model[], allowance: number): Point[] {
  if (leastGap(model, enemies) <= TOUCHING) return [];
  const nearestThree = sortedBy(enemies, (enemy) => gap(model, enemy)).slice(0, 3);
  const heading = bearing(model.at, nearestThree[0]?.at ?? model.at);
  const run = Math.min(allowance, leastGap(model, enemies));
  const touching = nearestThree.flatMap((enemy) => contactSpots(model, enemy, 0.05).slice(0, 7));
  const onward = SHORTFALLS.flatMap((short) =>
    SWERVES.map((turn) => snapped(ahead(model.at, heading + turn, Math.max(0, run - short)))),
  );
  const following = placed
    .slice(-2)
    .map(({ at, radius }) => snapped(toward(at, model.at, radius + model.radius + 0.3)));
  return [...touching, ...onward, ...following];
}

/** The model's own place in the ranks, were the unit's middle where its player wants it. */
function placeInRanks(model: Model, unit: Unit, wish: Point): Point {
  const middle = centre(unit);
  return [model.at[0] + wish[0] - middle[0], model.at[1] + wish[1] - middle[1]];
}

/** The nearest models go first. */
export function closingMove(table: Table, approach: Approach): Move<'close-in'> | undefined {
  const { unit, targets, allowance, wish } = approach;
  const enemies = targets.flatMap(({ models }) => models);
  const checkFor = approachCheck(table, approach);
  const crowd = new Crowd(enemies);
  const queue = sortedBy(unit.models, (model) => crowd.gapTo(model));
  const placed: Model[] = [];
  const comrades = new Crowd();
  const models = [...unit.models];
  for (const [index, model] of queue.entries()) {
    const waiting = new Crowd(queue.slice(index + 1));
    const { at: from, radius } = model;
    const isLegal = checkFor(model);
    const fits = (at: Point): boolean =>
      within(distance(from, at), allowance) &&
      isClearOf({ at, radius }, waiting) &&
      joins({ at, radius }, comrades) &&
      isLegal(at);
    const at = wish
      ? nearestSpot(placeInRanks(model, unit, wish), 2, 0.4, fits)
      : spotsFor(model, enemies, placed, allowance).find(fits);
    const moved = at ? { ...model, at } : model;
    models[unit.models.indexOf(model)] = moved;
    placed.push(moved);
    comrades.add(moved);
  }
  const isStill = models.every((model, index) => model === unit.models[index]);
  return isComplete(approach, models) && !(wish && isStill) ? spellPlaces(unit, models) : undefined;
}

/** Towards each of the nearest enemies, wherever the unit can make such a move. */
function closingPlaces(table: Table, approach: Approach): Proposal[] {
  const { unit, allowance, engaging } = approach;
  const from = centre(unit);
  const nearest = sortedBy(engaging, (foe) => apart(unit, foe)).slice(0, 4);
  const propose = (foe: Unit): Proposal | undefined => {
    const wish = snapped(toward(from, centre(foe), Math.min(allowance - 0.02, apart(unit, foe))));
    const isLegal = closingMove(table, { ...approach, targets: engaging, wish }) !== undefined;
    return isLegal ? proposeSpot('close', wish, foe.tag) : undefined;
  };
  const stay = !approach.mustReach && { intent: 'stay', at: from, value: STAY };
  return distinct([...nearest.map(propose), stay], 0.25);
}

export function closingProposals(table: Table, approach: Approach): Proposal[] {
  return memo(table, `closing ${approach.unit.tag}`, () => closingPlaces(table, approach));
}

/** Each model takes the weapon named if it has one, or else its best, which is the same for models alike. */
function salvoAt(table: Table, unit: Unit, target: Unit, models: readonly Model[], named?: string): Salvo {
  const bestArm = (model: Model): number | undefined => {
    const weapons = meleeWeapons(table, unit, model);
    const [weapon] = best(weapons, (each) =>
      each.name === named ? Infinity : expectedDamage(table, blowsWith(table, unit, model, each, target), target),
    );
    return weapon && weapons.indexOf(weapon);
  };
  const arms = new Map<Model, number | undefined>();
  const uses = models.flatMap((model) => {
    const first = models.find((other) => areAlike(model, other)) ?? model;
    if (first === model) arms.set(model, bestArm(model));
    const arm = arms.get(first);
    return arm === undefined ? [] : [{ model: unit.models.indexOf(model), arm }];
  });
  return { target, uses };
}

/** As if every model were in reach. */
export function blowsAt(table: Table, unit: Unit, target: Unit): Attack[] {
  return blowsOf(table, unit, salvoAt(table, unit, target, unit.models));
}

function rewardOf(table: Table, unit: Unit, target: Unit): number {
  return expectedWorth(table, blowsAt(table, unit, target), target);
}

/** Each model strikes the enemy chosen if it can, or else the most rewarding in its reach. */
export function strikeMove(table: Table, unit: Unit, chosen?: Unit, weapon?: string): Move<'strike'> | undefined {
  const foes = fightTargets(table, unit);
  const rank = (target: Unit): number => (target === chosen ? Number.MAX_VALUE : rewardOf(table, unit, target));
  const targets = foes.length > 1 ? sortedBy(foes, (foe) => -rank(foe)) : foes;
  const busy = new Set<Model>();
  const salvos = targets.flatMap((target) => {
    const models = modelsInReach(unit, target).filter((model) => !busy.has(model));
    for (const model of models) busy.add(model);
    const salvo = salvoAt(table, unit, target, models, weapon);
    return salvo.uses.length > 0 ? [salvo] : [];
  });
  return salvos.length > 0 ? spellSalvos('strike', unit, salvos) : undefined;
}

export function hardestHitter(table: Table, units: readonly Unit[]): Unit | undefined {
  const mostHarm = (unit: Unit): number =>
    Math.max(0, ...opponentsOf(table, unit).map((foe) => rewardOf(table, unit, foe)));
  return units.length > 1 ? best(units, mostHarm)[0] : units[0];
}
