// Talks and pacts as they are stored. Later releases must open all of it: add fields as optional, or migrate.

import type { Args, Seat } from '../engine/decision.ts';
import type { PactTerm, Reason } from '../engine/pact.ts';

export interface Talk {
  readonly id: number;
  members: Seat[];
  /** In `dm` form, a member whom DMs do not reach reads it in their private panel. `public` is in the game's place. */
  form: 'thread' | 'dm' | 'public';
  roomId: string | null;
  /** The thread is made, and its members are still to be brought in. */
  vacant?: boolean;
  /** The ids of the last DMs relayed, so that none goes twice. */
  heard?: string[];
  /** Set once no thread could be made, so that it is not tried at every word. */
  roomless: boolean;
  /** Its people know that its computer player reads no words. */
  toldOfComputer?: boolean;
  /** Members with something that could not be delivered. */
  unread: Seat[];
  open: boolean;
}

export interface Note {
  readonly talkId: number;
  readonly seat: Seat;
  readonly personId: string;
  readonly text: string;
}

export interface Proposal {
  readonly talkId: number;
  readonly signatories: readonly Seat[];
  readonly terms: readonly PactTerm[];
  /** Counting the one in which it is sealed. Null for the whole game. */
  readonly rounds: number | null;
  readonly isProclaimed?: boolean;
  /** The proposal that this one answers. */
  readonly counters?: number;
  /** When a computer player proposed it, and why. */
  readonly overture?: { readonly round: number; readonly reason: Reason };
}

export interface Breach {
  readonly seat: Seat;
  readonly term: number;
  readonly round: number;
  /** How long the log was, which tells a substitute's breach from their forerunner's. */
  readonly logged: number;
  /** The rules keep it secret until the end. */
  readonly isUnseen?: boolean;
  readonly isByStandIn?: boolean;
}

/** A pact shown to a third party, as it stood then. */
export interface Showing {
  readonly by: Seat;
  readonly to: Seat;
  readonly round: number;
  readonly status: Agreement['status'];
  /** Its members have learnt of it. */
  isTold: boolean;
}

export interface Agreement extends Proposal {
  readonly id: number;
  readonly proposer?: Seat;
  isProclaimed?: boolean;
  /** A proposal is `void` once its talk has closed, or its parties or terms have become impossible. */
  status: 'proposed' | 'countered' | 'declined' | 'void' | 'active' | 'left' | 'lapsed' | 'betrayed';
  /** Those who have accepted, and not left since. */
  members: Seat[];
  traitors: Seat[];
  memory: Args;
  honoured: number;
  betrayedBy: Seat[];
  lastRound?: number;
  /** Its terms that are owed now, and the one-off ones that are over. */
  owed: number[];
  done?: number[];
  breaches?: Breach[];
  showings?: Showing[];
  /** How long the log was when it ended. */
  endedAt?: number;
}
