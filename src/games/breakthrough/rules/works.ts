// What logistics units build and take down (BR-11 to BR-17, BR-28).

import { type NamedField, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import { field, nudgesFor, openField, readSpot } from '../../../tabletop/offers.ts';
import { pickPiece, placeOf, tagsOf } from '../../../tabletop/pieces.ts';
import { leastGap, type Point, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { heal } from './damage.ts';
import type { Heuristics } from './heuristics.ts';
import { footprintOf, Surroundings } from './room.ts';
import { action, fault, type Handler, type Offer, offer, type Play, type Rules } from './spec.ts';
import {
  centre,
  did,
  hostOf,
  is,
  isEngaged,
  sideOf,
  type Table,
  tagged,
  type Unit,
  WORKS,
  type Work,
  type WorkKind,
} from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';
import { offeredUnit, ownUnit, unitInHand } from './tags.ts';

interface WorkRules {
  readonly rule: number;
  readonly radius: number;
  /** A job puts up or takes down D3 of them, out of a stock. Otherwise there is one, which is lost if taken down. */
  readonly stocked: boolean;
}

export const WORK_RULES: Readonly<Record<WorkKind, WorkRules>> = {
  trap: { rule: 12, radius: 0.6, stocked: true },
  crate: { rule: 13, radius: 0.5, stocked: true },
  barricade: { rule: 14, radius: 0.9, stocked: true },
  post: { rule: 16, radius: 1.1, stocked: false },
};

/** How near to its models a unit works. */
const WORKING_RANGE = 1;

/** It could have shot, and has not. A second job takes the Construction stratagem. A garrison can only fortify. */
export function mayWork(table: Table, unit: Unit): boolean {
  if (!unit.logistics) return false;
  const host = hostOf(table, unit);
  const isPlaced = host === unit ? unit.status === 'table' : is(table, host, 'building');
  const idle =
    unit.jobs === 0 ? unit.fired.length === 0 : unit.jobs === 1 && !checkStratagem(table, unit.seat, 'construction');
  return isPlaced && idle && !did(unit, 'advanced') && !did(unit, 'fell-back') && !isEngaged(table, host);
}

function setToWork(play: Play, unit: Unit): Unit {
  if (!mayWork(play.table, unit)) refuse(fault(11, 'cannot-work', { piece: unit.tag }));
  if (unit.jobs > 0) pay(play, unit.seat, 'construction');
  unit.jobs += 1;
  return unit;
}

export function siteCheck(table: Table, unit: Unit, kind: WorkKind): (at: Point) => Refusal | undefined {
  // Under no tag, so that the unit's own models are in the way too.
  const surroundings = new Surroundings(table, { ...unit, tag: 0 }, centre(unit), footprintOf(unit) + 12);
  return (at) => {
    const base = { at, radius: WORK_RULES[kind].radius };
    const reach = leastGap(base, unit.models);
    const crowding = leastGap(base, table.works);
    if (!within(reach, WORKING_RANGE)) return fault(11, 'not-beside', { by: reach - WORKING_RANGE });
    return crowding < 0 ? fault(11, 'on-work', { by: -crowding }) : surroundings.check(base);
  };
}

/** Its side's stock, and what it has itself dismantled. */
export function stockOf(table: Table, unit: Unit, kind: WorkKind): number {
  return sideOf(table, unit.seat).stock[kind] + (unit.salvage[kind] ?? 0);
}

/** A unit uses up its own pieces before its side's. */
function restock(table: Table, unit: Unit, kind: WorkKind, by: number): void {
  const side = sideOf(table, unit.seat);
  const own = (unit.salvage[kind] ?? 0) + by;
  unit.salvage = { ...unit.salvage, [kind]: Math.max(0, own) };
  side.stock = { ...side.stock, [kind]: side.stock[kind] + Math.min(0, own) };
}

function putUp(play: Play, unit: Unit, kind: WorkKind, to: Value | undefined): void {
  const { table } = play;
  const { rule, radius } = WORK_RULES[kind];
  const at = readSpot(table, to, centre(unit), fault(rule, 'unreadable'), siteCheck(table, unit, kind));
  const id = Math.max(0, ...table.works.map((work) => work.id)) + 1;
  table.works = [...table.works, { id, kind, seat: unit.seat, at, radius }];
  restock(table, unit, kind, -1);
  play.announce('built', { piece: unit.tag, word: kind, count: 1, ...placeOf({ at }) });
}

function refereesSite(play: Play, unit: Unit, kind: WorkKind): Value | undefined {
  return play.chooseIfAny(['build'], (heuristics) => heuristics.site(play.table, unit, kind))?.args.to;
}

export const build: Handler<'build'> = (play, seat, { from, name, to }) => {
  const { table } = play;
  const unit = setToWork(play, ownUnit(table, seat, from, 11));
  const kind = WORKS.find((each) => each === name) ?? refuse(fault(11, 'unknown'));
  const { rule, stocked } = WORK_RULES[kind];
  const stock = stockOf(table, unit, kind);
  if (stock === 0) refuse(fault(stocked ? 17 : rule, 'no-stock', { word: kind }));
  putUp(play, unit, kind, to || (refereesSite(play, unit, kind) ?? refuse(fault(11, 'no-site', { piece: unit.tag }))));
  const count = stocked ? Math.min(stock, rollD3(play.dice)) - 1 : 0;
  play.interrupt({ name: 'siting', seats: [seat], facts: { piece: unit.tag, word: kind, count } });
};

function buildOffer(table: Table, fields: readonly NamedField<'from' | 'name'>[], heuristics: Heuristics): Offer {
  const site = openField('to', ({ from, name }) =>
    heuristics.siteProposals(table, offeredUnit(table, from), name as WorkKind),
  );
  return {
    verb: 'build',
    fields: [...fields, site],
    preview: (args) => nudgesFor(table, centre(offeredUnit(table, args.from)), args),
  };
}

/** Where a job's other pieces go. */
export const siting: Rules<'siting'> = {
  rule: 11,
  reaction: true,
  idle: (_table, _seat, { facts }) => facts.count === 0,
  ask({ table }, _seat, { facts: { piece, word } }, heuristics) {
    const place = buildOffer(table, [oneOf('from', [piece]), oneOf('name', [word])], heuristics);
    const hasRoom = heuristics.findsSite(table, offeredUnit(table, piece), word);
    return { offers: hasRoom ? [place, offer('done'), offer('hold')] : [offer('done')], fallback: action('done') };
  },
  verbs: {
    build(play, _seat, { from, name, to }, task) {
      const { piece, word, count } = task.facts;
      if (name !== undefined && name !== word) refuse(fault(11, 'unknown'));
      putUp(play, unitInHand(play.table, piece, from, 11), word, to);
      task.facts = { ...task.facts, count: count - 1 };
    },
    done(play, seat, _args, task) {
      const { piece, word, count } = task.facts;
      const unit = offeredUnit(play.table, piece);
      for (let left = count; left > 0; left--) {
        const to = refereesSite(play, unit, word);
        if (to === undefined) break;
        putUp(play, unit, word, to);
      }
      finish(task, seat);
    },
    hold: done,
  },
};

/** The enemy's first. */
function worksBy(table: Table, unit: Unit, kind?: WorkKind): Work[] {
  return table.works
    .filter((work) => (kind ?? work.kind) === work.kind && within(leastGap(work, unit.models), WORKING_RANGE))
    .sort((a, b) => Number(a.seat === unit.seat) - Number(b.seat === unit.seat));
}

function takeDown(play: Play, unit: Unit, kind: WorkKind, taken: readonly Work[]): void {
  const { table } = play;
  table.works = table.works.filter((work) => !taken.includes(work));
  if (WORK_RULES[kind].stocked) restock(table, unit, kind, taken.length);
  play.announce('dismantled', { piece: unit.tag, word: kind, count: taken.length });
}

export const dismantle: Handler<'dismantle'> = (play, seat, { from, name }) => {
  const { table } = play;
  const unit = setToWork(play, ownUnit(table, seat, from, 11));
  const { kind } = worksBy(table, unit).find((work) => work.kind === name) ?? refuse(fault(11, 'nothing-there'));
  const count = WORK_RULES[kind].stocked ? rollD3(play.dice) : 1;
  const works = worksBy(table, unit, kind);
  if (works.length <= count) takeDown(play, unit, kind, works);
  else play.interrupt({ name: 'dismantling', seats: [seat], facts: { piece: unit.tag, word: kind, count } });
};

/** Which pieces come down, where the job cannot take them all. */
export const dismantling: Rules<'dismantling'> = {
  rule: 11,
  reaction: true,
  idle: (_table, _seat, { facts }) => facts.count === 0,
  ask({ table }, _seat, { facts }) {
    const ids = worksBy(table, offeredUnit(table, facts.piece), facts.word).map(({ id }) => `work-${id}`);
    return { offers: [offer('dismantle', oneOf('to', ids)), offer('done'), offer('hold')], fallback: action('done') };
  },
  verbs: {
    dismantle(play, _seat, { from, to }, task) {
      const { piece, word, count } = task.facts;
      const unit = unitInHand(play.table, piece, from, 11);
      const work = worksBy(play.table, unit, word).find(({ id }) => `work-${id}` === to);
      takeDown(play, unit, word, [work ?? refuse(fault(11, 'unknown'))]);
      task.facts = { ...task.facts, count: count - 1 };
    },
    done(play, seat, _args, task) {
      const { piece, word, count } = task.facts;
      const unit = offeredUnit(play.table, piece);
      takeDown(play, unit, word, worksBy(play.table, unit, word).slice(0, count));
      finish(task, seat);
    },
    hold: done,
  },
};

/** BR-15: however far off. */
function buildingsFor(table: Table, { seat }: Unit): Unit[] {
  return table.units.filter((unit) => unit.status === 'table' && is(table, unit, 'building') && unit.seat !== 1 - seat);
}

export const fortify: Handler<'fortify'> = (play, seat, { from, to }) => {
  const { table } = play;
  const named = tagged(table, from);
  const isGarrison = named?.seat === seat && named.status === 'embarked';
  const unit = setToWork(play, isGarrison ? named : ownUnit(table, seat, from, 11));
  const building = pickPiece(buildingsFor(table, unit), to, fault(15, 'no-building'));
  const restored = rollD3(play.dice);
  building.fortified = true;
  heal(table, building, restored);
  play.announce('fortified', { piece: building.tag, count: restored });
};

export function workOffers(table: Table, seat: Seat, heuristics: Heuristics): Offer[] {
  const workers = table.units.filter((unit) => unit.seat === seat && mayWork(table, unit));
  /** Who, then what; undefined if nobody can do the job. */
  function jobFields<Name extends string>(
    name: Name,
    choicesOf: (unit: Unit) => readonly Value[],
    isAble = (unit: Unit): boolean => choicesOf(unit).length > 0,
  ): NamedField<'from' | Name>[] | undefined {
    const able = tagsOf(workers.filter(isAble));
    if (able.length === 0) return undefined;
    return [oneOf('from', able), field(name, ({ from }) => choicesOf(offeredUnit(table, from)))];
  }
  const offers: Offer[] = [];

  const canBuild = (unit: Unit, kind: WorkKind): boolean =>
    unit.status === 'table' && stockOf(table, unit, kind) > 0 && heuristics.findsSite(table, unit, kind);
  const building = jobFields(
    'name',
    (unit) => WORKS.filter((kind) => canBuild(unit, kind)),
    (unit) => WORKS.some((kind) => canBuild(unit, kind)),
  );
  if (building) offers.push(buildOffer(table, building, heuristics));

  const kindsBy = (unit: Unit): WorkKind[] => [...new Set(worksBy(table, unit).map(({ kind }) => kind))];
  const clearing = jobFields('name', (unit) => (unit.status === 'table' ? kindsBy(unit) : []));
  if (clearing) offers.push(offer('dismantle', ...clearing));
  const fortifying = jobFields('to', (unit) => tagsOf(buildingsFor(table, unit)));
  if (fortifying) offers.push(offer('fortify', ...fortifying));
  return offers;
}
