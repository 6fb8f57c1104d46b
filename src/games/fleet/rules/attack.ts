// A shot, described once: both its dice and its odds are read from here (FL-21, FL-26, FL-27, FL-34, FL-41).

import { sum } from '../../../engine/lists.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { bonusTo, permitting } from '../../../tabletop/effects/active.ts';
import { TOLERANCE } from '../../../tabletop/point.ts';
import { WEAPON_RULES, type Weapon } from './cards.ts';
import { effectsOnShot } from './in-force.ts';
import { faceOf, type Ship, type Table, uses } from './state.ts';

export const D20 = 20;
/** A natural 20 deals this much more. */
const CRITICAL_DAMAGE = 1;

export interface Gun extends Weapon {
  /** What `Ship.fired` remembers. */
  readonly key: string;
}

/** All that a modifier may depend on. */
export interface Engagement {
  readonly table: Table;
  readonly ship: Ship;
  readonly gun: Gun;
  readonly target: Ship;
  readonly range: number;
  readonly throughAsteroids: boolean;
}

export interface Shot {
  readonly ship: Ship;
  readonly gun: Gun;
  readonly target: Ship;
  readonly bonus: number;
  /** Two where the side is in doubt, the lower first. */
  readonly defences: readonly number[];
  readonly arcInDoubt: boolean;
  readonly damage: number;
  readonly effects: readonly Active[];
}

const ASTEROID_COVER = 4;

export function isShortRanged(ship: Ship, { kind }: Weapon): boolean {
  return ship.class === 4 || WEAPON_RULES[kind].shortRanged === true;
}

/** 1 for each 10 cm after the first; or under `range-zero`, the whole bonus in the last band. */
function rangePenalty({ table, ship, gun, range }: Engagement): number {
  const band = Math.max(1, Math.ceil((range - TOLERANCE) / 10));
  const isLastBand = band === gun.attack && !isShortRanged(ship, gun);
  return isLastBand && uses(table, 'range-zero') ? gun.attack : band - 1;
}

/** `sides` are those of the target that the shot may strike: 0 front, 1 flank, 2 rear. */
export function describeShot(engagement: Engagement, sides: readonly [number, number], arcInDoubt: boolean): Shot {
  const { table, ship, gun, target, throughAsteroids } = engagement;
  const effects = effectsOnShot(table, ship, gun, target);
  const { defence } = faceOf(table, target);
  const cover = throughAsteroids && !permitting(effects, 'ignore-cover') ? ASTEROID_COVER : 0;
  const extra = cover + bonusTo(effects, 'defence');
  const first = (defence[sides[0]] ?? 0) + extra;
  const second = (defence[sides[1]] ?? 0) + extra;
  const defences = first === second ? [first] : [Math.min(first, second), Math.max(first, second)];
  const bonus = gun.attack - rangePenalty(engagement) + bonusTo(effects, 'hit');
  return { ship, gun, target, bonus, defences, arcInDoubt, damage: gun.damage + bonusTo(effects, 'damage'), effects };
}

/** The lowest roll that hits. A 20 always does, and a 1 never. */
export function rollNeeded({ bonus }: Shot, defence: number): number {
  return Math.max(2, Math.min(D20, defence - bonus));
}

/** What a hit deals. */
export function damageOf({ damage }: Shot, roll: number, extra = 0): number {
  return Math.max(0, damage + extra + (roll === D20 ? CRITICAL_DAMAGE : 0));
}

/** The rule by which a miss on this roll is rolled again. */
export function rerollFor({ effects }: Shot, roll: number): Active | undefined {
  return effects.find(
    ({ effect }) => effect.does === 'reroll' && effect.roll === 'hit' && (effect.which !== 'ones' || roll === 1),
  );
}

/** The chance of each face that hits, which a re-roll raises. */
function chanceOfFace(shot: Shot, defence: number): number {
  if (!rerollFor(shot, 1)) return 1 / D20;
  const rerolled = rerollFor(shot, 2) ? rollNeeded(shot, defence) - 1 : 1;
  return (1 + rerolled / D20) / D20;
}

export function chanceAgainst(shot: Shot, defence: number): number {
  const faces = D20 + 1 - rollNeeded(shot, defence);
  return rerollFor(shot, 1) ? faces * chanceOfFace(shot, defence) : faces / D20;
}

/** A doubt goes either way as often. */
function evenOut({ arcInDoubt }: Shot, chance: number): number {
  return arcInDoubt ? chance / 2 : chance;
}

export function chanceOf(shot: Shot): number {
  const total = shot.defences.reduce((chance, defence) => chance + chanceAgainst(shot, defence), 0);
  return evenOut(shot, total / shot.defences.length);
}

export function expectedDamage(shot: Shot): number {
  const usual = damageOf(shot, D20 - 1);
  const critical = damageOf(shot, D20) - usual;
  const twenty = sum(shot.defences.map((defence) => chanceOfFace(shot, defence))) / shot.defences.length;
  return chanceOf(shot) * usual + evenOut(shot, critical * twenty);
}
