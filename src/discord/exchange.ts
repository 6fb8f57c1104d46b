import { RESTJSONErrorCodes as Code, type Message, MessageFlags, type REST } from 'discord.js';
import type { Host } from '../host/host.ts';
import type { Draft } from '../host/match/draft.ts';
import type { Actor } from '../host/match/queries.ts';
import { QueueFull } from '../workers/pool.ts';
import type { Attachment, Screen } from './components.ts';
import { failedWith } from './delivery/post.ts';
import { Answers, type Form } from './forms.ts';
import { holdForm } from './held-forms.ts';
import { isLaidOut } from './message-body.ts';
import { PanelWrites } from './panel-writes.ts';
import { type Opening, ORIGINAL, Reply } from './reply.ts';
import { type Answerable, Visit } from './visit.ts';

/** Half of Discord's three seconds; the rest is for the journey there and back. */
const PATIENCE = 1500;

/** A panel waits this long for an earlier upload to land, and then moves to a message of its own. */
const UPLOAD_PATIENCE = 1000;
/** A picture that has waited this long is not worth drawing. */
const PICTURE_LIFE = 20_000;

/** What has become of the pictures that follow a private screen, since the process began. */
export const panelPictures = { shown: 0, skipped: 0 };

export type Afterwards = (() => Promise<void>) | undefined;

function unlessBusy(error: unknown): undefined {
  if (!(error instanceof QueueFull)) throw error;
}

/** An interaction that must be answered in time. What it shows is private, unless it is announced. */
export class Exchange extends Visit<Answerable> {
  /** Set by a route whose message, in a DM, is a question that the answer should replace. */
  ownsMessage = false;
  /** What is still to come once the person has had their answer. */
  afterwards: Afterwards;
  /** What was filled in, if this is a submitted form. */
  readonly answers = new Answers(this.interaction);
  private readonly reply: Reply;
  private readonly writes: PanelWrites;
  private readonly began = performance.now();
  private readonly watchdog = setTimeout(() => this.defer(), PATIENCE);
  private deferral: Promise<unknown> | undefined;
  /** The first answer that Discord has taken. */
  private opening: Opening | undefined;
  /** The message of this exchange's own that holds its screen, or waits for it. */
  private own: string | undefined;
  private hasShown = false;
  private hasStoodAside = false;

  constructor(host: Host, interaction: Answerable, rest: REST) {
    super(host, interaction);
    this.reply = new Reply(rest, interaction);
    this.writes = new PanelWrites(interaction.user.id, interaction.channelId);
  }

  /** False once the person has moved on from what this shows. */
  readonly isLatest = (): boolean => this.writes.isLatest && performance.now() - this.began < PICTURE_LIFE;

  async change(matchId: string | undefined, work: (draft: Draft, actor: Actor) => void): Promise<Draft> {
    const { id } = await this.match(matchId);
    return this.host.change(id, this.actor, (draft) => work(draft, this.actor));
  }

  /** Replaces the private message that was pressed, or opens a new one. */
  async show(screen: Screen): Promise<void> {
    const { writes } = this;
    // A classic message and one that is laid out cannot take each other's place.
    const isAlike = this.source?.flags.has(MessageFlags.IsComponentsV2) === isLaidOut(screen);
    const panelId = isAlike ? this.panelId : undefined;
    if (panelId) await writes.waitForRivals(panelId, UPLOAD_PATIENCE);
    await this.stopWatchdog();
    if (!panelId || this.own || this.opening === 'create') await this.showApart(screen);
    else if (writes.isOvertaken(panelId)) await this.showApart(screen);
    else if (writes.isContested(panelId)) await this.movePanel(screen);
    else await writes.track(panelId, this.updatePanel(screen));
    this.hasShown = true;
  }

  /** Shows the screen at once, and its picture when that is drawn. */
  async showWith(screen: Screen, draw: () => Promise<readonly Attachment[]>): Promise<void> {
    await this.show(screen);
    this.afterwards = () => this.illustrate(draw);
  }

  /** Answers in a message of its own, leaving whatever was pressed as it is. */
  async remark(screen: Screen): Promise<void> {
    await this.stopWatchdog();
    if (this.hasShown) await this.reply.followUp(screen, 'person');
    else {
      await this.showApart(screen);
      this.own = undefined;
    }
  }

  /** Opens a form, whose answers go to its address. If it is too late for that, shows a button that opens it. */
  async form(form: Form): Promise<void> {
    await this.stopWatchdog();
    if (this.deferral || this.opening || this.interaction.isModalSubmit()) {
      await this.remark(holdForm(this.interaction.id, form, this.language));
    } else await this.reply.openForm(form);
  }

  /** Tells the whole channel, once the person has had their answer. */
  async announce(line: string, pinged: readonly string[] = []): Promise<void> {
    await this.reply.followUp({ lines: [line] }, 'channel', pinged);
  }

  /** Takes a press without a word, so that what is shown next comes below all that the channel gets meanwhile. */
  async standAside(): Promise<void> {
    await this.stopWatchdog();
    if (this.source) await this.open('update');
    this.hasStoodAside = true;
  }

  /** For a press whose result the channel will show. */
  async nod(): Promise<void> {
    await this.stopWatchdog();
    if (this.source && !this.panelId && !this.opening) await this.open('update');
    else await this.show({ lines: [this.say('done')] });
  }

  /** The message that was pressed, or from which the form was opened. */
  private get source(): Message | null {
    return this.interaction.isChatInputCommand() ? null : this.interaction.message;
  }

  /** The message that was pressed, if it is the person's own to replace. */
  private get panelId(): string | undefined {
    if (!this.source || this.hasStoodAside) return undefined;
    const { id, flags } = this.source;
    return flags.has(MessageFlags.Ephemeral) || this.ownsMessage ? id : undefined;
  }

  /** Returns whether the screen went with the first answer. */
  private async open(opening: Opening, screen?: Screen): Promise<boolean> {
    if (this.opening) return false;
    const isShown = await this.reply.open(opening, screen);
    this.opening = opening;
    if (opening === 'create') this.own = ORIGINAL;
    return isShown;
  }

  private async updatePanel(screen: Screen): Promise<void> {
    if (!(await this.open('update', screen))) await this.reply.edit(ORIGINAL, screen);
  }

  private async showApart(screen: Screen): Promise<void> {
    if (await this.open('create', screen)) return;
    if (this.own) await this.reply.edit(this.own, screen);
    else this.own = await this.reply.followUp(screen, 'person');
  }

  /** A request cannot be called back, so the message that it is bound for gives way to a new one. */
  private async movePanel(screen: Screen): Promise<void> {
    await this.open('update');
    await this.showApart(screen);
    // If it stays, its buttons are only out of date, which the routes allow for.
    await this.reply.delete(ORIGINAL).catch(() => {});
  }

  /** The screen works without its picture, which gives way when the bot is busy or the person has moved on. */
  private async illustrate(draw: () => Promise<readonly Attachment[]>): Promise<void> {
    const files = this.isLatest() ? await draw().catch(unlessBusy) : undefined;
    if (files?.length === 0) return;
    const isWanted = files !== undefined && this.isLatest();
    panelPictures[isWanted ? 'shown' : 'skipped'] += 1;
    if (isWanted) await this.attach(files);
  }

  private async attach(files: readonly Attachment[]): Promise<void> {
    const { own, panelId, reply, writes } = this;
    const messageId = own === ORIGINAL ? undefined : (own ?? panelId);
    try {
      await writes.track(messageId, reply.attach(own ?? ORIGINAL, files));
    } catch (error) {
      // The panel has moved meanwhile, or was dismissed.
      if (!failedWith(error, Code.UnknownMessage)) throw error;
    }
  }

  private defer(): void {
    // If it fails, the answer itself tries to be the first.
    this.deferral = this.open(this.panelId ? 'update' : 'create').catch(() => {});
  }

  private async stopWatchdog(): Promise<void> {
    clearTimeout(this.watchdog);
    await this.deferral;
  }
}

/** Handles a component or a form: the arguments are its address's, then what was chosen in a select. */
export type Route = (exchange: Exchange, args: readonly string[]) => Promise<void>;
