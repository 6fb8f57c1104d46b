// A warrior's weapons: those of its gear, and those that its own file describes.
import { memo } from '../../../engine/remembered.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { activesOf } from '../../../tabletop/effects/active.ts';
import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import type { HandWeapon } from './arms.ts';
import { handWeaponOf } from './arms.ts';
import type { MissileWeapon } from './missiles.ts';
import { MISSILE_WEAPONS } from './missiles.ts';
import type { OwnWeapon, Warrior } from './warband.ts';

/** With its name among its bearer's weapons. */
export type Held<Kind> = Kind & { readonly item: string };

/** A weapon or a spell, as effects see it. */
export interface Arm {
  readonly item: string;
  readonly types: readonly string[];
  readonly effects: readonly Active[];
}

/** Those that reach beyond the weapon belong to its bearer. */
function effectsOf({ rules }: OwnWeapon): Effect[] {
  return rules.flatMap(({ name, effects }) =>
    effects.filter(({ to }) => !to).map((effect) => ({ via: name, ...effect })),
  );
}

export function handWeaponsOf({ gear, arms = [] }: Warrior): Held<HandWeapon>[] {
  const known = gear.flatMap((item) => {
    const weapon = handWeaponOf(item);
    return weapon ? [{ item, ...weapon }] : [];
  });
  const own = arms
    .filter(({ range }) => range === undefined)
    .map((arm): Held<HandWeapon> => {
      const fixed: Effect[] = arm.strength ? [{ does: 'set', what: 'strength', value: String(arm.strength) }] : [];
      const effects = [...fixed, ...effectsOf(arm)];
      return { item: arm.name, strength: arm.bonus, offHand: arm.twoHanded ? [] : undefined, effects };
    });
  return [...known, ...own];
}

const missiles = new WeakMap<Warrior, ReadonlyMap<string, MissileWeapon>>();

/** By name. */
export function missileWeaponsOf(warrior: Warrior): ReadonlyMap<string, MissileWeapon> {
  const listed = missiles.get(warrior);
  if (listed) return listed;
  const weapons = new Map<string, MissileWeapon>();
  for (const item of warrior.gear) if (MISSILE_WEAPONS[item]) weapons.set(item, MISSILE_WEAPONS[item]);
  for (const arm of warrior.arms ?? []) {
    const { name, range, strength, bonus } = arm;
    if (range !== undefined) weapons.set(name, { range, strength, heft: bonus, effects: effectsOf(arm) });
  }
  missiles.set(warrior, weapons);
  return weapons;
}

export function armOf(item: string, weapon: HandWeapon | MissileWeapon): Arm {
  return memo(weapon, item, () => describeArm(item, weapon));
}

function describeArm(item: string, weapon: HandWeapon | MissileWeapon): Arm {
  const types =
    'range' in weapon
      ? [weapon.family, weapon.pistol && 'pistol', weapon.heavy && 'heavy']
      : ['melee', weapon.blade && 'sword'];
  return {
    item,
    types: types.filter((type) => typeof type === 'string'),
    effects: weapon.effects ? activesOf([{ name: item, effects: weapon.effects }]) : [],
  };
}
