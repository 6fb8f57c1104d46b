import type { Logger } from 'pino';
import { contentsOf, type Envelope } from '../../store/outbox.ts';
import type { Outgoing } from '../../store/records.ts';
import { QueueFull } from '../../workers/pool.ts';
import { MOST_ATTEMPTS, waitAfter } from '../backoff.ts';
import { DAY, MINUTE, SECOND } from '../clocks/clock.ts';
import type { Host } from '../host.ts';
import { Queues } from '../queues.ts';
import type { ClubContents, Contents } from './messages.ts';

/** How long a message is left to the process that took it. It is renewed while the front end keeps that process waiting. */
const LEASE = 2 * MINUTE;
/** For a message whose picture found the workers’ queue full. That is no failure of its own, and does not count as a try. */
const BREATHER = 15 * SECOND;

/** The message's destination is gone for good. */
export class Undeliverable extends Error {}

/** Empties the outbox: each lane in order, and no lane waiting for another. */
export class Dispatcher {
  private readonly lanes = new Queues();
  /** The messages being sent, and when their leases run out. */
  private readonly leases = new Map<Envelope, number>();
  /** The lanes in which the database has failed, and may have left a message under our lease with nobody sending it. */
  private readonly interrupted = new Set<string>();
  private stopped = false;

  constructor(
    private readonly host: Host,
    private readonly deliver: (outgoing: Outgoing<Contents | ClubContents>) => Promise<void>,
    private readonly log: Logger,
  ) {}

  /** A new message also cuts short its lane's wait after a failure, as someone may have put things right. */
  wake(lane: string): void {
    this.inLane(lane, () => this.drain(lane, true));
  }

  async sweep(): Promise<void> {
    const { outbox } = this.host.store;
    const now = this.host.clock.now();
    for (const [outgoing, until] of this.leases) {
      if (until - now > LEASE / 2) continue;
      this.leases.set(outgoing, now + LEASE);
      await outbox.renew(outgoing, now + LEASE);
    }
    for (const lane of [...this.interrupted, ...(await outbox.lanesDue(now))]) {
      if (!this.lanes.has(lane)) this.inLane(lane, () => this.drain(lane, false));
    }
  }

  whenTried(lane: string): Promise<void> {
    return this.lanes.run(lane, async () => {});
  }

  idle(): Promise<void> {
    return this.lanes.idle();
  }

  /** Finishes the messages in hand; the rest keep for the next start. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.idle();
  }

  private inLane(lane: string, task: () => Promise<void>): void {
    if (this.stopped) return;
    void this.lanes.run(lane, () =>
      task().catch((err: unknown) => {
        this.interrupted.add(lane);
        this.log.error({ err }, 'The outbox cannot be kept');
      }),
    );
  }

  private async drain(lane: string, hurried: boolean): Promise<void> {
    const { store, clock, shard } = this.host;
    if (this.interrupted.delete(lane)) await store.outbox.release(shard.id, lane);
    while (!this.stopped) {
      const outgoing = await store.outbox.first(lane);
      const now = clock.now();
      if (!outgoing || (outgoing.dueAt > now && !(hurried && outgoing.holder === null))) return;
      if (!(await store.outbox.claim(outgoing, shard.id, now, LEASE))) return;
      const attempts = outgoing.attempts + 1;
      this.leases.set(outgoing, now + LEASE);
      try {
        if (attempts > MOST_ATTEMPTS && now - (outgoing.triedAt ?? now) > DAY)
          throw new Undeliverable('Tried for a day');
        await this.deliver({ ...outgoing, contents: contentsOf(outgoing) });
      } catch (err) {
        if (err instanceof QueueFull) return store.outbox.putBack(outgoing, clock.now() + BREATHER);
        const again = !(err instanceof Undeliverable);
        this.log.warn(
          { err, lane, match: outgoing.matchId },
          again ? 'A message will be sent again' : 'A message was given up',
        );
        if (again) return store.outbox.retryAt(outgoing, clock.now() + waitAfter(attempts));
      } finally {
        this.leases.delete(outgoing);
      }
      await store.outbox.remove(outgoing.id);
    }
  }
}
