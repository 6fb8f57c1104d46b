// Charges and overwatch (BR-31).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must, sortedBy } from '../../../engine/lists.ts';
import { type Active, distinct, doing, forbidding } from '../../../tabletop/effects/active.ts';
import { chanceOfReaching, type Roll, rollOf } from '../../../tabletop/effects/amounts.ts';
import { field } from '../../../tabletop/offers.ts';
import { numbersOf, tagsOf } from '../../../tabletop/pieces.ts';
import { TOLERANCE, within } from '../../../tabletop/point.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { announceRules } from './credit.ts';
import { may, shortMove } from './figures.ts';
import { openFire, readFire } from './fire.ts';
import { paceOf } from './formation.ts';
import { effectsAgainst, effectsOn } from './gathering.ts';
import { rolling } from './rolls.ts';
import { canFireAt } from './shots.ts';
import { action, fault, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  apart,
  COMBAT_RANGE,
  did,
  fielded,
  foesOf,
  foesWithin,
  is,
  isEngaged,
  note,
  passengersOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';
import { foeTagged, offeredUnit, ownUnit } from './tags.ts';

export const CHARGE_RANGE = 12;
/** So many targets fit in one choice. */
const MOST_LISTED = 6;

/** What keeps a unit from charging, and the rule that lifts each. */
const HINDRANCES = {
  advanced: 'charge-after-advancing',
  'fell-back': 'charge-after-falling-back',
  declared: undefined,
} as const;

function checkCharger(table: Table, unit: Unit): Refusal | undefined {
  const piece = unit.tag;
  const bars = (deed: keyof typeof HINDRANCES): boolean => {
    const permit = HINDRANCES[deed];
    return did(unit, deed) && !(permit && may(table, unit, permit));
  };
  const deed = (['advanced', 'fell-back', 'declared'] as const).find(bars);
  if (deed) return fault(31, 'cannot-charge', { piece, why: deed });
  if (paceOf(table, unit) === 0) return fault(31, 'cannot-charge', { piece, why: 'immobile' });
  return isEngaged(table, unit) ? fault(31, 'cannot-charge', { piece, why: 'engaged' }) : undefined;
}

function checkTarget(table: Table, unit: Unit, target: Unit): Refusal | undefined {
  const word = banAgainst(table, unit, target);
  if (word) return fault(39, 'forbidden', { piece: unit.tag, word });
  const range = apart(unit, target);
  return within(range, CHARGE_RANGE) ? undefined : fault(31, 'out-of-range', { by: range - CHARGE_RANGE });
}

export function checkCharge(table: Table, unit: Unit, target: Unit): Refusal | undefined {
  return checkCharger(table, unit) ?? checkTarget(table, unit, target);
}

function banAgainst(table: Table, unit: Unit, target: Unit): string | undefined {
  return forbidding(effectsAgainst(table, unit, 'charge', target), 'charge')?.rule;
}

/** The nearest first. */
export function chargeTargets(table: Table, unit: Unit): Unit[] {
  if (checkCharger(table, unit)) return [];
  const foes = foesWithin(table, unit, CHARGE_RANGE).filter((foe) => !banAgainst(table, unit, foe));
  return sortedBy(foes, (foe) => apart(unit, foe));
}

/** Over open ground. */
function needsToReach(unit: Unit, target: Unit): number {
  return Math.ceil(apart(unit, target) - COMBAT_RANGE - TOLERANCE);
}

function chargeEffects(table: Table, unit: Unit, targets: readonly Unit[]): Active[] {
  return distinct(targets.flatMap((target) => effectsAgainst(table, unit, 'charge', target)));
}

function chargeRoll(effects: readonly Active[]): Roll {
  return { ...rollOf(effects, 'charge', '2D6'), least: 0 };
}

export function chanceToReach(table: Table, unit: Unit, target: Unit): number {
  const enough = needsToReach(unit, target);
  return chanceOfReaching({ ...chargeRoll(chargeEffects(table, unit, [target])), enough }, enough);
}

function declaredCharge(
  table: Table,
  { facts }: TaskOf<Spec, 'overwatch' | 'charging'>,
): { unit: Unit; targets: Unit[] } {
  const unit = must(tagged(table, facts.piece), 'charger');
  const tags = numbersOf(facts.pieces);
  return { unit, targets: foesOf(table, unit.seat).filter(({ tag }) => tags.includes(tag)) };
}

/** The units that may fire for a target of the charge, though they are none. */
function supporters(table: Table, charger: Unit, targets: readonly Unit[]): Unit[] {
  const isNear = (unit: Unit): boolean =>
    doing(effectsOn(table, unit, 'support'), 'support').some(({ effect }) =>
      targets.some((target) => within(apart(unit, target), effect.within)),
    );
  return foesOf(table, charger.seat).filter((unit) => !targets.includes(unit) && isNear(unit));
}

function overwatchers(table: Table, task: TaskOf<Spec, 'overwatch'>): Unit[] {
  const { unit, targets } = declaredCharge(table, task);
  if (unit.status !== 'table') return [];
  return [...targets, ...supporters(table, unit, targets)]
    .filter((target) => !isEngaged(table, target) && !did(target, 'supported'))
    .flatMap((target) => [target, ...passengersOf(table, target)])
    .filter((each) => canFireAt(table, each, unit, 'overwatch'));
}

/** One unit's overwatch, aimed when the others have fired. */
export const overwatching: Rules<'overwatching'> = {
  rule: 31,
  close(play, { facts }) {
    const { table } = play;
    const unit = offeredUnit(table, facts.piece);
    const charger = offeredUnit(table, facts.target);
    if (charger.status !== 'table' || !canFireAt(table, unit, charger, 'overwatch')) return;
    const { args } = play.choose(['fire'], (heuristics) => heuristics.overwatch(table, unit, charger));
    if (args.to !== String(charger.tag)) refuse(fault(31, 'no-target'));
    openFire(play, unit, readFire(table, unit, args, 'overwatch'), 'overwatch');
  },
};

export const charging: Rules<'charging'> = {
  rule: 31,
  close(play, task) {
    const { unit, targets } = declaredCharge(play.table, task);
    if (unit.status !== 'table' || targets.length === 0) return;
    const needs = Math.min(...targets.map((target) => needsToReach(unit, target)));
    const stake = { seat: unit.seat, piece: unit.tag, die: 'charge', grade: 'tests', needs } as const;
    const effects = chargeEffects(play.table, unit, targets);
    const rolled = rolling(play, task, (rolls) => rolls.test(stake, chargeRoll(effects)));
    if (!rolled) return;
    announceRules(play, unit, 'charge', effects, rolled.rerolledBy);
    const roll = rolled.total;
    const charge = { piece: unit.tag, pieces: tagsOf(targets).join('+') };
    if (roll < needs) play.announce('charged', { ...charge, roll, passed: 0 });
    else play.interrupt({ name: 'closing', seats: [unit.seat], facts: { ...charge, closing: 'charge', length: roll } });
  },
};

export const overwatch: Rules<'overwatch'> = {
  rule: 31,
  reaction: true,
  idle: (table, _seat, task) => overwatchers(table, task).length === 0,
  ask: () => ({ offers: [offer('volley'), offer('done')], fallback: action('volley') }),
  verbs: {
    volley(play, seat, _args, task) {
      const target = task.facts.piece;
      const units = overwatchers(play.table, task);
      const { targets } = declaredCharge(play.table, task);
      for (const unit of units) if (unit.status === 'table' && !targets.includes(unit)) note(unit, 'supported');
      const shots = units.map(({ tag }) => ({ piece: tag, target }));
      play.interrupt(...shots.map((facts) => ({ name: 'overwatching' as const, seats: [], facts })));
      finish(task, seat);
    },
    done,
  },
  close: (play, { facts: { piece, pieces } }) =>
    play.interrupt({ name: 'charging', seats: [], facts: { piece, pieces } }),
};

/** Characters near an enemy may step in, once the charges are over. */
function intervene(play: Play, seat: Seat): void {
  const { table } = play;
  const reach = (unit: Unit): number => shortMove(table, unit, 'intervention');
  const mayStepIn = (unit: Unit): boolean =>
    (is(table, unit, 'character') || may(table, unit, 'intervene')) &&
    !isEngaged(table, unit) &&
    foesWithin(table, unit, reach(unit)).length > 0;
  for (const unit of fielded(table, seat).filter(mayStepIn).toReversed())
    play.interrupt({
      name: 'closing',
      seats: [seat],
      facts: { piece: unit.tag, closing: 'intervention', length: reach(unit) },
    });
}

export const charges: Rules<'charges'> = {
  rule: 31,
  idle: (table, seat) => !fielded(table, seat).some((unit) => chargeTargets(table, unit).length > 0),
  ask({ table }, seat) {
    const able = fielded(table, seat).filter((unit) => chargeTargets(table, unit).length > 0);
    const targets = ({ from }: Args): Value[] => {
      const tags = tagsOf(chargeTargets(table, offeredUnit(table, from)));
      return tags.length > 1 ? [...tags, tags.slice(0, MOST_LISTED).join('+')] : tags;
    };
    return {
      offers: [offer('charge', oneOf('from', tagsOf(able)), field('to', targets)), offer('done')],
      fallback: action('done'),
      stint: `${table.round}:charges`,
    };
  },
  verbs: {
    charge(play, seat, { from, to }) {
      const { table } = play;
      const unit = ownUnit(table, seat, from, 31);
      insist(checkCharger(table, unit));
      const targets = [...new Set(numbersOf(to))].map((tag) => foeTagged(table, seat, tag, 31));
      if (targets.length === 0) refuse(fault(31, 'no-target'));
      for (const target of targets) insist(checkTarget(table, unit, target));
      note(unit, 'declared');
      const facts = { piece: unit.tag, pieces: tagsOf(targets).join('+') };
      play.interrupt({ name: 'overwatch', seats: [1 - seat], facts });
    },
    done,
  },
  close: (play) => intervene(play, 1 - play.table.active),
};
