// Finding an item of the server's library, and saying what it is.
import { moduleOf } from '../games/index.ts';
import type { ItemKind } from '../games/module.ts';
import { decline } from '../host/declined.ts';
import type { Listing } from '../store/library.ts';
import { bold } from '../text/escape.ts';
import type { Term } from '../text/names.ts';
import { named } from './doubt.ts';
import { HINT_MARK } from './typed.ts';
import type { Visit } from './visit.ts';

export async function itemTerms(visit: Visit): Promise<Term<Listing>[]> {
  const items = await visit.host.store.library.list(visit.clubId);
  return items.map((value) => ({ value, names: [value.name] }));
}

export async function itemNamed(visit: Visit, text: string): Promise<Listing> {
  const terms = await itemTerms(visit);
  if (terms.length === 0) decline('empty-library');
  const exact = terms.find(({ value }) => value.id === text || value.name === text);
  return exact?.value ?? named(visit, text.split(HINT_MARK)[0] ?? '', terms, ({ name }) => name);
}

export async function itemById(visit: Visit, id: string | undefined): Promise<Listing> {
  return (await itemTerms(visit)).find(({ value }) => value.id === id)?.value ?? decline('stale');
}

export function figuresOf({ say, language }: Visit, { game, kind, figures }: Listing): string {
  return `${moduleOf(game).cover(language).title}, ${say(`library.${kind as ItemKind}`, figures)}`;
}

export function itemLine(visit: Visit, item: Listing): string {
  return `${bold(item.name)} · ${figuresOf(visit, item)}`;
}
