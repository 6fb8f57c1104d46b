// AS-36: how many territories a secession takes in the balanced preset. docs/computers.md has the measurements.
import type { Board } from './rules/board.ts';

/** For 3, 4 and 5 players. */
const TUNED: Readonly<Record<string, readonly number[]>> = {
  france: [4, 3, 2],
  'france-1950s': [4, 4, 3],
  europe: [6, 5, 5],
  world: [6, 5, 5],
  usa: [7, 6, 5],
  departments: [9, 7, 6],
};

export function tunedSecession({ id, territories }: Board, seats: number): number {
  const column = Math.max(0, Math.min(2, seats - 3));
  return TUNED[id]?.[column] ?? Math.max(2, Math.round(Math.sqrt(territories.length) * (0.9 - column * 0.13)));
}
