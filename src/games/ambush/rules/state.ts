import type { Seat, Value } from '../../../engine/decision.ts';
import type { Outcome } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import type { Path } from '../../../tabletop/path.ts';
import { pieceTagged } from '../../../tabletop/pieces.ts';
import { gap, type Point } from '../../../tabletop/point.ts';
import type { Feature, Figure } from '../../../tabletop/sight.ts';
import type { NoFacts, OfPiece, OfSeat } from '../../../tabletop/spec.ts';
import type { Edge } from '../../../tabletop/spots.ts';
import type * as Tabletop from '../../../tabletop/table.ts';
import { mountIn } from './mounts.ts';
import { type Knacks, knacksOfTraits } from './traits.ts';
import type { Profile, Warband, Warrior } from './warband.ts';

export type Scenery = Feature<'house' | 'wall' | 'rubble' | 'trees' | 'water'>;

export interface Model extends Figure {
  readonly tag: number;
  readonly seat: Seat;
  /** Its place among its band's warriors. */
  readonly warrior: number;
  profile: Profile;
  at: Point;
  level: number;
  /** `gone` has left the table unhurt: by escaping, fleeing or routing. */
  state: 'waiting' | 'standing' | 'down' | 'stunned' | 'out' | 'gone';
  wounds: number;
  kills: number;
  trail: Path;
  /** What it did in its last movement phase; null while it has yet to move. */
  move: 'stayed' | 'walked' | 'ran' | 'charged' | 'failed' | null;
  marks: readonly Mark[];
  /** The round in which it last fired a weapon that takes a turn to load. */
  fired: number;
  /** Its main weapon and what its other hand holds, for as long as its combat lasts. */
  holds: readonly [string, string] | null;
  /** The weapons that it has lost in this battle. */
  broken: readonly string[];
  /** How much it has climbed of a wall too high for one turn. It counts as being where it began. */
  climbed: number;
}

/** These last until the model's next turn. */
export const TURN_MARKS = [
  'stood',
  'rallied',
  'stupid',
  'wary',
  'arrived',
  'blind',
  'shot',
  'warded',
  'mighty',
] as const;
/** These last one round of close combat. */
export const COMBAT_MARKS = ['charging', 'diving', 'afraid', 'parried', 'critical'] as const;
export type Mark =
  | (typeof TURN_MARKS)[number]
  | (typeof COMBAT_MARKS)[number]
  | 'hidden'
  | 'fleeing'
  | 'locked'
  | 'calmed'
  | 'spent'
  | 'burning'
  | 'entangled'
  | 'unlucky'
  | 'afoot'
  | 'searched'
  | 'haggled';

/** Something that the aftermath still owes a band. `piece` is a model of the warrior concerned. */
export type Due =
  | { readonly kind: 'advance' | 'skill'; readonly piece: number }
  | { readonly kind: 'ransom'; readonly piece: number; readonly gold: number }
  | { readonly kind: 'exploration' | 'sale' };

/** A question of the aftermath. */
export type Choice = { readonly options: readonly string[] } & (
  | { readonly kind: 'advance' | 'promotion'; readonly piece: number }
  | { readonly kind: 'ransom'; readonly piece: number; readonly gold: number }
  | { readonly kind: 'reroll' | 'discard'; readonly rolls: readonly number[] }
  | { readonly kind: 'sale' | 'succession' }
);

export interface Band {
  readonly name: string;
  readonly role: 'ambushed' | 'ally' | 'main' | 'secondary';
  readonly warband: Warband;
  readonly rating: number;
  edge: Edge | null;
  /** The round in which an ally came in. */
  arrival: number | null;
  /** The warband as the battle leaves it (AM-23). */
  after: Warband | null;
  /** For each of its warriors, the place among those of `after`; -1 for one who is lost. */
  places: readonly number[];
  due: readonly Due[];
  choice: Choice | null;
  /** `early` is before the losses that would let it rout (AM-19). */
  conceded: 'early' | 'late' | null;
}

interface Tasks {
  runner: NoFacts;
  edge: NoFacts;
  deploy: NoFacts;
  scatter: NoFacts;
  round: NoFacts;
  /** The start of a band's turn. */
  dawn: OfSeat;
  entry: NoFacts;
  arrival: NoFacts;
  charges: Partial<OfSeat>;
  /** Moves the next declared charger. */
  charging: NoFacts;
  intercept: OfPiece & { target: number };
  compulsory: OfSeat;
  movement: NoFacts;
  shooting: NoFacts;
  melee: OfSeat;
  wield: OfSeat;
  /** One model's turn to strike: whom it has yet to, and how many attacks it has made. */
  strike: OfPiece & { targets?: string; made?: number };
  /** The end of a round of combat. */
  lull: OfSeat;
  rewards: NoFacts;
  trading: NoFacts;
  parting: NoFacts;
}

export interface Table extends Tabletop.Table {
  agenda: Tabletop.Agenda<Tasks>;
  readonly district: string;
  readonly turnLimit: number;
  readonly experience: 'once' | 'each';
  readonly underdog: boolean;
  readonly terrain: readonly Scenery[];
  /** Only drawn: the rules treat them as any open ground. */
  readonly streets: readonly Outline[];
  readonly bands: Band[];
  readonly models: Model[];
  order: readonly Seat[];
  /** Declared, and yet to be moved. */
  charges: readonly (OfPiece & { target: number })[];
  /** How the battle ended. It becomes the outcome once the aftermath is settled. */
  verdict: Outcome | null;
  /** No campaign will keep its result. */
  readonly oneOff: boolean;
}

export type State = Tabletop.State<Table, null>;
export type View = Tabletop.View<Table, null>;

export function bandOf(table: Table, seat: Seat): Band {
  return must(table.bands[seat], 'band');
}

export function seatOf({ bands }: Table, role: Band['role']): Seat {
  return bands.findIndex((band) => band.role === role);
}

export function isAttacker(table: Table, seat: Seat): boolean {
  const { role } = bandOf(table, seat);
  return role === 'main' || role === 'secondary';
}

export function warriorOf(table: Table, { seat, warrior }: Model): Warrior {
  return must(bandOf(table, seat).warband.warriors[warrior], 'warrior');
}

export function areFoes(table: Table, a: Model, b: Model): boolean {
  return isAttacker(table, a.seat) !== isAttacker(table, b.seat);
}

export function knacksOf(table: Table, model: Model): Knacks {
  return knacksOfTraits(warriorOf(table, model).traits);
}

export function is(model: Model, what: Mark): boolean {
  return model.marks.includes(what);
}

/** The mount that a model rides now. It is left for good by climbing, starting on a roof or being stunned. */
export function mountOf(table: Table, model: Model): string | undefined {
  return is(model, 'afoot') ? undefined : mountIn(warriorOf(table, model).gear);
}

export function isAny(model: Model, marks: readonly Mark[]): boolean {
  return marks.some((each) => is(model, each));
}

export function mark(model: Model, what: Mark): void {
  if (!is(model, what)) model.marks = [...model.marks, what];
}

export function unmark(model: Model, ...marks: readonly Mark[]): void {
  model.marks = model.marks.filter((each) => !marks.includes(each));
}

export function isOnTable({ state }: Model): boolean {
  return state === 'standing' || state === 'down' || state === 'stunned';
}

export function fielded({ models }: Table, seat?: Seat): Model[] {
  return models.filter((model) => isOnTable(model) && (seat ?? model.seat) === model.seat);
}

export function foesOf(table: Table, seat: Seat): Model[] {
  const attacking = isAttacker(table, seat);
  return table.models.filter((model) => isOnTable(model) && isAttacker(table, model.seat) !== attacking);
}

/** On its feet, and not running away. */
export function isSteady(model: Model): boolean {
  return model.state === 'standing' && !is(model, 'fleeing');
}

export function isLevelWith(a: Model, b: Pick<Model, 'level'>): boolean {
  return Math.abs(a.level - b.level) < 1;
}

export function opponentsOf(table: Table, model: Model): Model[] {
  return table.models.filter(
    (other) => isOnTable(other) && gap(model, other) < 0.1 && isLevelWith(model, other) && areFoes(table, model, other),
  );
}

/** Held by an enemy who is on their feet. */
export function isEngaged(table: Table, model: Model): boolean {
  return opponentsOf(table, model).some(({ state }) => state === 'standing');
}

export function isInFirstRound(model: Model): boolean {
  return !is(model, 'locked');
}

export function isCharged(table: Table, model: Model): boolean {
  return isInFirstRound(model) && opponentsOf(table, model).some((foe) => is(foe, 'charging'));
}

/** Standing up is no move. */
export function hasMoved(model: Model): boolean {
  return (model.move !== null && model.move !== 'stayed') || is(model, 'arrived');
}

export function tagged({ models }: Table, tag: Value | undefined): Model | undefined {
  return pieceTagged(models, tag);
}

/** For a tag that is known to be a model's. */
export function modelOf(table: Table, tag: Value | undefined): Model {
  return must(tagged(table, tag), 'model');
}

export function countOf({ models }: Table, seat: Seat, state?: Model['state']): number {
  return models.filter((model) => model.seat === seat && (state ?? model.state) === model.state).length;
}

/** A band's models that are on the table or on the way. */
export function remainingOf({ models }: Table, seat: Seat): Model[] {
  return models.filter((model) => model.seat === seat && (isOnTable(model) || model.state === 'waiting'));
}

export function remains(table: Table, seat: Seat): boolean {
  return remainingOf(table, seat).length > 0;
}
