// `npm run bench -- NAME…` runs those benchmarks, and with no name all of them.
const BENCHES: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  engine: () => import('./engine.ts'),
  pictures: () => import('./pictures.ts'),
  load: () => import('./load.ts'),
  storage: () => import('./storage.ts'),
  size: () => import('./size.ts'),
  start: () => import('./start.ts'),
  waits: () => import('./waits.ts'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
for (const name of names) {
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no benchmark “${name}”. Choose from: ${Object.keys(BENCHES).join(', ')}.`);
  console.log(`\n## ${name}`);
  await (await bench()).run();
}

export {};
