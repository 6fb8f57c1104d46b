// What people type in their DMs, and which talk it goes to. In doubt, it goes nowhere and the bot asks.

import type { Client, Message } from 'discord.js';
import type { Label } from '../engine/narrator.ts';
import { remarkText, Unreadable } from '../files/remarks.ts';
import { Declined, decline } from '../host/declined.ts';
import { allTalksOf, chooseTalk, currentTalk, type TalkInGame } from '../host/diplomacy/current-talk.ts';
import { passOn } from '../host/diplomacy/speech.ts';
import type { Host } from '../host/host.ts';
import { viewerOf } from '../host/match/queries.ts';
import type { Person } from '../store/people.ts';
import { escapeText } from '../text/escape.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import { gameLabel } from './channels.ts';
import {
  type Address,
  button,
  buttonRows,
  contentOf,
  folded,
  isWindow,
  type Row,
  type Screen,
  select,
} from './components.ts';
import { answeredBy, fetchPictures, hasWordsOrPictures, isPicture } from './enclosures.ts';
import type { Exchange, Route } from './exchange.ts';
import { Presenter } from './presenter.ts';
import { diplomacyWords } from './words/diplomacy.ts';
import { phrases } from './words/phrases.ts';

function audience(
  { match, talk }: TalkInGame,
  personId: string,
  language: Language,
): { players: string; channel: string } {
  const presenter = new Presenter(match, language, viewerOf(match, personId));
  return { players: presenter.others(talk.members), channel: presenter.channel };
}

/** Names a talk among those of all games, on a button or in a menu. */
export function talkLabel(client: Client, { match, talk }: TalkInGame, personId: string, language: Language): Label {
  const presenter = new Presenter(match, language, viewerOf(match, personId));
  const places = { thread: presenter.say('talks.in-thread'), public: diplomacyWords.in(language)('talk.in-channel') };
  const where = talk.form === 'dm' ? '' : ` · ${places[talk.form]}`;
  return { label: presenter.others(talk.members, 'label'), hint: gameLabel(client, match, language) + where };
}

function talkMenu(
  client: Client,
  talks: readonly TalkInGame[],
  personId: string,
  language: Language,
  address: Address,
  window?: string,
): Row[] {
  const say = phrases.in(language);
  const options = talks.map((talk) => ({ ...talkLabel(client, talk, personId, language), value: talk.key }));
  return select(say('talks.switch'), address, folded(say, options, window));
}

/** Words are quoted only in the talk where they were said. */
async function pass(host: Host, target: TalkInGame, message: Message): Promise<void> {
  const { id, author, content: text, client, attachments } = message;
  const replyTo = (await answeredBy(message, [target]))?.quotation;
  const pictures = await fetchPictures(client, [...attachments.filter(isPicture).values()]);
  await host.change(target.match.id, null, (draft) =>
    passOn(draft, author.id, target.talk.id, { id, text, pictures, replyTo }),
  );
}

/** A talk that has moved to a thread has other readers, so words go there only when they are sent there. */
async function talkMeant(
  person: Person,
  talks: readonly TalkInGame[],
  message: Message,
): Promise<TalkInGame | undefined> {
  const meant = message.reference
    ? (await answeredBy(message, talks))?.talk
    : currentTalk(person, talks, message.createdTimestamp);
  return meant?.talk.form === 'dm' ? meant : undefined;
}

async function answerTo(host: Host, message: Message): Promise<Screen | undefined> {
  const personId = message.author.id;
  const person = await host.store.people.get(personId);
  const { language } = person;
  const say = phrases.in(language);
  const talks = await allTalksOf(host, personId);
  if (talks.length === 0) return { lines: [say('talk.none')] };
  const partly = { lines: [diplomacyWords.in(language)('talk.pictures-only')] };
  if (!hasWordsOrPictures(message)) return partly;
  if (!person.directPlaceId) await host.store.people.updateIf(personId, {}, { directPlaceId: message.channelId });
  const target = await talkMeant(person, talks, message);
  if (!target) {
    return {
      lines: [say('talk.which')],
      rows: talkMenu(message.client, talks, personId, language, ['send', message.id]),
    };
  }
  if (message.reference) await chooseTalk(host, personId, target.key, message.createdTimestamp);
  try {
    await pass(host, target, message);
  } catch (error) {
    if (error instanceof Declined) return { lines: [say(`declined.${error.reason}`, error.facts)] };
    if (error instanceof Unreadable) return { lines: [escapeText(remarkText(error.remark, language))] };
    throw error;
  }
  if (!message.attachments.every(isPicture)) return partly;
  if (talks.length === 1) return undefined;
  return {
    lines: [`-# ${say('talk.sent', audience(target, personId, language))}`],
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
  const personId = message.author.id;
  const { language } = await host.store.people.get(personId);
  const rows = talkMenu(message.client, await allTalksOf(host, personId), personId, language, ['send', message.id]);
  await reply(message, { lines: [phrases.in(language)('talk.missed')], rows });
}

export async function refuseDirectMessage(host: Host, message: Message): Promise<void> {
  const { language } = await host.store.people.get(message.author.id);
  await reply(message, { lines: [phrases.in(language)('flood')] });
}

async function chosenTalk({ host, actor }: Exchange, key: string | undefined): Promise<TalkInGame> {
  return (await allTalksOf(host, actor.personId)).find((talk) => talk.key === key) ?? decline('no-talk');
}

export async function offerSwitch(exchange: Exchange, window?: string): Promise<void> {
  const { host, actor, language, interaction, say } = exchange;
  const talks = await allTalksOf(host, actor.personId);
  if (talks.length === 0) decline('no-talk');
  const current = currentTalk(await host.store.people.get(actor.personId), talks);
  const inDms = current?.talk.form === 'dm';
  await exchange.show({
    lines: [inDms ? say('talk.current', audience(current, actor.personId, language)) : say('talks.switch')],
    rows: [
      ...talkMenu(interaction.client, talks, actor.personId, language, ['here'], window),
      ...buttonRows(current && button(say('talk.options'), ['talk', current.match.id, current.talk.id])),
    ],
  });
}

export const directRoutes: Record<string, Route> = {
  switch: (exchange) => offerSwitch(exchange),
  async here(exchange, [key]) {
    if (isWindow(key)) return offerSwitch(exchange, key);
    const { host, actor, interaction } = exchange;
    await chooseTalk(host, actor.personId, (await chosenTalk(exchange, key)).key, interaction.createdTimestamp);
    await offerSwitch(exchange);
  },
  async send(exchange, [messageId = '', key]) {
    const { host, actor, language, interaction, say } = exchange;
    exchange.ownsMessage = !interaction.inGuild();
    if (isWindow(key)) {
      const talks = await allTalksOf(host, actor.personId);
      const rows = talkMenu(interaction.client, talks, actor.personId, language, ['send', messageId], key);
      return exchange.show({ lines: [say('talk.which')], rows });
    }
    const target = await chosenTalk(exchange, key);
    // The words stay in Discord until they have somewhere to go.
    const channel = await interaction.client.channels.fetch(interaction.channelId);
    const held = channel?.isDMBased() ? await channel.messages.fetch(messageId).catch(() => undefined) : undefined;
    if (held?.author.id !== actor.personId) decline('stale');
    await chooseTalk(host, actor.personId, target.key, interaction.createdTimestamp);
    await pass(host, target, held);
    await exchange.show({
      lines: [`-# ${say('talk.sent', audience(target, actor.personId, language))}`],
      rows: buttonRows(button(say('talk.switch'), ['switch'])),
    });
  },
};
