/** Does some work once for each key, and keeps it while the key lives. The key must never change. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

const memos = new WeakMap<object, Map<string, unknown>>();

/** The same, for many results about one subject. Never for a table that a play is still changing. */
export function memo<Found>(subject: object, key: string, work: () => Found): Found {
  let known = memos.get(subject);
  if (!known) {
    known = new Map();
    memos.set(subject, known);
  }
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Found;
}
