// Shares two threads between the games that wait for a computer player. A thought cannot be interrupted, so long ones
// have a thread of their own, which runs only while there are any.

import { LRUCache } from 'lru-cache';
import { type Client, Rota } from './rota.ts';

/** In milliseconds. */
const LONG_THOUGHT = 100;
/** By the clock, so it leaves room for a thread that is only waiting for a core. */
export const HOLD_UP = 5 * LONG_THOUGHT;
/** What is left of a game's longest thought after each later one. A turn's first thought is often its only long one. */
const FADING = 0.9;

export type Lane = 'quick' | 'long';

export interface Timed<Result> {
  readonly result: Result;
  /** In milliseconds, without any wait for the thread. */
  readonly time: number;
}

interface Thought {
  readonly lane: Lane;
  readonly client: Client;
  /** It never fails. Resolves to the time taken, and to what tells its caller. */
  run(thread: Lane): Promise<Timed<() => void>>;
}

export class Thinking {
  private readonly rotas = { quick: new Rota<Thought>(), long: new Rota<Thought>() };
  private readonly isBusy = { quick: false, long: false };
  /** The quick thread's thought has turned out to be long, so quick ones use the other meanwhile. */
  private isHeldUp = false;
  private readonly longest = new LRUCache<string, number>({ max: 10_000 });

  /** `seemsLong` stands until one of the game's thoughts has been timed. */
  run<Result>(client: Client, seemsLong: boolean, think: (thread: Lane) => Promise<Timed<Result>>): Promise<Result> {
    const longest = this.longest.get(client.match);
    const lane = (longest === undefined ? seemsLong : longest > LONG_THOUGHT) ? 'long' : 'quick';
    return new Promise((resolve, reject) => {
      const run = async (thread: Lane): Promise<Timed<() => void>> => {
        const began = performance.now();
        try {
          const { result, time } = await think(thread);
          return { result: () => resolve(result), time };
        } catch (error) {
          return { result: () => reject(error), time: performance.now() - began };
        }
      };
      this.rotas[lane].add(client, { lane, client, run });
      this.dispatch();
    });
  }

  private dispatch(): void {
    if (!this.isBusy.quick) void this.serve('quick', this.rotas.quick.next());
    if (!this.isBusy.long) void this.serve('long', this.rotas[this.isHeldUp ? 'quick' : 'long'].next());
  }

  private async serve(thread: Lane, thought: Thought | undefined): Promise<void> {
    if (!thought) return;
    const { lane, client } = thought;
    this.isBusy[thread] = true;
    const watch = thread === 'quick' ? setTimeout(() => this.holdUp(), HOLD_UP) : undefined;
    const { result: tell, time } = await thought.run(thread);
    clearTimeout(watch);
    this.rotas[lane].charge(client, time);
    this.longest.set(client.match, Math.max(time, (this.longest.get(client.match) ?? 0) * FADING));
    this.isBusy[thread] = false;
    if (thread === 'quick') this.isHeldUp = false;
    tell();
    this.dispatch();
  }

  private holdUp(): void {
    this.isHeldUp = true;
    this.dispatch();
  }
}
