import type { Target } from './target.ts';

interface Listing {
  /** The parts of `src` whose branches guide the fuzzer, and whose literals make its dictionary. */
  readonly code: readonly string[];
  readonly mostBytes: number;
  /** How long a run of repeated bytes becomes. */
  readonly stretch: number;
  /** An input that takes more CPU than this, instrumented, is a finding. */
  readonly mostMilliseconds: number;
  load(): Promise<{ target: Target }>;
}

const TABLE_GAMES = ['fleet', 'ambush', 'breakthrough'];
const FILES = ['files/', 'workers/read'];

export const TARGETS: Readonly<Record<string, Listing>> = {
  maps: {
    code: [...FILES, 'games/assymetrisk/maps/'],
    mostBytes: 6000,
    stretch: 40_000,
    mostMilliseconds: 8000,
    load: () => import('./maps.ts'),
  },
  rosters: {
    code: [...FILES, 'games/rule-rows', 'games/imported.', ...TABLE_GAMES.map((game) => `games/${game}/files/`)],
    mostBytes: 16_000,
    stretch: 40_000,
    mostMilliseconds: 1000,
    load: () => import('./rosters.ts'),
  },
  rules: {
    code: ['tabletop/effects/', 'games/special-rules', 'games/breakthrough/files/'],
    mostBytes: 2000,
    stretch: 5000,
    mostMilliseconds: 1000,
    load: () => import('./rules.ts'),
  },
  orders: {
    code: [
      'text/names',
      'engine/conditions',
      'host/match/planning',
      'tabletop/notation',
      'tabletop/orders/',
      'tabletop/umpire/',
      'tabletop/words/order-',
      'tabletop/words/conditions',
      'tabletop/words/intentions',
      'tabletop/words/places',
      'tabletop/words/vocabulary',
      'games/assymetrisk/orders/',
      ...['conditions', 'grammar', 'line', 'read-orders', 'spell-orders', 'vocabulary'].map(
        (file) => `games/assymetrisk/words/${file}`,
      ),
    ],
    mostBytes: 1000,
    stretch: 3000,
    mostMilliseconds: 300,
    load: () => import('./orders.ts'),
  },
  layouts: {
    code: [...FILES, 'tabletop/files/', 'tabletop/terrain/', 'games/imported', 'games/assymetrisk/maps/adopt'],
    mostBytes: 8000,
    stretch: 20_000,
    mostMilliseconds: 1000,
    load: () => import('./layouts.ts'),
  },
};

/** They paint land cell by cell and read nothing, and would run many times slower instrumented. */
export const UNINSTRUMENTED = ['grid', 'invent', 'spread'].map((file) => `games/assymetrisk/maps/${file}.`);
