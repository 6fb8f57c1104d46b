// A game's clocks as they are stored. Later releases must open all of it: add fields as optional, or migrate.

import type { Seat } from '../engine/decision.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** In minutes after midnight. */
export interface QuietHours {
  readonly from: number;
  readonly to: number;
}

/** When a running clock stands still. */
export interface Rests {
  readonly zone: string;
  /** For `cap` at most, from their beginning. */
  readonly quiet?: QuietHours & { readonly cap: number };
  readonly weekends?: boolean;
  readonly holidays?: readonly Span[];
}

export interface Adjourned {
  readonly sitting: string;
  readonly at: number;
  dueAt: number | null;
  readonly rests?: Rests;
  readonly reserve?: number;
  /** The time that it had, once a pause has moved `dueAt`. */
  left?: number;
}

/** A count of deadlines. */
export interface Punctuality {
  readonly met: number;
  readonly missed: number;
}

/** The holiday of a seat's owner. */
export interface Holiday {
  readonly from: number;
  to: number;
  /** It is `covered` once the game has stopped waiting, and a stand-in or the autopilot plays. */
  stage: 'ahead' | 'waiting' | 'covered';
  standInId?: string;
  /** The last stand-in who was asked. */
  askedId?: string;
}

export interface SeatOffer {
  /** The match's revision when it was made. */
  readonly id: number;
  /** For a holiday the seat is lent, and otherwise given. */
  readonly cause: 'holiday' | 'absence' | 'request';
  /** The one person who may take it, if not anyone. */
  readonly to?: string;
  readonly lapsesAt?: number;
  readonly keepsClock?: boolean;
}

/** Something done to a game's clocks or seats, outside its rules. */
export type Intervention =
  | { readonly type: 'pause' }
  | { readonly type: 'live' }
  | { readonly type: 'extend'; readonly by: number }
  | { readonly type: 'pace'; readonly pace: number | null }
  /** Without a person, the seat is offered to anyone. */
  | { readonly type: 'replace'; readonly seat: Seat; readonly personId?: string; readonly name?: string };

/** An intervention that a player has asked for, and the others have yet to agree to. */
export interface Motion {
  /** The match's revision when it was made. */
  readonly id: number;
  readonly intervention: Intervention;
  readonly seat: Seat;
  readonly lapsesAt: number;
  /** For more time: the sitting that its author wants it for. */
  readonly sitting?: string;
  agreed: Seat[];
  /** It is kept until it lapses, so that it cannot be asked over and over. */
  refused: boolean;
}
