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
import { LRUCache } from 'lru-cache';
import { moduleOf } from '../games/index.ts';
import { isUnplaced } from '../host/club/tables.ts';
import type { Club } from '../store/clubs.ts';
import type { Heading } from '../store/directory.ts';
import type { Match } from '../store/records.ts';
import type { Language } from '../text/language.ts';
import { unlessRefused } from './delivery/out-of-reach.ts';
import { CHANNEL_LOST, failedWith } from './delivery/post.ts';
import { phrases } from './words/phrases.ts';

/** In milliseconds. */
const PATIENCE = 1000;

/** The channel that holds each archived public thread, or nothing for a place that is gone or shut. */
const parents = new LRUCache<string, string>({ max: 10_000, ttl: 3_600_000 });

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

/** Discord does not tell a bot of archived threads unless it asks. */
async function parentOfArchived({ rest }: Client, placeId: string): Promise<string> {
  const known = parents.get(placeId);
  if (known !== undefined) return known;
  const channel = (await rest.get(Routes.channel(placeId)).catch(unlessRefused)) as APIChannel | undefined;
  const parentId = (channel?.type === ChannelType.PublicThread && channel.parent_id) || '';
  parents.set(placeId, parentId);
  return parentId;
}

/** A game is known to its players, and to those who can see its channel. */
export async function mayKnowOf(interaction: BaseInteraction, game: Heading): Promise<boolean> {
  const { client, user } = interaction;
  if (game.personIds.includes(user.id)) return true;
  if (isUnplaced(game)) return false;
  const isCached = client.channels.cache.has(game.placeId);
  return isInSight(interaction, isCached ? game.placeId : await parentOfArchived(client, game.placeId));
}

/** Whether someone whom the request names can see a channel, or the one that holds a thread. In doubt they can. */
export function canView({ guild }: BaseInteraction, personId: string, placeId: string): boolean {
  const permissions = guild?.channels.cache.get(placeId)?.permissionsFor(personId);
  return permissions?.has(PermissionFlagsBits.ViewChannel) ?? true;
}

/** Whether it takes no role and no invitation to see it. In doubt it does. */
export function isOpenToAll(client: Client, placeId: string): boolean {
  const channel = client.channels.cache.get(placeId);
  if (!channel || channel.isDMBased() || channel.type === ChannelType.PrivateThread) return false;
  const { guild } = channel;
  const overwrites = (channel.isThread() ? channel.parent : channel)?.permissionOverwrites.cache;
  const shutsOut = overwrites?.some(({ deny }) => deny.has(PermissionFlagsBits.ViewChannel)) ?? true;
  return !shutsOut && channel.permissionsFor(guild.roles.everyone).has(PermissionFlagsBits.ViewChannel);
}

/** The club's channel for games, unless it has none or it is deleted. */
export function clubPlace({ client }: BaseInteraction, { placeId }: Club): string | undefined {
  return placeId && client.channels.cache.has(placeId) ? placeId : undefined;
}

export function messageLink({ clubId, placeId }: Match, messageId: string): string {
  return `https://discord.com/channels/${clubId}/${placeId}/${messageId}`;
}

/** Tells a person's games apart on a button or in a menu, where a channel cannot be mentioned. */
export function gameLabel(client: Client, { game, number, placeId }: Match, language: Language): string {
  const channel = client.channels.cache.get(placeId);
  const name = phrases.in(language)('game.name', { title: moduleOf(game).cover(language).title, number });
  return channel && 'name' in channel ? `${name} · #${channel.name}` : name;
}
