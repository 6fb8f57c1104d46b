import { must } from '../engine/lists.ts';
import type { LibraryItems } from '../engine/settings.ts';
import { checkStoredForce } from '../files/item.ts';

/**
 * Finds a force in the server's library, or else reads one of ours, once. Throws `Unreadable` for a stored force that is
 * too large to play, or that the game's own `checkStored` refuses.
 */
export function forceFinder<Force>(
  readOurs: (id: string) => Force,
  checkStored?: (force: Force) => void,
): (id: string, library: LibraryItems) => Force {
  const opened = new Map<string, Force>();
  return (id, library) => {
    const item = library.find((each) => each.id === id);
    if (item) {
      const force = must(item.content, `force ${id}`) as Force;
      checkStoredForce(item.name, force);
      checkStored?.(force);
      return force;
    }
    const ours = opened.get(id) ?? readOurs(id);
    opened.set(id, ours);
    return ours;
  };
}
