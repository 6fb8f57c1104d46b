// Wounds that are ignored, or taken by a bodyguard (BR-39).

import type { Dice } from '../../../engine/dice.ts';
import { best } from '../../../engine/lists.ts';
import { chanceOfAtLeast } from '../../../tabletop/d6.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { gather, type Held, inScene } from './gathering.ts';
import type { Cause } from './scene.ts';
import { type Model, type Table, type Unit, woundsLeft } from './state.ts';

/** What has come of some dice, besides the wounds lost. */
export interface Spared {
  /** The rules that kept a wound off. */
  readonly rules: Set<string>;
  /** Mortal wounds that bodyguards have taken on, by tag. */
  readonly diverted: Map<number, number>;
}

export function nothingSpared(): Spared {
  return { rules: new Set(), diverted: new Map() };
}

export function isResilient(table: Table, unit: Unit): boolean {
  return gather(table, unit, 'loss').length > 0;
}

function isAble(unit: Unit, { source }: Held, spared?: Spared): boolean {
  return (
    source !== undefined && source.tag !== unit.tag && woundsLeft(source) > (spared?.diverted.get(source.tag) ?? 0)
  );
}

function lossEffects(table: Table, unit: Unit, model: Model, cause: Cause): readonly Held[] {
  return inScene(gather(table, unit, 'loss'), { table, unit, model, cause, isDefending: true });
}

export function noteSpared(
  spared: Spared,
  { rule, effect, source }: Held<'bodyguard' | 'ignore-wounds'> | Held<'intercept'>,
): void {
  spared.rules.add(rule);
  const guard = effect.does === 'ignore-wounds' ? undefined : source?.tag;
  if (guard) spared.diverted.set(guard, (spared.diverted.get(guard) ?? 0) + 1);
}

/** The friend that is likeliest to take a whole attack. */
export function interceptorOf(
  table: Table,
  unit: Unit,
  model: Model,
  cause: Cause,
  spared?: Spared,
): Held<'intercept'> | undefined {
  const held = lossEffects(table, unit, model, cause);
  if (held.length === 0) return undefined;
  const guards = doing(held, 'intercept').filter((guard) => isAble(unit, guard, spared));
  return best(guards, ({ effect }) => -effect.needs)[0];
}

/** The rolls that stand between a model and one lost wound, in order: the best bodyguard's, then its own best. */
function barriers(
  table: Table,
  unit: Unit,
  model: Model,
  cause: Cause,
  spared?: Spared,
): Held<'bodyguard' | 'ignore-wounds'>[] {
  const held = lossEffects(table, unit, model, cause);
  if (held.length === 0) return [];
  const guards = doing(held, 'bodyguard').filter((guard) => isAble(unit, guard, spared));
  const own = cause.isSure ? [] : doing(held, 'ignore-wounds');
  const easiest = <Each extends Held<'bodyguard' | 'ignore-wounds'>>(all: Each[]): Each[] =>
    best(all, ({ effect }) => -effect.needs).slice(0, 1);
  return [...easiest(guards), ...easiest(own)];
}

export function chanceToLose(table: Table, unit: Unit, model: Model, cause: Cause): number {
  return barriers(table, unit, model, cause).reduce(
    (chance, { effect }) => chance * (1 - chanceOfAtLeast(effect.needs)),
    1,
  );
}

/** Rolls for one wound. */
export function isLost(dice: Dice, table: Table, unit: Unit, model: Model, cause: Cause, spared: Spared): boolean {
  const kept = barriers(table, unit, model, cause, spared).find(({ effect }) => dice.roll(6) >= effect.needs);
  if (kept) noteSpared(spared, kept);
  return !kept;
}
