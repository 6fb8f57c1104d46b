// Showing a secret pact to someone who is not in it.
import type { Seat } from '../../engine/decision.ts';
import type { Agreement } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, peoplePlaying, roundOf } from '../match/queries.ts';
import { announce, wasSealed } from './pacts.ts';
import { talkAmong } from './talks.ts';

/** One that has ended can be shown too: that is how a betrayal is proved. */
function signedPactOf(match: Match, seat: Seat, pactId: number): Agreement {
  const pact = match.pacts[pactId];
  if (!pact?.signatories.includes(seat)) decline('not-party');
  return wasSealed(pact) ? pact : decline('pact-gone', { status: pact.status });
}

/** The people who could be shown it. */
export function outsidersTo(match: Match, { signatories, isProclaimed }: Agreement): Seat[] {
  return isProclaimed ? [] : peoplePlaying(match).flatMap(({ seat }) => (signatories.includes(seat) ? [] : seat));
}

export function showAsProof(draft: Draft, actor: Actor, pactId: number, to: Seat): void {
  const { match } = draft;
  const { seat: by } = contender(match, actor.personId);
  const pact = signedPactOf(match, by, pactId);
  const { status, showings = [] } = pact;
  if (!outsidersTo(match, pact).includes(to)) decline('stale');
  if (showings.some((each) => each.by === by && each.to === to && each.status === status)) return;
  pact.showings = [...showings, { by, to, round: roundOf(draft.match), status, isTold: false }];
  const talk = talkAmong(match, by < to ? [by, to] : [to, by]);
  draft.tell(talk.id, { type: 'proof', seat: by, pactId, status });
}

/** Shown to everyone, so its members learn of that at once. */
export function proclaim(draft: Draft, actor: Actor, pactId: number): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = signedPactOf(draft.match, seat, pactId);
  if (pact.isProclaimed) return;
  pact.isProclaimed = true;
  announce(draft, pact, seat, 'proclaimed');
}

/** A pact's members learn who has been shown it once that round is over. */
export function tellOfShowings(draft: Draft): void {
  for (const { id: pactId, talkId, showings = [] } of draft.match.pacts) {
    for (const showing of showings.filter(({ isTold, round }) => !isTold && round < roundOf(draft.match))) {
      showing.isTold = true;
      draft.tell(talkId, { type: 'pact', news: 'shown', pactId, seat: showing.by, to: showing.to });
    }
  }
}
