// A charge from one level to another: up a wall, down one, by a dive or across a gap (AM-25).

import { closestOn, gapTo } from '../../../tabletop/outline.ts';
import { type Path, segmentsOf } from '../../../tabletop/path.ts';
import { centreOf, distance, type Point, snapped, toward, within } from '../../../tabletop/point.ts';
import { type Walk, walkWithin } from '../../../tabletop/walk.ts';
import { checkLeap, LONGEST_DROP } from './climbing.ts';
import { checkStanding, footingFor, roofAt } from './ground.ts';
import { climbingPace } from './pace.ts';
import type { Model, Scenery, Table } from './state.ts';
import { mountOf } from './state.ts';

/** What a charger must pass a test for, and where it lands or stays if it fails. */
export interface Feat {
  readonly kind: 'up' | 'down' | 'dive' | 'leap';
  readonly at: Point;
}

export interface ChargeWay {
  readonly path: Path;
  /** As far as it goes on the charger's own level, where it can be intercepted. */
  readonly approach: Path;
  readonly feats: readonly Feat[];
}

/** One end of a way along the street, with what it costs to get between that and the roof. */
interface Ladder {
  readonly foot: Point;
  readonly brink: Point;
  readonly cost: number;
}

const DIVE_REACH = 2;

/** For a point in the street, itself. For one on a roof, the walls nearest to it and to the other end of the way. */
function laddersOf(table: Table, model: Model, at: Point, otherEnd: Point, climbed: number): Ladder[] {
  const house = roofAt(table, at);
  if (!house) return [{ foot: at, brink: at, cost: 0 }];
  const height = house.height - climbed;
  if (!within(height, climbingPace(table, model))) return [];
  return footholds(house, model, [otherEnd, at])
    .filter(({ foot }) => !checkStanding(table, model, foot, 0, true))
    .map(({ foot, brink }) => ({ foot, brink, cost: height + distance(brink, at) }));
}

/** Places against a house's walls: those nearest to some points, then the middle of each wall. */
function footholds({ outline }: Scenery, { radius }: Model, near: readonly Point[]): Omit<Ladder, 'cost'>[] {
  const walls = segmentsOf([...outline.points, ...outline.points.slice(0, 1)]);
  return [...near, ...walls.map(([from, to]) => centreOf([from, to]))].map((point) => {
    const brink = closestOn(point, outline);
    const beyond = toward(brink, centreOf(outline.points), -1);
    const outside = gapTo(point, outline) > 0.01 ? point : beyond;
    const square = closestOn(outside, outline);
    return { brink: square, foot: snapped(toward(square, outside, radius + 0.05)) };
  });
}

function byClimbing(table: Table, model: Model, at: Point, allowance: number): ChargeWay | undefined {
  const aloft = model.level > 0;
  for (const down of laddersOf(table, model, model.at, at, model.climbed)) {
    const walker = { ...model, at: down.foot, level: 0 };
    const footing = footingFor(table, walker, allowance);
    for (const up of laddersOf(table, model, at, model.at, 0)) {
      const left = allowance - down.cost - up.cost;
      const street: Walk | undefined = left < 0 ? undefined : walkWithin(walker, up.foot, footing, left);
      if (!street) continue;
      const descent: Feat[] = aloft ? [{ kind: 'down', at: down.foot }] : [];
      const ascent: Feat[] = roofAt(table, at) ? [{ kind: 'up', at: up.foot }] : [];
      return {
        path: [...(aloft ? [model.at] : []), ...street.path, ...(ascent.length > 0 ? [at] : [])],
        approach: aloft ? [model.at, down.brink] : street.path,
        feats: [...descent, ...ascent],
      };
    }
  }
  return undefined;
}

function byJumping(table: Table, model: Model, at: Point, allowance: number): ChargeWay | undefined {
  const start = roofAt(table, model.at);
  if (!start || !within(distance(model.at, at), allowance)) return undefined;
  const way = (kind: Feat['kind']): ChargeWay => ({
    path: [model.at, at],
    approach: [model.at],
    feats: [{ kind, at }],
  });
  if (roofAt(table, at)) return checkLeap(table, model, at) ? undefined : way('leap');
  const nearFoot = within(gapTo(at, start.outline), DIVE_REACH + model.radius);
  return model.level <= LONGEST_DROP && nearFoot ? way('dive') : undefined;
}

/** By a jump where one will do. */
export function wayBetweenLevels(table: Table, model: Model, at: Point, allowance: number): ChargeWay | undefined {
  if (mountOf(table, model)) return undefined;
  return byJumping(table, model, at, allowance) ?? byClimbing(table, model, at, allowance);
}
