// Moves end, but chatter could fill the outbox for ever, ahead of the next board.
import { decline } from './declined.ts';
import type { Draft } from './draft.ts';
import type { Host } from './host.ts';
import type { Contents } from './letters.ts';

const MOST_WAITING = 30;

/** Leaving a talk or a pact, or answering a proposal, can be done only so often. */
function isEndless(contents: Contents): boolean {
  if (contents.kind !== 'talk') return false;
  const { word } = contents;
  return word.type === 'pact' ? word.news === 'proposed' : word.type !== 'closed';
}

/** A word is never dropped, so one too many is refused. */
export async function requireRoomToTalk(host: Host, { letters }: Draft): Promise<void> {
  for (const { lane } of letters.filter(({ contents }) => isEndless(contents))) {
    if ((await host.store.outbox.idsIn(lane, ['talk'])).length < MOST_WAITING) continue;
    host.onLetters(lane);
    decline('backlog');
  }
}

/** A pause must work in a channel that takes no messages, so there the oldest notices give way. */
export async function dropOldNotices({ store: { outbox } }: Host, { letters }: Draft): Promise<void> {
  const kinds = ['notice', 'lobby'];
  const lane = letters.find(({ contents }) => kinds.includes(contents.kind))?.lane;
  if (lane) for (const id of (await outbox.idsIn(lane, kinds)).slice(MOST_WAITING)) await outbox.remove(id);
}
