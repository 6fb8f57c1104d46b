// What the outbox holds. It is stored, so later releases must still deliver these shapes.

import type { Args, Seat } from '../../engine/decision.ts';
import type { Reason } from '../../engine/pact.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import type { CampaignMessage } from '../campaign/news.ts';
import type { SeasonMessage } from '../seasons/news.ts';

/** Whom the table waits for, as the table may know it. */
export interface Waiting {
  readonly kind: string;
  readonly seats: readonly Seat[];
  readonly dueAt: number | null;
}

/** A stretch of the log, and the table as a spectator saw it at its end. */
export interface Bulletin {
  readonly kind: 'bulletin';
  /** A chapter comes with the board; a call only fetches someone. */
  readonly form: 'opening' | 'chapter' | 'call' | 'closing';
  readonly turn?: number;
  readonly from: number;
  readonly to: number;
  readonly view: unknown;
  /** Of the rules that gave the view; 1 if left out. */
  readonly version?: number;
  readonly waiting: Waiting | null;
  readonly ping: readonly Seat[];
  readonly hash: string;
}

export interface Notice {
  readonly kind: 'notice';
  readonly notice:
    | 'missed'
    | 'autopilot'
    | 'returned'
    | 'deserted'
    | 'paused'
    | 'resumed'
    | 'extended'
    | 'pace'
    | 'replaced'
    | 'vacated'
    | 'vacancy'
    | 'invitation'
    | 'offer-refused'
    | 'stand-in'
    | 'stand-in-left'
    | 'holiday'
    | 'waited'
    | 'holiday-over'
    | 'all-on-holiday'
    | 'live-asked'
    | 'live'
    | 'live-over'
    | 'postponed'
    | 'upgraded'
    | 'motion'
    | 'motion-refused'
    | 'ended'
    | 'item-gone'
    | 'dispute'
    | 'end-proposed'
    | 'end-refused'
    | 'betrayal'
    | 'rematch';
  readonly seats: readonly Seat[];
  readonly facts: Args;
  readonly waiting: Waiting | null;
  /** Set where it asks a question, which a `Settled` of the same topic closes. */
  readonly topic?: string;
}

/** A stretch of the log that begins with a request to the umpire's hand, done on trust or put to the referee. */
export interface UmpireRequest {
  readonly kind: 'request';
  readonly from: number;
  readonly to: number;
}

/** The notices of this topic no longer take an answer. */
export interface Settled {
  readonly kind: 'settled';
  readonly topic: string;
}

export type PactNews =
  | 'proposed'
  | 'accepted'
  | 'sealed'
  | 'declined'
  | 'void'
  | 'left'
  | 'lapsed'
  | 'betrayed'
  | 'done'
  | 'shown'
  | 'proclaimed';

export interface PactEvent {
  readonly type: 'pact';
  readonly seat: Seat;
  readonly pactId: number;
  readonly news: PactNews;
  /** The term that was broken. */
  readonly term?: number;
  /** Who was shown it. */
  readonly to?: Seat;
  /** What a computer player says of it. */
  readonly reason?: Reason;
}

/** News of a proclaimed pact, for the game's place. */
export interface Proclamation {
  readonly kind: 'proclamation';
  readonly word: PactEvent;
}

/** Who had the seat at the time. A substitute may have it by the time that the word is delivered. */
export interface Holder {
  readonly personId: string;
  readonly name: string;
}

export interface Picture {
  /** As a file's extension. */
  readonly format: string;
  readonly base64: string;
}

/** The beginning of the words that are being answered. */
export interface Quotation {
  readonly seat: Seat;
  readonly text: string;
}

export interface Said {
  readonly type: 'said';
  readonly seat: Seat;
  readonly holder?: Holder;
  readonly text: string;
  readonly pictures?: readonly Picture[];
  readonly replyTo?: Quotation;
}

export type TalkEvent =
  | { readonly type: 'opened' | 'closed'; readonly seat: Seat; readonly holder?: Holder }
  | Said
  /** A computer player answers that it reads no words, and how it sees their author. */
  | { readonly type: 'unread'; readonly seat: Seat; readonly reason?: Reason }
  /** A pact of another talk is shown here, as it stood then. */
  | { readonly type: 'proof'; readonly seat: Seat; readonly pactId: number; readonly status: Agreement['status'] }
  | PactEvent;

export interface TalkMessage {
  readonly kind: 'talk';
  readonly talkId: number;
  readonly word: TalkEvent;
}

export interface Reminder {
  readonly kind: 'reminder';
  readonly personId: string;
  readonly matchIds: readonly string[];
}

/** Tells a player that their game's place is gone. */
export interface Homeless {
  readonly kind: 'homeless';
  readonly personId: string;
}

/** Tells a person that their wish for a game has lapsed. */
export interface Unmatched {
  readonly kind: 'unmatched';
  readonly personId: string;
  readonly game: string;
  readonly placeId: string;
}

/** What belongs to no match. */
export type ClubContents = SeasonMessage | Unmatched | CampaignMessage;

export type Contents =
  | Homeless
  | { readonly kind: 'lobby' }
  | { readonly kind: 'report' }
  /** A finished game's result has been corrected. */
  | { readonly kind: 'ruling' }
  /** Makes the game's thread. A repeat follows one that was given up, and may have made it. */
  | { readonly kind: 'thread'; readonly isRepeat?: boolean }
  /** Tells the game's origin that it has finished, or lost its place. */
  | { readonly kind: 'finished' | 'displaced' }
  | Bulletin
  | Notice
  | UmpireRequest
  | Settled
  | TalkMessage
  | Proclamation
  | Reminder;

export function talkLane(matchId: string, talkId: number): string {
  return `talk:${matchId}:${talkId}`;
}
