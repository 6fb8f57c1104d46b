// The end of every transaction: play on as far as possible, reset the clocks, and tell the place.

import type { Seat } from '../../engine/decision.ts';
import { askAround } from '../clocks/deadlines.ts';
import { settleMotions } from '../clocks/motions.ts';
import { keepTime, putClocksAway, setAlarm } from '../clocks/upkeep.ts';
import { releaseForces } from '../club/campaign.ts';
import { unmaskSeats } from '../diplomacy/anonymity.ts';
import { dropVoidProposals } from '../diplomacy/pacts.ts';
import { parley } from '../diplomacy/parley.ts';
import { tellOfShowings } from '../diplomacy/proof.ts';
import { closeTalks } from '../diplomacy/talks.ts';
import type { Bulletin } from '../outbox/messages.ts';
import { computerFor, nextComputerTurn } from './computers.ts';
import type { Draft } from './draft.ts';
import { closeDrawVote, endIfAgreed } from './ending.ts';
import { forgetPlan } from './plans.ts';
import { settle } from './play.ts';
import { decisionFor, decisionsOf, peoplePlaying, playerAt, viewFor, waitingOf } from './queries.ts';
import { followRequests, passOverLostReferee } from './requests.ts';
import { resultOf } from './result.ts';
import { keepHistory } from './undo.ts';

function turnsPage({ match, module, before }: Draft): boolean {
  return before !== null && module.rules.progress(before).chapter !== module.rules.progress(match.state).chapter;
}

/** The computer's own board will follow in a moment, and say as much. */
function canWait({ match, module }: Draft): boolean {
  const isQuiet = module.rules.progress(match.state).phased === true && (match.rolled ?? 0) <= match.told;
  return isQuiet && decisionsOf(match).every((decision) => computerFor(match, decision));
}

function formOf(draft: Draft, fetched: readonly Seat[]): Bulletin['form'] | undefined {
  const { match } = draft;
  if (match.status === 'finished') return 'closing';
  if (draft.before === null) return 'opening';
  if (draft.rehoused) return 'chapter';
  // Computers left to themselves would flood the place.
  if (!match.deserted && peoplePlaying(match).every(({ autopilot }) => autopilot)) return undefined;
  if (turnsPage(draft) && !canWait(draft)) return 'chapter';
  return fetched.length > 0 ? 'call' : undefined;
}

export function conclude(draft: Draft): void {
  const { match, module } = draft;
  if (match.status !== 'playing') return;
  keepTime(draft);
  settleMotions(draft);
  passOverLostReferee(draft);
  if (match.ending === null) settle(draft);
  const isOver = module.rules.progress(match.state).outcome !== null;
  if (!isOver) endIfAgreed(draft);
  if (isOver || match.ending !== null) {
    match.status = 'finished';
    match.endedAt = draft.now;
    closeTalks(match);
    for (const player of match.players) forgetPlan(player);
    unmaskSeats(match);
    releaseForces(draft);
    putClocksAway(draft);
    draft.result = resultOf(match, draft.now);
    settleMotions(draft);
    closeDrawVote(draft);
  }
  dropVoidProposals(draft);
  if (match.status === 'playing') {
    tellOfShowings(draft);
    parley(draft);
    setAlarm(draft);
  }
  match.thinking = nextComputerTurn(match) !== undefined;

  const isTold = followRequests(draft);
  const fetched = askAround(draft).filter((seat) => {
    const decision = decisionFor(match, seat);
    return seat !== draft.present && decision && !computerFor(match, decision);
  });
  const form = formOf(draft, fetched);
  keepHistory(draft, isTold || form !== undefined || turnsPage(draft));
  const waiting = waitingOf(match);
  for (const notice of draft.notices) draft.post({ kind: 'notice', ...notice, waiting: form ? null : waiting });
  if (!form) return;

  // Pinging only those whom no order or pact has answered for would show who has one.
  const called = new Set(fetched.flatMap((seat) => decisionFor(match, seat)?.among ?? seat));
  const ping = [...called].filter((seat) => !playerAt(match, seat).computer);
  const from = form === 'call' ? match.logged - draft.entries.length : match.told;
  const view = viewFor(match, 'spectator');
  if (form !== 'call') {
    match.told = match.logged;
    match.turns = [...(match.turns ?? []), match.logged];
    draft.keepSnapshot();
  }
  const { logged: to, format: version, hash } = match;
  draft.post({ kind: 'bulletin', form, turn: match.turns?.length, from, to, view, version, waiting, ping, hash });
  if (form === 'closing') draft.post({ kind: 'report' });
}
