// How long a game keeps its players waiting. A wait is a moment when it cannot go on until another person comes back.
import type { Figure } from './figures.ts';
import { daysOfAGame } from './pace-days.ts';
import { settingUp } from './pace-start.ts';
import { handOversOnTables } from './pace-table.ts';
import { waitsInATurn } from './pace-turn.ts';

const MEASURES: readonly (() => Figure[] | Promise<Figure[]>)[] = [
  settingUp,
  handOversOnTables,
  waitsInATurn,
  daysOfAGame,
];

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const measure of MEASURES) figures.push(...(await measure()));
  return figures;
}
