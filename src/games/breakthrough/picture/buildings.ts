// Houses, which are shut and roofed; ruins, which are open to infantry (BR-37); and bunkers.

import { upTo } from '../../../engine/lists.ts';
import { GOLD, INK, mix } from '../../../picture/palette.ts';
import { fill, stroke, trace } from '../../../picture/pen.ts';
import { strokeBlunt } from '../../../picture/strokes.ts';
import { disc } from '../../../tabletop/outline.ts';
import { type Easel, speckle } from '../../../tabletop/picture/easel.ts';
import { drawShadow } from '../../../tabletop/picture/scenery.ts';
import { ahead, type Base, centreOf, distance, type Point, toward } from '../../../tabletop/point.ts';
import type { Scenery, Unit } from '../rules/state.ts';
import { colourOf } from './colours.ts';

const TILES = '#a5553a';
const FLAGSTONES = '#b9b2a2';
const CONCRETE = '#b4b2a8';
const MASONRY = '#ece5d3';

export function drawHouse(easel: Easel, { outline, height }: Scenery): void {
  const { context } = easel;
  const middle = centreOf(outline.points);
  const [a = middle, b = middle, c = middle, d = middle] = outline.points;
  const ridge = [centreOf([a, d]), centreOf([b, c])];
  drawShadow(easel, outline, height);
  easel.outline(outline);
  fill(context, TILES);
  easel.line([...ridge, c, d], true);
  fill(context, mix(TILES, INK, 0.3));
  const rows = upTo(Math.floor(distance(a, d) / 0.6)).map((row) =>
    [toward(a, d, (row + 1) * 0.6), toward(b, c, (row + 1) * 0.6)].map(easel.at),
  );
  trace(context, rows, false);
  strokeBlunt(context, mix(TILES, INK, 0.45), 1.5);
  easel.line(ridge);
  stroke(context, INK, 3);
  easel.outline(outline);
  stroke(context, INK, 2.5);
}

/** Only the corners stand, so that every side shows a way in. */
export function drawRuin(easel: Easel, { outline }: Scenery): void {
  const { context, scale } = easel;
  const middle = centreOf(outline.points);
  const salt = Math.round(middle[0] * 7 + middle[1] * 131);
  easel.outline(outline);
  fill(context, FLAGSTONES);
  strokeBlunt(context, mix(FLAGSTONES, INK, 0.6), 2, [7, 7]);
  const stones = upTo(16).map((stone) => {
    const at = ahead(middle, stone * 137.5 + salt, 0.4 + speckle(stone, salt) * 2);
    const size = 0.15 + speckle(stone, salt + 1) * 0.25;
    return upTo(4).map((corner) => ahead(at, stone * 50 + corner * 90, size));
  });
  easel.fillAll(stones.slice(0, 10), mix(FLAGSTONES, INK, 0.35));
  easel.fillAll(stones.slice(10), mix(FLAGSTONES, TILES, 0.35));
  const stumps = (extra: number): Point[][] =>
    outline.points.map((corner, index) => {
      const stumpTo = (other: Point | undefined, end: number): Point =>
        toward(
          corner,
          other ?? middle,
          distance(corner, other ?? middle) * (0.16 + speckle(index * 2 + end, salt) * 0.2) + extra,
        );
      return [stumpTo(outline.points.at(index - 1), 0), corner, stumpTo(outline.points[(index + 1) % 4], 1)].map(
        easel.at,
      );
    });
  trace(context, stumps(0.34), false);
  strokeBlunt(context, INK, scale * 0.7);
  trace(context, stumps(0.2), false);
  strokeBlunt(context, MASONRY, scale * 0.42);
}

export function drawBunker(easel: Easel, { at, radius }: Base, unit: Pick<Unit, 'seat' | 'fortified'>): void {
  const { context } = easel;
  drawShadow(easel, disc({ at, radius }), 2);
  easel.disc(at, radius);
  fill(context, mix(CONCRETE, INK, 0.25));
  stroke(context, unit.fortified ? GOLD : INK, unit.fortified ? 6 : 2.5);
  easel.line(
    upTo(8).map((side) => ahead(at, side * 45 + 22, radius * 0.78)),
    true,
  );
  fill(context, CONCRETE);
  trace(
    context,
    upTo(8).map((side) => [-10, 10].map((turn) => easel.at(ahead(at, side * 45 + turn, radius * 0.86)))),
    false,
  );
  stroke(context, INK, easel.scale * 0.2);
  easel.disc(at, radius * 0.3);
  fill(context, unit.seat < 0 ? mix(CONCRETE, INK, 0.4) : colourOf(unit.seat));
}
