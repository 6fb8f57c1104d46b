// What the rules leave to judgement. orders/ provides it; the rules check every move that it makes.

import type { Args, Seat, Value } from '../../../engine/decision.ts';
import type { Use } from '../../../tabletop/effects/vocabulary.ts';
import type { Proposal } from '../../../tabletop/offers.ts';
import type { Base, Point } from '../../../tabletop/point.ts';
import type { Attack } from './attack.ts';
import type { Model, Table, Unit, WorkKind } from './state.ts';

export const MARCHES = ['objectives', 'rush', 'close', 'cover', 'withdraw'] as const;
export type March = (typeof MARCHES)[number];

export interface Move<Verb extends string> {
  readonly verb: Verb;
  readonly args: Args;
}

/** One of a model's weapons, aimed. Models and weapons are counted from 0. */
export interface Shot extends Attack {
  readonly model: number;
  readonly arm: number;
  readonly bearer: Model;
  /** The weakest profile of some weapons may be fired with one other, at a penalty to both. */
  readonly combines?: { readonly rule: string; readonly by: number; readonly isWeakest: boolean };
}

/** A move towards the enemy, in a charge or a fight. */
export interface Approach {
  readonly unit: Unit;
  /** Every model that moves ends nearer to these. */
  readonly targets: readonly Unit[];
  readonly allowance: number;
  /** The enemies that it may come within an inch of. */
  readonly engaging: readonly Unit[];
  /** A charge is not made unless it ends in combat. */
  readonly mustReach: boolean;
  /** Where the player wants the unit's middle, if they have said. */
  readonly wish?: Point;
}

/** None of these runs in a replay, so they can change without harming a stored game. */
export interface Heuristics {
  /** The next `advance` or `move` of a group order. */
  march(table: Table, waiting: readonly Unit[], how: March): Move<'advance' | 'move'>;
  /** A scout's move before the first turn. */
  scout(table: Table, unit: Unit): Move<'move'>;
  /** The next `deploy` for a player who leaves the rest to the referee. */
  deploy(table: Table, waiting: readonly Unit[], previous?: Unit): Move<'deploy'> | undefined;
  /** The weapons that a unit fires at one target, beside those `taken`. `gun` is `all` or one of `guns`. */
  fire(
    table: Table,
    unit: Unit,
    target: Unit,
    gun: Value,
    taken: readonly Shot[],
    count?: Value,
  ): Move<'fire'> | undefined;
  overwatch(table: Table, unit: Unit, charger: Unit): Move<'fire'>;
  /** The next `fire` when everyone fires at the best target. */
  volley(table: Table, units: readonly Unit[], taken: readonly Shot[]): Move<'fire'> | undefined;
  /** Where each model goes, in a charge or a fight. */
  closeIn(table: Table, approach: Approach): Move<'close-in'> | undefined;
  /** Whom each model strikes, and with what: the target and the weapon given, wherever it can. */
  strike(table: Table, unit: Unit, target?: Unit, weapon?: string): Move<'strike'> | undefined;
  /** Where a job's next piece goes. */
  site(table: Table, unit: Unit, kind: WorkKind): Move<'build'> | undefined;
  /** Where passengers stand on leaving a wreck. */
  bailOut(table: Table, unit: Unit, wreck: Base): Move<'disembark'> | undefined;
  /** The next rule that one of these units switches on. */
  use(table: Table, units: readonly Unit[], phase: Use['phase']): Move<'use'> | undefined;

  // The rest only fill offers and their defaults.
  objectiveProposals(table: Table): readonly Proposal[];
  arrivalProposals(table: Table, unit: Unit): readonly Proposal[];
  findsArrival(table: Table, unit: Unit): boolean;
  moveProposals(table: Table, unit: Unit): readonly Proposal[];
  landingProposals(table: Table, unit: Unit, carrier: readonly Base[]): readonly Proposal[];
  findsLanding(table: Table, unit: Unit, carrier: readonly Base[]): boolean;
  closingProposals(table: Table, approach: Approach): readonly Proposal[];
  teleportProposals(table: Table, unit: Unit): readonly Proposal[];
  siteProposals(table: Table, unit: Unit, kind: WorkKind): readonly Proposal[];
  findsSite(table: Table, unit: Unit, kind: WorkKind): boolean;
  /** The weapons that can still be aimed apart, with how many there are of each. */
  guns(table: Table, unit: Unit, target: Unit): ReadonlyMap<Value, number>;
  logisticsUnit(table: Table, candidates: readonly Unit[]): Unit | undefined;
  /** For a rule that heals or harms one unit. */
  recipient(table: Table, seat: Seat, units: readonly Unit[]): Unit | undefined;
  isWorthSpending(table: Table, shot: Shot, target: Unit): boolean;
  nextFighter(table: Table, units: readonly Unit[]): Unit | undefined;
}
