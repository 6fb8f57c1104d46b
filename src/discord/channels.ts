// No event says that a channel went while the bot was off, or that a thread went with its parent.
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIChannel, type Client, Routes } from 'discord.js';
import { CHANNEL_LOST, failedWith } from './delivery/post.ts';

/** In milliseconds. */
const PATIENCE = 1000;

/** Whether it is deleted, or a locked thread. In doubt it is not. */
export function isLost(client: Client, channelId: string): Promise<boolean> {
  const asked = client.rest.get(Routes.channel(channelId)) as Promise<APIChannel>;
  const answer = asked.then(
    (channel) => 'thread_metadata' in channel && channel.thread_metadata?.locked === true,
    (error: unknown) => failedWith(error, ...CHANNEL_LOST),
  );
  return Promise.race([answer, sleep(PATIENCE, false, { ref: false })]);
}
