// Arrows from one piece to another, in pixels.
import { upTo } from '../../engine/lists.ts';
import type { Context } from '../../picture/canvas.ts';
import { stampIfKept } from '../../picture/layers.ts';
import { INK } from '../../picture/palette.ts';
import { fill, stroke, trace } from '../../picture/pen.ts';
import { along, around } from '../../picture/plane.ts';
import { strokeBlunt } from '../../picture/strokes.ts';
import { endOf, lengthOf, type Path, truncated } from '../path.ts';
import { ahead, type Base, bearing, type Point } from '../point.ts';
import type { Marker } from './composition.ts';
import { radiusOf } from './markers.ts';

/** An arrow stops at its rim. A marker reaches farther up and down, with its icons. */
export interface End extends Base {
  readonly above?: number;
  readonly below?: number;
}

export interface Style {
  readonly colour: string;
  readonly width: number;
  readonly edge?: string;
  readonly dashes?: number[];
}

/** A piece's miniature, or else its marker. */
export function endAt({ at, anchor, beside, face, box }: Marker, size: number): End {
  if (beside) return { at: anchor, radius: beside[0]?.radius ?? 0 };
  return { at, radius: radiusOf(face, size) * 1.1, above: at[1] - box[1], below: box[3] - at[1] };
}

function reachTowards({ at, radius, above = radius, below = radius }: End, point: Point): number {
  const north = Math.cos((bearing(at, point) * Math.PI) / 180);
  if (Math.abs(north) < 0.8) return radius;
  return Math.max(radius, north > 0 ? above : below);
}

/** Returns where its tip is, unless there is no room for it between its ends. */
export function drawArrow(context: Context, from: End, via: Path, to: End, style: Style): Point | undefined {
  const { colour, width, edge, dashes } = style;
  const whole = [from.at, ...via, to.at];
  const length = lengthOf(whole) - reachTowards(to, via.at(-1) ?? from.at);
  if (length < from.radius + 12) return undefined;
  const head = Math.min(10 + width * 2.4, length - from.radius + 6);
  const tip = endOf(truncated(whole, length));
  const shaft = truncated(whole, length - head * 0.7);
  const heading = bearing(endOf(shaft), tip);
  const left = ahead(tip, heading - 153, head);
  const right = ahead(tip, heading + 153, head);
  const line = truncated(shaft.toReversed(), Math.max(0, lengthOf(shaft) - from.radius * 0.8));
  // A plain straight one is a single shape, which halves the work.
  const isOneShape = via.length === 0 && !dashes;
  const flank = (turn: number): Point[] =>
    [along(left, right, 0.5), endOf(line)].map((point) => ahead(point, heading + turn, width / 2));
  const outline = [left, tip, right, ...(isOneShape ? [...flank(90), ...flank(-90).reverse()] : [])];
  trace(context, [outline]);
  if (edge) strokeBlunt(context, edge, 4);
  if (!isOneShape) {
    trace(context, [line], false);
    if (edge) strokeBlunt(context, edge, width + 4, dashes);
    strokeBlunt(context, colour, width, dashes);
    trace(context, [outline]);
  }
  fill(context, colour);
  return tip;
}

export function drawBurst(context: Context, at: Point, radius: number): void {
  const rays = (centre: Point, reach: number): Point[] =>
    upTo(16).map((ray) => ahead(centre, ray * 22.5, reach * (ray % 2 ? 0.5 : 1)));
  stampIfKept(context, `burst ${radius}`, at, around([0, 0], 2 * radius + 4), (onto, centre) => {
    trace(onto, [rays(centre, radius)]);
    stroke(onto, INK, 3);
    fill(onto, '#ff7a2b');
    trace(onto, [rays(centre, radius * 0.55)]);
    fill(onto, '#fff0a8');
  });
}
