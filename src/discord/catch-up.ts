// What an outage leaves to do. It goes one request at a time, to leave Discord's rate limit to the games.

import { type APIMessage, type Client, type Message, Routes } from 'discord.js';
import { allTalksOf } from '../host/diplomacy/current-talk.ts';
import type { Host } from '../host/host.ts';
import { waitingOf } from '../host/match/queries.ts';
import type { Located } from '../store/matches.ts';
import { directChannelOf } from './delivery/direct-channels.ts';
import { unlessRefused } from './delivery/out-of-reach.ts';
import { failedWith, idBefore, NO_DMS, Post } from './delivery/post.ts';
import { hasWordsOrPictures } from './enclosures.ts';
import { textOf } from './message-body.ts';
import { DUE_PATTERN, dueText } from './words/phrases.ts';

/** Those who may be typing to a talk. */
export async function* talkers(host: Host): AsyncGenerator<string> {
  const { matches, people } = host.store;
  for (const personId of await matches.inDirectTalks()) {
    const talks = await allTalksOf(host, personId);
    if (talks.some(({ talk }) => talk.form === 'dm') && (await people.get(personId)).dms === 'on') yield personId;
  }
}

async function directMessagesSince(host: Host, client: Client, personId: string, since: number): Promise<Message[]> {
  try {
    const channel = await client.channels.fetch(await directChannelOf(client, host.store, personId));
    if (!channel?.isDMBased()) return [];
    return [...(await channel.messages.fetch({ after: String(idBefore(since)), limit: 100 })).values()].reverse();
  } catch (error) {
    if (failedWith(error, ...NO_DMS)) return [];
    throw error;
  }
}

/** Discord does not send again the DMs that came while the bot was away: these were neither relayed nor answered. */
export async function missedFrom(host: Host, client: Client, personId: string, since: number): Promise<Message[]> {
  const messages = await directMessagesSince(host, client, personId, since);
  const talks = (await host.store.matches.playedBy(personId)).flatMap((match) => match.talks);
  const done = new Set([
    ...talks.flatMap(({ heard }) => heard ?? []),
    ...messages.flatMap(({ author, reference }) => (author.bot && reference?.messageId) || []),
  ]);
  return messages.filter(
    (message) => message.author.id === personId && hasWordsOrPictures(message) && !done.has(message.id),
  );
}

async function lastWithDeadline(client: Client, placeId: string): Promise<APIMessage | undefined> {
  const asked = client.rest.get(Routes.channelMessages(placeId)) as Promise<APIMessage[]>;
  const messages = await asked.catch(unlessRefused);
  return messages?.find((message) => message.author.id === client.user?.id && DUE_PATTERN.test(textOf(message)));
}

/** The outage was given back, so the deadline that the channel shows is corrected in place, or else said again. */
export async function correctDeadline(host: Host, client: Client, { id, placeId }: Located): Promise<void> {
  const message = await lastWithDeadline(client, placeId);
  const dueAt = waitingOf(await host.match(id))?.dueAt;
  if (!message || !dueAt) return;
  const content = textOf(message).replace(DUE_PATTERN, dueText(dueAt));
  if (content === textOf(message)) return;
  // A message with a gallery has no content to edit, and would have to be written again whole.
  const isClassic = message.content !== '';
  if (isClassic && (await new Post(client, host.store, id, null).amend(placeId, message.id, { lines: [content] })))
    return;
  await host.change(id, null, (draft) => draft.notify('postponed'));
}
