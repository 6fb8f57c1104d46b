import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError } from 'discord.js';

/** In milliseconds. The first two fit in the three seconds of a first answer. */
const PAUSES = [200, 800, 3000];

/** A timeout, a lost connection or a 5xx: the request may or may not have taken effect. */
export function isTransient(error: unknown): boolean {
  return !(error instanceof DiscordAPIError);
}

/** Tries again for a few seconds, unless Discord has said no. */
export async function withRetries<Result>(request: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES) {
    try {
      return await request();
    } catch (error) {
      if (!isTransient(error)) throw error;
      await sleep(pause);
    }
  }
  return request();
}
