import { must } from '../engine/lists.ts';
import { ambush } from './ambush/index.ts';
import { assymetrisk } from './assymetrisk/index.ts';
import type { Box } from './box.ts';
import { breakthrough } from './breakthrough/index.ts';
import { fleet } from './fleet/index.ts';

export const GAMES: readonly Box[] = [assymetrisk, fleet, ambush, breakthrough];

export function boxOf(game: string): Box {
  return must(
    GAMES.find(({ rules }) => rules.id === game),
    `game ${game}`,
  );
}
