import { expect, test } from 'vitest';
import { audit } from '../../src/host/match/audit.ts';
import { act } from '../../src/host/match/play.ts';
import { decisionsOf, viewFor } from '../../src/host/match/queries.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { isAsking } from '../support/siege.ts';

async function verifies(players) {
  for (const player of players.slice(1)) await player.tap(await player.type('game concede'), /^Concede|^Yes/);
  return audit(await players[0].export());
}

test('one tap draws the Government, places everything and begins the first turn, in a game that verifies', async () => {
  const server = await openServer();
  const players = await server.seat(4);
  expect(plain(await players[1].tap(server.lastPost(), 'Quick start'))).toContain('Only the game’s creator');
  await players[0].tap(server.lastPost(), 'Quick start');
  const match = await server.match();
  const { round, government, capital, regiments } = match.state;
  expect([round, typeof capital]).toEqual([1, 'string']);
  expect(Object.values(regiments).every((counts) => counts[government] > 0)).toBe(true);
  expect(decisionsOf(match).map(({ seat }) => seat)).toEqual([government]);
  expect(server.posts()).toHaveLength(2);
  expect(plain(server.lastBoard())).toContain('becomes the Government by lot');
  expect((await verifies(players)).dice).toBeGreaterThan(20);
});

test('a player cannot have lots drawn in place of the election', async () => {
  const server = await openServer();
  const [alice] = await server.begin(3);
  const drawing = server.bot.host.change((await server.match()).id, null, (draft) =>
    act(draft, { personId: alice.id }, { verb: 'lots', args: {} }),
  );
  await expect(drawing).rejects.toMatchObject({ reason: 'not-asked' });
});

test('with chosen placement, the insurgents wish together, by buttons or in words', async () => {
  const server = await openServer();
  const players = await server.seat(4);
  await players[0].taps(server.lastPost(), 'More settings', /^Insurgents’ placement/, /Chosen/);
  await players[0].type('game start', { quick: true });
  const seats = decisionsOf(await server.match()).map(({ seat }) => seat);
  const [tapper, writer, idler] = seats.map((seat) => players[seat]);
  expect(seats).toHaveLength(3);

  const panel = await tapper.taps(await tapper.type('game play'), 'Bretagne|Brittany', 'Alsace');
  expect(plain(panel)).toMatch(/So far: (Bretagne|Brittany), Alsace/);
  await tapper.tap(panel, 'Leave the rest');
  await writer.tap(await writer.type('order', { text: '3 Alsace; wish Centre; spread' }), 'Confirm');
  expect(JSON.stringify(viewFor(await server.match(), seats[2]).phase)).not.toMatch(/alsace/i);
  expect(
    server
      .posts()
      .map(plain)
      .join()
      .match(/wish for/),
  ).toBeNull();
  expect(labelsOf(await idler.type('game play'))).not.toContain('Start my wishes again');
  await idler.type('spread');

  const { round, regiments } = (await server.match()).state;
  expect([round, regiments.alsace[seats[0]], regiments.alsace[seats[1]]]).toEqual([1, 1, 3]);
  expect(plain(server.lastBoard())).toContain('deals the regiments in turn');
  await verifies(players);
});

test.each(['fleet', 'ambush', 'breakthrough'])('%s begins with its first round, and verifies', async (game) => {
  const server = await openServer();
  const players = await server.seat(2, { game });
  await players[0].tap(server.lastPost(), 'Quick start');
  expect((await server.match()).state.table.round).toBe(1);
  expect(server.posts()).toHaveLength(2);
  expect((await verifies(players)).actions).toBeGreaterThan(3);
});

test.each(['assymetrisk', 'fleet', 'ambush', 'breakthrough'])(
  'alone, the first decision of %s is one command and one tap away',
  async (game) => {
    const server = await openServer();
    const [alice] = server.members;
    const panel = await alice.tap(await alice.type('game new', { game }), 'Play the computer');
    expect(isAsking(panel)).toBe(true);
    expect(BigInt(panel.id)).toBeGreaterThan(BigInt(server.lastBoard().id));
    expect((await server.match()).players.map(({ computer }) => computer)).toEqual([undefined, 'normal']);
  },
);

test('a friend who has joined is not swept into a game against the computer', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const welcome = await alice.type('game new', { game: 'assymetrisk' });
  expect(plain(await bruno.tap(server.lastPost(), 'Play the computer'))).toContain('Only the game’s creator');
  await bruno.type('game join');
  expect(plain(await alice.tap(welcome, 'Play the computer'))).toContain('Someone has joined you');
  expect((await server.match()).status).toBe('lobby');
});
