// Places and headings. x runs east and y south from the north-west corner; headings are degrees clockwise from north.
export type Point = readonly [x: number, y: number];

/** Every measure is granted this much, in the table's unit. Positions are kept to a hundredth. */
export const TOLERANCE = 0.02;

export function snap(value: number): number {
  // Adding 0 turns -0, which JSON would lose, into 0.
  return Math.round(value * 100) / 100 + 0;
}

export function snapped([x, y]: Point): Point {
  return [snap(x), snap(y)];
}

/** Machines may differ in the last digit of a sine, so it is dropped. */
function steady(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

export function within(measured: number, limit: number): boolean {
  return measured <= limit + TOLERANCE;
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function compass(heading: number): number {
  return ((heading % 360) + 360) % 360;
}

export function bearing(from: Point, to: Point): number {
  return compass(steady((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI));
}

/** From -180, to the left, up to 180. */
export function turnBetween(from: number, to: number): number {
  return 180 - compass(from - to + 180);
}

export function ahead(from: Point, heading: number, length: number): Point {
  const angle = (heading * Math.PI) / 180;
  return [from[0] + steady(Math.sin(angle)) * length, from[1] - steady(Math.cos(angle)) * length];
}

export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point[0] / points.length;
    y += point[1] / points.length;
  }
  return [x, y];
}

/** A round base. */
export interface Base {
  readonly at: Point;
  readonly radius: number;
}

/** Each model's, for a unit; or else its own. */
export function basesOf(piece: Base & { readonly bases?: readonly Base[] }): readonly Base[] {
  return piece.bases ?? [piece];
}

/** From edge to edge; negative where they overlap. */
export function gap(a: Base, b: Base): number {
  return distance(a.at, b.at) - a.radius - b.radius;
}

export function overlaps(a: Base, b: Base): boolean {
  return gap(a, b) < -TOLERANCE;
}

export function nearest<Other extends Base>(base: Base, others: readonly Other[]): Other | undefined {
  let found: Other | undefined;
  let least = Infinity;
  for (const other of others) {
    const apart = gap(base, other);
    if (apart >= least) continue;
    found = other;
    least = apart;
  }
  return found;
}

export function leastGap(base: Base, others: readonly Base[]): number {
  let least = Infinity;
  for (const other of others) least = Math.min(least, gap(base, other));
  return least;
}

/** Splits bases into the groups in which each is within `reach` of another. */
export function clusters<Member extends Base>(bases: readonly Member[], reach: number): Member[][] {
  const left = new Set(bases);
  const found: Member[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) {
      for (const other of left) if (within(gap(member, other), reach) && left.delete(other)) group.push(other);
    }
    found.push(group);
  }
  return found;
}
