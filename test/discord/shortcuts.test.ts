import { expect, test } from 'vitest';
import { controlsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

function shortcut(panel, label) {
  const menus = controlsOf(panel).filter(({ custom_id }) => custom_id.startsWith('short|'));
  const found = menus.flatMap((menu) => menu.options.map((option) => ({ ...option, id: menu.custom_id })));
  return found.find((option) => label.test(option.label));
}

function take(member, panel, label) {
  const { id, value } = shortcut(panel, label);
  return member.use(panel, id, [value]);
}

test('a turn with two attacks and a transfer takes 9 taps, and a used menu plays nothing again', async () => {
  const server = await openServer();
  const [alice, ...others] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 60 } } });
  for (const other of others) await other.tap(await other.type('orders'), /Never ally/);
  const state = async () => (await server.match()).state;

  const armed = await take(alice, await alice.type('game play'), /^\+60 Centre$/);
  expect(shortcut(armed, /^Centre → Auvergne$/).description).toMatch(/100 against .*6 · wipe out >?\d/);
  const used = structuredClone(armed);
  const won = await take(alice, armed, /^Centre → Auvergne$/);
  const home = await alice.tap(won, /^[123]$/);
  const burgundy = await take(alice, home, /^Centre → Burgundy$/);
  expect((await state()).regiments.burgundy).toEqual([0, 0, 0, 0]);
  const asked = await take(alice, await alice.tap(burgundy, /^[123]$/), /^Transfer Centre → Burgundy$/);
  await alice.tap(await alice.tap(asked, /^1$/), /Chloé/);
  expect((await state()).turn.seat).toBe(2);

  const before = (await server.match()).logged;
  const { id, value } = shortcut(used, /^Centre → Auvergne$/);
  const panel = await alice.type('game play');
  panel.components = used.components;
  expect(plain(await alice.use(panel, id, [value]))).toMatch(/earlier question/);
  expect((await server.match()).logged).toBe(before);
});

test('one tap ends the turn and names the next player, but never one who would win by it', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  await server.arrange(({ rules, ...rest }) => ({
    ...rest,
    rules: { ...rules, secession: { ...rules.secession, count: 1, proclaimed: true } },
    proclaimed: [1],
  }));
  const panel = await alice.type('game play');
  expect(shortcut(panel, /Bruno plays next/)).toBeUndefined();
  await take(alice, panel, /Chloé plays next/);
  expect((await server.match()).state.turn.seat).toBe(2);
});

test('typed, a second attack starts from the first’s conquest, and the turn takes 3 taps', async () => {
  const server = await openServer();
  const [alice, ...others] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 200 } } });
  for (const other of others) await other.tap(await other.type('orders'), /Never ally/);
  const text = '200 Centre; attack Centre Auvergne until 2; attaquer Auvergne Limousin; next Chloé';
  await alice.taps(await alice.type('order', { text }), 'Confirm', /^[123]$/);
  const { regiments, turn } = (await server.match()).state;
  expect([regiments.centre[0], regiments.limousin.slice(1), turn.seat]).toEqual([2, [0, 0, 0], 2]);
});
