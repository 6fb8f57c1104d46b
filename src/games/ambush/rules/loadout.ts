// What a warrior may hold in close combat (AM-15).

import { must } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { ACCESSORIES, type Accessory } from './armour.ts';
import { HAND_WEAPONS, type HandWeapon } from './arms.ts';
import { pistolsIn } from './missiles.ts';
import { MOUNTS } from './mounts.ts';
import { type Model, mountOf, type Table, warriorOf } from './state.ts';
import { knacksOfTraits } from './traits.ts';
import { type Warrior, without } from './warband.ts';
import type { Held } from './weapons.ts';
import { handWeaponsOf } from './weapons.ts';

/** The other hand holds a second weapon, a guard, or nothing. */
export interface Loadout {
  readonly main: Held<HandWeapon>;
  readonly second?: Held<HandWeapon>;
  readonly guard?: Held<Accessory>;
  /** Fired in the first round, in place of the second weapon. */
  readonly pistol?: string;
}

function oneOfEach(weapons: readonly Held<HandWeapon>[]): Held<HandWeapon>[] {
  return [...new Map(weapons.map((weapon) => [weapon.item, weapon])).values()];
}

/** The other hand is left empty only if it can hold nothing. */
function withOtherHand(main: Held<HandWeapon>, spare: readonly Held<HandWeapon>[], gear: readonly string[]): Loadout[] {
  const guards = Object.entries(ACCESSORIES)
    .filter(([item, { held }]) => held && gear.includes(item) && (main.offHand?.includes(held) ?? true))
    .map(([item, guard]) => ({ main, guard: { ...guard, item } }));
  const seconds = main.offHand ? [] : oneOfEach(spare).filter(({ offHand }) => !offHand);
  const armed = seconds.map((second) => ({ main, second }));
  const pistols = main.unarmed || !main.offHand ? [...new Set(pistolsIn(gear))] : [];
  const drawn = pistols.flatMap((pistol) =>
    (armed.length > 0 ? armed : [{ main }]).map((each) => ({ ...each, pistol })),
  );
  const loadouts = [...guards, ...drawn, ...armed];
  return loadouts.length > 0 ? loadouts : [{ main }];
}

/** A rider keeps a hand for the reins, or for a shield. */
function wieldable(warrior: Warrior, mount: string | undefined): Held<HandWeapon>[] {
  const oneHanded = knacksOfTraits(warrior.traits).hands === 1;
  return handWeaponsOf(warrior).filter(({ offHand, couched, impetus }) => {
    if (couched) return MOUNTS[mount ?? '']?.fights;
    return offHand?.length !== 0 || !(oneHanded || (mount && !impetus));
  });
}

function listLoadouts(warrior: Warrior, mount: string | undefined): Loadout[] {
  const { gear, traits } = warrior;
  const weapons = wieldable(warrior, mount);
  const mains = weapons.length > 0 ? oneOfEach(weapons) : [{ ...HAND_WEAPONS.fist, item: 'fist' }];
  return mains.flatMap((main) => {
    if (knacksOfTraits(traits).hands === 1) return [{ main, pistol: main.unarmed ? pistolsIn(gear)[0] : undefined }];
    const drawn = weapons.findIndex(({ item }) => item === main.item);
    return withOtherHand(main, mount ? [] : weapons.toSpliced(drawn, 1), gear);
  });
}

/** Never empty. */
export function loadoutsOf(table: Table, model: Model): readonly Loadout[] {
  const warrior = warriorOf(table, model);
  const mount = mountOf(table, model);
  if (mount || model.broken.length > 0)
    return listLoadouts({ ...warrior, gear: model.broken.reduce(without, warrior.gear) }, mount);
  return memo(warrior, 'loadouts', () => listLoadouts(warrior, undefined));
}

export function inOtherHand({ second, guard, pistol }: Loadout): string[] {
  return [pistol, (second ?? guard)?.item].filter((item) => item !== undefined);
}

/** Such as `shield`, `nothing`, or `pistol+dagger` for one and then the other. */
export function otherHandOf(loadout: Loadout): string {
  return memo(loadout, 'other hand', () => inOtherHand(loadout).join('+') || 'nothing');
}

export function loadoutNamed(table: Table, model: Model, main: unknown, other: unknown): Loadout | undefined {
  return loadoutsOf(table, model).find((each) => each.main.item === main && otherHandOf(each) === other);
}

/** One whose weapon has just been broken makes do with the first to hand. */
export function loadoutOf(table: Table, model: Model): Loadout {
  const chosen = model.holds && loadoutNamed(table, model, ...model.holds);
  return chosen ?? must(loadoutsOf(table, model)[0], 'loadout');
}
