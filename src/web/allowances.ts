import { LRUCache } from 'lru-cache';

/** How much each of many callers may still ask for: a token bucket for each. */
export class Allowances {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({ max: 10_000 });

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  has(caller: string): boolean {
    return this.left(caller) >= 1;
  }

  /** It may leave the caller in debt, for work whose cost is known only afterwards. */
  charge(caller: string, cost = 1): void {
    this.buckets.set(caller, { left: this.left(caller) - cost, at: this.now() });
  }

  take(caller: string, cost = 1): boolean {
    const may = this.has(caller);
    if (may) this.charge(caller, cost);
    return may;
  }

  private left(caller: string): number {
    const bucket = this.buckets.get(caller);
    return bucket ? Math.min(this.burst, bucket.left + ((this.now() - bucket.at) / 1000) * this.perSecond) : this.burst;
  }
}
