// Typed names forgive case, accents, hyphens, spacing and unambiguous prefixes.

export interface Term<Meaning> {
  readonly value: Meaning;
  readonly names: readonly string[];
}

function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

export function fold(text: string): string {
  // A name made of symbols alone is still a name.
  return wordsOf(text).join('') || text.trim();
}

/** 0 for the name itself, 1 for its beginning, 2 for the beginning of a later word. */
function distance(typed: string, name: string): number {
  if (fold(name) === typed) return 0;
  const words = wordsOf(name);
  const at = words.findIndex((_, index) => words.slice(index).join('').startsWith(typed));
  return at < 0 ? Infinity : Math.min(at, 1) + 1;
}

function rank<Meaning>(typed: string, terms: readonly Term<Meaning>[]): { value: Meaning; distance: number }[] {
  const folded = fold(typed);
  return terms
    .map(({ value, names }) => ({ value, distance: Math.min(...names.map((name) => distance(folded, name))) }))
    .filter((match) => match.distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
}

/** Everything that the text could become, the closest first. */
export function suggest<Meaning>(typed: string, terms: readonly Term<Meaning>[]): Meaning[] {
  return typed.trim() === '' ? terms.map(({ value }) => value) : rank(typed, terms).map(({ value }) => value);
}

/** What the text names: one thing, several if it is ambiguous, or none. */
export function recognise<Meaning>(typed: string, terms: readonly Term<Meaning>[]): Meaning[] {
  const matches = rank(typed, terms);
  return matches.filter((match) => match.distance === matches[0]?.distance).map(({ value }) => value);
}
