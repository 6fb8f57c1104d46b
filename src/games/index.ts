import { must } from '../engine/lists.ts';
import { assymetrisk } from './assymetrisk/index.ts';
import type { Box } from './box.ts';

export const GAMES: readonly Box[] = [assymetrisk];

export function boxOf(game: string): Box {
  return must(
    GAMES.find(({ rules }) => rules.id === game),
    `game ${game}`,
  );
}
