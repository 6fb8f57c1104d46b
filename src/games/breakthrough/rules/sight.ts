// Line of sight and cover (BR-14, BR-30).
import { remembered } from '../../../engine/remembered.ts';
import { disc, firstContact, gapTo, isBeyond, type Outline } from '../../../tabletop/outline.ts';
import { type Base, gap, type Point, TOLERANCE, within } from '../../../tabletop/point.ts';
import { type Figure, type Sight, sightOf } from '../../../tabletop/sight.ts';
import { extentOf, isInfantry, isSolid, type Scenery, type Table, type Unit } from './state.ts';

function figureOf({ at, radius }: Base): Figure {
  return { at, radius, level: 0, stature: Math.max(1.2, radius * 1.6) };
}

function isIn(at: Point, outline: Outline): boolean {
  return !isBeyond(at, 0, outline) && gapTo(at, outline) <= 0;
}

function sightOver(terrain: readonly Scenery[], from: Base, to: Base): Sight {
  // A bunker or a ruin hides what is behind it, but neither those inside nor their view.
  const isInside = ({ kind, outline }: Scenery): boolean =>
    (kind === 'bunker' || kind === 'ruin') && (isIn(from.at, outline) || isIn(to.at, outline));
  const between = terrain.filter((feature) => !isInside(feature));
  return sightOf(figureOf(from), figureOf(to), between);
}

export function sightBetween({ terrain }: Table, from: Base, to: Base): Sight {
  return sightOver(terrain, from, to);
}

function looksAt(terrain: readonly Scenery[], from: Base, others: readonly Base[]): boolean {
  const { at, radius } = extentOf(others);
  const inTheWay = terrain.filter(
    ({ outline }) => firstContact(from.at, at, radius + TOLERANCE, outline) !== undefined,
  );
  return others.some((other) => inTheWay.length === 0 || sightOver(inTheWay, from, other) !== 'none');
}

/** A model that has looked at a unit need not look again until one of them changes. */
const sightings = remembered((terrain: readonly Scenery[]) =>
  remembered((others: readonly Base[]) => remembered((from: Base) => looksAt(terrain, from, others))),
);

export function seesAny({ terrain }: Table, from: Base, others: readonly Base[]): boolean {
  return sightings(terrain)(others)(from);
}

function isBehindBarricades(table: Table, { models }: Unit, shooter: Base): boolean {
  const barricades = table.works.filter(({ kind }) => kind === 'barricade');
  if (barricades.length === 0) return false;
  const shields = (barricade: Base, model: Base): boolean =>
    within(gap(model, barricade), 1) && firstContact(shooter.at, model.at, model.radius, disc(barricade)) !== undefined;
  const shielded = models.filter((model) => barricades.some((barricade) => shields(barricade, model)));
  return shielded.length * 2 > models.length;
}

export function hasCover(table: Table, target: Unit, shooter: Base): boolean {
  const infantry = isInfantry(table, target);
  if (infantry && isBehindBarricades(table, target, shooter)) return true;
  const isInTerrain = ({ at }: Base): boolean =>
    table.terrain.some((feature) => !isSolid(feature) && isIn(at, feature.outline));
  const isHiddenEnough = (model: Base): boolean => infantry || sightBetween(table, shooter, model) !== 'clear';
  return target.models.every((model) => isInTerrain(model) && isHiddenEnough(model));
}
