import type { Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { type Base, leastGap, within } from '../../../tabletop/point.ts';
import { effectsOn } from './gathering.ts';
import { fault } from './spec.ts';
import { foesOf, type Table } from './state.ts';

/** BR-41: judges a base's place by the enemies that keep arrivals away. */
export function checkRepelled(table: Table, seat: Seat): (base: Base) => Refusal | undefined {
  const wards = foesOf(table, seat).flatMap((foe) =>
    doing(effectsOn(table, foe, 'repel'), 'repel').map(({ effect }) => ({ foe, reach: effect.within })),
  );
  return (base) => {
    const ward = wards.find(({ foe, reach }) => within(leastGap(base, foe.models), reach));
    return (
      ward && fault(41, 'too-close', { other: ward.foe.tag, by: ward.reach + 0.03 - leastGap(base, ward.foe.models) })
    );
  };
}
