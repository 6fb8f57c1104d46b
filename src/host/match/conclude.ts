// The end of every transaction: play on as far as possible, reset the clocks, and tell the place.

import type { Seat } from '../../engine/decision.ts';
import type { Untold } from '../../store/records.ts';
import { releaseForces } from '../campaign/games.ts';
import { askAround } from '../clocks/deadlines.ts';
import { settleMotions } from '../clocks/motions.ts';
import { keepTime, putClocksAway, setAlarm } from '../clocks/upkeep.ts';
import { unmaskSeats } from '../diplomacy/anonymity.ts';
import { dropVoidProposals } from '../diplomacy/pacts.ts';
import { parley } from '../diplomacy/parley.ts';
import { tellOfShowings } from '../diplomacy/proof.ts';
import { closeTalks } from '../diplomacy/talks.ts';
import type { Bulletin } from '../outbox/messages.ts';
import { postBulletin } from './bulletins.ts';
import { computerFor, nextComputerTurn } from './computers.ts';
import type { Draft } from './draft.ts';
import { closeDrawVote, endIfAgreed } from './ending.ts';
import { duePlanner } from './foresight.ts';
import { type Pausable, runAtOnce } from './pauses.ts';
import { forgetPlan } from './plans.ts';
import { settling } from './play.ts';
import { decisionFor, decisionsOf, peoplePlaying, waitingOf } from './queries.ts';
import { followRequests, passOverLostReferee } from './requests.ts';
import { resultOf } from './result.ts';
import { keepHistory } from './undo.ts';
import { wakePlan } from './waking.ts';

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
  if ((turnsPage(draft) || match.untold?.chapters) && !canWait(draft)) return 'chapter';
  return fetched.length > 0 ? 'call' : undefined;
}

/** Whoever a plan plays for needs no ping, so the bulletin waits to see who is left to call. */
function untoldAfter(draft: Draft, fetched: readonly Seat[]): Untold {
  const { untold, logged } = draft.match;
  const chapters = (untold?.chapters ?? 0) + Number(turnsPage(draft) || draft.rehoused);
  return { from: untold?.from ?? logged - draft.entries.length, chapters, fetched };
}

export function conclude(draft: Draft): void {
  runAtOnce(concluding(draft));
}

export function* concluding(draft: Draft): Pausable {
  const { match, module } = draft;
  if (match.status !== 'playing') return;
  keepTime(draft);
  settleMotions(draft);
  passOverLostReferee(draft);
  if (match.ending === null) yield* settling(draft);
  // Someone at their panel sees their own plan played, and is not shown a question that it is about to answer.
  while (match.ending === null && duePlanner(match)?.seat === draft.present) yield* wakePlan(draft);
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
  const isPlanDue = duePlanner(match) !== undefined;
  match.thinking = isPlanDue || nextComputerTurn(match) !== undefined;

  const isTold = followRequests(draft);
  const fetched = [...new Set([...(match.untold?.fetched ?? []), ...askAround(draft)])].filter((seat) => {
    const decision = decisionFor(match, seat);
    return seat !== draft.present && decision && !computerFor(match, decision);
  });
  const form = formOf(draft, fetched);
  keepHistory(draft, isTold || form !== undefined || turnsPage(draft));
  const waiting = waitingOf(match);
  for (const notice of draft.notices) draft.post({ kind: 'notice', ...notice, waiting: form ? null : waiting });
  const untold = isPlanDue ? untoldAfter(draft, fetched) : undefined;
  if (form && !untold) postBulletin(draft, form, fetched);
  match.untold = untold;
}
