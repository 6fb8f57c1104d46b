// A voyage carried out, with its collisions (FL-18, FL-28 to FL-30).

import { spellLegs } from '../../../tabletop/notation.ts';
import { pickPiece, placeOf } from '../../../tabletop/pieces.ts';
import { granted } from '../../../tabletop/refusals.ts';
import { D20 } from './attack.ts';
import { courseOf, isInAtmosphere, steerMove } from './course.ts';
import { feel, lose } from './damage.ts';
import { alertEscort } from './formations.ts';
import { offBow } from './gunnery.ts';
import { chartFollowing } from './shelter.ts';
import { fault, type Play } from './spec.ts';
import { afloat, has, isNimble, type Ship } from './state.ts';
import { doomOf, type Voyage } from './voyage.ts';

function closingSpeed(mover: Ship, other: Ship | undefined): number {
  if (!other || offBow(mover, other) > 45) return mover.speed;
  const angle = offBow(other, mover);
  if (angle <= 45) return mover.speed + other.speed;
  return angle >= 135 ? mover.speed - other.speed : mover.speed;
}

/** FL-30: what the mover takes, and what the other does. A field is a class II ship at rest. */
export function impact(mover: Ship, other: Ship | undefined): { own: number; theirs: number } {
  const damage = closingSpeed(mover, other);
  if (damage <= 0) return { own: 0, theirs: 0 };
  const smaller = mover.class - (other?.class ?? 2);
  return { own: damage + Math.max(0, smaller), theirs: damage + Math.max(0, -smaller) };
}

export function dodges(play: Play, ship: Ship): boolean {
  const roll = play.dice.roll(D20);
  const dodged = roll + ship.class >= 10;
  play.announce('dodge', { piece: ship.tag, roll, size: ship.class, dodged: Number(dodged) });
  return dodged;
}

function collide(play: Play, ship: Ship, other: Ship | undefined): void {
  const { own, theirs } = impact(ship, other);
  play.announce(other ? 'collision' : 'wrecked', { piece: ship.tag, other: other?.tag ?? 0, own, theirs });
  feel(play, ship, own);
  if (other) feel(play, other, theirs);
}

/** FL-23: those who hide behind a ship follow it by a move of their own. One that cannot is left to its player. */
function bringAlong(play: Play, host: Ship): void {
  const { table } = play;
  for (const ship of afloat(table, host.seat).filter((each) => each.host === host.tag && !each.moved)) {
    const move = play.chooseIfAny(['steer'], (heuristics) => {
      const course = heuristics.follow(table, ship, host);
      return course && steerMove(ship, course);
    });
    if (move) {
      pickPiece([ship], move.args.from, fault(23, 'no-piece'));
      arrive(play, ship, granted(chartFollowing(table, ship, host, courseOf(move))));
      ship.host = host.tag;
    } else {
      ship.host = null;
      play.announce('unscreened', { piece: ship.tag, other: host.tag });
    }
  }
}

export function arrive(play: Play, ship: Ship, voyage: Voyage): void {
  const { table } = play;
  const { at, heading, path, length, crowded } = voyage;
  // Stopped short by a friend, it has not reached what lay further on.
  const halt = crowded ? undefined : voyage.halt;
  ship.at = at;
  ship.heading = heading;
  ship.trail = path;
  ship.moved = true;
  ship.host = null;
  if (isNimble(table, ship)) ship.speed = Math.max(0, Math.ceil((ship.spent + length) / 10 - 0.01));
  else if (isInAtmosphere(table, at)) ship.speed = 1;
  if (length > 0) play.announce('moved', { piece: ship.tag, length: Math.round(length * 10) / 10, ...placeOf(ship) });
  if (halt?.cause === 'tractor' || halt?.cause === 'pinned' || halt?.cause === 'contact')
    play.announce(halt.cause, { piece: ship.tag, other: halt.other.tag });
  const doom = doomOf(voyage);
  if (doom) lose(play, ship, doom);
  else if (halt?.cause === 'ship') collide(play, ship, halt.other);
  else if (halt?.cause === 'asteroids' || halt?.cause === 'derelict' || (voyage.reckless && !dodges(play, ship)))
    collide(play, ship, undefined);
  if (ship.berth !== 'table') return;
  bringAlong(play, ship);
  alertEscort(play, ship);
}

/** Asks whoever is in the way, and comes back to the course once they have answered. */
export function sail(play: Play, ship: Ship, voyage: Voyage, braced = false): void {
  const { course, halt, crowded, swept } = voyage;
  const rams = halt?.cause === 'ship' && !crowded;
  const mayDodge = rams && !braced && !has(play.table, halt.other, 'station');
  const asked = mayDodge ? halt.other : swept[0];
  if (asked) {
    const facts = { other: ship.tag, course: spellLegs(course), braced: Number(braced), piece: asked.tag };
    play.interrupt({ name: mayDodge ? 'dodge' : 'push', seats: [asked.seat], facts });
  } else arrive(play, ship, voyage);
}
