// The ground, its streets, and the scenery.

import { upTo } from '../../../engine/lists.ts';
import { fill, stroke, trace } from '../../../picture/pen.ts';
import { unblended } from '../../../picture/strokes.ts';
import type { Outline } from '../../../tabletop/outline.ts';
import { type Easel, speckle } from '../../../tabletop/picture/easel.ts';
import { drawGround, drawScenery } from '../../../tabletop/picture/scenery.ts';
import { ahead, bearing, distance, type Point, toward } from '../../../tabletop/point.ts';
import { EXTENT, type Townscape } from '../rules/districts.ts';

export const GRID_COLOUR = '#1d232926';

const GROUNDS: Readonly<Record<string, readonly [string, string]>> = {
  market: ['#b9ab8e', '#8d8068'],
  slums: ['#a39478', '#6f6550'],
  docks: ['#a9a795', '#7c7f76'],
  cemetery: ['#93a079', '#66764f'],
  mansions: ['#a9b287', '#7f9162'],
};

const KERB = { grown: 0.95, colour: '#7d766a' };
const PAVING = { grown: 0.8, colour: '#cfc8b8' };
const COBBLES_AN_INCH = 2.2;

function cobblesOf({ points }: Outline): [Point, Point][] {
  const [from = [0, 0], to = from] = points;
  const across = bearing(from, to) + 90;
  return upTo(Math.floor(distance(from, to) * COBBLES_AN_INCH)).map((index) => {
    const at = ahead(toward(from, to, index / COBBLES_AN_INCH), across, speckle(index, 31) * 3.2 - 1.6);
    return [at, ahead(at, across, 0.25)];
  });
}

function drawCobbles(easel: Easel, street: Outline): void {
  const { context } = easel;
  const seen = cobblesOf(street).filter(([at]) => easel.shows(at, 0.5));
  trace(
    context,
    seen.map((cobble) => cobble.map(easel.at)),
    false,
  );
  unblended(context, () => stroke(context, '#b3ab99', easel.scale * 0.26));
}

function drawStreets(easel: Easel, streets: readonly Outline[]): void {
  for (const { grown, colour } of [KERB, PAVING]) {
    for (const street of streets) {
      easel.outline(street, grown);
      fill(easel.context, colour);
    }
  }
  for (const street of streets) drawCobbles(easel, street);
}

export function drawDistrict(easel: Easel, { district, streets, terrain }: Townscape): void {
  drawGround(easel, EXTENT, ...(GROUNDS[district] ?? ['#b9ab8e', '#8d8068']));
  drawStreets(
    easel,
    streets.filter((street) => easel.meets(street)),
  );
  drawScenery(easel, terrain);
}
