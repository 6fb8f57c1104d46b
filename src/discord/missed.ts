// Discord does not send again the DMs that came while the bot was away.
import type { Client, Message } from 'discord.js';
import type { Host } from '../host/host.ts';
import { directTalks } from '../host/talks.ts';
import { idBefore } from './delivery/post.ts';

/** Those who may be typing to a talk. */
export async function* talkers({ store }: Host): AsyncGenerator<string> {
  for (const userId of await store.matches.inDirectTalks()) {
    const talks = directTalks(await store.matches.playedBy(userId), userId);
    if (talks.length > 0 && (await store.people.get(userId)).dms === 'on') yield userId;
  }
}

/** What a person has typed since then, and was neither relayed nor answered. The oldest first. */
export async function missedFrom(host: Host, client: Client, userId: string, since: number): Promise<Message[]> {
  const after = String(idBefore(since));
  const channel = await client.users.createDM(userId);
  const messages = [...(await channel.messages.fetch({ after, limit: 100 })).values()].reverse();
  const talks = (await host.store.matches.playedBy(userId)).flatMap((match) => match.talks);
  const done = new Set([
    ...talks.flatMap(({ heard }) => heard ?? []),
    ...messages.flatMap(({ author, reference }) => (author.bot && reference?.messageId) || []),
  ]);
  return messages.filter(({ id, author, content }) => author.id === userId && content.trim() !== '' && !done.has(id));
}
