// Psychic powers, from a roster's prose or a spreadsheet's few words (BR-36).
import type { Profile as Printed } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import { fold } from '../../../text/names.ts';
import { POWER_EFFECTS, POWER_TARGETS, type Power, type Psyker } from '../rules/army.ts';
import { textOf } from './entries.ts';
import { readAmount, statNamed } from './figures.ts';

/** Casts or denials in a turn. */
const MOST_TRIES = 9;
const USUAL_RANGE = 18;
/** Longer prose is past our reading, and would be slow to search. */
const LONGEST_PROSE = 700;

type Reading = Pick<Power, 'effect' | 'amount' | 'empowered' | 'only'>;

const UNREAD: Reading = { effect: 'umpire', amount: '0' };

/** What prose calls each roll or figure. */
const ALTERABLE: readonly (readonly [Power['effect'], RegExp])[] = [
  ['invulnerable', /invulnerable save/i],
  ['hit', /hit rolls?/i],
  ['wound', /wound rolls?/i],
  ['save', /saving throws?|save characteristic/i],
  ['M', /move characteristic/i],
  ['S', /strength/i],
  ['T', /toughness/i],
  ['A', /attacks characteristic/i],
  ['Ld', /leadership/i],
];

function woundsIn(prose: string): Reading | undefined {
  // Dice that depend on something else, such as one for each model, are not read.
  if (/\broll (a|one|two|three|\d)|for each|on a \d/i.test(prose)) return undefined;
  const [first, second] = [...prose.matchAll(/suffers (\d?D\d|\d|a) mortal wound/gi)].map(([, amount = '']) =>
    readAmount(amount.replace(/^a$/i, '1')),
  );
  if (!first) return undefined;
  const isEmpowered = second !== undefined && /more than 10|11 or more|11\+/i.test(prose);
  return isEmpowered ? { effect: 'mortal', amount: first, empowered: second } : { effect: 'mortal', amount: first };
}

/** Only a change of one thing, for as long as a power usually lasts, and to the unit's own rolls. */
function changeIn(prose: string): Reading | undefined {
  const [, verb = '', size] = /\b(add|subtract|improved by|increased? by|reduced? by) (\d)\b/i.exec(prose) ?? [];
  const named = ALTERABLE.filter(([, pattern]) => pattern.test(prose));
  const [effect] = named[0] ?? [];
  const isOthers = /(that|which) targets?|against (that|this)|re-?roll/i.test(prose);
  if (!size || !effect || named.length > 1 || isOthers || !/next psychic phase/i.test(prose)) return undefined;
  const amount = `${/subtract|reduce/i.test(verb) ? '-' : '+'}${size}`;
  if (effect !== 'hit' && effect !== 'wound') return { effect, amount };
  if (/melee|fight phase/i.test(prose)) return { effect, amount, only: 'melee' };
  return /ranged|shooting/i.test(prose) ? { effect, amount, only: 'ranged' } : { effect, amount };
}

function readingOf(prose: string): Reading {
  if (prose.length > LONGEST_PROSE) return UNREAD;
  if (/remove that unit/i.test(prose) && /more than 9/i.test(prose)) return { effect: 'teleport', amount: '0' };
  if (/not visible/i.test(prose) && /cover/i.test(prose)) return { effect: 'sight', amount: '0' };
  const healing = readAmount(/regains (?:up to )?(\d?D\d|\d) (?:lost )?wound/i.exec(prose)?.[1] ?? '');
  if (healing) return { effect: 'heal', amount: healing };
  return woundsIn(prose) ?? changeIn(prose) ?? UNREAD;
}

function targetIn(prose: string): Power['target'] {
  if (/(closest|nearest) (visible )?enemy/i.test(prose)) return 'nearest';
  const [, side = 'friendly', kind = ''] = /(friendly|enemy)([^.]{0,40}?)(?:unit|model)/i.exec(prose) ?? [];
  if (fold(side) === 'enemy') return 'enemy';
  return /infantry/i.test(kind) ? 'infantry' : 'friend';
}

export function isPower({ type }: Printed): boolean {
  return /^(psychicpower|pouvoirpsychique)$/.test(fold(type));
}

function figureIn(text: string): number | undefined {
  const figure = /\d{1,3}/.exec(text)?.[0];
  return figure === undefined ? undefined : Number(figure);
}

/** Undefined if it gives no number to reach. */
function powerFrom(printed: Printed): Power | undefined {
  const prose = textOf(printed, 'details', 'description', 'effect');
  const charge = figureIn(
    textOf(printed, 'warpcharge', 'chargewarp') || (/charge value of \d+/i.exec(prose)?.[0] ?? ''),
  );
  if (charge === undefined) return undefined;
  const range =
    figureIn(textOf(printed, 'range', 'portee')) ?? figureIn(/within \d+/i.exec(prose)?.[0] ?? '') ?? USUAL_RANGE;
  const target = targetIn(prose);
  const reading = readingOf(prose);
  const isFriendly = target === 'friend' || target === 'infantry';
  const isMisread = reading.effect === (isFriendly ? 'mortal' : 'teleport');
  return { name: shortName(printed.name), charge, range, target, ...(isMisread ? UNREAD : reading) };
}

function triesIn(text: string | undefined): number {
  return Math.min(MOST_TRIES, figureIn(text ?? '') ?? 1);
}

/** Undefined for a unit with neither a psyker's profile nor a power. */
export function psykerIn(profiles: readonly Printed[]): Psyker | undefined {
  const own = profiles.find(({ type }) => fold(type) === 'psyker');
  const read = profiles.filter(isPower).flatMap((printed) => powerFrom(printed) ?? []);
  if (!own && read.length === 0) return undefined;
  const powers = [...new Map(read.map((power) => [power.name, power])).values()];
  return { casts: triesIn(own && textOf(own, 'cast')), denials: triesIn(own && textOf(own, 'deny')), powers };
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
