// Some bases as plain numbers, in a box. Placing or aiming a unit measures against them thousands of times.

import { remembered } from '../../../engine/remembered.ts';
import { type Base, TOLERANCE, within } from '../../../tabletop/point.ts';

interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** As `gap` of two bases. */
function gapFrom(x: number, y: number, radius: number, disc: Disc): number {
  const east = x - disc.x;
  const south = y - disc.y;
  return Math.sqrt(east * east + south * south) - radius - disc.radius;
}

export class Crowd {
  private readonly discs: Disc[] = [];
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  constructor(bases: readonly Base[] = []) {
    for (const base of bases) this.add(base);
  }

  get isEmpty(): boolean {
    return this.discs.length === 0;
  }

  /** A circle round them all. */
  get extent(): Base {
    const { left, top, right, bottom } = this;
    return { at: [(left + right) / 2, (top + bottom) / 2], radius: Math.hypot(right - left, bottom - top) / 2 };
  }

  add({ at, radius }: Base): void {
    const x = at[0];
    const y = at[1];
    this.discs.push({ x, y, radius });
    this.left = Math.min(this.left, x - radius);
    this.top = Math.min(this.top, y - radius);
    this.right = Math.max(this.right, x + radius);
    this.bottom = Math.max(this.bottom, y + radius);
  }

  /** To the nearest. */
  gapTo({ at, radius }: Base): number {
    return this.leastGap(at[0], at[1], radius);
  }

  /** The gap to the first of them that is too near. None that is further than `range` may be. */
  firstGap({ at, radius }: Base, range: number, isTooNear: (gap: number) => boolean): number | undefined {
    const x = at[0];
    const y = at[1];
    if (this.isFar(x, y, x, y, range + radius)) return undefined;
    for (const disc of this.discs) {
      const gap = gapFrom(x, y, radius, disc);
      if (within(gap, range) && isTooNear(gap)) return gap;
    }
    return undefined;
  }

  /** Whether a base is certainly further than `range` from them all. */
  isBeyond({ at, radius }: Base, range: number): boolean {
    return this.isFar(at[0], at[1], at[0], at[1], range + radius);
  }

  apart(other: Crowd): number {
    let least = Infinity;
    for (const { x, y, radius } of this.discs)
      if (!other.isFar(x, y, x, y, least + radius)) least = Math.min(least, other.leastGap(x, y, radius));
    return least;
  }

  isWithin(other: Crowd, range: number): boolean {
    if (other.isFar(this.left, this.top, this.right, this.bottom, range)) return false;
    for (const { x, y, radius } of this.discs) if (within(other.leastGap(x, y, radius), range)) return true;
    return false;
  }

  private leastGap(x: number, y: number, radius: number): number {
    let least = Infinity;
    for (const disc of this.discs) least = Math.min(least, gapFrom(x, y, radius, disc));
    return least;
  }

  /** Whether another box is further than `reach` from theirs, with all tolerance. */
  private isFar(left: number, top: number, right: number, bottom: number, reach: number): boolean {
    const across = Math.max(0, this.left - right, left - this.right);
    const down = Math.max(0, this.top - bottom, top - this.bottom);
    return Math.sqrt(across * across + down * down) > Math.max(0, reach) + 2 * TOLERANCE;
  }
}

/** Of a unit's models, which are never changed in place. Nothing may be added to it. */
export const crowdOf = remembered((bases: readonly Base[]): Crowd => new Crowd(bases));

export function gapToAny(base: Base, crowds: readonly Crowd[]): number {
  let least = Infinity;
  for (const crowd of crowds) if (!crowd.isBeyond(base, least)) least = Math.min(least, crowd.gapTo(base));
  return least;
}
