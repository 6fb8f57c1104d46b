// Rounds, turns and morale (BR-2, BR-8, BR-32).
import { action, offer, oneOf } from '../../../engine/decision.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import { finish, refuse } from '../../../tabletop/table.ts';
import { CASUALTIES, clearUp, harm, nextCasualty } from './damage.ts';
import { judge } from './objectives.ts';
import { centre, fault, fielded, profileOf, ROUNDS, type Rules, sideOf, type Table, type Unit } from './state.ts';

/** Pays for the objectives, and opens the next round. */
export const round: Rules = {
  rule: 2,
  close(play) {
    const { table } = play;
    for (const [seat, side] of table.round > 0 ? table.sides.entries() : []) {
      const paying = table.objectives.filter(({ holder, paid }) => holder === seat && !paid);
      for (const each of paying) each.paid = each.taken;
      side.points += paying.length;
      if (paying.length > 0) play.announce('income', { seat, count: paying.length });
    }
    if (table.round === ROUNDS) {
      judge(play);
      return;
    }
    table.round += 1;
    play.announce('round', { round: table.round });
    for (const side of table.sides) Object.assign(side, { played: [], wave: null });
    table.agenda.push({ name: 'stratagems', seats: [0, 1] }, { name: 'round', seats: [] });
  },
};

export const turn: Rules = {
  rule: 2,
  close(play, { facts }) {
    const { table } = play;
    const seat = Number(facts?.seat);
    table.active = seat;
    for (const unit of table.units)
      Object.assign(unit, { deeds: [], haste: 0, fired: [], quarry: [], losses: 0, jobs: 0 });
    for (const unit of fielded(table, seat)) unit.trail = [];
    const phases: Table['agenda'] = [
      ...(['movement', 'psychic', 'shooting', 'charges'] as const).map((name) => ({ name, seats: [seat] })),
      { name: 'melee', seats: [], facts: { seat } },
      { name: 'morale', seats: [] },
    ];
    play.interrupt(
      { name: 'casualties', seats: [1 - seat] },
      ...phases.flatMap((phase) => [phase, { name: 'secure' as const, seats: [] }]),
    );
  },
};

/** Asked once for the enemy's whole turn, so that no volley has to wait. */
export const casualties: Rules = {
  rule: 30,
  reaction: true,
  idle: (table, seat) => !fielded(table, seat).some(({ models }) => models.length > 1),
  ask: ({ table }, seat) => ({
    offers: [offer('casualties', oneOf('answer', CASUALTIES))],
    fallback: action('casualties', { answer: sideOf(table, seat).casualties }),
  }),
  verbs: {
    casualties({ table }, seat, { answer }, step) {
      sideOf(table, seat).casualties = CASUALTIES.find((each) => each === answer) ?? refuse(fault(30, 'unknown'));
      finish(step, seat);
    },
  },
};

/** BR-16: its own side's flag adds 1. */
export function leadershipOf(table: Table, unit: Unit): number {
  const flag = table.works.some(
    (work) => work.kind === 'post' && work.seat === unit.seat && within(leastGap(work, unit.models), 3),
  );
  return Math.max(...unit.models.map((model) => profileOf(table, unit, model).Ld)) + Number(flag);
}

export const morale: Rules = {
  rule: 32,
  close(play) {
    const { table } = play;
    for (const unit of table.units.filter(({ status, losses }) => status === 'table' && losses > 0)) {
      const [roll, { losses, models }, needs] = [play.dice.roll(6), unit, leadershipOf(table, unit)];
      const count = Math.min(models.length, Math.max(0, roll + losses - needs));
      play.announce(count > 0 ? 'broke' : 'steady', { piece: unit.tag, roll, losses, needs, count });
      for (let left = count; left > 0; left--) harm(unit, nextCasualty(table, unit, centre(unit)), Infinity);
      // Those who run away do not explode.
      clearUp(
        play,
        unit,
        models.map((model) => ({ ...model, radius: Math.min(1, model.radius) })),
      );
    }
  },
};
