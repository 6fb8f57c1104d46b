// A player's map as its file gives it, before it is drawn.
import { closest, distance } from 'fastest-levenshtein';
import type { Remark } from '../../../files/remarks.ts';
import { type Line, tidy } from '../../../files/text.ts';
import type { Point } from '../../../picture/plane.ts';
import { clip } from '../../../text/escape.ts';
import { fold } from '../../../text/names.ts';
import { maps } from './words.ts';

export const LIMITS = { territories: 1000, continents: 255, borders: 10_000, vertices: 1e6, megapixels: 16 } as const;
const FEWEST_TERRITORIES = 2;
const LONGEST_NAME = 48;

export interface Place {
  readonly name: string;
  readonly french?: string;
  /** An index among the continents. */
  readonly continent?: number;
  readonly point?: Point;
}

/** Indexes among the places. */
export type Link = readonly [from: number, to: number];

export interface Sketch {
  readonly name?: string;
  readonly places: readonly Place[];
  readonly continents: readonly { readonly name: string; readonly bonus: number }[];
  /** A border that runs both ways is two links. */
  readonly links: readonly Link[];
  readonly warnings: readonly Remark[];
}

export function requireCounts(territories: number, continents = 0): void {
  if (territories > LIMITS.territories) maps.refuse('too-many', { max: LIMITS.territories });
  if (continents > LIMITS.continents) maps.refuse('too-many-continents', { max: LIMITS.continents });
  if (territories < FEWEST_TERRITORIES) maps.refuse('too-few', { min: FEWEST_TERRITORIES, count: territories });
}

export function requireBorders(listed: number): void {
  if (listed > 2 * LIMITS.borders) maps.refuse('too-many-borders', { max: LIMITS.borders });
}

export function shownName(text: string): string {
  return clip(tidy(text.replaceAll('_', ' ').replaceAll('\ufffd', '?')), LONGEST_NAME);
}

/** Each pair once, the lower index first. */
export function pairsOf(links: readonly Link[]): Link[] {
  const ordered = links.filter(([a, b]) => a !== b).map(([a, b]): Link => (a < b ? [a, b] : [b, a]));
  return [...new Map(ordered.map((pair) => [pair.join(), pair])).values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function neighboursOf(count: number, links: readonly Link[]): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const [a, b] of pairsOf(links)) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  return neighbours;
}

/** The lines under each `[heading]`, by its name in lower case; those before any are under ''. */
export function sectionsOf(lines: readonly Line[]): Map<string, Line[]> {
  let section: Line[] = [];
  const sections = new Map([['', section]]);
  for (const line of lines) {
    const heading = /^\[ ?([a-z]+) ?\][ ,;]*$/i.exec(line.text)?.[1]?.toLowerCase();
    if (heading !== undefined) {
      section = sections.get(heading) ?? [];
      sections.set(heading, section);
    } else if (!/^(;|\/\/|# )/.test(line.text)) section.push(line);
  }
  return sections;
}

/** Names as a file refers to them: in any case, and failing that with any accents or spacing. */
export class Register {
  private readonly strict = new Map<string, number>();
  private readonly loose = new Map<string, number | undefined>();

  constructor(private readonly names: readonly string[]) {
    for (const [at, name] of names.entries()) {
      if (!this.strict.has(name.toLowerCase())) this.strict.set(name.toLowerCase(), at);
      this.loose.set(fold(name), this.loose.has(fold(name)) ? undefined : at);
    }
  }

  find(name: string): number | undefined {
    return this.strict.get(name.toLowerCase()) ?? this.loose.get(fold(name));
  }

  /** `none` if nothing is near. */
  suggestion(name: string): string {
    const typed = fold(name).slice(0, LONGEST_NAME);
    const folded = this.names.map((each) => fold(each).slice(0, LONGEST_NAME));
    const nearest = folded.length > 0 ? closest(typed, folded) : '';
    return (distance(typed, nearest) <= Math.max(2, typed.length / 2) && this.names[folded.indexOf(nearest)]) || 'none';
  }
}
