// Naming logistics units (BR-11, BR-26).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { action, fault, offer, type Rules } from './spec.ts';
import { isInfantry, type Table, type Unit } from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';

const MOST_MODELS = 10;

function named(table: Table, seat: Seat): Unit[] {
  return table.units.filter((unit) => unit.seat === seat && unit.logistics);
}

function candidates(table: Table, seat: Seat): Unit[] {
  if (named(table, seat).length > 0 && checkStratagem(table, seat, 'logistics')) return [];
  const suits = (unit: Unit): boolean => isInfantry(table, unit) && unit.models.length <= MOST_MODELS;
  return table.units.filter((unit) => unit.seat === seat && !unit.logistics && suits(unit));
}

export const logistics: Rules<'logistics'> = {
  rule: 11,
  overtakes: ['halving'],
  idle: (table, seat) => candidates(table, seat).length === 0,
  ask({ table }, seat, _task, heuristics) {
    const units = candidates(table, seat);
    const name = offer('logistics', oneOf('from', tagsOf(units)));
    if (named(table, seat).length > 0) return { offers: [offer('done'), name], fallback: action('done') };
    const from = heuristics.logisticsUnit(table, units)?.tag ?? 0;
    return { offers: [name], fallback: action('logistics', { from }) };
  },
  verbs: {
    logistics(play, seat, { from }) {
      const own = named(play.table, seat).find(({ tag }) => tag === from);
      if (own) refuse(fault(11, 'is-logistics', { piece: own.tag }));
      const unit = pickPiece(candidates(play.table, seat), from, fault(11, 'not-logistics'));
      if (named(play.table, seat).length > 0) pay(play, seat, 'logistics');
      unit.logistics = true;
      play.announce('logistics', { piece: unit.tag });
    },
    done({ table }, seat, _args, task) {
      if (named(table, seat).length === 0) refuse(fault(11, 'not-logistics'));
      finish(task, seat);
    },
  },
};
