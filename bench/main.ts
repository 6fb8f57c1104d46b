// `npm run bench -- NAME…` runs those benchmarks, and with no name all of them. `--json` ends on their figures.
// `--only CASE` runs one case of a benchmark that has several.
import { parseArgs } from 'node:util';
import type { Figure } from './figures.ts';

const BENCHES: Record<string, () => Promise<{ run(only?: string): Figure[] | Promise<Figure[]> }>> = {
  engine: () => import('./engine.ts'),
  pictures: () => import('./pictures.ts'),
  load: () => import('./load.ts'),
  'tap-cost': () => import('./tap-cost.ts'),
  storage: () => import('./storage.ts'),
  rules: () => import('./rules.ts'),
  size: () => import('./size.ts'),
  start: () => import('./start.ts'),
  taps: () => import('./taps.ts'),
  board: () => import('./board.ts'),
  stalls: () => import('./stalls.ts'),
  pace: () => import('./pace.ts'),
  thinking: () => import('./thinking.ts'),
};
/** They run alone when named, and otherwise as part of another. */
const PARTS = ['thinking'];
/** Earlier names, which still answer. */
const ALIASES: Record<string, string> = { waits: 'pace' };

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'string' } },
  allowPositionals: true,
});
const figures: Figure[] = [];
for (const name of positionals.length > 0
  ? positionals
  : Object.keys(BENCHES).filter((each) => !PARTS.includes(each))) {
  const bench = BENCHES[ALIASES[name] ?? name];
  if (!bench) throw new Error(`There is no benchmark “${name}”. Choose from: ${Object.keys(BENCHES).join(', ')}.`);
  console.log(`\n## ${name}`);
  figures.push(...(await (await bench()).run(values.only)));
}
if (values.json) console.log(JSON.stringify(figures));
else
  for (const { name, measured, aim } of figures.filter(({ met }) => !met))
    console.log(`Missed: ${name}: ${measured}, for ${aim}`);
