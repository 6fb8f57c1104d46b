// Which shapes are neighbours, though they were drawn with gaps between them or over each other.
import { must, sum, upTo } from '../../../engine/lists.ts';
import { boundsOf, fitting } from '../../../picture/plane.ts';
import { type Contact, contactsOf } from './contacts.ts';
import { type Link, pairsOf } from './draft.ts';
import { breadthOf, landArea, mapShape, perimeterOf, type Shape, snapped, usualBreadth } from './outlines.ts';
import { withoutOverlaps } from './overlaps.ts';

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

function pairsAmong(given: readonly Shape[]): Link[] {
  const fit = fitting(boundsOf(given.flat(3)), [0, 0, 10_000, 10_000]);
  const shapes = given.map((shape) => mapShape(shape, fit));
  const lands = shapes.map((shape) => shape.flat());
  const breadths = shapes.map(breadthOf);
  const usual = usualBreadth(shapes);
  const within = (gap: number, coastsOnly = false): Contact[] =>
    contactsOf(lands, usual * gap, coastsOnly).filter(({ exact, length }) => exact || length > usual * gap * 4);
  const tight = within(TIGHT);
  const perimeter = sum(lands.flat().map(perimeterOf));
  const stride = perimeter / sum(lands.flat().map((ring) => ring.length));
  // Shapes that were simplified one by one no longer share their lines, and need more slack than those that do.
  const loose = within(Math.min(LOOSE, (stride / usual) * 0.7), true);
  const touching = new Set(tight.map(({ between }) => String(between)));
  const apart = loose.filter(({ between }) => !touching.has(String(between)));
  const isExact = lengthOf(apart) < lengthOf(tight) * 0.1;
  const hasGutters = lengthOf(tight) < perimeter * 0.005;
  const widest = hasGutters ? GUTTER : LOOSE;

  const across = (gap: number): Contact[] => {
    const width = usual * gap;
    const coarse = lands.map((rings) => rings.map((ring) => snapped(ring, width / 4)));
    // What is a hairline beside a large country is a strait beside a small one.
    const isHairline = (land: number): boolean => width <= must(breadths[land], 'land') * widest * 2;
    return contactsOf(coarse, width, true).filter(
      ({ between, length }) => length > width * SLENDER && between.every(isHairline),
    );
  };
  const gaps = hasGutters ? [...GAPS, GUTTER] : GAPS;
  return pairsOf(
    [...(isExact ? tight : [...tight.filter(({ exact }) => exact), ...loose]), ...gaps.flatMap(across)].map(
      ({ between }) => between,
    ),
  );
}

export function frontiersOf(given: readonly Shape[]): Frontiers {
  const pairs = pairsAmong(given);
  const { shapes: trimmed, overlapping } = withoutOverlaps(given, pairs);
  if (trimmed.every((shape, at) => shape === given[at])) return { shapes: given, pairs, covered: [] };
  const isCovered = (shape: Shape, at: number): boolean =>
    shape !== given[at] && landArea(shape) <= landArea(must(given[at], 'shape')) * REMNANT;
  const shapes = trimmed.filter((shape, at) => !isCovered(shape, at));
  const covered = trimmed.flatMap((shape, at) => (isCovered(shape, at) ? at : []));
  // Trimming leaves crumbs at the corners, which make no new neighbours.
  const kept = upTo(given.length).filter((at) => !covered.includes(at));
  const possible = new Set([...pairs, ...overlapping].map(String));
  return { shapes, pairs: pairsAmong(shapes).filter(([a, b]) => possible.has(String([kept[a], kept[b]]))), covered };
}
