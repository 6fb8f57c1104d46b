// A band's name and figures, for the standings in words and in the picture.
import type { Seat } from '../../../engine/decision.ts';
import type { Say } from '../../../text/phrasebook.ts';
import { type Band, countOf, fielded, type Table } from '../rules/state.ts';
import { WARBANDS } from '../warband-ids.ts';
import { type Key, phrases } from './phrases.ts';

/** Ours are stored under their English names. */
export function bandName({ name }: Band, say: Say<Key>): string {
  const ours = WARBANDS.find((id) => phrases.in('en')(`value.${id}`) === name);
  return ours ? say(`value.${ours}`) : name;
}

export function tally(table: Table, seat: Seat): Record<'left' | 'out' | 'gone', number> {
  return { left: fielded(table, seat).length, out: countOf(table, seat, 'out'), gone: countOf(table, seat, 'gone') };
}
