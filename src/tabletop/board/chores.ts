// Work that is spread over frames, so that a drag never waits for it.

/** It yields between steps, which should cost about alike. */
export type Work = Iterator<unknown>;

/** In milliseconds: what a frame can spare while the pointer moves, and once it rests. */
const BUDGET = { moving: 4, resting: 8 };
/** It rests once it has been still for both, so that slow frames are not taken for a rest. */
const REST = { milliseconds: 100, frames: 6 };
/** A step that is put off seems this much cheaper at each frame, lest one slow run bar it for good. */
const FORGIVENESS = 0.99;

export function once(step: () => void): Work {
  return { next: () => ({ done: true, value: step() }) };
}

export class Chores {
  /** Those that have waited longest first. */
  private readonly waiting = new Map<string, Work>();
  private readonly costs = new Map<string, number>();
  private stirredAt = -Infinity;
  private stillFrames = Infinity;

  constructor(private readonly clock: () => number = () => performance.now()) {}

  get isDone(): boolean {
    return this.waiting.size === 0;
  }

  /** The pointer has moved since the last frame. */
  get isStirred(): boolean {
    return this.stillFrames === 0;
  }

  /** It takes the place of any of the same name. */
  start(name: string, work: Work): void {
    this.waiting.set(name, work);
  }

  stop(...names: string[]): void {
    for (const name of names) this.waiting.delete(name);
  }

  /** The pointer has moved. */
  stir(): void {
    this.stirredAt = this.clock();
    this.stillFrames = 0;
  }

  /** Does one frame's share, `urgent` first. A step too dear for a frame waits for a rest. True if any is finished. */
  run(urgent?: string): boolean {
    const began = this.clock();
    this.stillFrames += 1;
    const isResting = began - this.stirredAt > REST.milliseconds && this.stillFrames > REST.frames;
    const deadline = began + (isResting ? BUDGET.resting : BUDGET.moving);
    let mayOverrun = isResting;
    let hasFinished = false;
    for (const name of new Set([urgent ?? '', ...this.waiting.keys()])) {
      const fits = (): boolean => mayOverrun || this.clock() + (this.costs.get(name) ?? 0) <= deadline;
      if (this.waiting.has(name) && !fits()) this.costs.set(name, (this.costs.get(name) ?? 0) * FORGIVENESS);
      while (this.waiting.has(name) && fits()) {
        this.step(name);
        hasFinished ||= !this.waiting.has(name);
        mayOverrun = false;
      }
    }
    return hasFinished;
  }

  private step(name: string): void {
    const work = this.waiting.get(name);
    const began = this.clock();
    this.waiting.delete(name);
    if (work && !work.next().done) this.waiting.set(name, work);
    const spent = this.clock() - began;
    // Quick to rise and slow to fall, as one cheap step says little of the next.
    this.costs.set(name, Math.max(spent, (this.costs.get(name) ?? 0) * 0.8));
  }
}
