import type { Language } from '../../text/language.ts';

/** As rulers and files write it. */
export function unitName(unit: 'cm' | 'in', language: Language): string {
  return unit === 'in' && language === 'fr' ? 'ps' : unit;
}
