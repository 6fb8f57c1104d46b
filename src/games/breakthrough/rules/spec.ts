// All that Breakthrough can do, tell and refuse. The compiler holds the rules and both languages' phrases to it.

import { buildersOf, type OfferOf } from '../../../tabletop/builders.ts';
import type { Play as TablePlay } from '../../../tabletop/play.ts';
import type { EventOf, NoFacts, OfPiece, OfSeat, Place, TableSpec, TaskName, Verb } from '../../../tabletop/spec.ts';
import type { Handler as TableHandler, TaskRules } from '../../../tabletop/tasks.ts';
import type { Keyword, Power, Profile, WeaponTrait, WeaponType } from './army.ts';
import type { Heuristics, March } from './heuristics.ts';
import type { AttackKind, DieName, Secret, Side, Stratagem, Table, Unit, WorkKind } from './state.ts';

export const VERBS = {
  logistics: ['from'],
  objective: ['to'],
  stratagem: ['name', 'from'],
  deploy: ['from', 'to', 'how'],
  hold: [],
  done: [],
  casualties: ['answer'],
  move: ['from', 'to', 'how'],
  advance: ['from'],
  group: ['from', 'how'],
  embark: ['from', 'to'],
  disembark: ['from', 'to'],
  smite: ['from'],
  fire: ['from', 'to', 'with'],
  volley: [],
  artillery: ['to'],
  charge: ['from', 'to'],
  fight: ['from', 'to', 'with'],
  build: ['from', 'name', 'to'],
  dismantle: ['from', 'name', 'to'],
  fortify: ['from', 'to'],
  split: ['from', 'to', 'with', 'count'],
  overcharge: ['answer'],
  cast: ['from', 'name', 'to'],
  deny: ['from'],
  rerolls: ['answer'],
  use: ['from', 'name', 'to'],
} as const;

type Count = { count: number };
type Shortfall = { by: number };
type OfHost = OfPiece & { other: number };
type OfTarget = OfPiece & { target: number };
/** `passed` is 1 or 0. */
type Rolled = { roll: number; passed: number };
/** Version 1 counted neither `shots` nor `hits`. */
type Attacked = OfTarget & { how: AttackKind; damage: number; slain: number; shots?: number; hits?: number };
type MoraleTest = OfPiece & Count & { roll: number; losses: number; needs: number };

export interface Spec extends TableSpec {
  table: Table;
  secret: Secret;
  verbs: typeof VERBS;
  automatic:
    | 'round'
    | 'places'
    | 'turn'
    | 'phase'
    | 'advancing'
    | 'casting'
    | 'denying'
    | 'manifest'
    | 'volley'
    | 'attack'
    | 'overwatching'
    | 'charging'
    | 'melee'
    | 'morale'
    | 'morale-test'
    | 'secure';
  moves: { strike: ['from', 'to', 'with']; 'close-in': ['from', 'to'] };
  events: {
    logistics: OfPiece;
    objective: Place & { number: number };
    secured: OfSeat & { number: number };
    lost: OfSeat & { number: number };
    round: { round: number };
    income: OfSeat & Count;
    declared: { word: Stratagem };
    ready: OfSeat;
    stratagem: OfSeat & { word: Stratagem; cost: number };
    places: OfSeat & Count;
    advances: OfPiece & { length: number };
    'fell-back': OfPiece & Place & { length: number };
    marched: OfSeat & Count & { word: March };
    embarked: OfHost;
    disembarked: OfHost;
    bailed: OfPiece & Count;
    smite: OfTarget & Rolled;
    cast: OfTarget & Rolled & { word: string; needs: number };
    perils: OfPiece;
    deny: OfPiece & Rolled;
    enchanted: OfPiece & { word: string; effect: Power['effect'] | 'rules'; amount: string; only: string };
    healed: OfPiece & Count;
    teleported: OfPiece & Place;
    /** A special rule has changed a roll. `piece` is 0 for the artillery. */
    ruled: OfPiece & { word: string; die: DieName };
    /** `aimed` is 1 if the target is another unit, and `roll` is 0 if it takes none. */
    used: OfTarget & Rolled & { word: string; aimed: number };
    spared: OfPiece & { word: string };
    revived: OfPiece & Count & { word: string };
    divided: OfPiece & { word: string; pieces: string };
    stayed: OfPiece;
    rerolled: { roll: number; again: number };
    steeled: OfPiece;
    crowded: { pieces: string };
    trapped: OfPiece;
    overheated: OfPiece & { damage: number };
    mortal: OfPiece & Count & { slain: number };
    /** One weapon's dice, a digit each. */
    dice: OfSeat & { word: string; hits: number; expected: number; rolls: string; wounds: string; saves: string };
    attacked: Attacked;
    destroyed: OfPiece;
    explodes: OfPiece;
    charged: OfPiece & Rolled & { pieces: string };
    intervenes: OfPiece;
    steady: MoraleTest;
    broke: MoraleTest;
    built: OfPiece & Place & Count & { word: WorkKind };
    dismantled: OfPiece & Count & { word: WorkKind };
    fortified: OfPiece & Count;
  };
  summaries: {
    finished: Attacked;
    swept: OfSeat & { numbers: string };
    harmless: { pieces: string; units: number; strikes: number; shots: number; hits: number };
  };
  remarks: { shot: { target: number; damage: number }; rush: NoFacts; advance: NoFacts };
  refusals: {
    'no-room': OfPiece;
    'each-model': OfPiece & Count;
    incoherent: OfPiece & Shortfall;
    'no-cover': NoFacts;
    'far-from-road': Shortfall;
    'near-zone': Shortfall;
    'near-objective': Shortfall;
    'near-attacker': Shortfall;
    'no-room-left': Count;
    'must-deploy': NoFacts;
    'no-arrival': OfPiece;
    'logistics-waits': OfPiece;
    'one-logistics': OfPiece;
    'no-places': OfPiece;
    'not-reserve': OfPiece & { status: Unit['status'] | 'foreign' };
    'is-logistics': OfPiece;
    'off-the-table': OfPiece & { status: Unit['status'] };
    immobile: OfPiece;
    detour: OfPiece & { length: number; most: number };
    'on-work': Shortfall;
    'no-site': OfPiece;
    'no-building': NoFacts;
    'no-landing': OfPiece;
    'not-aboard': NoFacts;
    'no-carrier': { other: number };
    'no-nearer': OfPiece;
    'falls-short': OfPiece;
    'in-hand': OfPiece;
    'cannot-cast': OfPiece;
    'cannot-use': OfPiece;
    'cannot-split': NoFacts;
    forbidden: OfPiece & { word: string };
    'wrong-target': NoFacts;
    'cannot-deny': NoFacts;
    'cannot-charge': OfPiece & { why: 'advanced' | 'fell-back' | 'declared' | 'engaged' | 'immobile' };
    'not-yours': NoFacts;
    played: { once: 'game' | 'round' | 'phase' };
    'no-points': Count;
    'no-wave': NoFacts;
    'not-logistics': NoFacts;
    'cannot-work': OfPiece;
    'not-beside': Shortfall;
    'no-stock': { word: WorkKind };
    'nothing-there': NoFacts;
    'cannot-smite': OfPiece;
    'cannot-shoot': OfPiece & { why: 'worked' | 'fired' | 'fell-back' | 'advanced' | 'unarmed' | 'inside' };
    'nothing-bears': OfTarget;
    'cannot-fight': NoFacts;
    'cannot-advance': OfPiece;
    'cannot-embark': OfPiece;
    'nobody-beside': NoFacts;
    'cannot-disembark': OfPiece;
    'no-seats': Count & { other: number };
    'umpire-building': NoFacts;
    'umpire-neutral': NoFacts;
  };
  ending: 'objectives' | 'breakthrough' | 'cornered' | 'held' | 'concession';
  value:
    | Exclude<Unit['status'], 'table'>
    | 'engaged'
    | 'fortified'
    | Stratagem
    | WorkKind
    | March
    | Side['casualties']
    | Side['rerolls']
    | Keyword
    | WeaponType
    | WeaponTrait
    | keyof Profile;
  heuristics: Heuristics;
}

export const { fault, action, offer } = buildersOf<Spec>('BR');

export type Play = TablePlay<Spec>;
export type Offer = OfferOf<Spec>;
export type Event = EventOf<Spec>;
export type Rules<Name extends TaskName<Spec>> = TaskRules<Spec, Name>;
export type Handler<Name extends Verb<Spec>> = TableHandler<Spec, Name>;
