// When the computer plays a seat, and how well.
import { createHmac } from 'node:crypto';
import type { Decision } from '../engine/decision.ts';
import type { Level } from '../engine/game.ts';
import type { Author, Match } from '../store/records.ts';
import { areAllAway } from './attendance.ts';
import { decisionsOf, playerAt } from './table.ts';

export interface Stand {
  readonly decision: Decision;
  readonly level: Level;
  readonly by: Author;
}

/** Undefined where the decision is a person's. */
export function standFor(match: Match, decision: Decision): Stand | undefined {
  const { computer, autopilot, delegated } = playerAt(match, decision.seat);
  if (delegated !== undefined && delegated === decision.stint) return { decision, level: 'normal', by: 'computer' };
  if (!(computer || autopilot) || (match.deserted && areAllAway(match))) return undefined;
  return { decision, level: computer ?? 'normal', by: computer ? 'computer' : 'autopilot' };
}

export function nextStand(match: Match): Stand | undefined {
  return decisionsOf(match).flatMap((decision) => standFor(match, decision) ?? [])[0];
}

/** Seeds the computer's whims: the same after a restart, and not to be foreseen by players. */
export function whimOf({ secret, logged }: Match): number {
  return createHmac('sha256', secret).update(`whim:${logged}`).digest().readInt32BE(0);
}
