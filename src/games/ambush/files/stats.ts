import { fold } from '../../../text/names.ts';
import { STATS, type Stat } from '../rules/warband.ts';

export const STAT_NAMES = {
  M: 'M|move|movement|mouvement',
  WS: 'WS|CC',
  BS: 'BS|CT',
  S: 'S|F',
  T: 'T|E',
  W: 'W|PV',
  I: 'I|initiative',
  A: 'A',
  Ld: 'Ld|Cd',
} as const;

const BY_NAME = new Map(STATS.flatMap((stat) => STAT_NAMES[stat].split('|').map((name) => [fold(name), stat])));

export function statNamed(name: string): Stat | undefined {
  return BY_NAME.get(fold(name));
}

export const HIGHEST_READ = 12;

/** Without Toughness or Wounds, a warrior could not be fought. */
export function lowestOf(stat: Stat): number {
  return stat === 'T' || stat === 'W' ? 1 : 0;
}
