// All that the fleet battle can say, refuse and be told to do.

import { buildersOf, type OfferOf } from '../../../tabletop/builders.ts';
import type { Play as TablePlay } from '../../../tabletop/play.ts';
import type { EventOf, NoFacts, OfPiece, OfSeat, RemarkOf, TableSpec, TaskName } from '../../../tabletop/spec.ts';
import type { TaskRules } from '../../../tabletop/tasks.ts';
import type { Ability, Class, Title, Weapon } from './cards.ts';
import type { Heuristics } from './heuristics.ts';
import type { Body, Group, Intent, Secret, Shape, Table } from './state.ts';

export const VERBS = {
  recruit: ['name'],
  dismiss: ['name'],
  pick: ['name'],
  deploy: ['from', 'count', 'to'],
  done: [],
  initiative: ['answer'],
  speed: ['from', 'count'],
  move: ['from', 'to'],
  group: ['from', 'how'],
  launch: ['from', 'with', 'to'],
  screen: ['from', 'to'],
  dock: ['from', 'to'],
  form: ['how', 'from', 'to'],
  disband: ['from'],
  card: ['name', 'from'],
  dodge: ['to'],
  yield: ['to'],
  fire: ['from', 'to', 'with'],
  volley: [],
  split: ['from', 'to', 'with'],
  hold: [],
  intercept: ['from'],
} as const;

interface Moves {
  steer: ['from', 'legs'];
  launch: ['from', 'with', 'x', 'y'];
}

type HaltCause = 'tractor' | 'pinned' | 'contact' | 'ship' | 'atmosphere' | 'edge' | Body['kind'];
export type LossCause = 'damage' | 'station' | 'undeployed' | 'edge' | 'planet' | 'moon' | 'black-hole';

type Pair = OfPiece & { other: number };
type Aimed = OfPiece & { target: number };
type Fired = Aimed & { word: Weapon['kind'] };
type Rolled = Fired & OfSeat & { roll: number; bonus: number; defence: number; chance: number; damage: number };
type Crash = Pair & { own: number; theirs: number };

interface Events {
  mustered: OfSeat & { count: number; points: number };
  hand: OfSeat & { count: number };
  picked: { word: Title; size: Class };
  interdicted: OfSeat;
  'roll-off': OfSeat & { purpose: 'deployment' | 'initiative'; high: number; low: number };
  turn: { round: number };
  first: OfSeat;
  plotted: { piece: number | string; speed: number };
  ready: OfSeat;
  speed: OfPiece & { speed: number; faster: number };
  tractor: Pair;
  pinned: Pair;
  contact: Pair;
  launched: Pair;
  unscreened: Pair;
  sheltered: Pair & { how: 'screen' | 'dock' | 'inside' };
  formed: { pieces: string; word: Shape };
  disbanded: { pieces: string };
  interposed: Pair;
  pushed: Pair;
  dodge: OfPiece & { roll: number; size: Class; dodged: number };
  collision: Crash;
  wrecked: Crash;
  card: OfPiece & { word: Title };
  doubt: Fired & { doubt: 'arc' | 'side'; roll: number; even: number };
  hit: Rolled;
  miss: Rolled;
  'by-rule': { word: string };
  crippled: OfPiece;
  mended: OfPiece & { count: number };
  lost: OfPiece & { cause: LossCause; returns: number };
}

interface Remarks {
  shot: { target: number; chance: number; damage: number };
  halt: { cause: HaltCause; other: number; damage: number };
  reckless: NoFacts;
  order: { count: number; damage: number };
  doomed: OfPiece;
  helm: NoFacts;
}

interface Refusals {
  'not-beside': { by: number };
  'too-short': OfPiece & { by: number; least: number };
  'too-many-turns': { count: number };
  'too-many-legs': { count: number };
  'too-sharp': { degrees: number; limit: number };
  'too-soon': { by: number };
  avoidable: { other: number; length: number };
  'avoidable-rocks': { length: number };
  'cannot-close': OfPiece;
  'cannot-follow': OfPiece;
  'keeps-heading': OfPiece;
  'in-the-way': NoFacts;
  'too-small': Aimed & { by: number };
  screened: Aimed;
  escorted: Aimed;
  'out-of-arc': { degrees: number };
  'out-of-corridor': { by: number };
  'nothing-bears': { target: number };
  'not-in-hand': NoFacts;
  'card-twice': OfPiece;
  'card-unsuited': OfPiece;
  'card-thrice': NoFacts;
  'hand-full': { count: number };
  'no-stations': NoFacts;
  unique: NoFacts;
  'too-many-ships': { count: number };
  'over-budget': { count: number };
  'only-fighters': NoFacts;
  'no-flagship': { faction: string; points: number; cost: number };
  'wrong-class': { size: Class };
  'speed-range': NoFacts;
  'speed-step': OfPiece & { speed: number };
  'no-speed': OfPiece;
  jumped: OfPiece;
  station: OfPiece;
  'move-first': OfPiece;
  'no-launch': OfPiece;
  'no-dock': NoFacts;
  'no-screen': NoFacts;
  'rule-off': NoFacts;
  'no-formation': { shape: Shape };
  'no-room': NoFacts;
  'no-escort': { other: number };
}

export interface Spec extends TableSpec {
  table: Table;
  secret: Secret;
  automatic: 'turn' | 'voyage' | 'damage';
  verbs: typeof VERBS;
  moves: Moves;
  events: Events;
  summaries: { misses: OfSeat & { count: number; shots: number } };
  remarks: Remarks;
  refusals: Refusals;
  ending: 'destruction' | 'points' | 'concession';
  value: Ability | Title | Weapon['kind'] | Shape | Group | Intent;
  heuristics: Heuristics;
}

export const { fault, action, offer } = buildersOf<Spec>('FL');

export type Play = TablePlay<Spec>;
export type Offer = OfferOf<Spec>;
export type Event = EventOf<Spec>;
export type Remark = RemarkOf<Spec>;
export type Rules<Name extends TaskName<Spec>> = TaskRules<Spec, Name>;
