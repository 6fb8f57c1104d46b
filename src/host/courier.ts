import type { Logger } from 'pino';
import type { Letter } from '../store/records.ts';
import { DAY, MINUTE } from './clock.ts';
import type { Host } from './host.ts';
import type { Contents } from './letters.ts';
import { Queues } from './queue.ts';
import { MOST_ATTEMPTS, waitAfter } from './setbacks.ts';

/** How long a letter is left to the process that took it. Longer than a send, with all its time-outs. */
const LEASE = 2 * MINUTE;

/** The letter's destination is gone for good. */
export class Undeliverable extends Error {}

/** Empties the outbox: each lane in order, and no lane waiting for another. */
export class Courier {
  private readonly lanes = new Queues();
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
    for (const lane of await this.host.store.outbox.lanesDue(this.host.clock.now())) {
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
      try {
        if (attempts > MOST_ATTEMPTS && now - (letter.triedAt ?? now) > DAY) throw new Undeliverable('Tried for a day');
        await this.deliver({ ...letter, contents: JSON.parse(letter.contents) });
      } catch (err) {
        const again = !(err instanceof Undeliverable);
        this.log.warn(
          { err, lane, match: letter.matchId },
          again ? 'A message will be sent again' : 'A message was given up',
        );
        if (again) return store.outbox.retryAt(letter.id, clock.now() + waitAfter(attempts));
      }
      await store.outbox.remove(letter.id);
    }
  }
}
