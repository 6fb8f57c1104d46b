// A map's borders, and its owner's corrections to them: what a board game gives the library.
import type { Remark } from '../files/remarks.ts';
import type { Translated } from '../text/language.ts';

/** `out` and `in` run one way only. */
export type LinkKind = 'border' | 'sea-lane' | 'out' | 'in';

export interface MapTerritory {
  readonly id: string;
  readonly names: Translated;
  /** By the neighbour's id. */
  readonly links: ReadonlyMap<string, LinkKind>;
}

export interface BorderChange {
  readonly between: readonly [string, string];
  /** To add is also to make a plain border of a sea lane or a one-way border. */
  readonly does: 'add' | 'remove';
}

export interface MapEditor<Content = unknown> {
  territories(map: Content): MapTerritory[];
  /** Throws `Unreadable` if that would change nothing, or cut the map in two. */
  change(map: Content, change: BorderChange): Content;
  /** `warnings` are those that come from its borders. */
  measure(map: Content): { summary: unknown; figures: Readonly<Record<string, number>>; warnings: readonly Remark[] };
}
