// What comes in from Discord: each thing once, and only so many at a time from one person.
import { EventEmitter } from 'node:events';
import { type Client, Events, type Interaction, type Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { gamesWithMovedDeadlines, noteAllHeard, noteDeadlinesMoved, unheardSince } from '../host/clocks/downtime.ts';
import { leaveClub, losePlace } from '../host/club/retention.ts';
import type { Host } from '../host/host.ts';
import { Queues } from '../host/queues.ts';
import type { Located } from '../store/matches.ts';
import { correctDeadline, missedFrom, talkers } from './catch-up.ts';
import { askAboutMissed, hearDirectMessage, refuseDirectMessage } from './direct.ts';
import type { Router } from './router.ts';

const MOST_IN_HAND = 8;
const MOST_SEARCHES = 5;

export class Listener extends EventEmitter<{ answered: [seconds: number] }> {
  private readonly inHand = new Queues();
  private readonly load = new Map<string, number>();
  /** A resumed gateway can repeat what it has already sent. */
  private readonly seen = new LRUCache<string, true>({ max: 10_000 });
  /** By person: their interactions that are being answered. */
  private readonly answering = new Map<string, Promise<unknown>>();
  private closed = false;
  private failedSearches = 0;

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly router: Router,
    private readonly log: Logger,
  ) {
    super();
    client.on(Events.InteractionCreate, (interaction) => this.interaction(interaction));
    client.on(Events.MessageCreate, (message) => this.message(message));
    client.on(Events.ChannelDelete, ({ id }) => this.take(id, () => losePlace(host, id)));
    client.on(Events.ThreadDelete, ({ id }) => this.take(id, () => losePlace(host, id)));
    client.on(Events.GuildDelete, ({ id }) => this.take(id, () => leaveClub(host, id)));
    client.on(Events.GuildCreate, ({ id }) => this.take(id, () => host.store.retention.comeBack(id)));
  }

  idle(): Promise<void> {
    return this.inHand.idle();
  }

  close(): Promise<void> {
    this.closed = true;
    return this.idle();
  }

  catchUp(): void {
    // Read now, as an earlier round may still be going on, and will clear them.
    const moved = gamesWithMovedDeadlines(this.host).catch(() => undefined);
    const outage = this.host.shard.id === 0 ? unheardSince(this.host).catch(() => undefined) : undefined;
    this.take('catch-up', async () => this.askAboutMissed(await outage));
    this.take('catch-up', async () => this.correctDeadlines(await moved));
  }

  private async correctDeadlines(games: readonly Located[] | undefined): Promise<void> {
    if (!games) return;
    for (const game of games) {
      if (this.closed) return;
      await this.attempt(game.id, () => correctDeadline(this.host, this.client, game));
    }
    await noteDeadlinesMoved(this.host, false);
  }

  /** Shard 0 has the DMs. */
  private async askAboutMissed(since: number | undefined): Promise<void> {
    if (since === undefined) return;
    let whole = true;
    for await (const personId of talkers(this.host)) {
      if (this.closed) return;
      whole = (await this.attempt(personId, () => this.offerMissed(personId, since))) && whole;
    }
    this.failedSearches = whole ? 0 : (this.failedSearches + 1) % MOST_SEARCHES;
    if (this.failedSearches === 0) await noteAllHeard(this.host);
  }

  private async offerMissed(personId: string, since: number): Promise<void> {
    for (const message of await missedFrom(this.host, this.client, personId, since))
      if (!this.seen.has(message.id)) await askAboutMissed(this.host, message);
  }

  private interaction(interaction: Interaction): void {
    const { id, user } = interaction;
    if (this.isRepeat(id)) return;
    const began = performance.now();
    const admitted = this.admit(user.id, id, async () => {
      const afterwards = await this.track(user.id, this.router.handle(interaction));
      this.emit('answered', (performance.now() - began) / 1000);
      // A picture that is slow to come must not make a quick player look like a flood.
      if (afterwards) this.take(id, afterwards);
    });
    if (!admitted) this.take(id, () => this.router.turnAway(interaction));
  }

  private message(message: Message): void {
    const { id, author } = message;
    if (message.inGuild() || author.bot || this.isRepeat(id)) return;
    // By author, so that a person's words are relayed in the order typed.
    const hear = async (): Promise<void> => {
      // A command typed just before may be choosing another talk.
      await this.answering.get(author.id);
      await hearDirectMessage(this.host, message);
    };
    if (this.admit(author.id, author.id, hear)) return;
    const refusals = `flood ${author.id}`;
    if (!this.inHand.has(refusals)) this.take(refusals, () => refuseDirectMessage(this.host, message));
  }

  private track<Answer>(personId: string, answer: Promise<Answer>): Promise<Answer> {
    const all = Promise.allSettled([this.answering.get(personId), answer]).then(() => {
      if (this.answering.get(personId) === all) this.answering.delete(personId);
    });
    this.answering.set(personId, all);
    return answer;
  }

  private isRepeat(id: string): boolean {
    const repeat = this.seen.has(id);
    this.seen.set(id, true);
    return repeat;
  }

  private admit(personId: string, key: string, task: () => Promise<void>): boolean {
    const shift = (by: number): void => {
      const load = (this.load.get(personId) ?? 0) + by;
      if (load === 0) this.load.delete(personId);
      else this.load.set(personId, load);
    };
    if ((this.load.get(personId) ?? 0) >= MOST_IN_HAND) return false;
    shift(1);
    this.take(key, () => task().finally(() => shift(-1)));
    return true;
  }

  private take(key: string, task: () => Promise<void>): void {
    if (!this.closed) void this.attempt(key, task);
  }

  /** Returns whether it worked. */
  private async attempt(key: string, task: () => Promise<void>): Promise<boolean> {
    try {
      await this.inHand.run(key, task);
      return true;
    } catch (err) {
      this.log.warn({ err }, 'Something went unanswered');
      return false;
    }
  }
}
