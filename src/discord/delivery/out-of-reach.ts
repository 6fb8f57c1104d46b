// A place that is gone, or that the bot is shut out of.

import { CHANNEL_LOST, FORBIDDEN, failedWith } from './post.ts';

export const OUT_OF_REACH = [...CHANNEL_LOST, ...FORBIDDEN];

/** For a request that its game can do without. */
export function unlessRefused(error: unknown): undefined {
  if (!failedWith(error, ...OUT_OF_REACH)) throw error;
  return undefined;
}
