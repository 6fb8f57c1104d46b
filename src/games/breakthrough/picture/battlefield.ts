// The ground, the roads, each side's own ground, and the scenery.
import type { Seat } from '../../../engine/decision.ts';
import { fill, stroke, trace } from '../../../picture/pen.ts';
import { strokeBlunt, unblended } from '../../../picture/strokes.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import { drawGround, drawScenery } from '../../../tabletop/picture/scenery.ts';
import type { Point } from '../../../tabletop/point.ts';
import { strip } from '../../../tabletop/spots.ts';
import { ARRIVAL_DEPTH } from '../rules/arrivals.ts';
import { type Battlefield, EXTENT, ROAD_RADIUS } from '../rules/battlefield.ts';
import { drawHouse, drawRuin } from './buildings.ts';
import { colourOf } from './colours.ts';

export const GRID_COLOUR = '#1d232922';

function courseOf(road: readonly Outline[]): Point[] {
  return road.flatMap(({ points }, index) => points.slice(index === 0 ? 0 : 1));
}

function drawRoads(easel: Easel, { roads }: Battlefield): void {
  const { context, scale } = easel;
  trace(
    context,
    roads.map((road) => courseOf(road).map(easel.at)),
    false,
  );
  stroke(context, '#7c7358', (2 * ROAD_RADIUS + 0.4) * scale);
  stroke(context, '#d8cba6', 2 * ROAD_RADIUS * scale);
  unblended(context, () => strokeBlunt(context, '#b8aa84', scale * 0.16, [scale, scale]));
}

function drawTerrain(easel: Easel, { terrain }: Battlefield): void {
  const open = terrain.filter(({ kind }) => kind !== 'house' && kind !== 'ruin');
  drawScenery(
    easel,
    open.map((feature) => (feature.kind === 'bunker' ? { ...feature, kind: 'rubble' } : feature)),
  );
  for (const feature of terrain.filter(({ outline }) => easel.meets(outline))) {
    if (feature.kind === 'ruin') drawRuin(easel, feature);
    if (feature.kind === 'house') drawHouse(easel, feature);
  }
}

export function drawBattlefield(easel: Easel, field: Battlefield, attacker: Seat): void {
  drawGround(easel, EXTENT, '#a3ad7c', '#76854f');
  drawRoads(easel, field);
  for (const [seat, zone] of [
    [attacker, field.zone],
    [1 - attacker, strip(EXTENT, 'east', ARRIVAL_DEPTH)],
  ] as const) {
    easel.outline(zone);
    fill(easel.context, `${colourOf(seat)}38`);
    stroke(easel.context, colourOf(seat), 3);
  }
  drawTerrain(easel, field);
}
