import { setTimeout as sleep } from 'node:timers/promises';
import {
  AttachmentBuilder,
  type AutocompleteInteraction,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { decline } from '../host/declined.ts';
import type { Draft } from '../host/draft.ts';
import type { Host } from '../host/host.ts';
import { type Actor, viewerOf } from '../host/table.ts';
import type { Match } from '../store/records.ts';
import { type Language, languageOf } from '../text/language.ts';
import type { Say } from '../text/phrasebook.ts';
import { workshop } from '../workshop/workshop.ts';
import { type Attachment, contentOf, type Screen } from './components.ts';
import { Reading } from './reading.ts';
import { type Phrase, phrases } from './words/phrases.ts';

/** Half of Discord's three seconds; the rest is for the journey there and back. */
const PATIENCE = 1500;

/** A panel waits this long for its picture, unless another is being drawn. The picture otherwise follows it. */
const PICTURE_PATIENCE = 60;
/** A picture that has waited this long is not worth drawing. */
const PICTURE_LIFE = 20_000;

/** Each person's last interaction in each channel. */
const latest = new LRUCache<string, string>({ max: 10_000 });

const MODERATION = [
  PermissionFlagsBits.ManageMessages,
  PermissionFlagsBits.ManageChannels,
  PermissionFlagsBits.ManageGuild,
];

type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

export type Afterwards = (() => Promise<void>) | undefined;

/** Who is asking, from where, and in what language. */
export class Visit<Interaction extends Answerable | AutocompleteInteraction = Answerable | AutocompleteInteraction> {
  readonly actor: Actor;
  readonly language: Language;
  readonly say: Say<Phrase>;

  constructor(
    readonly host: Host,
    readonly interaction: Interaction,
  ) {
    const { user, member, memberPermissions, id } = interaction;
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    this.actor = {
      userId: user.id,
      name: nickname ?? user.displayName,
      moderator: memberPermissions?.any(MODERATION) ?? false,
      interactionId: id,
    };
    this.language = languageOf(interaction.locale);
    this.say = phrases.in(this.language);
  }

  /** This channel's game; in the thread of a talk, the game that it is about. */
  async findMatch(): Promise<Match | undefined> {
    const { channelId, channel } = this.interaction;
    const own = await this.host.matchIn(channelId);
    const parent =
      !own && channel?.isThread() && channel.parentId ? await this.host.matchIn(channel.parentId) : undefined;
    return own ?? (parent?.talks.some(({ threadId }) => threadId === channelId) ? parent : undefined);
  }

  /** The game that a component names, or else this channel's. */
  async match(id?: string): Promise<Match> {
    const match = (id === undefined ? await this.findMatch() : await this.host.match(id)) ?? decline('no-game');
    // A moderator elsewhere is nobody here, and DMs are for players.
    const belongs =
      this.interaction.guildId === match.guildId ||
      (!this.interaction.guildId && viewerOf(match, this.actor.userId) !== 'spectator');
    return belongs ? match : decline('not-seated');
  }

  read(match: Match): Reading {
    return new Reading(match, this.language, viewerOf(match, this.actor.userId));
  }
}

/** An interaction that must be answered in time. What it shows is private, unless it is announced. */
export class Exchange<Interaction extends Answerable = Answerable> extends Visit<Interaction> {
  private readonly watchdog = setTimeout(() => this.defer(), PATIENCE);
  private deferral: Promise<unknown> | undefined;
  /** Set by a route whose message, in a DM, is a question that the answer should replace. */
  ownsMessage = false;
  /** What is still to come once the person has had their answer. */
  afterwards: Afterwards;
  /** A person has one panel in use in a channel. */
  private readonly panelId: string;
  private readonly began = performance.now();

  constructor(host: Host, interaction: Interaction) {
    super(host, interaction);
    this.panelId = `${interaction.user.id} ${interaction.channelId}`;
    latest.set(this.panelId, interaction.id);
  }

  /** False once the person has moved on from what this shows. */
  readonly isLatest = (): boolean =>
    latest.peek(this.panelId) === this.interaction.id && performance.now() - this.began < PICTURE_LIFE;

  async change(matchId: string | undefined, work: (draft: Draft, actor: Actor) => void): Promise<Draft> {
    const { id } = await this.match(matchId);
    return this.host.change(id, this.actor, (draft) => work(draft, this.actor));
  }

  /** Replaces the private message that was pressed, or opens a new one. */
  async show(screen: Screen): Promise<void> {
    const { interaction } = this;
    const message = { ...this.messageOf(screen), attachments: [] };
    if (await this.wasDeferred()) await interaction.editReply(message);
    else if (interaction.isMessageComponent() && this.isPanel) await interaction.update(message);
    else await interaction.reply({ ...this.messageOf(screen), flags: MessageFlags.Ephemeral });
  }

  async showWith(screen: Screen, draw: () => Promise<readonly Attachment[]>): Promise<void> {
    const wait = workshop.isDrawing() ? 0 : PICTURE_PATIENCE - (performance.now() - this.began);
    const coming = draw();
    const ready = wait > 0 ? await Promise.race([coming, sleep(wait, undefined)]) : undefined;
    await this.show({ ...screen, files: ready });
    if (!ready) this.afterwards = async () => this.attach(await coming);
  }

  /** Answers in a message of its own, leaving whatever was pressed as it is. */
  async remark(screen: Screen): Promise<void> {
    const { interaction } = this;
    const message = { ...this.messageOf(screen), flags: MessageFlags.Ephemeral } as const;
    const deferred = await this.wasDeferred();
    if (interaction.replied || (deferred && this.isPanel)) await interaction.followUp(message);
    else if (deferred) await interaction.editReply(this.messageOf(screen));
    else await interaction.reply(message);
  }

  /** Tells the whole channel, once the person has had their answer. */
  async announce(line: string): Promise<void> {
    await this.interaction.followUp({ content: line });
  }

  /** For a press whose result the channel will show. */
  async nod(): Promise<void> {
    const { interaction } = this;
    if (interaction.isMessageComponent() && !this.isPanel && !(await this.wasDeferred()))
      await interaction.deferUpdate();
    else await this.show({ lines: [this.say('done')] });
  }

  /** The buttons are left alone, so that a press in the meantime is not undone. */
  private async attach(files: readonly Attachment[]): Promise<void> {
    if (files.length > 0 && this.isLatest())
      await this.interaction.editReply({ files: this.messageOf({ lines: [], files }).files, attachments: [] });
  }

  private get isPanel(): boolean {
    const { interaction } = this;
    return (
      interaction.isMessageComponent() && (interaction.message.flags.has(MessageFlags.Ephemeral) || this.ownsMessage)
    );
  }

  private defer(): void {
    const { interaction } = this;
    this.deferral =
      interaction.isMessageComponent() && this.isPanel
        ? interaction.deferUpdate()
        : interaction.deferReply({ flags: MessageFlags.Ephemeral });
    // Its failure surfaces when the answer waits for it.
    this.deferral.catch(() => {});
  }

  private async wasDeferred(): Promise<boolean> {
    clearTimeout(this.watchdog);
    if (!this.deferral) return false;
    await this.deferral;
    return true;
  }

  private messageOf(screen: Screen): BaseMessageOptions {
    const files = (screen.files ?? []).map(
      ({ data, name, description }) => new AttachmentBuilder(data, { name, description }),
    );
    return { content: contentOf(screen), components: [...(screen.rows ?? [])], files };
  }
}

/** Handles a component: the arguments are its address's, then what was chosen in a select. */
export type Route = (exchange: Exchange, args: readonly string[]) => Promise<void>;
