// Psychic powers, from a spreadsheet's few words (BR-36).
import { fold } from '../../../text/names.ts';
import { POWER_EFFECTS, POWER_TARGETS, type Power, type Psyker } from '../rules/army.ts';
import { readAmount, statNamed } from './figures.ts';

/** Casts or denials in a turn. */
const MOST_TRIES = 9;

export function figureIn(text: string): number | undefined {
  const figure = /\d{1,3}/.exec(text)?.[0];
  return figure === undefined ? undefined : Number(figure);
}

export function triesIn(text: string | undefined): number {
  return Math.min(MOST_TRIES, figureIn(text ?? '') ?? 1);
}

/** From the parts of `Mire (6, 18, enemy, M -2)`; undefined if they cannot be read. */
export function readPower(name: string, parts: readonly string[]): Power | undefined {
  const [charge = '', range = '', on = '', what = '', when] = parts;
  const [, word = '', figure = ''] = /^(\p{L}+) ?(.*)$/u.exec(what.replace(/[−–]/, '-')) ?? [];
  const target = POWER_TARGETS.find((each) => each === fold(on));
  const effect = POWER_EFFECTS.find((each) => each === fold(word) || each === statNamed(word));
  const only = (['melee', 'ranged'] as const).find((each) => each === fold(when ?? ''));
  const areFigures = /^\d{1,2}$/.test(charge) && /^\d{1,3}["”″]?$/.test(range);
  if (!target || !effect || !areFigures || parts.length > 5) return undefined;
  if (when !== undefined && (!only || (effect !== 'hit' && effect !== 'wound'))) return undefined;
  const power = { name, charge: Number(charge), range: Number.parseInt(range, 10), target, effect };
  if (effect === 'teleport' && (target === 'enemy' || target === 'nearest')) return undefined;
  if (effect === 'teleport' || effect === 'sight' || effect === 'umpire')
    return figure ? undefined : { ...power, amount: '0' };
  const amount = effect === 'mortal' || effect === 'heal' ? readAmount(figure) : /^[+-]\d$/.exec(figure)?.[0];
  if (!amount) return undefined;
  return only ? { ...power, amount, only } : { ...power, amount };
}

/** `words` are the unit's keywords, which may hold `cast 2` and `deny 2`. */
export function psykerWith(words: readonly string[], powers: readonly Power[]): Psyker | undefined {
  const casts = words.find((word) => /^cast\d+$/.test(fold(word)));
  const denials = words.find((word) => /^deny\d+$/.test(fold(word)));
  if (!casts && !denials && powers.length === 0) return undefined;
  return { casts: triesIn(casts), denials: triesIn(denials), powers };
}
