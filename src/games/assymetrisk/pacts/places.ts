// The places that a term names: territories, and whole continents.
import type { PactTerm } from '../../../engine/pact.ts';
import type { Places } from '../../pacts.ts';
import type { Territory } from '../rules/board.ts';
import type { View } from '../rules/view.ts';

/** Sets a continent apart from a territory of the same name. */
export const CONTINENT = '@';

export function placesOn({ board }: View, isOptional: boolean): Places {
  return { isOptional, groups: board.continents.map(({ id }) => CONTINENT + id), single: board.territories };
}

export function territoriesIn({ board }: View, places: readonly string[]): Territory[] {
  return places.flatMap((place) => board.continents.find(({ id }) => CONTINENT + id === place)?.territories ?? place);
}

export function covers(view: View, { places }: PactTerm, territory: Territory): boolean {
  return places.length === 0 || territoriesIn(view, places).includes(territory);
}
