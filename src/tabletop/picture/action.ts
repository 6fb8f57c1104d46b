// All that lies over the ground, in the order in which it is drawn.
import type { Easel } from './easel.ts';
import { drawAttacks, drawTrails } from './last-turn.ts';
import type { Layout } from './layout.ts';
import { drawMarker } from './markers.ts';
import { drawPlans, drawSwath } from './marks.ts';
import { drawBodies } from './pieces.ts';

export function drawAction(easel: Easel, layout: Layout): void {
  drawSwath(easel, layout);
  drawTrails(easel, layout);
  drawBodies(easel, layout);
  drawAttacks(easel, layout);
  drawPlans(easel, layout);
  for (const { face, at } of layout.markers) drawMarker(easel.context, face, at, layout.size);
}
