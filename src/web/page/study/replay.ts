// The game so far, step by step. Its frames are fetched as they are needed.
import { must } from '../../../engine/lists.ts';
import { type Frame, MOST_FRAMES } from '../../protocol.ts';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';

/** In milliseconds: a step lasts what lets all of them fit in `whole`, within these bounds. */
const PACE = { whole: 30_000, quickest: 350, slowest: 1300 };
const MOST_KEPT = 15;
/** So many steps before the end of a batch, the next is fetched. */
const AHEAD = 6;

export class Replay {
  /** Where the slider is, which the board may have yet to reach. */
  wanted: number;
  isPlaying = false;
  hasFailed = false;
  private shown: number | undefined;
  private isSeeking = false;
  private isClosed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly batches = new Map<number, Promise<Frame[]>>();

  constructor(
    private readonly desk: PageDesk,
    private readonly connection: Pick<Connection, 'frames'>,
    readonly last: number,
  ) {
    this.wanted = last;
  }

  goTo(step: number): void {
    this.pause();
    void this.seek(step);
  }

  /** From a step to the end. */
  play(from: number, onEnd?: () => void): void {
    this.pause();
    this.isPlaying = true;
    const pace = Math.min(Math.max(PACE.whole / (this.last - from), PACE.quickest), PACE.slowest);
    const go = async (step: number): Promise<void> => {
      const { timer } = this;
      await this.seek(step);
      if (!this.isPlaying || timer !== this.timer) return;
      if (step + AHEAD <= this.last) this.batchOf(step + AHEAD).catch(() => {});
      this.timer = setTimeout(step < this.last ? () => go(step + 1) : end, pace);
    };
    const end = (): void => {
      this.pause();
      onEnd?.();
    };
    this.timer = setTimeout(() => go(from));
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying = false;
    this.desk.changed();
  }

  close(): void {
    this.isClosed = true;
    this.pause();
    this.desk.borrow(undefined);
  }

  /** One fetch at a time: a slider that is dragged passes over steps that are never asked for. */
  private async seek(step: number): Promise<void> {
    this.wanted = Math.min(Math.max(step, 0), this.last);
    this.hasFailed = false;
    if (this.isSeeking) return;
    this.isSeeking = true;
    try {
      while (this.shown !== this.wanted && !this.isClosed) {
        const next = this.wanted;
        this.show(next, must((await this.batchOf(next))[next % MOST_FRAMES], 'frame'));
      }
    } catch {
      this.hasFailed = true;
      this.wanted = this.shown ?? this.last;
      this.pause();
    } finally {
      this.isSeeking = false;
    }
  }

  private batchOf(step: number): Promise<Frame[]> {
    const from = step - (step % MOST_FRAMES);
    const batch = this.batches.get(from) ?? this.connection.frames(from, from + MOST_FRAMES);
    this.batches.delete(from);
    this.batches.set(from, batch);
    for (const oldest of [...this.batches.keys()].slice(0, -MOST_KEPT)) this.batches.delete(oldest);
    batch.catch(() => this.batches.delete(from));
    return batch;
  }

  private show(step: number, frame: Frame): void {
    if (this.isClosed) return;
    const isFirst = this.shown !== step - 1;
    this.shown = step;
    this.desk.borrow({
      update: {
        ...this.desk.liveUpdate,
        ...frame,
        isFirst,
        status: 'playing',
        isPaused: false,
        waiting: null,
        own: null,
      },
      send: () => Promise.reject(new Error('A replay asks nothing')),
    });
  }
}
