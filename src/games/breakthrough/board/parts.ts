// A unit's pace and ranges, and the works and models that can be chosen, for the live board.
import type { Parts } from '../../../tabletop/board/parts.ts';
import { LIKELY_CHARGE } from '../orders/leeway.ts';
import { CHARGE_RANGE } from '../rules/charges.ts';
import { paceOf } from '../rules/formation.ts';
import { COHERENCY } from '../rules/room.ts';
import { reachOf } from '../rules/shots.ts';
import type { Event } from '../rules/spec.ts';
import { isEngaged, type View } from '../rules/state.ts';
import { offeredUnit } from '../rules/tags.ts';

export const parts: Parts<View, Event> = {
  coherency: COHERENCY,
  paces({ table }, tag) {
    const [task] = table.agenda;
    if (task?.name === 'closing') return [{ most: task.facts.length }];
    const most = task?.name === 'shooting' || task?.name === 'charges' ? 0 : paceOf(table, offeredUnit(table, tag));
    return most > 0 ? [{ most }] : [];
  },
  ranges({ table }, tag) {
    if (table.agenda[0]?.name === 'charges') return [CHARGE_RANGE];
    return [reachOf(table, offeredUnit(table, tag))].filter((range) => range > 0);
  },
  menace({ table }, tag) {
    const unit = offeredUnit(table, tag);
    const pace = paceOf(table, unit);
    return pace > 0 && !isEngaged(table, unit) ? pace + LIKELY_CHARGE : 0;
  },
  spotOf({ table }, { verb }, value) {
    const [task] = table.agenda;
    if (verb === 'dismantle') return table.works.find(({ id }) => `work-${id}` === value);
    if (task?.name !== 'victim' && task?.name !== 'losses') return undefined;
    return offeredUnit(table, task.facts.piece).models[Number(value) - 1];
  },
  dice: (event) =>
    event.type === 'dice'
      ? (event.rolls.match(/\d/g) ?? []).map((digit) => ({ value: Number(digit), seat: event.seat }))
      : [],
};
