// Embarking and disembarking (BR-33).
import { type Args, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import {
  distinct,
  field,
  memo,
  nudgesFor,
  openField,
  type Proposal,
  proposeSpot,
  readSpot,
} from '../../../tabletop/offers.ts';
import { ahead, leastGap, within } from '../../../tabletop/point.ts';
import { EDGES, outward } from '../../../tabletop/spots.ts';
import { insist, isRefusal, refuse, tagsOf } from '../../../tabletop/table.ts';
import { landing, landingSpot, vacate } from './damage.ts';
import {
  centre,
  did,
  fault,
  fielded,
  isEngaged,
  isInfantry,
  note,
  ownUnit,
  type Play,
  passengersOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';

export function checkBoarding(table: Table, unit: Unit, host: Unit): Refusal | undefined {
  const room = sheetOf(table, host).capacity - sum(passengersOf(table, host).map(({ models }) => models.length));
  if (!isInfantry(table, unit) || did(unit, 'disembarked') || isEngaged(table, unit))
    return fault(33, 'cannot-embark', { piece: unit.tag });
  if (host.status !== 'table' || host.seat === 1 - unit.seat || room < unit.models.length)
    return fault(33, 'no-seats', { other: host.tag, count: Math.max(0, room) });
  const farthest = Math.max(...unit.models.map((model) => leastGap(model, host.models)));
  return within(farthest, 3) ? undefined : fault(33, 'not-beside', { by: farthest - 3 });
}

function hostsFor(table: Table, unit: Unit): Unit[] {
  return table.units.filter((host) => sheetOf(table, host).capacity > 0 && !checkBoarding(table, unit, host));
}

export function embark(play: Play, seat: Seat, { from, to }: Args): void {
  const { table } = play;
  if (from === undefined) refuse(fault(33, 'nobody-beside'));
  const [unit, host] = [ownUnit(table, seat, from, 33), tagged(table, to) ?? refuse(fault(33, 'unknown'))];
  insist(checkBoarding(table, unit, host));
  Object.assign(unit, { status: 'embarked', host: host.tag, trail: [] });
  note(unit, 'halted');
  host.seat = seat;
  play.announce('embarked', { piece: unit.tag, other: host.tag });
}

export function hostOf(table: Table, unit: Unit): Unit {
  return tagged(table, unit.host) ?? unit;
}

export function landingProposals(table: Table, unit: Unit): Proposal[] {
  const { models } = hostOf(table, unit);
  const beside = (heading: number): Proposal['at'] =>
    ahead(centre({ models }), heading, (models[0]?.radius ?? 0) + 1.5);
  return memo(table, `landing ${unit.tag}`, () =>
    distinct(
      EDGES.map((edge) => proposeSpot(edge, landingSpot(table, unit, models, beside(outward(edge))))),
      1.5,
    ),
  );
}

function mayAlight(table: Table, unit: Unit): boolean {
  return !did(unit, 'halted') && !did(hostOf(table, unit), 'moved');
}

export function alighting(table: Table, seat: Seat): Unit[] {
  return table.units.filter((unit) => unit.seat === seat && unit.status === 'embarked' && mayAlight(table, unit));
}

export function disembark(play: Play, seat: Seat, { from, to }: Args): void {
  const { table } = play;
  const unit = ownUnit(table, seat, from, 33, 'embarked');
  const host = hostOf(table, unit);
  if (!mayAlight(table, unit)) refuse(fault(33, 'cannot-disembark', { piece: unit.tag }));
  const at = readSpot(table, to, centre(host), fault(33, 'unreadable'), (spot) =>
    [landing(table, unit, host.models, spot)].find(isRefusal),
  );
  Object.assign(unit, { models: landing(table, unit, host.models, at), status: 'table', host: null });
  note(unit, 'disembarked');
  vacate(table, host);
  play.announce('disembarked', { piece: unit.tag, other: host.tag });
}

export function boarding(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => hostsFor(table, unit).length > 0);
}

export function transportOffers(table: Table, seat: Seat): Offer[] {
  const unitOf = (tag: Value | undefined): Unit => tagged(table, tag) as Unit;
  const [coming, going] = [
    boarding(table, seat),
    alighting(table, seat).filter((unit) => landingProposals(table, unit).length > 0),
  ];
  const out: Offer = {
    verb: 'disembark',
    fields: [oneOf('from', tagsOf(going)), openField('to', ({ from }) => landingProposals(table, unitOf(from)))],
    preview: (args) => nudgesFor(table, centre(hostOf(table, unitOf(args.from))), args),
  };
  const inside = offer(
    'embark',
    oneOf('from', tagsOf(coming)),
    field('to', ({ from }) => tagsOf(hostsFor(table, unitOf(from)))),
  );
  return [...(coming.length > 0 ? [inside] : []), ...(going.length > 0 ? [out] : [])];
}
