// Messages that the bot sends of its own accord.
import { createHash } from 'node:crypto';
import {
  type APIMessage,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { Receipt } from '../../store/receipts.ts';
import type { Outgoing } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { paginate } from '../../text/escape.ts';
import { type Attachment, contentOf, LONGEST_MESSAGE, type Screen } from '../components.ts';
import { attachmentsOf, bodyOf, filesOf } from '../message-body.ts';
import { requestWith } from '../upload.ts';
import { directChannelOf } from './direct-channels.ts';

export function failedWith(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as Code);
}

/** The game that was played there has to move. */
export const CHANNEL_LOST = [Code.UnknownChannel, Code.ThreadLocked];
export const FORBIDDEN = [Code.MissingAccess, Code.MissingPermissions];

/** False where the channel will not take the message's files. */
export function tookFiles(sending: Promise<unknown>): Promise<boolean> {
  return sending.then(
    () => true,
    (error: unknown) => (refusesFiles(error) ? false : Promise.reject(error)),
  );
}

function refusesFiles(error: unknown): boolean {
  return failedWith(error, ...FORBIDDEN, Code.RequestEntityTooLarge);
}

export const UNEDITABLE = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.InvalidActionOnArchivedThread,
];

/** Discord's anti-spam has flagged the bot. Its docs do not list the code. */
const FLAGGED = 20026 as Code;
export const NO_DMS = [
  Code.CannotSendMessagesToThisUser,
  Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Code.OpeningDirectMessagesTooFast,
  Code.UnknownUser,
  Code.UnknownChannel,
  FLAGGED,
];

export type Posted = Pick<Receipt, 'placeId' | 'messageId'>;

/** Allows for the host's clock being ahead of Discord's. */
const CLOCK_SKEW = 60_000;
const PAGE = 100;
const MOST_PAGES = 10;

/** An id older than any message sent since that moment. */
export function idBefore(moment: number): bigint {
  return SnowflakeUtil.generate({ timestamp: moment - CLOCK_SKEW });
}

function textPrint(mark: number, text: string): string {
  return createHash('sha256').update(`${mark}:${text.trim()}`).digest('base64url').slice(0, 16);
}

/** One that a message may have on one try and not on another names its part, so as not to take another's place. */
export interface Page extends Screen {
  readonly part?: string;
  /** Its lines where the channel will not take its files. */
  readonly withoutFiles?: readonly string[];
}

/**
 * The messages of one message. Sending it again does not post them twice: a nonce covers the first minutes, and a
 * look at the channel the rest. Discord does not give nonces back, so a message is known by its first component's id.
 * One without components is known by the text that it had then, so it must be of a kind that loses nothing if it is
 * said once for twice. Each try is written afresh, and may have components where another had none.
 */
export class Post {
  private readonly sent = new Map<string, number>();
  private readonly seen = new Map<string, APIMessage[]>();
  private readonly prints: Set<string>;

  constructor(
    readonly client: Client,
    private readonly store: Store,
    private readonly outgoingKey: string,
    /** Null for what is not in the outbox, and is tried only while its nonce lasts. */
    private readonly outgoing: Pick<Outgoing, 'id' | 'triedAt' | 'prints'> | null,
  ) {
    this.prints = new Set(outgoing?.prints);
  }

  get isRetry(): boolean {
    return (this.outgoing?.triedAt ?? null) !== null;
  }

  /** Returns the message's id. */
  async send(channelId: string, screen: Page, pinged: readonly string[] = []): Promise<string> {
    try {
      return await this.sendAsItIs(channelId, screen, pinged);
    } catch (error) {
      if (!screen.withoutFiles || !refusesFiles(error)) throw error;
      return this.sendAsItIs(channelId, { ...screen, lines: screen.withoutFiles, files: [] }, pinged);
    }
  }

  private async sendAsItIs(channelId: string, screen: Page, pinged: readonly string[]): Promise<string> {
    const place = screen.part ? `${channelId}:${screen.part}` : channelId;
    const count = this.sent.get(place) ?? 0;
    const print = createHash('sha256').update(`${this.outgoingKey}:${place}:${count}`).digest();
    // Discord numbers the other components from 1.
    const mark = 1000 + (print.readUInt32BE(0) >>> 2);
    const body = bodyOf(screen);
    const marked = body.components.map((component, at) => (at === 0 ? { ...component, id: mark } : component));
    const files = filesOf(screen);
    if (marked.length === 0) await this.notePrint(textPrint(mark, contentOf(screen)));
    const twin = (await this.sentSinceFirstTry(channelId)).find(({ components: [first] = [], content }) =>
      first ? first.id === mark : this.prints.has(textPrint(mark, content)),
    );
    const whole = {
      ...body,
      components: marked,
      attachments: attachmentsOf(files),
      // Discord refuses the whole message for one id that is not a person's, or comes twice.
      allowed_mentions: { parse: [], users: [...new Set(pinged)].filter((id) => /^\d+$/.test(id)) },
      nonce: print.toString('base64url').slice(0, 25),
      enforce_nonce: true,
    };
    const message = twin ?? (await this.client.rest.post(Routes.channelMessages(channelId), requestWith(whole, files)));
    this.sent.set(place, count + 1);
    return (message as APIMessage).id;
  }

  /** Stored before the text is sent, since the next try may have other words. */
  private async notePrint(print: string): Promise<void> {
    if (!this.outgoing || this.prints.has(print)) return;
    this.prints.add(print);
    await this.store.outbox.notePrints(this.outgoing.id, [...this.prints]);
  }

  private async sentSinceFirstTry(channelId: string): Promise<APIMessage[]> {
    const known = this.seen.get(channelId);
    const triedAt = this.outgoing?.triedAt ?? null;
    if (triedAt === null || known) return known ?? [];
    const own: APIMessage[] = [];
    let after = idBefore(triedAt);
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
      const page = (await this.client.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
      own.push(...page.filter(({ author }) => author.id === this.client.user?.id));
      if (page.length < PAGE) break;
      for (const { id } of page) if (BigInt(id) > after) after = BigInt(id);
    }
    this.seen.set(channelId, own);
    return own;
  }

  async sendLines(channelId: string, lines: readonly string[]): Promise<void> {
    for (const page of paginate(lines, LONGEST_MESSAGE)) await this.send(channelId, { lines: [page], part: 'text' });
  }

  async edit(channelId: string, messageId: string, screen: Screen): Promise<APIMessage> {
    const body = { ...bodyOf(screen), allowed_mentions: { parse: [] } };
    return (await this.client.rest.patch(Routes.channelMessage(channelId, messageId), { body })) as APIMessage;
  }

  /** Leaves the text and the buttons as they are. */
  async replaceFiles(channelId: string, messageId: string, files: readonly Attachment[]): Promise<void> {
    const request = requestWith({ attachments: attachmentsOf(files) }, files);
    await this.client.rest.patch(Routes.channelMessage(channelId, messageId), request);
  }

  /** Brings an earlier message up to date where Discord allows it, and returns whether it did. Its text stays if none is given. */
  async amend(channelId: string, messageId: string, { lines, rows }: Partial<Screen>): Promise<boolean> {
    const body = { content: lines && contentOf({ lines }), components: rows, allowed_mentions: { parse: [] } };
    try {
      await this.client.rest.patch(Routes.channelMessage(channelId, messageId), { body });
      return true;
    } catch (error) {
      if (failedWith(error, ...UNEDITABLE, ...CHANNEL_LOST, ...FORBIDDEN)) return false;
      throw error;
    }
  }

  /** Undefined where the person's DMs are out of reach. Else where the last screen went. */
  async sendDirect(personId: string, screens: readonly Page[]): Promise<Posted | undefined> {
    try {
      const placeId = await directChannelOf(this.client, this.store, personId);
      let messageId = '';
      for (const screen of screens) messageId = await this.send(placeId, screen);
      return { placeId, messageId };
    } catch (error) {
      if (failedWith(error, Code.UnknownChannel))
        await this.store.people.updateIf(personId, {}, { directPlaceId: null });
      if (failedWith(error, ...NO_DMS)) return undefined;
      throw error;
    }
  }
}
