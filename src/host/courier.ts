import type { Logger } from 'pino';
import type { Letter } from '../store/records.ts';
import { HOUR, SECOND } from './clock.ts';
import type { Host } from './host.ts';
import type { Contents } from './letters.ts';
import { Queues } from './queue.ts';

/** With the waits below, about a day. */
const MOST_ATTEMPTS = 34;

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

  wake(): void {
    this.inLane('', async () => {
      for (const lane of await this.host.store.outbox.lanesDue(this.host.clock.now())) {
        this.inLane(lane, () => this.drain(lane));
      }
    });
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
      this.lanes.run(lane, task).catch((err: unknown) => this.log.error({ err }, 'The outbox cannot be read'));
  }

  private async drain(lane: string): Promise<void> {
    const { store, clock } = this.host;
    while (!this.stopped) {
      const letter = await store.outbox.first(lane);
      if (!letter || letter.dueAt > clock.now()) return;
      try {
        await this.deliver(letter as Letter<Contents>);
      } catch (err) {
        const again = !(err instanceof Undeliverable) && letter.attempts < MOST_ATTEMPTS;
        this.log.warn(
          { err, lane, match: letter.matchId },
          again ? 'A message will be sent again' : 'A message was given up',
        );
        if (again) return store.outbox.retryAt(letter.id, clock.now() + Math.min(2 ** letter.attempts * SECOND, HOUR));
      }
      await store.outbox.remove(letter.id);
    }
  }
}
