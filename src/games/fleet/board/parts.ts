// A ship's speed band, turns and ranges, for the live board.
import type { Pace, Parts } from '../../../tabletop/board/parts.ts';
import { bandOf, sharpestTurn } from '../rules/course.ts';
import { gunsOf, rangeOf } from '../rules/gunnery.ts';
import type { Event } from '../rules/spec.ts';
import { has, hasSpeed, SPEEDS, shipOf, type View } from '../rules/state.ts';
import { wingBand } from '../rules/wing.ts';

/** While speeds are set, how far each would take it. */
function paces({ table }: View, tag: number): Pace[] {
  const ship = shipOf(table, tag);
  const turn = ship.class < 3 ? sharpestTurn(ship) : undefined;
  const task = table.agenda[0]?.name;
  if (has(table, ship, 'station') || task === 'fire') return [];
  if (task !== 'speeds' || !hasSpeed(table, ship)) return [{ ...wingBand(table, ship), turn }];
  return SPEEDS.map((speed) => ({ most: bandOf(table, { ...ship, speed }).most, turn }));
}

function ranges({ table }: View, tag: number): number[] {
  const ship = { ...shipOf(table, tag), fired: [] };
  return gunsOf(table, ship).map((gun) => rangeOf(ship, gun));
}

export const parts: Parts<View, Event> = {
  paces,
  ranges,
  menace: (view, tag) => Math.max(0, ...ranges(view, tag)),
  dice: (event) =>
    event.type === 'hit' || event.type === 'miss'
      ? [{ value: event.roll, seat: event.seat, isLost: event.type === 'miss' }]
      : [],
};
