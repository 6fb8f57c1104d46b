import type { Keywords } from './vocabulary.ts';

/** The form in which keywords and names are compared: no case, accents, punctuation or plural `s`. */
export function folded(keyword: string): string {
  const bare = keyword
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  const words = bare.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)s$/, '')).join(' ');
}

const foldedTests = new WeakMap<Keywords, Required<Keywords>>();

/** `owned` are folded. */
export function fits(keywords: Keywords | undefined, owned: ReadonlySet<string>): boolean {
  if (!keywords) return true;
  let test = foldedTests.get(keywords);
  if (!test) {
    test = { any: keywords.any.map((all) => all.map(folded)), none: keywords.none?.map(folded) ?? [] };
    foldedTests.set(keywords, test);
  }
  const has = (keyword: string): boolean => owned.has(keyword);
  return (test.any.length === 0 || test.any.some((all) => all.every(has))) && !test.none.some(has);
}
