// A part of a map as a map of its own, for insets and for zooming.
import { clipPolygon } from 'lineclip';
import type { Action } from '../../../engine/decision.ts';
import { must } from '../../../engine/lists.ts';
import type { Lens } from '../../../engine/narrator.ts';
import {
  around,
  boundsOf,
  cornersOf,
  distance,
  fitting,
  grown,
  middleOf,
  nearestIn,
  type Point,
  type Rect,
  sizeOf,
} from '../../../picture/plane.ts';
import type { Atlas, Land, Ring } from '../atlas.ts';
import { coastOf, nearestPair } from '../maps/crossings.ts';
import { areaOf, deepestPoint } from '../maps/outlines.ts';
import type { Territory } from '../rules/board.ts';
import type { View } from '../rules/view.ts';

/** The same map, with `source` brought to this size. */
export function rescaled(atlas: Atlas, source: Rect, width: number, height: number): Atlas {
  const move = fitting(source, [0, 0, width, height]);
  const moveAll = (lines: readonly Ring[]): Ring[] => lines.map((line) => line.map(move));
  const moveRect = (rect: Rect): Rect => boundsOf(cornersOf(rect).map(move));
  return {
    ...atlas,
    width,
    height,
    territories: atlas.territories.map((land) => ({ ...land, rings: moveAll(land.rings), anchor: move(land.anchor) })),
    continents: atlas.continents.map((continent) => ({
      ...continent,
      label: continent.label && move(continent.label),
      rings: moveAll(continent.rings),
    })),
    crossings: atlas.crossings.map((crossing) => ({ ...crossing, strokes: moveAll(crossing.strokes) })),
    insets: atlas.insets?.map((inset) => ({ ...inset, source: moveRect(inset.source), frame: moveRect(inset.frame) })),
    overseas: atlas.overseas?.map(moveRect),
  };
}

export function closeUp(whole: Atlas, source: Rect, width: number, height: number): Atlas {
  const frame: Rect = [0, 0, width, height];
  const atlas = rescaled(whole, source, width, height);
  // Kamchatka lies the way that Alaska's link leaves the board.
  const bearing = ({ id, anchor }: Land): Point => {
    const link = atlas.crossings.find(({ between, strokes }) => strokes.length > 1 && between.includes(id));
    return (link?.between[0] === id ? link.strokes[1]?.[0] : link?.strokes[0]?.[1]) ?? anchor;
  };
  const framed = (land: Land): Land => {
    const seen = land.rings
      .map((ring) => clipPolygon([...ring], frame))
      .filter((ring) => areaOf(ring) > 0)
      .sort((a, b) => areaOf(b) - areaOf(a));
    // What is out of sight is pointed to, at the edge.
    const anchor = seen.length > 0 ? deepestPoint(seen) : nearestIn(grown(frame, -8), bearing(land));
    return { ...land, rings: seen.length > 0 ? land.rings : [], anchor };
  };
  return { ...atlas, territories: atlas.territories.map(framed), insets: [] };
}

export function widened(bounds: Rect, aspect: number): Rect {
  const [width, height] = sizeOf(bounds);
  return around(middleOf(bounds), Math.max(width, height * aspect), Math.max(height, width / aspect));
}

/** The part of the map that shows these territories. */
export function extentOf(atlas: Atlas, territories: readonly Territory[], aspect: number): Rect {
  const lands = atlas.territories.filter(({ id }) => territories.includes(id));
  const bounds = boundsOf(lands.flatMap(({ rings, anchor }) => rings[0] ?? [anchor]));
  return widened(grown(bounds, atlas.width * 0.02), aspect);
}

/** The part of the map that shows a territory, and enough of each neighbour to stand its regiments on. */
export function surroundings(atlas: Atlas, centre: Territory, neighbours: readonly Territory[], aspect: number): Rect {
  const land = must(
    atlas.territories.find(({ id }) => id === centre),
    centre,
  );
  const heart = land.rings[0] ?? [land.anchor];
  const size = Math.max(...sizeOf(boundsOf(heart)), 24);
  const footholds = atlas.territories
    .filter(({ id }) => neighbours.includes(id))
    .flatMap((other) => {
      const [from, to] = nearestPair(coastOf(land), coastOf(other));
      const foothold = nearestIn(around(to, size * 1.3), other.anchor);
      return distance(from, to) < Math.max(size * 1.5, atlas.width * 0.15)
        ? cornersOf(around(foothold, size * 0.6))
        : [];
    });
  return widened(grown(boundsOf([...heart, ...footholds]), size * 0.08), aspect);
}

/** An attack being aimed, or else the battle in progress. */
export function battleLens({ turn }: View, begun?: Action): Lens | undefined {
  const { from, to } = begun?.verb === 'attack' ? begun.args : (turn?.battle ?? {});
  if (from === undefined || (begun && !['attack', 'roll', 'infiltrate', 'engage'].includes(begun.verb)))
    return undefined;
  return to === undefined ? { zoom: from } : { zoom: to, from };
}
