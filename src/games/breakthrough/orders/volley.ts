// Which weapons a unit fires, and at whom when its player does not say.

import type { Value } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { permitting } from '../../../tabletop/effects/active.ts';
import { expectedDamage, needsToHit } from '../rules/attack.ts';
import { shotsOf } from '../rules/fire.ts';
import type { FireMode } from '../rules/gunnery.ts';
import type { Move, Shot } from '../rules/heuristics.ts';
import { type Salvo, spellSalvos } from '../rules/moves.ts';
import {
  firedTogether,
  foesInReach,
  goesWith,
  hasWeaponLeft,
  isWorthFiring,
  mountsOf,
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

type ShotsByModel = readonly (readonly Shot[])[];
type Worth = (shot: Shot) => number;

/** What one model would fire, or else throw. */
interface Choice {
  readonly guns: readonly Shot[];
  readonly grenade?: Shot;
}

/** Worth is dear to reckon, so it is not where there is no choice. */
function finest<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.length > 1 ? best(items, worth)[0] : items[0];
}

function areClose(a: Shot, b: Shot): boolean {
  return (
    a.weapon.name === b.weapon.name &&
    a.rate === b.rate &&
    a.strength === b.strength &&
    a.effects.length === b.effects.length &&
    needsToHit(a) === needsToHit(b)
  );
}

/** Roughly: the first of a unit's shots stands for all that are much like it. */
function worthAgainst(table: Table, target: Unit, byModel: ShotsByModel): Worth {
  const known: { readonly shot: Shot; readonly value: number }[] = [];
  return (shot) => {
    const isClose = (other: Shot): boolean => areClose(other, shot);
    const close = known.find((each) => isClose(each.shot));
    if (close) return close.value;
    const first = byModel.find((shots) => shots.some(isClose))?.find(isClose) ?? shot;
    const value = expectedDamage(table, [first], target) * (first.endangers ? RISKY_SHARE : 1);
    known.push({ shot, value });
    return value;
  };
}

/** Of one model's shots: the best profile of each weapon, with a second where that pays. */
function profilesOf(shots: readonly Shot[], worth: Worth): Shot[] {
  const isBestProfile = ({ weapon }: Shot): boolean => {
    const profiles = shots.filter((other) => other.weapon.mount === weapon.mount);
    return weapon.name === finest(profiles, worth)?.weapon.name;
  };
  const withSecond = (shot: Shot): Shot[] => {
    if (!shot.combines) return [shot];
    const partners = shots.filter(
      (other) =>
        other.weapon.mount === shot.weapon.mount && other.weapon.name !== shot.weapon.name && goesWith(other, [shot]),
    );
    const ways = [[shot], ...partners.map((other) => firedTogether([shot, other]))];
    return finest(ways, (way) => sum(way.map(worth))) ?? [shot];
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
  // Most models have one gun that bears, or none.
  if (shots.length < 2 && shots.every((shot) => slotOf(shot) !== 'grenade')) return { guns: shots };
  const profiles = profilesOf(shots, worth);
  const inSlot = (slot: Slot): Shot[] => profiles.filter((shot) => slotOf(shot) === slot);
  // Against a target that nothing can harm, all are worth as little, and something must still fire.
  const slots = [...parted(inSlot('main')), ...parted(inSlot('pistol'))].filter((slot) => slot.length > 0);
  return { guns: finest(slots, (slot) => sum(slot.map(worth))) ?? [], grenade: finest(inSlot('grenade'), worth) };
}

/** Each model fires its pistols or its other weapons, with the best profile of each; one may throw a grenade instead. */
function volleyOf(table: Table, target: Unit, legal: ShotsByModel, taken: readonly Shot[]): Shot[] {
  // A second profile would cost the first its aim, so it is added only by a player who asks for it.
  const isSecond = ({ combines, model, weapon }: Shot): boolean =>
    combines !== undefined && taken.some((other) => other.model === model && other.weapon.mount === weapon.mount);
  const isFree = (shot: Shot): boolean => isWorthFiring(shot) && goesWith(shot, taken) && !isSecond(shot);
  const free = legal.map((shots) => shots.filter(isFree));
  const worth = worthAgainst(table, target, free);
  const choices = free.map((shots) => choiceAmong(shots, worth));
  const gain = ({ guns, grenade }: Choice): number => (grenade ? worth(grenade) : 0) - sum(guns.map(worth));
  const thrower = finest(
    choices.filter(({ grenade }) => grenade),
    gain,
  );
  const throws = thrower && (choices.every(({ guns }) => guns.length === 0) || gain(thrower) > 0);
  const volley: Shot[] = [];
  for (const choice of choices) {
    if (throws && choice === thrower && choice.grenade) volley.push(choice.grenade);
    else volley.push(...choice.guns);
  }
  return volley;
}

export function volleyAt(
  table: Table,
  unit: Unit,
  target: Unit,
  mode: FireMode = 'shoots',
  taken: readonly Shot[] = [],
): Shot[] {
  return volleyOf(table, target, [...shotsByModel(table, unit, target, mode)], taken);
}

/** All that a unit could fire at each enemy in its reach. */
type FieldOfFire = readonly { readonly target: Unit; readonly legal: ShotsByModel }[];

function fieldOfFire(table: Table, unit: Unit): FieldOfFire {
  return foesInReach(table, unit).map((target) => ({
    target,
    legal: [...shotsByModel(table, unit, target, 'shoots')],
  }));
}

function optionsIn(table: Table, field: FieldOfFire, taken: readonly Shot[]): Option[] {
  return field.flatMap(({ target, legal }) => {
    const shots = volleyOf(table, target, legal, taken);
    return shots.length > 0 ? [{ target, shots, damage: expectedDamage(table, shots, target) }] : [];
  });
}

export function targetsOf(table: Table, unit: Unit, taken: readonly Shot[] = []): Option[] {
  return optionsIn(table, fieldOfFire(table, unit), taken);
}

/** The value of `with` for one of the weapons of a volley. */
export function gunChoice(index: number): string {
  return `gun-${index + 1}`;
}

/** The weapons of the best volley, then the pistols, grenades and profiles that it leaves out. */
export function gunsAt(table: Table, unit: Unit, target: Unit, taken: readonly Shot[]): Map<Value, Shot[]> {
  const legal = [...shotsByModel(table, unit, target, 'shoots')];
  const usual = volleyOf(table, target, legal, taken);
  const spare = legal.flat().filter((shot) => goesWith(shot, taken));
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
function splitFire(table: Table, unit: Unit, options: readonly Option[]): Salvo<Shot>[] {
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
    const chosen = finest(parts, ({ target, shots }) => expectedWorth(table, shots, target));
    if (chosen) plan.set(chosen.target, [...(plan.get(chosen.target) ?? []), ...chosen.shots]);
  }
  return [...plan].map(([target, uses]) => ({ target, uses }));
}

/** All that a unit fires. Its weapons that have nothing in the main target's way look for another. */
export function salvosOf(table: Table, unit: Unit, taken: readonly Shot[] = []): Salvo<Shot>[] {
  const field = fieldOfFire(table, unit);
  const salvos: Salvo<Shot>[] = [];
  for (let fired = taken; hasWeaponLeft(table, unit, fired); fired = [...taken, ...shotsOf(salvos)]) {
    const more = splitFire(table, unit, optionsIn(table, field, fired));
    if (more.length === 0) break;
    salvos.push(...more);
  }
  return salvos;
}

/** Of the first unit that has a shot. */
export function nextVolley(table: Table, units: readonly Unit[], taken: readonly Shot[]): Move<'fire'> | undefined {
  for (const unit of units) {
    const salvos = salvosOf(table, unit, taken);
    if (salvos.length > 0) return spellSalvos('fire', unit, salvos);
  }
  return undefined;
}
