import { best, must } from '../../../engine/lists.ts';

export type Territory = string;

export interface Names {
  readonly en: string;
  readonly fr: string;
  readonly aliases?: readonly string[];
}

export interface Continent {
  readonly id: string;
  readonly names: Names;
  readonly bonus: number;
  readonly territories: readonly Territory[];
}

/** A board as the rules see it. Each game stores its own, so it outlives any change to the map. */
export interface Board {
  readonly id: string;
  readonly territories: readonly Territory[];
  readonly names: Readonly<Record<Territory, Names>>;
  /** Where one can go from each territory; a one-way border is listed on one side only. */
  readonly exits: Readonly<Record<Territory, readonly Territory[]>>;
  readonly continents: readonly Continent[];
  /** The territories cut off from the mainland. */
  readonly islands: readonly Territory[];
}

export type Border = readonly [Territory, Territory];

/** A board before the `islands` option is applied (AS-1). */
export interface Survey {
  readonly id: string;
  readonly territories: readonly { readonly id: Territory; readonly names: Names }[];
  readonly continents: readonly Continent[];
  readonly borders: readonly Border[];
  readonly seaLanes: readonly Border[];
  readonly oneWay?: readonly Border[];
}

export function exitsOf(board: Pick<Board, 'exits'>, territory: Territory): readonly Territory[] {
  return must(board.exits[territory], territory);
}

/** Those that it can reach, and those that can reach it. */
export function neighboursOf(board: Board, territory: Territory): Territory[] {
  return board.territories.filter(
    (id) => exitsOf(board, territory).includes(id) || exitsOf(board, id).includes(territory),
  );
}

/** Splits territories into the groups that touch, whichever way a border runs. */
export function connectedParts(board: Pick<Board, 'exits'>, territories: readonly Territory[]): Territory[][] {
  const touching = new Map(territories.map((id) => [id, [...exitsOf(board, id)]]));
  for (const id of territories) for (const other of exitsOf(board, id)) touching.get(other)?.push(id);
  const left = new Set(territories);
  const parts: Territory[][] = [];
  for (const start of left) {
    const part = [start];
    left.delete(start);
    for (const reached of part) part.push(...(touching.get(reached) ?? []).filter((other) => left.delete(other)));
    parts.push(part);
  }
  return parts;
}

export function layOutBoard(survey: Survey, islands: 'isolated' | 'linked'): Board {
  const territories = survey.territories.map(({ id }) => id);
  const twoWay = islands === 'linked' ? [...survey.borders, ...survey.seaLanes] : survey.borders;
  const crossings = [...twoWay, ...twoWay.map(([a, b]): Border => [b, a]), ...(survey.oneWay ?? [])];
  const neighbours = (id: Territory): Territory[] =>
    crossings.filter(([from, to]) => from === id && to !== id).map(([, to]) => to);
  const exits = Object.fromEntries(territories.map((id) => [id, [...new Set(neighbours(id))]]));
  const [mainland = []] = best(connectedParts({ exits }, territories), (part) => part.length);
  return {
    id: survey.id,
    territories,
    names: Object.fromEntries(survey.territories.map(({ id, names }) => [id, names])),
    exits,
    // Anyone would hold all of an empty continent.
    continents: survey.continents.filter((continent) => continent.territories.length > 0),
    islands: territories.filter((id) => !mainland.includes(id)),
  };
}
