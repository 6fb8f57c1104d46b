// A preview: what an action would do, for the picture to draw and the narrator to say.
import type { Action, Args, Value } from '../engine/decision.ts';
import type { Proposal } from './offers.ts';
import type { Outline } from './outline.ts';
import type { Path } from './path.ts';
import type { Base, Point } from './point.ts';
import type { Event } from './table.ts';

export interface Sketch {
  readonly paths?: readonly Path[];
  /** Where bases would stand. */
  readonly ghosts?: readonly (Base & { readonly heading?: number })[];
  /** How far the piece can go, or where it may be placed. */
  readonly reach?: readonly Outline[];
  /** Shades every legal point. */
  isLegal?(point: Point): boolean;
  readonly arcs?: readonly {
    readonly at: Point;
    readonly heading: number;
    readonly spread: number;
    readonly range: number;
  }[];
  readonly shots?: readonly { readonly from: Point; readonly to: Point; readonly label: string }[];
  /** Worded as events are. */
  readonly remarks?: readonly Event[];
}

/** A piece, as words and pictures need it. */
export interface Token extends Base {
  readonly tag: Value;
  readonly seat: number | null;
  readonly name: string;
  readonly onTable: boolean;
  /** A unit's bases. */
  readonly bases?: readonly Base[];
}

/** What a game's rules tell its words and its picture. */
export interface Planner<View> {
  tokens(view: View): readonly Token[];
  /** Undefined where the field is not an open one. */
  proposals(view: View, verb: string, given: Args): readonly Proposal[] | undefined;
  sketch(view: View, begun: Action): Sketch;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
