// The selects that lead to any spot of the close-up's grid.
import { chunks } from '../../engine/lists.ts';
import type { Grid, Labelled } from '../../engine/narrator.ts';
import type { Language } from '../../text/language.ts';
import { type Address, MOST_OPTIONS, type Row, select } from '../components.ts';
import { planPhrases } from '../words/plan.ts';

/** In as few selects as will hold them, of about one size. */
function shared<Item>(items: readonly Item[]): Item[][] {
  const selects = Math.ceil(items.length / MOST_OPTIONS);
  return selects > 0 ? chunks(items, Math.ceil(items.length / selects)) : [];
}

export function columnRows(language: Language, address: Address, { columns }: Grid, chosen?: number): Row[] {
  const say = planPhrases.in(language);
  return shared(columns).flatMap((part, at) => {
    const options = part.map((column) => ({
      label: say('east', { column }),
      value: String(column),
      chosen: column === chosen,
    }));
    return select(say('column', { first: part[0] ?? 0, last: part.at(-1) ?? 0 }), [...address, at], options);
  });
}

export function spotRows(language: Language, address: Address, grid: Grid, column: number): Row[] {
  return select(planPhrases.in(language)('spot', { column }), address, grid.spots(column));
}

/** Two selects of a message may not share an id, so each has its number before its field's place. */
export function allSpotRows(language: Language, address: Address, spots: readonly Labelled[]): Row[] {
  const [route, ...args] = address;
  return shared(spots).flatMap((part, at) => {
    const range = { first: part[0]?.label ?? '', last: part.at(-1)?.label ?? '' };
    return select(planPhrases.in(language)('spots', range), [route, ...args.toSpliced(-1, 0, at)], part);
  });
}
