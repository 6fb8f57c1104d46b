// The ground, the roads, each side's own ground, and the scenery.
import type { Seat } from '../../../engine/decision.ts';
import { fill, stroke } from '../../../picture/pen.ts';
import { strokeBlunt } from '../../../picture/strokes.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import { drawGround, drawScenery } from '../../../tabletop/picture/scenery.ts';
import { strip } from '../../../tabletop/spots.ts';
import { ARRIVAL_DEPTH } from '../rules/arrivals.ts';
import { type Battlefield, EXTENT } from '../rules/battlefield.ts';
import { drawHouse, drawRuin } from './buildings.ts';
import { colourOf } from './colours.ts';

export const GRID_COLOUR = '#1d232922';

function drawRoads(easel: Easel, { roads }: Battlefield): void {
  for (const [grown, colour] of [
    [0.2, '#7c7358'],
    [0, '#d8cba6'],
  ] as const) {
    for (const stretch of roads.flat().filter((each) => easel.meets(each))) {
      easel.outline(stretch, grown);
      fill(easel.context, colour);
    }
  }
  for (const road of roads) {
    easel.line(road.flatMap(({ points }) => points));
    strokeBlunt(easel.context, '#b8aa84', easel.scale * 0.16, [easel.scale, easel.scale]);
  }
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
