// What the three table games' states have in common. The table is wholly public; secrets are kept beside it.
import type { Args, Seat } from '../engine/decision.ts';
import type { Outcome, Viewer } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import type { Extent } from './spots.ts';

/** One item of the agenda: a phase, a question, or work that needs nobody. */
export interface Task<Name extends string = string> {
  readonly name: Name;
  /** Those who have yet to finish it. */
  seats: readonly Seat[];
  opened?: boolean;
  /** What it is about. */
  facts?: Args;
}

/** The referee notes in a task's facts who was first asked it. */
type WithFacts<Facts> =
  Record<never, never> extends Facts
    ? { facts?: Facts & { sitters?: string } }
    : { facts: Facts & { sitters?: string } };

export type UmpireTask = 'consent' | 'ruling' | 'last-word';

/** Who decides on a request to the umpire's hand. */
export const TRUSTS = ['ask-first', 'at-once', 'referee'] as const;

/** A game's agenda, from the facts of each of its tasks. The umpire's hand adds its own. */
export type Agenda<Tasks> = (
  | { [Name in keyof Tasks & string]: Omit<Task<Name>, 'facts'> & WithFacts<Tasks[Name]> }[keyof Tasks & string]
  | Task<UmpireTask>
)[];

export interface Table extends Extent {
  readonly seats: number;
  playing: readonly Seat[];
  round: number;
  /** The present task first. */
  agenda: Task[];
  /** Rises whenever the word passes to other players, reactions aside. */
  sitting: number;
  sitters: string;
  /** By seat: requests to the umpire turned down in this sitting. */
  rebuffs: readonly number[];
  /** Left out for `ask-first`. */
  readonly trust?: (typeof TRUSTS)[number];
  outcome: Outcome | null;
}

/** The game as it was before a request that was carried out on trust. It holds secrets, so no view has it. */
export interface Provisional {
  readonly seat: Seat;
  /** Those who may still object. */
  readonly objectors: readonly Seat[];
  /** Those who have conceded since, and whom no objection brings back. */
  readonly conceded?: readonly Seat[];
  readonly table: Table;
  readonly secrets: readonly unknown[];
}

export interface State<Public extends Table, Secret> {
  readonly table: Public;
  readonly secrets: readonly Secret[];
  /** The earliest first. */
  readonly provisional?: readonly Provisional[];
}

export interface View<Public extends Table = Table, Secret = unknown> {
  readonly table: Public;
  readonly viewer: Viewer;
  /** The viewer's own. */
  readonly secret: Secret | null;
}

/** Worded by the phrase `story.TYPE`. `seat` is a player, `piece`, `target` and `other` are tags, and `x` and `y` a place. */
export type Event = { readonly type: string } & Args;

export function newTable(seats: number): Omit<Table, keyof Extent | 'agenda'> & { agenda: never[] } {
  return { seats, playing: upTo(seats), round: 0, agenda: [], sitting: 0, sitters: '', rebuffs: [], outcome: null };
}
