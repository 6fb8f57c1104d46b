// An administrative map: borders where its shapes meet, and sea lanes to its islands.
import { Delaunay } from 'd3-delaunay';
import { must, upTo } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import { along, boundsOf, distance, type Point } from '../../../picture/plane.ts';
import { connectedParts } from '../rules/board.ts';
import { type Drawing, SMALLEST_ISLAND } from './chart.ts';
import { coastOf } from './crossings.ts';
import { bothWays, type Link, type MapDraft, neighboursOf, requireBorders, requireCounts } from './draft.ts';
import { type Feature, hasLand, type Layer, nameOf } from './features.ts';
import { frontiersOf } from './frontiers.ts';
import { invent } from './invent.ts';
import { type Shape, withoutIslets } from './outlines.ts';
import { flattener, project, recentred, spaceOf } from './projection.ts';
import { labelsOf } from './properties.ts';
import { maps } from './words.ts';

function landmasses(count: number, links: readonly Link[]): number[][] {
  const exits = Object.fromEntries(neighboursOf(count, links).map((others, at) => [at, others.map(String)]));
  return connectedParts({ exits }, upTo(count).map(String)).map((part) => part.map(Number));
}

/** The shortest lanes that join every landmass. */
function seaLanesOf(shapes: readonly Shape[], masses: readonly (readonly number[])[]): Link[] {
  if (masses.length < 2) return [];
  const shore = shapes.flatMap((shape, land) =>
    coastOf({ rings: withoutIslets(shape, SMALLEST_ISLAND).flat() }).map((point) => ({ land, point })),
  );
  const mesh = Delaunay.from(shore.map(({ point }) => [...point]));
  const massOf = new Map(masses.flatMap((mass, at) => mass.map((land) => [land, at])));
  const hops = shore.flatMap((from, at) =>
    [...mesh.neighbors(at)]
      .flatMap((other) => shore[other] ?? [])
      .filter((to) => from.land < to.land && massOf.get(from.land) !== massOf.get(to.land))
      .map((to) => ({ link: [from.land, to.land] as const, length: distance(from.point, to.point) })),
  );
  const lanes: Link[] = [];
  for (const { link } of hops.sort((a, b) => a.length - b.length)) {
    const [kept = 0, joined] = link.map((land) => massOf.get(land));
    if (kept === joined) continue;
    for (const [land, mass] of massOf) if (mass === joined) massOf.set(land, kept);
    lanes.push(link);
  }
  return lanes;
}

/** Two points are neighbours if no other lies between them. */
function fromPoints(features: readonly Feature[], { space, isTopology }: Layer): [MapDraft, Drawing] {
  const given = features.map(({ point }) => must(point, 'point'));
  const points = given.map(flattener(boundsOf(given), space ?? spaceOf(given, isTopology)));
  const mesh = Delaunay.from(points.map((point) => [...point]));
  const pairs = points.flatMap((from, a) =>
    [...mesh.neighbors(a)].flatMap((b): Link[] => {
      const to = points[b] ?? from;
      const between = (other: Point): boolean => distance(other, along(from, to, 0.5)) < distance(from, to) * 0.45;
      return b < a || points.some(between) ? [] : [[a, b]];
    }),
  );
  const labels = labelsOf(features);
  const draft = {
    ...labels,
    places: labels.places.map((place, at) => ({ ...place, point: points[at] })),
    links: bothWays(pairs),
  };
  return [draft, invent(draft)];
}

function leftOut(key: 'no-shape' | 'covered', features: readonly Feature[]): Remark[] {
  return features.slice(0, 1).map((first) => maps.remark(key, { count: features.length, name: nameOf(first) ?? '?' }));
}

function fromShapes(lands: readonly Feature[], layer: Layer): [MapDraft, Drawing] {
  const given = lands.map(({ shape }) => shape);
  const space = layer.space ?? spaceOf(given.flat(3), layer.isTopology);
  const { shapes, pairs, covered } = frontiersOf(space === 'globe' ? recentred(given) : given);
  requireCounts(shapes.length);
  const links = bothWays(pairs);
  requireBorders(links.length);
  const masses = landmasses(shapes.length, links);
  const drawing = project(shapes, masses, space);
  const seaLanes = seaLanesOf(drawing.shapes, masses);
  const labels = labelsOf(lands.filter((_, at) => !covered.includes(at)));
  const bare = layer.features.filter((feature) => !hasLand(feature));
  const hidden = lands.filter((_, at) => covered.includes(at));
  const warnings = [...labels.warnings, ...leftOut('no-shape', bare), ...leftOut('covered', hidden)];
  return [
    { ...labels, links, warnings },
    { ...drawing, seaLanes },
  ];
}

export function readGeography(layer: Layer): [MapDraft, Drawing] {
  const lands = layer.features.filter(hasLand);
  const features = lands.length > 0 ? lands : layer.features.filter(({ point }) => point);
  if (features.length === 0) maps.refuse('no-shapes');
  requireCounts(features.length);
  const [draft, drawing] = lands.length > 0 ? fromShapes(lands, layer) : fromPoints(features, layer);
  return [{ ...draft, name: layer.name, warnings: [...(layer.warnings ?? []), ...draft.warnings] }, drawing];
}
