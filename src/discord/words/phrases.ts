import { Duration } from 'luxon';
import { PACES, type PaceName } from '../../host/clocks/pace.ts';
import type { Language } from '../../text/language.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export type Phrase = keyof typeof en;

export const phrases = new Phrasebook<Phrase>({ en, fr });

export const PACE_NAMES = Object.keys(PACES) as PaceName[];

export function durationText(language: Language, milliseconds: number): string {
  const duration = Duration.fromMillis(milliseconds, { locale: language }).shiftTo('days', 'hours', 'minutes');
  return duration.toHuman({
    listStyle: language === 'fr' ? 'long' : 'narrow',
    showZeros: false,
    maximumFractionDigits: 1,
  });
}

export function paceText(language: Language, pace: number | null): string {
  const name = PACE_NAMES.find((candidate) => PACES[candidate] === pace);
  const say = phrases.in(language);
  return name ? say(`pace.${name}`) : say('pace.other', { duration: durationText(language, pace ?? 0) });
}

export const DUE_PATTERN = /<t:\d+:f> \(<t:\d+:R>\)/;

/** Discord shows it in each reader's own zone. */
export function dueText(dueAt: number | null): string {
  if (dueAt === null) return 'none';
  const seconds = Math.floor(dueAt / 1000);
  return `<t:${seconds}:f> (<t:${seconds}:R>)`;
}

/** For a moment that is no deadline. */
export function momentText(moment: number): string {
  return `<t:${Math.floor(moment / 1000)}:f>`;
}

export function dateText(moment: number): string {
  return `<t:${Math.floor(moment / 1000)}:d>`;
}
