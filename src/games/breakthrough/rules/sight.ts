// Line of sight and cover (BR-14, BR-30).

import { disc, firstContact, gapTo, isBeyond, type Outline, passesBy } from '../../../tabletop/outline.ts';
import { type Base, gap, type Point, within } from '../../../tabletop/point.ts';
import { type Figure, type Sight, sightOf } from '../../../tabletop/sight.ts';
import { crowdOf } from './crowd.ts';
import { isInfantry, isSolid, type Scenery, type Table, type Unit } from './state.ts';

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

interface Sightings {
  readonly terrain: readonly Scenery[];
  /** By the model that looked. */
  readonly seen: WeakMap<Base, boolean>;
}

/** By the models looked at. To look past terrain is dear, and need not be done again until one of the two changes. */
const sightings = new WeakMap<readonly Base[], Sightings>();

function sightingsOf({ terrain }: Table, others: readonly Base[]): Sightings['seen'] {
  const known = sightings.get(others);
  if (known?.terrain === terrain) return known.seen;
  const seen = new WeakMap<Base, boolean>();
  sightings.set(others, { terrain, seen });
  return seen;
}

/** Tells whether one of the `watchers` sees any of the `others`. */
export function lookout(table: Table, watchers: readonly Base[], others: readonly Base[]): (watcher: Base) => boolean {
  const near = crowdOf(watchers).extent;
  const far = crowdOf(others).extent;
  const width = Math.max(near.radius, far.radius);
  const between = table.terrain.filter(({ outline }) => !passesBy(near.at, far.at, width, outline));
  if (between.length === 0) return () => others.length > 0;
  const seen = sightingsOf(table, others);
  return (watcher) => {
    const known = seen.get(watcher);
    if (known !== undefined) return known;
    const sees = others.some((other) => sightOver(between, watcher, other) !== 'none');
    seen.set(watcher, sees);
    return sees;
  };
}

export function seesAny(table: Table, watchers: readonly Base[], others: readonly Base[]): boolean {
  return watchers.some(lookout(table, watchers, others));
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
