// Which weapons a unit fires, and at whom when its player does not say.

import type { Value } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { permitting } from '../../../tabletop/effects/active.ts';
import { expectedDamage, needsToHit } from '../rules/attack.ts';
import { shotsOf } from '../rules/fire.ts';
import type { Move, Shot } from '../rules/heuristics.ts';
import { type Salvo, spellSalvos } from '../rules/moves.ts';
import {
  type FireMode,
  firedTogether,
  foesInReach,
  goesWith,
  hasWeaponLeft,
  isWorthFiring,
  mountsOf,
  shotsAt,
  shotsByModel,
  slotOf,
} from '../rules/shots.ts';
import type { Table, Unit } from '../rules/state.ts';
import type { Slot } from '../rules/weapons.ts';
import { expectedWorth, worthOf } from './worth.ts';

/** What a shot counts for when it may cost its bearer's life. */
const RISKY_SHARE = 0.4;

export interface Option {
  readonly target: Unit;
  readonly shots: readonly Shot[];
  readonly damage: number;
}

type Worth = (shot: Shot) => number;

/** What one model would fire, or else throw. */
interface Choice {
  readonly guns: readonly Shot[];
  readonly grenade: readonly Shot[];
  readonly gainByThrowing: number;
}

/** Roughly, so that one reckoning serves for many models. */
function worthAgainst(table: Table, target: Unit): Worth {
  const known: { readonly shot: Shot; readonly value: number }[] = [];
  const areClose = (a: Shot, b: Shot): boolean =>
    a.weapon.name === b.weapon.name &&
    a.rate === b.rate &&
    a.strength === b.strength &&
    a.effects.length === b.effects.length &&
    needsToHit(a) === needsToHit(b);
  return (shot) => {
    const close = known.find((each) => areClose(each.shot, shot));
    if (close) return close.value;
    const value = expectedDamage(table, [shot], target) * (shot.endangers ? RISKY_SHARE : 1);
    known.push({ shot, value });
    return value;
  };
}

/** Of one model's shots: the best profile of each weapon, with a second where that pays. */
function finestOf(shots: readonly Shot[], worth: Worth): Shot[] {
  const isBestProfile = ({ weapon }: Shot): boolean => {
    const profiles = shots.filter((other) => other.weapon.mount === weapon.mount);
    return weapon.name === best(profiles, worth)[0]?.weapon.name;
  };
  const withSecond = (shot: Shot): Shot[] => {
    if (!shot.combines) return [shot];
    const partners = shots.filter(
      (other) =>
        other.weapon.mount === shot.weapon.mount && other.weapon.name !== shot.weapon.name && goesWith(other, [shot]),
    );
    const ways = [[shot], ...partners.map((other) => firedTogether([shot, other]))];
    return best(ways, (way) => sum(way.map(worth)))[0] ?? [shot];
  };
  const combined = shots.filter(isBestProfile).flatMap(withSecond);
  const isFirst = (shot: Shot, index: number): boolean =>
    permitting(shot.effects, 'one-a-turn')
      ? combined.findIndex(({ weapon }) => weapon.name === shot.weapon.name) === index
      : !shot.combines || combined.findIndex(({ arm }) => arm === shot.arm) === index;
  return combined.filter(isFirst);
}

function isAlone({ effects }: Shot): boolean {
  return permitting(effects, 'fires-alone') !== undefined;
}

/** The ways in which the weapons of one slot can fire together. */
function parted(slot: readonly Shot[]): Shot[][] {
  const loners = slot.filter(isAlone).map(({ weapon }) => slot.filter((shot) => shot.weapon.name === weapon.name));
  return [slot.filter((shot) => !isAlone(shot)), ...loners];
}

function choiceAmong(shots: readonly Shot[], worth: Worth): Choice {
  const total = (some: readonly Shot[]): number => sum(some.map(worth));
  // Most models have one gun that bears, or none.
  if (shots.length < 2 && shots.every((shot) => slotOf(shot) !== 'grenade'))
    return { guns: shots, grenade: [], gainByThrowing: -total(shots) };
  const finest = finestOf(shots, worth);
  const inSlot = (slot: Slot): Shot[] => finest.filter((shot) => slotOf(shot) === slot);
  // Against a target that nothing can harm, all are worth as little, and something must still fire.
  const slots = [...parted(inSlot('main')), ...parted(inSlot('pistol'))].filter((slot) => slot.length > 0);
  const [guns = []] = best(slots, total);
  const grenade = best(inSlot('grenade'), worth).slice(0, 1);
  return { guns, grenade, gainByThrowing: total(grenade) - total(guns) };
}

/** Each model fires its pistols or its other weapons, with the best profile of each; one may throw a grenade instead. */
export function volleyAt(
  table: Table,
  unit: Unit,
  target: Unit,
  mode: FireMode = 'shoots',
  taken: readonly Shot[] = [],
): Shot[] {
  const worth = worthAgainst(table, target);
  // A second profile would cost the first its aim, so it is added only by a player who asks for it.
  const isSecond = ({ combines, model, weapon }: Shot): boolean =>
    combines !== undefined && taken.some((other) => other.model === model && other.weapon.mount === weapon.mount);
  const isFree = (shot: Shot): boolean => isWorthFiring(shot) && goesWith(shot, taken) && !isSecond(shot);
  const choices = Array.from(shotsByModel(table, unit, target, mode), (all) => choiceAmong(all.filter(isFree), worth));
  const [thrower] = best(
    choices.filter(({ grenade }) => grenade.length > 0),
    ({ gainByThrowing }) => gainByThrowing,
  );
  const throws =
    thrower !== undefined && (thrower.gainByThrowing > 0 || choices.every(({ guns }) => guns.length === 0));
  return choices.flatMap((each) => (each === thrower && throws ? each.grenade : each.guns));
}

export function targetsOf(table: Table, unit: Unit, taken: readonly Shot[] = []): Option[] {
  return foesInReach(table, unit).flatMap((target) => {
    const shots = volleyAt(table, unit, target, 'shoots', taken);
    return shots.length > 0 ? [{ target, shots, damage: expectedDamage(table, shots, target) }] : [];
  });
}

/** The value of `with` for one of the weapons of a volley. */
export function gunChoice(index: number): string {
  return `gun-${index + 1}`;
}

/** The weapons of the best volley, then the pistols, grenades and profiles that it leaves out. */
export function gunsAt(table: Table, unit: Unit, target: Unit, taken: readonly Shot[]): Map<Value, Shot[]> {
  const usual = volleyAt(table, unit, target, 'shoots', taken);
  const spare = shotsAt(table, unit, target, 'shoots').filter((shot) => goesWith(shot, taken));
  const names = new Set([...usual, ...spare].map(({ weapon }) => weapon.name));
  const together = (name: string): Shot[] => {
    const shots: Shot[] = [];
    for (const shot of [...usual, ...spare]) if (shot.weapon.name === name && goesWith(shot, shots)) shots.push(shot);
    return shots;
  };
  return new Map([...names].map((name, index) => [gunChoice(index), together(name)]));
}

export function fireAt(
  table: Table,
  unit: Unit,
  target: Unit,
  gun: Value,
  taken: readonly Shot[],
  count?: Value,
): Move<'fire'> | undefined {
  const shots =
    gun === 'all'
      ? volleyAt(table, unit, target, 'shoots', taken)
      : (gunsAt(table, unit, target, taken).get(gun) ?? []);
  const wanted = count ?? shots.length;
  if (!shots.some((_, index) => index + 1 === wanted)) return undefined;
  return spellSalvos('fire', unit, [{ target, uses: shots.slice(0, Number(wanted)) }]);
}

export function overwatchAt(table: Table, unit: Unit, target: Unit): Move<'fire'> {
  return spellSalvos('fire', unit, [{ target, uses: volleyAt(table, unit, target, 'overwatch') }]);
}

/** The best target decides which weapons fire. Each then takes the target that suits it best, unless in a building. */
function splitFire(table: Table, unit: Unit, taken: readonly Shot[]): Salvo<Shot>[] {
  const options = hasWeaponLeft(table, unit, taken) ? targetsOf(table, unit, taken) : [];
  const [main] = best(options, ({ target, damage }) => worthOf(table, damage, target));
  if (!main) return [];
  const choices = unit.status === 'table' ? options : [main];
  const isInMain = (shot: Shot): boolean =>
    main.shots.some(
      (other) =>
        other.model === shot.model && other.weapon.mount === shot.weapon.mount && slotOf(other) === slotOf(shot),
    );
  const plan = new Map<Unit, Shot[]>();
  for (const mount of mountsOf(main.shots)) {
    const parts = choices
      .map(({ target, shots }) => ({ target, shots: shots.filter(({ weapon }) => weapon.mount === mount) }))
      .filter(({ shots }) => shots.length > 0 && shots.every(isInMain));
    const [chosen] = best(parts, ({ target, shots }) => expectedWorth(table, shots, target));
    if (chosen) plan.set(chosen.target, [...(plan.get(chosen.target) ?? []), ...chosen.shots]);
  }
  return [...plan].map(([target, uses]) => ({ target, uses }));
}

/** The first unit that has a shot. Its weapons that have nothing in the main target's way look for another. */
export function nextVolley(table: Table, units: readonly Unit[], taken: readonly Shot[]): Move<'fire'> | undefined {
  for (const unit of units) {
    const salvos: Salvo<Shot>[] = [];
    const more = (): Salvo<Shot>[] => splitFire(table, unit, [...taken, ...shotsOf(salvos)]);
    for (let found = more(); found.length > 0; found = more()) salvos.push(...found);
    if (salvos.length > 0) return spellSalvos('fire', unit, salvos);
  }
  return undefined;
}
