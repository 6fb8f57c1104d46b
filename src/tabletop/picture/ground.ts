// A table's ground, cut from tiles that are kept from one turn's picture to the next.
import { memo, stamp } from '../../picture/layers.ts';
import { Easel } from './easel.ts';

export interface Ground {
  /** All that it depends on. */
  readonly key: string;
  draw(easel: Easel): void;
}

/** In pixels. */
const TILE = 384;

/**
 * Tiles cost twice what one drawing does. They pay for a table that is drawn again and again, as in a film or on a
 * quiet bot, and not where many games take turns: so only the ground that was drawn last gets them.
 */
const sightings = memo<{ count: number }>(1);

/** The window must start on a whole pixel of the table. Tiles overrun the frame, so the caller clips. */
export function drawTiled(easel: Easel, ground: Ground): void {
  const seen = sightings(ground.key, () => ({ count: 0 }));
  seen.count++;
  if (seen.count === 1) {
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
