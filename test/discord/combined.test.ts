// Plans, clocks, pacts and anonymous seats, where they meet. ASSYMETRISK: Alice is attacking.
import { expect, test } from 'vitest';
import { erase } from '../../src/host/club/privacy.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const plan = async (member, text) => member.tap(await member.type('order', { text }), 'Confirm my plan');
const play = async (member, text) => member.tap(await member.type('order', { text }), 'Confirm');

test('a request for live play is answered from the status', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2);
  await alice.tap(server.lastBoard(), 'Go live');
  await bruno.taps(await bruno.type('game status'), 'I am here');
  expect((await server.match()).live).toBe(true);
});

test('a substitute who takes no DMs hears of a betrayal, and the export keeps a pact’s first form', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  const elsa = server.members[4];
  await alice.type('alliance talk', { with: 'Bruno' });
  for (const terms of [[], ['No attack']]) {
    await alice.taps(await alice.type('alliance pact', { with: 'Bruno' }), ...terms, 'Propose it');
    await bruno.tap(bruno.inbox.at(-1), 'Accept');
  }
  await bruno.replace(bruno, elsa);
  await alice.tap(await play(alice, 'attack Centre Auvergne once'), 'Break my word');
  const thread = server.threads().at(-1);
  expect(server.posts(thread).map(plain).join()).toMatch(/Alice.*(broken|broke|betray)/);

  await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
  expect((await alice.export()).pacts).toMatchObject([
    { terms: { where: 'everywhere', against: 'anyone', rounds: 'forever', losses: 'turns' } },
    { promises: [{ by: 'all' }], betrayedBy: [0] },
  ]);
});

test('a button makes an order the “otherwise” of the one before', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  const written = await bruno.type('order', { text: 'if Auvergne has at least 1 enemy, next Chloé; next Dimitri' });
  await bruno.taps(written, 'Only if', 'otherwise next Dimitri', 'Confirm my plan');
  await play(alice, 'next Bruno');
  expect((await server.match()).state.turn.seat).toBe(3);
});

test.each(['wait', 'stand-in', 'autopilot'])(
  'a plan plays during a holiday for which the lobby says %s',
  async (holidays) => {
    const server = await openServer();
    const [alice, bruno] = await siege(server, { timing: { holidays, bank: '1' } });
    await plan(bruno, 'rest Auvergne; next Dimitri');
    await bruno.type('me', { holiday: '10 days' });
    await play(alice, 'next Bruno');
    const { state, players } = await server.match();
    expect(state.turn.seat).toBe(3);
    expect(state.regiments.auvergne[1]).toBeGreaterThan(6);
    expect(players[1].bankSpent ?? 0).toBe(0);
  },
);

test('a plan that stops for someone on autopilot leaves the turn to it', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { timing: { holidays: 'autopilot' } });
  await plan(bruno, 'rest Auvergne; next Dimitri');
  await bruno.type('me', { holiday: '10 days' });
  await server.arrange((state) => ({ ...state, regiments: { ...state.regiments, auvergne: [4, 0, 0, 0] } }));
  await play(alice, 'next Bruno');
  const log = await server.bot.host.store.matches.entries((await server.match()).id, 0, 1000);
  expect(log.filter(({ seat }) => seat === 1).map(({ by }) => by)).toContain('autopilot');
});

test('erasure reaches a request that names the person as a substitute', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(3);
  const elsa = server.members[4];
  await alice.type('game replace', { player: bruno.id, with: elsa.id });
  expect(JSON.stringify(await server.match())).toContain(elsa.id);
  await erase(server.bot.host, elsa.id);
  expect(JSON.stringify(await server.match())).not.toContain(elsa.id);
});
