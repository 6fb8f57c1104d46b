// What is stored. Later releases must open all of it: add fields as optional, or migrate.
import type { Action, Args, Seat } from '../engine/decision.ts';
import type { Level, Told } from '../engine/game.ts';
import type { Deed } from '../engine/proof.ts';
import type { Item, Options, Stock } from '../engine/settings.ts';
import type { Language } from '../text/language.ts';

export interface Player {
  seat: Seat;
  userId: string;
  name: string;
  /** For a substitute: how long the log was when they took the seat. */
  since?: number;
  /** Set for a computer player, whose `userId` is nobody's. */
  computer?: Level;
  /** The stint that the player has asked the computer to finish. */
  delegated?: string;
  orders: Options;
  /** The sittings missed since the player was last seen. */
  missed: string[];
  autopilot: boolean;
  /** Names the question now put to this seat, so that an old button can be told from a live one. */
  serial: number;
  /** Null while the seat has nothing to decide. */
  sitting: string | null;
  dueAt: number | null;
  remindAt: number | null;
  /** A sitting that stopped for other players, and the clock as it stood then. */
  adjourned: { sitting: string; dueAt: number | null; at: number } | null;
}

export interface Talk {
  readonly id: number;
  members: Seat[];
  /** In `dm` form, a member whom DMs do not reach reads it in their private panel. */
  form: 'thread' | 'dm';
  threadId: string | null;
  /** The thread is made, and its members are still to be brought in. */
  vacant?: boolean;
  /** The ids of the last DMs relayed, so that none goes twice. */
  heard?: string[];
  /** Set once no thread could be made, so that it is not tried at every word. */
  threadless: boolean;
  /** Members with something that could not be delivered. */
  unread: Seat[];
  open: boolean;
}

export interface Agreement {
  readonly id: number;
  readonly talkId: number;
  readonly signatories: readonly Seat[];
  readonly terms: Args;
  status: 'proposed' | 'countered' | 'declined' | 'active' | 'left' | 'lapsed' | 'betrayed';
  /** Those who have accepted, and not left since. */
  members: Seat[];
  traitors: Seat[];
  memory: Args;
  honoured: number;
  betrayedBy: Seat[];
}

/** One seat's latest actions. They rolled nothing, so they replay exactly from `state`. */
export interface UndoHistory {
  readonly seat: Seat;
  readonly state: unknown;
  readonly steps: readonly { readonly number: number; readonly actions: readonly Action[] }[];
}

/** One game in one channel, from its lobby to its end. */
export interface Match {
  readonly id: string;
  readonly guildId: string;
  channelId: string;
  /** Its channel has been deleted, and it waits to be resumed in another. */
  homeless?: boolean;
  readonly game: string;
  readonly createdAt: number;
  readonly revision: number;
  status: 'lobby' | 'playing' | 'finished';
  creatorId: string;
  language: Language;
  options: Options;
  /** In the lobby, the library's items for this game; afterwards, those that it started with. Without their content. */
  stock: Stock;
  /** Milliseconds for one sitting; null for no clock. */
  pace: number | null;
  pausedAt: number | null;
  endedAt: number | null;
  /** Paused because everyone is absent. */
  deserted: boolean;
  /** Waiting for the computer. */
  thinking: boolean;
  players: Player[];
  format: number;
  /** Null in the lobby. */
  state: unknown;
  readonly secret: string;
  hash: string;
  /** Rises with every public action. */
  version: number;
  /** How many entries the log has, and how many of them the channel has been told. */
  logged: number;
  told: number;
  /** How long the log was after the last roll. */
  rolled?: number;
  /** How long the log was at each board that the channel was shown. */
  turns?: number[];
  /** The last interactions that changed it. */
  acted?: string[];
  undo: UndoHistory | null;
  talks: Talk[];
  pacts: Agreement[];
  endVotes: Seat[];
  /** Set where people ended it, not the rules. */
  ending: 'agreed' | 'moderator' | 'cancelled' | null;
  lobbyMessageId: string | null;
}

export type Author = 'player' | 'forced' | 'order' | 'deadline' | 'autopilot' | 'computer' | 'host';

export interface Entry extends Deed {
  readonly by: Author;
  readonly events: readonly Told[];
  readonly undone: boolean;
}

export interface Note {
  readonly talkId: number;
  readonly seat: Seat;
  readonly userId: string;
  readonly text: string;
}

export interface Letter<Contents = unknown> {
  readonly id: number;
  readonly matchId: string;
  readonly lane: string;
  readonly contents: Contents;
  readonly attempts: number;
  readonly dueAt: number;
  /** When it was first tried. Some of it may have arrived since. */
  readonly triedAt: number | null;
}

export interface Person {
  readonly userId: string;
  readonly dms: 'unasked' | 'on' | 'off';
  readonly language: Language;
  readonly zone: string | null;
  /** Minutes after midnight. */
  readonly quietFrom: number | null;
  readonly quietTo: number | null;
  /** The talk that their DMs go to, as `match:talk`; null where that is in doubt. */
  readonly talk: string | null;
}

/** An item of a server's library, as listed. */
export interface Listing extends Item {
  readonly game: string;
  readonly kind: string;
  readonly addedBy: string;
  readonly figures: Readonly<Record<string, number>>;
}

export interface Placing {
  readonly userId: string;
  readonly name: string;
  readonly computer?: Level;
  readonly won: boolean;
}

export interface Result {
  readonly endedAt: number;
  readonly rounds: number;
  readonly placings: readonly Placing[];
}

/** A force that lives on from one game of a campaign to the next. */
export interface Enrolment {
  readonly id: string;
  readonly name: string;
  ownerId: string;
  content: unknown;
  /** The last campaign turn in which it was a game's target. */
  marked: number | null;
  /** The game that it is in now. */
  matchId: string | null;
  history: { turn: number; target: boolean; won: boolean; before: number; after: number }[];
}

export interface Campaign {
  readonly guildId: string;
  readonly revision: number;
  readonly game: string;
  organiserId: string;
  turn: number;
  forces: Enrolment[];
}

/** All that one transaction writes. */
export interface Changes {
  readonly match: Match;
  readonly entries: readonly Entry[];
  readonly undone: readonly number[];
  readonly notes: readonly Note[];
  /** Items that the game now holds. */
  readonly held: readonly string[];
  readonly letters: readonly Pick<Letter, 'lane' | 'contents'>[];
  readonly result?: Result;
  /** Set where the game has changed it. */
  readonly campaign?: Campaign;
}
