import { expect, onTestFinished, test } from 'vitest';
import { Allowances } from '../../src/web/allowances.ts';
import { CLOSED } from '../../src/web/protocol.ts';
import { LIMITS } from '../../src/web/sockets.ts';
import { Line, openBoard } from '../support/board.ts';

const TOO_BIG = 1009;
const POLICY_VIOLATION = 1008;

test('an allowance runs out, comes back with time, and is each caller’s own', () => {
  let now = 0;
  const allowances = new Allowances(2, 1, () => now);
  expect(['a', 'a', 'a', 'b'].map((caller) => allowances.take(caller))).toEqual([true, true, false, true]);
  allowances.charge('a', 2);
  now += 2999;
  expect(allowances.has('a')).toBe(false);
  now += 1;
  expect(allowances.has('a')).toBe(true);
});

test('a socket that sends too much, or nonsense, or anything as a spectator, is closed', async () => {
  const { server, urls, spectatorUrl } = await openBoard('assymetrisk');
  const request = JSON.stringify({ key: 'a'.repeat(32), serial: 0, intent: { kind: 'undo' } });
  const closing = async (url, ...texts) => {
    const line = await Line.to(url);
    for (const text of texts) line.socket.send(text);
    return line.closed;
  };
  const { revision } = await server.match();
  expect(await closing(urls[0], ' '.repeat(LIMITS.request + 1))).toBe(TOO_BIG);
  expect(await closing(urls[0], '{')).toBe(POLICY_VIOLATION);
  expect(await closing(spectatorUrl, request)).toBe(POLICY_VIOLATION);
  expect((await server.match()).revision).toBe(revision);
});

test('a seat that asks without end is refused, and the other is not', async () => {
  const { urls } = await openBoard('assymetrisk');
  const [alice, bruno] = await Promise.all(urls.map((url) => Line.to(url)));
  const burst = () => Promise.all(Array.from({ length: LIMITS.unanswered }, () => alice.ask(null)));
  await expect.poll(async () => (await burst()).map(({ reason }) => reason), { interval: 0 }).toContain('busy');
  expect(await bruno.ask({ kind: 'undo' })).toMatchObject({ reason: 'nothing-to-undo' });
});

test('one board too many closes a seat’s oldest, and a crowd keeps no player out', async () => {
  const { spectatorsOfAGame } = LIMITS;
  LIMITS.spectatorsOfAGame = 2;
  onTestFinished(() => void Object.assign(LIMITS, { spectatorsOfAGame }));
  const { urls, spectatorUrl } = await openBoard('assymetrisk');
  await Line.to(spectatorUrl);
  await Line.to(spectatorUrl);
  await expect(Line.to(spectatorUrl)).rejects.toThrow('429');
  const oldest = await Line.to(urls[0]);
  for (let opened = 0; opened < LIMITS.boardsOfASeat; opened++) await Line.to(urls[0]);
  expect(await oldest.closed).toBe(CLOSED.replaced);
});

test('guessing is soon refused, while a link in use and another address still get in', async () => {
  const { urls } = await openBoard('assymetrisk');
  const status = async (url, headers) => (await fetch(`${url}/library`, { headers })).status;
  const guesses = () => Promise.all(Array.from({ length: 20 }, () => status(urls[0].replace(/.{4}$/, '____'))));
  await status(urls[0]);
  await expect.poll(guesses, { interval: 0 }).toContain(429);
  expect([await status(urls[0]), await status(urls[1], { 'x-forwarded-for': '192.0.2.1' })]).toEqual([200, 200]);
});

test('a replay is asked for a few steps at a time', async () => {
  const { urls } = await openBoard('assymetrisk');
  for (const query of ['', 'from=0&to=21', 'from=-1&to=1', 'from=0.5&to=1', 'from=2&to=1'])
    expect((await fetch(`${urls[0]}/frames?${query}`)).status).toBe(400);
  expect(await (await fetch(`${urls[0]}/frames?from=50&to=51`)).json()).toEqual([]);
});

test('the page is never kept and sends no referrer; its files are compressed, and kept for good', async () => {
  const { urls } = await openBoard('assymetrisk');
  const page = await fetch(urls[0]);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(
      /^(?!.*unsafe)default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    ),
  });
  const script = new URL(/type="module" src="([^"]+)"/.exec(await page.text())[1], urls[0]);
  const texts = new Set();
  for (const encoding of ['br', 'gzip', undefined]) {
    const response = await fetch(script, { headers: { 'accept-encoding': encoding ?? 'identity' } });
    expect(response.headers.get('content-encoding') ?? undefined).toBe(encoding);
    expect(response.headers.get('cache-control')).toContain('immutable');
    texts.add(await response.text());
  }
  expect(texts.size).toBe(1);
});
