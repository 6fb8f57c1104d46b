// Scenery laid by lot.
import type { Dice } from '../engine/dice.ts';
import { areNear, type Outline } from './outline.ts';
import type { Point } from './point.ts';
import type { Feature } from './sight.ts';
import { type Extent, margin } from './spots.ts';

/** Adds up to `count` features, each at least `spacing` from the others and from what is `reserved`. */
export function scatter<Kind extends string>(
  terrain: Feature<Kind>[],
  { extent, dice, reserved }: { extent: Extent; dice: Dice; reserved: readonly Outline[] },
  count: number,
  spacing: number,
  make: (centre: Point) => Feature<Kind>,
): void {
  let laid = 0;
  for (let attempt = 0; laid < count && attempt < count * 20; attempt++) {
    const feature = make([dice.roll(extent.width) - 0.5, dice.roll(extent.height) - 0.5]);
    const { points, radius } = feature.outline;
    if (points.some((at) => margin(extent, { at, radius }) < 2.5)) continue;
    const isInTheWay = (other: Outline): boolean => areNear(other, feature.outline, spacing);
    if (terrain.some(({ outline }) => isInTheWay(outline)) || reserved.some(isInTheWay)) continue;
    terrain.push(feature);
    laid += 1;
  }
}
