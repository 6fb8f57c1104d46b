// The movement phase: one ship's course, group orders, and what is left at its end.

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { openField } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { granted, insist, refuse } from '../../../tabletop/refusals.ts';
import { ownShip } from './arguments.ts';
import { chartAllowed, legalTrials } from './avoidance.ts';
import { arrive, sail } from './collision.ts';
import { checkCourse, courseOf, readCourse, steerMove } from './course.ts';
import { disband, form, formationOffers } from './forming.ts';
import { carriers, launch, launchOffers } from './hangar.ts';
import type { Heuristics } from './heuristics.ts';
import { shelter, shelterOffers } from './shelter.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import {
  afloat,
  type Course,
  cardOf,
  GROUPS,
  type Group,
  has,
  INTENTS,
  type Intent,
  isLate,
  isNimble,
  jumpsIn,
  type Ship,
  shipOf,
  sideOf,
  type Table,
  tagged,
} from './state.ts';
import { cardOffers, playCard } from './tactics.ts';
import { chart } from './voyage.ts';
import { chartWing, checkWingCourse } from './wing.ts';

/** Those that have yet to move in this phase. Early warning puts a ship off to the late one. */
export function movers(table: Table, seat: Seat): Ship[] {
  const late = isLate(table.agenda.find(({ name }) => name === 'movement'));
  return afloat(table, seat).filter((ship) => !ship.moved && ship.boosts.includes('warning') === late);
}

function groupOf(table: Table, seat: Seat, group: Group): Ship[] {
  return movers(table, seat).filter((ship) => group === 'all' || (group === 'class-fighter') === (ship.class === 4));
}

function whyStill(table: Table, ship: Ship): Refusal {
  const facts = { piece: ship.tag };
  if (has(table, ship, 'station')) return fault(39, 'station', facts);
  const jumped = table.round === 1 && jumpsIn(table, cardOf(table, ship));
  return jumped ? fault(36, 'jumped', facts) : fault(10, 'has-moved', facts);
}

function go(play: Play, ship: Ship, course: Course): void {
  const { table } = play;
  insist(checkWingCourse(table, ship, course));
  const voyage = granted(chartAllowed(table, ship, course));
  if (!ship.formation) sail(play, ship, voyage);
  else {
    const voyages = chartWing(table, ship, course);
    // All are in place before anyone reacts to the first.
    for (const [member, { at }] of voyages) member.at = at;
    for (const [member, own] of voyages) arrive(play, member, own);
  }
}

/** A place leaves the way there to a heuristic. */
function courseTo(play: Play, ship: Ship, place: Value | undefined): Course {
  const move = play.choose(['steer'], (heuristics) =>
    steerMove(ship, granted(heuristics.courseTo(play.table, ship, place))),
  );
  pickPiece([ship], move.args.from, fault(10, 'no-piece'));
  return courseOf(move);
}

function steerOne(play: Play, waiting: readonly Ship[], intent: Intent): void {
  const { table } = play;
  const move = play.choose(['steer'], (heuristics) => {
    const { ship, course } = heuristics.steer(table, waiting, intent);
    return steerMove(ship, course);
  });
  const ship = pickPiece(waiting, move.args.from, fault(10, 'no-piece'));
  const course = courseOf(move);
  // A ship with no legal course, such as a station that damage has made a ship of, stays where it is.
  const isAdrift = course.length === 0 && checkCourse(table, ship, course) && legalTrials(table, ship).length === 0;
  if (isAdrift) sail(play, ship, chart(table, ship, course));
  else go(play, ship, course);
}

/** Moves a group's next ship, and comes back for the rest after whatever that sets off. */
export const voyage: Rules<'voyage'> = {
  rule: 10,
  close(play, { facts }) {
    const { seat, from, how, holds } = facts;
    const waiting = groupOf(play.table, seat, from);
    if (waiting.length > 0) {
      play.interrupt({ name: 'voyage', seats: [], facts });
      steerOne(play, waiting, how);
    } else if (from !== 'class-fighter' && how !== 'withdraw' && !holds) {
      play.interrupt({ name: 'launches', seats: [seat] });
    }
  },
};

function courseOffers(table: Table, seat: Seat, heuristics: Heuristics): Offer[] {
  const ships = movers(table, seat);
  if (ships.length === 0) return [];
  const leaders = ships.filter(({ formation, tag }) => (formation?.leader ?? tag) === tag);
  const isPart = (group: Group): boolean => ![0, ships.length].includes(groupOf(table, seat, group).length);
  const groups = GROUPS.filter((group) => group === 'all' || isPart(group));
  return [
    {
      verb: 'move',
      fields: [
        oneOf('from', tagsOf(leaders)),
        openField('to', ({ from }) => heuristics.courseProposals(table, shipOf(table, from))),
      ],
      preview: ({ from, to }) => heuristics.courseNudges(table, shipOf(table, from), to),
    },
    { verb: 'group', fields: [oneOf('from', groups), oneOf('how', INTENTS)], preview: () => [] },
  ];
}

function stay(table: Table, ship: Ship): void {
  ship.moved = true;
  ship.trail = [];
  if (isNimble(table, ship)) ship.speed = Math.ceil(ship.spent / 10);
}

export const movement: Rules<'movement'> = {
  rule: 10,
  idle(table, seat, task) {
    if (movers(table, seat).length > 0) return false;
    if (task.facts?.ended === 1) return true;
    if (isLate(task)) return !carriers(table, seat).some(({ boosts }) => boosts.includes('warning'));
    // Holding any card, a player may want to play one after the last move.
    return sideOf(table, seat).handSize === 0 && carriers(table, seat).length === 0;
  },
  ask(view, seat, _task, heuristics) {
    const { table } = view;
    return {
      offers: [
        ...courseOffers(table, seat, heuristics),
        ...launchOffers(table, seat, heuristics),
        ...shelterOffers(table, seat),
        ...formationOffers(table, seat),
        ...cardOffers(view, seat),
        offer('done'),
      ],
      fallback: action('done'),
      stint: `${table.round}:movement`,
    };
  },
  verbs: {
    move(play, seat, { from, to }) {
      const { table } = play;
      const ship = ownShip(table, seat, from, 10);
      if (!movers(table, seat).includes(ship)) refuse(whyStill(table, ship));
      go(play, ship, readCourse(table, ship, to) ?? courseTo(play, ship, to));
    },
    group(play, seat, { from, how }) {
      const group = GROUPS.find((each) => each === from && groupOf(play.table, seat, each).length > 0);
      const intent = INTENTS.find((each) => each === how);
      if (!group || !intent) refuse(fault(10, 'unknown'));
      play.interrupt({ name: 'voyage', seats: [], facts: { seat, from: group, how: intent } });
    },
    done(play, seat, _args, task) {
      const { table } = play;
      // A ship that may stay, stays. The others hold their course as far as is safe.
      for (const ship of movers(table, seat)) {
        const follows = ship.host !== null && tagged(table, ship.host)?.moved === false;
        if (!follows && !checkCourse(table, ship, [])) stay(table, ship);
      }
      task.facts = { ...task.facts, ended: 1 };
      play.interrupt({ name: 'voyage', seats: [], facts: { seat, from: 'all', how: 'ahead', holds: 1 } });
    },
    launch,
    form,
    disband,
    card: playCard,
    screen: shelter('screen'),
    dock: shelter('dock'),
  },
};
