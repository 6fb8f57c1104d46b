// A warrior's paces and ranges, and the table's edges, for the live board.
import type { Parts } from '../../../tabletop/board/parts.ts';
import { besideEdge, EDGES, middle } from '../../../tabletop/spots.ts';
import { chargePace, fullPace, walkingPace } from '../rules/pace.ts';
import type { Event } from '../rules/spec.ts';
import { isEngaged, isSteady, modelOf, type View, warriorOf } from '../rules/state.ts';
import { missileWeaponsOf } from '../rules/weapons.ts';

/** The radius of the spot that stands for an edge. */
const GATE = 2.5;

export const parts: Parts<View, Event> = {
  leaving: 'escape',
  paces({ table }, tag) {
    const model = modelOf(table, tag);
    const task = table.agenda[0]?.name;
    if (task === 'charges') return [{ most: chargePace(table, model) }];
    const gaits = task === 'shooting' ? [] : [walkingPace(table, model), fullPace(table, model)];
    return [...new Set(gaits)].map((most) => ({ most }));
  },
  ranges: ({ table }, tag) =>
    [...missileWeaponsOf(warriorOf(table, modelOf(table, tag))).values()].map(({ range }) => range),
  menace({ table }, tag) {
    const model = modelOf(table, tag);
    return isSteady(model) && !isEngaged(table, model) ? chargePace(table, model) : 0;
  },
  spotOf({ table }, { verb }, value) {
    const edge = verb === 'edge' ? EDGES.find((each) => each === value) : undefined;
    return edge && { at: besideEdge(table, middle(table), edge, GATE + 0.5), radius: GATE };
  },
  dice: (event) => (event.type === 'to-hit' ? [{ value: event.roll, seat: event.seat, isLost: !event.passed }] : []),
};
