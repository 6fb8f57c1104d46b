// A table's ground, which is kept for pictures that show all its width.
import { memo, stamp } from '../../picture/layers.ts';
import { type Rect, sizeOf } from '../../picture/plane.ts';
import type { Extent } from '../spots.ts';
import { Easel } from './easel.ts';
import { wholeOf } from './framing.ts';

export interface Ground {
  /** All that it depends on. */
  readonly key: string;
  draw(easel: Easel): void;
}

/** Where many games take turns, a kept ground is dropped before it serves: so only one that comes twice running is. */
const sightings = memo<{ count: number }>(1);

function isRepeated(key: string): boolean {
  const seen = sightings(key, () => ({ count: 0 }));
  seen.count++;
  return seen.count > 1;
}

/** It may overrun the frame, so the caller clips. Closer windows seldom come twice, and are drawn in place. */
export function layGround(easel: Easel, table: Extent, ground: Ground): void {
  const [width] = sizeOf(easel.frame);
  const key = `ground ${width} ${ground.key}`;
  if (sizeOf(easel.window)[0] < table.width || !isRepeated(key)) {
    ground.draw(easel);
    return;
  }
  const bounds: Rect = [0, 0, width, Math.round(table.height * easel.scale)];
  stamp(easel.context, key, easel.at([0, 0]), bounds, (layer) => ground.draw(new Easel(layer, wholeOf(table), bounds)));
}
