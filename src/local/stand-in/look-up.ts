// The world is plain lists, which anyone may change, and a benchmark's are long.
const placesIn = new WeakMap<object, Map<string, number>>();

export function lookUp<Item extends { readonly id: string }>(items: readonly Item[], id: string): Item | undefined {
  const places = placesIn.get(items) ?? new Map<string, number>();
  placesIn.set(items, places);
  const known = items[places.get(id) ?? -1];
  if (known?.id === id) return known;
  const place = items.findLastIndex((item) => item.id === id);
  places.set(id, place);
  return items[place];
}
