// What a model holds in close combat (AM-15). The umpire chooses for it, once and for all.
import { best } from '../../../engine/lists.ts';
import { HAND_WEAPONS, type HandWeapon } from './arms.ts';
import { type Model, type Table, warriorOf } from './state.ts';
import type { Warrior } from './warband.ts';

export interface Held extends HandWeapon {
  readonly key: string;
  readonly swift: boolean;
}

export interface Grip {
  readonly main: Held;
  readonly second?: Held;
  readonly guard?: string;
}

function held(item: string): Held | undefined {
  const key = item.replace(/^(gromril|ithilmar)-/, '');
  const weapon = HAND_WEAPONS[key];
  return (
    weapon && {
      ...weapon,
      key,
      swift: item.startsWith('ithilmar'),
      piercing: (weapon.piercing ?? 0) + Number(item.startsWith('gromril')),
    }
  );
}

function appeal({ key, strength = 0, opening = 0, piercing = 0, stuns, order }: Held): number {
  return strength + opening * 0.6 + piercing * 0.3 + (stuns || key === 'sword' || order === 'first' ? 0.35 : 0);
}

function chooseGrip({ gear, traits }: Warrior): Grip {
  const oneArmed = traits.includes('one-armed');
  const weapons = gear.flatMap((item) => held(item) ?? []).filter(({ offHand }) => !oneArmed || offHand?.length !== 0);
  const [main = held('fist') as Held] = best(weapons, appeal);
  const guard = ['shield', 'buckler'].find((item) => gear.includes(item) && (main.offHand?.includes(item) ?? true));
  const [second] = main.offHand
    ? []
    : best(
        weapons.filter((weapon) => weapon !== main && !weapon.offHand),
        appeal,
      );
  return oneArmed ? { main } : guard ? { main, guard } : { main, second };
}

const grips = new WeakMap<Warrior, Grip>();

export function gripOf(table: Table, model: Model): Grip {
  const warrior = warriorOf(table, model);
  const grip = grips.get(warrior) ?? chooseGrip(warrior);
  grips.set(warrior, grip);
  return grip;
}
