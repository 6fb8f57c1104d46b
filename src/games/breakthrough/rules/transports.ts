// Embarking and disembarking (BR-33).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { rollD6 } from '../../../tabletop/d6.ts';
import { field, type Proposal } from '../../../tabletop/offers.ts';
import { findPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { type Base, centreOf, leastGap, within } from '../../../tabletop/point.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { clearUp, suffer, vacate } from './damage.ts';
import { banOn } from './figures.ts';
import type { Heuristics } from './heuristics.ts';
import { EMBARKING_RANGE, landing, nearestLanding, readFormation } from './room.ts';
import { action, fault, type Handler, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  centre,
  did,
  fielded,
  hostOf,
  isEngaged,
  isInfantry,
  isWithin,
  note,
  passengersOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';
import { offeredUnit, ownUnit, unitInHand } from './tags.ts';

export function checkBoarding(table: Table, unit: Unit, host: Unit): Refusal | undefined {
  const room = sheetOf(table, host).capacity - sum(passengersOf(table, host).map(({ models }) => models.length));
  if (!isInfantry(table, unit) || did(unit, 'disembarked') || isEngaged(table, unit))
    return fault(33, 'cannot-embark', { piece: unit.tag });
  const word = banOn(table, unit, 'embark');
  if (word) return fault(39, 'forbidden', { piece: unit.tag, word });
  if (host.status !== 'table' || host.seat === 1 - unit.seat || sheetOf(table, host).capacity === 0)
    return fault(33, 'no-carrier', { other: host.tag });
  if (room < unit.models.length) return fault(33, 'no-seats', { other: host.tag, count: Math.max(0, room) });
  const farthest = Math.max(...unit.models.map((model) => leastGap(model, host.models)));
  return within(farthest, EMBARKING_RANGE) ? undefined : fault(33, 'not-beside', { by: farthest - EMBARKING_RANGE });
}

function hostsFor(table: Table, unit: Unit): Unit[] {
  const isBeside = (host: Unit): boolean => sheetOf(table, host).capacity > 0 && isWithin(unit, host, EMBARKING_RANGE);
  return table.units.filter((host) => host.status === 'table' && isBeside(host) && !checkBoarding(table, unit, host));
}

export const embark: Handler<'embark'> = (play, seat, { from, to }) => {
  const { table } = play;
  if (from === undefined) refuse(fault(33, 'nobody-beside'));
  const unit = ownUnit(table, seat, from, 33);
  const host = tagged(table, to) ?? refuse(fault(33, 'unknown'));
  insist(checkBoarding(table, unit, host));
  unit.status = 'embarked';
  unit.host = host.tag;
  unit.trail = [];
  note(unit, 'halted');
  host.seat = seat;
  play.announce('embarked', { piece: unit.tag, other: host.tag });
};

function mayAlight(table: Table, unit: Unit): boolean {
  return !did(unit, 'halted') && !did(hostOf(table, unit), 'moved');
}

export function alighting(table: Table, seat: Seat): Unit[] {
  return table.units.filter((unit) => unit.seat === seat && unit.status === 'embarked' && mayAlight(table, unit));
}

function getOut(table: Table, unit: Unit, carrier: readonly Base[], to: Value | undefined): void {
  const middle = centreOf(carrier.map(({ at }) => at));
  if (!to && !nearestLanding(table, unit, carrier, middle)) refuse(fault(33, 'no-landing', { piece: unit.tag }));
  unit.models = readFormation(table, to, middle, 33, (at) => landing(table, unit, carrier, at));
  unit.status = 'table';
  unit.host = null;
  note(unit, 'disembarked');
}

export const disembark: Handler<'disembark'> = (play, seat, { from, to }) => {
  const { table } = play;
  const isAboard = (unit: Unit): boolean => unit.seat === seat && unit.status === 'embarked';
  const unit = findPiece(table.units, from, isAboard, fault(33, 'not-aboard'));
  const host = hostOf(table, unit);
  if (!mayAlight(table, unit)) refuse(fault(33, 'cannot-disembark', { piece: unit.tag }));
  getOut(table, unit, host.models, to);
  vacate(table, host);
  play.announce('disembarked', { piece: unit.tag, other: host.tag });
};

export function boarding(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => hostsFor(table, unit).length > 0);
}

export function transportOffers(table: Table, seat: Seat, heuristics: Heuristics): Offer[] {
  const offers: Offer[] = [];
  const coming = boarding(table, seat);
  if (coming.length > 0) {
    const hosts = field('to', ({ from }) => tagsOf(hostsFor(table, offeredUnit(table, from))));
    offers.push(offer('embark', oneOf('from', tagsOf(coming)), hosts));
  }
  const propose = (unit: Unit): readonly Proposal[] =>
    heuristics.landingProposals(table, unit, hostOf(table, unit).models);
  const going = alighting(table, seat).filter((unit) =>
    heuristics.findsLanding(table, unit, hostOf(table, unit).models),
  );
  if (going.length > 0) {
    offers.push(placeOffer('disembark', table, going, propose, (unit) => centre(hostOf(table, unit))));
  }
  return offers;
}

export function wreckOf({ facts: { x, y, radius } }: TaskOf<Spec, 'wreck'>): Base {
  return { at: [x, y], radius };
}

function bailOut(play: Play, unit: Unit, wreck: Base, to: Value | undefined): void {
  getOut(play.table, unit, [wreck], to);
  const dead = rollD6(play.dice, unit.models.length).filter((roll) => roll === 1).length;
  play.announce('bailed', { piece: unit.tag, count: dead });
  suffer(play, unit, 'models', dead);
}

function perish(play: Play, unit: Unit, wreck: Base): void {
  const before = unit.models.map((model) => ({ ...model, at: wreck.at }));
  unit.models = [];
  play.announce('trapped', { piece: unit.tag });
  clearUp(play, unit, before, false);
}

/** Where the passengers of a wreck stand. */
export const wreck: Rules<'wreck'> = {
  rule: 33,
  reaction: true,
  ask({ table }, _seat, task, heuristics) {
    const unit = offeredUnit(table, task.facts.piece);
    const base = wreckOf(task);
    const propose = (): readonly Proposal[] => heuristics.landingProposals(table, unit, [base]);
    const place = placeOffer('disembark', table, [unit], propose, () => base.at);
    return {
      offers: propose().length > 0 ? [offer('done'), place] : [offer('done')],
      fallback: action('done'),
    };
  },
  verbs: {
    disembark(play, seat, { from, to }, task) {
      finish(task, seat);
      bailOut(play, unitInHand(play.table, task.facts.piece, from, 33), wreckOf(task), to);
    },
    done(play, seat, _args, task) {
      const unit = offeredUnit(play.table, task.facts.piece);
      const base = wreckOf(task);
      const move = play.chooseIfAny(['disembark'], (heuristics) => heuristics.bailOut(play.table, unit, base));
      finish(task, seat);
      if (move) bailOut(play, unit, base, move.args.to);
      else perish(play, unit, base);
    },
  },
};
