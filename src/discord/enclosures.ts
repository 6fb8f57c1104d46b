// What comes with a person's words: their pictures, and the message that they answer.
import { type Client, ComponentType, type Message } from 'discord.js';
import type { TalkInGame } from '../host/diplomacy/current-talk.ts';
import { requireRoomForPictures } from '../host/diplomacy/pictures.ts';
import { findPlayer } from '../host/match/queries.ts';
import type { Quotation } from '../host/outbox/messages.ts';
import { clip } from '../text/escape.ts';
import { readAddress } from './components.ts';
import { download } from './download.ts';
import type { SentFile } from './typed-command.ts';

const LONGEST_QUOTATION = 100;

export function isPicture({ name }: SentFile): boolean {
  return /\.(png|jpe?g|gif|webp)$/i.test(name);
}

export function hasWordsOrPictures({ content, attachments }: Message): boolean {
  return content.trim() !== '' || attachments.some(isPicture);
}

export async function fetchPictures(client: Client, files: readonly SentFile[]): Promise<Uint8Array[]> {
  requireRoomForPictures(files.map(({ size }) => size));
  const uploads = await Promise.all(files.map((file) => download(client, file)));
  return uploads.map(({ data }) => data);
}

export interface Answered {
  readonly talk: TalkInGame;
  /** Left out for the bot's own news. */
  readonly quotation?: Quotation;
}

function quotationOf(seat: number, text: string): Quotation {
  return { seat, text: clip(text.replace(/\s+/g, ' ').trim(), LONGEST_QUOTATION) || '🖼️' };
}

/** The words of a relayed message, as they were typed. */
function relayedWords({ content }: Message): string {
  const quoted = content.split('\n').filter((line) => line.startsWith('> '));
  return quoted.map((line) => line.slice(2).replace(/\\(.)/g, '$1')).join(' ');
}

/** The bot's messages of a talk have a button that names it. A person's own are among those that it has heard. */
export async function answeredBy(message: Message, talks: readonly TalkInGame[]): Promise<Answered | undefined> {
  const original = message.reference && (await message.fetchReference().catch(() => undefined));
  if (!original) return undefined;
  const own = talks.find(({ talk }) => talk.heard?.includes(original.id));
  const author = own && findPlayer(own.match, original.author.id);
  if (own && author) return { talk: own, quotation: quotationOf(author.seat, original.content) };
  const buttons = original.components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  const [, matchId, talkId, speaker] =
    buttons.map(({ customId }) => readAddress(customId ?? '')).find(([route]) => route === 'talk') ?? [];
  const talk = talks.find(({ key }) => key === `${matchId}:${talkId}`);
  return talk && { talk, quotation: speaker ? quotationOf(Number(speaker), relayedWords(original)) : undefined };
}
