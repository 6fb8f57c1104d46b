import type { Context } from '../../../picture/canvas.ts';
import { stampIfKept } from '../../../picture/layers.ts';
import { GOLD, INK, WHITE } from '../../../picture/palette.ts';
import { fill, stroke, trace, traceDisc, write } from '../../../picture/pen.ts';
import { around, type Point } from '../../../picture/plane.ts';

function inkPalace(context: Context, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(context, GOLD, radius * 0.22);
  fill(context, INK);
  const at = (across: number, down: number): Point => [x + across * radius, y + down * radius];
  const block = (left: number, top: number, right: number, bottom: number): Point[] => [
    at(left, top),
    at(right, top),
    at(right, bottom),
    at(left, bottom),
  ];
  trace(context, [
    [at(0, -0.72), at(0.66, -0.26), at(-0.66, -0.26)],
    ...[-0.38, 0, 0.38].map((middle) => block(middle - 0.1, -0.17, middle + 0.1, 0.33)),
    block(-0.6, 0.4, 0.6, 0.56),
  ]);
  fill(context, GOLD);
}

/** The seat of power: it marks the capital on the map, and the Government in the panel. */
export function drawPalace(context: Context, at: Point, radius: number): void {
  const bounds = around([0, 0], radius * 2.3 + 2);
  stampIfKept(context, `palace ${radius}`, at, bounds, (onto, centre) => inkPalace(onto, centre, radius));
}

/** Ties a place on the summary to its close-up. A figure would pass for regiments. */
export function drawLetter(context: Context, index: number, at: Point, radius: number): void {
  traceDisc(context, at, radius);
  stroke(context, INK, radius * 0.4);
  stroke(context, GOLD, radius * 0.24);
  fill(context, INK);
  write(context, String.fromCharCode(65 + index), at, {
    size: radius * 1.55,
    colour: WHITE,
    weight: 'heavy',
    align: 'center',
  });
}
