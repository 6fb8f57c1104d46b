// Rounds and turns (BR-2, BR-8).

import { hasTimedRules } from './moments.ts';
import type { Play, Rules } from './spec.ts';
import { fielded, heldBy, ROUNDS, type Table } from './state.ts';
import { lapse } from './uses.ts';
import { judge } from './victory.ts';

/** BR-8. An objective that is taken away pays once. */
function payIncome(play: Play): void {
  for (const [seat, side] of play.table.sides.entries()) {
    const paying = heldBy(play.table, seat).filter(({ paid }) => !paid);
    for (const each of paying) each.paid = each.taken;
    side.points += paying.length;
    if (paying.length > 0) play.announce('income', { seat, count: paying.length });
  }
}

/** Pays for the objectives, and opens the next round. */
export const round: Rules<'round'> = {
  rule: 2,
  close(play) {
    const { table } = play;
    if (table.round > 0) payIncome(play);
    if (table.round === ROUNDS) {
      judge(play);
      return;
    }
    table.round += 1;
    play.announce('round', { round: table.round });
    for (const side of table.sides) {
      side.played = [];
      side.wave = null;
    }
    table.agenda.push({ name: 'stratagems', seats: [0, 1] }, { name: 'round', seats: [] });
  },
};

const PHASES = ['movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'] as const;

export const turn: Rules<'turn'> = {
  rule: 2,
  close(play, { facts }) {
    const { table } = play;
    const { seat } = facts;
    table.active = seat;
    lapse(table, 'turn');
    for (const unit of table.units)
      Object.assign(unit, {
        earlier: unit.deeds,
        deeds: [],
        haste: 0,
        fired: [],
        tried: [],
        quarry: [],
        losses: 0,
        jobs: 0,
      });
    for (const unit of fielded(table, seat)) unit.trail = [];
    const tasks: Record<(typeof PHASES)[number], Table['agenda'][number]> = {
      movement: { name: 'movement', seats: [seat] },
      psychic: { name: 'psychic', seats: [seat] },
      shooting: { name: 'shooting', seats: [seat] },
      charge: { name: 'charges', seats: [seat] },
      fight: { name: 'melee', seats: [], facts: { seat } },
      morale: { name: 'morale', seats: [] },
    };
    const isTimed = hasTimedRules(table);
    const tasksOf = (phase: (typeof PHASES)[number]): Table['agenda'] => {
      const opening: Table['agenda'] = isTimed ? [{ name: 'phase', seats: [], facts: { phase } }] : [];
      return [...opening, tasks[phase], { name: 'secure', seats: [] }];
    };
    play.interrupt(
      { name: 'casualties', seats: [1 - seat] },
      { name: 'rerolls', seats: [0, 1] },
      ...PHASES.flatMap(tasksOf),
    );
  },
};
