// Places and clubs that go, and how long what they leave is kept.

import type { Located } from '../../store/matches.ts';
import { DAY } from '../clocks/clock.ts';
import { startClock } from '../clocks/deadlines.ts';
import { isTimeInDoubt } from '../clocks/downtime.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Draft } from '../match/draft.ts';
import { cancel, LOBBY_DAYS, lapseIfAbandoned } from '../match/lobby.ts';
import { decisionsOf, peoplePlaying, playerAt } from '../match/queries.ts';
import { serves } from '../shard.ts';

export const DAYS_KEPT = 30;

async function changeEach(host: Host, matches: readonly Located[], work: (draft: Draft) => void): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of matches) await host.change(id, null, work).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

function stopClocks({ match, now }: Draft): void {
  if (match.status === 'playing') match.pausedAt ??= now;
}

/** Its game waits, with its clocks stopped, to be resumed elsewhere. */
export async function losePlace(host: Host, placeId: string): Promise<void> {
  await changeEach(host, await host.store.matches.live({ livePlaceId: placeId }), (draft) => {
    const { match } = draft;
    if (match.status === 'lobby') cancel(draft);
    stopClocks(draft);
    if (match.status !== 'playing' || match.homeless) return;
    match.homeless = true;
    // It may have been out of reach for the whole of a turn.
    for (const decision of decisionsOf(match)) {
      const player = playerAt(match, decision.seat);
      if ((player.dueAt ?? Infinity) <= draft.tableTime) startClock(draft, player, decision);
    }
    for (const { personId } of peoplePlaying(match)) draft.post({ kind: 'homeless', personId }, `user:${personId}`);
    // A season or a campaign gives it a new thread.
    if (match.origin) draft.post({ kind: 'displaced' }, `origin:${match.id}`);
  });
}

export function rehouse(draft: Draft, placeId: string): void {
  const { match } = draft;
  if (!match.homeless) decline('stale');
  Object.assign(match, { placeId, homeless: false, thread: undefined, lobbyMessageId: null });
  for (const talk of match.talks) Object.assign(talk, { roomId: null, roomless: false });
  draft.rehoused = true;
}

export async function leaveClub(host: Host, clubId: string): Promise<void> {
  await host.store.retention.depart(clubId, host.clock.now());
  await host.store.seekers.remove({ clubId });
  await changeEach(host, await host.store.matches.live({ clubId }), stopClocks);
}

/** Catches up with removals and invitations that were missed, or could not be stored. */
export async function callRoll(
  host: Host,
  isMember: (clubId: string) => boolean,
  onError: (error: unknown) => void,
): Promise<void> {
  const { retention } = host.store;
  const departed = await retention.departures();
  for (const clubId of departed.keys()) if (isMember(clubId)) await retention.comeBack(clubId);
  for (const clubId of await retention.clubs()) {
    if (serves(host.shard, clubId) && !isMember(clubId) && !departed.has(clubId))
      await leaveClub(host, clubId).catch(onError);
  }
}

export async function clearAbandonedLobbies(host: Host): Promise<void> {
  const idle = await host.store.matches.idleLobbies(host.clock.now() - LOBBY_DAYS * DAY + 1);
  await changeEach(
    host,
    idle.filter(({ clubId }) => serves(host.shard, clubId)),
    lapseIfAbandoned,
  );
}

/** Only straight after a roll call, or it could drop a club that has come back. */
export async function dropExpired(host: Host): Promise<void> {
  if (await isTimeInDoubt(host)) return;
  const { clock, shard } = host;
  const { retention } = host.store;
  const longAgo = clock.now() - DAYS_KEPT * DAY;
  if (shard.id === 0) await retention.dropTalks(longAgo);
  for (const [clubId, at] of await retention.departures()) {
    if (at < longAgo && serves(shard, clubId)) await retention.dropClub(clubId);
  }
}
