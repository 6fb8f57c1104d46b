// Where the window on the world stands, and how far it may go.
import type { Camera } from '../../../picture/board.ts';
import { around, middleOf, type Point, type Rect, sizeOf } from '../../../picture/plane.ts';

/** Times the scale that shows the whole world. */
const CLOSEST = 24;
/** The share of the window that may lie beyond the world's edge. */
const SLACK = 0.3;
const MARGIN = 0.97;

export class Framing implements Camera {
  readonly window: Rect;
  readonly frame: Rect;

  constructor(
    readonly centre: Point,
    readonly scale: number,
    readonly size: Point,
  ) {
    this.frame = [0, 0, ...size];
    this.window = around(centre, size[0] / scale, size[1] / scale);
  }

  static of(area: Rect, size: Point): Framing {
    const [width, height] = sizeOf(area);
    return new Framing(middleOf(area), Math.min(size[0] / width, size[1] / height) * MARGIN, size);
  }

  readonly at = ([x, y]: Point): Point => [(x - this.window[0]) * this.scale, (y - this.window[1]) * this.scale];

  /** The point of the world under a pixel. */
  under([x, y]: Point): Point {
    return [this.window[0] + x / this.scale, this.window[1] + y / this.scale];
  }

  shows([left, top, right, bottom]: Rect): boolean {
    const { window } = this;
    return left >= window[0] && top >= window[1] && right <= window[2] && bottom <= window[3];
  }

  /** Zoomed by a factor, with what was under one pixel brought under another. */
  carried(from: Point, to: Point, factor: number, world: Rect): Framing {
    const whole = Framing.of(world, this.size).scale;
    const scale = Math.min(Math.max(this.scale * factor, whole), whole * CLOSEST);
    const held = this.under(from);
    const centre = (axis: 0 | 1): number => {
      const span = this.size[axis] / scale;
      const wanted = held[axis] - to[axis] / scale + span / 2;
      const leeway = Math.max(0, (sizeOf(world)[axis] - span) / 2 + span * SLACK);
      const middle = middleOf(world)[axis];
      return Math.min(Math.max(wanted, middle - leeway), middle + leeway);
    };
    return new Framing([centre(0), centre(1)], scale, this.size);
  }

  /** A share of the way to another. */
  toward(other: Framing, share: number): Framing {
    const between = (from: number, to: number): number => from + (to - from) * share;
    const centre: Point = [between(this.centre[0], other.centre[0]), between(this.centre[1], other.centre[1])];
    return new Framing(centre, 1 / between(1 / this.scale, 1 / other.scale), other.size);
  }
}
