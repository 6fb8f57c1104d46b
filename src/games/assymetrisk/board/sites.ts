// Where each territory's regiments stand, how much room they have, and what lies under a point.
import { polygonContains } from 'd3-polygon';
import { best, must } from '../../../engine/lists.ts';
import type { Pointer } from '../../../picture/board.ts';
import { boundsOf, cornersOf, distance, grown, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import type { Atlas, Land } from '../atlas.ts';
import type { Territory } from '../rules/board.ts';

export interface Site extends Land {
  readonly bounds: Rect;
  /** To the nearest other anchor. */
  readonly room: number;
}

function contains({ bounds, rings }: Site, [x, y]: Point): boolean {
  if (!overlap(bounds, [x, y, x, y])) return false;
  return rings.filter((ring) => polygonContains(ring as [number, number][], [x, y])).length % 2 === 1;
}

export class Sites {
  readonly all: readonly Site[];
  readonly extent: Rect;
  private readonly byId: ReadonlyMap<Territory, Site>;

  constructor(readonly atlas: Atlas) {
    const { territories, width } = atlas;
    this.all = territories.map((land) => {
      const others = territories.filter((other) => other !== land);
      const room = Math.min(width, ...others.map(({ anchor }) => distance(anchor, land.anchor)));
      return { ...land, room, bounds: boundsOf([land.anchor, ...land.rings.flat()]) };
    });
    this.extent = grown(boundsOf(this.all.flatMap(({ bounds }) => cornersOf(bounds))), width * 0.025);
    this.byId = new Map(this.all.map((site) => [site.id, site]));
  }

  of(territory: Territory): Site {
    return must(this.byId.get(territory), territory);
  }

  /** Regiments come before land, as they may spill out of a small territory. At sea, a near miss counts. */
  under({ at, reach }: Pointer): Site | undefined {
    const [nearest] = best(this.all, ({ anchor }) => -distance(anchor, at));
    const gap = nearest ? distance(nearest.anchor, at) : Infinity;
    if (gap <= reach * 0.6) return nearest;
    return this.all.findLast((site) => contains(site, at)) ?? (gap <= reach * 2 ? nearest : undefined);
  }
}
