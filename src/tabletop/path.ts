// The line that a base's centre follows.
import { must } from '../engine/lists.ts';
import { firstContact, type Outline, penetrates, spanOn } from './outline.ts';
import { ahead, distance, type Point, toward } from './point.ts';

export type Path = readonly Point[];

/** A turn in degrees, to the right if positive, then a straight run. */
export interface Leg {
  readonly turn: number;
  readonly length: number;
}

export function endOf(path: Path): Point {
  return must(path[path.length - 1], 'point');
}

/** Each with how far along the path it starts. */
export function segmentsOf(path: Path): [from: Point, to: Point, start: number][] {
  let covered = 0;
  return path.slice(1).map((to, at) => {
    const from = path[at] ?? to;
    const start = covered;
    covered += distance(from, to);
    return [from, to, start];
  });
}

export function lengthOf(path: Path): number {
  let length = 0;
  for (let at = 1; at < path.length; at++) length += distance(path[at - 1] as Point, path[at] as Point);
  return length;
}

export function truncated(path: Path, length: number): Path {
  const kept = path.slice(0, 1);
  let covered = 0;
  for (let at = 1; at < path.length; at++) {
    const from = path[at - 1] as Point;
    const to = path[at] as Point;
    const end = covered + distance(from, to);
    kept.push(end > length ? toward(from, to, Math.max(0, length - covered)) : to);
    if (end > length) break;
    covered = end;
  }
  return kept;
}

export function pathOf(from: Point, heading: number, legs: readonly Leg[]): Path {
  const path = [from];
  let facing = heading;
  for (const { turn, length } of legs) {
    facing += turn;
    if (length > 0) path.push(ahead(endOf(path), facing, length));
  }
  return path;
}

/** How far along a path a base first touches an outline. */
export function contactAlong(path: Path, radius: number, outline: Outline): number | undefined {
  let covered = 0;
  for (let at = 1; at < path.length; at++) {
    const from = path[at - 1] as Point;
    const to = path[at] as Point;
    const entry = firstContact(from, to, radius, outline);
    if (entry !== undefined) return covered + entry;
    covered += distance(from, to);
  }
  return undefined;
}

/** Whether a base that follows a path does more than graze an outline. */
export function runsInto(path: Path, radius: number, outline: Outline): boolean {
  for (let at = 1; at < path.length; at++)
    if (penetrates(path[at - 1] as Point, path[at] as Point, radius, outline)) return true;
  return false;
}

/** The stretches of a path along which a base is on an outline. */
export function spansAlong(path: Path, radius: number, outline: Outline): [number, number][] {
  const spans: [number, number][] = [];
  let covered = 0;
  for (let at = 1; at < path.length; at++) {
    const from = path[at - 1] as Point;
    const to = path[at] as Point;
    const span = spanOn(from, to, radius, outline);
    if (span) spans.push([covered + span[0], covered + span[1]]);
    covered += distance(from, to);
  }
  return spans;
}

/** Ground on which each unit of distance costs several. */
export interface Going {
  readonly outline: Outline;
  readonly cost: number;
}

function stretchesOf(path: Path, goings: readonly Going[]): { length: number; cost: number }[] {
  const spans: { span: [number, number]; cost: number }[] = [];
  const marks = [lengthOf(path)];
  for (const { outline, cost } of goings) {
    for (const span of spansAlong(path, 0, outline)) {
      spans.push({ span, cost });
      marks.push(...span);
    }
  }
  marks.sort((a, b) => a - b);
  return marks.map((end, at) => {
    const start = marks[at - 1] ?? 0;
    const middle = (start + end) / 2;
    const costs = spans.map(({ span, cost }) => (span[0] <= middle && middle <= span[1] ? cost : 1));
    return { length: end - start, cost: Math.max(1, ...costs) };
  });
}

/** Where goings overlap, the worst counts. */
export function costOf(path: Path, goings: readonly Going[]): number {
  return stretchesOf(path, goings).reduce((total, { length, cost }) => total + length * cost, 0);
}

/** As much of a path as an allowance pays for. */
export function affordable(path: Path, allowance: number, goings: readonly Going[]): Path {
  let left = allowance;
  let covered = 0;
  for (const { length, cost } of stretchesOf(path, goings)) {
    const paid = Math.min(length, left / cost);
    left -= paid * cost;
    covered += paid;
  }
  return truncated(path, covered);
}
