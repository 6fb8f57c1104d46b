// One reminder before a deadline, for all of a person's games at once.
import { must } from '../../engine/lists.ts';
import type { Person } from '../../store/people.ts';
import type { Match } from '../../store/records.ts';
import type { Host } from '../host.ts';
import { findPlayer, seated } from '../match/queries.ts';
import { DAY, HOUR } from './clock.ts';
import { politeTime, quietSpell } from './quiet.ts';
import { paceOf } from './timing.ts';

/** A reminder due this soon joins one that is going out, if the game's pace is no shorter. */
const MERGE_WITHIN = 12 * HOUR;

function timeToRemind(match: Match, person: Person): number {
  const { remindAt, dueAt } = seated(match, person.personId);
  return remindAt === null || dueAt === null || match.pausedAt !== null
    ? Infinity
    : politeTime(person, remindAt, dueAt);
}

async function remind(host: Host, person: Person, now: number, onError: (error: unknown) => void): Promise<void> {
  const { personId } = person;
  const matches = (await host.store.matches.playedBy(personId)).filter(({ id }) => !host.backoff.holds(id));
  if (!matches.some((match) => timeToRemind(match, person) <= now)) return;
  const merged = matches.filter(
    (match) => timeToRemind(match, person) <= now + Math.min(MERGE_WITHIN, paceOf(match) ?? 0),
  );
  // The first game that can be changed carries the message.
  let [carrier] = merged;
  for (const [at, match] of merged.entries()) {
    await host
      .change(match.id, null, (draft) => {
        const player = findPlayer(draft.match, personId);
        // Another process may have sent it.
        if (!player || player.remindAt === null) return;
        if (player.sitting === seated(match, personId).sitting) player.remindAt = null;
        if (match === carrier)
          draft.post({ kind: 'reminder', personId, matchIds: merged.map(({ id }) => id) }, `user:${personId}`);
      })
      .catch((error: unknown) => {
        host.backoff.add(match.id);
        if (match === carrier) carrier = merged[at + 1];
        onError(error);
      });
  }
}

/** Quiet hours can bring one forward by up to a day, which takes a look `ahead`. */
export async function sendReminders(host: Host, ahead: boolean, onError: (error: unknown) => void): Promise<void> {
  if (host.shard.id !== 0) return;
  const now = host.clock.now();
  const planned = await host.store.matches.remindersBy(ahead ? now + DAY : now);
  if (planned.length === 0) return;
  const people = await host.store.people.all([...new Set(planned.map(({ personId }) => personId))]);
  for (const { personId, remindAt, dueAt } of planned) {
    const person = must(people.get(personId), 'person');
    if (politeTime(person, remindAt, dueAt) <= now && !quietSpell(person, now))
      await remind(host, person, now, onError).catch(onError);
  }
}
