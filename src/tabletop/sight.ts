// Lines of sight over terrain that has a height.
import { type Outline, passesBy, spanOn } from './outline.ts';
import { ahead, type Base, bearing, distance, type Point } from './point.ts';

export interface Feature<Kind extends string = string> {
  readonly kind: Kind;
  readonly outline: Outline;
  readonly height: number;
}

/** A model: the height that it stands at, and its own. */
export interface Figure extends Base {
  readonly level: number;
  readonly stature: number;
}

export function isBlocked(from: Point, eye: number, to: Point, mark: number, terrain: readonly Feature[]): boolean {
  const slope = (mark - eye) / (distance(from, to) || 1);
  return terrain.some(({ outline, height }) => {
    const span = height > Math.min(eye, mark) && spanOn(from, to, 0, outline);
    return span && Math.min(eye + slope * span[0], eye + slope * span[1]) < height;
  });
}

export type Sight = 'clear' | 'partial' | 'none';

/** From the viewer's eyes to the target's head and both its sides, then to its waist. */
export function sightOf(viewer: Figure, target: Figure, terrain: readonly Feature[]): Sight {
  const eye = viewer.level + viewer.stature;
  const head = target.level + target.stature;
  const waist = target.level + target.stature * 0.3;
  const lowest = Math.min(eye, waist);
  const between = terrain.filter(
    ({ outline, height }) => height > lowest && !passesBy(viewer.at, target.at, target.radius, outline),
  );
  if (between.length === 0) return 'clear';
  const across = bearing(viewer.at, target.at) + 90;
  const marks = [target.at, ahead(target.at, across, target.radius), ahead(target.at, across, -target.radius)];
  const hidden = marks.filter((mark) => isBlocked(viewer.at, eye, mark, head, between)).length;
  if (hidden === marks.length) return 'none';
  return hidden > 0 || isBlocked(viewer.at, eye, target.at, waist, between) ? 'partial' : 'clear';
}
