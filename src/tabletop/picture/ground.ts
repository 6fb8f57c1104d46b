// A table's ground, which is kept for pictures that show all its width.
import { stamp } from '../../picture/layers.ts';
import { type Rect, sizeOf } from '../../picture/plane.ts';
import type { Extent } from '../spots.ts';
import { Easel } from './easel.ts';
import { wholeOf } from './framing.ts';

export interface Ground {
  /** All that it depends on. */
  readonly key: string;
  draw(easel: Easel): void;
}

/** It may overrun the frame, so the caller clips. Closer windows seldom come twice, and are drawn in place. */
export function layGround(easel: Easel, table: Extent, ground: Ground): void {
  if (sizeOf(easel.window)[0] < table.width) {
    ground.draw(easel);
    return;
  }
  const [width] = sizeOf(easel.frame);
  const key = `ground ${width} ${ground.key}`;
  const bounds: Rect = [0, 0, width, Math.round(table.height * easel.scale)];
  stamp(easel.context, key, easel.at([0, 0]), bounds, (layer) => ground.draw(new Easel(layer, wholeOf(table), bounds)));
}
