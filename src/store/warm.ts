// The games being played at the moment, as they were last read or written.
import { klona } from 'klona/json';
import { LRUCache } from 'lru-cache';
import type { Changes, Entry, Match } from './records.ts';

/** In characters of stored JSON, which is about a quarter of what they take in memory. */
const BUDGET = 5e6;
const LONGEST_TAIL = 60;

export interface WarmMatch {
  readonly match: Match;
  /** The length of its stored state. */
  readonly stateSize: number;
  /** The end of its log, which panels, boards and bulletins all ask for. */
  tail: readonly Entry[];
}

/** A state and an undo history are never changed in place, so copies share them. */
export function copyOf({ state, undo, ...rest }: Match): Match {
  return { ...klona(rest), state, undo };
}

export class WarmMatches {
  private readonly kept = new LRUCache<string, WarmMatch>({ maxSize: BUDGET });

  get(id: string): WarmMatch | undefined {
    return this.kept.get(id);
  }

  at(id: string, revision: number): WarmMatch | undefined {
    const warm = this.kept.get(id);
    return warm?.match.revision === revision ? warm : undefined;
  }

  dropUnless(id: string, revision: number | undefined): void {
    if (this.kept.peek(id)?.match.revision !== revision) this.kept.delete(id);
  }

  keep(warm: WarmMatch, detailsSize: number): void {
    // A slow read must not replace what a commit has left meanwhile.
    if ((this.kept.peek(warm.match.id)?.match.revision ?? 0) > warm.match.revision) return;
    this.kept.set(warm.match.id, warm, { size: warm.stateSize + detailsSize });
  }
}

/** Undefined unless it holds them all. */
export function entriesIn({ match, tail }: WarmMatch, from: number, to: number): Entry[] | undefined {
  const first = match.logged - tail.length;
  return from >= first && to <= match.logged ? tail.slice(from - first, Math.max(from, to) - first) : undefined;
}

export function tailOf(entries: readonly Entry[]): Entry[] {
  return entries.slice(-LONGEST_TAIL);
}

export function tailAfter(before: WarmMatch | undefined, { entries, undone }: Changes): Entry[] {
  return undone.length > 0 ? [] : tailOf([...(before?.tail ?? []), ...entries]);
}
