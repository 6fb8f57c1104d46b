// Gathering the effects that apply, and what they come to. The game says what is true; this knows no game.

import type { Deed, Figure, Permit } from './terms.ts';
import type { Condition, Does, Effect, EffectOf, Test } from './vocabulary.ts';

/** A special rule, a trait, a skill or a spell. */
export interface Named {
  readonly name: string;
  readonly effects: readonly Effect[];
}

/** An effect, and the name of its rule for the log. */
export interface Active<Kind extends Does = Does> {
  readonly rule: string;
  readonly effect: EffectOf<Kind>;
}

/** Whether a test is true, leaving its `not` aside; undefined where it has no meaning, which fails either way. */
export type Judge = (test: Test) => boolean | undefined;

type Signature = Readonly<Record<'deed' | 'when' | 'to', string>>;

const signatures = new WeakMap<Effect, Signature>();

function signatureOf(effect: Effect): Signature {
  const known = signatures.get(effect);
  if (known) return known;
  const { via, to, when = [], ...rest } = effect;
  const signature = {
    deed: JSON.stringify(Object.entries(rest).sort()),
    when: JSON.stringify(when),
    to: JSON.stringify(to ?? {}),
  };
  signatures.set(effect, signature);
  return signature;
}

function without<Each extends Active>(
  actives: readonly Each[],
  repeats: (one: Effect, other: Effect) => boolean,
): Each[] {
  const isTwin = (one: Active, other: Active): boolean =>
    one.rule === other.rule &&
    signatureOf(one.effect).deed === signatureOf(other.effect).deed &&
    repeats(one.effect, other.effect);
  return actives.filter((one, index) => actives.findIndex((other) => one === other || isTwin(one, other)) === index);
}

export function activesOf(rules: readonly Named[]): Active[] {
  const actives = rules.flatMap(({ name, effects }) => effects.map((effect) => ({ rule: effect.via ?? name, effect })));
  return without(actives, (one, other) =>
    (['when', 'to'] as const).every((part) => signatureOf(one)[part] === signatureOf(other)[part]),
  );
}

/** Among effects that hold, a rule that reaches a piece twice counts once, even if one that names it words it otherwise. */
export function distinct<Each extends Active>(actives: readonly Each[]): Each[] {
  return without(
    actives,
    (one, other) =>
      one.to?.who === other.to?.who && (one.via !== other.via || signatureOf(one).when === signatureOf(other).when),
  );
}

export function holds(conditions: readonly Condition[] | undefined, judge: Judge): boolean {
  const passes = (test: Test): boolean => judge(test) === !test.not;
  return conditions?.every((each) => (each.is === 'any' ? each.of.some(passes) : passes(each))) ?? true;
}

export function applying<Each extends Active>(actives: readonly Each[], judge: Judge): Each[] {
  return actives.filter(({ effect }) => holds(effect.when, judge));
}

export function isBetween(
  value: number,
  { least = -Infinity, most = Infinity }: { least?: number; most?: number },
): boolean {
  return value >= least && value <= most;
}

export function doing<Kind extends Does, Each extends Active>(
  actives: readonly Each[],
  does: Kind,
): (Each & Active<Kind>)[] {
  return actives.filter((active): active is Each & Active<Kind> => active.effect.does === does);
}

export function permitting(actives: readonly Active[], what: Permit): Active | undefined {
  return actives.find(({ effect }) => effect.does === 'permit' && effect.what === what);
}

export function forbidding(actives: readonly Active[], what: Deed): Active | undefined {
  return actives.find(({ effect }) => effect.does === 'forbid' && effect.what === what);
}

/** The sum of the modifiers that are not dice. */
export function bonusTo(actives: readonly Active[], what: Figure): number {
  let bonus = 0;
  for (const { effect } of actives)
    if (effect.does === 'modify' && effect.what === what) bonus += Number(effect.by) || 0;
  return bonus;
}

/** The values that effects give it in place of its own. The last counts, where the game does not take the best. */
export function settingsOf(actives: readonly Active[], what: Figure): string[] {
  const values: string[] = [];
  for (const { effect } of actives) if (effect.does === 'set' && effect.what === what) values.push(effect.value);
  return values;
}

export function factorOf(actives: readonly Active[], what: Figure): number {
  let factor = 1;
  for (const { effect } of actives) if (effect.does === 'multiply' && effect.what === what) factor *= effect.by;
  return factor;
}

/** Set, then multiplied, then added to. */
export function figureOf(actives: readonly Active[], what: Figure, own: number): number {
  if (actives.length === 0) return own;
  const base = Number(settingsOf(actives, what).at(-1) ?? own);
  const factor = factorOf(actives, what);
  return (factor === 1 ? base : Math.ceil(base * factor)) + bonusTo(actives, what);
}
