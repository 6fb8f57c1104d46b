// Whether a weapon bears (FL-21 to FL-27).

import type { Refusal } from '../../../engine/game.ts';
import { disc, penetrates, toSegment } from '../../../tabletop/outline.ts';
import { ahead, type Base, bearing, gap, turnBetween, within } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import type { Sight } from '../../../tabletop/sight.ts';
import { describeShot, type Gun, isShortRanged, type Shot } from './attack.ts';
import { type Face, WEAPON_RULES, type Weapon } from './cards.ts';
import { CONTACT } from './course.ts';
import { fault } from './spec.ts';
import { afloat, faceOf, has, hullLeft, isNimble, type Ship, type Table, tagged } from './state.ts';

const CORRIDOR = 2.5;
/** An angle this near a limit is too close to call. */
const DOUBT = 1;

const batteries = new WeakMap<Face, readonly Gun[]>();

function batteryOf(face: Face): readonly Gun[] {
  let guns = batteries.get(face);
  if (!guns) {
    guns = face.weapons.map(({ kind, attack, damage, rules }, at) => ({
      kind,
      attack,
      damage,
      rules,
      key: String(at + 1),
    }));
    batteries.set(face, guns);
  }
  return guns;
}

/** The weapons that have not fired. Point defence has one shot at each fighter. */
export function gunsOf(table: Table, ship: Ship, target?: Ship): readonly Gun[] {
  const face = faceOf(table, ship);
  const { pointDefence: attack } = face;
  let guns = batteryOf(face);
  if (attack !== null && target?.class === 4)
    guns = [{ kind: 'point-defence', attack, damage: 1, rules: undefined, key: `pd${target.tag}` }, ...guns];
  return ship.fired.length === 0 ? guns : guns.filter(({ key }) => !ship.fired.includes(key));
}

/** As it will be in its next fire phase. */
export function rearmed(ship: Ship): Ship {
  return ship.fired.length === 0 ? ship : { ...ship, fired: [] };
}

export function rangeOf(ship: Ship, weapon: Weapon): number {
  return isShortRanged(ship, weapon) ? 10 : Math.max(1, weapon.attack) * 10;
}

/** FL-15, FL-21. */
export function lineOfFire({ terrain }: Table, from: Base, to: Base): Sight {
  let sight: Sight = 'clear';
  for (const { kind, outline } of terrain) {
    if (kind === 'derelict' || !penetrates(from.at, to.at, 0, outline)) continue;
    if (kind === 'asteroids') sight = 'partial';
    else if (kind === 'black-hole' || !within(gap(from, to), CONTACT)) return 'none';
  }
  return sight;
}

function isScreenedFrom(table: Table, ship: Ship, foe: Ship): boolean {
  const host = ship.host === null ? undefined : tagged(table, ship.host);
  // A ship moored to a smaller station is not hidden by it.
  if (host?.berth !== 'table' || host.class > ship.class) return false;
  return within(gap(ship, host), 5) && penetrates(foe.at, ship.at, 0, disc(host));
}

function isEscorted(table: Table, { formation, seat }: Ship): boolean {
  const isEscort = (other: Ship): boolean =>
    other.formation?.leader === formation?.leader && other.formation?.charge === false;
  return (
    formation?.charge === true && afloat(table, seat).some((other) => isEscort(other) && hullLeft(table, other) > 0)
  );
}

/** What holds for every weapon. */
export function checkTarget(table: Table, ship: Ship, target: Ship): Refusal | undefined {
  const range = gap(ship, target);
  const tags = { piece: ship.tag, target: target.tag };
  if (isNimble(table, target) && !within(range, 20)) return fault(22, 'too-small', { by: range - 20, ...tags });
  if (target.boosts.includes('casual') && !within(range, 20))
    return fault(41, 'too-small', { by: range - 20, ...tags });
  if (lineOfFire(table, ship, target) === 'none') return fault(21, 'no-sight', tags);
  if (isScreenedFrom(table, target, ship) || isScreenedFrom(table, ship, target)) return fault(23, 'screened', tags);
  return ship.class === 4 && isEscorted(table, target) ? fault(32, 'escorted', tags) : undefined;
}

/** How far a target lies beside the nearest of a weapon's corridors. */
function besideCorridor(ship: Ship, corridors: readonly number[], target: Ship): number {
  let least = Infinity;
  for (const turn of corridors) {
    const heading = ship.heading + turn;
    least = Math.min(
      least,
      toSegment(target.at, ahead(ship.at, heading, ship.radius + CORRIDOR), ahead(ship.at, heading, 300)),
    );
  }
  return least - target.radius - CORRIDOR / 2;
}

function sideAt(angle: number): number {
  if (angle <= 45) return 0;
  return angle < 135 ? 1 : 2;
}

/** The sides that an angle off the bow may belong to: 0 front, 1 flank, 2 rear. */
function sidesAt(angle: number): [number, number] {
  return [sideAt(angle - DOUBT), sideAt(angle + DOUBT)];
}

export function offBow(ship: Ship, other: Base): number {
  return Math.abs(turnBetween(ship.heading, bearing(ship.at, other.at)));
}

/** How a target lies from a ship, whatever the weapon. */
interface Lie {
  readonly range: number;
  /** FL-24: by how many degrees it is outside the front arc, for a ship that has one. */
  readonly outside: number;
  readonly sides: readonly [number, number];
  readonly throughAsteroids: boolean;
}

function lieOf(table: Table, ship: Ship, target: Ship): Lie {
  return {
    range: gap(ship, target),
    outside: ship.class < 4 && !has(table, ship, 'station') ? offBow(ship, target) - 45 : -Infinity,
    sides: sidesAt(offBow(target, ship)),
    throughAsteroids: lineOfFire(table, ship, target) === 'partial',
  };
}

/** For a target that `checkTarget` allows. */
export function aim(
  table: Table,
  ship: Ship,
  gun: Gun,
  target: Ship,
  lie = lieOf(table, ship, target),
): Shot | Refusal {
  const { range, sides, throughAsteroids } = lie;
  const reach = rangeOf(ship, gun);
  if (!within(range, reach)) return fault(isShortRanged(ship, gun) ? 22 : 27, 'out-of-range', { by: range - reach });
  const { frontArc, corridors } = WEAPON_RULES[gun.kind];
  const outside = frontArc ? lie.outside : -Infinity;
  if (outside > DOUBT) return fault(24, 'out-of-arc', { degrees: outside });
  const beside = corridors && ship.class < 4 ? besideCorridor(ship, corridors, target) : 0;
  if (!within(beside, 0)) return fault(25, 'out-of-corridor', { by: beside });
  return describeShot({ table, ship, gun, target, range, throughAsteroids }, sides, outside >= -DOUBT);
}

export function shotsAt(table: Table, ship: Ship, target: Ship): Shot[] {
  const range = gap(ship, target);
  // Most pairs are far apart, and are spared the rest.
  if (range > (ship.class === 4 ? 11 : 200) || (range > 21 && isNimble(table, target))) return [];
  const shots: Shot[] = [];
  let lie: Lie | undefined;
  for (const gun of gunsOf(table, ship, target)) {
    if (!within(range, rangeOf(ship, gun))) continue;
    if (!lie && checkTarget(table, ship, target)) break;
    lie ??= lieOf(table, ship, target);
    const shot = aim(table, ship, gun, target, lie);
    if (!isRefusal(shot)) shots.push(shot);
  }
  return shots;
}
