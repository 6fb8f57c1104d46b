// Messages that the bot sends of its own accord.
import { createHash } from 'node:crypto';
import { type Client, RESTJSONErrorCodes as Code, DiscordAPIError, Routes } from 'discord.js';
import { paginate } from '../../text/escape.ts';
import { contentOf, LONGEST_MESSAGE, type Screen } from '../components.ts';

export function failedWith(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as Code);
}

export const FORBIDDEN = [Code.MissingAccess, Code.MissingPermissions];

/** The messages of one letter. Sending it again soon after a crash or a time-out does not post them twice. */
export class Post {
  private readonly sent = new Map<string, number>();

  constructor(
    readonly client: Client,
    private readonly letterKey: string,
  ) {}

  /** Returns the message's id. */
  async send(channelId: string, screen: Screen, pinged: readonly string[] = []): Promise<string> {
    const count = this.sent.get(channelId) ?? 0;
    const files = screen.files ?? [];
    const message = await this.client.rest.post(Routes.channelMessages(channelId), {
      body: {
        ...this.bodyOf(screen, pinged),
        attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
        nonce: createHash('sha256').update(`${this.letterKey}:${channelId}:${count}`).digest('base64url').slice(0, 25),
        enforce_nonce: true,
      },
      files: files.map(({ name, data }) => ({ name, data })),
    });
    this.sent.set(channelId, count + 1);
    return (message as { id: string }).id;
  }

  async sendLines(channelId: string, lines: readonly string[]): Promise<void> {
    for (const page of paginate(lines, LONGEST_MESSAGE)) await this.send(channelId, { lines: [page] });
  }

  async edit(channelId: string, messageId: string, screen: Screen): Promise<void> {
    await this.client.rest.patch(Routes.channelMessage(channelId, messageId), { body: this.bodyOf(screen, []) });
  }

  /** Returns whether the person's DMs are open. */
  async sendDirect(userId: string, screens: readonly Screen[]): Promise<boolean> {
    try {
      const { id } = await this.client.users.createDM(userId);
      for (const screen of screens) await this.send(id, screen);
      return true;
    } catch (error) {
      if (
        failedWith(
          error,
          Code.CannotSendMessagesToThisUser,
          Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
          Code.UnknownUser,
        )
      )
        return false;
      throw error;
    }
  }

  private bodyOf(screen: Screen, pinged: readonly string[]): object {
    return {
      content: contentOf(screen),
      components: screen.rows ?? [],
      allowed_mentions: { parse: [], users: pinged },
    };
  }
}
