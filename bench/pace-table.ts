// How often a table game changes hands, with its default forces and settings.
import { sum, upTo } from '../src/engine/lists.ts';
import { start } from '../src/host/match/lobby.ts';
import { BareMatch } from './bare-match.ts';
import { atMost, type Figure } from './figures.ts';

const GAMES = { fleet: 20, breakthrough: 6, ambush: 10 };

function meanHandOvers(game: keyof typeof GAMES): number {
  const counts = upTo(GAMES[game]).map((seed) => {
    const table = new BareMatch({ game, seats: 2, seed });
    table.change(0, start);
    return table.handOvers();
  });
  const mean = sum(counts) / counts.length;
  console.log(`${game}: ${mean.toFixed(1)} hand-overs, from ${Math.min(...counts)} to ${Math.max(...counts)}`);
  return mean;
}

export function handOversOnTables(): Figure[] {
  meanHandOvers('breakthrough');
  meanHandOvers('ambush');
  return [atMost('hand-overs in a fleet battle', meanHandOvers('fleet'), 12)];
}
