import type { LibraryItems } from '../../../engine/settings.ts';
import type { Atlas, BOARDS } from '../atlas.ts';
import { atlasFrom } from '../library-map.ts';

const BUILT_IN: Readonly<Record<(typeof BOARDS)[number], () => Promise<{ default: unknown }>>> = {
  france: () => import('../atlases/france.json', { with: { type: 'json' } }),
  departments: () => import('../atlases/departments.json', { with: { type: 'json' } }),
  'france-1950s': () => import('../atlases/france-1950s.json', { with: { type: 'json' } }),
  europe: () => import('../atlases/europe.json', { with: { type: 'json' } }),
  usa: () => import('../atlases/usa.json', { with: { type: 'json' } }),
  world: () => import('../atlases/world.json', { with: { type: 'json' } }),
};

export async function loadAtlas(board: string, library: LibraryItems = []): Promise<Atlas> {
  const item = library.find(({ id }) => id === board);
  return item ? atlasFrom(item) : ((await BUILT_IN[board as keyof typeof BUILT_IN]()).default as Atlas);
}
