// The boards that a lobby can choose from: the built-in ones, then the server's own maps.
import type { LibraryItems } from '../../engine/settings.ts';
import { type Atlas, atlasOf, BOARDS } from './atlas.ts';
import { atlasFrom } from './library-map.ts';
import { layOutBoard } from './rules/board.ts';

/** What the lobby's settings need to know of a board. Libraries store it. */
export interface Summary extends Pick<Atlas, 'islands' | 'secession'> {
  readonly territories: number;
  readonly continents: number;
  readonly seaLanes: boolean;
  /** How many the map has had. A game keeps the summary that it started with. */
  readonly corrections?: number;
  /** Whether any land is cut off, under each value of the `islands` setting. */
  readonly cutOff: Readonly<Record<Atlas['islands'], boolean>>;
}

export function summaryOf(atlas: Atlas): Summary {
  const isolated = layOutBoard(atlas, 'isolated');
  const linked = layOutBoard(atlas, 'linked');
  return {
    islands: atlas.islands,
    secession: atlas.secession,
    territories: linked.territories.length,
    continents: linked.continents.length,
    seaLanes: atlas.seaLanes.length > 0,
    corrections: atlas.corrections?.length,
    cutOff: { isolated: isolated.islands.length > 0, linked: linked.islands.length > 0 },
  };
}

export function boardsIn(library: LibraryItems): string[] {
  return [...BOARDS, ...library.map(({ id }) => id)];
}

const builtIn = new Map<string, Summary>();

export function summaryIn(board: string, library: LibraryItems): Summary {
  const item = library.find(({ id }) => id === board);
  if (item) return item.summary as Summary;
  const summary = builtIn.get(board) ?? summaryOf(atlasOf(board));
  builtIn.set(board, summary);
  return summary;
}

export function atlasIn(board: string, library: LibraryItems = []): Atlas {
  const item = library.find(({ id }) => id === board);
  return item ? atlasFrom(item) : atlasOf(board);
}
