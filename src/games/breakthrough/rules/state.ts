import type { Seat, Value } from '../../../engine/decision.ts';
import { must, sum } from '../../../engine/lists.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import type { Path } from '../../../tabletop/path.ts';
import { type Base, centreOf, leastGap, type Point, within } from '../../../tabletop/point.ts';
import type { StepRules } from '../../../tabletop/referee.ts';
import type { Feature } from '../../../tabletop/sight.ts';
import * as Tabletop from '../../../tabletop/table.ts';
import type { Datasheet, Keyword, Kind, Profile } from './army.ts';

export type Scenery = Feature<'house' | 'trees' | 'crater' | 'rubble' | 'bunker'>;

export interface Model extends Base {
  /** Its place among its datasheet's kinds. */
  readonly kind: number;
  readonly wounds: number;
}

/** What a unit has done in this player's turn. */
export type Deed =
  'moved' | 'halted' | 'advanced' | 'fell-back' | 'disembarked' | 'cast' | 'denied' | 'declared' | 'charged' | 'fought';

export interface Unit {
  readonly tag: number;
  /** A building's is its garrison's, or -1. */
  seat: Seat;
  sheet: number;
  status: 'reserve' | 'table' | 'embarked' | 'destroyed';
  host: number | null;
  models: readonly Model[];
  deeds: readonly Deed[];
  /** Rolled for an advance. */
  haste: number;
  /** The names of the weapons that it has fired this phase. */
  fired: readonly string[];
  /** The units that it charged. */
  quarry: readonly number[];
  losses: number;
  logistics: boolean;
  /** Building jobs left this phase. */
  jobs: number;
  /** What it has dismantled, which no other unit can build with. */
  salvage: Readonly<Partial<Record<WorkKind, number>>>;
  fortified: boolean;
  trail: Path;
}

export const WORKS = ['trap', 'crate', 'barricade', 'post'] as const;
export type WorkKind = (typeof WORKS)[number];

/** A construction. */
export interface Work extends Base {
  readonly id: number;
  readonly kind: WorkKind;
  readonly seat: Seat;
}

export interface Objective {
  readonly at: Point;
  holder: Seat | null;
  /** Variant 2: taken and removed. */
  taken: boolean;
  paid: boolean;
}

export type Stratagem =
  'reinforcement' | 'ruse' | 'initiative' | 'spawn' | 'wave' | 'artillery' | 'construction' | 'logistics';

export interface Side {
  readonly army: string;
  points: number;
  stock: Readonly<Record<WorkKind, number>>;
  /** Played this round. */
  played: readonly Stratagem[];
  reinforced: boolean;
  /** Arrivals left this round, and the unit that a new wave brings back on top of them. */
  places: number;
  wave: number | null;
  ruse: boolean;
  casualties: string;
}

export type StepName =
  | 'logistics'
  | 'objective'
  | 'next-objective'
  | 'round'
  | 'stratagems'
  | 'deploy'
  | 'turn'
  | 'casualties'
  | 'movement'
  | 'psychic'
  | 'shooting'
  | 'charges'
  | 'overwatch'
  | 'melee'
  | 'fight'
  | 'morale'
  | 'secure';

export interface Table extends Tabletop.Table<StepName> {
  readonly variant: 1 | 2;
  readonly attacker: Seat;
  readonly zone: Outline;
  /** Each a chain of straight stretches. */
  readonly roads: readonly (readonly Outline[])[];
  readonly terrain: readonly Scenery[];
  sheets: readonly Datasheet[];
  readonly sides: Side[];
  readonly units: Unit[];
  works: readonly Work[];
  readonly objectives: Objective[];
  /** Whose turn it is. */
  active: Seat;
}

/** The stratagems declared for the round to come. */
export type Secret = readonly { readonly name: Stratagem; readonly unit: number }[];

export type State = Tabletop.State<Table, Secret>;
export type View = Tabletop.View<Table, Secret>;
export type Play = Tabletop.Play<Table, Secret>;
export type Rules = StepRules<Table, Secret>;

export const fault = Tabletop.faultsOf('BR');
export const ROUNDS = 7;
export const OBJECTIVES = 5;

export function sideOf(table: Table, seat: Seat): Side {
  return must(table.sides[seat], 'side');
}

export function sheetOf(table: Table, { sheet }: Pick<Unit, 'sheet'>): Datasheet {
  return must(table.sheets[sheet], 'datasheet');
}

export function is(table: Table, unit: Unit, keyword: Keyword): boolean {
  return sheetOf(table, unit).keywords.includes(keyword);
}

/** Some units have a crew on foot and a machine. */
export function isInfantry(table: Table, unit: Unit): boolean {
  return is(table, unit, 'infantry') && !is(table, unit, 'vehicle');
}

export function kindOf(table: Table, unit: Unit, { kind }: Model): Kind {
  return must(sheetOf(table, unit).kinds[kind], 'kind');
}

/** As its wounds leave it. */
export function profileOf(table: Table, unit: Unit, model: Model): Profile {
  const { profile, track } = kindOf(table, unit, model);
  const bracket = track.findLast(({ most }) => model.wounds <= most);
  return bracket || unit.fortified
    ? { ...profile, ...bracket, T: (bracket?.T ?? profile.T) + Number(unit.fortified) }
    : profile;
}

/** Rosters give no bases, so they go by wounds. */
function radiusOf({ keywords }: Datasheet, { profile: { W, T } }: Kind): number {
  if (keywords.includes('building') || keywords.includes('titanic')) return 2.5;
  if (keywords.includes('vehicle') && T > 4) return W >= 10 ? 1.8 : 1.2;
  return W >= 8 ? 1.5 : W > 1 ? 0.65 : 0.5;
}

export function fullStrength(sheet: Datasheet, at: Point = [0, 0]): Model[] {
  return sheet.kinds.flatMap((each, kind) =>
    Array.from({ length: each.count }, () => ({ kind, at, radius: radiusOf(sheet, each), wounds: each.profile.W })),
  );
}

export function fielded({ units }: Table, seat: Seat): Unit[] {
  return units.filter((unit) => unit.status === 'table' && unit.seat === seat);
}

export function foesOf(table: Table, seat: Seat): Unit[] {
  return fielded(table, 1 - seat);
}

export function centre({ models }: Pick<Unit, 'models'>): Point {
  return centreOf(models.map(({ at }) => at));
}

export function apart(a: Pick<Unit, 'models'>, b: Pick<Unit, 'models'>): number {
  let least = Infinity;
  for (const model of a.models) least = Math.min(least, leastGap(model, b.models));
  return least;
}

export function toPoint({ models }: Pick<Unit, 'models'>, at: Point): number {
  return leastGap({ at, radius: 0 }, models);
}

export function opponentsOf(table: Table, unit: Unit): Unit[] {
  return foesOf(table, unit.seat).filter((foe) => within(apart(unit, foe), 1));
}

export function isEngaged(table: Table, unit: Unit): boolean {
  return table.units.some((foe) => foe.status === 'table' && foe.seat === 1 - unit.seat && within(apart(unit, foe), 1));
}

export function did({ deeds }: Unit, deed: Deed): boolean {
  return deeds.includes(deed);
}

export function note(unit: Unit, ...deeds: readonly Deed[]): void {
  unit.deeds = [...unit.deeds, ...deeds];
}

export function passengersOf({ units }: Table, { tag }: Unit): Unit[] {
  return units.filter(({ status, host }) => status === 'embarked' && host === tag);
}

export function tagged({ units }: Table, tag: Value | null | undefined): Unit | undefined {
  return units[Number(tag) - 1];
}

export function ownUnit(
  table: Table,
  seat: Seat,
  tag: Value | undefined,
  rule: number,
  status: Unit['status'] = 'table',
): Unit {
  const unit = tagged(table, tag);
  return unit?.seat === seat && unit.status === status
    ? unit
    : Tabletop.refuse(fault(rule, status === 'table' ? 'no-piece' : 'not-waiting'));
}

export function foeTagged(table: Table, seat: Seat, tag: Value | undefined, rule: number): Unit {
  return foesOf(table, seat).find((foe) => foe.tag === tag) ?? Tabletop.refuse(fault(rule, 'no-target'));
}

export function fullWounds({ kinds }: Datasheet): number {
  return sum(kinds.map(({ count, profile }) => count * profile.W));
}

export function woundsLeft({ models }: Unit): number {
  return sum(models.map(({ wounds }) => wounds));
}

export function whereIs(unit: Unit): { piece: number; x: number; y: number } {
  const [x, y] = centre(unit).map(Math.floor) as [number, number];
  return { piece: unit.tag, x, y };
}
