// Ships drawn to scale, on their bases.
import { emblemOf } from '../../../picture/emblems.ts';
import { INK, mix, WHITE } from '../../../picture/palette.ts';
import { fill, trace } from '../../../picture/pen.ts';
import { drawDot, strokeBlunt, unblended } from '../../../picture/strokes.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import { pointsOf } from '../../../tabletop/picture/icons.ts';
import { drawFront } from '../../../tabletop/picture/pieces.ts';
import type { Point } from '../../../tabletop/point.ts';
import { has, type Ship, type Table } from '../rules/state.ts';
import { drawStation } from './sky.ts';

/** The starboard half of each hull, bow first, in hundredths of the base's radius: by side, then by class. */
const HULLS = [
  [
    '0,-94 10,-88 17,-66 19,-38 30,-30 34,-6 48,4 52,40 44,58 32,50 28,72 14,78 12,68 0,70',
    '0,-92 14,-80 20,-52 14,-34 16,-8 40,6 46,22 44,64 32,68 28,40 16,44 14,70 0,74',
    '0,-88 18,-70 22,-40 12,-20 14,10 44,24 48,62 30,54 16,66 0,60',
    '0,-98 14,-50 18,-6 82,24 84,52 22,44 14,70 0,62',
  ],
  [
    '0,-60 8,-62 12,-95 22,-70 38,-10 66,42 62,62 36,54 30,76 12,66 0,78',
    '0,-96 22,-34 30,-40 38,-2 62,52 34,46 24,70 10,56 0,68',
    '0,-44 14,-40 24,-88 44,-34 52,30 30,22 20,62 0,48',
    '0,-40 22,-20 44,-22 52,-78 80,-14 62,62 42,22 20,26 0,52',
  ],
].map((side) => side.map((half) => pointsOf(half).map(([x, y]): Point => [x / 100, y / 100])));

const PLATING = ['#e3ecf5', '#b9aeb4'];
const BEAMS = ['#6fd2ff', '#ff7a59'];

function drawHull(easel: Easel, ship: Ship): void {
  const { context } = easel;
  const half = HULLS[ship.seat]?.[ship.class - 1] ?? [];
  const whole = [...half, ...half.map(([x, y]): Point => [-x, y]).reverse()];
  const plating = PLATING[ship.seat] ?? WHITE;
  const { colour } = emblemOf(ship.seat);
  easel.posed(ship.at, ship.heading, ship.radius * 0.94, () => {
    trace(context, [
      [
        [-0.13, 0.6],
        [0, 0.76 + ship.speed * 0.07],
        [0.13, 0.6],
      ],
    ]);
    fill(context, BEAMS[ship.seat] ?? WHITE);
    trace(context, [whole]);
    unblended(context, () => strokeBlunt(context, INK, 0.07));
    fill(context, plating);
    trace(context, [half]);
    fill(context, mix(plating, INK, 0.24));
    trace(context, [whole.map(([x, y]): Point => [x * 0.42, y * 0.55 + 0.1])]);
    fill(context, mix(colour, WHITE, 0.1));
    if (ship.class > 2) return;
    trace(
      context,
      [-0.2, 0.08, 0.34].flatMap((y) =>
        [-1, 1].map((side): Point[] => [
          [side * (0.22 + y * 0.36), y],
          [side * (0.22 + y * 0.36), y - 0.1],
        ]),
      ),
      false,
    );
    strokeBlunt(context, mix(plating, INK, 0.7), 0.05);
  });
}

/** The white part of the rim is the front arc. */
function drawBase(easel: Easel, { at, radius, heading, seat }: Ship): void {
  const { colour } = emblemOf(seat);
  const base = easel.base({ at, radius });
  drawDot(easel.context, base.at, base.radius - 2, mix(colour, INK, 0.55), mix(colour, WHITE, 0.2), 4);
  drawFront(easel.context, { at: base.at, radius: base.radius - 3 }, heading, 6);
}

export function drawShip(easel: Easel, table: Table, ship: Ship): void {
  drawBase(easel, ship);
  if (!has(table, ship, 'station')) drawHull(easel, ship);
  else drawStation(easel, ship.at, ship.radius, PLATING[ship.seat] ?? WHITE, emblemOf(ship.seat).colour);
}
