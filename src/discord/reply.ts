// The requests that answer one interaction. The first has three seconds to arrive, so it never carries a file.
import type { REST } from 'discord.js';
import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import type { Attachment, Screen } from './components.ts';
import { failedWith } from './delivery/post.ts';
import { type Form, formBody } from './forms.ts';
import { attachmentsOf, bodyOf, filesOf } from './message-body.ts';
import { isTransient, withRetries } from './retry.ts';
import { requestWith } from './upload.ts';

/** The message that the first answer made or changed. */
export const ORIGINAL = '@original';

/** A first answer that is not confirmed after this many beats is doubled by a deferral. */
const BEATS = 8;
const BEAT = 100;

const { Ephemeral } = MessageFlags;

/** A first answer changes the message that was pressed, or makes a private one. */
const OPENINGS = {
  update: {
    answer: InteractionResponseType.UpdateMessage,
    deferral: InteractionResponseType.DeferredMessageUpdate,
    flags: 0,
  },
  create: {
    answer: InteractionResponseType.ChannelMessageWithSource,
    deferral: InteractionResponseType.DeferredChannelMessageWithSource,
    flags: Ephemeral,
  },
};
export type Opening = keyof typeof OPENINGS;

interface Addressed {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
}

function answerOf(screen: Screen, flags: number, pinged: readonly string[] = []): object {
  const body = bodyOf(screen);
  return {
    ...body,
    attachments: attachmentsOf(filesOf(screen)),
    allowed_mentions: { parse: [], users: pinged },
    flags: flags | body.flags,
  };
}

/** Counted in beats, so that a stall of this process is not taken for Discord's. */
function isConfirmed(request: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let beats = 0;
    const timer = setInterval(() => ++beats === BEATS && resolve(false), BEAT);
    request
      .finally(() => clearInterval(timer))
      .then(
        () => resolve(true),
        (error: unknown) => (isTransient(error) ? resolve(false) : reject(error)),
      );
  });
}

export class Reply {
  private readonly tried = new Set<Opening>();

  constructor(
    private readonly rest: REST,
    private readonly interaction: Addressed,
  ) {}

  /** Gives the first answer, with the screen if it can. Returns whether the screen is known to have arrived. */
  async open(opening: Opening, screen?: Screen): Promise<boolean> {
    const { answer, deferral, flags } = OPENINGS[opening];
    const defer = (): Promise<void> => this.callBack(deferral, flags ? { flags } : undefined);
    this.tried.add(opening);
    const isWhole = screen !== undefined && filesOf(screen).length === 0;
    const first = isWhole ? this.callBack(answer, answerOf(screen, flags)) : defer();
    if (await isConfirmed(first)) return isWhole;
    const second = withRetries(defer).catch((error: unknown) => {
      // An earlier try did arrive. If it could be of the other kind, an edit might land on a public message.
      const hasArrived = failedWith(error, Code.InteractionHasAlreadyBeenAcknowledged);
      if (!hasArrived || this.tried.size > 1) throw error;
    });
    // Whichever Discord takes; if neither, the deferral's error is the later word.
    return Promise.any([first.then(() => isWhole), second.then(() => false)]).catch(() => second.then(() => false));
  }

  /** A form is a first answer, and no message follows it. */
  async openForm(form: Form): Promise<void> {
    await this.callBack(InteractionResponseType.Modal, formBody(form));
  }

  async edit(messageId: string, screen: Screen): Promise<void> {
    await this.patch(messageId, answerOf(screen, 0), filesOf(screen));
  }

  /** Leaves the text and the buttons as they are. */
  async attach(messageId: string, files: readonly Attachment[]): Promise<void> {
    await this.patch(messageId, { attachments: attachmentsOf(files) }, files);
  }

  /** Returns the new message's id. */
  async followUp(screen: Screen, audience: 'person' | 'channel', pinged: readonly string[] = []): Promise<string> {
    const { applicationId, token } = this.interaction;
    const body = answerOf(screen, audience === 'person' ? Ephemeral : 0, pinged);
    const request = { auth: false, ...requestWith(body, filesOf(screen)) };
    const message = await withRetries(() => this.rest.post(Routes.webhook(applicationId, token), request));
    return (message as APIMessage).id;
  }

  async delete(messageId: string): Promise<void> {
    await this.rest.delete(this.routeTo(messageId), { auth: false });
  }

  private async callBack(type: InteractionResponseType, data: object | undefined): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
  }

  private patch(messageId: string, body: object, files: readonly Attachment[] = []): Promise<unknown> {
    const request = { auth: false, ...requestWith(body, files) };
    return withRetries(() => this.rest.patch(this.routeTo(messageId), request));
  }

  private routeTo(messageId: string): `/${string}` {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }
}
