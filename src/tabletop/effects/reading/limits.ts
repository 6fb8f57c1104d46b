// Whether one of a unit's rules takes another away, or puts a limit on it.

import { folded } from '../keywords.ts';
import type { Written } from './setting.ts';
import { sentencesOf } from './tokens.ts';

/** A sentence that withholds a benefit. */
export interface Denial {
  readonly rule: Written;
  readonly words: string;
}

const DENYING = / (?:only|not|cannot|never|ne|seulement|uniquement) /;
const BENEFIT = / (?:gain|benefit|receive|use|gagne|benefici|recoi|utilise)\w* /;

function plain(text: string): string {
  return ` ${folded(text.replace(/['’]/g, ' '))} `;
}

export function denialsIn(rule: Written): Denial[] {
  return sentencesOf(rule.text)
    .map((sentence) => ({ rule, words: plain(sentence) }))
    .filter(({ words }) => DENYING.test(words) && BENEFIT.test(words));
}

export function denialsOf({ name }: Written, denials: readonly Denial[]): Denial[] {
  const cited = plain(name);
  return denials.filter(({ rule, words }) => rule.name !== name && words.includes(cited));
}
