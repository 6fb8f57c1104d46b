import { expect, test } from 'vitest';
import { gameUnderWay } from '../../bench/hall.ts';
import { viewFor } from '../../src/host/match/queries.ts';
import { QueueFull, TooSlow, WorkerPool } from '../../src/workers/pool.ts';

const { match, entries } = gameUnderWay('assymetrisk', 1, 120);
const cast = { names: match.players.map(({ name }) => name), language: 'en', library: [] };
const board = { game: match.game, scene: { ...cast, view: viewFor(match, 'spectator'), events: [] } };
const luck = match.players.map(() => ({ luck: 0, luckText: '0' }));
const chart = { title: 'Regiments', luckTitle: '', luck, winners: [] };
const reel = { ...cast, ...chart, game: match.game, log: entries, turns: match.turns };

const bench = new WorkerPool(3, { runtime: 'child_process', serialization: 'advanced', idleTimeout: 1000 });

test('a picture that nobody waits for any more gives up its place at once', async () => {
  const first = bench.run('draw', board);
  let latest = 0;
  const wishes = [1, 2, 3, 4, 5, 6].map((tap) => {
    latest = tap;
    return bench.run('draw', board, { wanted: () => latest === tap });
  });
  const [, ...results] = await Promise.allSettled([first, ...wishes]);
  expect(results.map(({ reason }) => reason?.message ?? 'drawn')).toEqual([
    ...Array(5).fill('Nobody waits for it any more'),
    'drawn',
  ]);
});

test('a full queue refuses, and goes on with what it has', async () => {
  const results = await Promise.allSettled([1, 2, 3, 4, 5, 6].map(() => bench.run('draw', board)));
  expect(results[0].status).toBe('fulfilled');
  expect(results.at(-1).reason).toBeInstanceOf(QueueFull);
});

test('boards are drawn between the stages of a report, and a log that cannot be replayed spoils only its own', async () => {
  const finished = [];
  const noting = (name, job) => job.finally(() => finished.push(name));
  const [report, broken, past] = await Promise.allSettled([
    noting('report', bench.runInStages({ name: 'report', job: reel })),
    bench.runInStages({ name: 'report', job: { ...reel, log: entries.slice(1) } }),
    bench.runInStages({ name: 'lookBack', job: { game: match.game, log: entries, from: 0 } }),
    noting(
      'boards',
      bench.run('draw', board).then(() => bench.run('draw', board)),
    ),
  ]);
  expect(finished).toEqual(['boards', 'report']);
  expect(Buffer.from(report.value.film).subarray(0, 6).toString()).toBe('GIF89a');
  expect(broken.reason.message).toContain('Action 0');
  expect(past.value.view).toEqual(board.scene.view);
});

test('a report begins again if another job takes the worker down', async () => {
  const report = bench.runInStages({ name: 'report', job: reel });
  await expect(bench.run('draw', board, { limit: 0.001 })).rejects.toThrow(TooSlow);
  expect((await report).film.length).toBeGreaterThan(0);
});
