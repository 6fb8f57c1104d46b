// What Discord knows of a game's channel.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIChannel,
  type BaseInteraction,
  ChannelType,
  type Client,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { moduleOf } from '../games/index.ts';
import type { Match } from '../store/records.ts';
import type { Language } from '../text/language.ts';
import { CHANNEL_LOST, failedWith } from './delivery/post.ts';
import { phrases } from './words/phrases.ts';

/** In milliseconds. */
const PATIENCE = 1000;

/**
 * Whether it is deleted, or a locked thread. In doubt it is not.
 * No event says that a channel went while the bot was off, or that a thread went with its parent.
 */
export function isLost(client: Client, placeId: string): Promise<boolean> {
  const asked = client.rest.get(Routes.channel(placeId)) as Promise<APIChannel>;
  const answer = asked.then(
    (channel) => 'thread_metadata' in channel && channel.thread_metadata?.locked === true,
    (error: unknown) => failedWith(error, ...CHANNEL_LOST),
  );
  return Promise.race([answer, sleep(PATIENCE, false, { ref: false })]);
}

/** Whether whoever is asking can see another channel of the same server. In doubt they cannot. */
export function isInSight(interaction: BaseInteraction, placeId: string): boolean {
  if (interaction.channelId === placeId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = interaction.guild.channels.cache.get(placeId);
  if (!channel || channel.type === ChannelType.PrivateThread) return false;
  return channel.permissionsFor(interaction.member)?.has(PermissionFlagsBits.ViewChannel) ?? false;
}

/** Tells a person's games apart on a button or in a menu, where a channel cannot be mentioned. */
export function gameLabel(client: Client, { game, number, placeId }: Match, language: Language): string {
  const channel = client.channels.cache.get(placeId);
  const name = phrases.in(language)('game.name', { title: moduleOf(game).cover(language).title, number });
  return channel && 'name' in channel ? `${name} · #${channel.name}` : name;
}
