// A player's map as its file gives it, before it is drawn.
import { requireWithin } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { tidy } from '../../../files/text.ts';
import type { Point } from '../../../picture/plane.ts';
import { clip } from '../../../text/escape.ts';
import { maps } from './words.ts';

const FEWEST_TERRITORIES = 2;
export const LONGEST_NAME = 48;

export interface Place {
  readonly name: string;
  readonly french?: string;
  /** An index among the continents. */
  readonly continent?: number;
  readonly point?: Point;
}

/** Indexes among the places. */
export type Link = readonly [from: number, to: number];

export interface MapDraft {
  readonly name?: string;
  readonly places: readonly Place[];
  readonly continents: readonly { readonly name: string; readonly bonus: number }[];
  /** A border that runs both ways is two links. */
  readonly links: readonly Link[];
  readonly warnings: readonly Remark[];
}

export function requireCounts(territories: number, continents = 0): void {
  requireWithin('territories', territories);
  requireWithin('continents', continents);
  if (territories < FEWEST_TERRITORIES) maps.refuse('too-few', { min: FEWEST_TERRITORIES, count: territories });
}

/** Before the links are made. A file lists most borders twice. */
export function requireBorders(listed: number): void {
  requireWithin('borders', listed / 2);
}

export function shownName(text: string): string {
  const start = text.slice(0, 1000).replaceAll('_', ' ').replaceAll('\ufffd', '?');
  return clip(tidy(start), LONGEST_NAME);
}

/** Each pair once, the lower index first. */
export function pairsOf(links: readonly Link[]): Link[] {
  const ordered = links.filter(([a, b]) => a !== b).map(([a, b]): Link => (a < b ? [a, b] : [b, a]));
  const distinct = new Map(ordered.map((pair) => [pair.join(), pair]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function bothWays(pairs: readonly Link[]): Link[] {
  return pairs.flatMap(([a, b]): Link[] => [
    [a, b],
    [b, a],
  ]);
}

export function neighboursOf(count: number, links: readonly Link[]): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const [a, b] of pairsOf(links)) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  return neighbours;
}

/** The places that list this one, and that it does not list. */
export function unansweredBy(place: number | undefined, links: readonly Link[]): number[] {
  const listed = new Set(links.filter(([from]) => from === place).map(([, to]) => to));
  return [...new Set(links.filter(([from, to]) => to === place && !listed.has(from)).map(([from]) => from))];
}

/** For the place of a last line with no line end, which may have lost its last neighbours. */
export function doubtOfEnd(
  places: readonly Place[],
  place: number | undefined,
  links: readonly Link[],
  line: number,
): Remark[] {
  const [neighbour] = unansweredBy(place, links);
  const name = places[place ?? -1]?.name;
  const other = places[neighbour ?? -1]?.name;
  return name && other ? [maps.remark('may-be-cut', { name, other }, line)] : [];
}

/** Whether every border runs both ways, but for those of one place. */
export function isTwoWayBut(place: number | undefined, links: readonly Link[]): boolean {
  const listed = new Set(links.map(String));
  return links.every(([from, to]) => from === place || to === place || listed.has(String([to, from])));
}
