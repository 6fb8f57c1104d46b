// A unit drawn up as its player says: in a line, a column, a block or along cover (BR-29).

import type { NamedField, Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { FORMATIONS, type Formation, slotsOf } from '../../../tabletop/formations.ts';
import { disc } from '../../../tabletop/outline.ts';
import { type Base, bearing, centreOf, distance, nearest, type Point, snapped } from '../../../tabletop/point.ts';
import { isRefusal, refuse } from '../../../tabletop/refusals.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { Crowd } from './crowd.ts';
import { COHERENCY, footprintOf, joins, Surroundings } from './room.ts';
import { fault } from './spec.ts';
import { foesOf, isBarred, type Model, type Table, type Unit } from './state.ts';
import { offeredUnit } from './tags.ts';

/** The `how` that leaves a moving unit's models as they stand, and packs an arriving one's together. */
const AS_IT_IS = 'ranks';
/** Between two bases. */
const ELBOW_ROOM = 0.25;

export function formationIn(how: Value | undefined): Formation | undefined {
  if (how === undefined || how === AS_IT_IS) return undefined;
  return FORMATIONS.find((each) => each === how) ?? refuse(fault(29, 'unknown'));
}

/** The formations in which a unit can stand at the place given. A lone model has none. */
export function formationField(
  table: Table,
  place: (unit: Unit, to: Value | undefined, formation: Formation) => readonly Model[] | Refusal,
): NamedField<'how'> {
  const formations = (unit: Unit, to: Value | undefined): Value[] =>
    memo(table, `formations ${unit.tag} ${to}`, () => [
      AS_IT_IS,
      ...FORMATIONS.filter((formation) => !isRefusal(place(unit, to, formation))),
    ]);
  return {
    name: 'how',
    aside: true,
    choices({ from, to }) {
      const unit = offeredUnit(table, from);
      if (unit.models.length < 2) return undefined;
      return {
        usual: AS_IT_IS,
        // Most orders name none, and then none is tried.
        get values() {
          return formations(unit, to);
        },
      };
    },
  };
}

/** A place for each model, the first at the point, facing the nearest enemy or else the far side. */
function placesFor(table: Table, unit: Unit, at: Point, formation: Formation): Point[] | Refusal {
  const enemies = foesOf(table, unit.seat).flatMap(({ models }) => models);
  const threat = nearest({ at, radius: 0 }, enemies);
  const forward = unit.seat === table.attacker ? 90 : 270;
  const radius = Math.max(...unit.models.map((model) => model.radius));
  const open = table.terrain.filter((feature) => !isBarred(table, unit, feature));
  const barricades = table.works.filter(({ kind }) => kind === 'barricade').map((work) => ({ outline: disc(work) }));
  const slots = slotsOf(formation, {
    at,
    radius,
    facing: threat ? bearing(at, threat.at) : forward,
    spacing: 2 * radius + ELBOW_ROOM,
    count: unit.models.length,
    terrain: [...table.terrain, ...barricades],
    isEntered: (outline) => open.some((feature) => feature.outline === outline),
  });
  if (slots.length === 0) return fault(29, 'no-cover');
  // Those for whom the cover is too short stand as near to the others as they can.
  return unit.models.map((_, index) => slots[index] ?? centreOf(slots));
}

export interface Posting {
  readonly model: Model;
  readonly wish: Point;
}

/** Swaps places between two models for as long as that evens out how far they have to go. */
function matched(models: readonly Model[], places: readonly Point[]): Posting[] {
  const postings = places.map((wish, index) => ({ wish, model: must(models[index], 'model') }));
  const strain = (model: Model, wish: Point): number => distance(model.at, wish) ** 2;
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const [index, one] of postings.entries()) {
      for (const other of postings.slice(0, index)) {
        const asItIs = strain(one.model, one.wish) + strain(other.model, other.wish);
        if (strain(one.model, other.wish) + strain(other.model, one.wish) > asItIs - 0.01) continue;
        const { model } = one;
        one.model = other.model;
        other.model = model;
        isSettled = false;
      }
    }
  }
  return postings;
}

/** Where each model of a moving unit would like to be, in the order in which they take their places. */
export function postingsFor(table: Table, unit: Unit, to: Point, formation: Formation): Posting[] | Refusal {
  const places = placesFor(table, unit, to, formation);
  if (isRefusal(places)) return places;
  if (formation === 'along') return matched(unit.models, places);
  const [x, y] = centreOf(places);
  const centred = places.map(([east, south]) => snapped([east + to[0] - x, south + to[1] - y]));
  return matched(unit.models, centred).sort((a, b) => distance(a.wish, to) - distance(b.wish, to));
}

/** As `setDown`, in a formation. It bends where the zone or the ground is in the way. */
export function drawUp(
  table: Table,
  unit: Unit,
  at: Point,
  formation: Formation,
  allowed: (base: Base) => Refusal | undefined,
): Model[] | Refusal {
  const places = placesFor(table, unit, at, formation);
  if (isRefusal(places)) return places;
  const surroundings = new Surroundings(table, unit, at, Infinity);
  const objection = (base: Base): Refusal | undefined => allowed(base) ?? surroundings.check(base);
  const placed: Model[] = [];
  const crowd = new Crowd();
  for (const [index, model] of unit.models.entries()) {
    const { radius } = model;
    const wish = must(places[index], 'place');
    const refusal = index === 0 ? objection({ at: wish, radius }) : undefined;
    if (refusal) return refusal;
    const fits = (spot: Point): boolean => joins({ at: spot, radius }, crowd) && !objection({ at: spot, radius });
    const anchor = nearest({ at: wish, radius }, placed)?.at ?? wish;
    const spot = nearestSpot(wish, COHERENCY, 0.5, fits) ?? nearestSpot(anchor, footprintOf(unit), 0.55, fits);
    if (!spot) return fault(29, 'no-room', { piece: unit.tag });
    placed.push({ ...model, at: spot });
    crowd.add({ at: spot, radius });
  }
  return placed;
}
