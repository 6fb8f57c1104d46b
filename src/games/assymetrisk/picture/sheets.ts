// The maps that pictures are drawn on. They are the same in every game of a board, so they are remembered.
import { memo } from '../../../picture/layers.ts';
import type { Atlas } from '../atlas.ts';

const serials = new WeakMap<Atlas, number>();
const contents = new WeakMap<Atlas, string>();
const lasting = new WeakSet<Atlas>();
const wholes = memo<Atlas>(8);
const parts = memo<Atlas>(48);
let issued = 0;

/** Stands for an atlas in the keys of all that is remembered of it. */
export function serialOf(atlas: Atlas): number {
  const serial = serials.get(atlas) ?? ++issued;
  serials.set(atlas, serial);
  return serial;
}

/** A library's map comes as a new copy with each scene. This is the first of them. */
export function sheetOf(atlas: Atlas): Atlas {
  const content = contents.get(atlas) ?? JSON.stringify(atlas);
  contents.set(atlas, content);
  const sheet = wholes(content, () => atlas);
  lasting.add(sheet);
  return sheet;
}

/** A close-up, an inset or a summary of an atlas, which `key` tells from its others. */
export function partOf(atlas: Atlas, key: string, cut: () => Atlas): Atlas {
  const part = parts(`${serialOf(atlas)} ${key}`, cut);
  lasting.add(part);
  return part;
}

/** The map of a pact or a plan is cut for one picture, and is not worth a stencil. */
export function isLasting(atlas: Atlas): boolean {
  return lasting.has(atlas);
}
