// Hiding, and being seen (AM-13).

import type { Refusal } from '../../../engine/game.ts';
import { gapTo, isBeyond } from '../../../tabletop/outline.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { isForbidden, statOf } from './in-force.ts';
import { fault, type Play } from './spec.ts';
import { fielded, foesOf, is, type Model, type Table, unmark } from './state.ts';

/** The enemy who has a clear view of a model, or is within their Initiative in inches. */
function spotterOf(table: Table, model: Model): Model | undefined {
  return foesOf(table, model.seat).find(
    (foe) =>
      foe.state === 'standing' &&
      (within(gap(foe, model), statOf(table, foe, 'I')) || sightOf(foe, model, table.terrain) === 'clear'),
  );
}

export function checkHiding(table: Table, model: Model): Refusal | undefined {
  const covered = table.terrain.some(
    ({ height, outline }) =>
      height > 0 &&
      !isBeyond(model.at, model.radius + 1, outline) &&
      within(gapTo(model.at, outline) - model.radius, 1),
  );
  if (!covered || isForbidden(table, model, 'hide')) return fault(13, 'no-cover');
  const foe = spotterOf(table, model);
  return foe && fault(13, 'spotted', { other: foe.tag });
}

export function revealSpotted(play: Play): void {
  for (const model of fielded(play.table)) {
    const foe = is(model, 'hidden') && spotterOf(play.table, model);
    if (!foe) continue;
    unmark(model, 'hidden');
    play.announce('spotted', { piece: model.tag, other: foe.tag });
  }
}
