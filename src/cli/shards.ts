// One process for each shard. If one dies all stop, and the supervisor's own delay keeps that from being a crash loop.
import { once } from 'node:events';
import { ShardingManager } from 'discord.js';
import { packageFile } from '../engine/package.ts';

/** Discord takes one login every five seconds. */
const LOGIN_GAP = 5500;

/** Returns the exit code. */
export async function runShards(token: string, totalShards: number, interrupted: Promise<unknown>): Promise<number> {
  const file = packageFile('dist/src/cli/main.js');
  const manager = new ShardingManager(file, { token, totalShards, shardArgs: ['start'], respawn: false });
  const exits: Promise<unknown[]>[] = [];
  let stopping = false;
  const died = new Promise<void>((resolve) => {
    manager.on('shardCreate', (shard) => {
      shard.on('death', () => resolve());
      shard.on('spawn', (child) => {
        exits.push(once(child, 'exit'));
        if (stopping) shard.process?.kill();
      });
    });
    manager.spawn({ delay: LOGIN_GAP, timeout: 120_000 }).catch(() => resolve());
  });
  const asked = await Promise.race([interrupted.then(() => true), died]);
  stopping = true;
  for (const shard of manager.shards.values()) shard.process?.kill();
  await Promise.all(exits);
  return asked ? 0 : 1;
}
