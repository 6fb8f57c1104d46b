// The built-in boards, which scripts/boards derives from real outlines.
import { readFileSync } from 'node:fs';
import { packageFile } from '../../engine/package.ts';
import type { Point } from '../../picture/pen.ts';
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

/** A survey with its drawing, in pixels. */
export interface Atlas extends Survey {
  readonly names: Names;
  readonly width: number;
  readonly height: number;
  readonly territories: readonly Land[];
  readonly continents: readonly (Continent & { readonly rings: readonly Ring[]; readonly label: Point })[];
  /** How each sea lane is drawn: one stroke, or two where it leaves by the edge. */
  readonly crossings: readonly { readonly between: Border; readonly strokes: readonly Ring[] }[];
  readonly islands: 'isolated' | 'linked';
  readonly secession: Pick<Rules['secession'], 'unit' | 'count'>;
}

export const BOARDS = ['france', 'world'] as const;

const opened = new Map<string, Atlas>();

export function atlasOf(id: string): Atlas {
  const atlas = opened.get(id) ?? (JSON.parse(readFileSync(packageFile(`boards/${id}.json`), 'utf8')) as Atlas);
  opened.set(id, atlas);
  return atlas;
}
