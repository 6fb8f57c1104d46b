// Each shard notes when it was last up, so that its games get back the time during which nobody could play.
import { upTo } from '../engine/lists.ts';
import { Conflict } from '../store/conflict.ts';
import type { Host } from './host.ts';
import { type Shard, serves } from './shard.ts';

const SHARDS = 'shards';

function heartbeatOf(shardId: number): string {
  return shardId === 0 ? 'heartbeat' : `heartbeat ${shardId}`;
}

export function noteAlive({ store, shard }: Host, now: number): Promise<void> {
  return store.remember(heartbeatOf(shard.id), String(now));
}

/** Returns when the shard was last seen. */
async function postponeFor({ store }: Host, shard: Shard, now: number): Promise<number> {
  const key = heartbeatOf(shard.id);
  const was = await store.recall(key);
  if (was === undefined) return store.remember(key, String(now)).then(() => now);
  const guildIds = shard.count > 1 ? (await store.retention.guilds()).filter((id) => serves(shard, id)) : undefined;
  await store.matches
    .postpone(Math.max(0, now - Number(was)), { key, was, value: String(now) }, guildIds)
    .catch((error: unknown) => (error instanceof Conflict ? undefined : Promise.reject(error)));
  return Number(was);
}

/** Returns when this shard was last seen. */
export async function giveBackDowntime(host: Host): Promise<number> {
  const { store, shard, clock } = host;
  const now = clock.now();
  const count = Number((await store.recall(SHARDS)) ?? 1);
  if (count === shard.count) return postponeFor(host, shard, now);
  // The servers have been dealt out anew, so the first one up settles what every former shard owes.
  const seen: number[] = [];
  for (const id of upTo(count)) seen.push(await postponeFor(host, { id, count }, now));
  for (const id of upTo(shard.count).slice(count)) await store.remember(heartbeatOf(id), String(now));
  await store.remember(SHARDS, String(shard.count));
  return seen[shard.id] ?? now;
}
