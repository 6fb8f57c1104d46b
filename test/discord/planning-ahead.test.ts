// Plans written while others play, through Discord. ASSYMETRISK: Alice is attacking, and Bruno plans.
import { expect, test } from 'vitest';
import { standingOf } from '../../src/web/standing.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const MARCH = 'attack Centre until 2 are left; if it falls, go on to Île-de-France; name Chloé next';

function withForces(server, forces, more = {}) {
  return server.arrange((state) => ({ ...state, regiments: { ...state.regiments, ...forces }, ...more }));
}

/** Bruno has an army in Auvergne, from which Centre, then Île-de-France, are his for the taking. */
async function front(server, options) {
  const players = await siege(server, options);
  await withForces(server, { auvergne: [0, 60, 0, 0], centre: [3, 0, 0, 0], 'ile-de-france': [2, 0, 0, 0] });
  await server.arrange((state) => ({
    ...state,
    rules: { ...state.rules, secession: { ...state.rules.secession, count: 9 } },
  }));
  return players;
}

const plan = async (member, text) => member.tap(await member.type('order', { text }), 'Confirm my plan');
const endTurn = async (member, next) => member.tap(await member.type('order', { text: `next ${next}` }), 'Confirm');
const postsSince = (server, count) => server.posts().slice(count);

test('a plan outlives a restart, plays the whole turn when it comes, pings only who is next, and can be read after', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await front(server);
  const preview = await bruno.type('order', { text: MARCH });
  expect(plain(preview)).toMatch(/attack Centre until 2 → attack Auvergne Centre/);
  expect(plain(preview)).toContain('if Centre falls, attack Centre Île-de-France');
  expect(plain(preview)).toContain('It plays your whole turn');
  expect(preview.attachments).toHaveLength(1);
  expect(plain(await bruno.tap(preview, 'Confirm my plan'))).toContain('will be played when your turn comes');
  await server.restart();

  const seen = server.posts().length;
  await endTurn(alice, 'Bruno');
  const { state, players } = await server.match();
  expect(state.turn.seat).toBe(2);
  expect(state.regiments.auvergne).toEqual([0, 2, 0, 0]);
  expect(state.regiments['ile-de-france'][1]).toBeGreaterThan(40);
  expect(players[1].nextPlan).toBeUndefined();
  const [board, ...others] = postsSince(server, seen);
  expect(others).toEqual([]);
  expect(board.content).toContain(`<@${chloe.id}>`);
  expect(board.content).not.toContain(`<@${bruno.id}>`);
  expect(plain(await bruno.tap(await bruno.type('game play'), 'What my plan did'))).toMatch(
    /Centre[\s\S]*Île-de-France/,
  );
});

test('a plan is made, refined, shortened and cancelled by buttons alone', async () => {
  const server = await openServer();
  const [alice, bruno] = await front(server);
  const { logged } = await server.match();
  const first = await bruno.taps(await bruno.type('game play'), 'Plan my turn', /^Auvergne/);
  const second = await bruno.taps(first, /^Auvergne → Centre/, /^\d\d$/);
  const third = await bruno.taps(second, /^Centre → Île-de-France/, 'Only if', /^if Centre falls/);
  expect(plain(third)).toContain('it will call you');
  expect(plain(await bruno.tap(first, /^Auvergne → Centre/))).toContain('earlier question');
  const shorter = await bruno.tap(third, 'Remove last');
  expect(plain(shorter)).not.toContain('if Centre falls');
  const whole = await bruno.taps(shorter, /Chloé plays next/, 'Confirm my plan');
  expect((await server.match()).logged).toBe(logged);

  expect(labelsOf(await bruno.tap(whole, 'Cancel my plan'))).toContain('Plan my turn');
  await endTurn(alice, 'Bruno');
  expect((await server.match()).state).toMatchObject({ turn: { seat: 1 }, phase: { name: 'reinforcement' } });
});

test.each([
  ['worse odds', { centre: [90, 0, 0, 0] }, {}, /odds of “attack Centre until 2” have fallen from 100% to \d+%/],
  ['a place in new hands', { centre: [0, 0, 0, 3] }, {}, /Centre has passed to \S+ Dimitri/],
  ['heavy losses', { auvergne: [0, 9, 0, 0], burgundy: [0, 1, 20, 0] }, {}, /lost \d+% of your strength/],
  ['a new Government', {}, { government: 3 }, /Dimitri is now the Government/],
])(
  'a plan stops for %s before it plays anything, and one tap plays it all the same',
  async (_, forces, more, cause) => {
    const server = await openServer();
    const [alice, bruno] = await front(server);
    await plan(bruno, MARCH);
    await withForces(server, forces, more);
    expect(plain(await bruno.type('game play'))).toMatch(/it would stop and call you/);
    await endTurn(alice, 'Bruno');
    expect(server.lastPost().content).toContain(`<@${bruno.id}>`);
    expect((await server.match()).state.phase.name).toBe('reinforcement');
    const stopped = await bruno.type('game play');
    expect(plain(stopped)).toMatch(cause);
    await bruno.tap(stopped, 'Confirm');
    expect((await server.match()).state.turn.seat).toBe(2);
  },
);

test('an order that has become illegal is marked, and the rest is one tap away', async () => {
  const server = await openServer();
  const [alice, bruno] = await front(server);
  await plan(bruno, `1 Corsica; rest Auvergne; ${MARCH}`);
  await withForces(server, { corsica: [2, 0, 0, 0] });
  await endTurn(alice, 'Bruno');
  const stopped = await bruno.type('game play');
  expect(plain(stopped)).toMatch(/no longer allowed[\s\S]*❌ 1 Corsica/);
  await bruno.tap(stopped, 'Play the rest');
  expect((await server.match()).state).toMatchObject({ turn: { seat: 2 }, regiments: { auvergne: [0, 2, 0, 0] } });
});

test('it waits for the defenders and goes on; trouble with a later order stops it only there', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await front(server);
  await withForces(server, { centre: [3, 0, 1, 0] });
  await plan(bruno, MARCH);
  await withForces(server, { 'ile-de-france': [200, 0, 0, 0] });
  await endTurn(alice, 'Bruno');
  expect(server.lastPost().content).not.toContain(`<@${bruno.id}>`);
  for (const defender of [alice, chloe]) await defender.tap(await defender.type('game play'), 'Stand alone');
  expect(server.lastPost().content).toContain(`<@${bruno.id}>`);
  expect((await server.match()).state.regiments).toMatchObject({
    auvergne: [0, 2, 0, 0],
    'ile-de-france': [200, 0, 0, 0],
  });
  expect(plain(await bruno.type('game play'))).toMatch(/odds of “attack Centre Île-de-France/);
});

test('nobody else can tell a plan that is written, or one that stops at once, from no plan at all', async () => {
  const watch = async (isPlanned) => {
    const server = await openServer();
    const [alice, bruno, chloe] = await front(server);
    const { id } = await server.match();
    const updates = [];
    const { subscriptions } = server.bot.host;
    const tell = ({ standing, events }) => updates.push({ standing, events });
    for (const viewer of ['spectator', 2])
      subscriptions.add(id, { viewerIn: () => viewer, standingIn: standingOf, tell });
    await server.settle();
    if (isPlanned) await plan(bruno, MARCH);
    const meanwhile = [plain(await chloe.type('game play')), (await chloe.export()).version, updates.length];
    await withForces(server, { centre: [90, 0, 0, 0] });
    const reply = plain(await endTurn(alice, 'Bruno'));
    expect((await server.match()).players[1].plan?.status).toBe(isPlanned ? 'halted' : undefined);
    expect(JSON.stringify([await chloe.export(), await chloe.type('game log'), server.logs])).not.toMatch(
      /falls|until/,
    );
    // The hash of the log depends on the ids of the interactions.
    const posts = server.posts().map((post) => plain(post).replace(/-# .*/g, ''));
    return JSON.stringify({ meanwhile, reply, posts, updates, version: (await server.match()).version }).replaceAll(
      id,
      '',
    );
  };
  expect(await watch(true)).toEqual(await watch(false));
});

test('a chain of plans takes a transaction each, two messages in all, and goes on after a crash in the middle', async () => {
  const server = await openServer();
  const [alice, bruno, chloe, dimitri] = await front(server);
  await plan(bruno, 'next Chloé');
  await plan(chloe, 'suivant Dimitri');
  await plan(dimitri, 'done');
  const { revision } = await server.match();
  const seen = server.posts().length;
  server.bot.host.onThinking = () => {};
  await endTurn(alice, 'Bruno');
  expect(postsSince(server, seen)).toEqual([]);
  await server.restart();
  const match = await server.match();
  expect(match.state).toMatchObject({ round: 2, turn: { seat: 0 } });
  expect(match.revision - revision).toBeGreaterThanOrEqual(5);
  expect(postsSince(server, seen).map(({ content }) => content.match(/<@\d+>/g))).toEqual([null, [`<@${alice.id}>`]]);
});

test('another player’s undo leaves a plan alone; one never confirmed waits for a tap; a substitute gets none', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await front(server);
  await bruno.type('order', { text: MARCH });
  await plan(chloe, 'next Dimitri');
  await alice.type('done');
  await alice.type('game undo');
  expect((await server.match()).players[2].nextPlan.status).toBe('confirmed');
  await endTurn(alice, 'Bruno');
  expect(server.lastPost().content).toContain(`<@${bruno.id}>`);

  const elsa = server.members[4];
  await chloe.replace(chloe, elsa);
  expect(labelsOf(await elsa.type('game play'))).toContain('Plan my turn');
  await bruno.tap(await bruno.type('game play'), 'Confirm');
  expect((await server.match()).state).toMatchObject({ turn: { seat: 2 }, phase: { name: 'reinforcement' } });
});

test('a pact signed since stops a plan that would break it; a breach that its writer was warned of is played', async () => {
  const server = await openServer();
  const [alice, bruno] = await front(server, { dms: true });
  await plan(bruno, MARCH);
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.taps(await alice.type('alliance pact', { with: 'Bruno' }), 'No attack', 'Propose it');
  await bruno.tap(bruno.inbox.at(-1), 'Accept');
  expect(plain(await bruno.type('game play'))).toMatch(
    /would stop and call you. This goes against your word to \S+ Alice/,
  );

  await bruno.tap(await plan(bruno, MARCH), 'Break my word');
  await endTurn(alice, 'Bruno');
  expect(await server.match()).toMatchObject({ state: { turn: { seat: 2 } }, pacts: [{ betrayedBy: [1] }] });
});
