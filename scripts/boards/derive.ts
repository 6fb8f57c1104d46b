// Turns groups of divisions into a board: outlines, land borders, anchors and sea lanes.
import polylabel from 'polylabel';
import { feature, merge, mergeArcs, neighbors } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, simplify } from 'topojson-simplify';
import type { Atlas, Ring } from '../../src/games/assymetrisk/atlas.ts';
import type { Border, Names } from '../../src/games/assymetrisk/rules/board.ts';
import type { Point } from '../../src/picture/pen.ts';
import type { Division, Polygon, Position } from './source.ts';

export interface Plan extends Pick<Atlas, 'id' | 'names' | 'width' | 'height' | 'islands' | 'secession'> {
  project(position: Position): Position;
  /** In square pixels. */
  readonly smallestIsland: number;
  readonly territories: readonly {
    readonly names: Names;
    readonly continent?: string;
    readonly divisions: Division[];
  }[];
  readonly continents: readonly { readonly names: Names; readonly bonus: number; readonly label: Point }[];
  readonly seaLanes: readonly Border[];
  /** Land borders that the source draws twice, so that they share no line. */
  readonly seams: readonly Border[];
}

export function slug(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
}

function area(ring: Position[] = []): number {
  return Math.abs(ring.slice(1).reduce((sum, [x, y], at) => sum + ring[at][0] * y - x * ring[at][1], 0)) / 2;
}

function multiPolygon(coordinates: Polygon[]): { type: 'MultiPolygon'; coordinates: Polygon[] } {
  return { type: 'MultiPolygon', coordinates };
}

function tidy(polygons: Polygon[], smallest: number): Polygon[] {
  return polygons
    .filter(([outer]) => area(outer) >= smallest)
    .map((polygon) => polygon.filter((ring) => area(ring) >= smallest))
    .sort(([a], [b]) => area(b) - area(a));
}

function rounded([x, y]: Position): Point {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

function ringsOf(polygons: Polygon[]): Ring[] {
  return polygons.flat().map((ring) => ring.slice(1).map(rounded));
}

function strokesBetween(a: Ring, b: Ring, width: number): Ring[] {
  let shortest = { length: Infinity, strokes: [] as Ring[] };
  for (const from of a) {
    for (const to of b) {
      const [west, east] = from[0] < to[0] ? [from, to] : [to, from];
      const across = east[0] - west[0];
      const length = Math.hypot(Math.min(across, width - across), east[1] - west[1]);
      if (length >= shortest.length) continue;
      const y = Math.round((west[1] + east[1]) / 2);
      const strokes: Ring[] =
        across < width / 2
          ? [[west, east]]
          : [
              [west, [0, y]],
              [east, [width, y]],
            ];
      shortest = { length, strokes };
    }
  }
  return shortest.strokes;
}

export function derive(plan: Plan): Atlas {
  const { id, names, width, height, islands, secession, seaLanes, smallestIsland } = plan;
  const ids = plan.territories.map((territory) => slug(territory.names.en));
  const pieces = plan.territories.map(({ divisions }) => ({
    type: 'GeometryCollection',
    geometries: divisions.map(({ polygons }) =>
      multiPolygon(polygons.map((polygon) => polygon.map((ring) => ring.map(plan.project)))),
    ),
  }));
  const fine = topology({ ...pieces }, 1e6);
  // Islets go before borders are read: a rock that two territories share is no border on a board.
  const whole = ids.map((_, at) => feature(fine, mergeArcs(fine, fine.objects[at].geometries)).geometry.coordinates);
  const lands = { type: 'GeometryCollection', geometries: whole.map((all) => multiPolygon(tidy(all, smallestIsland))) };
  const drawn = simplify(presimplify(topology({ lands })), 2.5);
  const shapes = drawn.objects.lands.geometries;

  const territories = ids.map((territory, at) => {
    const polygons = tidy(feature(drawn, shapes[at]).geometry.coordinates, smallestIsland / 2);
    const [x, y] = polylabel(polygons[0], 0.5);
    return { id: territory, names: plan.territories[at].names, rings: ringsOf(polygons), anchor: rounded([x, y]) };
  });
  const coast = (territory: string): Ring => territories[ids.indexOf(territory)].rings.flat();
  const touching: Border[] = neighbors(shapes).flatMap((others: number[], at: number) =>
    others.filter((other) => other > at).map((other) => [ids[at], ids[other]]),
  );
  return {
    id,
    names,
    width,
    height,
    islands,
    secession,
    territories,
    continents: plan.continents.map((continent) => {
      const members = ids.filter((_, at) => plan.territories[at].continent === continent.names.en);
      const outline = merge(
        drawn,
        members.map((member) => shapes[ids.indexOf(member)]),
      ).coordinates;
      const rings = ringsOf(tidy(outline, smallestIsland / 2));
      return { id: slug(continent.names.en), ...continent, territories: members, rings };
    }),
    borders: [...touching, ...plan.seams],
    seaLanes,
    crossings: seaLanes.map((between) => ({
      between,
      strokes: strokesBetween(coast(between[0]), coast(between[1]), width),
    })),
  };
}
