// An interaction's life: one first answer within three seconds, then edits and follow-ups for a quarter of an hour.
import { randomUUID } from 'node:crypto';
import {
  InteractionResponseType as Answer,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { type FormBody, formBody } from './forms.ts';
import type { Gateway } from './gateway.ts';
import type { Guild, Sent } from './guild.ts';
import { checked, LARGEST_FILE, messageBody, suggestionsBody } from './limits.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { refuse } from './refusal.ts';
import { BOT_ID, type Channel, guildIdOf, type Message, type User } from './world.ts';

const ACKNOWLEDGE_WITHIN = 3000;
const TOKEN_LIFE = 15 * 60_000;

export interface Request {
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The message that a component sits on, or whose component opened this modal. */
  readonly source?: Message;
  readonly command?: string;
  /** How long the first answer may take, in milliseconds, if not as long as Discord allows. */
  readonly patience?: number;
}

/** A modal on someone's screen. */
export interface OpenForm extends FormBody {
  readonly channel: Channel;
  readonly source?: Message;
}

export interface Outcome {
  /** False if the bot let the three seconds pass. */
  readonly answered: boolean;
  readonly deferred: boolean;
  readonly message?: Message;
  readonly form?: OpenForm;
  readonly choices?: readonly { readonly name: string; readonly value: string | number }[];
}

interface Pending extends Request {
  readonly id: string;
  readonly openedAt: number;
  acknowledged: boolean;
  original?: Message;
  readonly followUps: string[];
  readonly timer: NodeJS.Timeout;
  settle(outcome: Outcome): void;
}

function allowedAnswers({ type, source }: Request): Answer[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Answer.ApplicationCommandAutocompleteResult];
  return [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    ...(source ? [Answer.DeferredMessageUpdate, Answer.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Answer.Modal]),
  ];
}

export class Interactions {
  private readonly byToken = new Map<string, Pending>();

  constructor(
    private readonly guild: Guild,
    private readonly gateway: Gateway,
    /** Dice depend on these ids, so tests supply their own. */
    private readonly newId: () => string = () => guild.newId(),
  ) {}

  /** Resolves with the bot's first answer. */
  open(request: Request, id = this.newId()): Promise<Outcome> {
    const { type, user, channel, data, source } = request;
    const token = randomUUID();
    for (const [old, { openedAt }] of this.byToken) {
      if (this.guild.now() - openedAt < TOKEN_LIFE) break;
      this.byToken.delete(old);
    }
    return new Promise((settle) => {
      const timer = setTimeout(() => {
        this.byToken.delete(token);
        settle({ answered: false, deferred: false });
      }, request.patience ?? ACKNOWLEDGE_WITHIN);
      this.byToken.set(token, {
        ...request,
        id,
        openedAt: this.guild.now(),
        acknowledged: false,
        followUps: [],
        timer,
        settle,
      });
      this.gateway.dispatch('INTERACTION_CREATE', {
        id,
        token,
        type,
        data,
        version: 1,
        application_id: BOT_ID,
        entitlements: [],
        locale: user.locale,
        channel_id: channel.id,
        channel: channelPayload(this.guild, channel),
        app_permissions: String(this.guild.botPermissions(channel)),
        authorizing_integration_owners: { 0: guildIdOf(channel) },
        attachment_size_limit: LARGEST_FILE,
        ...(channel.kind === 'dm'
          ? { context: 1, user: userPayload(user) }
          : { context: 0, guild_id: guildIdOf(channel), guild_locale: 'en-US', member: memberPayload(user) }),
        ...(source && { message: messagePayload(this.guild, source) }),
      });
    });
  }

  answer(id: string, token: string, type: Answer, data: unknown, files: Sent['files']): void {
    const pending = this.byToken.get(token);
    if (pending?.id !== id) refuse(404, Code.UnknownInteraction, 'Unknown interaction');
    if (pending.acknowledged)
      refuse(400, Code.InteractionHasAlreadyBeenAcknowledged, 'Interaction has already been acknowledged.');
    if (!allowedAnswers(pending).includes(type))
      refuse(400, Code.InvalidFormBodyOrContentType, `Answer type ${type} does not suit this interaction`);
    const suggestions =
      type === Answer.ApplicationCommandAutocompleteResult ? checked(suggestionsBody, data) : undefined;
    const { channel, source } = pending;
    const form = type === Answer.Modal ? { ...checked(formBody, data), channel, source } : undefined;
    if (!suggestions && !form)
      pending.original = this.firstMessage(pending, type, { body: checked(messageBody, data ?? {}), files });
    pending.acknowledged = true;
    clearTimeout(pending.timer);
    const deferred = type === Answer.DeferredChannelMessageWithSource || type === Answer.DeferredMessageUpdate;
    pending.settle({ answered: true, deferred, message: pending.original, form, choices: suggestions?.choices });
  }

  /** `id` is `@original`, or that of one of this interaction's follow-ups. */
  messageOf(token: string, id: string): Message {
    const { original, followUps } = this.acknowledged(token);
    const known = id === '@original' ? original?.id : followUps.find((each) => each === id);
    return this.guild.message(known ?? '');
  }

  followUp(token: string, sent: Sent): Message {
    const pending = this.acknowledged(token);
    // As on Discord, the first follow-up after a deferral fills the placeholder and ignores its own flags.
    const message = pending.original?.thinking ? this.guild.edit(pending.original, sent) : this.reply(pending, sent);
    pending.followUps.push(message.id);
    return message;
  }

  private firstMessage(pending: Pending, type: Answer, sent: Sent): Message | undefined {
    if (type === Answer.DeferredMessageUpdate) return pending.source;
    if (type === Answer.UpdateMessage) return this.guild.edit(this.guild.message(pending.source?.id ?? ''), sent);
    return this.reply(pending, sent, type === Answer.DeferredChannelMessageWithSource);
  }

  private reply({ channel, user, command }: Pending, sent: Sent, thinking = false): Message {
    const onlyFor = (sent.body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : undefined;
    return this.guild.post(channel, BOT_ID, sent, { onlyFor, command, thinking });
  }

  private acknowledged(token: string): Pending {
    const pending = this.byToken.get(token);
    if (!pending || this.guild.now() - pending.openedAt > TOKEN_LIFE)
      refuse(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    return pending.acknowledged ? pending : refuse(404, Code.UnknownWebhook, 'Unknown Webhook');
  }
}
