// The pieces and groups that words can name. A line is cut in many ways, so no text is looked up twice.
import type { Value } from '../../engine/decision.ts';
import { fold, type Identified, identify, type Term } from '../../text/names.ts';

/** Letters that a text may have beyond a name's: an article, and a slip. */
const SLACK = 5;

export class RollCall {
  private readonly found = new Map<string, Identified<Value>>();
  private readonly longest: number;

  constructor(private readonly terms: readonly Term<Value>[]) {
    this.longest = Math.max(0, ...terms.flatMap(({ names }) => names).map((name) => fold(name).length)) + SLACK;
  }

  identify(text: string): Identified<Value> {
    const found =
      this.found.get(text) ?? (fold(text).length > this.longest ? { kind: 'unknown' } : identify(text, this.terms));
    this.found.set(text, found);
    return found;
  }
}
