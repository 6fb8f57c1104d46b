// The psychic phase: casting, perils, denial, and what a power then does (BR-30, BR-36).

import { type Args, oneOf, type Seat } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import { chanceOfReaching, type Roll, type Rolled, rollAmount, rollOf } from '../../../tabletop/effects/amounts.ts';
import { field } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import type { Power } from './army.ts';
import { lingeringOf } from './built-in.ts';
import { announceRules } from './credit.ts';
import { heal, suffer, takeLosses, unspared } from './damage.ts';
import { may } from './figures.ts';
import { effectsOn } from './gathering.ts';
import { castable, deniers, powerTargets, psykerOf, teleported } from './powers.ts';
import { rolling } from './rolls.ts';
import { readFormation } from './room.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import { apart, centre, fielded, note, type Table, type Unit, whereIs } from './state.ts';
import { offeredUnit, ownUnit, unitInHand } from './tags.ts';
import { lapse } from './uses.ts';

/** The basic attack's place among a psyker's powers. */
export const BASIC = 0;
export const EMPOWERED_ON = 11;
const BACKLASH_RANGE = 6;

function powerOf(table: Table, unit: Unit, power: number): Power {
  return must(psykerOf(table, unit)?.powers[power], 'power');
}

export function testRoll(table: Table, unit: Unit, test: 'casting' | 'denial', caster?: Unit): Roll {
  return rollOf(effectsOn(table, unit, test, caster), test, '2D6');
}

/** A double 1 or a double 6. */
function isPerilous(table: Table, unit: Unit, natural: number): boolean {
  return (natural === 2 || natural === 12) && !may(table, unit, 'ignore-perils');
}

/** A psyker that dies of them takes its neighbours with it. */
function perils(play: Play, unit: Unit): void {
  const { table, dice } = play;
  const { models } = unit;
  const at = centre(unit);
  play.announce('perils', { piece: unit.tag });
  const count = unspared(play, unit, rollD3(dice), at, 'psychic');
  if (count > 0) takeLosses(play, unit, 'wounds', count, at);
  if (unit.status === 'table') return;
  for (const other of table.units)
    if (other.status === 'table' && within(apart(other, { models }), BACKLASH_RANGE))
      suffer(play, other, 'wounds', rollD3(dice), at, 'psychic');
}

/** With no `target`, it takes the first that the power has, if it still has one. */
export const casting: Rules<'casting'> = {
  rule: 36,
  close(play, task) {
    const { table } = play;
    const { piece, power: index } = task.facts;
    const unit = offeredUnit(table, piece);
    const power = castable(table, unit).get(index);
    if (!power) return;
    const target = task.facts.target || must(powerTargets(table, unit, power)[0], 'target').tag;
    const { name: word, charge: needs } = power;
    const stake = { seat: unit.seat, piece, die: 'casting', grade: 'tests', needs } as const;
    const isDangerous = ({ natural }: Rolled): boolean => isPerilous(table, unit, natural);
    const rolled = rolling(play, task, (rolls) => rolls.test(stake, testRoll(table, unit, 'casting'), isDangerous));
    if (!rolled) return;
    announceRules(play, unit, 'casting', effectsOn(table, unit, 'casting'), rolled.rerolledBy);
    const roll = rolled.total;
    const passed = Number(roll >= needs);
    note(unit, 'cast');
    unit.tried = [...unit.tried, word];
    if (index === BASIC) play.announce('smite', { piece, target, roll, passed });
    else play.announce('cast', { piece, target, roll, passed, word, needs });
    if (isPerilous(table, unit, rolled.natural)) perils(play, unit);
    if (!passed || unit.status !== 'table') return;
    play.interrupt(
      { name: 'denial', seats: [1 - unit.seat], facts: { piece, word, roll } },
      { name: 'manifest', seats: [], facts: { piece, target, power: index, roll } },
    );
  },
};

/** Nobody is asked who could not beat the roll. */
export const denial: Rules<'denial'> = {
  rule: 36,
  reaction: true,
  idle(table, _seat, { facts }) {
    const caster = offeredUnit(table, facts.piece);
    const couldWin = (rival: Unit): boolean =>
      chanceOfReaching(testRoll(table, rival, 'denial', caster), facts.roll + 1) > 0;
    return !deniers(table, caster).some(couldWin);
  },
  ask({ table }, _seat, { facts }) {
    const tags = tagsOf(deniers(table, offeredUnit(table, facts.piece)));
    return { offers: [offer('deny', oneOf('from', tags)), offer('done')], fallback: action('deny', { from: tags[0] }) };
  },
  verbs: {
    deny(play, seat, { from }, task) {
      const { piece, roll } = task.facts;
      const rival = pickPiece(deniers(play.table, offeredUnit(play.table, piece)), from, fault(36, 'cannot-deny'));
      finish(task, seat);
      play.interrupt({ name: 'denying', seats: [], facts: { piece: rival.tag, roll, target: piece } });
    },
    done,
  },
};

export const denying: Rules<'denying'> = {
  rule: 36,
  close(play, task) {
    const { table } = play;
    const rival = offeredUnit(table, task.facts.piece);
    const caster = offeredUnit(table, task.facts.target);
    const needs = task.facts.roll + 1;
    const stake = { seat: rival.seat, piece: rival.tag, die: 'denial', grade: 'tests', needs } as const;
    const rolled = rolling(play, task, (rolls) => rolls.test(stake, testRoll(table, rival, 'denial', caster)));
    if (!rolled) return;
    announceRules(play, rival, 'denial', effectsOn(table, rival, 'denial', caster), rolled.rerolledBy);
    const roll = rolled.total;
    note(rival, 'denied');
    play.announce('deny', { piece: rival.tag, roll, passed: Number(roll >= needs) });
    if (roll >= needs) table.agenda = table.agenda.filter(({ name }) => name !== 'manifest');
  },
};

export const manifest: Rules<'manifest'> = {
  rule: 36,
  close(play, { facts }) {
    const { table, dice } = play;
    const unit = offeredUnit(table, facts.piece);
    const target = offeredUnit(table, facts.target);
    if (target.status !== 'table') return;
    const power = powerOf(table, unit, facts.power);
    const { name, effect, only = '', empowered = power.amount } = power;
    const amount = facts.roll >= EMPOWERED_ON ? empowered : power.amount;
    const piece = target.tag;
    const changes = facts.power === BASIC ? effectsOn(table, unit, 'smite-damage', target) : [];
    announceRules(play, unit, 'damage', changes);
    const rolled = (): number => rollAmount(dice, rollOf(changes, 'smite-damage', amount));
    if (effect === 'mortal') suffer(play, target, 'wounds', rolled(), centre(unit), 'psychic');
    else if (effect === 'heal') play.announce('healed', { piece, count: heal(table, target, rolled()) });
    else if (effect === 'teleport') play.interrupt({ name: 'teleport', seats: [unit.seat], facts: { piece } });
    else {
      target.spells = [...target.spells, { seat: unit.seat, name, until: 'psychic', effects: lingeringOf(power) }];
      play.announce('enchanted', { piece, word: name, effect: power.effects?.length ? 'rules' : effect, amount, only });
    }
  },
};

export const teleport: Rules<'teleport'> = {
  rule: 36,
  reaction: true,
  ask({ table }, _seat, { facts }, heuristics) {
    const unit = offeredUnit(table, facts.piece);
    const proposals = heuristics.teleportProposals(table, unit);
    const place = placeOffer('deploy', table, [unit], () => proposals, centre);
    return { offers: [place, offer('done')], fallback: action('done') };
  },
  verbs: {
    deploy(play, seat, { from, to, how }, task) {
      if (how !== undefined) refuse(fault(36, 'stray-argument'));
      const { table } = play;
      const unit = unitInHand(table, task.facts.piece, from, 36);
      unit.models = readFormation(table, to, centre(unit), 36, (at) => teleported(table, unit, at));
      unit.trail = [];
      note(unit, 'moved');
      play.announce('teleported', whereIs(unit));
      finish(task, seat);
    },
    done(play, seat, _args, task) {
      play.announce('stayed', { piece: task.facts.piece });
      finish(task, seat);
    },
  },
};

function smiters(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => castable(table, unit).has(BASIC));
}

/** By their places, which are the values of `name`. */
function otherPowers(table: Table, unit: Unit): number[] {
  return [...castable(table, unit).keys()].filter((index) => index !== BASIC);
}

function psychicOffers(table: Table, seat: Seat): Offer[] {
  const offers: Offer[] = [];
  const basic = tagsOf(smiters(table, seat));
  if (basic.length > 0) offers.push(offer('smite', oneOf('from', ['all', ...basic])));
  const learned = tagsOf(fielded(table, seat).filter((unit) => otherPowers(table, unit).length > 0));
  if (learned.length === 0) return offers;
  const targets = ({ from, name }: Args): number[] => {
    const unit = offeredUnit(table, from);
    return tagsOf(powerTargets(table, unit, powerOf(table, unit, Number(name))));
  };
  const powers = field('name', ({ from }) => otherPowers(table, offeredUnit(table, from)));
  return [...offers, offer('cast', oneOf('from', learned), powers, field('to', targets))];
}

export const psychic: Rules<'psychic'> = {
  rule: 30,
  open: ({ table }) => lapse(table, 'psychic'),
  idle: (table, seat) => fielded(table, seat).every((unit) => castable(table, unit).size === 0),
  ask: ({ table }, seat) => ({
    offers: [...psychicOffers(table, seat), offer('done')],
    fallback: action('done'),
    stint: `${table.round}:shooting`,
  }),
  verbs: {
    smite(play, seat, { from }) {
      const { table } = play;
      for (const unit of from === 'all' ? smiters(table, seat).toReversed() : [ownUnit(table, seat, from, 30)]) {
        if (!castable(table, unit).has(BASIC)) refuse(fault(30, 'cannot-smite', { piece: unit.tag }));
        play.interrupt({ name: 'casting', seats: [], facts: { piece: unit.tag, target: 0, power: BASIC } });
      }
    },
    cast(play, seat, { from, name, to }) {
      const { table } = play;
      const unit = ownUnit(table, seat, from, 36);
      const index = Number(name);
      const power = castable(table, unit).get(index) ?? refuse(fault(36, 'cannot-cast', { piece: unit.tag }));
      const target = pickPiece(powerTargets(table, unit, power), to, fault(36, 'wrong-target'));
      play.interrupt({ name: 'casting', seats: [], facts: { piece: unit.tag, target: target.tag, power: index } });
    },
    done,
  },
};
