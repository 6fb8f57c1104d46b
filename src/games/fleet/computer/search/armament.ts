// The mean damage of each weapon on each kind of target. It is asked of the rules once, special rules and all.
import { ahead, type Point } from '../../../../tabletop/point.ts';
import { describeShot, expectedDamage, type Gun } from '../../rules/attack.ts';
import { WEAPON_RULES } from '../../rules/cards.ts';
import { gunsOf, rangeOf } from '../../rules/gunnery.ts';
import { cardOf, has, type Ship, type Table } from '../../rules/state.ts';

/** Of 10 cm. Anything further counts as the last. */
const BANDS = 8;
const SIDES = 3;
const UNKNOWN = -1;

export interface Battery {
  readonly gun: Gun;
  readonly reach: number;
  readonly isFrontal: boolean;
  readonly isPointDefence: boolean;
  /** Each as a unit vector, with the bow for north. */
  readonly corridors: readonly Point[] | undefined;
  /** By kind of target, band, side and cover. */
  readonly means: Float32Array;
}

/** Ships that are alike share one. */
export interface Armament {
  readonly kind: number;
  readonly sample: Ship;
  readonly batteries: readonly Battery[];
  readonly reach: number;
}

function kindOf(table: Table, ship: Ship): string {
  const isCrippled = ship.damage >= cardOf(table, ship).full.hull;
  return [ship.card, isCrippled, ship.formation?.shape, ...ship.boosts].join();
}

function armamentOf(table: Table, ship: Ship, kind: number, kinds: number): Armament {
  const sample = { ...ship, fired: [] };
  const batteries = gunsOf(table, sample, { ...ship, class: 4 }).map((gun) => {
    const { frontArc = false, corridors } = ship.class < 4 ? WEAPON_RULES[gun.kind] : {};
    return {
      gun,
      reach: rangeOf(ship, gun),
      isFrontal: frontArc && !has(table, ship, 'station'),
      isPointDefence: gun.kind === 'point-defence',
      corridors: corridors?.map((turn) => ahead([0, 0], turn, 1)),
      means: new Float32Array(kinds * BANDS * SIDES * 2).fill(UNKNOWN),
    };
  });
  return { kind, sample, batteries, reach: Math.max(0, ...batteries.map(({ reach }) => reach)) };
}

/** In the order of the table's ships. */
export function armamentsOf(table: Table): Armament[] {
  const count = new Set(table.ships.map((ship) => kindOf(table, ship))).size;
  const known = new Map<string, Armament>();
  return table.ships.map((ship) => {
    const armament = known.get(kindOf(table, ship)) ?? armamentOf(table, ship, known.size, count);
    known.set(kindOf(table, ship), armament);
    return armament;
  });
}

/** How a target lies to whoever fires at it. */
export interface Exposure {
  gap: number;
  /** 0 front, 1 flank, 2 rear. */
  side: number;
  covered: boolean;
}

export function meanDamage(table: Table, own: Armament, battery: Battery, foe: Armament, lie: Exposure): number {
  const band = Math.min(BANDS - 1, Math.max(0, Math.ceil(lie.gap / 10) - 1));
  const at = ((foe.kind * BANDS + band) * SIDES + lie.side) * 2 + (lie.covered ? 1 : 0);
  const known = battery.means[at] as number;
  if (known !== UNKNOWN) return known;
  const range = band * 10 + 5;
  const ship = own.sample;
  const target = { ...foe.sample, at: ahead(ship.at, 0, ship.radius + range + foe.sample.radius) };
  const engagement = { table, ship, gun: battery.gun, target, range, throughAsteroids: lie.covered };
  battery.means[at] = expectedDamage(describeShot(engagement, [lie.side, lie.side], false));
  return battery.means[at] as number;
}
