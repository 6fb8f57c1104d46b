// What the bot may do to threads.
import { ChannelType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { Guild } from './guild.ts';
import { checked, forumPostBody, threadBody, threadChanges } from './limits.ts';
import { refuse } from './refusal.ts';
import { BOT_ID, type Channel, guildIdOf, type User } from './world.ts';

function wrongKind(): never {
  refuse(400, Code.CannotExecuteActionOnThisChannelType, 'Cannot execute action on this channel type');
}

export function requireAwake(channel: Channel): void {
  if (channel.archived) refuse(400, Code.InvalidActionOnArchivedThread, 'Thread is archived');
}

function under({ id, guildId }: Channel): Partial<Channel> {
  return { parentId: id, guildId, ownerId: BOT_ID };
}

/** Its first message has the thread's own id. */
function startForumPost(guild: Guild, forum: Channel, body: unknown): Channel {
  guild.demand(forum, 'SendMessages');
  const { name, message, applied_tags } = checked(forumPostBody, body);
  const tags = forum.tags?.filter(({ id }) => applied_tags.includes(id)) ?? [];
  if (forum.requiresTag && tags.length === 0)
    refuse(400, Code.TagRequiredToCreateAForumPostInThisChannel, 'A tag is required to create a forum post');
  const thread = guild.addChannel({ kind: 'public-thread', name, tags, ...under(forum) });
  guild.post(thread, BOT_ID, { body: message, files: [] }, { id: thread.id });
  return thread;
}

export function startThread(guild: Guild, parent: Channel, body: unknown): Channel {
  if (parent.kind === 'forum') return startForumPost(guild, parent, body);
  if (parent.kind !== 'text') wrongKind();
  const { name, type, invitable } = checked(threadBody, body);
  const isPublic = type === ChannelType.PublicThread;
  guild.demand(parent, isPublic ? 'CreatePublicThreads' : 'CreatePrivateThreads');
  const kind = isPublic ? 'public-thread' : 'private-thread';
  return guild.addChannel({ kind, name, invitable, ...under(parent) });
}

export function activeThreads(guild: Guild, guildId: string): Channel[] {
  const channels = guild.world.channels.filter((channel) => guildIdOf(channel) === guildId);
  return channels.filter(
    (channel) => channel.parentId && !channel.archived && !channel.withoutBot && guild.botMay(channel, 'ViewChannel'),
  );
}

export function archivedThreads(guild: Guild, parent: Channel): Channel[] {
  guild.demand(parent, 'ReadMessageHistory');
  return guild.world.channels.filter(
    ({ kind, parentId, archived }) => kind === 'public-thread' && parentId === parent.id && archived,
  );
}

/** Anyone may reopen a thread that is not locked, and its owner may change all but the lock. */
export function changeThread(guild: Guild, thread: Channel, body: unknown): void {
  if (!thread.parentId) wrongKind();
  const changes = checked(threadChanges, body);
  const reopens = changes.archived === false;
  const onlyReopens = reopens && Object.keys(changes).length === 1;
  const touchesLock = thread.locked || changes.locked !== undefined;
  if (touchesLock || !(onlyReopens || thread.ownerId === BOT_ID)) guild.demand(thread, 'ManageThreads');
  else guild.demand(thread);
  if (!reopens) requireAwake(thread);
  Object.assign(thread, changes);
  guild.emit('change');
}

export function joinThread(guild: Guild, thread: Channel): void {
  if (!thread.parentId) wrongKind();
  guild.demand(thread);
  requireAwake(thread);
  thread.withoutBot = false;
}

export function addToThread(guild: Guild, thread: Channel, user: User): void {
  guild.demand(thread, 'SendMessagesInThreads');
  requireAwake(thread);
  if (thread.members.includes(user.id)) return;
  // `invitable` is whether non-moderators can add other non-moderators. The docs make no exception for the owner.
  if (thread.invitable === false && !user.moderator && !guild.botMay(thread, 'ManageThreads'))
    refuse(403, Code.MissingAccess, 'Missing Access');
  thread.members.push(user.id);
  guild.emit('change');
}

export function removeFromThread(guild: Guild, thread: Channel, user: User): void {
  if (thread.kind === 'private-thread' && thread.ownerId === BOT_ID) guild.demand(thread);
  else guild.demand(thread, 'ManageThreads');
  requireAwake(thread);
  if (!thread.members.includes(user.id)) refuse(404, Code.UnknownMember, 'Unknown Member');
  thread.members.splice(thread.members.indexOf(user.id), 1);
  guild.emit('change');
}
