// The world in Discord's own shapes, as far as discord.js reads them.
import { ChannelFlags, ChannelType, MessageFlags, OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import { bitsOf, GRANTED, type Guild } from './guild.ts';
import { BOT_ID, type Channel, GUILD_ID, guildIdOf, type Message, type Role, type User } from './world.ts';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const { ViewChannel, SendMessages, UseApplicationCommands, ManageMessages, ManageThreads } = PermissionFlagsBits;
const EVERYONE = ViewChannel | SendMessages | UseApplicationCommands;

export const TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
  dm: ChannelType.DM,
  'private-thread': ChannelType.PrivateThread,
  'public-thread': ChannelType.PublicThread,
};

export const BOT = { id: BOT_ID, username: 'Arbitre', discriminator: '0', global_name: null, avatar: null, bot: true };

const BOT_ROLE_ID = '900000000000000009';

export const BOT_MEMBER = { user: BOT, roles: [BOT_ROLE_ID], joined_at: LONG_AGO, flags: 0 };

export const ROLES = [
  { id: GUILD_ID, name: '@everyone', permissions: String(EVERYONE), position: 0, colors: { primary_color: 0 } },
  { id: BOT_ROLE_ID, name: 'Arbitre', permissions: String(bitsOf(GRANTED)), position: 1, colors: { primary_color: 0 } },
];

export function rolePayload(role: Role): object {
  return { ...role, permissions: '0', position: 1, colors: { primary_color: 0 } };
}

export function rolesPayload({ world }: Guild, guildId = GUILD_ID): object[] {
  const [everyone, bot] = ROLES;
  return [{ ...everyone, id: guildId }, { ...bot }, ...(world.roles ?? []).map(rolePayload)];
}

export function applicationPayload({ world }: Guild): object {
  return {
    id: BOT_ID,
    name: 'Arbitre',
    bot_public: false,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    integration_types_config: { 0: {} },
    approximate_guild_count: world.removed ? 0 : 1,
  };
}

function overwritesOf({ denied = [], granted = [], hiddenFrom = [] }: Channel): object[] {
  return [
    { id: BOT_ROLE_ID, type: OverwriteType.Role, allow: String(bitsOf(granted)), deny: String(bitsOf(denied)) },
    ...hiddenFrom.map((id) => ({ id, type: OverwriteType.Member, allow: '0', deny: String(ViewChannel) })),
  ];
}

export function userPayload({ id, name }: User): object {
  return { id, username: `user${id}`, discriminator: '0', global_name: name, avatar: null };
}

export function memberPayload(user: User): object {
  const permissions = String(user.moderator ? EVERYONE | ManageMessages | ManageThreads : EVERYONE);
  return { user: userPayload(user), nick: null, roles: user.roles ?? [], joined_at: LONG_AGO, flags: 0, permissions };
}

function forumTraits({ tags = [], requiresTag }: Channel): object {
  return {
    available_tags: tags.map((tag) => ({ ...tag, moderated: false })),
    flags: requiresTag ? ChannelFlags.RequireTag : 0,
  };
}

export function channelPayload(guild: Guild, channel: Channel): object {
  const { id, kind, name, parentId, ownerId, members, archived = false, locked = false, invitable = true } = channel;
  const type = TYPES[kind];
  if (kind === 'dm') return { id, type, recipients: members.map((member) => userPayload(guild.user(member))) };
  const thread_metadata = { archived, locked, invitable, auto_archive_duration: 10080, archive_timestamp: LONG_AGO };
  return {
    id,
    type,
    name,
    guild_id: guildIdOf(channel),
    ...(kind === 'forum' && forumTraits(channel)),
    ...(parentId
      ? { parent_id: parentId, owner_id: ownerId, thread_metadata }
      : { permission_overwrites: overwritesOf(channel) }),
  };
}

export function messagePayload(guild: Guild, message: Message): object {
  const { id, channelId, authorId, content, components, attachments, onlyFor, replyTo, sentAt } = message;
  const channel = guild.channel(channelId);
  const { kind } = channel;
  return {
    id,
    content,
    components,
    attachments: attachments.map((upload) => ({ ...upload, url: guild.urlOf(upload) })),
    embeds: message.embeds ?? [],
    mentions: [],
    mention_roles: [],
    type: replyTo ? 19 : 0,
    channel_id: channelId,
    channel_type: TYPES[kind],
    author: authorId === BOT_ID ? BOT : userPayload(guild.user(authorId)),
    timestamp: new Date(sentAt).toISOString(),
    flags:
      (onlyFor ? MessageFlags.Ephemeral : 0) |
      (message.suppressEmbeds ? MessageFlags.SuppressEmbeds : 0) |
      (message.isLaidOut ? MessageFlags.IsComponentsV2 : 0),
    ...(kind !== 'dm' && { guild_id: guildIdOf(channel) }),
    ...(replyTo && { message_reference: { message_id: replyTo, channel_id: channelId } }),
  };
}

export function guildPayload(guild: Guild, id = GUILD_ID): object {
  const channels = guild.world.channels.filter((channel) => guildIdOf(channel) === id);
  const listed = (wanted: (channel: Channel) => boolean): object[] =>
    channels.filter(wanted).map((channel) => channelPayload(guild, channel));
  return {
    id,
    name: 'Local table',
    preferred_locale: 'en-US',
    joined_at: LONG_AGO,
    roles: rolesPayload(guild, id),
    members: [BOT_MEMBER],
    channels: listed(({ kind }) => kind === 'text' || kind === 'voice' || kind === 'forum'),
    threads: listed(({ parentId, archived, withoutBot }) => parentId !== undefined && !archived && !withoutBot),
  };
}
