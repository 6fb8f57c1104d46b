// Keeps each seat's clock in step with what the rules ask of it.
import type { Decision, Seat } from '../../engine/decision.ts';
import type { Player } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';
import { decisionFor } from '../match/queries.ts';
import { reactionTime, reminderLead } from './pace.ts';
import { countMet } from './punctuality.ts';

function timeFor(pace: number, { adjourned }: Player, { sitting, reaction }: Decision): number {
  if (reaction) return reactionTime(pace);
  if (adjourned?.sitting !== sitting || adjourned.dueAt === null) return pace;
  // A turn's clock stops while others answer, and leaves time to see that they have.
  return Math.max(adjourned.dueAt - adjourned.at, reactionTime(pace));
}

export function startClock({ match, tableTime }: Draft, player: Player, decision: Decision): void {
  const pace = player.computer ? null : match.pace;
  const time = pace === null ? null : timeFor(pace, player, decision);
  player.dueAt = time === null ? null : tableTime + time;
  const isTimed = time !== null && !decision.reaction;
  if (isTimed && player.timed?.sitting !== decision.sitting) player.timed = { sitting: decision.sitting };
  const remind = pace !== null && time !== null && time > reminderLead(pace) && !decision.reaction;
  player.remindAt = remind ? tableTime + time - reminderLead(pace) : null;
}

/** Returns the seats that have just been asked something. */
export function askAround(draft: Draft): Seat[] {
  const asked: Seat[] = [];
  for (const player of draft.match.players) {
    const decision = decisionFor(draft.match, player.seat);
    const sitting = decision?.sitting ?? null;
    if (sitting === player.sitting) continue;
    countMet(draft, player);
    if (!decision && player.sitting !== null) {
      player.adjourned = { sitting: player.sitting, dueAt: player.dueAt, at: draft.tableTime };
    }
    Object.assign(player, { sitting, serial: player.serial + 1, dueAt: null, remindAt: null });
    if (!decision) continue;
    startClock(draft, player, decision);
    asked.push(player.seat);
  }
  return asked;
}

export function postpone({ match }: Draft, by: number): void {
  for (const player of match.players) {
    if (player.dueAt !== null) player.dueAt += by;
    if (player.remindAt !== null) player.remindAt += by;
  }
}
