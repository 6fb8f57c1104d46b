import { closest, distance } from 'fastest-levenshtein';
import { fold } from '../../../text/names.ts';
import { LONGEST_NAME } from './draft.ts';

/** Names as a file refers to them: in any case, and failing that with any accents or spacing. */
export class Register {
  private readonly strict = new Map<string, number>();
  private readonly loose = new Map<string, number | undefined>();
  private readonly beginnings: string[];

  constructor(private readonly names: readonly string[]) {
    this.beginnings = names.map((name) => fold(name).slice(0, LONGEST_NAME));
    for (const [at, name] of names.entries()) {
      if (!this.strict.has(name.toLowerCase())) this.strict.set(name.toLowerCase(), at);
      this.loose.set(fold(name), this.loose.has(fold(name)) ? undefined : at);
    }
  }

  find(name: string): number | undefined {
    return this.strict.get(name.toLowerCase()) ?? this.loose.get(fold(name));
  }

  /** Whether it is no name, but the beginning of one. */
  isBegun(text: string): boolean {
    return this.find(text) === undefined && this.beginnings.some((name) => name.startsWith(fold(text)));
  }

  /** `none` if nothing is near. */
  suggestion(name: string): string {
    const typed = fold(name).slice(0, LONGEST_NAME);
    if (this.names.length === 0) return 'none';
    const nearest = closest(typed, this.beginnings);
    const isNear = distance(typed, nearest) <= Math.max(2, typed.length / 2);
    return (isNear && this.names[this.beginnings.indexOf(nearest)]) || 'none';
  }
}
