import { expect, test } from 'vitest';
import { planner } from '../../src/games/fleet/orders/planner.ts';
import { DAY } from '../../src/host/clocks/clock.ts';
import { viewFor } from '../../src/host/match/queries.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

/** Alice is to move her cruiser, ship 1, which heads north from 60 100 at speed 2. */
async function underWay(server) {
  const players = await server.seat(2, { game: 'fleet' });
  await players[0].tap(server.lastPost(), 'Open space');
  await players[0].type('game start');
  for (const player of [...players, ...players]) await player.type('finish');
  await server.arrange((state) => {
    const ships = state.table.ships.map((ship) =>
      ship.tag === 1
        ? { ...ship, at: [60, 100] }
        : ship.seat === 0 && ship.berth === 'table'
          ? { ...ship, at: [ship.tag * 8, 115] }
          : ship,
    );
    const agenda = [0, 1].map((seat) => ({ name: 'movement', seats: [seat], opened: true, facts: { late: 0 } }));
    return {
      ...state,
      table: { ...state.table, ships, sitting: 50, sitters: '1:0', agenda: [...agenda, { name: 'turn', seats: [] }] },
    };
  });
  return players;
}

const cruiser = async (server) => (await server.match()).state.table.ships[0];

test('a course is picked, previewed, nudged and confirmed, and can be undone', async () => {
  const server = await openServer();
  const [alice] = await underWay(server);
  const choices = await alice.type('game play');
  expect(labelsOf(choices)[0]).toMatch(/^① /);
  const preview = await alice.taps(choices, /^① /, 'Adjust 1');
  expect(preview.attachments).toHaveLength(1);
  expect(plain(preview)).toMatch(/Moves 20 cm/);

  const tooFar = await alice.tap(preview, /^\+5$/);
  expect(plain(tooFar)).toContain('Too far by 5 cm');
  expect(labelsOf(tooFar)).not.toContain('Confirm');
  expect((await cruiser(server)).at).toEqual([60, 100]);
  const done = await alice.taps(tooFar, /^−5$/, /^−1$/, /^Keep/, 'Confirm');
  expect(plain(done)).toContain('moves 19 cm');
  await alice.tap(done, 'Undo');
  expect((await cruiser(server)).at).toEqual([60, 100]);
});

test.each([
  ['gauche 45 avant 20', [45.86, 85.86]],
  ['60,5 85', [60.5, 85]],
  ['north 12', [60, 88]],
  ['g9', [65, 85]],
])('typing “%s” previews, then goes to %j', async (to, at) => {
  const server = await openServer();
  const [alice] = await underWay(server);
  await alice.tap(await alice.type('move', { from: 'zenith', to }), 'Confirm');
  for (const axis of [0, 1]) expect((await cruiser(server)).at[axis]).toBeCloseTo(at[axis], 1);
});

test('what cannot be read or reached is refused with its cause, and the tape measures at any time', async () => {
  const server = await openServer();
  const [alice, bruno] = await underWay(server);
  expect(plain(await alice.type('move', { from: '1', to: 'over **there** | <@1>' }))).toContain(
    'I cannot read that as a place',
  );
  expect(plain(await alice.type('move', { from: '1', to: 'left 100 forward 20' }))).toContain('Too sharp by 10°');
  expect(plain(await server.members[4].type('measure', { from: 'Zenith', to: '60 50' }))).toContain(
    '46.3 cm from edge to edge, bearing 0°',
  );
  expect(plain(await bruno.type('game board', { zoom: '1' }))).toMatch(/Zenith · G11[\s\S]*turbolaser \+5/);
  expect((await alice.suggestions('move', { from: '1', to: '' }, 'to'))[0].name).toMatch(/^① /);
});

test('the computer finishes one phase when asked, and a missed deadline takes the safe default', async () => {
  const server = await openServer();
  const [alice] = await underWay(server);
  await alice.tap(await alice.type('game play'), 'Finish my phase');
  expect((await cruiser(server)).moved).toBe(true);
  expect(plain(server.lastPost())).toContain(`<@${server.members[1].id}> to move`);
  await server.pass(DAY);
  expect((await server.match()).state.table.round).toBe(2);
});

test('the umpire’s hand acts only with the other side’s consent, for all to see', async () => {
  const server = await openServer();
  const [alice, bruno] = await underWay(server);
  expect(plain(await alice.type('umpire set', { from: '1', stat: 'colour', value: '3' }))).toContain(
    'I can set: damage',
  );
  await alice.type('umpire set', { from: 'Zenith', stat: 'dégâts', value: '3', why: '@everyone *mines*' });
  expect(server.lastPost().content).toContain('@\u200beveryone \\*mines\\*');
  expect(server.lastPost().content).toContain('set damage of');
  bruno.user.locale = 'fr';
  expect(plain(await bruno.type('game play'))).toContain('mettre dégâts de');
  bruno.user.locale = 'en-US';
  await bruno.tap(await bruno.type('game play'), 'No');
  expect((await cruiser(server)).damage).toBe(0);
  await alice.type('umpire move', { from: '1', to: 'C3' });
  await bruno.type('consent', { answer: 'oui' });
  expect((await cruiser(server)).at).toEqual([25, 25]);
  await bruno.type('umpire roll', { dice: '2 d6+1' });
  expect(plain(await alice.type('consent', { answer: 'yes' }))).toMatch(/The dice show \d \d: \d+/);
});

test('the umpire’s hand suggests what it can set, in the reader’s language', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2, { game: 'ambush' });
  bruno.user.locale = 'fr';
  const offered = async (member, options, focused) =>
    (await member.suggestions('umpire set', options, focused)).map(({ value }) => value);
  expect(await offered(alice, { stat: 'w' }, 'stat')).toEqual(['W', 'wounds', 'WS']);
  expect(await offered(bruno, { stat: 'e' }, 'stat')).toEqual(['E', 'état']);
  expect(await offered(bruno, { stat: 'état', value: 'h' }, 'value')).toEqual(['hors de combat', 'caché']);
  expect(await offered(alice, { stat: 'wounds', value: '' }, 'value')).toEqual([]);
});

test('whoever must consent is shown where the piece would stand', async () => {
  const server = await openServer();
  const [alice] = await underWay(server);
  await alice.type('umpire move', { from: '1', to: 'C3' });
  const { ghosts, paths } = planner.request(viewFor(await server.match(), 1));
  expect([ghosts.map(({ at }) => at), paths]).toEqual([
    [[25, 25]],
    [
      [
        [60, 100],
        [25, 25],
      ],
    ],
  ]);
});

test('a request of several steps shows every move that the dice could bring', async () => {
  const server = await openServer();
  const [alice] = await underWay(server);
  await alice.type('umpire ask', { text: 'roll D6, on 4+ 1 to C3; otherwise 1 to D3' });
  const { paths } = planner.request(viewFor(await server.match(), 1));
  expect(paths.map((path) => path.join(' '))).toEqual(['60,100 25,25', '60,100 35,25']);
});
