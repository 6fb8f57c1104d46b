// Mounts, which make one model with their riders (AM-28).

import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import type { Ware } from './equipment.ts';
import { asExotic } from './equipment.ts';

interface Mount extends Ware {
  /** Unset for one that does not fight, and from which no lance is used. */
  readonly fights?: { readonly WS: number; readonly S: number };
}

function mount(pace: number, save: number, ...more: Effect[]): Pick<Mount, 'effects'> {
  return {
    effects: [
      { does: 'set', what: 'M', value: String(pace) },
      { does: 'modify', what: 'save', by: save },
      { does: 'forbid', what: 'hide' },
      ...more,
    ],
  };
}

const COMMON_KINDS = {
  mule: { ...mount(6, 1), price: 30, rarity: 7 },
  horse: { ...mount(8, 1), price: 40, rarity: 8 },
  warhorse: { ...mount(8, 1), fights: { WS: 3, S: 3 }, price: 80, rarity: 11 },
} satisfies Record<string, Mount>;

const EXOTIC_KINDS = {
  'elf-steed': { ...mount(9, 1), fights: { WS: 3, S: 3 }, price: 90, rarity: 10 },
  'fell-steed': { ...mount(8, 1), fights: { WS: 3, S: 4 }, price: 90, rarity: 11 },
  'dead-steed': { ...mount(8, 1, { does: 'forbid', what: 'advance' }), fights: { WS: 2, S: 3 }, price: 95, rarity: 11 },
  'giant-wolf': { ...mount(9, 1), fights: { WS: 3, S: 3 }, price: 85, rarity: 10 },
  'giant-spider': { ...mount(7, 1), fights: { WS: 3, S: 4 }, price: 100, rarity: 11 },
  'war-boar': { ...mount(7, 2), fights: { WS: 3, S: 3 }, price: 90, rarity: 11 },
  'war-lizard': {
    ...mount(7, 2, { does: 'permit', what: 'cause-fear' }, { does: 'permit', what: 'stupidity' }),
    fights: { WS: 3, S: 4 },
    price: 100,
    rarity: 11,
  },
} satisfies Record<string, Mount>;

export type MountKind = keyof typeof COMMON_KINDS | keyof typeof EXOTIC_KINDS;

export const MOUNTS: Readonly<Record<string, Mount>> = { ...COMMON_KINDS, ...asExotic<Mount>(EXOTIC_KINDS) };

export function mountIn(gear: readonly string[]): string | undefined {
  return gear.find((item) => MOUNTS[item]);
}
