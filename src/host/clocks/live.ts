// A spell of live play within a slower game. Its clock only tells that someone has left, and costs nobody a turn.
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, peoplePlaying } from '../match/queries.ts';
import { resetClocks } from './deadlines.ts';
import { PACES } from './pace.ts';

export function mayGoLive(match: Match): boolean {
  const { status, live, pausedAt, pace } = match;
  if (status !== 'playing' || live || pausedAt !== null || (pace ?? Infinity) <= PACES.live) return false;
  return peoplePlaying(match).filter(({ autopilot }) => !autopilot).length > 1;
}

export function goLive(draft: Draft): void {
  draft.match.live = true;
  resetClocks(draft);
  draft.notify('live');
}

/** Whoever fell silent is not named, as the question that they were asked may be a secret. */
export function endLive(draft: Draft, leavers: readonly number[] = []): void {
  draft.match.live = undefined;
  resetClocks(draft);
  draft.notify('live-over', leavers, { duration: draft.match.pace ?? 0 });
}

export function leaveLive(draft: Draft, actor: Actor): void {
  const { seat } = contender(draft.match, actor.personId);
  if (!draft.match.live) decline('not-live');
  endLive(draft, [seat]);
}
