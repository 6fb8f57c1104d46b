// How often a turn of ASSYMETRISK stops for another player.
import type { Seat } from '../src/engine/decision.ts';
import { must, upTo } from '../src/engine/lists.ts';
import type { Options } from '../src/engine/settings.ts';
import { start } from '../src/host/match/lobby.ts';
import { decisionsOf } from '../src/host/match/queries.ts';
import { BareMatch } from './bare-match.ts';
import type { Figure } from './figures.ts';

const GAMES = 200;
const ORDERS: Record<string, Options> = {
  'asked everything': { ally: 'ask', losses: 'ask', defence: 'ask' },
  'the defaults': {},
  'three of four have an order to ally': { ally: 'always' },
  'all have an order to ally': { ally: 'always' },
};

function waitsIn(seed: number, ordersFor: (seat: Seat) => Options): [waits: number, turns: number] {
  const table = new BareMatch({ game: 'assymetrisk', seats: 4, seed });
  const { match } = table;
  for (const player of match.players) player.orders = ordersFor(player.seat);
  table.change(0, start);
  const turns = new Set<string>();
  let waits = 0;
  while (match.status === 'playing') {
    const open = decisionsOf(match);
    const decision = must(open[0], 'decision');
    // Defenders who are asked together are one wait.
    if (decision.reaction && open.length === 1) waits += 1;
    if (decision.kind === 'combat' || decision.kind === 'reinforcement') turns.add(decision.sitting);
    table.decide(decision);
  }
  return [waits, turns.size];
}

export function waitsInATurn(): Figure[] {
  for (const [name, orders] of Object.entries(ORDERS)) {
    let waits = 0;
    let turns = 0;
    for (const seed of upTo(GAMES)) {
      const game = waitsIn(seed, (seat) => (seat === 0 && name.startsWith('three') ? {} : orders));
      waits += game[0];
      turns += game[1];
    }
    console.log(`${name}: ${(waits / turns).toFixed(2)} waits a turn, over ${turns} turns`);
  }
  return [];
}
