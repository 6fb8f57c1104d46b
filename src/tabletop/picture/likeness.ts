// What a game tells the picture about its pieces, and about the last turn.
import type { Scene } from '../../engine/narrator.ts';
import type { Path } from '../path.ts';
import type { Base, Point } from '../point.ts';
import type { Event, View } from '../table.ts';
import type { Easel } from './easel.ts';
import type { Icon } from './icons.ts';
import type { Standing } from './standings.ts';

/** A piece drawn to scale. It is shown only where it would be large enough; elsewhere a marker stands for the piece. */
export interface Miniature {
  /** What its marker still has to say. */
  readonly icons: readonly Icon[];
  /** The least width at which it is worth showing, in pixels, if more than any piece needs. */
  readonly least?: number;
  draw(easel: Easel): void;
}

export interface Likeness {
  readonly tag: number;
  readonly seat: number | null;
  readonly at: Point;
  readonly bases: readonly Base[];
  /** What it is. */
  readonly icons: readonly Icon[];
  readonly states: readonly Icon[];
  readonly miniature?: Miniature;
  readonly heading?: number;
  readonly large?: boolean;
  /** Off its feet, or hidden. */
  readonly tone?: 'pale' | 'dark';
  readonly health?: { readonly left: number; readonly whole: number };
  /** What the last turn cost it. */
  readonly loss?: number;
  /** It left the table in the last turn. */
  readonly fate?: 'fallen' | 'gone';
  readonly trail: Path;
  /** It moved or arrived in the last turn. */
  readonly moved: boolean;
  /** Those that it is in combat with. */
  readonly opponents?: readonly number[];
}

export interface Attack {
  readonly piece: number;
  readonly target: number;
  /** A shell comes from off the table, and from no piece. */
  readonly kind: 'shot' | 'blow' | 'shell';
  readonly hit: boolean;
}

/** An objective. */
export interface Flag {
  readonly at: Point;
  readonly text: string;
  readonly seat: number | null;
}

export interface Painter<Seen extends View> {
  readonly gridColour: string;
  /** The least that a picture shows, across. */
  readonly closest: number;
  ground(easel: Easel, scene: Scene<Seen, Event>): void;
  /** All that the ground depends on, so that it is drawn once for many turns. */
  site(view: Seen): unknown;
  /** What changes in play, and lies under the pieces. */
  fixtures(easel: Easel, scene: Scene<Seen, Event>): void;
  likenesses(scene: Scene<Seen, Event>): Likeness[];
  attacks(scene: Scene<Seen, Event>): Attack[];
  flags?(view: Seen): Flag[];
  standing(scene: Scene<Seen, Event>, seat: number): Pick<Standing, 'note' | 'figures'>;
}

/** The pieces that events of these types are about. */
export function piecesIn(events: readonly Event[], types: readonly string[]): Set<number> {
  return new Set(events.filter(({ type }) => types.includes(type)).map(({ piece }) => Number(piece)));
}

/** The icons whose condition holds. */
export function iconsWhere(conditions: Partial<Record<Icon, boolean>>): Icon[] {
  return (Object.keys(conditions) as Icon[]).filter((icon) => conditions[icon]);
}
