// A voyage carried out: dodges, pushed fighters and collisions (FL-18, FL-28 to FL-30).
import { action, type Offer, offer } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import { spellLegs } from '../../../tabletop/notation.ts';
import { distinct, nudgesFor, openField, type Proposal, proposeSpot, readSpot } from '../../../tabletop/offers.ts';
import { disc } from '../../../tabletop/outline.ts';
import { contactAlong, pathOf } from '../../../tabletop/path.ts';
import { ahead, distance, type Point, within } from '../../../tabletop/point.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { finish, placeOf, type Step } from '../../../tabletop/table.ts';
import { bandOf, type Course, coursesMeant, isHeld, isInAtmosphere, lengthOfCourse } from './course.ts';
import { feel, lose } from './fire.ts';
import { interpose } from './formations.ts';
import { offBow } from './gunnery.ts';
import { checkRoom, spotBeside } from './room.ts';
import { afloat, fault, has, isNimble, type Play, type Rules, type Ship, type Table, tagged } from './state.ts';
import { chart, isFatal, type Voyage } from './voyage.ts';

/** FL-30: what the mover takes, and what the other does. A field is a class II ship at rest. */
export function impact(mover: Ship, other: Ship | undefined): [number, number] {
  const angle = other ? offBow(other, mover) : 90;
  const bowOn = other !== undefined && offBow(mover, other) <= 45;
  const speed = other?.speed ?? 0;
  const damage = bowOn && angle <= 45 ? mover.speed + speed : bowOn && angle >= 135 ? mover.speed - speed : mover.speed;
  const smaller = mover.class - (other?.class ?? 2);
  return damage > 0 ? [damage + Math.max(0, smaller), damage + Math.max(0, -smaller)] : [0, 0];
}

function dodges(play: Play, ship: Ship): boolean {
  const roll = play.dice.roll(20);
  const dodged = roll + ship.class >= 10;
  play.announce('dodge', { piece: ship.tag, roll, size: ship.class, dodged: Number(dodged) });
  return dodged;
}

function collide(play: Play, ship: Ship, other: Ship | undefined): void {
  const [own, theirs] = impact(ship, other);
  play.announce(other ? 'collision' : 'wrecked', { piece: ship.tag, other: other?.tag ?? 0, own, theirs });
  feel(play, ship, own);
  if (other) feel(play, other, theirs);
}

/** FL-23: those who hide behind a ship follow it, and are put back astern, unless a tractor beam holds them. */
function bringAlong(play: Play, host: Ship): void {
  const { table } = play;
  for (const ship of afloat(table, host.seat).filter((each) => each.host === host.tag)) {
    const at = spotBeside(table, ship, host, ahead(host.at, host.heading + 180, host.radius + ship.radius + 0.5));
    if (at && !isHeld(table, ship))
      Object.assign(ship, {
        trail: [ship.at, at],
        at,
        heading: host.heading,
        moved: true,
        speed: isNimble(table, ship) ? host.speed : Math.max(1, Math.min(4, host.speed)),
      });
    else ship.host = null;
  }
}

export function arrive(play: Play, ship: Ship, voyage: Voyage): void {
  const { table } = play;
  const { at, heading, path, length, halt } = voyage;
  Object.assign(ship, { at, heading, trail: path, moved: true, host: null });
  if (isNimble(table, ship)) ship.speed = Math.max(0, Math.ceil(length / 10 - 0.01));
  else if (isInAtmosphere(table, at)) ship.speed = 1;
  if (length > 0) play.announce('moved', { piece: ship.tag, length: Math.round(length * 10) / 10, ...placeOf(ship) });
  if (halt?.cause === 'tractor' || halt?.cause === 'pinned')
    play.announce(halt.cause, { piece: ship.tag, other: halt.other.tag });
  if (halt && isFatal(voyage)) lose(play, ship, halt.cause);
  else if (halt?.cause === 'ship' && ship.class < 4 && !voyage.crowded) collide(play, ship, halt.other);
  else if (halt?.cause === 'asteroids' || halt?.cause === 'derelict' || (voyage.reckless && !dodges(play, ship)))
    collide(play, ship, undefined);
  if (ship.berth !== 'table') return;
  bringAlong(play, ship);
  interpose(play, ship);
}

function underWay(table: Table, { facts }: Step): [Ship, Course] {
  const ship = must(tagged(table, facts?.other), 'mover');
  return [ship, must([...coursesMeant(table, ship, facts?.course)][0], 'course')];
}

function stretched(table: Table, ship: Ship, course: Course): Course {
  const last = course.findLastIndex(({ length }) => length > 0);
  return course.map((leg, at) =>
    at === last ? { ...leg, length: leg.length + bandOf(table, ship).most - lengthOfCourse(course) } : leg,
  );
}

/** Asks whoever is in the way, and comes back to the course once they have answered. */
export function sail(play: Play, ship: Ship, course: Course, braced = false): void {
  const voyage = chart(play.table, ship, course);
  const {
    halt,
    swept: [fighter],
  } = voyage;
  const facts = { other: ship.tag, course: spellLegs(course), braced: Number(braced) };
  const rammed =
    halt?.cause === 'ship' && ship.class < 4 && !braced && !voyage.crowded && !has(play.table, halt.other, 'station');
  const asked = rammed ? halt.other : fighter;
  if (!asked) arrive(play, ship, voyage);
  else play.interrupt({ name: rammed ? 'dodge' : 'push', seats: [asked.seat], facts: { ...facts, piece: asked.tag } });
}

export interface Refuge {
  readonly ship: Ship;
  check(at: Point): Refusal | undefined;
  readonly proposals: Proposal[];
}

/** Clear of the mover's whole course, and at most 5 cm further than the nearest such place. */
export function refugeFor(table: Table, step: Step): Refuge {
  const [mover, course] = underWay(table, step);
  const ship = must(tagged(table, step.facts?.piece), 'ship');
  const path = pathOf(mover.at, mover.heading, stretched(table, mover, course));
  const clear = (at: Point): Refusal | undefined =>
    contactAlong(path, mover.radius + 0.1, disc({ at, radius: ship.radius })) === undefined
      ? checkRoom(table, ship, at, 28)
      : fault(28, 'in-the-way');
  const closest = nearestSpot(ship.at, 170, 1, (at) => !clear(at));
  const most = distance(ship.at, closest ?? ship.at) + 5;
  const check = (at: Point): Refusal | undefined => {
    const length = distance(ship.at, at);
    return within(length, most) ? clear(at) : fault(28, 'too-far', { by: length - most, most, piece: ship.tag });
  };
  const beside = (turn: number): Point | undefined =>
    nearestSpot(ahead(ship.at, mover.heading + turn, most - 3), 4, 1, (at) => !check(at));
  return {
    ship,
    check,
    proposals: distinct(
      [closest, beside(90), beside(-90)].map((at) => proposeSpot('aside', at)),
      2,
    ),
  };
}

function giveWay(verb: 'dodge' | 'yield', others: readonly Offer[]): Required<Rules>['ask'] {
  return ({ table }, _seat, step) => {
    const { ship, proposals } = refugeFor(table, step);
    const aside: Offer = {
      verb,
      fields: [openField('to', () => proposals)],
      preview: (args) => nudgesFor(table, ship.at, args),
    };
    return { offers: [aside, ...others], fallback: action(verb, { to: proposals[0]?.value ?? '' }) };
  };
}

function resume(play: Play, step: Step): void {
  const [ship, course] = underWay(play.table, step);
  sail(play, ship, course, step.facts?.braced === 1);
}

export const dodge: Rules = {
  rule: 29,
  reaction: true,
  ask: giveWay('dodge', [offer('done')]),
  verbs: {
    dodge(play, seat, { to }, step) {
      const { table } = play;
      const { ship, check } = refugeFor(table, step);
      const at = readSpot(table, to, ship.at, fault(29, 'unreadable'), check);
      const [mover, course] = underWay(table, step);
      const dodged = dodges(play, ship);
      if (dodged) Object.assign(ship, { trail: [ship.at, at], at });
      step.facts = {
        ...step.facts,
        braced: Number(!dodged),
        course: spellLegs(dodged ? stretched(table, mover, course) : course),
      };
      finish(step, seat);
    },
    done(_play, seat, _args, step) {
      step.facts = { ...step.facts, braced: 1 };
      finish(step, seat);
    },
  },
  close: resume,
};

export const push: Rules = {
  rule: 28,
  reaction: true,
  ask: giveWay('yield', []),
  verbs: {
    yield(play, seat, { to }, step) {
      const { ship, check } = refugeFor(play.table, step);
      ship.at = readSpot(play.table, to, ship.at, fault(28, 'unreadable'), check);
      play.announce('pushed', { piece: ship.tag, other: step.facts?.other ?? 0 });
      finish(step, seat);
    },
  },
  close: resume,
};
