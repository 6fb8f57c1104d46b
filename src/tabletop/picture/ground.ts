// A table's ground, cut from tiles that are kept from one turn's picture to the next.
import { keepsLayers, stamp } from '../../picture/layers.ts';
import { Easel } from './easel.ts';

export interface Ground {
  /** All that it depends on. */
  readonly key: string;
  draw(easel: Easel): void;
}

/** In pixels. */
const TILE = 384;

/** The window must start on a whole pixel of the table. Tiles overrun the frame, so the caller clips. */
export function drawTiled(easel: Easel, ground: Ground): void {
  if (!keepsLayers()) {
    ground.draw(easel);
    return;
  }
  const { context, window, frame, scale } = easel;
  const [left = 0, top = 0, right = 0, bottom = 0] = window.map((edge) => Math.round(edge * scale));
  for (let y = top - (top % TILE); y < bottom; y += TILE) {
    for (let x = left - (left % TILE); x < right; x += TILE) {
      const key = `tile ${scale.toFixed(3)} ${x} ${y} ${ground.key}`;
      const shown = [x / scale, y / scale, (x + TILE) / scale, (y + TILE) / scale] as const;
      const bounds = [0, 0, TILE, TILE] as const;
      stamp(context, key, [frame[0] + x - left, frame[1] + y - top], bounds, (layer) =>
        ground.draw(new Easel(layer, shown, bounds)),
      );
    }
  }
}
