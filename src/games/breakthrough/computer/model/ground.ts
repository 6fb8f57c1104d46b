// The scenery as discs: what hides a troop, and what covers it.

import { sum } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { centreOf, distance } from '../../../../tabletop/point.ts';
import { isSolid, type Scenery, type Table } from '../../rules/state.ts';

/** Scenery lower than a man hides nobody. */
const STATURE = 1.2;

export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Ground {
  readonly screens: readonly Patch[];
  readonly walls: readonly Patch[];
  readonly covers: readonly Patch[];
}

interface Disc {
  readonly x: number;
  readonly y: number;
  readonly spread: number;
}

function patchOf({ outline: { points, radius } }: Scenery): Patch {
  const middle = centreOf(points);
  const corners = sum(points.map((point) => distance(point, middle))) / points.length;
  return { x: middle[0], y: middle[1], radius: radius + corners * (points.length > 2 ? 0.85 : 0.4) };
}

export function groundOf({ terrain }: Table): Ground {
  return memo(terrain, 'ground', () => ({
    screens: terrain.filter(({ height }) => height > STATURE).map(patchOf),
    walls: terrain.filter(isSolid).map(patchOf),
    covers: terrain.filter((feature) => !isSolid(feature)).map(patchOf),
  }));
}

/** The share of a troop's guns that see another. What either stands in hides nothing. */
export function sightOf({ screens }: Ground, from: Disc, to: Disc): number {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const length = Math.sqrt(east * east + south * south) || 1;
  let seen = 1;
  for (const { x, y, radius } of screens) {
    const aside = Math.abs((x - from.x) * south - (y - from.y) * east) / length;
    if (aside > radius + 1) continue;
    const along = ((x - from.x) * east + (y - from.y) * south) / length;
    if (along < radius * 0.7 || along > length - radius * 0.7) continue;
    const peering = (to.spread * along) / length;
    seen = Math.min(seen, Math.max(0, 0.5 + (aside + peering - radius) / (1 + from.spread)));
  }
  return seen;
}

export function isCovered({ covers }: Ground, { x, y, spread }: Disc): boolean {
  for (const cover of covers) {
    const room = cover.radius - spread + 0.5;
    if (room > 0 && (cover.x - x) ** 2 + (cover.y - y) ** 2 < room * room) return true;
  }
  return false;
}
