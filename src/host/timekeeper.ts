import type { Logger } from 'pino';
import { passDeadlines } from './attendance.ts';
import { SECOND } from './clock.ts';
import type { Host } from './host.ts';
import { sendReminders } from './reminders.ts';

const TICK = 5 * SECOND;
/** How often the bot notes that it is up and looks for reminders. An outage is known to within this. */
const BEAT = 30 * SECOND;
const HEARTBEAT = 'heartbeat';

/** Acts on the deadlines in the database, and gives back the time during which nobody could play. */
export class Timekeeper {
  private lastBeat = 0;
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
    const { store, clock } = this.host;
    const now = clock.now();
    const lastSeen = Number((await store.recall(HEARTBEAT)) ?? now);
    await store.matches.postpone(Math.max(0, now - lastSeen), { key: HEARTBEAT, value: String(now) });
    this.wasDown = false;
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
    for (const id of await host.store.matches.overdue(now))
      await host.change(id, null, passDeadlines).catch(this.report);
    if (now - this.lastBeat >= BEAT) {
      this.lastBeat = now;
      await host.store.remember(HEARTBEAT, String(now));
      await sendReminders(host, this.report);
    }
    await this.rouse();
  }
}
