// What some sentences of a rule do to the effects of the others.

import { reachesOthers } from '../about.ts';
import { fits, folded } from '../keywords.ts';
import type { Condition, Effect, Keywords, Trigger } from '../vocabulary.ts';
import { distinct } from './conditions.ts';
import type { Amendment } from './meaning.ts';
import type { Setting } from './setting.ts';

function withFamily(effect: Effect, names: readonly string[], keepsOwn: boolean): Effect {
  const when = effect.when?.map((test) =>
    test.is === 'weapon' && test.names ? { ...test, names: [...(keepsOwn ? test.names : []), ...names] } : test,
  );
  return when ? { ...effect, when } : effect;
}

/** To spare RED PSYKERS from what befalls PSYKERS is to spare the RED. */
function sparing(effect: Effect, spared: Keywords): Effect | undefined {
  const { to } = effect;
  if (spared.none || (to?.who !== 'friends' && to?.who !== 'enemies')) return undefined;
  const { any = [], none = [] } = to.keywords ?? {};
  const isImplied = (keyword: string): boolean =>
    any.length > 0 && any.every((all) => all.map(folded).includes(folded(keyword)));
  const telling = spared.any.map((all) => all.filter((keyword) => !isImplied(keyword)));
  if (telling.some((all) => all.length !== 1)) return undefined;
  return { ...effect, to: { ...to, keywords: { any, none: [...none, ...telling.flat()] } } };
}

function heldBy(effect: Effect, keywords: Keywords, { owned }: Setting): Effect | undefined {
  if (fits(keywords, owned)) return effect;
  return reachesOthers(effect) ? undefined : { ...effect, when: [{ is: 'self', keywords }, ...(effect.when ?? [])] };
}

function raised(effect: Effect, on: Trigger, amount: string): Effect | Effect[] | undefined {
  if (effect.does !== 'mortal') return effect;
  const { least = 0 } = on;
  const isAbove =
    effect.on?.roll === on.roll && effect.on.unmodified === on.unmodified && (effect.on.least ?? 7) < least;
  if (!effect.on || !isAbove) return undefined;
  return [
    { ...effect, on: { ...effect.on, most: least - 1 } },
    { ...effect, on, amount },
  ];
}

/** Each of the pair gives its own, and the rest is added once. */
function paired(effect: Effect, count: number, { rule }: Setting): Effect | Effect[] | undefined {
  if (effect.does !== 'extra-attacks') return effect;
  const by = count - 2 * Number(effect.count);
  const when: Condition[] = [{ is: 'carries', name: rule, count: 2 }];
  return by > 0 ? [effect, { does: 'modify', what: 'A', by, when }] : undefined;
}

function amendedOnce(effect: Effect, amendment: Amendment, setting: Setting): Effect | Effect[] | undefined {
  switch (amendment.kind) {
    case 'family':
    case 'more-of-family':
      return withFamily(effect, amendment.names, amendment.kind === 'more-of-family');
    case 'spared':
      return sparing(effect, amendment.keywords);
    case 'holders':
      return heldBy(effect, amendment.keywords, setting);
    case 'greater':
      return raised(effect, amendment.on, amendment.amount);
    case 'paired':
      return paired(effect, amendment.count, setting);
    case 'turns-again':
      return effect.does === 'forbid' && effect.what === 'turn-about' ? [] : effect;
    case 'unknown-holders':
      return undefined;
  }
}

/** Undefined if the vocabulary cannot say the result. */
export function amended(effects: readonly Effect[], amendment: Amendment, setting: Setting): Effect[] | undefined {
  const changed = effects.flatMap((effect) => amendedOnce(effect, amendment, setting));
  return changed.every((effect) => effect !== undefined) ? changed : undefined;
}

/** Some effects are stated over two sentences: a scout's move and then its limit, a choice and then its price. */
export function merged(effects: readonly Effect[]): Effect[] {
  const all: Effect[] = [];
  for (const effect of effects) {
    const last = all.at(-1);
    if (last?.does === 'scout' && effect.does === 'scout') all[all.length - 1] = { ...last, beyond: effect.beyond };
    else if (last?.does === 'combine' && effect.does === 'combine') all[all.length - 1] = effect;
    else all.push(effect);
  }
  return distinct(all);
}
