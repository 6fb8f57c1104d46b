import type { Language, Translated } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import { kit as english } from '../words/kit-en.ts';
import { kit as french } from '../words/kit-fr.ts';

const BOOKS: Translated<Readonly<Record<string, string>>> = { en: english, fr: french };

/** Finds one of some ids by itself, or by our name for it in either language. */
export function finderOf<Id extends string>(ids: readonly Id[]): (name: string) => Id | undefined {
  const spellings = (id: Id): string[] => [id, ...Object.values(BOOKS).flatMap((book) => book[`value.${id}`] ?? [])];
  const known = new Map(ids.flatMap((id) => spellings(id).map((name) => [fold(name), id] as const)));
  return (name) => known.get(fold(name));
}

/** The id itself where we have no one name for it, as for a weapon of a special metal. */
export function nameOf(id: string, language: Language): string {
  return BOOKS[language][`value.${id}`] ?? id.replaceAll('-', ' ');
}

/** What a skill does, in a few words. */
export function hintOf(id: string, language: Language): string | undefined {
  return BOOKS[language][`hint.${id}`];
}
