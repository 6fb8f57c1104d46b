// A map of the library, as a game that was started on it knows it.
import { must } from '../../engine/lists.ts';
import type { Item } from '../../engine/settings.ts';
import type { Atlas } from './atlas.ts';
import type { Border } from './rules/board.ts';

export function isSamePair([a, b]: Border, other: Border): boolean {
  return other.includes(a) && other.includes(b);
}

/** As it was drawn before its later corrections. A game has the borders themselves in its state. */
export function atlasFrom({ id, content, summary }: Item): Atlas {
  const atlas = must(content, `map ${id}`) as Atlas;
  const { corrections = 0 } = summary as { readonly corrections?: number };
  let { crossings } = atlas;
  for (const { between, replaced } of atlas.corrections?.slice(corrections).reverse() ?? [])
    crossings = [...crossings.filter((crossing) => !isSamePair(crossing.between, between)), ...replaced];
  return crossings === atlas.crossings ? atlas : { ...atlas, crossings };
}
