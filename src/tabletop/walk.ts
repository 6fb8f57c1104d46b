// Models on foot, for the two skirmish games.
import { affordable, costOf, endOf, type Going, lengthOf, type Path, truncated } from './path.ts';
import { ahead, type Base, bearing, distance, type Point, snapped, TOLERANCE, within } from './point.ts';
import { type Ground, route } from './route.ts';

export interface Footing extends Ground {
  readonly goings: readonly Going[];
}

export interface Walk {
  readonly path: Path;
  readonly cost: number;
}

/** The shortest way, which the ground may make cost more than its length. */
export function walk({ at, radius }: Base, to: Point, footing: Footing, limit = Infinity): Walk | undefined {
  const path = footing.allows?.(to) === false ? undefined : route(at, to, radius, footing, limit + TOLERANCE);
  return path && { path, cost: costOf(path, footing.goings) };
}

export function walkWithin(base: Base, to: Point, footing: Footing, allowance: number): Walk | undefined {
  const found = walk(base, to, footing, allowance);
  return found && within(found.cost, allowance) ? found : undefined;
}

/**
 * As far towards a goal as an allowance goes, ending where `isFree`. The way is planned round `walls` alone, since
 * models will have moved by the time that it gets there.
 */
export function approach(
  base: Base,
  goal: Point,
  allowance: number,
  footing: Footing,
  walls: Ground,
  isFree: (at: Point) => boolean,
): Walk {
  const far = route(base.at, goal, base.radius, walls) ?? [base.at, goal];
  const reach = lengthOf(affordable(far, allowance - TOLERANCE, footing.goings));
  for (const share of [1, 0.85, 0.65, 0.4]) {
    const wish = endOf(truncated(far, reach * share));
    for (const swerve of [0, 12, -12, 30, -30, 55, -55]) {
      const spot = snapped(ahead(base.at, bearing(base.at, wish) + swerve, distance(base.at, wish)));
      const found = isFree(spot) && walkWithin(base, spot, footing, allowance);
      if (found) return found;
    }
  }
  return { path: [base.at], cost: 0 };
}

/** Places touching a base, those nearest to the comer first. */
export function contactSpots(comer: Base, other: Base, air = 0.01): Point[] {
  const side = bearing(other.at, comer.at);
  return [0, 30, -30, 62, -62, 95, -95, 125, -125, 155, -155, 180].map((turn) =>
    snapped(ahead(other.at, side + turn, comer.radius + other.radius + air)),
  );
}
