// Several pieces moved as one: each by the same step, or as near to it as it can.
import type { Refusal } from '../../engine/game.ts';
import type { Order } from '../../engine/orders.ts';
import { spellPoint } from '../notation.ts';
import { type Point, snapped } from '../point.ts';
import { nearestSpot } from '../spots.ts';
import type { Errand } from './errand.ts';
import type { Posture, Reading } from './reading.ts';

/** In pitches: how far from its place in the group a piece may end. */
const STRAY = 2;
const MOST_TRIED = 12;

export function shifted([x, y]: Point, [east, south]: Point): Point {
  return [x + east, y + south];
}

function placeNear({ leeway }: Errand, wish: Point): Point {
  let triesLeft = MOST_TRIED;
  const fits = (at: Point): boolean => leeway.mayFit(at) && triesLeft-- > 0 && leeway.fits(at);
  return nearestSpot(wish, STRAY * leeway.pitch, leeway.pitch / 4, fits) ?? leeway.towards?.(wish) ?? snapped(wish);
}

/** The plan with all their orders, and why each that has none could not go. */
export function convoyOrders(
  reading: Reading,
  members: readonly Posture[],
  step: Point,
): { plan: Order[]; refusals: Refusal[] } {
  const plan = reading.planWithout(members.map(({ token }) => Number(token.tag)));
  const refusals: Refusal[] = [];
  const lead = ({ at }: Posture): number => at[0] * step[0] + at[1] * step[1];
  // Those in front make room for those behind.
  for (const { token, at, heading } of members.toSorted((a, b) => lead(b) - lead(a))) {
    const errand = reading.errandOf(Number(token.tag), [...plan]);
    if (!errand) continue;
    const to = spellPoint(placeNear(errand, shifted(at, step)), token.onTable ? undefined : heading);
    const refusal = errand.refusalAt(to);
    if (refusal) refusals.push(refusal);
    else plan.push(errand.actionTo(to));
  }
  return { plan, refusals };
}
