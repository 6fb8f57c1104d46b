import { afterEach, expect, test, vi } from 'vitest';
import { Rota } from '../../src/workers/rota.ts';
import { HOLD_UP, Thinking } from '../../src/workers/thinking.ts';

afterEach(() => vi.useRealTimers());

/** Serves games that always want more. Each is named `club/match`, with the time that its thoughts take. */
function serve(rota, costs, turns) {
  return Array.from({ length: turns }, () => {
    const client = rota.next();
    rota.charge(client, costs[client.match]);
    rota.add(client, client);
    return client.match;
  });
}

function rotaOf(names, rota = new Rota()) {
  for (const match of names) {
    const client = { club: match.split('/')[0], match };
    rota.add(client, client);
  }
  return rota;
}

const count = (served, name) => served.filter((each) => each.startsWith(name)).length;

test('games get equal time, not equal turns', () => {
  const costs = { 'a/large': 50, 'a/small': 10 };
  const served = serve(rotaOf(Object.keys(costs)), costs, 60);
  expect(served.slice(0, 7)).toEqual(['a/large', ...Array(5).fill('a/small'), 'a/large']);
  expect(count(served, 'a/large')).toBe(10);
});

test('a server with many games gets no more than a server with one', () => {
  const costs = { 'a/1': 10, 'a/2': 10, 'a/3': 10, 'a/4': 10, 'b/1': 10 };
  const served = serve(rotaOf(Object.keys(costs)), costs, 40);
  expect(Object.keys(costs).map((name) => count(served, name))).toEqual([5, 5, 5, 5, 20]);
});

test('a newcomer is served next, but has saved nothing up', () => {
  const costs = { 'a/1': 10, 'b/1': 10 };
  const rota = rotaOf(['a/1']);
  serve(rota, costs, 100);
  const served = serve(rotaOf(['b/1'], rota), costs, 10);
  expect(served[0]).toBe('b/1');
  expect(count(served, 'b/1')).toBe(5);
});

test('a game that leaves the queue between its thoughts keeps its debt', () => {
  const costs = { 'a/large': 100, 'a/small': 10 };
  const rota = rotaOf(Object.keys(costs));
  rota.charge(rota.next(), 100);
  serve(rota, costs, 3);
  expect(serve(rotaOf(['a/large'], rota), costs, 8).indexOf('a/large')).toBe(7);
});

/** Thoughts that last until the test ends them. */
function threads() {
  vi.useFakeTimers();
  const thinking = new Thinking();
  const running = {};
  const ask = (match, seemsLong = false) =>
    thinking.run({ club: 'a', match }, seemsLong, (thread) => {
      expect(running[thread]).toBeUndefined();
      return new Promise((resolve, reject) => {
        running[thread] = { match, resolve, reject };
      });
    });
  const end = async (thread, time) => {
    const { match, resolve, reject } = running[thread];
    delete running[thread];
    if (time instanceof Error) reject(time);
    else resolve({ result: match, time });
    await vi.advanceTimersByTimeAsync(0);
  };
  return { ask, end, now: () => [running.quick?.match, running.long?.match] };
}

test('short thoughts go on beside a long one, and long ones wait for each other', async () => {
  const { ask, end, now } = threads();
  const asked = [ask('large', true), ask('vast', true), ask('first'), ask('second')];
  expect(now()).toEqual(['first', 'large']);
  await end('quick', 1);
  expect(now()).toEqual(['second', 'large']);
  await end('quick', 1);
  expect(now()).toEqual([undefined, 'large']);
  await end('long', 900);
  await end('long', 900);
  expect(await Promise.all(asked)).toEqual(['large', 'vast', 'first', 'second']);
});

test('a thought that proves long is passed on the other thread, and its game is sent there next time', async () => {
  const { ask, end, now } = threads();
  void ask('large');
  void ask('small');
  expect(now()).toEqual(['large', undefined]);
  await vi.advanceTimersByTimeAsync(HOLD_UP);
  expect(now()).toEqual(['large', 'small']);
  await end('long', 1);
  await end('quick', 900);
  void ask('large');
  void ask('small', true);
  expect(now()).toEqual(['small', 'large']);
});

test('a thought that fails frees its thread', async () => {
  const { ask, end, now } = threads();
  const failed = ask('broken').catch(({ message }) => message);
  void ask('next');
  await end('quick', new Error('Out of memory'));
  expect([await failed, now()[0]]).toEqual(['Out of memory', 'next']);
});
