import type { Logger } from 'pino';
import type { Envelope } from '../store/outbox.ts';
import type { Letter } from '../store/records.ts';
import { Overworked } from '../workshop/bench.ts';
import { DAY, MINUTE, SECOND } from './clock.ts';
import type { Host } from './host.ts';
import type { Contents } from './letters.ts';
import { Queues } from './queue.ts';
import { MOST_ATTEMPTS, waitAfter } from './setbacks.ts';

/** How long a letter is left to the process that took it. It is renewed while Discord keeps that process waiting. */
const LEASE = 2 * MINUTE;
/** For a letter whose picture found the workshop full. That is no failure of its own, and does not count as a try. */
const BREATHER = 15 * SECOND;

/** The letter's destination is gone for good. */
export class Undeliverable extends Error {}

/** Empties the outbox: each lane in order, and no lane waiting for another. */
export class Courier {
  private readonly lanes = new Queues();
  /** The letters being sent, and when their leases run out. */
  private readonly leases = new Map<Envelope, number>();
  private stopped = false;

  constructor(
    private readonly host: Host,
    private readonly deliver: (letter: Letter<Contents>) => Promise<void>,
    private readonly log: Logger,
  ) {}

  /** A new letter also cuts short its lane's wait after a failure, as someone may have put things right. */
  wake(lane: string): void {
    this.inLane(lane, () => this.drain(lane, true));
  }

  async sweep(): Promise<void> {
    const { outbox } = this.host.store;
    const now = this.host.clock.now();
    for (const [letter, until] of this.leases) {
      if (until - now > LEASE / 2) continue;
      this.leases.set(letter, now + LEASE);
      await outbox.renew(letter, now + LEASE);
    }
    for (const lane of await outbox.lanesDue(now)) {
      if (!this.lanes.has(lane)) this.inLane(lane, () => this.drain(lane, false));
    }
  }

  idle(): Promise<void> {
    return this.lanes.idle();
  }

  /** Finishes the letters in hand; the rest keep for the next start. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.idle();
  }

  private inLane(lane: string, task: () => Promise<void>): void {
    if (!this.stopped)
      this.lanes.run(lane, task).catch((err: unknown) => this.log.error({ err }, 'The outbox cannot be kept'));
  }

  private async drain(lane: string, hurried: boolean): Promise<void> {
    const { store, clock, shard } = this.host;
    while (!this.stopped) {
      const letter = await store.outbox.first(lane);
      const now = clock.now();
      if (!letter || (letter.dueAt > now && !(hurried && letter.holder === null))) return;
      if (!(await store.outbox.claim(letter, shard.id, now, LEASE))) return;
      const attempts = letter.attempts + 1;
      this.leases.set(letter, now + LEASE);
      try {
        if (attempts > MOST_ATTEMPTS && now - (letter.triedAt ?? now) > DAY) throw new Undeliverable('Tried for a day');
        await this.deliver({ ...letter, contents: JSON.parse(letter.contents) });
      } catch (err) {
        if (err instanceof Overworked) return store.outbox.putBack(letter, clock.now() + BREATHER);
        const again = !(err instanceof Undeliverable);
        this.log.warn(
          { err, lane, match: letter.matchId },
          again ? 'A message will be sent again' : 'A message was given up',
        );
        if (again) return store.outbox.retryAt(letter, clock.now() + waitAfter(attempts));
      } finally {
        this.leases.delete(letter);
      }
      await store.outbox.remove(letter.id);
    }
  }
}
