// The table as a grid of inches: how slow and how high each square is, and the quickest way from it to each edge.

import FlatQueue from 'flatqueue';
import { must } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { intrudes } from '../../../../tabletop/outline.ts';
import type { Point } from '../../../../tabletop/point.ts';
import type { Sight } from '../../../../tabletop/sight.ts';
import { EDGES, type Edge, type Extent, toEdge } from '../../../../tabletop/spots.ts';
import { COSTS } from '../../rules/ground.ts';
import type { Table } from '../../rules/state.ts';

/** A house cannot be crossed, but a way must lead from its squares too. */
const HOUSE = 9;
/** What a house in the way adds to a chase, for which no way is plotted. */
const DETOUR = 1.5;
const STATURE = 1.2;
const WAIST = 0.4;

export interface Place {
  x: number;
  y: number;
  level: number;
}

export interface Exit {
  readonly edge: Edge;
  /** By square: what the way costs, and its next square; -1 at the edge. */
  readonly costs: Float32Array;
  readonly next: Int32Array;
}

export interface Streets {
  readonly extent: Extent;
  readonly goings: Float32Array;
  readonly heights: Float32Array;
  /** In the order of `EDGES`. */
  readonly exits: readonly Exit[];
}

function squareAt({ width, height }: Extent, x: number, y: number): number {
  return Math.max(0, Math.min(height - 1, y | 0)) * width + Math.max(0, Math.min(width - 1, x | 0));
}

function middleOf({ width }: Extent, square: number): Point {
  return [(square % width) + 0.5, Math.floor(square / width) + 0.5];
}

function exitBy(extent: Extent, goings: Float32Array, edge: Edge): Exit {
  const { width, height } = extent;
  const costs = new Float32Array(goings.length).fill(Infinity);
  const next = new Int32Array(goings.length).fill(-1);
  const queue = new FlatQueue<number>();
  for (let square = 0; square < goings.length; square++) {
    if (goings[square] === HOUSE || toEdge(extent, middleOf(extent, square), edge) > 1) continue;
    costs[square] = 0;
    queue.push(square, 0);
  }
  for (let square = queue.pop(); square !== undefined; square = queue.pop()) {
    const column = square % width;
    const row = Math.floor(square / width);
    for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
        const other = y * width + x;
        const step = x === column || y === row ? 1 : 1.35;
        const cost = Math.fround((costs[square] as number) + step * (goings[other] as number));
        if (cost >= (costs[other] as number)) continue;
        costs[other] = cost;
        next[other] = square;
        queue.push(other, cost);
      }
    }
  }
  return { edge, costs, next };
}

function survey({ width, height, square: side, terrain }: Table): Streets {
  const extent = { width, height, square: side };
  const goings = new Float32Array(width * height).fill(1);
  const heights = new Float32Array(width * height);
  for (const { kind, outline, height: top } of terrain) {
    const going = kind === 'house' ? HOUSE : (COSTS[kind] ?? 1);
    const radius = kind === 'wall' ? 0.3 : 0.1;
    for (let square = 0; square < goings.length; square++) {
      if (!intrudes({ at: middleOf(extent, square), radius }, outline)) continue;
      goings[square] = Math.max(goings[square] as number, going);
      heights[square] = Math.max(heights[square] as number, top);
    }
  }
  return { extent, goings, heights, exits: EDGES.map((edge) => exitBy(extent, goings, edge)) };
}

export function streetsOf(table: Table): Streets {
  return memo(table.terrain, 'streets', () => survey(table));
}

export function exitOf({ exits }: Streets, edge: Edge): Exit {
  return must(exits[EDGES.indexOf(edge)], 'exit');
}

/** The inches of movement that it takes to leave the table by an exit. */
export function toGo({ extent }: Streets, { edge, costs }: Exit, at: Point): number {
  const square = squareAt(extent, at[0], at[1]);
  return (costs[square] as number) + toEdge(extent, at, edge) - toEdge(extent, middleOf(extent, square), edge);
}

/** Where an allowance takes a model on its way to an exit. */
export function onTheWayOut({ extent }: Streets, { costs, next }: Exit, from: Place, allowance: number): Point {
  let square = squareAt(extent, from.x, from.y);
  const goal = (costs[square] as number) - allowance + 0.5;
  while ((costs[square] as number) > goal && next[square] !== -1) square = next[square] as number;
  return middleOf(extent, square);
}

/** About what each inch of a straight way costs, from three of its points. */
export function roughness({ extent, goings }: Streets, from: Place, to: Place): number {
  let total = 0;
  for (let share = 1 / 6; share < 1; share += 1 / 3) {
    const going = goings[
      squareAt(extent, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    ] as number;
    total += going === HOUSE ? DETOUR : going;
  }
  return total / 3;
}

export function sightBetween({ extent, heights }: Streets, from: Place, to: Place, length: number): Sight {
  let sight: Sight = 'clear';
  for (let along = 1; along < length - 0.7; along++) {
    const share = along / length;
    const top = heights[squareAt(extent, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)] as number;
    const eye = from.level + (to.level - from.level) * share + STATURE;
    if (top > eye) return 'none';
    if (top > eye - (STATURE - WAIST) * share) sight = 'partial';
  }
  return sight;
}
