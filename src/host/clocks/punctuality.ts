// Deadlines met and missed, for the records. A turn counts once, however often others' answers interrupt it.
import type { Player } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';

/** When the seat's sitting stops. One that the autopilot or another player has ended says nothing of them. */
export function countMet(draft: Draft, player: Player): void {
  const { timed, personId } = player;
  if (timed?.sitting !== player.sitting || timed.counted || player.dueAt === null || player.autopilot) return;
  if (!draft.entries.some(({ seat }) => seat === player.seat)) return;
  timed.counted = 'met';
  draft.punctuality.push({ personId, met: 1, missed: 0 });
}

export function countMissed(draft: Draft, player: Player): void {
  const { timed, personId } = player;
  if (timed?.sitting !== player.sitting || timed.counted === 'missed') return;
  draft.punctuality.push({ personId, met: timed.counted ? -1 : 0, missed: 1 });
  timed.counted = 'missed';
}
