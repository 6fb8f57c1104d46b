// What the bot may do where a game is played, and what to tell people when it may not.

import { ChannelType, type Client, PermissionFlagsBits, type PermissionsBitField, Routes } from 'discord.js';
import { type Language, listOf } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import { FORBIDDEN, failedWith } from './delivery/post.ts';
import type { Exchange } from './exchange.ts';
import { phrases } from './words/phrases.ts';

const en = {
  outside:
    '⚠️ I am not in this private thread, so I cannot post a game here. Write a message that mentions {bot} to add me, then try again.',
  voice:
    '⚠️ I cannot post in a voice channel’s chat without the **Connect** permission there. A moderator can grant it, or you can play in a text channel.',
  locked: '⚠️ This thread is locked, so I cannot post a game here. A moderator can unlock it.',
};

const words = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    outside:
      '⚠️ Je ne suis pas dans ce fil privé, et ne peux donc pas y publier de partie. Écrivez un message qui mentionne {bot} pour m’y ajouter, puis réessayez.',
    voice:
      '⚠️ Je ne peux pas écrire dans le chat d’un salon vocal sans y avoir la permission **Se connecter**. Un modérateur peut l’accorder ; sinon, jouez dans un salon textuel.',
    locked: '⚠️ Ce fil est verrouillé, je ne peux donc pas y publier de partie. Un modérateur peut le déverrouiller.',
  },
});

export type Needed =
  | 'ViewChannel'
  | 'Connect'
  | 'SendMessages'
  | 'SendMessagesInThreads'
  | 'AttachFiles'
  | 'ReadMessageHistory'
  | 'CreatePublicThreads'
  | 'CreatePrivateThreads';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICES = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

function neededToPost(type: ChannelType): Needed[] {
  if (THREADS.includes(type)) return ['ViewChannel', 'SendMessagesInThreads'];
  return VOICES.includes(type) ? ['ViewChannel', 'Connect', 'SendMessages'] : ['ViewChannel', 'SendMessages'];
}

/** All that a game uses in a channel of this type. Only a text channel can hold the private threads of talks. */
export function neededIn(type: ChannelType): Needed[] {
  const forTalks: Needed[] = type === ChannelType.GuildText ? ['CreatePrivateThreads', 'SendMessagesInThreads'] : [];
  return [...neededToPost(type), 'AttachFiles', 'ReadMessageHistory', ...forTalks];
}

/** To open a game's thread in a channel of this type, and play in it. A forum's posts take Send Messages. */
export function neededForTables(type: ChannelType | undefined): Needed[] {
  const toOpen = type === ChannelType.GuildForum ? 'SendMessages' : 'CreatePublicThreads';
  return ['ViewChannel', toOpen, 'SendMessagesInThreads', 'AttachFiles', 'ReadMessageHistory'];
}

/** As far as the bot knows the channel. */
export function lackingIn(client: Client, channelId: string, needed: readonly Needed[]): Needed[] {
  const channel = client.channels.cache.get(channelId);
  const me = channel && !channel.isDMBased() && channel.guild.members.me;
  return me ? lacking(channel.permissionsFor(me), needed) : [];
}

export function permissionNames(language: Language, needed: readonly Needed[]): string {
  const names = needed.map((name) => phrases.in(language)(`permission.${name}`));
  return listOf(language, names);
}

export function lacking(held: Readonly<PermissionsBitField>, needed: readonly Needed[]): Needed[] {
  return needed.filter((name) => !held.has(PermissionFlagsBits[name]));
}

function typeOfChannel({ interaction }: Exchange): ChannelType {
  return interaction.channel?.type ?? ChannelType.GuildText;
}

function warning({ interaction, say, language }: Exchange, needed: readonly Needed[]): string[] {
  const missing = lacking(interaction.appPermissions, needed);
  const permissions = permissionNames(language, missing);
  return interaction.inGuild() && missing.length > 0 ? [say('lobby.permissions', { permissions })] : [];
}

/** Names all that a game in this channel would miss. */
export function missingPermissions(exchange: Exchange): string[] {
  return warning(exchange, neededIn(typeOfChannel(exchange)));
}

/** Names what keeps the bot from posting here. The panel is then the only place where it can say so. */
export function silencingPermissions(exchange: Exchange): string[] {
  return warning(exchange, neededToPost(typeOfChannel(exchange)));
}

/** A command reaches the bot from a private thread that it is not in. Joining takes Manage Threads. */
async function joinsThread({ interaction }: Exchange): Promise<boolean> {
  try {
    await interaction.client.rest.put(Routes.threadMembers(interaction.channelId, '@me'));
    return true;
  } catch (error) {
    if (failedWith(error, ...FORBIDDEN)) return false;
    throw error;
  }
}

/** Joins this private thread if it can. Returns whether the bot can post here; if not, it has said what to do. */
export async function ensureCanPost(exchange: Exchange): Promise<boolean> {
  const obstacle = await obstacleToPosting(exchange);
  if (obstacle) await exchange.remark({ lines: [obstacle] });
  return obstacle === undefined;
}

async function obstacleToPosting(exchange: Exchange): Promise<string | undefined> {
  const { channel, client, appPermissions } = exchange.interaction;
  const say = words.in(exchange.language);
  const type = typeOfChannel(exchange);
  if (VOICES.includes(type) && !appPermissions.has(PermissionFlagsBits.Connect)) return say('voice');
  if (silencingPermissions(exchange).length > 0) return missingPermissions(exchange)[0];
  if (channel?.isThread() && channel.locked && !appPermissions.has(PermissionFlagsBits.ManageThreads))
    return say('locked');
  if (type === ChannelType.PrivateThread && !(await joinsThread(exchange)))
    return say('outside', { bot: `<@${client.user.id}>` });
  return undefined;
}
