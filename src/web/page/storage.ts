// The browser's own memory. A private window may refuse it, and the page then forgets when it closes.

export function recall<Kept>(key: string): Kept | undefined {
  try {
    return JSON.parse(localStorage.getItem(`arbitre.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`arbitre.${key}`);
    else localStorage.setItem(`arbitre.${key}`, JSON.stringify(value));
  } catch {}
}
