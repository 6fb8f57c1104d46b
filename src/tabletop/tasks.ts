// The rules of one task of the agenda, and the verbs that many tasks share.
import type { Decision, Seat } from '../engine/decision.ts';
import type { OfferOf } from './builders.ts';
import type { Play } from './play.ts';
import type { ActionOf, Given, OfSeat, TableSpec, TaskName, TaskOf, Verb, ViewOf } from './spec.ts';
import type { Task } from './table.ts';

export interface Question<S extends TableSpec> extends Pick<Decision, 'stint' | 'discreet'> {
  readonly offers: readonly OfferOf<S>[];
  readonly fallback: ActionOf<S>;
}

export type Handler<S extends TableSpec, Name extends Verb<S>, Own = Task> = (
  play: Play<S>,
  seat: Seat,
  args: Given<S['verbs'][Name]>,
  task: Own,
) => void;

export interface AutomaticRules<S extends TableSpec, Own> {
  readonly rule: number;
  /** Runs when the task comes up. */
  readonly open?: (play: Play<S>, task: Own) => void;
  /** Runs once nobody is left to ask, with the task off the agenda. */
  readonly close?: (play: Play<S>, task: Own) => void;
}

export interface AskingRules<S extends TableSpec, Own> extends AutomaticRules<S, Own> {
  readonly reaction?: boolean;
  /** Earlier tasks that it does not depend on: a seat that is done with them begins it while others are still at them. */
  readonly overtakes?: readonly TaskName<S>[];
  /** Whether a seat has nothing left to decide. It sees no secret, so passing tells none. */
  readonly idle?: (table: S['table'], seat: Seat, task: Own) => boolean;
  /** The heuristics make its proposals, its previews and its fallback. */
  readonly ask: (view: ViewOf<S>, seat: Seat, task: Own, heuristics: S['heuristics']) => Question<S>;
  readonly verbs: { readonly [Name in Verb<S>]?: Handler<S, Name, Own> };
}

export type TaskRules<S extends TableSpec, Name> = [Name] extends [S['automatic']]
  ? AutomaticRules<S, TaskOf<S, Name>>
  : AskingRules<S, TaskOf<S, Name>>;

export function finish(task: Pick<Task, 'seats'>, seat: Seat): void {
  task.seats = task.seats.filter((other) => other !== seat);
}

/** The usual `done`: the seat has nothing more to say in this task. */
export function done(_play: unknown, seat: Seat, _args: unknown, task: Task): void {
  finish(task, seat);
}

/** `done` for secret orders, where the table is told only that they are in. */
export function ready(
  play: { announce(type: 'ready', facts: OfSeat): void },
  seat: Seat,
  _args: unknown,
  task: Task,
): void {
  play.announce('ready', { seat });
  finish(task, seat);
}
