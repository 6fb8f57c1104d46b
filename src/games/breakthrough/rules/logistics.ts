// Logistics units, and what they build (BR-11 to BR-17, BR-26, BR-28).
import { type Args, action, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import {
  distinct,
  field,
  nudgesFor,
  openField,
  type Proposal,
  proposeSpot,
  readSpot,
} from '../../../tabletop/offers.ts';
import { gap, leastGap, nearest, type Point, toward, within } from '../../../tabletop/point.ts';
import { middle, nearestSpot } from '../../../tabletop/spots.ts';
import { finish, placeOf, refuse, tagsOf } from '../../../tabletop/table.ts';
import { Surroundings, spreadOf } from './room.ts';
import {
  apart,
  centre,
  did,
  fault,
  fielded,
  foesOf,
  fullWounds,
  is,
  isEngaged,
  isInfantry,
  ownUnit,
  type Play,
  type Rules,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  type Unit,
  WORKS,
  type Work,
  type WorkKind,
} from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';

export const WORK_RADII: Readonly<Record<WorkKind, number>> = { trap: 0.6, crate: 0.5, barricade: 0.9, post: 1.1 };
const RULES: Readonly<Record<WorkKind, number>> = { trap: 12, crate: 13, barricade: 14, post: 16 };

function named(table: Table, seat: Seat): Unit[] {
  return table.units.filter((unit) => unit.seat === seat && unit.logistics);
}

function candidates(table: Table, seat: Seat): Unit[] {
  const room = named(table, seat).length === 0 || !checkStratagem(table, seat, 'logistics');
  return table.units.filter(
    (unit) => room && unit.seat === seat && !unit.logistics && isInfantry(table, unit) && unit.models.length <= 10,
  );
}

export const logistics: Rules = {
  rule: 11,
  idle: (table, seat) => candidates(table, seat).length === 0,
  ask({ table }, seat) {
    const name = offer('logistics', oneOf('from', tagsOf(candidates(table, seat))));
    const [cheapest] = best(
      candidates(table, seat),
      (unit) => -sheetOf(table, unit).points - Number(is(table, unit, 'character')) * 500,
    );
    if (named(table, seat).length > 0) return { offers: [offer('done'), name], fallback: action('done') };
    return { offers: [name], fallback: action('logistics', { from: cheapest?.tag ?? 0 }) };
  },
  verbs: {
    logistics(play, seat, { from }) {
      const unit = candidates(play.table, seat).find(({ tag }) => tag === from) ?? refuse(fault(11, 'not-logistics'));
      if (named(play.table, seat).length > 0) pay(play, seat, 'logistics');
      unit.logistics = true;
      play.announce('logistics', { piece: unit.tag });
    },
    done({ table }, seat, _args, step) {
      if (named(table, seat).length === 0) refuse(fault(11, 'not-logistics'));
      finish(step, seat);
    },
  },
};

/** It could have shot, and has not. A second job takes the Construction stratagem. */
export function mayWork(table: Table, unit: Unit): boolean {
  const idle =
    unit.jobs === 0 ? unit.fired.length === 0 : unit.jobs === 1 && !checkStratagem(table, unit.seat, 'construction');
  return unit.logistics && idle && !did(unit, 'advanced') && !did(unit, 'fell-back') && !isEngaged(table, unit);
}

function setToWork(play: Play, seat: Seat, from: Value | undefined): Unit {
  const unit = ownUnit(play.table, seat, from, 11);
  if (!mayWork(play.table, unit)) refuse(fault(11, 'cannot-work', { piece: unit.tag }));
  if (unit.jobs > 0) pay(play, seat, 'construction');
  Object.assign(unit, { jobs: unit.jobs + 1, fired: ['*'] });
  return unit;
}

export function siteCheck(table: Table, unit: Unit, kind: WorkKind): (at: Point) => Refusal | undefined {
  const surroundings = new Surroundings(table, { ...unit, tag: 0 }, centre(unit), spreadOf(unit) + 12);
  return (at) => {
    const base = { at, radius: WORK_RADII[kind] };
    const [reach, crowding] = [leastGap(base, unit.models), leastGap(base, table.works)];
    if (!within(reach, 1)) return fault(11, 'not-beside', { by: reach - 1 });
    return crowding < 0 ? fault(11, 'in-terrain', { by: -crowding }) : surroundings.check(base);
  };
}

export function siteProposals(table: Table, unit: Unit, kind: WorkKind): Proposal[] {
  const [middleOf, check] = [centre(unit), siteCheck(table, unit, kind)];
  const threat =
    nearest(
      { at: middleOf, radius: 0 },
      foesOf(table, unit.seat).flatMap(({ models }) => models),
    )?.at ?? middle(table);
  const site = (sign: number): Point | undefined =>
    nearestSpot(toward(middleOf, threat, sign * spreadOf(unit) * 0.6), 8, 0.6, (at) => !check(at));
  return distinct([proposeSpot('front', site(1)), proposeSpot('behind', site(-1))], 1);
}

function buildable(table: Table, unit: Unit): WorkKind[] {
  return WORKS.filter((kind) => stockOf(table, unit, kind) > 0 && siteProposals(table, unit, kind).length > 0);
}

/** Its side's stock, and what it has itself dismantled. */
export function stockOf(table: Table, unit: Unit, kind: WorkKind): number {
  return sideOf(table, unit.seat).stock[kind] + (unit.salvage[kind] ?? 0);
}

/** A unit uses up its own pieces before its side's. */
function restock(table: Table, unit: Unit, kind: WorkKind, by: number): void {
  const [side, own] = [sideOf(table, unit.seat), (unit.salvage[kind] ?? 0) + by];
  unit.salvage = { ...unit.salvage, [kind]: Math.max(0, own) };
  side.stock = { ...side.stock, [kind]: side.stock[kind] + Math.min(0, own) };
}

export function build(play: Play, seat: Seat, { from, name, to }: Args): void {
  const { table } = play;
  const unit = setToWork(play, seat, from);
  const kind = WORKS.find((each) => each === name) ?? refuse(fault(11, 'unknown'));
  const stock = stockOf(table, unit, kind);
  if (stock === 0) refuse(fault(kind === 'post' ? 16 : 17, 'no-stock', { word: kind }));
  const first = readSpot(table, to, centre(unit), fault(RULES[kind], 'unreadable'), siteCheck(table, unit, kind));
  const wanted = kind === 'post' ? 1 : Math.min(stock, rollD3(play.dice));
  let count = 0;
  for (let at: Point | undefined = first; at && count < wanted; count++) {
    table.works = [
      ...table.works,
      { id: Math.max(0, ...table.works.map(({ id }) => id)) + 1, kind, seat, at, radius: WORK_RADII[kind] },
    ];
    const check = siteCheck(table, unit, kind);
    at = nearestSpot(first, 8, 0.5, (spot) => !check(spot));
  }
  restock(table, unit, kind, -count);
  play.announce('built', { piece: unit.tag, word: kind, count, ...placeOf({ at: first }) });
}

function worksBy(table: Table, unit: Unit): Work[] {
  return table.works.filter((work) => within(leastGap(work, unit.models), 1));
}

export function dismantle(play: Play, seat: Seat, { from, name }: Args): void {
  const { table } = play;
  const unit = setToWork(play, seat, from);
  const [first, ...rest] = worksBy(table, unit)
    .filter(({ kind }) => kind === name)
    .sort((a, b) => Number(a.seat === seat) - Number(b.seat === seat));
  if (!first) refuse(fault(11, 'nothing-there'));
  const taken =
    first.kind === 'post'
      ? [first]
      : [first, ...rest.sort((a, b) => gap(a, first) - gap(b, first))].slice(0, rollD3(play.dice));
  table.works = table.works.filter((work) => !taken.includes(work));
  if (first.kind !== 'post') restock(table, unit, first.kind, taken.length);
  play.announce('dismantled', { piece: unit.tag, word: first.kind, count: taken.length });
}

function strongholds(table: Table, unit: Unit): Unit[] {
  return table.units.filter(
    (other) =>
      other.status === 'table' &&
      is(table, other, 'building') &&
      other.seat !== 1 - unit.seat &&
      within(apart(unit, other), 1),
  );
}

export function fortify(play: Play, seat: Seat, { from, to }: Args): void {
  const { table } = play;
  const building =
    strongholds(table, setToWork(play, seat, from)).find(({ tag }) => tag === to) ?? refuse(fault(15, 'nothing-there'));
  const restored = rollD3(play.dice);
  building.fortified = true;
  building.models = building.models.map((model) => ({
    ...model,
    wounds: Math.min(fullWounds(sheetOf(table, building)), model.wounds + restored),
  }));
  play.announce('fortified', { piece: building.tag, count: restored });
}

export function workOffers(table: Table, seat: Seat): Offer[] {
  const workers = fielded(table, seat).filter((unit) => mayWork(table, unit));
  const unitOf = (tag: Value | undefined): Unit => tagged(table, tag) as Unit;
  const job = (verb: string, name: string, things: (unit: Unit) => readonly Value[]): Offer[] => {
    const able = workers.filter((unit) => things(unit).length > 0);
    return able.length > 0
      ? [
          offer(
            verb,
            oneOf('from', tagsOf(able)),
            field(name, ({ from }) => things(unitOf(from))),
          ),
        ]
      : [];
  };
  const site = openField('to', ({ from, name }) => siteProposals(table, unitOf(from), name as WorkKind));
  return [
    ...job('build', 'name', (unit) => buildable(table, unit)).map(
      (each): Offer => ({
        ...each,
        fields: [...each.fields, site],
        preview: (args) => nudgesFor(table, centre(unitOf(args.from)), args),
      }),
    ),
    ...job('dismantle', 'name', (unit) => [...new Set(worksBy(table, unit).map(({ kind }) => kind))]),
    ...job('fortify', 'to', (unit) => tagsOf(strongholds(table, unit))),
  ];
}
