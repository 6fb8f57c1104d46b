// A club's games, a page at a time: its lobbies, then those being played, then the finished ones.
import { setImmediate } from 'node:timers/promises';
import type { Heading } from '../../store/directory.ts';
import type { Host } from '../host.ts';

export const SECTIONS = ['lobby', 'playing', 'finished'] as const;
export type Section = (typeof SECTIONS)[number];

const GAMES_A_PAGE = 6;
/** In each section, for one page. Looking at a game may take a question to the front end. */
const MOST_LOOKED_AT = 40;

/** Where a page begins: at a game's number, or else at its section's latest game. */
export interface Bookmark {
  readonly section: Section;
  readonly number?: number;
}

export interface GamePage {
  readonly ids: readonly string[];
  readonly next?: Bookmark;
}

export async function listGames(
  { store }: Host,
  clubId: string,
  from: Bookmark,
  isKnowable: (game: Heading) => Promise<boolean>,
): Promise<GamePage> {
  const ids: string[] = [];
  for (const section of SECTIONS.slice(SECTIONS.indexOf(from.section))) {
    const start = section === from.section ? from.number : undefined;
    for (const [at, game] of (await store.directory.headings(clubId, section, MOST_LOOKED_AT + 1, start)).entries()) {
      const next = { section, number: game.number };
      if (at === MOST_LOOKED_AT) return { ids, next };
      if (!(await isKnowable(game))) continue;
      if (ids.length === GAMES_A_PAGE) return { ids, next };
      ids.push(game.id);
    }
    await setImmediate();
  }
  return { ids };
}
