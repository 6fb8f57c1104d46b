export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** 0, 1, … up to `count` - 1. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= count; number++) numbers.push(number);
  return numbers;
}

/** Every item that has the highest score, in their order. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}

/** From the lowest key up. Each key is worked out once, and items that tie keep their order. */
export function sortedBy<Item>(items: readonly Item[], key: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Every subset, the largest first. For a handful of items only. */
export function subsets<Item>(items: readonly Item[]): Item[][] {
  let found: Item[][] = [[]];
  for (const item of items.toReversed()) found = [...found.map((subset) => [item, ...subset]), ...found];
  return found.sort((a, b) => b.length - a.length);
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return upTo(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** For what the code has already made sure of; a miss is a bug. */
export function must<Item>(item: Item | null | undefined, what: string): Item {
  if (item === undefined || item === null) throw new Error(`Missing ${what}`);
  return item;
}
