// The rules' own speed: against a rival engine, then one action of each table game. `--only GAME` times one of those.
import { deepStrictEqual } from 'node:assert';
import { seededDice } from '../src/engine/chance.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { moduleOf } from '../src/games/index.ts';
import type { GameModule } from '../src/games/module.ts';
import { againstRival } from './engine-rival.ts';
import { atMost, type Figure, median, ms, quantile, timed } from './figures.ts';
import { movesOf } from './games.ts';

const TABLE_GAMES = ['fleet', 'ambush', 'breakthrough'];
const GAMES = 6;

/** A game between normal computers is played again from a copy of its start, so that each state is met once. */
function actionTimes(module: GameModule, seed: number): number[] {
  const moves = [...movesOf(module, { options: {}, seats: 2, seed, level: 'normal' })];
  const dice = seededDice(seed);
  let state = structuredClone(moves[0]?.before);
  const times = moves.map(({ seat, action }) => {
    const [time, result] = timed(() => module.rules.apply(state, seat, action, dice));
    state = result.ok ? result.value.state : must(undefined, 'legal action');
    return time;
  });
  deepStrictEqual(state, moves.at(-1)?.state);
  return times;
}

function tableAction(game: string): Figure {
  const times = upTo(GAMES).flatMap((seed) => actionTimes(moduleOf(game), seed));
  const spread = `${ms(median(times))} at the median, ${ms(sum(times) / times.length)} on average, ${ms(quantile(times, 0.99))} at p99`;
  console.log(`${game}: ${times.length} actions of ${GAMES} games, ${spread}`);
  return atMost(`engine: one action of ${game} at the median, ms`, median(times), 1);
}

export function run(only?: string): Figure[] {
  return only ? only.split(',').map(tableAction) : [...againstRival(), ...TABLE_GAMES.map(tableAction)];
}
