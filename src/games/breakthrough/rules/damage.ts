// Wounds, casualties and wrecks (BR-30, BR-33).

import type { Dice } from '../../../engine/dice.ts';
import { sum } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { rollAmount } from '../../../tabletop/effects/amounts.ts';
import type { EffectOf } from '../../../tabletop/effects/vocabulary.ts';
import { placeOf } from '../../../tabletop/pieces.ts';
import { type Point, within } from '../../../tabletop/point.ts';
import { EXPLOSION } from './built-in.ts';
import { nextCasualty } from './exposure.ts';
import { gather, inScene } from './gathering.ts';
import { isLost, isResilient, nothingSpared, type Spared } from './resilience.ts';
import type { Cause } from './scene.ts';
import type { Play } from './spec.ts';
import {
  apart,
  centre,
  fullStrength,
  is,
  isLarge,
  kindOf,
  type Loss,
  type Model,
  NOBODY,
  passengersOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  woundsLeft,
} from './state.ts';

export function harm(unit: Unit, model: Model, damage: number): void {
  if (model.wounds > damage) {
    unit.models = unit.models.map((each) => (each === model ? { ...model, wounds: model.wounds - damage } : each));
  } else {
    unit.models = unit.models.filter((each) => each !== model);
    unit.losses += 1;
  }
}

interface Blow {
  readonly count: number;
  readonly cause: Cause;
  /** What a slain model does not take goes to the next. */
  readonly spills: boolean;
}

/** Takes wounds off a unit, but for those that its rules spare it. `next` gives the model that they fall on. */
export function wear(dice: Dice, table: Table, unit: Unit, next: () => Model, blow: Blow, spared: Spared): void {
  const { count, cause, spills } = blow;
  const isRolled = isResilient(table, unit);
  let left = count;
  do {
    const victim = next();
    let lost = 0;
    for (; left > 0 && lost < victim.wounds; left--)
      lost += Number(
        !isRolled || isLost(dice, table, unit, { ...victim, wounds: victim.wounds - lost }, cause, spared),
      );
    harm(unit, victim, lost);
  } while (spills && left > 0 && unit.models.length > 0);
}

/** Tells which rules spared a unit, and wounds its bodyguards. */
export function settleSpared(play: Play, unit: Unit, { rules, diverted }: Spared): void {
  for (const word of rules) play.announce('spared', { piece: unit.tag, word });
  for (const [tag, count] of diverted) {
    const guard = tagged(play.table, tag);
    if (guard?.status === 'table') inflict(play, guard, 'wounds', count, centre(guard));
  }
}

/** How many of some mortal wounds a unit's rules do not spare it. */
export function unspared(play: Play, unit: Unit, count: number, from: Point, source?: Cause['source']): number {
  const { table, dice } = play;
  if (count === 0 || !isResilient(table, unit)) return count;
  const copy = { ...unit };
  const spared = nothingSpared();
  const blow = { count, cause: { isMortal: true, source }, spills: true };
  wear(dice, table, copy, () => nextCasualty(table, copy, from), blow, spared);
  const lost = woundsLeft(unit) - woundsLeft(copy);
  settleSpared(play, unit, spared);
  return unit.models.length > 0 ? lost : 0;
}

/** By the models that are left. */
export function woundsLost(table: Table, unit: Unit): number {
  return sum(unit.models.map((model) => kindOf(table, unit, model).profile.W - model.wounds));
}

/** Gives back up to so many wounds, and says how many. */
export function heal(table: Table, unit: Unit, most: number): number {
  let spare = most;
  unit.models = unit.models.map((model) => {
    const healed = Math.min(spare, kindOf(table, unit, model).profile.W - model.wounds);
    spare -= healed;
    return { ...model, wounds: model.wounds + healed };
  });
  return most - spare;
}

export function lostSince({ models }: Unit, before: readonly Model[]): Model[] {
  return before.filter((model) => !models.some(({ at }) => at === model.at));
}

/** An empty building is nobody's. */
export function vacate(table: Table, host: Unit): void {
  if (is(table, host, 'building') && passengersOf(table, host).length === 0) host.seat = NOBODY;
}

/** Mortal wounds allow no save, and spill from model to model. `victim` is the model that the player picked. */
export function takeLosses(play: Play, unit: Unit, loss: Loss, count: number, from: Point, victim?: Model): void {
  const before = unit.models;
  const damage = loss === 'wounds' ? 1 : Infinity;
  if (victim) harm(unit, victim, count * damage);
  for (let left = victim ? 0 : count; left > 0 && unit.models.length > 0; left--)
    harm(unit, nextCasualty(play.table, unit, from), damage);
  if (loss === 'wounds') play.announce('mortal', { piece: unit.tag, count, slain: before.length - unit.models.length });
  // Those who run away leave no wreck to explode.
  clearUp(play, unit, before, loss !== 'flight');
}

/** The same, with a question first for a player who picks each casualty. */
function inflict(play: Play, unit: Unit, loss: Loss, count: number, from: Point): void {
  const asks = play.table.sides[unit.seat]?.casualties === 'each' && count > 0;
  if (asks) play.interrupt({ name: 'losses', seats: [unit.seat], facts: { piece: unit.tag, count, loss } });
  else takeLosses(play, unit, loss, count, from);
}

/** The same, once the unit's rules have had their say. */
export function suffer(
  play: Play,
  unit: Unit,
  loss: Loss,
  count: number,
  from = centre(unit),
  source?: Cause['source'],
): void {
  const left = loss === 'wounds' ? unspared(play, unit, count, from, source) : count;
  if (left > 0 || count === 0) inflict(play, unit, loss, left, from);
}

/** A unit's rule is for its large models, if it has any. A large vehicle with none has the usual one. */
function explosionOf(table: Table, unit: Unit, model: Model): EffectOf<'explode'> | undefined {
  const [own] = doing(inScene(gather(table, unit, 'explode'), { table, unit, model }), 'explode');
  if (!own) return isLarge(model) && is(table, unit, 'vehicle') ? EXPLOSION : undefined;
  const isCrew = own.carrier === undefined && !isLarge(model) && fullStrength(sheetOf(table, unit)).some(isLarge);
  return isCrew ? undefined : own.effect;
}

function explode(play: Play, unit: Unit, wreck: Model, { within: reach, amount }: EffectOf<'explode'>): void {
  const { table, dice } = play;
  play.announce('explodes', { piece: unit.tag });
  const radius = typeof reach === 'number' ? reach : rollAmount(dice, { amount: reach });
  for (const other of table.units)
    if (other.status === 'table' && within(apart(other, { models: [wreck] }), radius))
      suffer(play, other, 'wounds', rollAmount(dice, { amount }), wreck.at);
}

/** After an attack: takes a destroyed unit off, blows up its wrecks and lets its passengers out. */
export function clearUp(play: Play, unit: Unit, before: readonly Model[], mayExplode = true): void {
  const { table, dice } = play;
  const destroyed = unit.models.length === 0 && unit.status !== 'destroyed';
  const wrecks = mayExplode && unit.status === 'table' ? lostSince(unit, before) : [];
  if (destroyed) {
    const host = tagged(table, unit.host);
    unit.status = 'destroyed';
    unit.host = null;
    unit.trail = before.slice(0, 1).map(({ at }) => at);
    if (host) vacate(table, host);
    play.announce('destroyed', { piece: unit.tag });
  }
  const blasts = wrecks.flatMap((model) => {
    const explosion = explosionOf(table, unit, model);
    return explosion && dice.roll(6) >= explosion.needs ? [{ model, explosion }] : [];
  });
  for (const { model, explosion } of blasts) explode(play, unit, model, explosion);
  const [wreck] = before;
  if (!destroyed || !wreck) return;
  const place = { ...placeOf(wreck), radius: wreck.radius };
  for (const { tag, seat } of passengersOf(table, unit).toReversed())
    play.interrupt({ name: 'wreck', seats: [seat], facts: { piece: tag, ...place } });
}
