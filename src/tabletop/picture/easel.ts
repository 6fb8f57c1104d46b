// A window on the table, and strokes in the table's own units.
import type { Context } from '../../picture/canvas.ts';
import { stampIfKept } from '../../picture/layers.ts';
import { trace } from '../../picture/pen.ts';
import { around, boundsOf, grown, overlap, type Rect } from '../../picture/plane.ts';
import type { Outline } from '../outline.ts';
import type { Path } from '../path.ts';
import { type Base, bearing, type Point } from '../point.ts';

/** Left round a stamp for its strokes, in pixels. */
const STAMP_RIM = 5;

export class Viewport {
  /** Pixels to one unit. */
  readonly scale: number;

  constructor(
    /** What is shown, on the table; and where, in the picture. */
    readonly window: Rect,
    readonly frame: Rect,
  ) {
    this.scale = (frame[2] - frame[0]) / (window[2] - window[0]);
  }

  readonly at = ([x, y]: Point): Point => [
    this.frame[0] + (x - this.window[0]) * this.scale,
    this.frame[1] + (y - this.window[1]) * this.scale,
  ];

  shows([x, y]: Point, margin = 0): boolean {
    const [left, top, right, bottom] = this.window;
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  }

  /** In pixels. */
  base({ at, radius }: Base): Base {
    return { at: this.at(at), radius: radius * this.scale };
  }

  /** Whether any of an outline, or of the shadow that it casts, may be in view. */
  meets({ points, radius }: Outline): boolean {
    return overlap(grown(boundsOf(points), radius + 2), this.window);
  }
}

export class Easel extends Viewport {
  constructor(
    readonly context: Context,
    window: Rect,
    frame: Rect,
  ) {
    super(window, frame);
  }

  disc(centre: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(...this.at(centre), Math.max(0, radius * this.scale), 0, 2 * Math.PI);
  }

  line(path: Path, closed = false): void {
    trace(this.context, [path.map(this.at)], closed);
  }

  /** Shapes that may overlap, in one go, which is far quicker than one by one. */
  fillAll(shapes: readonly Path[], colour: string): void {
    trace(
      this.context,
      shapes.map((shape) => shape.map(this.at)),
    );
    this.context.fillStyle = colour;
    this.context.fill('nonzero');
  }

  /** The very edge that the rules measure to, pushed out by `by`. */
  outline({ points, radius }: Outline, by = 0): void {
    const [first] = points;
    if (first && points.length === 1) this.disc(first, radius + by);
    else if (radius + by <= 0) this.line(points, true);
    else {
      this.context.beginPath();
      for (const [index, point] of points.entries()) {
        const normal = (from: Point, to: Point): number => ((bearing(from, to) - 180) * Math.PI) / 180;
        const before = points.at(index - 1) ?? point;
        const after = points[(index + 1) % points.length] ?? point;
        this.context.arc(...this.at(point), (radius + by) * this.scale, normal(before, point), normal(point, after));
      }
      this.context.closePath();
    }
  }

  /** For what comes up in many pictures. It stays within `reach` of its centre, and depends only on the key and that. */
  stamp(key: string, centre: Point, reach: number, draw: (easel: Easel) => void): void {
    const { context, scale } = this;
    const side = 2 * (reach * scale + STAMP_RIM);
    stampIfKept(context, `${key} ${reach} ${scale.toFixed(2)}`, this.at(centre), around([0, 0], side), (onto, at) =>
      draw(new Easel(onto, around(centre, side / scale), around(at, side))),
    );
  }

  /** Draws in a piece's own frame: north is its front, and 1 is its radius. */
  posed(centre: Point, heading: number, radius: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(...this.at(centre));
    context.rotate((heading * Math.PI) / 180);
    context.scale(radius * this.scale, radius * this.scale);
    draw();
    context.restore();
  }
}

/** A number from 0 to 1 that depends only on its arguments, for decoration that must not shift between pictures. */
export function speckle(index: number, salt = 0): number {
  let word = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 7, 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  word = Math.imul(word ^ (word >>> 13), 0x297a2d39);
  return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
}
