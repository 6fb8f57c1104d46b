import type { Args } from '../engine/decision.ts';
import type { Refusal } from '../engine/game.ts';

export type Reason =
  | 'no-game'
  | 'unknown-game'
  | 'place-busy'
  | 'lobby-idle'
  | 'clubs-only'
  | 'no-games'
  | 'no-number'
  | 'not-started'
  | 'started'
  | 'finished'
  | 'not-seated'
  | 'seated'
  | 'full'
  | 'too-few'
  | 'not-alone'
  | 'not-in-charge'
  | 'moderators-only'
  | 'organisers-only'
  | 'club-place'
  | 'table-size'
  | 'bot-player'
  | 'named-twice'
  | 'cannot-see'
  | 'not-queued'
  | 'too-many-lobbies'
  | 'closed'
  | 'setting'
  | 'not-a-player'
  | 'refused-already'
  | 'not-asked'
  | 'settled'
  | 'stale'
  | 'nothing-to-undo'
  | 'nothing-to-order'
  | 'too-many-orders'
  | 'out'
  | 'pace'
  | 'pace-range'
  | 'no-clock'
  | 'paused'
  | 'not-paused'
  | 'substitute'
  | 'seen-secrets'
  | 'lent'
  | 'offer-gone'
  | 'offer-not-yours'
  | 'holiday'
  | 'holiday-range'
  | 'stand-in'
  | 'on-holiday'
  | 'all-on-holiday'
  | 'live'
  | 'no-live'
  | 'not-live'
  | 'too-late-to-undo'
  | 'referee'
  | 'zone'
  | 'zone-range'
  | 'quiet-hours'
  | 'zone-first'
  | 'talk-members'
  | 'no-talk'
  | 'no-talks'
  | 'public-words'
  | 'not-a-picture'
  | 'pictures-too-large'
  | 'anonymous-campaign'
  | 'anonymous-seat'
  | 'which-talk'
  | 'which-game'
  | 'too-many-talks'
  | 'too-long'
  | 'no-pacts'
  | 'too-many-pacts'
  | 'pact-terms'
  | 'no-partner'
  | 'too-many-places'
  | 'breach'
  | 'peril'
  | 'no-advice'
  | 'pact-gone'
  | 'not-party'
  | 'unknown-name'
  | 'ambiguous-name'
  | 'no-rule'
  | 'no-season'
  | 'season-busy'
  | 'season-not-yours'
  | 'season-started'
  | 'season-not-started'
  | 'season-over'
  | 'season-entered'
  | 'season-not-entered'
  | 'season-full'
  | 'season-too-few'
  | 'season-same-result'
  | 'season-corrections'
  | 'season-played-on'
  | 'table-changed'
  | 'not-your-terrain'
  | 'library-full'
  | 'name-taken'
  | 'no-name'
  | 'set-up-campaign'
  | 'set-up-item'
  | 'not-yours'
  | 'empty-library'
  | 'busy'
  | 'backlog'
  | 'nothing-to-finish'
  | 'no-computer'
  | 'no-turn'
  | 'no-replay'
  | 'odds'
  | 'no-campaign'
  | 'campaign-exists'
  | 'campaign-named'
  | 'campaign-ended'
  | 'too-many-campaigns'
  | 'which-campaign'
  | 'force-committed'
  | 'campaign-full'
  | 'too-many-forces'
  | 'not-organiser'
  | 'not-their-force'
  | 'not-owner'
  | 'enrolled'
  | 'force-busy';

/** The host says no, and nothing has changed. Text among the facts may be a user's. */
export class Declined extends Error {
  constructor(
    readonly reason: Reason,
    readonly facts: Args = {},
  ) {
    super(reason);
  }
}

/** The rules say no, and nothing has changed. */
export class AgainstTheRules extends Error {
  constructor(readonly refusal: Refusal) {
    super(`${refusal.rule} ${refusal.reason}`);
  }
}

/** One order of a plan that was sent whole cannot be played: it breaks a rule, or has no occasion. */
export class WrongOrder extends Error {
  constructor(
    readonly at: number,
    readonly refusal?: Refusal,
  ) {
    super(`order ${at}`);
  }
}

export function decline(reason: Reason, facts?: Args): never {
  throw new Declined(reason, facts);
}

export function isDeclined(error: unknown, reason: Reason): boolean {
  return error instanceof Declined && error.reason === reason;
}
