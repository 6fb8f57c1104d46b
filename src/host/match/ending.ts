// Ending a game that the rules have not ended (AS-35).

import type { Match } from '../../store/records.ts';
import { welcomeBack } from '../clocks/attendance.ts';
import { DAY } from '../clocks/clock.ts';
import { decline } from '../declined.ts';
import { nameIn } from '../diplomacy/anonymity.ts';
import type { Draft } from './draft.ts';
import { cancel, isIdle } from './lobby.ts';
import {
  type Actor,
  contender,
  isImpartial,
  peoplePlaying,
  peoplePresent,
  requireInCharge,
  requireOpen,
  roundOf,
} from './queries.ts';

/** Computer players left to themselves agree a draw after this round. */
const COMPUTERS_PATIENCE = 100;
const DRAW = 'draw';

function end(draft: Draft, ending: 'agreed' | 'moderator'): void {
  draft.match.ending = ending;
  draft.log(null, 'host', { verb: 'end', args: { ending } });
}

/** What confirming `/game end` would do for this person. */
export function powerToEnd(match: Match, actor: Actor, now: number): 'cancel' | 'end' | 'vote' {
  if (match.status === 'finished') decline('finished');
  if (match.status === 'lobby') {
    if (!isIdle(match, now)) requireInCharge(match, actor);
    requireOpen(match, actor);
    return 'cancel';
  }
  if (isImpartial(match, actor)) return 'end';
  contender(match, actor.personId);
  return 'vote';
}

/** Votes stored without their term have it from now. */
function lapseDrawVote(draft: Draft): void {
  const { match, now } = draft;
  if (match.endVotes.length === 0) return;
  match.endVotesLapseAt ??= now + Math.max(match.pace ?? 0, DAY);
  if (now >= match.endVotesLapseAt) dropDrawVote(draft);
}

function dropDrawVote(draft: Draft): void {
  closeDrawVote(draft);
  draft.match.endVotes = [];
}

/** Also checked when a player goes out or away, as theirs may have been the missing vote. */
export function endIfAgreed(draft: Draft): void {
  const { match } = draft;
  lapseDrawVote(draft);
  const present = peoplePresent(match);
  const agreed =
    peoplePlaying(match).length > 0
      ? present.length > 0 && present.every(({ seat }) => match.endVotes.includes(seat))
      : roundOf(match) > COMPUTERS_PATIENCE;
  if (match.ending === null && agreed) end(draft, 'agreed');
}

function voteToEnd(draft: Draft, actor: Actor): void {
  const { match } = draft;
  const player = contender(match, actor.personId);
  const { seat } = player;
  welcomeBack(draft, player);
  lapseDrawVote(draft);
  if (match.endVotes.includes(seat)) return;
  if (match.endVotes.length === 0) match.endVotesLapseAt = undefined;
  match.endVotes.push(seat);
  const needsOthers = peoplePresent(match).length > 1;
  if (match.endVotes.length === 1 && needsOthers) draft.notify('end-proposed', [seat], {}, DRAW);
}

export function closeDrawVote(draft: Draft): void {
  if (draft.match.endVotes.length > 0) draft.post({ kind: 'settled', topic: DRAW });
}

export function refuseToEnd(draft: Draft, actor: Actor): void {
  const { seat } = contender(draft.match, actor.personId);
  if (draft.match.endVotes.length === 0) decline('stale');
  dropDrawVote(draft);
  draft.notify('end-refused', [seat]);
}

/** `power` is what the person confirmed. A moderator who is playing has one vote like anyone. */
export function confirmEnd(draft: Draft, actor: Actor, power: string): void {
  if (power === 'vote') voteToEnd(draft, actor);
  else if (power !== powerToEnd(draft.match, actor, draft.now)) decline('stale');
  else if (power === 'cancel') cancel(draft);
  else {
    draft.notify('ended', [], { by: nameIn(draft.match, actor) });
    end(draft, 'moderator');
  }
}
