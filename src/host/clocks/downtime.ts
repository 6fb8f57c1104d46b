// Each shard notes when it was last up, so that its games get back the time during which nobody could play.
import { upTo } from '../../engine/lists.ts';
import { Conflict } from '../../store/conflict.ts';
import type { Located } from '../../store/matches.ts';
import type { Host } from '../host.ts';
import { type Shard, serves } from '../shard.ts';
import { carriedOver } from './calendar.ts';
import { DAY, HOUR, MINUTE } from './clock.ts';

const SHARDS = 'shards';
const UNHEARD = 'unheard since';
const LEAP = 'last leap';
/** A restart gives back less than this, which is not worth a request to every channel: nobody is misled to their cost. */
const UNTOLD_GAIN = MINUTE;

function heartbeatOf(shardId: number): string {
  return shardId === 0 ? 'heartbeat' : `heartbeat ${shardId}`;
}

function movedKey({ id }: Shard): string {
  return `deadlines moved ${id}`;
}

/** The games whose deadlines an outage has moved since their places last showed them, the soonest first. Undefined if there was none. */
export async function gamesWithMovedDeadlines({ store, shard }: Host): Promise<Located[] | undefined> {
  if (!(await store.recall(movedKey(shard)))) return undefined;
  return (await store.matches.dueBy(Number.MAX_SAFE_INTEGER)).filter(({ clubId }) => serves(shard, clubId));
}

export function noteDeadlinesMoved({ store, shard }: Host, moved: boolean): Promise<void> {
  return store.remember(movedKey(shard), moved ? 'yes' : '');
}

export function noteAlive({ store, shard }: Host, now: number): Promise<void> {
  return store.remember(heartbeatOf(shard.id), String(now));
}

/** By a negative time, if the host's clock was put back. */
async function postponeFor({ store }: Host, shard: Shard, now: number): Promise<void> {
  const key = heartbeatOf(shard.id);
  const was = await store.recall(key);
  if (was === undefined) return store.remember(key, String(now));
  if (Math.abs(now - Number(was)) > DAY) await store.remember(LEAP, String(now));
  const clubIds = shard.count > 1 ? (await store.retention.clubs()).filter((id) => serves(shard, id)) : undefined;
  await store.matches
    .postpone(now - Number(was), { key, was, value: String(now) }, clubIds, (rests, moment) =>
      carriedOver(rests, moment, { from: Number(was), to: now }),
    )
    .catch((error: unknown) => (error instanceof Conflict ? undefined : Promise.reject(error)));
}

/** For an hour after what looks like a long outage, and may be a clock that is wrong. */
export async function isTimeInDoubt({ store, clock }: Host): Promise<boolean> {
  return Math.abs(clock.now() - Number(await store.recall(LEAP))) < HOUR;
}

/** When the first outage began whose direct messages have not been looked for. */
export async function unheardSince({ store }: Host): Promise<number | undefined> {
  return Number(await store.recall(UNHEARD)) || undefined;
}

export function noteAllHeard({ store }: Host): Promise<void> {
  return store.remember(UNHEARD, '');
}

export async function giveBackDowntime(host: Host): Promise<void> {
  const { store, shard, clock } = host;
  const now = clock.now();
  if (shard.id === 0 && !(await unheardSince(host)))
    await store.remember(UNHEARD, (await store.recall(heartbeatOf(0))) ?? '');
  const count = Number((await store.recall(SHARDS)) ?? 1);
  const lost = now - Number((await store.recall(heartbeatOf(shard.id))) ?? now);
  if (count !== shard.count || lost < 0 || lost >= UNTOLD_GAIN) await noteDeadlinesMoved(host, true);
  if (count === shard.count) return postponeFor(host, shard, now);
  // The clubs have been dealt out anew, so the first one up settles what every former shard owes.
  for (const id of upTo(count)) await postponeFor(host, { ...shard, id, count }, now);
  for (const id of upTo(shard.count).slice(count)) await store.remember(heartbeatOf(id), String(now));
  await store.remember(SHARDS, String(shard.count));
}
