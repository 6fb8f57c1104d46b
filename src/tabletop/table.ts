// What the three table games' states have in common. The table is wholly public; secrets are kept beside it.
import type { Args, Seat, Value } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import type { Outcome, Refusal, Told, Viewer } from '../engine/game.ts';
import type { Point } from './point.ts';
import type { Extent } from './spots.ts';

/** One item of the agenda: a phase, a question, or work that needs nobody. */
export interface Step<Name extends string = string> {
  readonly name: Name;
  /** Those who have yet to finish it. */
  seats: readonly Seat[];
  opened?: boolean;
  /** What it is about. */
  facts?: Args;
}

export interface Table<Name extends string = string> extends Extent {
  readonly seats: number;
  playing: readonly Seat[];
  round: number;
  /** The present step first. */
  agenda: Step<Name>[];
  /** Rises whenever the word passes to other players, reactions aside. */
  sitting: number;
  sitters: string;
  /** By seat: requests to the umpire turned down in this sitting. */
  rebuffs: readonly number[];
  outcome: Outcome | null;
}

export interface State<Public extends Table, Secret> {
  readonly table: Public;
  readonly secrets: readonly Secret[];
}

export interface View<Public extends Table = Table, Secret = unknown> {
  readonly table: Public;
  readonly viewer: Viewer;
  /** The viewer's own. */
  readonly secret: Secret | null;
}

/** Worded by the phrase `story.TYPE`. `seat` is a player, `piece`, `target` and `other` are tags, and `x` and `y` a place. */
export type Event = { readonly type: string } & Args;

export function newTable(seats: number): Omit<Table<never>, keyof Extent> {
  const playing = Array.from({ length: seats }, (_, seat) => seat);
  return { seats, playing, round: 0, agenda: [], sitting: 0, sitters: '', rebuffs: [], outcome: null };
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

export type Fault = (rule: number, reason: string, facts?: Args) => Refusal;

export function faultsOf(prefix: string): Fault {
  return (rule, reason, facts = {}) => ({ rule: `${prefix}-${rule}`, reason, facts });
}

export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

export function isRefusal(found: object): found is Refusal {
  return 'rule' in found && 'reason' in found;
}

export function insist(refusal: Refusal | undefined): void {
  if (refusal) refuse(refusal);
}

export function granted<Found extends object>(found: Found | Refusal): Found {
  return isRefusal(found) ? refuse(found) : found;
}

/** One action being resolved, on a copy that is thrown away if it is refused. */
export class Play<Public extends Table, Secret = unknown> {
  readonly events: Told<Event>[] = [];

  constructor(
    readonly table: Public,
    readonly secrets: Secret[],
    readonly dice: Dice,
  ) {}

  announce(type: string, facts: Args = {}): void {
    this.events.push({ audience: 'everyone', event: { ...facts, type } });
  }

  whisper(seat: Seat, type: string, facts: Args = {}): void {
    this.events.push({ audience: [seat], event: { ...facts, type } });
  }

  /** Puts steps ahead of the present one. */
  interrupt(...steps: Public['agenda']): void {
    this.table.agenda.unshift(...steps);
  }

  end(winners: readonly Seat[], reason: string): void {
    if (this.table.outcome) return;
    this.table.outcome = { winners, reason };
    this.table.agenda = [];
    this.announce('over', { players: winners.join('+'), reason, drawn: Number(winners.length === 0) });
  }
}

export function finish(step: Step, seat: Seat): void {
  step.seats = step.seats.filter((other) => other !== seat);
}

export function placeOf({ at: [x, y] }: { readonly at: Point }): { x: number; y: number } {
  return { x, y };
}

export function tagsOf(pieces: readonly { readonly tag: number }[]): number[] {
  return pieces.map(({ tag }) => tag);
}

/** Several tags or seats in one value. */
export function numbersOf(value: Value | undefined): number[] {
  return (String(value ?? '').match(/\d+/g) ?? []).map(Number);
}
