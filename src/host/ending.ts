// Ending a game that the rules have not ended (AS-35).
import type { Match } from '../store/records.ts';
import { decline } from './declined.ts';
import type { Draft } from './draft.ts';
import { cancel } from './lobby.ts';
import { type Actor, contender, peoplePlaying, requireInCharge } from './table.ts';

/** Computer players left to themselves agree a draw after this round. */
const COMPUTERS_PATIENCE = 100;

function end(draft: Draft, ending: 'agreed' | 'moderator'): void {
  draft.match.ending = ending;
  draft.log(null, 'host', { verb: 'end', args: { ending } });
}

/** What confirming `/game end` would do for this person. */
export function powerToEnd(match: Match, actor: Actor): 'cancel' | 'end' | 'vote' {
  if (match.status === 'finished') decline('finished');
  if (match.status === 'lobby') {
    requireInCharge(match, actor);
    return 'cancel';
  }
  if (actor.moderator) return 'end';
  contender(match, actor.userId);
  return 'vote';
}

/** Also checked when a player goes out, as theirs may have been the missing vote. */
export function endIfAgreed(draft: Draft): void {
  const { match } = draft;
  const people = peoplePlaying(match);
  const agreed =
    people.length > 0
      ? people.every(({ seat }) => match.endVotes.includes(seat))
      : draft.box.rules.progress(match.state).round > COMPUTERS_PATIENCE;
  if (match.ending === null && agreed) end(draft, 'agreed');
}

function voteToEnd(draft: Draft, actor: Actor): void {
  const { match } = draft;
  const { seat } = contender(match, actor.userId);
  if (match.endVotes.includes(seat)) return;
  match.endVotes.push(seat);
  if (match.endVotes.length === 1) draft.notify('end-proposed', [seat]);
}

export function refuseToEnd(draft: Draft, actor: Actor): void {
  const { seat } = contender(draft.match, actor.userId);
  if (draft.match.endVotes.length === 0) decline('stale');
  draft.match.endVotes = [];
  draft.notify('end-refused', [seat]);
}

/** `power` is what the person confirmed. A moderator who only agrees to a draw has one vote like anyone. */
export function confirmEnd(draft: Draft, actor: Actor, power: string): void {
  if (power === 'vote') voteToEnd(draft, actor);
  else if (power !== powerToEnd(draft.match, actor)) decline('stale');
  else if (power === 'cancel') cancel(draft);
  else end(draft, 'moderator');
}
