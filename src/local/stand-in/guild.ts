// The server's channels and messages, and who may see or do what in them.
import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes as Code, MessageFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import { sum } from '../../engine/lists.ts';
import type { Files } from './files.ts';
import { textIn } from './layout.ts';
import { checkLayout, LARGEST_FILE, LARGEST_REQUEST, type MessageBody } from './limits.ts';
import { lookUp } from './look-up.ts';
import { refuse } from './refusal.ts';
import { BOT_ID, type Channel, type Message, type Role, type Upload, type User, type World } from './world.ts';

const DISCORD_EPOCH = 1_420_070_400_000;

export const GRANTED = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
] as const;
type Permission = keyof typeof PermissionFlagsBits;

export function bitsOf(names: readonly string[]): bigint {
  return names.reduce((bits, name) => bits | PermissionFlagsBits[name as Permission], 0n);
}

/** Discord's reasons to open no DM. The second is known from bot authors' reports only. */
const DM_REFUSALS = {
  40003: { status: 400, message: 'You are opening direct messages too fast' },
  20026: { status: 403, message: 'Your bot has been flagged by our anti-spam system for abusive behavior' },
};

export interface Sent {
  readonly body: MessageBody;
  readonly files: readonly { readonly id: string; readonly name: string; readonly data: Buffer }[];
}

/** A mention that is escaped, or inside code, is only text. */
function pingsIn({ content, components, allowed_mentions }: MessageBody): string[] {
  const live = textIn({ content: content ?? '', components: components ?? [] }).replace(/\\.|`[^`]*`/gs, '');
  const { parse = [], users = [] } = allowed_mentions ?? { parse: ['users', 'everyone'] };
  const named = [...live.matchAll(/<@!?(\d+)>/g)]
    .map(([, id = '']) => id)
    .filter((id) => parse.includes('users') || users.includes(id));
  return [...new Set(named), ...(parse.includes('everyone') && /@(everyone|here)/.test(live) ? ['everyone'] : [])];
}

/** A link in angle brackets or inside code has no preview. */
function embedsIn(content: string): { url: string }[] {
  const live = content.replace(/\\.|```.*?```|`[^`]*`|<https?:\/\/[^\s>]+>/gs, ' ');
  const urls = new Set(live.match(/https?:\/\/[^\s<]+[^<.,:;"')\]\s]/g));
  return [...urls].map((url) => ({ url }));
}

export class Guild extends EventEmitter<{
  change: [];
  message: [Message];
  channel: [Channel];
  deletion: [Channel];
  role: [Role];
}> {
  private lastId = 0n;
  /** A test can give its own clock. */
  now: () => number = Date.now;
  /** Where its uploads are served, once the stand-in listens. */
  origin = '';
  nonceLife = 3 * 60_000;
  /** While it is set, the bot can open no DM. It can still write to one whose id it has kept. */
  dmRefusal: keyof typeof DM_REFUSALS | undefined;
  /** How often the bot has asked to open a DM, by user id. */
  readonly dmOpenings = new Map<string, number>();

  constructor(
    readonly world: World,
    readonly files: Files,
  ) {
    super();
    this.setMaxListeners(0);
  }

  newId(): string {
    const now = BigInt(this.now() - DISCORD_EPOCH) << 22n;
    this.lastId = now > this.lastId ? now : this.lastId + 1n;
    return String(this.lastId);
  }

  urlOf({ id, filename }: Pick<Upload, 'id' | 'filename'>): string {
    return `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
  }

  user(id: string): User {
    return lookUp(this.world.users, id) ?? refuse(404, Code.UnknownUser, 'Unknown User');
  }

  channel(id: string): Channel {
    return lookUp(this.world.channels, id) ?? refuse(404, Code.UnknownChannel, 'Unknown Channel');
  }

  message(id: string): Message {
    return lookUp(this.world.messages, id) ?? refuse(404, Code.UnknownMessage, 'Unknown Message');
  }

  addChannel(channel: Omit<Channel, 'id' | 'members'>, members: string[] = []): Channel {
    const added = { ...channel, id: this.newId(), members };
    this.world.channels.push(added);
    this.emit('channel', added);
    this.emit('change');
    return added;
  }

  addRole(name: string, holders: readonly User[] = []): Role {
    const role = { id: this.newId(), name };
    this.world.roles = [...(this.world.roles ?? []), role];
    for (const user of holders) user.roles = [...(user.roles ?? []), role.id];
    this.emit('role', role);
    return role;
  }

  deleteChannel(id: string): void {
    this.emit('deletion', this.channel(id));
    this.world.channels = this.world.channels.filter((channel) => channel.id !== id && channel.parentId !== id);
    this.world.messages = this.world.messages.filter(({ channelId }) => channelId !== id);
    this.emit('change');
  }

  deleteMessage(id: string): void {
    for (const upload of this.message(id).attachments) this.files.delete(upload.id);
    this.world.messages = this.world.messages.filter((message) => message.id !== id);
    this.emit('change');
  }

  directChannel(user: User): Channel {
    const existing = this.world.channels.find(({ kind, members }) => kind === 'dm' && members.includes(user.id));
    return existing ?? this.addChannel({ kind: 'dm', name: 'Arbitre' }, [user.id]);
  }

  openDirectAsBot(user: User): Channel {
    this.dmOpenings.set(user.id, (this.dmOpenings.get(user.id) ?? 0) + 1);
    if (!this.dmRefusal) return this.directChannel(user);
    const { status, message } = DM_REFUSALS[this.dmRefusal];
    return refuse(status, this.dmRefusal, message);
  }

  canSee(user: User, channel: Channel): boolean {
    const { kind, members, parentId } = channel;
    if ((parentId ? this.channel(parentId) : channel).hiddenFrom?.includes(user.id)) return false;
    return (
      kind === 'text' ||
      kind === 'forum' ||
      kind === 'voice' ||
      kind === 'public-thread' ||
      members.includes(user.id) ||
      (kind === 'private-thread' && user.moderator)
    );
  }

  messagesFor(user: User, channel: Channel): Message[] {
    if (!this.canSee(user, channel)) return [];
    return this.world.messages.filter(
      ({ channelId, onlyFor }) => channelId === channel.id && (onlyFor ?? user.id) === user.id,
    );
  }

  botPermissions(channel: Channel): bigint {
    const { denied = [], granted = [] } = channel.parentId ? this.channel(channel.parentId) : channel;
    return (bitsOf(GRANTED) & ~bitsOf(denied)) | bitsOf(granted);
  }

  botMay(channel: Channel, permission: Permission): boolean {
    return (this.botPermissions(channel) & PermissionFlagsBits[permission]) !== 0n;
  }

  demandSight(channel: Channel): void {
    const isShutOut =
      !this.botMay(channel, 'ViewChannel') ||
      (this.world.removed && channel.kind !== 'dm') ||
      (channel.withoutBot && !this.botMay(channel, 'ManageThreads'));
    if (isShutOut) refuse(403, Code.MissingAccess, 'Missing Access');
  }

  demand(channel: Channel, ...needed: Permission[]): void {
    const lacks = (name: Permission): boolean => !this.botMay(channel, name);
    this.demandSight(channel);
    if (channel.kind === 'voice' && lacks('Connect')) refuse(403, Code.MissingAccess, 'Missing Access');
    if (needed.some(lacks)) refuse(403, Code.MissingPermissions, 'Missing Permissions');
  }

  /** An ordinary message from the bot, which unlike an answer to an interaction needs permissions. */
  postAsBot(channel: Channel, sent: Sent): Message {
    const { nonce, enforce_nonce, message_reference } = sent.body;
    if (channel.kind === 'dm' && !channel.members.every((id) => this.user(id).dmsOpen)) {
      refuse(403, Code.CannotSendMessagesToThisUser, 'Cannot send messages to this user');
    }
    if (channel.kind === 'forum')
      refuse(400, Code.CannotSendMessagesInNonTextChannel, 'Cannot send messages in a non-text channel');
    this.demand(channel, channel.parentId ? 'SendMessagesInThreads' : 'SendMessages');
    if (sent.files.length > 0) this.demand(channel, 'AttachFiles');
    if (channel.locked) refuse(403, Code.ThreadLocked, 'Thread is locked');
    const twin =
      enforce_nonce &&
      nonce &&
      this.world.messages.findLast((other) => other.nonce === nonce && this.now() - other.sentAt < this.nonceLife);
    if (twin) return twin;
    if (channel.archived) channel.archived = false;
    const message = this.post(channel, BOT_ID, sent, { nonce, replyTo: message_reference?.message_id });
    if (channel.kind === 'public-thread')
      channel.members.push(...message.pinged.filter((id) => !channel.members.includes(id)));
    return message;
  }

  post(channel: Channel, authorId: string, sent: Sent, traits: Partial<Message> = {}): Message {
    const blank = { content: '', components: [], attachments: [], pinged: [] };
    const message: Message = {
      id: this.newId(),
      channelId: channel.id,
      authorId,
      sentAt: this.now(),
      ...blank,
      ...traits,
    };
    if (!traits.thinking) this.write(message, sent);
    this.world.messages.push(message);
    this.emit('message', message);
    this.emit('change');
    return message;
  }

  edit(message: Message, sent: Sent): Message {
    this.write(message, sent);
    this.emit('message', message);
    this.emit('change');
    return message;
  }

  private write(message: Message, { body, files }: Sent): void {
    if (files.length > 10) refuse(400, Code.MaximumNumberOfAttachmentsInAMessageReached, 'Too many attachments');
    if (
      files.some(({ data }) => data.length > LARGEST_FILE) ||
      sum(files.map(({ data }) => data.length)) > LARGEST_REQUEST
    )
      refuse(413, Code.RequestEntityTooLarge, 'Request entity too large');
    if (body.attachments?.some(({ id }) => ![...files, ...message.attachments].some((file) => file.id === id)))
      refuse(400, Code.InvalidFormBodyOrContentType, 'Attachment data not found');
    const content = body.content?.trim() ?? message.content;
    const components = body.components ?? message.components;
    const kept = message.attachments.filter(({ id }) => body.attachments?.some((listed) => listed.id === id) ?? true);
    if (content.trim() === '' && components.length + kept.length + files.length === 0) {
      refuse(400, Code.CannotSendAnEmptyMessage, 'Cannot send an empty message');
    }
    const isLaidOut = message.isLaidOut || ((body.flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;
    const fileNames = [...kept.map(({ filename }) => filename), ...files.map(({ name }) => name)];
    checkLayout({ content, components, isLaidOut }, fileNames);
    for (const dropped of message.attachments) if (!kept.includes(dropped)) this.files.delete(dropped.id);
    const added = files.map(({ id: place, name, data }) => {
      const id = crypto.randomUUID().replaceAll('-', '');
      this.files.set(id, data);
      const description = body.attachments?.find((listed) => listed.id === place)?.description ?? undefined;
      return { id, filename: name, size: data.length, description };
    });
    const suppressEmbeds =
      typeof body.flags === 'number' ? (body.flags & MessageFlags.SuppressEmbeds) !== 0 : message.suppressEmbeds;
    Object.assign(message, {
      content,
      ...(isLaidOut && { isLaidOut }),
      suppressEmbeds,
      embeds: suppressEmbeds ? [] : embedsIn(content),
      components,
      attachments: [...kept, ...added],
      pinged: pingsIn(body),
      thinking: false,
    });
  }
}
