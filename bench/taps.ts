// How many taps a turn takes when every piece is placed by hand, through the real bot's panels.
import { upTo } from '../src/engine/lists.ts';
import { atMost, type Figure } from './figures.ts';
import { assymetriskTaps } from './taps-assymetrisk.ts';
import { type Count, countRound, type Manner } from './taps-table.ts';
import { onStage } from './thumb.ts';

const DEALS = 6;

const TURNS = [
  {
    name: 'ambush, 12 models',
    game: 'ambush',
    options: { attacker: 'bailiffs', ambushed: 'envoys' },
    round: 1,
    seats: [1],
    aims: [30, 8],
  },
  { name: 'fleet, 200 points', game: 'fleet', options: {}, round: 1, seats: [0, 1], aims: [18, 8] },
  { name: 'breakthrough, round 3', game: 'breakthrough', options: {}, round: 3, seats: [0, 1], aims: [18, 8] },
] as const;
const MANNERS: readonly Manner[] = ['by buttons', 'typed'];

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, game, options, round, seats, aims } of TURNS) {
    for (const [at, manner] of MANNERS.entries()) {
      const counts: Count[] = [];
      for (const seed of upTo(DEALS)) {
        const seat = seats[seed % seats.length] ?? 0;
        counts.push(
          await onStage({ game, seats: 2, options, seed }, (stage) => countRound(stage, seat, round, manner, seed)),
        );
      }
      const listed = counts.map(({ taps, placed }) => `${taps} for ${placed}`).join(', ');
      console.log(`${name}, ${manner}: taps for pieces placed: ${listed}`);
      figures.push(
        atMost(`taps: ${name}, ${manner}`, Math.max(...counts.map(({ taps }) => taps)), aims[at] ?? 0),
        atMost(`miss, in tolerances: ${name}, ${manner}`, Math.max(...counts.map(({ miss }) => miss)), 1),
      );
    }
  }
  return [...figures, ...(await assymetriskTaps())];
}
