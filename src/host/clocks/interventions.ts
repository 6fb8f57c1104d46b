// What can be done to a game's clocks and seats. Who may do it is in motions.ts.

import type { Args } from '../../engine/decision.ts';
import type { Intervention } from '../../store/clock-records.ts';
import type { Match } from '../../store/records.ts';
import { decline, type Reason } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { findPlayer, isAbsent, playerAt, stillPlaying } from '../match/queries.ts';
import { extendClocks, resetClocks } from './deadlines.ts';
import { goLive, mayGoLive } from './live.ts';
import { openOffer } from './offers.ts';
import { mayHold } from './seats.ts';

type Replacement = Extract<Intervention, { type: 'replace' }>;

/** On what ground it is taken: a moderator's word, the others' consent, or a player's own right. */
type Warrant = 'moderator' | 'consent' | 'alone';

function obstacleToReplacing(match: Match, { seat, personId }: Replacement): Reason | undefined {
  const player = playerAt(match, seat);
  if (!stillPlaying(match).includes(seat) || (personId && findPlayer(match, personId))) return 'substitute';
  if (player.lender) return 'lent';
  return personId && !mayHold(match, player, personId) ? 'seen-secrets' : undefined;
}

/** Why the intervention cannot be taken now, whoever agrees to it. */
export function obstacleTo(match: Match, intervention: Intervention): Reason | undefined {
  if (intervention.type === 'pause' && match.pausedAt !== null) return 'paused';
  if (intervention.type === 'extend' && match.live) return 'live';
  if (intervention.type === 'extend' && match.pace === null) return 'no-clock';
  if (intervention.type === 'live' && !mayGoLive(match)) return 'no-live';
  return intervention.type === 'replace' ? obstacleToReplacing(match, intervention) : undefined;
}

export function extension({ pace }: Match, by: number | undefined): Intervention {
  return { type: 'extend', by: by ?? pace ?? decline('no-clock') };
}

function offerSeat(draft: Draft, { seat, personId }: Replacement, warrant: Warrant, facts: Args): void {
  const player = playerAt(draft.match, seat);
  // Or a seat passed to a friend would buy a whole turn's time.
  const keepsClock = warrant === 'alone' && !player.autopilot;
  openOffer(draft, player, { cause: isAbsent(player) ? 'absence' : 'request', to: personId, keepsClock }, facts);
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
      extendClocks(draft, intervention.by);
      draft.notify('extended', [], { ...facts, duration: intervention.by });
      break;
    case 'pace':
      Object.assign(match, { pace: intervention.pace, live: undefined });
      resetClocks(draft);
      draft.notify('pace', [], { ...facts, duration: intervention.pace ?? 0 });
      break;
    case 'live':
      goLive(draft);
      break;
    case 'replace':
      offerSeat(draft, intervention, warrant, facts);
      break;
  }
}
