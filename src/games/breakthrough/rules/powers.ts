// What a psyker knows, and whom it may cast it on (BR-30, BR-36).

import type { Refusal } from '../../../engine/game.ts';
import { figureOf } from '../../../tabletop/effects/active.ts';
import { type Base, leastGap, within } from '../../../tabletop/point.ts';
import type { Power, Psyker } from './army.ts';
import { effectsOn } from './gathering.ts';
import { checkRepelled } from './repelling.ts';
import { type Site, setDown } from './room.ts';
import { seesAny } from './sight.ts';
import { fault } from './spec.ts';
import {
  apart,
  fielded,
  foesOf,
  foesWithin,
  is,
  isInfantry,
  type Model,
  sheetOf,
  type Table,
  type Unit,
} from './state.ts';

/** The basic attack, which every psyker knows unless its datasheet has its own form of it. */
const SMITE: Power = {
  name: 'smite',
  charge: 5,
  range: 18,
  target: 'nearest',
  effect: 'mortal',
  amount: 'D3',
  empowered: 'D6',
};
const NOVICE: Psyker = { casts: 1, denials: 1, powers: [] };
const DENIAL_RANGE = 24;
const TELEPORT_STAND_OFF = 9;

function isBasic({ name }: Power): boolean {
  return /^(smite|châtiment)/i.test(name);
}

/** Its basic attack comes first among its powers. Undefined for a unit that is no psyker. */
export function psykerOf(table: Table, unit: Unit): Psyker | undefined {
  if (!is(table, unit, 'psyker')) return undefined;
  const psyker = sheetOf(table, unit).psyker ?? NOVICE;
  const { casts, denials, powers } = psyker;
  const altered = (figure: 'casts' | 'denials' | 'smite-range' | 'power-range', own: number): number =>
    Math.max(0, figureOf(effectsOn(table, unit, figure), figure, own));
  const basic = powers.find(isBasic) ?? SMITE;
  const known = [
    { ...basic, range: altered('smite-range', basic.range) },
    ...powers.filter((power) => !isBasic(power)),
  ];
  return {
    casts: altered('casts', casts),
    denials: altered('denials', denials),
    // A power with no range is for its caster alone.
    powers: known.map((power) => ({ ...power, range: power.range && altered('power-range', power.range) })),
  };
}

function timesDone({ deeds }: Unit, activity: 'cast' | 'denied'): number {
  return deeds.filter((deed) => deed === activity).length;
}

/** Friends need not be seen. */
export function powerTargets(table: Table, unit: Unit, { target, range, effect }: Power): Unit[] {
  if (target === 'friend' || target === 'infantry') {
    const needsInfantry = target === 'infantry';
    const suits = (friend: Unit): boolean =>
      needsInfantry ? isInfantry(table, friend) : effect !== 'teleport' || !is(table, friend, 'building');
    return fielded(table, unit.seat).filter((friend) => suits(friend) && within(apart(unit, friend), range));
  }
  const seen = foesWithin(table, unit, range)
    .sort((a, b) => apart(unit, a) - apart(unit, b))
    .filter((foe) => seesAny(table, unit.models, foe.models));
  return target === 'nearest' ? seen.slice(0, 1) : seen;
}

/** By their places among its powers. A side tries each once in a turn, but every psyker may try the basic attack. */
export function castable(table: Table, unit: Unit): Map<number, Power> {
  const psyker = psykerOf(table, unit);
  if (!psyker || unit.status !== 'table' || timesDone(unit, 'cast') >= psyker.casts) return new Map();
  const friends = table.units.filter(({ seat }) => seat === unit.seat);
  const isFresh = (power: Power): boolean =>
    (isBasic(power) ? [unit] : friends).every(({ tried }) => !tried.includes(power.name));
  const entries = [...psyker.powers.entries()];
  return new Map(entries.filter(([, power]) => isFresh(power) && powerTargets(table, unit, power).length > 0));
}

export function deniers(table: Table, caster: Unit): Unit[] {
  const mayDeny = (foe: Unit): boolean => timesDone(foe, 'denied') < (psykerOf(table, foe)?.denials ?? 0);
  return foesWithin(table, caster, DENIAL_RANGE).filter(mayDeny);
}

export function teleportCheck(table: Table, unit: Unit): (base: Base) => Refusal | undefined {
  const foes = foesOf(table, unit.seat);
  const isRepelled = checkRepelled(table, unit.seat);
  return (base) => {
    const foe = foes.find(({ models }) => within(leastGap(base, models), TELEPORT_STAND_OFF));
    if (!foe) return isRepelled(base);
    return fault(36, 'too-close', { other: foe.tag, by: TELEPORT_STAND_OFF + 0.03 - leastGap(base, foe.models) });
  };
}

export function teleported(table: Table, unit: Unit, at: Site): Model[] | Refusal {
  return setDown(table, unit, at, teleportCheck(table, unit));
}
