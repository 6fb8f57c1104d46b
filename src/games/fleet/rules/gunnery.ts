// Whether a weapon bears, and what it needs to hit (FL-21 to FL-27).
import type { Refusal } from '../../../engine/game.ts';
import { disc, firstContact, toSegment } from '../../../tabletop/outline.ts';
import { ahead, type Base, bearing, gap, TOLERANCE, turnBetween, within } from '../../../tabletop/point.ts';
import type { Sight } from '../../../tabletop/sight.ts';
import { isRefusal } from '../../../tabletop/table.ts';
import type { Weapon } from './cards.ts';
import { afloat, faceOf, fault, has, hullLeft, isNimble, type Ship, type Table, tagged, uses } from './state.ts';

const CORRIDOR = 2.5;
/** An angle this near a limit is too close to call. */
const DOUBT = 1;

export interface Gun extends Weapon {
  /** What `Ship.fired` remembers. */
  readonly key: string;
}

export interface Shot {
  readonly gun: Gun;
  readonly bonus: number;
  /** Two where the side is in doubt, the lower first. */
  readonly defences: readonly number[];
  readonly arcInDoubt: boolean;
  readonly damage: number;
}

/** The weapons that have not fired. Point defence has one shot at each fighter. */
export function gunsOf(table: Table, ship: Ship, target?: Ship): Gun[] {
  const { weapons, pointDefence } = faceOf(table, ship);
  const guns: Gun[] = weapons.map((weapon, at) => ({ ...weapon, key: String(at + 1) }));
  if (pointDefence !== null && target?.class === 4)
    guns.unshift({ kind: 'point-defence', attack: pointDefence, damage: 1, key: `pd${target.tag}` });
  return guns.filter(({ key }) => !ship.fired.includes(key));
}

export function rangeOf(ship: Ship, { kind, attack }: Weapon): number {
  return ship.class === 4 || kind === 'point-defence' ? 10 : Math.max(1, attack) * 10;
}

/** FL-15, FL-21. */
export function lineOfFire({ terrain }: Table, from: Base, to: Base): Sight {
  let sight: Sight = 'clear';
  for (const { kind, outline } of terrain) {
    if (kind === 'derelict' || firstContact(from.at, to.at, 0, outline) === undefined) continue;
    if (kind === 'asteroids') sight = 'partial';
    else if (kind === 'black-hole' || !within(gap(from, to), 0)) return 'none';
  }
  return sight;
}

function isScreenedFrom(table: Table, ship: Ship, foe: Ship): boolean {
  const host = ship.host === null ? undefined : tagged(table, ship.host);
  // A ship moored to a smaller station is not hidden by it.
  if (host?.berth !== 'table' || host.class > ship.class) return false;
  return within(gap(ship, host), 5) && firstContact(foe.at, ship.at, 0, disc(host)) !== undefined;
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
  if (isNimble(table, target) && !within(range, 20)) return fault(22, 'too-small', { ...tags, by: range - 20 });
  if (target.boosts.includes('casual') && !within(range, 20))
    return fault(41, 'too-small', { ...tags, by: range - 20 });
  if (lineOfFire(table, ship, target) === 'none') return fault(21, 'no-sight', tags);
  if (isScreenedFrom(table, target, ship) || isScreenedFrom(table, ship, target)) return fault(23, 'screened', tags);
  return ship.class === 4 && isEscorted(table, target) ? fault(32, 'escorted', tags) : undefined;
}

/** How far a target lies beside the nearest of a weapon's corridors. */
function besideCorridor(ship: Ship, { kind }: Weapon, target: Ship): number {
  const lanes = kind === 'battery' ? [0] : [90, -90];
  const gaps = lanes.map((turn) =>
    toSegment(
      target.at,
      ahead(ship.at, ship.heading + turn, ship.radius + CORRIDOR),
      ahead(ship.at, ship.heading + turn, 300),
    ),
  );
  return Math.min(...gaps) - target.radius - CORRIDOR / 2;
}

/** The faces that an angle off the bow may belong to: 0 front, 1 flank, 2 rear. */
function facesAt(angle: number): number[] {
  const faceOfAngle = (each: number): number => (each <= 45 ? 0 : each < 135 ? 1 : 2);
  return [...new Set([faceOfAngle(angle - DOUBT), faceOfAngle(angle + DOUBT)])];
}

export function offBow(ship: Ship, other: Base): number {
  return Math.abs(turnBetween(ship.heading, bearing(ship.at, other.at)));
}

function bonusOf(table: Table, ship: Ship, gun: Gun, target: Ship): number {
  const { boosts, formation } = ship;
  const band = Math.max(1, Math.ceil((gap(ship, target) - TOLERANCE) / 10));
  const ranged = ship.class < 4 && gun.kind !== 'point-defence';
  const control = has(table, ship, 'droid')
    ? afloat(table, ship.seat).map((friend) => faceOf(table, friend).droidControl)
    : [];
  return (
    (ranged && band === gun.attack && uses(table, 'range-zero') ? 0 : gun.attack - (band - 1)) +
    Math.max(0, ...control) +
    Number(formation?.shape === 'vee' && (gun.kind === 'laser' || gun.kind === 'blaster')) +
    2 *
      (Number(target.class < 3 && has(table, ship, 'bomber')) +
        Number(target.class === 4 && boosts.includes('hunt')) +
        Number(boosts.includes('strafing')))
  );
}

/** For a target that `checkTarget` allows. */
export function aim(table: Table, ship: Ship, gun: Gun, target: Ship): Shot | Refusal {
  const [range, reach] = [gap(ship, target), rangeOf(ship, gun)];
  if (!within(range, reach))
    return fault(reach === 10 && (ship.class === 4 || gun.kind === 'point-defence') ? 22 : 27, 'out-of-range', {
      by: range - reach,
    });
  const allRound = ship.class === 4 || has(table, ship, 'station');
  const outside = !allRound && (gun.kind === 'turbolaser' || gun.kind === 'ion') ? offBow(ship, target) - 45 : -90;
  if (outside > DOUBT) return fault(24, 'out-of-arc', { degrees: outside });
  const beside =
    ship.class < 4 && (gun.kind === 'broadside' || gun.kind === 'battery') ? besideCorridor(ship, gun, target) : 0;
  if (!within(beside, 0)) return fault(25, 'out-of-corridor', { by: beside });
  const face = faceOf(table, target);
  const shielding =
    4 * (Number(lineOfFire(table, ship, target) === 'partial') + Number(target.boosts.includes('evasive'))) +
    2 * Number(target.boosts.includes('shields')) +
    Number(target.formation?.shape === 'vee');
  const defences = new Set(facesAt(offBow(target, ship)).map((side) => (face.defence[side] ?? 0) + shielding));
  return {
    ...{ gun, bonus: bonusOf(table, ship, gun, target), arcInDoubt: outside >= -DOUBT },
    defences: [...defences].sort((a, b) => a - b),
    damage: gun.damage + Number(target.class < 3 && ship.boosts.includes('bombing')) - face.reduction,
  };
}

export function shotsAt(table: Table, ship: Ship, target: Ship): Shot[] {
  const range = gap(ship, target);
  const guns =
    range > (ship.class === 4 ? 11 : 200)
      ? []
      : gunsOf(table, ship, target).filter((gun) => within(range, rangeOf(ship, gun)));
  if (guns.length === 0 || checkTarget(table, ship, target)) return [];
  return guns.map((gun) => aim(table, ship, gun, target)).filter((shot): shot is Shot => !isRefusal(shot));
}

/** A 20 always hits, and a 1 never does. */
export function chanceAgainst(defence: number, bonus: number): number {
  return Math.min(19, Math.max(1, 21 - defence + bonus)) / 20;
}

export function chanceOf({ defences, bonus, arcInDoubt }: Shot): number {
  const total = defences.reduce((chance, defence) => chance + chanceAgainst(defence, bonus), 0);
  return total / defences.length / (arcInDoubt ? 2 : 1);
}

export function expectedDamage(shot: Shot): number {
  return chanceOf(shot) * Math.max(0, shot.damage) + (shot.damage < 0 ? 0 : shot.arcInDoubt ? 1 / 40 : 1 / 20);
}
