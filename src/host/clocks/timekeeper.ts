import type { Logger } from 'pino';
import type { Located } from '../../store/matches.ts';
import { sweepQueues } from '../club/queue.ts';
import { callRoll, clearAbandonedLobbies, dropExpired, losePlace } from '../club/retention.ts';
import { askForThreads } from '../club/tables.ts';
import { tendCompetitions } from '../competitions/due.ts';
import type { Host } from '../host.ts';
import { serves } from '../shard.ts';
import { passDeadlines } from './attendance.ts';
import { HOUR, SECOND } from './clock.ts';
import { giveBackDowntime, noteAlive } from './downtime.ts';
import { sendReminders } from './reminders.ts';

const TICK = 5 * SECOND;
/** How often the bot notes that it is up and looks ahead for reminders. An outage is known to within this. */
const BEAT = 30 * SECOND;

/** What the timekeeper needs of the rest of the bot. */
export interface Outside {
  isOnline(): boolean;
  isMember(clubId: string): boolean;
  isLost(placeId: string): Promise<boolean>;
  /** Wakes whatever else may have work waiting in the database. */
  rouse(): Promise<void>;
  /** Does what an outage has left to do, if anything: words that were missed, and deadlines that have moved. */
  catchUp(): void;
}

/** Acts on the deadlines in the database, and gives back the time during which nobody could play. */
export class Timekeeper {
  private lastBeat = 0;
  private lastTidied = 0;
  private wasDown = true;
  private ticking: Promise<void> | undefined;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly outside: Outside,
    private readonly log: Logger,
  ) {}

  /** Comes before the first request, whose new deadline would otherwise be moved too. */
  async recover(): Promise<void> {
    const { host } = this;
    await giveBackDowntime(host);
    host.backoff.forgetAll();
    this.lastBeat = 0;
    this.lastTidied = 0;
    this.wasDown = false;
  }

  /** False while deadlines cannot be kept: the front end or the database is away, or the disk is full. */
  get isKeepingTime(): boolean {
    return !this.wasDown && this.outside.isOnline();
  }

  /** For an outage that may have been shorter than a tick. */
  noteOutage(): void {
    this.wasDown = true;
  }

  start(): void {
    this.cancel = this.host.clock.every(TICK, (lateBy) => {
      this.wasDown ||= Math.abs(lateBy) > BEAT || !this.outside.isOnline();
      this.ticking ??= this.tick()
        .catch((error: unknown) => {
          this.wasDown = true;
          this.report(error);
        })
        .finally(() => {
          this.ticking = undefined;
        });
      return this.ticking;
    });
  }

  async stop(): Promise<void> {
    this.cancel?.();
    await this.ticking;
  }

  private readonly report = (err: unknown): void => this.log.error({ err }, 'A clock could not be kept');

  /** Nobody misses a turn in a place that they cannot reach. */
  private async passDeadlinesOf({ id, placeId }: Located): Promise<void> {
    const { host } = this;
    try {
      if (await this.outside.isLost(placeId)) await losePlace(host, placeId);
      else await host.change(id, null, passDeadlines);
    } catch (err) {
      host.backoff.add(id);
      this.log.error({ err, match: id }, 'A deadline could not be passed');
    }
  }

  /** Any change brings a game up to date. */
  private async wake({ id }: Located): Promise<void> {
    await this.host
      .change(id, null, () => {})
      .catch((err: unknown) => {
        this.host.backoff.add(id);
        this.log.error({ err, match: id }, 'A game could not be brought up to date');
      });
  }

  private async tick(): Promise<void> {
    const { host } = this;
    if (!this.outside.isOnline()) return;
    if (this.wasDown) await this.recover();
    const now = host.clock.now();
    const beats = now - this.lastBeat >= BEAT;
    const isOurs = ({ id, clubId }: Located): boolean => serves(host.shard, clubId) && !host.backoff.holds(id);
    const overdue = (await host.store.matches.dueBy(now)).filter(isOurs);
    // First, so that a database that takes no writes is an outage, and costs nobody their turn.
    if (beats || overdue.length > 0) await noteAlive(host, now);
    if (now - this.lastTidied >= HOUR) {
      this.lastTidied = now;
      this.outside.catchUp();
      await callRoll(host, this.outside.isMember, this.report)
        .then(() => dropExpired(host))
        .catch(this.report);
      await clearAbandonedLobbies(host).catch(this.report);
      await askForThreads(host).catch(this.report);
    }
    // Before the deadlines, which a holiday may move.
    for (const match of (await host.store.matches.wakingBy(now)).filter(isOurs)) await this.wake(match);
    for (const match of overdue) await this.passDeadlinesOf(match);
    await tendCompetitions(host, now, this.report);
    if (beats) {
      this.lastBeat = now;
      await sweepQueues(host, this.report).catch(this.report);
    }
    await sendReminders(host, beats, this.report);
    await this.outside.rouse();
  }
}
