// The world is plain lists, which anyone may change. A benchmark's are long, and only grow.
const placesIn = new WeakMap<object, Map<string, number>>();

export function lookUp<Item extends { readonly id: string }>(items: readonly Item[], id: string): Item | undefined {
  const places = placesIn.get(items) ?? new Map<string, number>();
  placesIn.set(items, places);
  const known = places.size;
  for (const [at, item] of items.slice(known).entries()) places.set(item.id, known + at);
  const likely = items[places.get(id) ?? -1];
  return likely?.id === id ? likely : items.findLast((item) => item.id === id);
}
