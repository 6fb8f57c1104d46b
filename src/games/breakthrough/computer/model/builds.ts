// What the light model knows of a datasheet, and what one does to another on average, special rules included.

import { LRUCache } from 'lru-cache';
import { must, sum } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { permitting } from '../../../../tabletop/effects/active.ts';
import { meanOf } from '../../../../tabletop/effects/amounts.ts';
import { blowsAt } from '../../orders/fight.ts';
import { volleyAt } from '../../orders/volley.ts';
import type { Datasheet, Weapon } from '../../rules/army.ts';
import { artilleryStrike } from '../../rules/artillery.ts';
import { expectedDamage } from '../../rules/attack.ts';
import { fullStrength, fullWounds, type Model, type Table, type Unit } from '../../rules/state.ts';
import { priceOf } from '../../rules/stratagems.ts';

/** Ranges at which fire is reckoned. The first is beyond a grenade's, of which a unit throws only one. */
export const BANDS = [8, 12, 18, 24, 36, 48, 72] as const;
/** The basic psychic attack's range, and its wounds on average. */
const SMITE = { range: 18, wounds: 1.6 };
/** What −1 to hit leaves of a weapon's damage. */
const HINDERED = 0.72;
/** A datasheet may have no points. */
const LEAST_POINTS = 40;

/** Wounds on average, from a unit at full strength. Fire is by band. */
export interface Duel {
  readonly halted: number[];
  readonly moved: number[];
  readonly advanced: number[];
  /** The share of its fire that needs no line of sight. */
  readonly blind: number;
  readonly blows: number;
}

export interface Build {
  /** No other build has it. */
  readonly serial: number;
  readonly sheet: Datasheet;
  readonly points: number;
  readonly wounds: number;
  readonly models: number;
  readonly pace: number;
  readonly leadership: number;
  readonly reach: number;
  /** It slows as it is wounded. */
  readonly isTracked: boolean;
  readonly isVehicle: boolean;
  readonly isInfantry: boolean;
  /** It can be shot only when it is the nearest enemy. */
  readonly isScreened: boolean;
  readonly flies: boolean;
  /** Most of its fire is heavy, or most of it is assault. */
  readonly isGunline: boolean;
  readonly firesOnTheRun: boolean;
  /** Undefined if no new wave brings it back. */
  readonly wavePrice: number | undefined;
  /** Measured when they are first needed. */
  readonly duels: WeakMap<Build, Duel>;
  shelling: number | undefined;
}

function shareOfFire({ kinds }: Datasheet, type: Weapon['type']): number {
  const weight = (weapon: Weapon): number =>
    ['melee', 'grenade'].includes(weapon.type)
      ? 0
      : meanOf({ amount: weapon.shots }) * meanOf({ amount: weapon.damage }) * (2 + weapon.ap);
  const total = (counts: (weapon: Weapon) => boolean): number =>
    sum(kinds.map(({ count, weapons }) => count * sum(weapons.filter(counts).map(weight))));
  return total((weapon) => weapon.type === type) / (total(() => true) || 1);
}

let surveyed = 0;

function survey(sheet: Datasheet): Build {
  const { keywords, kinds } = sheet;
  const isVehicle = keywords.includes('vehicle');
  const returns = !keywords.includes('titanic') && !keywords.includes('building');
  const ranges = kinds.flatMap(({ weapons }) => weapons.map(({ range }) => range));
  return {
    serial: surveyed++,
    sheet,
    points: Math.max(LEAST_POINTS, sheet.points),
    wounds: fullWounds(sheet),
    models: sum(kinds.map(({ count }) => count)),
    pace: Math.min(...kinds.map(({ profile }) => profile.M)),
    leadership: Math.max(...kinds.map(({ profile }) => profile.Ld)),
    reach: Math.max(keywords.includes('psyker') ? SMITE.range : 0, ...ranges),
    isTracked: kinds.some(({ track }) => track.some(({ M }) => M !== undefined)),
    isVehicle,
    isInfantry: keywords.includes('infantry') && !isVehicle,
    isScreened: keywords.includes('character') && kinds.every(({ profile }) => profile.W < 10),
    flies: keywords.includes('fly'),
    isGunline: shareOfFire(sheet, 'heavy') > 0.5,
    firesOnTheRun: shareOfFire(sheet, 'assault') > 0.7,
    wavePrice: returns ? priceOf('wave', isVehicle) : undefined,
    duels: new WeakMap(),
    shelling: undefined,
  };
}

/** By a datasheet's text, since each thought gets its own copy of the state. */
const builds = new LRUCache<string, Build>({ maxSize: 4_000_000, sizeCalculation: (_build, text) => text.length });

export function buildOf(sheet: Datasheet): Build {
  return memo(sheet, 'build', () => {
    const text = JSON.stringify(sheet);
    const build = builds.get(text) ?? survey(sheet);
    builds.set(text, build);
    return build;
  });
}

/** Two fresh units alone on a bare table, so that what is found there holds for every game. */
function range(table: Table, sheets: readonly Datasheet[], models: readonly (readonly Model[])[]): Table {
  const units = models.map(
    (own, seat): Unit => ({
      ...must(table.units[0], 'unit'),
      tag: seat + 1,
      seat,
      sheet: seat,
      status: 'table',
      host: null,
      models: own,
      deeds: [],
      earlier: [],
      fired: [],
      spent: [],
      spells: [],
      quarry: [],
      fortified: false,
    }),
  );
  const sides = table.sides.map((side) => ({ ...side, casualties: 'plainest' as const }));
  return { ...table, round: 1, active: 0, terrain: [], works: [], sheets, sides, units };
}

function measure(table: Table, { sheet, reach }: Build, foe: Build): Duel {
  const sheets = [sheet, foe.sheet];
  const targets = fullStrength(foe.sheet);
  const halted = BANDS.map((band) => (sheet.keywords.includes('psyker') && band <= SMITE.range ? SMITE.wounds : 0));
  const moved = [...halted];
  const advanced = [...halted];
  let blind = 0;
  let blows = 0;
  for (const [kind, { count }] of sheet.kinds.entries()) {
    const model = fullStrength(sheet).find((each) => each.kind === kind);
    if (!model) continue;
    const apart = (gap: number): [Table, Unit, Unit] => {
      const x = gap + model.radius + Math.max(...targets.map(({ radius }) => radius));
      const bare = range(table, sheets, [[{ ...model, at: [x, 0] }], targets]);
      return [bare, must(bare.units[0], 'unit'), must(bare.units[1], 'unit')];
    };
    const [close, fighter, victim] = apart(0);
    blows += count * expectedDamage(close, blowsAt(close, fighter, victim), victim);
    for (const [index, band] of BANDS.entries()) {
      if ((BANDS[index - 1] ?? 0) >= reach) break;
      const [bare, unit, target] = apart(Math.min(band, reach) - 0.5);
      for (const shot of volleyAt(bare, unit, target)) {
        const damage = count * expectedDamage(bare, [shot], target);
        const { type } = shot.weapon;
        halted[index] = (halted[index] ?? 0) + damage;
        moved[index] = (moved[index] ?? 0) + damage * (type === 'heavy' ? HINDERED : 1);
        advanced[index] = (advanced[index] ?? 0) + damage * (type === 'assault' ? HINDERED : 0);
        if (permitting(shot.effects, 'shoot-unseen')) blind += damage;
      }
    }
  }
  return { halted, moved, advanced, blind: blind / (sum(halted) || 1), blows };
}

export function duelOf(table: Table, build: Build, foe: Build): Duel {
  const duel = build.duels.get(foe) ?? measure(table, build, foe);
  build.duels.set(foe, duel);
  return duel;
}

/** The wounds that one artillery strike takes from it, on average. */
export function shellingOf(table: Table, build: Build): number {
  if (build.shelling === undefined) {
    const bare = range(table, [build.sheet], [fullStrength(build.sheet)]);
    const target = must(bare.units[0], 'unit');
    build.shelling = expectedDamage(bare, [artilleryStrike(bare, target)], target);
  }
  return build.shelling;
}
