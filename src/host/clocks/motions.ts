// Who may take an intervention: a moderator with no stake in the game at once, and a player with the others' consent.

import { isDeepStrictEqual } from 'node:util';
import type { Args, Seat } from '../../engine/decision.ts';
import type { Intervention, Match, Motion, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { nameIn } from '../diplomacy/anonymity.ts';
import type { Draft } from '../match/draft.ts';
import {
  type Actor,
  findPlayer,
  isImpartial,
  peoplePresent,
  playerAt,
  requireStatus,
  stillPlaying,
} from '../match/queries.ts';
import { welcomeBack } from './attendance.ts';
import { DAY } from './clock.ts';
import { intervene, obstacleTo } from './interventions.ts';

function topicOf({ id }: Motion): string {
  return `motion:${id}`;
}

function isLongAbsent({ now }: Draft, { autopilot, longAbsentAt = 0 }: Player): boolean {
  return autopilot && now >= longAbsentAt;
}

/** Whose word is still needed. A seat is its owner's to give, and the others' only while its owner is away. */
function awaitedFor(draft: Draft, { intervention, seat, agreed }: Motion): Seat[] {
  const others = peoplePresent(draft.match)
    .map((player) => player.seat)
    .filter((other) => other !== seat);
  const undecided = others.filter((other) => !agreed.includes(other));
  if (intervention.type !== 'replace') return undecided;
  const owner = playerAt(draft.match, intervention.seat);
  if (agreed.includes(owner.seat) || isLongAbsent(draft, owner)) return [];
  return owner.autopilot && others.length > 0 ? undecided : [owner.seat];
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

function factsOf(match: Match, intervention: Intervention): Args {
  const { type } = intervention;
  if (type === 'replace')
    return { type, substitute: intervention.name, leaver: playerAt(match, intervention.seat).name };
  if (type === 'extend') return { type, duration: intervention.by };
  return type === 'pace' ? { type, duration: intervention.pace ?? 0 } : { type };
}

/** Returns whose consent it still waits for. Asking for what another has asked for is agreeing to it. */
export function requestIntervention(draft: Draft, actor: Actor, intervention: Intervention): Seat[] {
  const { match, now } = draft;
  requireStatus(match, 'playing');
  const player = isImpartial(match, actor) ? undefined : voter(draft, actor);
  const obstacle = obstacleTo(match, intervention);
  if (obstacle) decline(obstacle);
  if (!player) {
    intervene(draft, intervention, nameIn(match, actor), 'moderator');
    return [];
  }
  welcomeBack(draft, player);
  const { seat } = player;
  const live = (match.motions ?? []).filter(({ lapsesAt }) => lapsesAt > now);
  const same = live.find((other) => !other.refused && isDeepStrictEqual(other.intervention, intervention));
  if (same) return agree(draft, same, seat);

  const motion: Motion = {
    id: match.revision,
    intervention,
    seat,
    lapsesAt: now + Math.min(match.pace ?? DAY, DAY),
    agreed: [seat],
    refused: false,
  };
  const awaited = awaitedFor(draft, motion);
  const earlier = live.find((other) => other.seat === seat && other.intervention.type === intervention.type);
  if (earlier?.refused && isDeepStrictEqual(earlier.intervention, intervention) && awaited.length > 0)
    decline('refused-already');
  if (earlier) drop(draft, earlier);
  if (awaited.length === 0) intervene(draft, intervention, player.name, 'alone');
  else {
    match.motions = [...(match.motions ?? []), motion];
    // Only a first request fetches people, or changing the figure would ping them for ever.
    const facts = { ...factsOf(match, intervention), id: motion.id, again: Number(earlier !== undefined) };
    draft.notify('motion', [seat, ...awaited], facts, topicOf(motion));
  }
  return awaited;
}

function agree(draft: Draft, motion: Motion, seat: Seat): Seat[] {
  if (!motion.agreed.includes(seat)) motion.agreed.push(seat);
  return awaitedFor(draft, motion);
}

function openMotion({ motions = [] }: Match, id: number, now: number): Motion {
  return motions.find((motion) => motion.id === id && !motion.refused && motion.lapsesAt > now) ?? decline('settled');
}

/** Returns whose consent it still waits for. Its author can refuse it too, and so take it back. */
export function answerMotion(draft: Draft, actor: Actor, id: number, agrees: boolean): Seat[] {
  requireStatus(draft.match, 'playing');
  const motion = openMotion(draft.match, id, draft.now);
  if (actor.moderator && !findPlayer(draft.match, actor.personId)) decline('not-asked');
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
      motion.lapsesAt <= now ||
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
