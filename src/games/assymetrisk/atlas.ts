// A board with its drawing. scripts/boards derives the built-in ones, and maps/ reads the players' own.

import { must } from '../../engine/lists.ts';
import type { Point, Rect } from '../../picture/plane.ts';
import departments from './atlases/departments.json' with { type: 'json' };
import europe from './atlases/europe.json' with { type: 'json' };
import france from './atlases/france.json' with { type: 'json' };
import fifties from './atlases/france-1950s.json' with { type: 'json' };
import usa from './atlases/usa.json' with { type: 'json' };
import world from './atlases/world.json' with { type: 'json' };
import type { Border, Continent, Names, Survey, Territory } from './rules/board.ts';
import type { Rules } from './rules/state.ts';

export type Ring = readonly Point[];

export interface Land {
  readonly id: Territory;
  readonly names: Names;
  readonly rings: readonly Ring[];
  /** The point deepest inside. */
  readonly anchor: Point;
}

/** How a link is drawn where the outlines do not show it: one stroke, or two where it leaves by the edge. */
export interface Crossing {
  readonly between: Border;
  readonly strokes: readonly Ring[];
  readonly oneWay?: boolean;
  /** No link at all: the line that two territories share, where their border was removed. */
  readonly isWall?: boolean;
}

/** A border that was added or removed in the library. */
export interface Correction {
  readonly between: Border;
  /** What was drawn between the two until then. */
  readonly replaced: readonly Crossing[];
}

/** A part of the map drawn again, larger, for territories too small for their regiments. */
export interface Inset {
  readonly source: Rect;
  readonly frame: Rect;
  readonly territories: readonly Territory[];
}

/** In pixels. Libraries and games store these, so later releases must open this shape. */
export interface Atlas extends Survey {
  readonly names: Names;
  readonly width: number;
  readonly height: number;
  readonly territories: readonly Land[];
  /** Those with no label are named in a key. */
  readonly continents: readonly (Continent & { readonly rings: readonly Ring[]; readonly label?: Point })[];
  readonly crossings: readonly Crossing[];
  /** The oldest first. */
  readonly corrections?: readonly Correction[];
  readonly insets?: readonly Inset[];
  /** Frames around land that is drawn nearer than it lies. */
  readonly overseas?: readonly Rect[];
  readonly islands: 'isolated' | 'linked';
  readonly secession: Pick<Rules['secession'], 'unit' | 'count'>;
}

export const BOARDS = ['france', 'departments', 'france-1950s', 'europe', 'usa', 'world'] as const;

const BUILT_IN = new Map<string, unknown>(
  [france, departments, fifties, europe, usa, world].map((atlas) => [atlas.id, atlas]),
);

export function atlasOf(id: string): Atlas {
  return must(BUILT_IN.get(id), `board ${id}`) as Atlas;
}
