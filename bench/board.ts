// The live board's figures, each measured in a file of its own.
import type { Figure } from './figures.ts';

const PARTS: readonly (() => Promise<{ run(): Figure[] | Promise<Figure[]> }>)[] = [
  () => import('./board-page.ts'),
  () => import('./board-table.ts'),
  () => import('./board-crowd.ts'),
];

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const part of PARTS) figures.push(...(await (await part()).run()));
  return figures;
}
