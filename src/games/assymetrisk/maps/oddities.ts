// What is said of a board's borders, when it is read and after each correction.
import { must } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import type { Atlas } from '../atlas.ts';
import { exitsOf, layOutBoard } from '../rules/board.ts';
import { maps } from './words.ts';

export function figuresOf({ territories, continents, borders, oneWay = [], seaLanes }: Atlas): Record<string, number> {
  return {
    territories: territories.length,
    continents: continents.length,
    borders: borders.length + oneWay.length,
    oneWay: oneWay.length,
    seaLanes: seaLanes.length,
  };
}

/** What will make the game on this map unusual. */
export function oddities(atlas: Atlas): Remark[] {
  const board = layOutBoard(atlas, 'linked');
  const name = (id: string): string => must(board.names[id], id).en;
  const { oneWay = [], seaLanes } = atlas;
  const [island] = board.islands;
  return [
    ...oneWay
      .slice(0, 1)
      .map(([from, to]) => maps.remark('one-way', { count: oneWay.length, from: name(from), to: name(to) })),
    ...board.territories
      .filter((id) => exitsOf(board, id).length === 0 && oneWay.some(([, to]) => to === id))
      .map((id) => maps.remark('dead-end', { name: name(id) })),
    ...(island ? [maps.remark('cut-off', { count: board.islands.length, name: name(island) })] : []),
    ...(seaLanes.length > 0 ? [maps.remark('sea-lanes', { count: seaLanes.length })] : []),
  ];
}
