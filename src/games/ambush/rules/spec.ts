// All that the ambush can ask, do, tell and refuse, for the compiler to hold its rules and its phrases to.

import type { Seat } from '../../../engine/decision.ts';
import { buildersOf, type OfferOf } from '../../../tabletop/builders.ts';
import type { Proposal } from '../../../tabletop/offers.ts';
import type { Play as TablePlay } from '../../../tabletop/play.ts';
import type { Point } from '../../../tabletop/point.ts';
import type {
  EventOf,
  MoveOf,
  MoveVerbs,
  NoFacts,
  OfPiece,
  OfSeat,
  Place,
  TableSpec,
  TaskName,
} from '../../../tabletop/spec.ts';
import type { Edge } from '../../../tabletop/spots.ts';
import type { TaskRules } from '../../../tabletop/tasks.ts';
import type { WornKind } from './armour.ts';
import type { HandWeaponKind, MetalKind } from './arms.ts';
import type { GroupOrder } from './groups.ts';
import type { Injury, Suffered } from './injuries.ts';
import type { MissileKind, Rate } from './missiles.ts';
import type { MountKind } from './mounts.ts';
import type { SkillList } from './skills.ts';
import type { SpellName } from './spells.ts';
import type { Band, Model, Table } from './state.ts';
import type { Stat, Trait, Warrior } from './warband.ts';

export const VERBS = {
  runner: ['from'],
  edge: ['answer'],
  deploy: ['from', 'to'],
  charge: ['from', 'to'],
  intercept: ['from'],
  move: ['from', 'to', 'how'],
  group: ['from', 'how'],
  climb: ['from', 'to'],
  jump: ['from', 'to'],
  escape: ['from'],
  rout: [],
  muster: [],
  fire: ['from', 'to', 'with'],
  aim: ['from', 'to', 'with', 'how'],
  cast: ['from', 'name', 'to'],
  volley: [],
  wield: ['from', 'with', 'and'],
  strike: ['count', 'to'],
  pick: ['name'],
  recruit: ['name'],
  buy: ['from', 'name'],
  search: ['from', 'name'],
  issue: ['from', 'name'],
  stow: ['from', 'name'],
  sell: ['from', 'name'],
  discharge: ['from'],
  done: [],
} as const;

/** Beside these, a heuristic may `charge`, `fire`, `cast`, `wield` and `pick` as a player does. */
interface Moves {
  march: ['from', 'x', 'y', 'how'];
  stay: ['from', 'how'];
  /** `to` is an edge; without it, any will do. */
  escape: ['from', 'to'];
}

export type Climbing = 'climb' | 'jump';
/** The verbs whose `to` is a place. */
export const PLACING = ['deploy', 'move', 'climb', 'jump'] as const;
export type Placing = (typeof PLACING)[number];
export type LeadershipCause = 'fear' | 'alone' | 'rally' | 'stupidity';

type Pair = OfPiece & { target: number };
/** `other` is the name of one who may never have been on the table. */
type OfWarrior = OfSeat & { other: string };
type Rolled = { roll: number; needs: number };
/** Stored events say yes and no with 1 and 0. */
type Tested = Rolled & { passed: number };

interface Events {
  'no-runner': OfSeat;
  runner: OfPiece;
  edge: OfSeat & { word: Edge };
  scattered: OfPiece & { heading: number; roll: number; length: number };
  scatter: OfSeat;
  order: { players: string };
  round: { round: number };
  reinforcements: Tested;
  'way-in': { roll: number };
  reinforced: OfSeat & { word: Edge };

  marched: OfSeat & { word: GroupOrder; count: number };
  hid: OfPiece;
  spotted: OfPiece & { other: number };
  vaulted: OfPiece & Place & { how: Climbing; up: number };
  slipped: OfPiece;
  fell: OfPiece & { length: number };
  agility: OfPiece & Tested;
  clings: OfPiece & { length: number; by: number };
  'no-room': OfPiece;
  declared: Pair;
  unseen: Pair;
  'fell-short': Pair;
  charged: Pair & { diving: number };
  intercepted: OfPiece & { other: number };

  shoots: Pair & { word: string };
  'to-hit': Pair & OfSeat & Tested & { chance: number; shot?: number };
  casts: Pair & Tested & { word: string };
  healed: OfPiece & { count: number };
  afflicted: OfPiece & { word: string };
  freed: OfPiece & { word: string };
  wields: OfPiece & { word: string };
  'off-hand': OfPiece & { word: string };
  broken: OfPiece & { word: string };
  avoids: OfPiece & Tested;
  infected: OfPiece;
  'by-rule': { word: string };
  unshaken: OfPiece & { word: string };
  mishap: OfPiece & { word: string; result: 'burst' | 'jam' | 'fouling' | 'click' | 'surge' | 'backfire' };
  afoot: OfPiece & { word: string };
  'mount-lost': OfPiece & { word: string };
  'sprang-up': OfPiece;
  parry: OfPiece & Tested;
  'to-wound': OfPiece & Tested;
  critical: OfPiece & { roll: number };
  save: OfPiece & Tested;
  injury: OfPiece & { roll: number; spared: number };
  fruitless: Pair;
  wounded: OfPiece & { count: number };
  injured: OfPiece & { other: number; struck: number; state: 'down' | 'stunned' | 'out' };
  recovers: OfPiece & { state: 'standing' | 'down' };

  steady: OfPiece & Rolled & { cause: LeadershipCause };
  shaken: OfPiece & Rolled & { cause: LeadershipCause };
  rallied: OfPiece;
  flees: OfPiece & { length: number };
  escaped: OfPiece;
  fled: OfPiece;
  'rout-test': OfSeat & Rolled;
  routed: OfSeat;
  overrun: OfSeat & { count: number };

  verdict: { players: string };
  scarred: OfPiece & Suffered;
  ransom: OfPiece & { paid: number; gold: number; left: number };
  earned: OfPiece &
    Record<'count' | 'xp' | 'survival' | 'escaped' | 'victory' | 'prowess' | 'underdog' | 'group', number>;
  unearned: OfSeat;
  learnt: OfPiece & { word: string };
  searched: OfSeat & { rolls: string; shards: number };
  found: OfSeat & { word: string; gold: number; shards: number };
  loot: OfSeat & { word: string };
  cashed: OfSeat & { shards: number; gold: number; count: number; kept: number };
  succeeded: OfWarrior;
  hired: OfWarrior & { gold: number };
  discharged: OfWarrior;
  bought: OfWarrior & { word: string; count: number; gold: number };
  sought: OfPiece & Tested & { word: string; gold: number };
  issued: OfWarrior & { word: string };
  stowed: OfWarrior & { word: string };
  sold: OfSeat & { word: string; count: number; gold: number };
  fate: OfPiece & { word: Injury };
  advance: OfPiece & { gain: 'stat' | 'skill' | 'talent'; word: Stat | 'skill' | 'talent' };
  /** Of version 1. */
  explored: OfSeat & { rolls: string; shards: number; gold: number; found: number; word: string };
  rating: OfSeat & { before: number; after: number };
}

interface Summaries {
  mobbed: { pieces: string; target: number };
  stalemate: { pieces: string; count: number };
  brawl: { count: number };
  fusillade: OfSeat & { count: number; hits: number };
  seasoned: { pieces: string; escaped: number; groups: number };
}

interface Remarks {
  pace: { length: number; most: number };
  slowed: { length: number; wary: number };
  runs: Place & { length: number };
  rough: { length: number };
  'long-climb': { count: number };
  discharge: NoFacts;
  'may-hide': NoFacts;
  threatened: { count: number };
  shot: { target: number; chance: number; word: string };
  escapes: { count: number };
  agility: { chance: number };
}

type Bands = { attacker: string; victim: string };

interface Refusals {
  'too-weak': Bands & { rating: number; theirs: number; needs: number };
  'ambushed-lately': Bands & { turn: number };
  lopsided: { count: number; favours: 'attack' | 'defence' };
  'band-twice': { victim: string };
  'not-a-hero': NoFacts;
  'edge-taken': NoFacts;

  'off-roof': NoFacts;
  'other-level': NoFacts;
  'no-running': OfPiece & { by: number; most: number };
  'cannot-move': OfPiece;
  'hide-running': NoFacts;
  'no-cover': NoFacts;
  spotted: { other: number };
  'nothing-to-climb': NoFacts;
  'not-at-wall': { by: number };
  'no-ruin': OfPiece;
  'no-jump': NoFacts;
  'too-wide': { by: number };

  hidden: Pair;
  'climb-first': Pair;
  mounted: Pair;
  'cannot-intercept': NoFacts;
  hopeless: { needs: number };
  'no-escape': OfPiece;
  'escape-aloft': OfPiece;
  'escape-barred': OfPiece & { most: number };
  'edge-too-far': OfPiece & { length: number; most: number };
  'no-rout': NoFacts;
  'rough-going': OfPiece & { length: number; least: number; most: number };
  'must-arrive': NoFacts;
  'has-declared': OfPiece;
  'one-shot': NoFacts;
  'no-choice': NoFacts;
  'not-opponent': NoFacts;
  attacks: { count: number };

  'cannot-cast': OfPiece;
  armoured: OfPiece;
  'no-spell': OfPiece;
  'wrong-side': { hostile: number };
  'no-effect': Pair;

  'battle-over': NoFacts;
  'no-member': NoFacts;
  'too-dear': { price: number; gold: number };
  rare: { word: string };
  beast: NoFacts;
  laden: { count: number };
  untrained: { word: string };
  'no-seeker': NoFacts;
  'not-stocked': { count: number };
  'not-owned': NoFacts;
  'stash-full': { count: number };
  'not-for-hire': { count: number };
  'band-full': { count: number };
  'six-heroes': NoFacts;
  'last-warrior': NoFacts;
}

/** The choices that the rules leave to judgement, which `orders/` makes. */
export interface Heuristics {
  /** The likeliest first. */
  rankEdges(table: Table, edges: readonly Edge[]): Edge[];
  proposals(table: Table, model: Model, verb: Placing): readonly Proposal[];
  /** Undefined only where its zone has no room. */
  deploymentSpot(table: Table, model: Model): Point | undefined;
  /** The next charge of a band whose player sends everyone in. */
  nextCharge(table: Table, seat: Seat): Move<'charge'> | undefined;
  march(table: Table, model: Model, order: GroupOrder): Move<'march' | 'stay' | 'escape'>;
  shot(table: Table, model: Model): Move<'fire' | 'cast'> | undefined;
  loadout(table: Table, model: Model): Move<'wield'>;
  opponent(opponents: readonly Model[]): Model;
  /** The answer to a band's present question of the aftermath. */
  pick(table: Table, seat: Seat): Move<'pick'>;
}

export type Gear = HandWeaponKind | MissileKind | WornKind | MountKind;
export type Status = Model['state'] | 'hidden' | 'fleeing' | 'engaged' | 'burning' | 'entangled' | 'warded' | 'mighty';

export interface Spec extends TableSpec {
  table: Table;
  secret: null;
  automatic: 'scatter' | 'round' | 'dawn' | 'charging' | 'compulsory' | 'melee' | 'lull' | 'parting';
  verbs: typeof VERBS;
  moves: Moves;
  events: Events;
  summaries: Summaries;
  remarks: Remarks;
  refusals: Refusals;
  /** Version 1 called a getaway `survival`, and rewarded it as a victory. */
  ending: 'massacre' | 'getaway' | 'survival' | 'repulse' | 'concession';
  value:
    | Status
    | Warrior['rank']
    | Band['role']
    | GroupOrder
    | Gear
    | MetalKind
    | Rate
    | SkillList
    | SpellName
    | Trait
    | Stat
    | Injury
    | 'openly'
    | 'hide'
    | 'nobody';
  heuristics: Heuristics;
}

export type Play = TablePlay<Spec>;
export type Offer = OfferOf<Spec>;
export type Event = EventOf<Spec>;
export type Move<Name extends keyof MoveVerbs<Spec>> = MoveOf<Spec, Name>;
export type Rules<Name extends TaskName<Spec>> = TaskRules<Spec, Name>;

export const { fault, action, offer } = buildersOf<Spec>('AM');
