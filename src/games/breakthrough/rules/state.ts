import type { Seat, Value } from '../../../engine/decision.ts';
import { must, sum } from '../../../engine/lists.ts';
import type { Named } from '../../../tabletop/effects/active.ts';
import type { Moment, Phase } from '../../../tabletop/effects/terms.ts';
import type { Use } from '../../../tabletop/effects/vocabulary.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import type { Path } from '../../../tabletop/path.ts';
import { pieceTagged } from '../../../tabletop/pieces.ts';
import { type Base, centreOf, type Point } from '../../../tabletop/point.ts';
import type { Feature } from '../../../tabletop/sight.ts';
import type { NoFacts, OfPiece, OfSeat, Place } from '../../../tabletop/spec.ts';
import type * as Tabletop from '../../../tabletop/table.ts';
import type { Datasheet, Keyword, Kind, Profile } from './army.ts';
import { crowdOf } from './crowd.ts';

export type Scenery = Feature<'house' | 'ruin' | 'trees' | 'crater' | 'rubble' | 'bunker'>;

export interface Model extends Base {
  /** Its place among its datasheet's kinds. */
  readonly kind: number;
  readonly wounds: number;
  /** The places, among its weapons, of those that fire once and have. */
  readonly spent?: readonly number[];
}

/** What a unit has done in this player's turn. */
export type Activity =
  | 'moved'
  | 'halted'
  | 'advanced'
  | 'fell-back'
  | 'disembarked'
  | 'cast'
  | 'denied'
  | 'declared'
  | 'charged'
  | 'was-charged'
  | 'intervened'
  | 'tended'
  | 'fought'
  | 'fought-again'
  | 'supported'
  | 'ordered'
  | 'steeled';

/** A power, or a rule that has been switched on, which lingers on a unit. */
export interface Spell extends Named {
  /** The side whose phases time it. */
  readonly seat: Seat;
  /** The end of this phase or turn, or the start of that side's next phase of this name. */
  readonly until: 'phase' | 'turn' | 'psychic' | Use['phase'];
  /** The kind of model that it is on, unless on the whole unit. */
  readonly carrier?: number;
  /** So far, by a weapon whose hits add up. */
  readonly hits?: number;
}

export interface Unit {
  readonly tag: number;
  /** A building's is its garrison's, or `NOBODY`. */
  seat: Seat;
  sheet: number;
  status: 'reserve' | 'table' | 'embarked' | 'destroyed';
  host: number | null;
  models: readonly Model[];
  deeds: readonly Activity[];
  /** Its deeds of the turn before. */
  earlier: readonly Activity[];
  /** The way that it last moved, kept only for a unit that cannot turn about. */
  heading?: Point;
  /** Rolled for an advance. */
  haste: number;
  /** The names of the weapons that it has fired this phase. */
  fired: readonly string[];
  /** The names of the powers and rules that it has tried this turn, and of the rules that it has used for good. */
  tried: readonly string[];
  spent: readonly string[];
  spells: readonly Spell[];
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

/** The base game's, each played once in a phase (BR-35). */
export const CORE = ['reroll', 'interrupt', 'bravery'] as const;

export type Stratagem =
  | (typeof CORE)[number]
  | 'reinforcement'
  | 'ruse'
  | 'initiative'
  | 'spawn'
  | 'wave'
  | 'artillery'
  | 'construction'
  | 'logistics';

/** Which models fall first (BR-30). With `each`, their player picks them one by one. */
export const CASUALTIES = ['plainest', 'nearest', 'farthest', 'each'] as const;
/** For which dice a re-roll is offered (BR-35). Each takes in those before it. */
export const REROLLS = ['never', 'tests', 'heavy-dice', 'every'] as const;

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
  casualties: (typeof CASUALTIES)[number];
  rerolls: (typeof REROLLS)[number];
}

export type AttackKind = 'shoots' | 'overwatch' | 'fights' | 'artillery';
export type Closing = 'charge' | 'intervention' | 'pile-in' | 'consolidation';
/** Mortal wounds, models killed outright, or models that run away. */
export type Loss = 'wounds' | 'models' | 'flight';
export type DieName =
  'shots' | 'hit' | 'wound' | 'save' | 'damage' | 'advance' | 'charge' | 'casting' | 'denial' | 'morale' | 'arrivals';

/** Of a task that stopped for a question: its dice and picks, those rolled again, and the questions declined. */
export type Rolling = { rolled?: string; bought?: string; declined?: string };
/** A unit's attacks, spelt as in the log. `named` are those whose profile the player chose. */
export type Declared = OfPiece & { to: string; with: string; how: AttackKind; named?: string };
/** `power` is a place among the psyker's. */
export type Casting = OfPiece & { target: number; power: number };
type Job = OfPiece & { word: WorkKind; count: number };

interface Tasks {
  halving: NoFacts;
  logistics: NoFacts;
  objective: NoFacts;
  'next-objective': NoFacts;
  round: NoFacts;
  stratagems: NoFacts;
  places: OfSeat & Rolling;
  deploy: NoFacts;
  /** A `deploy` that was open under version 1, whose posted `done` button brings units on. */
  'deploy-posted': NoFacts;
  scouting: NoFacts;
  turn: OfSeat;
  /** The one that is about to begin. */
  phase: { phase: Exclude<Phase, 'deployment'> };
  uses: { phase: Use['phase'] };
  /** A rule that acts at a set moment, and the unit that its player has picked. */
  trigger: OfPiece & { word: string; at: Moment; target?: number };
  casualties: NoFacts;
  rerolls: NoFacts;
  /** `index` is the die's place among those rolled. `perils` is 1 for a double that would wound the caster. */
  reroll: OfPiece & { die: DieName; roll: number; total: number; needs: number; index: number; perils: number };
  /** The models that could take a wound. */
  victim: OfPiece & { models: string; word: string };
  losses: OfPiece & { count: number; loss: Loss };
  /** A passenger, and the base of its wreck. */
  wreck: OfPiece & Place & { radius: number };
  movement: NoFacts;
  advancing: OfPiece & Rolling;
  psychic: NoFacts;
  casting: Casting & Rolling;
  denial: OfPiece & { word: string; roll: number };
  /** `target` is the caster. */
  denying: OfPiece & Rolling & { roll: number; target: number };
  manifest: Casting & { roll: number };
  teleport: OfPiece;
  shooting: NoFacts;
  /** `piece` fired last. */
  volley: OfSeat & Partial<OfPiece>;
  aim: Declared;
  spending: Declared;
  overcharge: Declared;
  attack: Declared & Rolling;
  siting: Job;
  dismantling: Job;
  charges: NoFacts;
  /** The charger, and its targets. */
  overwatch: OfPiece & { pieces: string };
  overwatching: OfPiece & { target: number };
  charging: OfPiece & Rolling & { pieces: string };
  /** `pieces` are a charge's targets. */
  closing: OfPiece & { closing: Closing; length: number; pieces?: string };
  /** Whose pick it is. */
  melee: OfSeat;
  fight: NoFacts;
  strike: OfPiece;
  interrupt: NoFacts;
  morale: NoFacts;
  bravery: OfPiece;
  'morale-test': OfPiece & Rolling;
  secure: NoFacts;
}

export interface Table extends Tabletop.Table {
  agenda: Tabletop.Agenda<Tasks>;
  /** Five objectives at once, or one by one. */
  readonly variant: 1 | 2;
  /** BR-7: an objective stays with whoever secured it last. */
  readonly lastingControl: boolean;
  /** BR-9: one D3, however many objectives are held. */
  readonly singleArrival: boolean;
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

export const ROUNDS = 7;
export const OBJECTIVES = 5;
/** Units this near to each other are in combat. */
export const COMBAT_RANGE = 1;
/** The seat of an empty building. */
export const NOBODY = -1;

export function isOneByOne({ variant }: Pick<Table, 'variant'>): boolean {
  return variant === 2;
}

/** The objectives that are still on the table. */
export function standing({ objectives }: Table): Objective[] {
  return objectives.filter(({ taken }) => !taken);
}

export function heldBy({ objectives }: Table, seat: Seat): Objective[] {
  return objectives.filter(({ holder }) => holder === seat);
}

/** It blocks the way, and gives no cover to stand in. */
export function isSolid({ kind }: Scenery): boolean {
  return kind === 'house' || kind === 'bunker';
}

/** BR-37: only infantry enters a ruin. */
export function isBarred(table: Table, unit: Unit, feature: Scenery): boolean {
  return isSolid(feature) || (feature.kind === 'ruin' && !isInfantry(table, unit));
}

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

export function areAlike(a: Model, b: Model): boolean {
  return a.kind === b.kind && a.wounds === b.wounds;
}

/** As its wounds and its works leave it, before any special rule. */
export function profileOf(table: Table, unit: Unit, model: Model): Profile {
  const { profile, track } = kindOf(table, unit, model);
  const bracket = track.length > 0 ? track.findLast(({ most }) => model.wounds <= most) : undefined;
  if (!bracket && !unit.fortified) return profile;
  const damaged = Object.assign({}, profile, bracket);
  return unit.fortified ? { ...damaged, T: damaged.T + 1 } : damaged;
}

/** Rosters give no bases, so they go by wounds. */
function radiusOf({ keywords }: Datasheet, { profile: { W, T } }: Kind): number {
  if (keywords.includes('building') || keywords.includes('titanic')) return 2.5;
  if (keywords.includes('vehicle') && T > 4) return W >= 10 ? 1.8 : 1.2;
  if (W >= 8) return 1.5;
  return W > 1 ? 0.65 : 0.5;
}

/** It can explode, and survives its own weapon's overheating. */
export function isLarge({ radius }: Model): boolean {
  return radius > 1;
}

export function fullStrength(sheet: Datasheet, at: Point = [0, 0]): Model[] {
  return sheet.kinds.flatMap((each, kind) =>
    Array.from({ length: each.count }, () => ({ kind, at, radius: radiusOf(sheet, each), wounds: each.profile.W })),
  );
}

export function fielded({ units }: Pick<Table, 'units'>, seat: Seat): Unit[] {
  return units.filter((unit) => unit.status === 'table' && unit.seat === seat);
}

export function reservesOf({ units }: Table, seat: Seat): Unit[] {
  return units.filter((unit) => unit.status === 'reserve' && unit.seat === seat);
}

export function foesOf(table: Table, seat: Seat): Unit[] {
  return fielded(table, 1 - seat);
}

export function centre({ models }: Pick<Unit, 'models'>): Point {
  return centreOf(models.map(({ at }) => at));
}

export function apart(a: Pick<Unit, 'models'>, b: Pick<Unit, 'models'>): number {
  return crowdOf(a.models).apart(crowdOf(b.models));
}

/** Quicker than measuring how far `apart` they are. */
export function isWithin(a: Pick<Unit, 'models'>, b: Pick<Unit, 'models'>, range: number): boolean {
  return crowdOf(a.models).isWithin(crowdOf(b.models), range);
}

export function toPoint({ models }: Pick<Unit, 'models'>, at: Point): number {
  return crowdOf(models).gapTo({ at, radius: 0 });
}

export function foesWithin(table: Table, unit: Unit, range: number): Unit[] {
  return foesOf(table, unit.seat).filter((foe) => isWithin(unit, foe, range));
}

export function opponentsOf(table: Table, unit: Unit): Unit[] {
  return foesWithin(table, unit, COMBAT_RANGE);
}

export function isEngaged({ units }: Table, unit: Unit): boolean {
  const own = crowdOf(unit.models);
  const enemy = 1 - unit.seat;
  return units.some(
    (foe) => foe.seat === enemy && foe.status === 'table' && own.isWithin(crowdOf(foe.models), COMBAT_RANGE),
  );
}

export function did({ deeds }: Unit, activity: Activity): boolean {
  return deeds.includes(activity);
}

export function note(unit: Unit, activity: Activity): void {
  unit.deeds = [...unit.deeds, activity];
}

export function passengersOf({ units }: Table, { tag }: Unit): Unit[] {
  return units.filter(({ status, host }) => status === 'embarked' && host === tag);
}

export function tagged({ units }: Table, tag: Value | null | undefined): Unit | undefined {
  return pieceTagged(units, tag);
}

/** Its transport or building while it is inside one, and otherwise itself. */
export function hostOf(table: Table, unit: Unit): Unit {
  return unit.status === 'table' ? unit : (tagged(table, unit.host) ?? unit);
}

export function fullWounds({ kinds }: Datasheet): number {
  return sum(kinds.map(({ count, profile }) => count * profile.W));
}

export function woundsLeft({ models }: Unit): number {
  return sum(models.map(({ wounds }) => wounds));
}

export function whereIs(unit: Unit): OfPiece & Place {
  const [x, y] = centre(unit);
  return { piece: unit.tag, x: Math.floor(x), y: Math.floor(y) };
}
