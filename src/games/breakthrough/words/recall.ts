// What the referee does not play, recalled to its owner where it matters (BR-39).

import type { Seat } from '../../../engine/decision.ts';
import { toRecall } from '../../../tabletop/effects/recall.ts';
import type { Phase } from '../../../tabletop/effects/terms.ts';
import { rulesOf } from '../rules/book.ts';
import { isEngaged, sheetOf, type Table, type Unit, type View } from '../rules/state.ts';

/** Standing orders answer most questions of fights and morale, so those rules are recalled ahead too. */
function phasesAt(table: Table, unit: Unit, task: string): Phase[] {
  if (unit.status === 'reserve') return task === 'deploy' || task === 'deploy-posted' ? ['deployment'] : [];
  if (unit.status === 'destroyed') return [];
  switch (task) {
    case 'movement':
      return unit.status === 'table' && isEngaged(table, unit) ? ['movement', 'fight', 'morale'] : ['movement'];
    case 'psychic':
    case 'shooting':
      return [task];
    case 'charges':
      return ['charge', 'fight'];
    case 'fight':
    case 'strike':
      return ['fight'];
    case 'bravery':
      return ['morale'];
    default:
      return [];
  }
}

/** Each rule, with the numbers of the units that have it. */
export function recall({ table }: View, seat: Seat, task: string): string[] {
  const holders = new Map<string, number[]>();
  for (const unit of table.units.filter((each) => each.seat === seat))
    for (const name of toRecall(rulesOf(sheetOf(table, unit)), phasesAt(table, unit, task)))
      holders.set(name, [...(holders.get(name) ?? []), unit.tag]);
  return [...holders].map(([name, tags]) => `${name} (${tags.join(', ')})`);
}
