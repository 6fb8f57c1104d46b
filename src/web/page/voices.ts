import { emblemOf } from '../../picture/emblems.ts';
import { plainText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import type { Voice } from '../../text/voice.ts';

export interface Voices {
  readonly bare: Voice;
  readonly panel: Voice;
}

/** Follows each sign of a user's text that `Markup` would read. It shows neither on a page nor on a canvas. */
export const AS_TYPED = '\u2060';

export function literal(text: string): string {
  return plainText(text)
    .replace(/\s+/g, ' ')
    .replace(/[*`#·]/g, `$&${AS_TYPED}`);
}

export function voicesOf(language: Language, names: readonly string[]): Voices {
  const name = (seat: number): string => literal(names[seat] ?? '');
  const emblem = (seat: number): string => emblemOf(seat).emoji;
  return {
    bare: { language, literal, player: name, emblem: () => '' },
    panel: { language, literal, player: (seat) => `${emblem(seat)}\u00a0${name(seat)}`, emblem },
  };
}
