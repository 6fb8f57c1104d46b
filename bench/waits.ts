// How often a turn of ASSYMETRISK stops for another player. The host is the real one, without its database.
import { seededDice } from '../src/engine/chance.ts';
import { must, upTo } from '../src/engine/lists.ts';
import type { Options } from '../src/engine/settings.ts';
import { conclude } from '../src/host/match/conclude.ts';
import { Draft } from '../src/host/match/draft.ts';
import { join, newMatch, start } from '../src/host/match/lobby.ts';
import { perform } from '../src/host/match/play.ts';
import { decisionsOf, viewFor } from '../src/host/match/queries.ts';
import type { Figure } from './figures.ts';

const GAMES = 200;
const ORDERS: Record<string, Options> = {
  'asked everything': { ally: 'ask', losses: 'ask', defence: 'ask' },
  'the defaults': {},
  'three of four have an order to ally': { ally: 'always' },
  'all have an order to ally': { ally: 'always' },
};

function waitsIn(seed: number, ordersFor: (seat: number) => Options): [waits: number, turns: number] {
  const match = newMatch(
    { clubId: '', placeId: '', game: 'assymetrisk', language: 'en', pace: null },
    '0',
    0,
    `${seed}`,
  );
  const change = (work: (draft: Draft) => void): void => {
    const draft = new Draft(match, 0, null);
    work(draft);
    conclude(draft);
  };
  change((draft) => {
    for (const seat of upTo(4)) join(draft, { personId: `${seat}`, name: '' });
    for (const player of match.players) player.orders = ordersFor(player.seat);
    match.options = { preset: 'balanced' };
    start(draft, { personId: '0', name: '', moderator: false, requestId: '' });
  });
  const random = seededDice(seed);
  const turns = new Set<string>();
  let waits = 0;
  while (match.status === 'playing') {
    const open = decisionsOf(match);
    const decision = must(open[0], 'decision');
    // Defenders who are asked together are one wait.
    if (decision.reaction && open.length === 1) waits += 1;
    if (decision.kind === 'combat' || decision.kind === 'reinforcement') turns.add(decision.sitting);
    change((draft) => {
      const action = draft.module.computerPlayer.choose(viewFor(match, decision.seat), decision, 'normal', random);
      perform(draft, decision.seat, action, 'player');
    });
  }
  return [waits, turns.size];
}

export function run(): Figure[] {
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
