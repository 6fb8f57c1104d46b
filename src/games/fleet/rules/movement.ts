// The movement phase: one ship's course, group orders, and what is left at its end.
import { action, type Nudge, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { spellLegs } from '../../../tabletop/notation.ts';
import { memo, openField, type Proposal, spotNudges } from '../../../tabletop/offers.ts';
import { endOf, pathOf } from '../../../tabletop/path.ts';
import { gap, overlaps } from '../../../tabletop/point.ts';
import { granted, isRefusal, refuse, type Step, tagsOf } from '../../../tabletop/table.ts';
import { arrive, sail } from './collision.ts';
import { type Course, checkCourse, coursesMeant } from './course.ts';
import { disband, form, formationOffers, wingOf } from './formations.ts';
import { carriers, hangarOffers, launch, launchAll, shelter } from './hangar.ts';
import {
  chartLeader,
  chartWing,
  courseProposals,
  hasCleanCourse,
  INTENTS,
  type Intent,
  isClean,
  steer,
} from './helm.ts';
import {
  afloat,
  cardOf,
  fault,
  has,
  isNimble,
  jumpsIn,
  ownShip,
  type Play,
  type Rules,
  type Ship,
  sideOf,
  type Table,
  tagged,
  uses,
} from './state.ts';
import { cardOffers, playCard } from './tactics.ts';
import { isCollision, type Voyage } from './voyage.ts';

const GROUPS = ['all', 'class-capital', 'class-fighter'] as const;

/** Those that have yet to move in this step. Early warning puts a ship off to the late one. */
export function movers(
  table: Table,
  seat: Seat,
  step: Step | undefined = table.agenda.find(({ name }) => name === 'movement'),
): Ship[] {
  return afloat(table, seat).filter(
    (ship) => !ship.moved && ship.boosts.includes('warning') === (step?.facts?.late === 1),
  );
}

function groupOf(table: Table, seat: Seat, group: Value | undefined): Ship[] {
  return movers(table, seat).filter((ship) => group === 'all' || (group === 'class-fighter') === (ship.class === 4));
}

function whyStill(table: Table, ship: Ship): Refusal {
  const facts = { piece: ship.tag };
  if (has(table, ship, 'station')) return fault(39, 'station', facts);
  const jumped = table.round === 1 && jumpsIn(table, cardOf(table, ship));
  return jumped ? fault(36, 'jumped', facts) : fault(10, 'has-moved', facts);
}

function checkVoyage(table: Table, ship: Ship, voyage: Voyage): Refusal | undefined {
  const { halt, crowded, at, course } = voyage;
  const rammed = halt?.cause === 'ship' && ship.class < 4 && uses(table, 'ramming');
  if (isClean(voyage) || rammed || !(isCollision(voyage) || crowded) || !hasCleanCourse(table, ship)) return undefined;
  if (halt?.cause === 'ship')
    return fault(ship.class === 4 ? 28 : 29, 'avoidable', { other: halt.other.tag, length: voyage.length });
  if (isCollision(voyage)) return fault(18, 'avoidable-rocks', { length: voyage.length });
  const end = { at: ship.formation ? at : endOf(pathOf(ship.at, ship.heading, course)), radius: ship.radius };
  return (
    crowded &&
    fault(14, 'overlap', { other: crowded.tag, by: overlaps(end, crowded) ? -gap(end, crowded) : ship.radius })
  );
}

/** The first course that the text can mean and the rules allow; or why its plainest meaning is refused. */
export function planVoyage(table: Table, ship: Ship, text: Value | undefined): Voyage | Refusal {
  let refusal: Refusal | undefined;
  let charted = 0;
  for (const course of coursesMeant(table, ship, text)) {
    let objection = wingOf(table, ship).flatMap((member) => checkCourse(table, member, course) ?? [])[0];
    if (!objection) {
      const voyage = chartLeader(table, ship, course);
      objection = checkVoyage(table, ship, voyage);
      if (!objection) return voyage;
      if (charted++ === 0) refusal = objection;
    }
    refusal ??= objection;
    if (charted > 30) break;
  }
  return refusal ?? fault(10, 'unreadable');
}

function go(play: Play, ship: Ship, course: Course): void {
  if (!ship.formation) sail(play, ship, course);
  else {
    const voyages = chartWing(play.table, ship, course);
    // All are in place before anyone reacts to the first.
    for (const [member, { at }] of voyages) member.at = at;
    for (const [member, voyage] of voyages) arrive(play, member, voyage);
  }
}

/** Moves a group's next ship, and comes back for the rest after whatever that sets off. */
export const voyage: Rules = {
  rule: 10,
  close(play, { facts = {} }) {
    const { table } = play;
    const [seat, intent] = [Number(facts.seat), facts.how as Intent];
    const waiting = groupOf(table, seat, facts.from);
    const ship = waiting.find(({ host }) => !waiting.some(({ tag }) => tag === host));
    if (ship) {
      play.interrupt({ name: 'voyage', seats: [], facts });
      go(play, ship, steer(table, ship, intent).course);
    } else if (facts.from !== 'class-fighter' && intent !== 'withdraw' && !facts.holds)
      for (const carrier of carriers(table, seat)) launchAll(play, carrier);
  },
};

function courseNudges(table: Table, ship: Ship, text: Value | undefined): Nudge[][] {
  const planned = planVoyage(table, ship, text);
  const [course = []] = isRefusal(planned) ? coursesMeant(table, ship, text) : [planned.course];
  const sign = (amount: number): string => (amount < 0 ? '−' : '+');
  const nudge = (label: string, legs: Course): Nudge => ({ label, args: { to: spellLegs(legs) } });
  const turns = (at: number, mark: string): Nudge[] =>
    [-15, -3, 3, 15].map((turn) => {
      const legs = [
        ...course.slice(0, at),
        { turn: (course[at]?.turn ?? 0) + turn, length: course[at]?.length ?? 0 },
        ...course.slice(at + 1),
      ];
      return nudge(`${turn < 0 ? '↺' : '↻'}${mark} ${Math.abs(turn)}°`, legs);
    });
  if (ship.class > 2) {
    const bows = [-45, -10, 10, 45].map((turn) =>
      nudge(`${turn < 0 ? '↺' : '↻'} ${Math.abs(turn)}°`, [...course, { turn, length: 0 }]),
    );
    return [...spotNudges(table, endOf(pathOf(ship.at, ship.heading, course))), ...(ship.class === 3 ? [bows] : [])];
  }
  const [last, total] = [course.at(-1) ?? { turn: 0, length: 0 }, course.slice(0, -1)];
  const runs = [-5, -1, 1, 5].map((by) =>
    nudge(`${sign(by)}${Math.abs(by)}`, [...total, { ...last, length: Math.max(0, last.length + by) }]),
  );
  const bend = (turn: number): Nudge =>
    nudge(`${turn < 0 ? '↰' : '↱'} 15°`, [
      { ...last, length: last.length - 10 },
      { turn, length: 10 },
    ]);
  const second = course.length > 1 ? turns(course.length - 1, '²') : last.length > 10 ? [bend(-15), bend(15)] : [];
  return [runs, turns(0, ''), second];
}

export function proposalsFor(table: Table, ship: Ship): Proposal[] {
  return memo(table, `courses ${ship.tag}`, () => courseProposals(table, ship));
}

export const movement: Rules = {
  rule: 10,
  idle(table, seat, step) {
    if (movers(table, seat, step).length > 0) return false;
    // Holding any card, a player may want to play one after the last move.
    const lingers =
      step.facts?.late === 1
        ? carriers(table, seat).some(({ boosts }) => boosts.includes('warning'))
        : sideOf(table, seat).handSize > 0 || carriers(table, seat).length > 0;
    return !lingers || step.facts?.ended === 1;
  },
  ask(view, seat) {
    const { table } = view;
    const ships = movers(table, seat);
    const shipOf = (tag: Value | undefined): Ship => tagged(table, tag) as Ship;
    const leaders = ships.filter(({ formation, tag }) => (formation?.leader ?? tag) === tag);
    const move: Offer = {
      verb: 'move',
      fields: [oneOf('from', tagsOf(leaders)), openField('to', ({ from }) => proposalsFor(table, shipOf(from)))],
      preview: ({ from, to }) => courseNudges(table, shipOf(from), to),
    };
    const groups = GROUPS.filter(
      (group) => group === 'all' || ![0, ships.length].includes(groupOf(table, seat, group).length),
    );
    const together: Offer = {
      verb: 'group',
      fields: [oneOf('from', groups), oneOf('how', INTENTS)],
      preview: () => [],
    };
    return {
      offers: [
        ...(ships.length > 0 ? [move, together] : []),
        ...hangarOffers(table, seat),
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
      const ship = ownShip(play.table, seat, from, 10);
      if (!movers(play.table, seat).includes(ship)) refuse(whyStill(play.table, ship));
      go(play, ship, granted(planVoyage(play.table, ship, to)).course);
    },
    group(play, seat, { from, how }) {
      const group = GROUPS.find((each) => each === from && groupOf(play.table, seat, each).length > 0);
      const intent = INTENTS.find((each) => each === how);
      if (!group || !intent) refuse(fault(10, 'unknown'));
      play.interrupt({ name: 'voyage', seats: [], facts: { seat, from: group, how: intent } });
    },
    done(play, seat, _args, step) {
      const { table } = play;
      // A ship that may stay, stays. The others hold their course as far as is safe.
      for (const ship of movers(table, seat)) {
        const follows = ship.host !== null && tagged(table, ship.host)?.moved === false;
        if (!follows && !checkCourse(table, ship, []))
          Object.assign(ship, { moved: true, trail: [], speed: isNimble(table, ship) ? 0 : ship.speed });
      }
      step.facts = { ...step.facts, ended: 1 };
      play.interrupt({ name: 'voyage', seats: [], facts: { seat, from: 'all', how: 'ahead', holds: 1 } });
    },
    ...{ launch, form, disband, card: playCard, screen: shelter('screen'), dock: shelter('dock') },
  },
};
