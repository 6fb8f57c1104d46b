import { must } from '../engine/lists.ts';
import { assymetrisk } from './assymetrisk/index.ts';
import type { Box } from './box.ts';
import { fleet } from './fleet/index.ts';

export const GAMES: readonly Box[] = [assymetrisk, fleet];

export function boxOf(game: string): Box {
  return must(
    GAMES.find(({ rules }) => rules.id === game),
    `game ${game}`,
  );
}
