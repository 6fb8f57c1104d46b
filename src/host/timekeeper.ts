import type { Logger } from 'pino';
import { Conflict } from '../store/conflict.ts';
import { passDeadlines } from './attendance.ts';
import { HOUR, SECOND } from './clock.ts';
import type { Host } from './host.ts';
import { sendReminders } from './reminders.ts';
import { tidy } from './retention.ts';
import { serves } from './shard.ts';

const TICK = 5 * SECOND;
/** How often the bot notes that it is up and looks for reminders. An outage is known to within this. */
const BEAT = 30 * SECOND;
const HEARTBEAT = 'heartbeat';

/** Acts on the deadlines in the database, and gives back the time during which nobody could play. */
export class Timekeeper {
  private lastBeat = 0;
  private lastTidied = 0;
  private wasDown = true;
  private ticking: Promise<void> | undefined;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    /** Wakes whatever else may have work waiting in the database. */
    private readonly rouse: () => Promise<void>,
    private readonly isOnline: () => boolean,
    private readonly log: Logger,
  ) {}

  /** Comes before the first interaction, whose new deadline would otherwise be moved too. */
  async giveBackDowntime(): Promise<void> {
    const { store, clock, shard, setbacks } = this.host;
    const [key, now] = [this.heartbeat, clock.now()];
    const was = await store.recall(key);
    // A new shard's servers were another's until the bot stopped.
    const lastSeen = was ?? (await store.recall(HEARTBEAT)) ?? String(now);
    if (was === undefined) await store.remember(key, lastSeen);
    const guildIds = shard.count > 1 ? (await store.retention.guilds()).filter((id) => serves(shard, id)) : undefined;
    await store.matches
      .postpone(Math.max(0, now - Number(lastSeen)), { key, was: lastSeen, value: String(now) }, guildIds)
      .catch((error: unknown) => (error instanceof Conflict ? undefined : Promise.reject(error)));
    setbacks.forgetAll();
    this.wasDown = false;
  }

  /** False while deadlines cannot be kept: Discord or the database is away, or the disk is full. */
  get isKeepingTime(): boolean {
    return !this.wasDown && this.isOnline();
  }

  private get heartbeat(): string {
    return this.host.shard.id === 0 ? HEARTBEAT : `${HEARTBEAT} ${this.host.shard.id}`;
  }

  start(): void {
    this.cancel = this.host.clock.every(TICK, (lateBy) => {
      this.wasDown ||= lateBy > BEAT || !this.isOnline();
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

  private async tick(): Promise<void> {
    const { host } = this;
    if (!this.isOnline()) return;
    if (this.wasDown) await this.giveBackDowntime();
    const now = host.clock.now();
    const beats = now - this.lastBeat >= BEAT;
    const overdue = (await host.store.matches.overdue(now)).filter(
      ({ id, guildId }) => serves(host.shard, guildId) && !host.setbacks.holds(id),
    );
    // First, so that a database that takes no writes is an outage, and costs nobody their turn.
    if (beats || overdue.length > 0) await host.store.remember(this.heartbeat, String(now));
    for (const { id } of overdue) {
      await host.change(id, null, passDeadlines).catch((err: unknown) => {
        host.setbacks.add(id);
        this.log.error({ err, match: id }, 'A deadline could not be passed');
      });
    }
    if (beats) {
      this.lastBeat = now;
      await sendReminders(host, this.report);
    }
    if (now - this.lastTidied >= HOUR) {
      this.lastTidied = now;
      await tidy(host).catch(this.report);
    }
    await this.rouse();
  }
}
