import type { Seat, Value } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import type { Leg, Path } from '../../../tabletop/path.ts';
import { pieceTagged } from '../../../tabletop/pieces.ts';
import type { Point } from '../../../tabletop/point.ts';
import type { NoFacts } from '../../../tabletop/spec.ts';
import type * as Tabletop from '../../../tabletop/table.ts';
import { type Ability, type Card, type Class, type Face, hullOf, type Tactic, type Title } from './cards.ts';

/** FL-27, FL-29 and FL-31 to FL-40. */
export const OPTIONAL_RULES = [
  'commander',
  'stations',
  'escorts',
  'lines',
  'vees',
  'small-ships',
  'double-launch',
  'hyperspace',
  'restricted',
  'simple-initiative',
  'ramming',
  'range-zero',
] as const;
export type OptionalRule = (typeof OPTIONAL_RULES)[number];

export interface Body {
  readonly kind: 'planet' | 'moon' | 'asteroids' | 'derelict' | 'black-hole';
  readonly outline: Outline;
}

export interface Ship {
  readonly tag: number;
  readonly seat: Seat;
  /** Its place among the table's cards. */
  card: number;
  readonly class: Class;
  readonly radius: number;
  berth: 'reserve' | 'table' | 'docked' | 'lost';
  at: Point;
  heading: number;
  speed: number;
  damage: number;
  /** Taken this turn, and felt at its end (FL-7). */
  hits: number;
  moved: boolean;
  /** The centimetres of this turn's move that went on taking up a formation (FL-34). */
  spent: number;
  trail: Path;
  launched: number;
  /** Weapons by their place on the card, and point defence as `pd` and its target. */
  fired: readonly string[];
  played: readonly Title[];
  /** Played this turn, and not used up. */
  boosts: readonly Title[];
  /** The friend that it hides behind, or the station that it is in or moored to. */
  host: number | null;
  formation: { readonly leader: number; readonly shape: Shape; readonly charge: boolean } | null;
}

export const SHAPES = ['vee', 'line', 'escort'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Side {
  /** The cards that it may buy, and those that it has, by their places among the table's. */
  catalogue: readonly number[];
  list: readonly number[];
  readonly ready: readonly number[];
  /** In points. */
  lost: number;
  handSize: number;
}

export const SPEEDS = [1, 2, 3, 4];

export type Course = readonly Leg[];

/** Whom a group order is for, and what it is. */
export const GROUPS = ['all', 'class-capital', 'class-fighter'] as const;
export type Group = (typeof GROUPS)[number];
export const INTENTS = ['attack', 'close', 'ahead', 'cover', 'withdraw'] as const;
export type Intent = (typeof INTENTS)[number];

/** `other` is on a course that `piece` is in the way of. Once `braced`, nobody is asked to dodge it again. */
type InTheWay = { other: number; course: string; braced: number; piece: number };

interface Tasks {
  muster: NoFacts;
  tactics: NoFacts;
  deploy: { size: Class };
  turn: NoFacts;
  initiative: NoFacts;
  speeds: NoFacts;
  movement: { late?: 0 | 1; ended?: 1 };
  /** What is left of a group order. One that `holds` only ends the phase, and launches nothing. */
  voyage: { seat: Seat; from: Group; how: Intent; holds?: 1 };
  /** After a group order. */
  launches: NoFacts;
  /** An escort whose charges are yet to be named. */
  charges: { pieces: string };
  /** An enemy fighter has stopped beside an escort. */
  interpose: { other: number };
  dodge: InTheWay;
  push: InTheWay;
  brace: NoFacts;
  fire: NoFacts;
  repairs: NoFacts;
  /** The first side's fire is felt before the second side moves (FL-38). */
  damage: NoFacts;
}

export interface Table extends Tabletop.Table {
  agenda: Tabletop.Agenda<Tasks>;
  readonly points: number;
  readonly turnLimit: number;
  readonly rules: readonly OptionalRule[];
  readonly terrain: readonly Body[];
  /** By seat, where a layout gives them. */
  readonly zones?: readonly Outline[];
  cards: readonly Card[];
  readonly sides: Side[];
  readonly ships: Ship[];
  /** Who moves first this turn. */
  first: Seat;
}

export interface Secret {
  /** By tag, where it differs from the present speed. */
  readonly speeds: Readonly<Record<number, number>>;
  readonly hand: readonly Tactic[];
}

export type State = Tabletop.State<Table, Secret>;
export type View = Tabletop.View<Table, Secret>;

export const SEATS: readonly Seat[] = [0, 1];

export function uses({ rules }: Table, rule: OptionalRule): boolean {
  return rules.includes(rule);
}

export function sideOf(table: Table, seat: Seat): Side {
  return must(table.sides[seat], 'side');
}

export function cardOf(table: Table, { card }: Pick<Ship, 'card'>): Card {
  return must(table.cards[card], 'card');
}

export function faceOf(table: Table, ship: Ship): Face {
  const { full, damaged } = cardOf(table, ship);
  return damaged && ship.damage >= full.hull ? damaged : full;
}

export function has(table: Table, ship: Ship, ability: Ability): boolean {
  return faceOf(table, ship).abilities.includes(ability);
}

/** What it will have left once this turn's hits are felt. */
export function hullLeft(table: Table, ship: Ship): number {
  return hullOf(cardOf(table, ship)) - ship.damage - ship.hits;
}

/** FL-36. */
export function jumpsIn(table: Table, card: Card): boolean {
  return uses(table, 'hyperspace') && card.class === 4 && card.full.abilities.includes('hyperspace');
}

export function costOf(table: Table, card: Card): number {
  return card.cost + (jumpsIn(table, card) ? 2 : 0);
}

/** Moves and is targeted as a fighter (FL-13, FL-31). */
export function isNimble(table: Table, ship: Ship): boolean {
  return ship.class === 4 || (ship.class === 3 && uses(table, 'small-ships') && has(table, ship, 'small'));
}

export function hasSpeed(table: Table, ship: Ship): boolean {
  return !isNimble(table, ship) && !has(table, ship, 'station');
}

export function afloat({ ships }: Table, seat?: Seat): Ship[] {
  return ships.filter((ship) => ship.berth === 'table' && (seat ?? ship.seat) === ship.seat);
}

export function isFoeOf({ seat }: Pick<Ship, 'seat'>, other: Ship): boolean {
  return other.seat !== seat && other.berth === 'table';
}

export function foesOf({ ships }: Table, ship: Pick<Ship, 'seat'>): Ship[] {
  return ships.filter((other) => isFoeOf(ship, other));
}

export function tagged({ ships }: Table, tag: Value | null | undefined): Ship | undefined {
  return pieceTagged(ships, tag);
}

/** For a tag that an offer or the agenda has vouched for. */
export function shipOf(table: Table, tag: Value | undefined): Ship {
  return must(tagged(table, tag), 'ship');
}

export function secretOf({ secrets }: State, seat: Seat): Secret {
  return must(secrets[seat], 'secret');
}

/** The second movement phase of the side that goes first, for ships with early warning (FL-41). */
export function isLate(task: Table['agenda'][number] | undefined): boolean {
  return task?.name === 'movement' && task.facts?.late === 1;
}
