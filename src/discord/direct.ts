// What people type in their DMs, and which talk it goes to. In doubt, it goes nowhere and the bot asks.
import { ComponentType, type Message } from 'discord.js';
import { Declined, decline } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import { viewerOf } from '../host/table.ts';
import { type DirectTalk, directTalks, passOn } from '../host/talks.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import {
  type Address,
  button,
  buttonRows,
  contentOf,
  type Row,
  readAddress,
  type Screen,
  select,
} from './components.ts';
import type { Exchange, Route } from './exchange.ts';
import { Reading } from './reading.ts';
import { phrases } from './words/phrases.ts';

async function talksFor(host: Host, userId: string): Promise<DirectTalk[]> {
  return directTalks(await host.store.matches.playedBy(userId), userId);
}

function audience(
  { match, talk }: DirectTalk,
  userId: string,
  language: Language,
): { players: string; channel: string } {
  const reading = new Reading(match, language, viewerOf(match, userId));
  return { players: reading.others(talk.members), channel: reading.channel };
}

function talkMenu(
  message: Pick<Message, 'client'>,
  talks: readonly DirectTalk[],
  userId: string,
  language: Language,
  address: Address,
): Row[] {
  const options = talks.map(({ match, talk, key }) => {
    const reading = new Reading(match, language, viewerOf(match, userId));
    const channel = message.client.channels.cache.get(match.channelId);
    const place = channel && 'name' in channel ? ` · #${channel.name}` : '';
    return { label: reading.others(talk.members, 'label'), hint: reading.cover.title + place, value: key };
  });
  return select(phrases.in(language)('talks.switch'), address, options);
}

/** Every message of a talk has a button that names it. */
async function talkRepliedTo(message: Message): Promise<string | undefined> {
  const original = await message.fetchReference().catch(() => undefined);
  const buttons =
    original?.components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : [])) ?? [];
  const addresses = buttons.map((component) => readAddress(component.customId ?? ''));
  return addresses
    .find(([route]) => route === 'talk')
    ?.slice(1)
    .join(':');
}

async function pass(host: Host, { match, talk, key }: DirectTalk, message: Message): Promise<void> {
  const userId = message.author.id;
  await host.store.people.update(userId, { talk: key });
  await host.change(match.id, null, (draft) => passOn(draft, userId, talk.id, message));
}

async function answerTo(host: Host, message: Message): Promise<Screen | undefined> {
  const userId = message.author.id;
  const { language, talk: current } = await host.store.people.get(userId);
  const say = phrases.in(language);
  const talks = await talksFor(host, userId);
  if (talks.length === 0) return { lines: [say('talk.none')] };
  if (message.content.trim() === '') return { lines: [say('talk.text-only')] };
  const key = message.reference ? await talkRepliedTo(message) : current;
  const target = talks.find((talk) => talk.key === key);
  if (!target)
    return { lines: [say('talk.which')], rows: talkMenu(message, talks, userId, language, ['send', message.id]) };
  try {
    await pass(host, target, message);
  } catch (error) {
    if (error instanceof Declined) return { lines: [say(`declined.${error.reason}`, error.facts)] };
    throw error;
  }
  if (message.attachments.size > 0) return { lines: [say('talk.text-only')] };
  if (talks.length === 1) return undefined;
  return {
    lines: [`-# ${say('talk.sent', audience(target, userId, language))}`],
    rows: buttonRows(button(say('talk.switch'), ['switch'])),
  };
}

async function reply(message: Message, screen: Screen): Promise<void> {
  await message.reply({ content: contentOf(screen), components: [...(screen.rows ?? [])], failIfNotExists: false });
}

export async function hearDirectMessage(host: Host, message: Message): Promise<void> {
  const screen = await answerTo(host, message).catch(async (error: unknown) => {
    // Their language is in the database, which may be what failed.
    await reply(message, { lines: LANGUAGES.map((language) => phrases.in(language)('failure')) });
    throw error;
  });
  if (screen) await reply(message, screen);
}

/** It may be out of date by now, so it goes only if its author still wants it to. */
export async function askAboutMissed(host: Host, message: Message): Promise<void> {
  const userId = message.author.id;
  const { language } = await host.store.people.get(userId);
  const rows = talkMenu(message, await talksFor(host, userId), userId, language, ['send', message.id]);
  await reply(message, { lines: [phrases.in(language)('talk.missed')], rows });
}

export async function refuseDirectMessage(host: Host, message: Message): Promise<void> {
  const { language } = await host.store.people.get(message.author.id);
  await reply(message, { lines: [phrases.in(language)('flood')] });
}

async function chosenTalk({ host, actor }: Exchange, key: string | undefined): Promise<DirectTalk> {
  return (await talksFor(host, actor.userId)).find((talk) => talk.key === key) ?? decline('no-talk');
}

export async function offerSwitch(exchange: Exchange): Promise<void> {
  const { host, actor, language, interaction, say } = exchange;
  const talks = await talksFor(host, actor.userId);
  if (talks.length === 0) decline('no-talk');
  const person = await host.store.people.get(actor.userId);
  const current = talks.find(({ key }) => key === person.talk);
  const lines = [current ? say('talk.current', audience(current, actor.userId, language)) : say('talks.switch')];
  await exchange.show({ lines, rows: talkMenu(interaction, talks, actor.userId, language, ['here']) });
}

export const directRoutes: Record<string, Route> = {
  switch: offerSwitch,
  async here(exchange, [key]) {
    await exchange.host.store.people.update(exchange.actor.userId, { talk: (await chosenTalk(exchange, key)).key });
    await offerSwitch(exchange);
  },
  async send(exchange, [messageId = '', key]) {
    const { host, actor, language, interaction, say } = exchange;
    exchange.ownsMessage = !interaction.inGuild();
    const target = await chosenTalk(exchange, key);
    // The words stay in Discord until they have somewhere to go.
    const held = await (await interaction.user.createDM()).messages.fetch(messageId).catch(() => undefined);
    if (held?.author.id !== actor.userId) decline('stale');
    await pass(host, target, held);
    await exchange.show({
      lines: [`-# ${say('talk.sent', audience(target, actor.userId, language))}`],
      rows: buttonRows(button(say('talk.switch'), ['switch'])),
    });
  },
};
