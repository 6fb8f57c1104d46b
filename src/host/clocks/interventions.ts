// What can be done to a game's clocks and seats. Who may do it is in motions.ts.

import type { Intervention, Match } from '../../store/records.ts';
import { decline, type Reason } from '../declined.ts';
import { rename } from '../diplomacy/anonymity.ts';
import { liftBetrayals } from '../diplomacy/pacts.ts';
import { leaveTalks } from '../diplomacy/talks.ts';
import type { Draft } from '../match/draft.ts';
import { forgetPlan } from '../match/plans.ts';
import { decisionFor, decisionsOf, findPlayer, markOf, playerAt, stillPlaying } from '../match/queries.ts';
import { welcomeBack } from './attendance.ts';
import { postpone, startClock } from './deadlines.ts';

type Replacement = Extract<Intervention, { type: 'replace' }>;

/** On what ground it is taken: a moderator's word, the others' consent, or a player's own right. */
type Warrant = 'moderator' | 'consent' | 'alone';

/** Why the intervention cannot be taken now, whoever agrees to it. */
export function obstacleTo(match: Match, intervention: Intervention): Reason | undefined {
  if (intervention.type === 'pause' && match.pausedAt !== null) return 'paused';
  if (intervention.type === 'extend' && match.pace === null) return 'no-clock';
  if (intervention.type !== 'replace') return undefined;
  const isLeaving = stillPlaying(match).includes(intervention.seat);
  return isLeaving && !findPlayer(match, intervention.personId) ? undefined : 'substitute';
}

export function extension({ pace }: Match, by: number | undefined): Intervention {
  return { type: 'extend', by: by ?? pace ?? decline('no-clock') };
}

function changePace(draft: Draft, pace: number | null): void {
  const { match } = draft;
  match.pace = pace;
  for (const player of match.players) player.adjourned = null;
  for (const decision of decisionsOf(match)) startClock(draft, playerAt(match, decision.seat), decision);
}

/** The substitute inherits the seat's cards, orders and pacts, but not its talks, its votes or its betrayals. */
function replace(draft: Draft, { seat, personId, name }: Replacement, warrant: Warrant): void {
  const { match } = draft;
  const player = playerAt(match, seat);
  // Or a seat passed to a friend and back would buy a whole turn's time.
  const keepsClock = warrant === 'alone' && !player.autopilot;
  if (!player.hasYetToAct) match.formerPlayers = [...(match.formerPlayers ?? []), markOf(match, player.personId)];
  leaveTalks(draft, seat, player.personId);
  if (match.creatorId === player.personId) match.creatorId = personId;
  player.personId = personId;
  rename(match, player, name);
  player.since = match.logged;
  player.link = undefined;
  player.inheritedPlot = liftBetrayals(draft, seat) || undefined;
  player.hasYetToAct = true;
  forgetPlan(player);
  player.autopilot = false;
  if (!keepsClock) player.adjourned = null;
  player.serial += 1;
  match.endVotes = match.endVotes.filter((voter) => voter !== seat);
  for (const motion of match.motions ?? []) motion.agreed = motion.agreed.filter((voter) => voter !== seat);
  match.version += 1;
  welcomeBack(draft, player);
  const decision = decisionFor(match, seat);
  if (decision && !decision.among && !keepsClock) startClock(draft, player, decision);
}

/** `by` names whoever asked for it. */
export function intervene(draft: Draft, intervention: Intervention, by: string, warrant: Warrant): void {
  const { match } = draft;
  const facts = { by, agreed: Number(warrant === 'consent') };
  switch (intervention.type) {
    case 'pause':
      match.pausedAt = draft.now;
      draft.notify('paused', [], facts);
      break;
    case 'extend':
      postpone(draft, intervention.by);
      draft.notify('extended', [], { ...facts, duration: intervention.by });
      break;
    case 'pace':
      changePace(draft, intervention.pace);
      draft.notify('pace', [], { ...facts, duration: intervention.pace ?? 0 });
      break;
    case 'replace':
      draft.notify('replaced', [intervention.seat], { ...facts, leaver: playerAt(match, intervention.seat).name });
      replace(draft, intervention, warrant);
      break;
  }
}
