// Turns groups of divisions into a board: outlines, land borders, anchors and sea lanes.
import { clipPolygon } from 'lineclip';
import { merge } from 'topojson-client';
import { topology } from 'topojson-server';
import type { Atlas, Inset } from '../../src/games/assymetrisk/atlas.ts';
import { contactsOf } from '../../src/games/assymetrisk/maps/contacts.ts';
import { crossingsOf } from '../../src/games/assymetrisk/maps/crossings.ts';
import { mapShape, outline, type Shape } from '../../src/games/assymetrisk/maps/outlines.ts';
import type { Border, Names } from '../../src/games/assymetrisk/rules/board.ts';
import type { Point } from '../../src/picture/plane.ts';
import type { Division, Position } from './source.ts';

export interface Plan extends Pick<Atlas, 'id' | 'names' | 'width' | 'height' | 'islands' | 'secession' | 'overseas'> {
  project(position: Position): Position;
  /** In square pixels. */
  readonly smallestIsland: number;
  readonly territories: readonly {
    readonly names: Names;
    readonly continent?: string;
    readonly divisions: Division[];
  }[];
  readonly continents: readonly { readonly names: Names; readonly bonus: number; readonly label?: Point }[];
  readonly seaLanes: readonly Border[];
  /** Land borders for which the source has no shared line. */
  readonly seams: readonly Border[];
  readonly insets?: readonly Inset[];
}

export function slug(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
}

/** From a list such as `alaska:kamchatka japan:mongolia`. */
export function pairs(list: string): Border[] {
  return list
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]);
}

function dissolve({ territories, project, width, height }: Plan): Shape[] {
  const pieces = territories.map(({ divisions }) => ({
    type: 'GeometryCollection',
    geometries: divisions.map(({ polygons }) => ({ type: 'MultiPolygon', coordinates: mapShape(polygons, project) })),
  }));
  const fine = topology({ ...pieces }, 1e6);
  // Russia runs on past the edge of Europe.
  const cropped = (ring: Point[]): Point[] => {
    const open = clipPolygon(ring.slice(1), [-30, -30, width + 30, height + 30]);
    return [...open, ...open.slice(0, 1)];
  };
  return pieces.map((_, at) =>
    merge(fine, fine.objects[at].geometries).coordinates.map((polygon) => polygon.map(cropped)),
  );
}

export function derive(plan: Plan): Atlas {
  const { id, names, width, height, islands, secession, seaLanes, insets, overseas } = plan;
  const ids = plan.territories.map((territory) => slug(territory.names.en));
  const { lands, around } = outline(dissolve(plan), plan);
  const territories = lands.map((land, at) => ({ id: ids[at], names: plan.territories[at].names, ...land }));
  // Read once islets are gone: a rock that two territories share is no border on a board.
  const touching = contactsOf(
    lands.map(({ rings }) => rings),
    0.01,
  ).flatMap(({ exact, between: [a, b] }): Border[] => (exact ? [[ids[a], ids[b]]] : []));
  const isNew = (seam: Border): boolean => !touching.some((border) => border.every((id) => seam.includes(id)));
  const borders = [...touching, ...plan.seams.filter(isNew)];
  const continents = plan.continents.map((continent) => {
    const members = plan.territories.flatMap((each, at) => (each.continent === continent.names.en ? at : []));
    return {
      id: slug(continent.names.en),
      ...continent,
      territories: members.map((at) => ids[at]),
      rings: around(members),
    };
  });
  const crossings = crossingsOf({ territories, width, borders, seaLanes });
  return {
    id,
    names,
    width,
    height,
    islands,
    secession,
    territories,
    continents,
    borders,
    seaLanes,
    crossings,
    insets,
    overseas,
  };
}
