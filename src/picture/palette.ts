export const INK = '#1d2329';
export const PAPER = '#f4ead2';
export const WHITE = '#ffffff';
export const GOLD = '#e9bd55';
export const NIGHT = '#12222c';
export const SLATE = '#1d3441';
export const MIST = '#a9bfc7';

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** `base` with a share of `added` stirred in. */
export function mix(base: string, added: string, share: number): string {
  const others = channelsOf(added);
  const mixed = channelsOf(base).map((value, at) => Math.round(value + ((others[at] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
