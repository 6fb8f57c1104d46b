import type { SpecialRule } from '../../games/effects.ts';
import { markOf } from '../marks.ts';

/** A rule is known by its name and its text, whatever their case and spacing. */
export function keyOf({ name, text, source }: SpecialRule): string {
  return markOf([source, name, text].map((part) => part.toLowerCase().replace(/\s+/g, ' ').trim()));
}
