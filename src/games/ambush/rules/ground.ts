// Where a model can stand, and what lies in its way (AM-13).
import type { Refusal } from '../../../engine/game.ts';
import { disc, gapTo, intrudes, isNear, type Outline } from '../../../tabletop/outline.ts';
import { endOf, type Path } from '../../../tabletop/path.ts';
import { gap, overlaps, type Point, within } from '../../../tabletop/point.ts';
import type { Ground } from '../../../tabletop/route.ts';
import { margin, nearestSpot } from '../../../tabletop/spots.ts';
import { approach, type Footing, type Walk } from '../../../tabletop/walk.ts';
import { fault } from './spec.ts';
import { areFoes, isLevelWith, isOnTable, type Model, type Scenery, type Table } from './state.ts';

/** Only a charge ends nearer to an enemy than this. */
const ARMS_LENGTH = 0.25;
export const COSTS: Partial<Record<Scenery['kind'], number>> = { rubble: 2, trees: 2, water: 4 };

export function isSolid({ kind }: Scenery): boolean {
  return kind === 'house' || kind === 'wall';
}

export function housesOf({ terrain }: Table): Scenery[] {
  return terrain.filter(({ kind }) => kind === 'house');
}

export function roofAt({ terrain }: Table, at: Point): Scenery | undefined {
  return terrain.find(({ kind, outline }) => kind === 'house' && isNear(at, 0, outline));
}

export function levelAt(table: Table, at: Point): number {
  return roofAt(table, at)?.height ?? 0;
}

export function checkStanding(
  table: Table,
  model: Model,
  at: Point,
  level: number,
  charging = false,
): Refusal | undefined {
  const base = { at, radius: model.radius };
  if (!within(0, margin(table, base))) return fault(13, 'off-table', { by: -margin(table, base) });
  for (const other of table.models) {
    const apart = gap(base, other);
    if (apart > ARMS_LENGTH || other.tag === model.tag || !isOnTable(other) || !isLevelWith(other, { level })) continue;
    if (overlaps(base, other)) return fault(13, 'overlap', { other: other.tag, by: -apart });
    if (!charging && areFoes(table, model, other))
      return fault(13, 'too-close', { other: other.tag, by: ARMS_LENGTH + 0.01 - apart });
  }
  if (level > 0) return levelAt(table, at) === level ? undefined : fault(13, 'off-roof');
  const solid = table.terrain.find((feature) => isSolid(feature) && intrudes(base, feature.outline));
  return solid && fault(13, 'in-terrain', { by: model.radius - gapTo(at, solid.outline) });
}

/** The table with only the models and scenery that bear on standing within `reach` of a model, for trying many places. */
export function surroundings(table: Table, model: Model, reach: number): Table {
  const most = reach + model.radius + 1;
  return {
    ...table,
    models: table.models.filter((other) => isOnTable(other) && gap(model, other) < most),
    terrain: table.terrain.filter(({ outline }) => isNear(model.at, most, outline)),
  };
}

function wallsFor(table: Table, model: Model): Ground {
  const roof = model.level > 0 ? roofAt(table, model.at) : undefined;
  if (roof) return { obstacles: [], allows: (at) => gapTo(at, roof.outline) < 0 };
  return {
    obstacles: housesOf(table).map(({ outline }) => outline),
    allows: (at) => within(0, margin(table, { at, radius: model.radius })),
  };
}

/** Friends let each other by. */
export function footingFor(table: Table, model: Model, reach: number): Footing {
  const { obstacles, allows } = wallsFor(table, model);
  const near = (outline: Outline): boolean => isNear(model.at, reach + model.radius, outline);
  const blocks = (other: Model): boolean =>
    isOnTable(other) && gap(model, other) < reach && isLevelWith(model, other) && areFoes(table, model, other);
  return {
    obstacles: [...obstacles.filter(near), ...table.models.filter(blocks).map(disc)],
    goings: table.terrain
      .filter((each) => model.level === 0 && COSTS[each.kind] && near(each.outline))
      .map(({ kind, outline }) => ({ outline, cost: COSTS[kind] ?? 1 })),
    allows,
  };
}

/** As far towards a goal as an allowance takes a model. */
export function headFor(table: Table, model: Model, goal: Point, allowance: number): Walk {
  const isFree = (at: Point): boolean => !checkStanding(table, model, at, model.level);
  return approach(model, goal, allowance, footingFor(table, model, allowance), wallsFor(table, model), isFree);
}

export function follow(model: Model, path: Path): void {
  model.at = endOf(path);
  model.trail = path;
  if (path.length > 1) model.climbed = 0;
}

/** Where a model that comes off a roof lands. */
export function groundNear(table: Table, model: Model, wish: Point): Point | undefined {
  return nearestSpot(wish, 12, 0.4, (at) => !checkStanding(table, model, at, 0));
}
