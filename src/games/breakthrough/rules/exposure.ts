// Which of a unit's models an attack meets, and how tough they are (BR-30).

import { best, must } from '../../../engine/lists.ts';
import { distance, type Point } from '../../../tabletop/point.ts';
import { alteredStat } from './figures.ts';
import { gather, inScene } from './gathering.ts';
import type { Scene } from './scene.ts';
import { centre, kindOf, type Model, profileOf, type Table, type Unit } from './state.ts';

/** The models that may be the next to suffer: the wounded, if there are any. */
export function exposed(table: Table, unit: Unit): readonly Model[] {
  const wounded = unit.models.filter((model) => model.wounds < kindOf(table, unit, model).profile.W);
  return wounded.length > 0 ? wounded : unit.models;
}

/** By its owner's standing order. The plainest are those of the most numerous kind. */
export function nextCasualty(table: Table, unit: Unit, from: Point): Model {
  const order = table.sides[unit.seat]?.casualties;
  const middle = centre(unit);
  const rank = (model: Model): number => {
    if (order === 'nearest') return -distance(model.at, from);
    if (order === 'farthest') return distance(model.at, from);
    const { count, profile } = kindOf(table, unit, model);
    return count * 100 - profile.Ld * 10 + distance(model.at, middle);
  };
  return must(best(exposed(table, unit), rank)[0], 'casualty');
}

/** Whether its player picks the next casualty, having a choice. */
export function picksCasualty(table: Table, unit: Unit): boolean {
  return table.sides[unit.seat]?.casualties === 'each' && exposed(table, unit).length > 1;
}

/** Of two as common, the higher. */
function commonest(all: readonly number[]): number {
  const [first = 1] = all;
  if (all.every((each) => each === first)) return first;
  const frequency = (toughness: number): number => all.filter((other) => other === toughness).length;
  return best([...new Set(all)], (toughness) => frequency(toughness) + toughness / 100)[0] ?? 1;
}

/** That of most of its models, against the attack of a scene. */
export function toughnessOf(table: Table, unit: Unit): (scene: Scene) => number {
  const held = gather(table, unit, 'T');
  const own = (model: Model): number => profileOf(table, unit, model).T;
  if (held.length > 0)
    return (scene) =>
      commonest(unit.models.map((model) => alteredStat(inScene(held, { model, ...scene }), 'T', own(model))));
  const toughness = commonest(unit.models.map(own));
  return () => toughness;
}
