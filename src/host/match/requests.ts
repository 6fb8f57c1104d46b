// Requests to the umpire's hand that ask no opponent: the referee's part, their clock, and telling the place.
import { action, type Decision } from '../../engine/decision.ts';
import { adjourn } from '../clocks/deadlines.ts';
import { decline } from '../declined.ts';
import type { Draft } from './draft.ts';
import { noteChange } from './lobby.ts';
import { perform } from './play.ts';
import { type Actor, decisionsOf, findPlayer, playerAt, requireInCharge, requireStatus } from './queries.ts';
import { objectorsIn, refereeOf } from './trust.ts';

function rulingAmong(decisions: readonly Decision[]): Decision | undefined {
  return decisions.find(({ kind }) => kind === 'ruling');
}

export function nameReferee(draft: Draft, actor: Actor, personId: string): void {
  const { match } = draft;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  if (findPlayer(match, personId)) decline('referee');
  match.refereeId = personId;
  noteChange(draft);
}

/** `request` is its number in the log, so that an old button answers no later one. */
export function giveRuling(draft: Draft, actor: Actor, request: number, answer: 'yes' | 'no'): void {
  const { match } = draft;
  if (actor.personId !== refereeOf(match)) decline('not-asked');
  const asked = rulingAmong(decisionsOf(match));
  if (!asked || match.awaitedRuling !== request) decline('settled');
  perform(draft, asked.seat, action('ruling', { answer }), 'referee');
}

/** A referee who has taken a seat, or erased their data, is not waited for. */
export function passOverLostReferee(draft: Draft): void {
  const { match } = draft;
  if (match.options.trust !== 'referee' || refereeOf(match)) return;
  const asked = rulingAmong(decisionsOf(match));
  if (asked) perform(draft, asked.seat, asked.fallback, 'forced');
}

/** The referee's deadline runs on the seat that asked, whose own clock stops meanwhile. */
function followRuling(draft: Draft, request: number | undefined): void {
  const { match, module, before } = draft;
  const asked = rulingAmong(decisionsOf(match));
  if (asked && request !== undefined) {
    adjourn(draft, playerAt(match, asked.seat));
    match.awaitedRuling = request;
  } else if (!asked && match.awaitedRuling !== undefined) {
    const answered = rulingAmong(module.rules.decisions(before));
    if (answered) Object.assign(playerAt(match, answered.seat), { sitting: null, dueAt: null });
    match.awaitedRuling = undefined;
    draft.post({ kind: 'settled', topic: 'ruling' });
  }
}

/** Returns whether the place is told of something, which then cannot be undone. */
export function followRequests(draft: Draft): boolean {
  const { match, module, before, entries } = draft;
  if (before === null || entries.length === 0 || !module.rules.objectors) return false;
  const request = entries.find(({ action }) => action.verb === 'umpire')?.number;
  followRuling(draft, request);
  if (module.rules.objectors(before).length > 0 && objectorsIn(match).length === 0)
    draft.post({ kind: 'settled', topic: 'objection' });
  // What they had handed to the computer is theirs to play again.
  if (entries.some(({ action }) => action.verb === 'object'))
    for (const player of match.players) player.delegated = undefined;
  // Opponents who are asked get the usual call.
  const kind = decisionsOf(match)[0]?.kind;
  const isAsked = kind === 'consent' || kind === 'last-word' || entries.some(({ action }) => action.verb === 'consent');
  if (request === undefined || isAsked) return false;
  draft.post({ kind: 'request', from: request, to: match.logged });
  return true;
}
