// The ground, and the order in which all that stands on it is drawn.

import { fill, stroke } from '../../../picture/pen.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import type { Painter } from '../../../tabletop/picture/likeness.ts';
import { drawGround, drawScenery } from '../../../tabletop/picture/scenery.ts';
import { strip } from '../../../tabletop/spots.ts';
import { ARRIVAL_DEPTH } from '../rules/arrivals.ts';
import type { Event } from '../rules/spec.ts';
import type { Table, View } from '../rules/state.ts';
import { phrases } from '../words/phrases.ts';
import { armyName, FIGURES, figuresOf } from '../words/standing.ts';
import { drawHouse, drawRuin } from './buildings.ts';
import { colourOf } from './colours.ts';
import { drawRings, flagsOf } from './objectives.ts';
import { attacksIn, likenessesOf } from './units.ts';
import { drawWork } from './works.ts';

function drawRoads(easel: Easel, { roads }: Table): void {
  for (const [grown, colour] of [
    [0.2, '#7c7358'],
    [0, '#d8cba6'],
  ] as const) {
    for (const stretch of roads.flat()) {
      easel.outline(stretch, grown);
      fill(easel.context, colour);
    }
  }
  for (const road of roads) {
    easel.line(road.flatMap(({ points }) => points));
    stroke(easel.context, '#b8aa84', easel.scale * 0.16, [easel.scale, easel.scale]);
  }
}

function drawTerrain(easel: Easel, { terrain }: Table): void {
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

export const painter: Painter<View> = {
  gridColour: '#1d232922',
  closest: 24,
  site: ({ table }) => [table.roads, table.attacker, table.zone, table.terrain],
  ground(easel, { view: { table } }) {
    drawGround(easel, table, '#a3ad7c', '#76854f');
    drawRoads(easel, table);
    for (const [seat, zone] of [
      [table.attacker, table.zone],
      [1 - table.attacker, strip(table, 'east', ARRIVAL_DEPTH)],
    ] as const) {
      easel.outline(zone);
      fill(easel.context, `${colourOf(seat)}38`);
      stroke(easel.context, colourOf(seat), 3);
    }
    drawTerrain(easel, table);
  },
  fixtures(easel, { view: { table } }) {
    drawRings(easel, table);
    for (const work of table.works) drawWork(easel, work);
  },
  likenesses: ({ view, events }) => likenessesOf(view.table, events as readonly Event[]),
  attacks: ({ view, events }) => attacksIn(view.table, events as readonly Event[]),
  flags: ({ table }) => flagsOf(table),
  standing({ view: { table }, language }, seat) {
    const say = phrases.in(language);
    const figures = figuresOf(table, seat);
    return {
      note: `${armyName(table, seat, say)} · ${say('role', { attacking: seat === table.attacker })}`,
      figures: FIGURES.map((key) => [say(`panel.${key}`), String(figures[key])] as const),
    };
  },
};
