// Each press brings a token of its own, and Discord applies their writes to a panel in whatever order they arrive.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

interface Write {
  /** The interaction's place in the order of arrival. */
  readonly place: number;
  /** Unknown for a new private message, as Discord does not say which id it gave. */
  readonly messageId: string | undefined;
  readonly done: Promise<unknown>;
}

/** What is being written to one person's panels in one channel. */
class History {
  arrivals = 0;
  last: Write | undefined;
  readonly inFlight = new Set<Write>();
}

const histories = new LRUCache<string, History>({ max: 10_000, memoMethod: () => new History() });

/** One interaction's view of the others' writes. */
export class PanelWrites {
  private readonly history: History;
  private readonly place: number;

  constructor(userId: string, channelId: string) {
    this.history = histories.memo(`${userId} ${channelId}`);
    this.place = ++this.history.arrivals;
  }

  /** False once the person has done something else in this channel. */
  get isLatest(): boolean {
    return this.place === this.history.arrivals;
  }

  /** Whether the message already shows the answer to a later press. */
  isOvertaken(messageId: string): boolean {
    const { last } = this.history;
    return last?.messageId === messageId && last.place > this.place;
  }

  /** Whether something that is on its way could land on the message after what is written now. */
  isContested(messageId: string): boolean {
    return this.rivals(messageId).length > 0;
  }

  async waitForRivals(messageId: string, patience: number): Promise<void> {
    const landings = this.rivals(messageId).map(({ done }) => done);
    if (landings.length > 0) await Promise.race([Promise.allSettled(landings), sleep(patience)]);
  }

  track<Result>(messageId: string | undefined, request: Promise<Result>): Promise<Result> {
    const { history, place } = this;
    const done = request.finally(() => history.inFlight.delete(write));
    const write: Write = { place, messageId, done };
    history.inFlight.add(write);
    history.last = write;
    return done;
  }

  private rivals(messageId: string): Write[] {
    return [...this.history.inFlight].filter((write) => (write.messageId ?? messageId) === messageId);
  }
}
