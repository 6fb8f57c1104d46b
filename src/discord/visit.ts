import {
  type AutocompleteInteraction,
  type BaseInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { inboxOf } from '../host/clocks/inbox.ts';
import { decline } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import { matchAt, requireAccess, type Whereabouts } from '../host/match/access.ts';
import { type Actor, viewerOf } from '../host/match/queries.ts';
import type { Match } from '../store/records.ts';
import { type Language, languageOf } from '../text/language.ts';
import type { Say } from '../text/phrasebook.ts';
import { gameLabel } from './channels.ts';
import { askWhich, wasAsked } from './doubt.ts';
import { Presenter } from './presenter.ts';
import { nameOf, TypedCommand } from './typed-command.ts';
import { type Phrase, phrases } from './words/phrases.ts';

const MODERATION = [
  PermissionFlagsBits.ManageMessages,
  PermissionFlagsBits.ManageChannels,
  PermissionFlagsBits.ManageGuild,
];

/** discord.js allows for a form that comes from no channel. */
type Submission = ModalSubmitInteraction & { readonly channelId: string };

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | Submission;

export function isSubmission(interaction: BaseInteraction): interaction is Submission {
  return interaction.isModalSubmit() && interaction.channelId !== null;
}

/** Who is asking, from where, and in what language. */
export class Visit<Interaction extends Answerable | AutocompleteInteraction = Answerable | AutocompleteInteraction> {
  actor: Actor;
  readonly language: Language;
  readonly say: Say<Phrase>;
  /** A press that settles a doubt puts here the command that was held. */
  typed: TypedCommand;

  constructor(
    readonly host: Host,
    readonly interaction: Interaction,
  ) {
    const { user, member, memberPermissions, id } = interaction;
    this.actor = {
      personId: user.id,
      name: nameOf(user, member),
      moderator: memberPermissions?.any(MODERATION) ?? false,
      requestId: id,
      clubId: interaction.guildId ?? undefined,
    };
    this.language = languageOf(interaction.locale);
    this.say = phrases.in(this.language);
    this.typed = TypedCommand.of(interaction);
  }

  /** Finds out whether they have the club's organiser role. */
  async recognise(): Promise<void> {
    const { member, guildId } = this.interaction;
    if (!member || !guildId || this.actor.moderator) return;
    const roleId = await this.host.store.clubs.organiserRoleOf(guildId);
    if (!roleId) return;
    const organiser = Array.isArray(member.roles) ? member.roles.includes(roleId) : member.roles.cache.has(roleId);
    this.actor = { ...this.actor, organiser };
  }

  /** This channel's game; in the thread of a talk, the game that it is about; in DMs, one of the person's. */
  async findMatch(): Promise<Match | undefined> {
    const { channelId, channel, guildId } = this.interaction;
    if (!guildId) return this.ownMatch();
    return matchAt(this.host, channelId, (channel?.isThread() && channel.parentId) || undefined);
  }

  /** The game that a component names, or else this channel's. */
  async match(id?: string): Promise<Match> {
    const match = id === undefined ? await this.findMatch() : await this.host.match(id);
    return requireAccess(match ?? decline(this.interaction.guildId ? 'no-game' : 'no-games'), this.whereabouts);
  }

  /** For what is done only in a server. */
  get clubId(): string {
    return this.interaction.guildId ?? decline('clubs-only');
  }

  get whereabouts(): Whereabouts {
    const { user, guildId, channelId } = this.interaction;
    return { personId: user.id, clubId: guildId, placeId: channelId };
  }

  present(match: Match): Presenter {
    return new Presenter(match, this.language, viewerOf(match, this.actor.personId));
  }

  private async ownMatch(): Promise<Match | undefined> {
    const theirs = (await inboxOf(this.host, this.actor.personId)).map(({ match }) => match);
    const label = (match: Match): string => gameLabel(this.interaction.client, match, this.language);
    const isInDoubt = theirs.length > (wasAsked(this, 'which-game') ? 0 : 1);
    const meant = isInDoubt ? askWhich(this, 'which-game', theirs, label) : theirs[0];
    return meant && this.host.match(meant.id);
  }
}
