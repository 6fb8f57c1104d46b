// The effects that reach a unit: its own, those that linger on it, and the auras round it (BR-39).

import { remembered } from '../../../engine/remembered.ts';
import { applying, distinct } from '../../../tabletop/effects/active.ts';
import { fits } from '../../../tabletop/effects/keywords.ts';
import type { Does, Scope } from '../../../tabletop/effects/vocabulary.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import type { Datasheet } from './army.ts';
import { bookOf, type Entry, type Index, spellIndex } from './book.ts';
import type { Topic } from './played.ts';
import { judgeOf, keywordsOf, type Scene } from './scene.ts';
import { isWithin, type Model, sheetOf, type Table, type Unit } from './state.ts';

export interface Held<Kind extends Does = Does> extends Entry<Kind> {
  /** The unit whose aura it is. */
  readonly source?: Unit;
}

const NONE: readonly Held[] = [];

/** By topic, then by datasheet. Most topics have no aura in either army, and then no distance is measured. */
const aurasOf = remembered((sheets: readonly Datasheet[]): ReadonlyMap<Topic, readonly (readonly Entry[])[]> => {
  const shelves = sheets.map((sheet) => bookOf(sheet).auras);
  const topics = new Set(shelves.flatMap((shelf) => [...shelf.keys()]));
  return new Map([...topics].map((topic) => [topic, shelves.map((shelf) => shelf.get(topic) ?? NONE)]));
});

function withSpells(written: readonly Entry[], { spells }: Unit, shelf: keyof Index, topic: Topic): readonly Entry[] {
  if (spells.length === 0) return written;
  return [...written, ...spells.flatMap((spell) => spellIndex(spell)[shelf].get(topic) ?? [])];
}

/** The models that a rule works from. */
export function bearersOf({ models }: Unit, carrier: number | undefined): readonly Model[] {
  return carrier === undefined ? models : models.filter(({ kind }) => kind === carrier);
}

/** Whether a unit is among those that `source` deals a rule out to. */
export function isReached(table: Table, source: Unit, carrier: number | undefined, to: Scope, unit: Unit): boolean {
  const isSelf = source.tag === unit.tag;
  if (to.who === 'model' || to.who === 'unit') return isSelf;
  const seat = to.who === 'friends' ? source.seat : 1 - source.seat;
  if (unit.seat !== seat || (to.others && isSelf) || !fits(to.keywords, keywordsOf(table, unit))) return false;
  const bearers = bearersOf(source, carrier);
  const { within: reach, wholly } = to;
  if (reach === undefined || bearers.length === 0) return bearers.length > 0;
  if (unit.status !== 'table' || !isWithin(unit, source, reach)) return false;
  const isNear = (model: Model): boolean => within(leastGap(model, bearers), reach);
  return wholly ? unit.models.every(isNear) : unit.models.some(isNear);
}

/** All that may bear on a topic for any of a unit's models, before conditions are judged. */
export function gather(table: Table, unit: Unit, topic: Topic): readonly Held[] {
  let held: readonly Held[] = withSpells(bookOf(sheetOf(table, unit)).own.get(topic) ?? NONE, unit, 'own', topic);
  const auras = aurasOf(table.sheets).get(topic);
  for (const other of table.units) {
    const written = auras?.[other.sheet] ?? NONE;
    if ((written.length === 0 && other.spells.length === 0) || other.status !== 'table') continue;
    // A look ahead has the unit somewhere else than the table does.
    const source = other.tag === unit.tag ? unit : other;
    for (const entry of withSpells(written, source, 'auras', topic)) {
      const { to } = entry.effect;
      if (to && isReached(table, source, entry.carrier, to, unit)) held = [...held, { source, ...entry }];
    }
  }
  return held;
}

function isHeldBy({ table, unit, model }: Scene, { carrier, source, effect: { to } }: Held): boolean {
  if (source) return true;
  const isOwn = to?.who === 'model' || to?.who === 'unit';
  if (isOwn && !fits(to.keywords, keywordsOf(table, unit, model))) return false;
  if (carrier === undefined) return true;
  return model && to?.who !== 'unit' ? model.kind === carrier : bearersOf(unit, carrier).length > 0;
}

/** Those that hold in a scene, each rule once. With no model in it, what any of the unit's models has counts. */
export function inScene(held: readonly Held[], scene: Scene): readonly Held[] {
  if (held.length === 0) return held;
  const holding = applying(
    held.filter((each) => isHeldBy(scene, each)),
    judgeOf(scene),
  );
  // Each bearer of these offers something of its own.
  const isPersonal = ({ effect }: Held): boolean => ['leadership', 'bodyguard', 'intercept'].includes(effect.does);
  return holding.length < 2 || holding.some(isPersonal) ? holding : distinct(holding);
}

export function effectsOn(table: Table, unit: Unit, topic: Topic, foe?: Unit): readonly Held[] {
  const held = gather(table, unit, topic);
  return held.length === 0
    ? held
    : inScene(
        held.filter(({ effect }) => !effect.incoming),
        { table, unit, foe },
      );
}

/** With what the foe's own rules do to those who come at it. */
export function effectsAgainst(table: Table, unit: Unit, topic: Topic, foe: Unit): readonly Held[] {
  const incoming = gather(table, foe, topic).filter(({ effect }) => effect.incoming);
  return [
    ...effectsOn(table, unit, topic, foe),
    ...inScene(incoming, { table, unit: foe, foe: unit, isDefending: true }),
  ];
}
