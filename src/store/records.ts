// A match as it is stored. Later releases must open all of it: add fields as optional, or migrate.

import type { Action, Seat } from '../engine/decision.ts';
import type { Level, Told } from '../engine/game.ts';
import type { Order } from '../engine/orders.ts';
import type { LogEntry } from '../engine/proof.ts';
import type { Snapshot } from '../engine/replay.ts';
import type { LibraryItems, Options } from '../engine/settings.ts';
import type { Language } from '../text/language.ts';
import type { Campaign } from './campaign-records.ts';
import type { Adjourned, Holiday, Motion, Punctuality, QuietHours, Rests, SeatOffer } from './clock-records.ts';
import type { Agreement, Note, Proposal, Talk } from './diplomacy-records.ts';
import type { NextPlan, Plan, PlannedTurn } from './plan-records.ts';
import type { Closure, Origin, ThreadWanted } from './table-records.ts';

/** What the place has yet to be told, as a planned turn follows at once. */
export interface Untold {
  /** Where a call's story would start. */
  readonly from: number;
  readonly chapters: number;
  /** Those who have been asked something. */
  readonly fetched: readonly Seat[];
}

/** Whose seat it is, while a stand-in holds it. */
export interface Lender extends Pick<Player, 'personId' | 'name' | 'orders' | 'since'> {
  /** When the stand-in's own holiday begins. */
  until?: number;
}

export interface Player {
  seat: Seat;
  personId: string;
  /** What the table calls them: an alias, for as long as the seats are anonymous. */
  name: string;
  /** Set while `name` is an alias. */
  realName?: string;
  /** For a substitute: how long the log was when they took the seat. */
  since?: number;
  /** Set for a computer player, whose `personId` is nobody's. */
  computer?: Level;
  /** The stint that the player has asked the computer to finish. */
  delegated?: string;
  orders: Options;
  /** The readings of special rules that they have disputed in the lobby. */
  disputes?: string[];
  plan?: Plan;
  /** The pact that they are composing. */
  proposal?: Proposal;
  nextPlan?: NextPlan;
  planned?: PlannedTurn;
  /** Confirmed orders that came to nothing, to be shown until the player acts again. */
  unplayed?: Order[];
  /** What their link to the live board is derived from. */
  link?: { readonly salt: string; readonly expiresAt: number };
  /** The sittings missed since the player was last seen. */
  missed: string[];
  autopilot: boolean;
  /** On autopilot: from when the seat can be given away without its owner. */
  longAbsentAt?: number;
  /** A copy of its holder's settings. */
  hours?: { readonly zone: string; readonly quiet?: QuietHours };
  holiday?: Holiday;
  /** How long the game has waited for this seat's holidays. */
  waited?: number;
  lender?: Lender;
  offer?: SeatOffer;
  /** Those of the match's `formerPlayers` who held this seat. */
  holders?: string[];
  /** For a substitute who has yet to act: the player before them meant to betray a pact. */
  inheritedPlot?: boolean;
  /** How long the log was when the seat went out of the game. */
  outAt?: number;
  /** They conceded before the first round. */
  forfeited?: boolean;
  /** Names the question now put to this seat, so that an old button can be told from a live one. */
  serial: number;
  /** Null while the seat has nothing to decide. */
  sitting: string | null;
  dueAt: number | null;
  remindAt: number | null;
  rests?: Rests;
  /** How much of the running clock, at its end, comes from the time bank. */
  reserve?: number;
  bankSpent?: number;
  /** The sitting whose clock has started again for a newcomer to the seat. */
  renewed?: string;
  /** Their last turn with a deadline, and how it has been counted. */
  timed?: { readonly sitting: string; counted?: keyof Punctuality };
  /** A sitting that stopped for other players, and the clock as it stood then. */
  adjourned: Adjourned | null;
}

/** One seat's latest actions. They rolled nothing, so they replay exactly from `state`. */
export interface UndoHistory {
  readonly seat: Seat;
  readonly state: unknown;
  /** Its step was taken under earlier rules, so it can be undone, but not played again. */
  readonly isUpgraded?: boolean;
  readonly steps: readonly {
    readonly number: number;
    readonly actions: readonly (Action & { readonly moves?: readonly Action[] })[];
  }[];
}

/** By seat, from 1. Those who tie share a rank, and whoever has forfeited has none. */
export type Ranks = readonly (number | null)[];

/** A result that the rules have not given. Without ranks, the game does not count. */
export interface Ruling {
  readonly cause: 'late' | 'organiser' | 'redrawn';
  readonly ranks?: Ranks;
}

/** One game in one place, from its lobby to its end. */
export interface Match {
  readonly id: string;
  readonly clubId: string;
  placeId: string;
  /** Its place has been deleted, and it waits to be resumed in another. */
  homeless?: boolean;
  /** Set until it has its thread. Meanwhile `placeId` is no real place. */
  thread?: ThreadWanted;
  title?: string;
  origin?: Origin;
  closed?: Closure;
  /** Counts its club's games from 1. */
  readonly number: number;
  readonly game: string;
  readonly createdAt: number;
  /** When a person last did anything in its lobby. */
  touchedAt: number | null;
  /** When something other than a deadline is next due, such as a holiday's end. */
  wakeAt: number | null;
  readonly revision: number;
  status: 'lobby' | 'playing' | 'finished';
  creatorId: string;
  language: Language;
  options: Options;
  /** In the lobby, the library's items for this game; afterwards, those that it started with. Without their content. */
  library: LibraryItems;
  /** Milliseconds for one sitting; null for no clock. */
  pace: number | null;
  /** The lobby's other choices for the clocks. */
  timing?: Options;
  /** Everyone is present, and the pace is live until someone leaves. */
  live?: boolean;
  pausedAt: number | null;
  endedAt: number | null;
  /** Paused because everyone is absent. */
  deserted: boolean;
  /** Waiting for the computer, or for a plan to be played. */
  thinking: boolean;
  players: Player[];
  format: number;
  /** Null in the lobby. */
  state: unknown;
  readonly secret: string;
  hash: string;
  /** Rises with every public action. */
  version: number;
  /** How many entries the log has, and how many of them the place has been told. */
  logged: number;
  told: number;
  untold?: Untold;
  /** How long the log was after the last roll. */
  rolled?: number;
  /** How long the log was at each board that the place was shown. */
  turns?: number[];
  /** The last requests that changed it. */
  acted?: string[];
  undo: UndoHistory | null;
  /** `open` if left out. With `public`, the whole table has one talk. */
  diplomacy?: 'open' | 'public' | 'none';
  anonymous?: boolean;
  /** `unrated` if left out: allowed unless the game counts for a rating or a season. */
  advice?: 'unrated' | 'allowed' | 'forbidden';
  talks: Talk[];
  pacts: Agreement[];
  endVotes: Seat[];
  endVotesLapseAt?: number;
  /** Those who have played a seat and given it up, by keyed hashes of their ids. */
  formerPlayers?: string[];
  motions?: Motion[];
  /** Who rules on the umpire's hand, where the lobby asks for a referee. */
  refereeId?: string;
  /** The number in the log of the request that waits for them. */
  awaitedRuling?: number;
  /** Set where people ended it, not the rules. */
  ending: 'agreed' | 'moderator' | 'ruling' | 'cancelled' | 'lapsed' | null;
  /** The result that counts, whatever its state says. */
  ruling?: Ruling;
  lobbyMessageId: string | null;
}

/** What a lobby chooses, its pace and language aside. */
export type Choices = Partial<Pick<Match, 'options' | 'timing' | 'diplomacy' | 'anonymous' | 'advice'>>;

export type Author = 'player' | 'forced' | 'order' | 'deadline' | 'autopilot' | 'computer' | 'referee' | 'host';

export interface Entry extends LogEntry {
  readonly by: Author;
  readonly events: readonly Told[];
  readonly undone: boolean;
}

export interface Outgoing<Contents = unknown> {
  readonly id: number;
  /** Null for a club's own message, such as a season's. */
  readonly matchId: string | null;
  readonly lane: string;
  readonly contents: Contents;
  readonly attempts: number;
  readonly dueAt: number;
  /** When it was first tried. Some of it may have arrived since. */
  readonly triedAt: number | null;
  /** Hashes of the texts that have been sent for it without a component to know them by. */
  readonly prints: readonly string[];
}

export interface Placing {
  readonly personId: string;
  readonly name: string;
  readonly computer?: Level;
  readonly won: boolean;
  /** From 1, and shared by those who tie. Older results have only `won`. */
  readonly place?: number;
  /** Of the pacts that they were in, how many they neither broke nor left. */
  readonly pacts?: { readonly kept: number; readonly signed: number };
}

export interface MatchResult {
  readonly endedAt: number;
  readonly rounds: number;
  readonly placings: readonly Placing[];
}

/** All that one transaction writes. */
export interface Changes {
  readonly match: Match;
  readonly entries: readonly Entry[];
  readonly undone: readonly number[];
  readonly notes: readonly Note[];
  readonly snapshots: readonly Snapshot[];
  /** To be added to people's counts. */
  readonly punctuality?: readonly (Punctuality & { readonly personId: string })[];
  /** The seekers whom it seats. */
  readonly dequeued?: readonly string[];
  /** Items that the game now holds. */
  readonly held: readonly string[];
  readonly messages: readonly Pick<Outgoing<{ readonly kind: string }>, 'lane' | 'contents'>[];
  /** In place of any that the game had. Null takes that away. */
  readonly result?: MatchResult | null;
  /** Set where the game has changed it. */
  readonly campaign?: Campaign;
}
