// Objectives: their rings and their flags.

import type { Seat } from '../../../engine/decision.ts';
import { drawDot, strokeBlunt, unblended } from '../../../picture/strokes.ts';
import type { Easel } from '../../../tabletop/picture/easel.ts';
import type { Flag } from '../../../tabletop/picture/likeness.ts';
import type { Point } from '../../../tabletop/point.ts';
import { standing, type Table } from '../rules/state.ts';
import { CONTESTED_WITHIN, SECURED_WITHIN } from '../rules/victory.ts';
import { colourOf } from './colours.ts';

export function drawRing(easel: Easel, at: Point, holder: Seat | null): void {
  const { context } = easel;
  const colour = colourOf(holder);
  easel.disc(at, CONTESTED_WITHIN);
  unblended(context, () => strokeBlunt(context, `${colour}80`, 2.5, [14, 10]));
  drawDot(context, easel.at(at), SECURED_WITHIN * easel.scale, `${colour}58`, colour, 4);
}

export function drawRings(easel: Easel, table: Table): void {
  for (const { at, holder } of standing(table)) if (easel.shows(at, CONTESTED_WITHIN)) drawRing(easel, at, holder);
}

export function flagsOf({ objectives }: Table): Flag[] {
  return objectives.map(({ at, holder }, index) => ({ at, seat: holder, text: `#${index + 1}` }));
}
