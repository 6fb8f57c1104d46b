// Who may take an intervention: a moderator with no stake in the game at once, and a player with the others' consent.

import { isDeepStrictEqual } from 'node:util';
import type { Args, Seat } from '../../engine/decision.ts';
import type { Intervention, Motion } from '../../store/clock-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { nameIn } from '../diplomacy/anonymity.ts';
import type { Draft } from '../match/draft.ts';
import {
  type Actor,
  decisionFor,
  findPlayer,
  isAbsent,
  isImpartial,
  isOnHoliday,
  isOrganiser,
  peoplePresent,
  playerAt,
  requireStatus,
  stillPlaying,
} from '../match/queries.ts';
import { welcomeBack } from './attendance.ts';
import { DAY, MINUTE } from './clock.ts';
import { intervene, obstacleTo } from './interventions.ts';
import { emptyFrom } from './offers.ts';

function topicOf({ id }: Motion): string {
  return `motion:${id}`;
}

/** Those who are to play live must be there now. */
const LIVE_PATIENCE = 10 * MINUTE;

/** Someone on holiday loses nothing by more time, and has no part in live play while the autopilot has their seat. */
function hasSayIn({ type }: Intervention, player: Player): boolean {
  if (type === 'live') return !player.autopilot;
  return !(isOnHoliday(player) && (type === 'extend' || type === 'pause'));
}

/** Whose word is still needed. A seat is its owner's to give, and the others' only while its owner is absent. */
function awaitedFor({ match, now }: Pick<Draft, 'match' | 'now'>, { intervention, seat, agreed }: Motion): Seat[] {
  const others = peoplePresent(match)
    .filter((player) => player.seat !== seat && hasSayIn(intervention, player))
    .map((player) => player.seat);
  const undecided = others.filter((other) => !agreed.includes(other));
  if (intervention.type !== 'replace') return undecided;
  const owner = playerAt(match, intervention.seat);
  if (agreed.includes(owner.seat) || (emptyFrom(owner) ?? Infinity) <= now) return [];
  return isAbsent(owner) && others.length > 0 ? undecided : [owner.seat];
}

/** More time for a turn that is over would go to the next player's. */
function isCurrent(match: Match, { lapsesAt, seat, sitting }: Motion, now: number): boolean {
  return lapsesAt > now && (sitting === undefined || sitting === decisionFor(match, seat)?.sitting);
}

export function motionsAwaiting(match: Match, seat: Seat, now: number): Motion[] {
  return (match.motions ?? []).filter(
    (motion) => !motion.refused && isCurrent(match, motion, now) && awaitedFor({ match, now }, motion).includes(seat),
  );
}

function drop(draft: Draft, motion: Motion): void {
  draft.match.motions = draft.match.motions?.filter((other) => other !== motion);
  if (!motion.refused) draft.post({ kind: 'settled', topic: topicOf(motion) });
}

function voter(draft: Draft, actor: Actor): Player {
  const player = findPlayer(draft.match, actor.personId);
  if (!player || !stillPlaying(draft.match).includes(player.seat)) decline('not-a-player');
  return player;
}

export function factsOf(match: Match, intervention: Intervention): Args {
  const { type } = intervention;
  if (type === 'replace')
    return { type, substitute: intervention.name ?? '', leaver: playerAt(match, intervention.seat).name };
  if (type === 'extend') return { type, duration: intervention.by };
  return type === 'pace' ? { type, duration: intervention.pace ?? 0 } : { type };
}

/** Returns whose consent it still waits for. Asking for what another has asked for is agreeing to it. */
export function requestIntervention(draft: Draft, actor: Actor, intervention: Intervention): Seat[] {
  const { match, now } = draft;
  requireStatus(match, 'playing');
  const player = isImpartial(match, actor) && intervention.type !== 'live' ? undefined : voter(draft, actor);
  const obstacle = obstacleTo(match, intervention);
  if (obstacle) decline(obstacle);
  if (!player) {
    intervene(draft, intervention, nameIn(match, actor), 'moderator');
    return [];
  }
  welcomeBack(draft, player);
  const { seat } = player;
  const current = (match.motions ?? []).filter((each) => isCurrent(match, each, now));
  const same = current.find((other) => !other.refused && isDeepStrictEqual(other.intervention, intervention));
  if (same) return agree(draft, same, seat);

  const motion: Motion = {
    id: match.revision,
    intervention,
    seat,
    lapsesAt: now + (intervention.type === 'live' ? LIVE_PATIENCE : Math.min(match.pace ?? DAY, DAY)),
    sitting: intervention.type === 'extend' ? decisionFor(match, seat)?.sitting : undefined,
    agreed: [seat],
    refused: false,
  };
  const awaited = awaitedFor(draft, motion);
  const earlier = current.find((other) => other.seat === seat && other.intervention.type === intervention.type);
  if (earlier?.refused && isDeepStrictEqual(earlier.intervention, intervention) && awaited.length > 0)
    decline('refused-already');
  if (earlier) drop(draft, earlier);
  if (awaited.length === 0) intervene(draft, intervention, player.name, 'alone');
  else {
    match.motions = [...(match.motions ?? []), motion];
    // Only a first request fetches people, or changing the figure would ping them for ever.
    const facts = { ...factsOf(match, intervention), id: motion.id, again: Number(earlier !== undefined) };
    draft.notify(intervention.type === 'live' ? 'live-asked' : 'motion', [seat, ...awaited], facts, topicOf(motion));
  }
  return awaited;
}

function agree(draft: Draft, motion: Motion, seat: Seat): Seat[] {
  if (!motion.agreed.includes(seat)) motion.agreed.push(seat);
  return awaitedFor(draft, motion);
}

function openMotion(match: Match, id: number, now: number): Motion {
  const motion = match.motions?.find((each) => each.id === id);
  return motion && !motion.refused && isCurrent(match, motion, now) ? motion : decline('settled');
}

/** Returns whose consent it still waits for. Its author can refuse it too, and so take it back. */
export function answerMotion(draft: Draft, actor: Actor, id: number, agrees: boolean): Seat[] {
  requireStatus(draft.match, 'playing');
  const motion = openMotion(draft.match, id, draft.now);
  if (isOrganiser(actor) && !findPlayer(draft.match, actor.personId)) decline('not-asked');
  const player = voter(draft, actor);
  welcomeBack(draft, player);
  const hasSay = motion.agreed.includes(player.seat) || awaitedFor(draft, motion).includes(player.seat);
  if (!hasSay) decline('not-asked');
  if (agrees) return agree(draft, motion, player.seat);
  motion.refused = true;
  draft.post({ kind: 'settled', topic: topicOf(motion) });
  draft.notify('motion-refused', [player.seat, motion.seat], { own: Number(player.seat === motion.seat) });
  return [];
}

/** After every change, as a player who goes out or away may have been the one awaited. */
export function settleMotions(draft: Draft): void {
  const { match, now } = draft;
  for (const motion of match.motions ?? []) {
    const isMoot =
      match.status !== 'playing' ||
      !isCurrent(match, motion, now) ||
      !stillPlaying(match).includes(motion.seat) ||
      !motion.agreed.includes(motion.seat) ||
      obstacleTo(match, motion.intervention) !== undefined;
    if (isMoot) drop(draft, motion);
    else if (!motion.refused && awaitedFor(draft, motion).length === 0) {
      drop(draft, motion);
      intervene(
        draft,
        motion.intervention,
        playerAt(match, motion.seat).name,
        motion.agreed.length > 1 ? 'consent' : 'alone',
      );
    }
  }
}
