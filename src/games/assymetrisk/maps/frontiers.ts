// Which shapes are neighbours, though they were drawn with gaps between them or over each other.

import { must, sum, upTo } from '../../../engine/lists.ts';
import { boundsOf, distance, fitting } from '../../../picture/plane.ts';
import { type Contact, contactsAmong, type Edge, edgesOf, unshared } from './contacts.ts';
import { type Link, pairsOf } from './draft.ts';
import { breadthOf, landArea, mapShape, type Shape, snapped, usualBreadth } from './outlines.ts';
import { refuseIfHeaped, withoutOverlaps } from './overlaps.ts';
import { maps } from './words.ts';

/** Gaps are shares of a usual territory's breadth. */
const TIGHT = 0.0005;
const LOOSE = 0.02;
const GAPS = [0.002, 0.006, LOOSE];
/** In a drawing whose shapes are all set apart, so that the background shows as their borders. */
const GUTTER = 0.05;
/** A gap is a border if it is this many times as long as it is wide. */
const SLENDER = 6;
/** A shape that keeps less of its area than this is a copy, or the outline of a whole country. */
const REMNANT = 0.05;
/** A breadth, on a map 10,000 wide: a few metres, on a map of the world. */
const SPECK = 0.001;

export interface Frontiers {
  /** Without those that others cover. None overlaps another. */
  readonly shapes: readonly Shape[];
  readonly pairs: readonly Link[];
  /** Indexes among the shapes given. */
  readonly covered: readonly number[];
}

function lengthOf(contacts: readonly Contact[]): number {
  return sum(contacts.map(({ length }) => length));
}

interface Neighbourhood {
  readonly pairs: readonly Link[];
  /** The lands that have an edge of their own. */
  readonly coastal: ReadonlySet<number>;
}

function neighbourhoodOf(given: readonly Shape[]): Neighbourhood {
  const fit = fitting(boundsOf(given.flat(3)), [0, 0, 10_000, 10_000]);
  const shapes = given.map((shape) => mapShape(shape, fit));
  const edges = edgesOf(shapes.map((shape) => shape.flat()));
  // Only a coast can face a gap: a thin land keeps its two neighbours apart.
  const coasts = unshared(edges);
  const breadths = shapes.map(breadthOf);
  const usual = usualBreadth(shapes);
  if (!(usual > SPECK)) maps.refuse('specks');
  const within = (among: readonly Edge[], gap: number): Contact[] =>
    contactsAmong(among, usual * gap).filter(({ exact, length }) => exact || length > usual * gap * 4);
  const tight = within(edges, TIGHT);
  const perimeter = sum(edges.map(({ from, to }) => distance(from, to)));
  const stride = perimeter / edges.length;
  // Shapes that were simplified one by one no longer share their lines, and need more slack than those that do.
  const loose = within(coasts, Math.min(LOOSE, (stride / usual) * 0.7));
  const touching = new Set(tight.map(({ between }) => String(between)));
  const apart = loose.filter(({ between }) => !touching.has(String(between)));
  const isExact = lengthOf(apart) < lengthOf(tight) * 0.1;
  const hasGutters = lengthOf(tight) < perimeter * 0.005;
  const widest = hasGutters ? GUTTER : LOOSE;

  const across = (gap: number): Contact[] => {
    const width = usual * gap;
    const coarse = coasts.flatMap(({ land, from, to }) => {
      const [start, end] = snapped([from, to], width / 4);
      return start && end ? { land, from: start, to: end } : [];
    });
    // What is a hairline beside a large country is a strait beside a small one.
    const isHairline = (land: number): boolean => width <= must(breadths[land], 'land') * widest * 2;
    return contactsAmong(coarse, width).filter(
      ({ between, length }) => length > width * SLENDER && between.every(isHairline),
    );
  };
  const gaps = hasGutters ? [...GAPS, GUTTER] : GAPS;
  const drawn = isExact ? tight : [...tight.filter(({ exact }) => exact), ...loose];
  const pairs = pairsOf([...drawn, ...gaps.flatMap(across)].map(({ between }) => between));
  return { pairs, coastal: new Set(coasts.map(({ land }) => land)) };
}

export function frontiersOf(given: readonly Shape[]): Frontiers {
  refuseIfHeaped(given);
  const { pairs, coastal } = neighbourhoodOf(given);
  const { shapes: trimmed, overlapping } = withoutOverlaps(given, pairs, coastal);
  if (trimmed.every((shape, at) => shape === given[at])) return { shapes: given, pairs, covered: [] };
  const isCovered = (shape: Shape, at: number): boolean =>
    shape !== given[at] && landArea(shape) <= landArea(must(given[at], 'shape')) * REMNANT;
  const shapes = trimmed.filter((shape, at) => !isCovered(shape, at));
  const covered = trimmed.flatMap((shape, at) => (isCovered(shape, at) ? at : []));
  // Trimming leaves crumbs at the corners, which make no new neighbours.
  const kept = upTo(given.length).filter((at) => !covered.includes(at));
  const possible = new Set([...pairs, ...overlapping].map(String));
  return {
    shapes,
    pairs: neighbourhoodOf(shapes).pairs.filter(([a, b]) => possible.has(String([kept[a], kept[b]]))),
    covered,
  };
}
