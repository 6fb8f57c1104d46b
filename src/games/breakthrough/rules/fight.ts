// The fight phase (BR-31).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { fightTargets, meleeWeapons, modelsInReach } from './blows.ts';
import { may, shortMove } from './figures.ts';
import { readSalvos, type Salvo } from './moves.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { did, fielded, is, isEngaged, note, type Table, type Unit } from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';
import { offeredUnit, unitInHand } from './tags.ts';
import { BARE_HANDS } from './weapons.ts';

/** The blows of a `strike` move, checked: a model uses one weapon, on one enemy in its reach. */
export function readStrike(table: Table, unit: Unit, args: Partial<Args>): Salvo[] {
  const salvos = readSalvos(table, unit, args, 31, (target) => {
    if (!fightTargets(table, unit).includes(target)) refuse(fault(31, 'no-target'));
    return modelsInReach(unit, target).flatMap((model) =>
      meleeWeapons(table, unit, model).map((_, arm) => ({ model: unit.models.indexOf(model), arm })),
    );
  });
  const strikers = salvos.flatMap(({ uses }) => uses.map(({ model }) => model));
  const isSound = new Set(strikers).size === strikers.length && salvos.every(({ uses }) => uses.length > 0);
  return isSound ? salvos : refuse(fault(31, 'unknown'));
}

/** By the value of `with` that names each. Bare hands come last, and only for a unit that has something else. */
export function meleeChoices(table: Table, unit: Unit): Map<Value, string> {
  const carried = unit.models
    .flatMap((model) => meleeWeapons(table, unit, model))
    .filter((each) => each !== BARE_HANDS);
  const names = carried.length > 0 ? new Set([...carried, BARE_HANDS].map(({ name }) => name)) : [];
  return new Map([...names].map((name, index) => [`weapon-${index + 1}`, name]));
}

function declareBlows(play: Play, unit: Unit, target?: Unit, weapon?: string): void {
  const { table } = play;
  const move = play.chooseIfAny(['strike'], (heuristics) => heuristics.strike(table, unit, target, weapon));
  if (!move) return;
  readStrike(table, unit, move.args);
  const { to, with: uses } = move.args;
  play.interrupt({
    name: 'attack',
    seats: [],
    facts: { piece: unit.tag, to: String(to), with: String(uses), how: 'fights' },
  });
}

/** Whom a unit strikes, and with what. */
export const strike: Rules<'strike'> = {
  rule: 31,
  reaction: true,
  idle(table, _seat, { facts }) {
    const unit = offeredUnit(table, facts.piece);
    return unit.status !== 'table' || fightTargets(table, unit).length === 0;
  },
  ask({ table }, _seat, { facts }) {
    const unit = offeredUnit(table, facts.piece);
    const targets = tagsOf(fightTargets(table, unit));
    const weapons = [...meleeChoices(table, unit).keys()];
    const choose = offer(
      'fight',
      oneOf('from', [unit.tag]),
      oneOf('to', targets),
      field('with', () => (weapons.length > 0 ? ['best', ...weapons] : undefined)),
    );
    const hasChoice = targets.length > 1 || weapons.length > 0;
    return { offers: hasChoice ? [offer('done'), choose] : [offer('done')], fallback: action('done') };
  },
  verbs: {
    fight(play, seat, { from, to, with: arm = 'best' }, task) {
      const { table } = play;
      const unit = unitInHand(table, task.facts.piece, from, 31);
      const target = pickPiece(fightTargets(table, unit), to, fault(31, 'wrong-target'));
      const weapon = arm === 'best' ? undefined : (meleeChoices(table, unit).get(arm) ?? refuse(fault(31, 'unknown')));
      finish(task, seat);
      declareBlows(play, unit, target, weapon);
    },
    done(play, seat, _args, task) {
      finish(task, seat);
      declareBlows(play, offeredUnit(play.table, task.facts.piece));
    },
  },
};

/** It piles in, strikes and consolidates. After a charger, the enemy may interrupt (BR-35). */
function fightWith(play: Play, unit: Unit): void {
  const { tag: piece, seat } = unit;
  note(unit, did(unit, 'fought') ? 'fought-again' : 'fought');
  if (did(unit, 'charged')) play.interrupt({ name: 'interrupt', seats: [1 - seat] });
  play.interrupt(
    {
      name: 'closing',
      seats: [seat],
      facts: { piece, closing: 'pile-in', length: shortMove(play.table, unit, 'pile-in') },
    },
    { name: 'strike', seats: [seat], facts: { piece } },
    {
      name: 'closing',
      seats: [seat],
      facts: { piece, closing: 'consolidation', length: shortMove(play.table, unit, 'consolidation') },
    },
  );
}

export function yetToFight(table: Table, seat: Seat): Unit[] {
  const isReady = (unit: Unit): boolean =>
    did(unit, 'fought')
      ? !did(unit, 'fought-again') && may(table, unit, 'fight-twice') && isEngaged(table, unit)
      : !is(table, unit, 'building') && (did(unit, 'charged') || isEngaged(table, unit));
  return fielded(table, seat).filter(isReady);
}

const FIRST = 0;
const IN_TURN = 1;
const LAST = 2;

/** A reason to fight first and one to fight last cancel out. */
function rankOf(table: Table, unit: Unit): number {
  const isEarly = did(unit, 'charged') || may(table, unit, 'fight-first');
  if (isEarly === may(table, unit, 'fight-last')) return IN_TURN;
  return isEarly ? FIRST : LAST;
}

/** Those of a side that are among the next to fight. */
function fighters(table: Table, seat: Seat): Unit[] {
  const waiting = [0, 1].flatMap((side) => yetToFight(table, side));
  const next = Math.min(...waiting.map((unit) => rankOf(table, unit)));
  return waiting.filter((unit) => unit.seat === seat && rankOf(table, unit) === next);
}

/** Offered only where it would change the order. */
export const interrupt: Rules<'interrupt'> = {
  rule: 35,
  reaction: true,
  idle: (table, seat) =>
    checkStratagem(table, seat, 'interrupt') !== undefined ||
    [seat, 1 - seat].some((side) => yetToFight(table, side).length === 0),
  ask: ({ table }, seat) => ({
    offers: [
      offer('stratagem', oneOf('name', ['interrupt']), oneOf('from', tagsOf(yetToFight(table, seat)))),
      offer('done'),
    ],
    fallback: action('done'),
  }),
  verbs: {
    stratagem(play, seat, { name, from }, task) {
      if (name !== 'interrupt') refuse(fault(35, 'not-now'));
      const unit = pickPiece(yetToFight(play.table, seat), from, fault(35, 'cannot-fight'));
      pay(play, seat, 'interrupt');
      finish(task, seat);
      fightWith(play, unit);
    },
    done,
  },
};

/** Gives the next fight to the player whose pick it is, or else to the other. */
export const melee: Rules<'melee'> = {
  rule: 31,
  close(play, { facts }) {
    const { table } = play;
    const due = facts.seat;
    const seat = [due, 1 - due].find((each) => fighters(table, each).length > 0);
    if (seat === undefined) return;
    // After those that fight first, the player whose turn it is picks first again.
    const isUnopposed =
      fighters(table, 1 - seat).length === 0 && fighters(table, seat).some((unit) => rankOf(table, unit) === FIRST);
    play.interrupt(
      { name: 'fight', seats: [seat] },
      { name: 'melee', seats: [], facts: { seat: isUnopposed ? table.active : 1 - seat } },
    );
  },
};

export const fight: Rules<'fight'> = {
  rule: 31,
  reaction: true,
  ask({ table }, seat, _task, heuristics) {
    const units = fighters(table, seat);
    return {
      offers: [offer('fight', oneOf('from', tagsOf(units)))],
      fallback: action('fight', { from: heuristics.nextFighter(table, units)?.tag ?? 0 }),
    };
  },
  verbs: {
    fight(play, seat, { from }, task) {
      fightWith(play, pickPiece(fighters(play.table, seat), from, fault(31, 'cannot-fight')));
      finish(task, seat);
    },
  },
};
