import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { game as rules } from '../../src/games/assymetrisk/game.ts';
import { DAY, MINUTE } from '../../src/host/clocks/clock.ts';
import { Line, linkIn, openBoard, openSite } from '../support/board.ts';
import { siege } from '../support/siege.ts';

const KEY = 'a'.repeat(32);
const reinforce = (count) => action('reinforce', { to: 'centre', count });
const acting = (wanted) => ({ kind: 'act', action: wanted });
const inCentre = ({ now }) => now.view.regiments.centre[0];

async function besieging(state) {
  const server = await openSite();
  const players = await siege(server, { state });
  const url = linkIn(await players[0].type('game play'));
  return { server, players, url, alice: await Line.to(url) };
}
const reinforcing = () => besieging({ phase: { name: 'reinforcement', reserve: 20 } });

test('a move shows on every board, whether made on one, on Discord, by a deadline or by the computer', async () => {
  const { server, players, urls, spectatorUrl } = await openBoard('assymetrisk', { people: 3, computers: 1 });
  const lines = await Promise.all([...urls, spectatorUrl].map((url) => Line.to(url)));
  const voted = async () => {
    await server.settle();
    await Promise.all(lines.map((line) => line.flush()));
    return lines.map(({ now }) => now.view.phase.voted?.join());
  };
  expect(lines.map(({ now }) => now.viewer)).toEqual([0, 1, 2, 'spectator']);
  await lines[0].play(action('vote', { player: 1 }));
  expect(await voted()).toEqual(Array(4).fill('0,3'));
  await players[1].type('vote', { player: 'Bruno' });
  expect(await voted()).toEqual(Array(4).fill('0,1,3'));
  await server.pass(DAY + MINUTE);
  await voted();
  const { version } = await server.match();
  expect(lines.map(({ now }) => now.version)).toEqual(Array(4).fill(version));
  expect(lines[3].updates.flatMap(({ events }) => events.map(({ type }) => type))).toContain('tally');
});

test('a request that comes twice is played once, however late, and after a restart', async () => {
  const { server, url, alice } = await reinforcing();
  const first = { key: KEY, serial: alice.now.own.serial };
  const answers = await Promise.all([alice.ask(acting(reinforce(1)), first), alice.ask(acting(reinforce(1)), first)]);
  expect([answers.map(({ kind }) => kind), inCentre(alice)]).toEqual([['done', 'done'], 41]);
  for (let more = 0; more < 9; more++) await alice.play(reinforce(1));
  await server.restart();
  await alice.closed;
  const again = await Line.to(url);
  expect(await again.ask(acting(reinforce(1)), first)).toEqual({ kind: 'done' });
  expect(inCentre(again)).toBe(50);
});

test('of two tabs that answer the same question, the second is told that it is stale', async () => {
  const { url, alice } = await reinforcing();
  const tabs = [alice, await Line.to(url)];
  const answers = await Promise.all(tabs.map((tab) => tab.ask(acting(reinforce(2)))));
  expect(answers.map(({ kind, reason }) => reason ?? kind).sort()).toEqual(['done', 'stale']);
  expect(tabs.map(inCentre)).toEqual([42, 42]);
});

test('a refusal names its rule, and a move can be undone', async () => {
  const { alice } = await reinforcing();
  expect(await alice.ask(acting(reinforce(99)))).toMatchObject({ refusal: { rule: expect.stringMatching(/^AS-/) } });
  await alice.play(reinforce(3));
  expect([inCentre(alice), alice.now.own.mayUndo]).toEqual([43, true]);
  await alice.ask({ kind: 'undo' });
  expect(inCentre(alice)).toBe(40);
});

test('a plan with a wrong order plays nothing and says which, and a right one is played whole', async () => {
  const { alice } = await reinforcing();
  expect(await alice.ask({ kind: 'plan', orders: [reinforce(5), reinforce(99)] })).toMatchObject({
    kind: 'refused',
    at: 1,
  });
  expect([inCentre(alice), alice.now.own.plan]).toEqual([40, null]);
  expect(await alice.ask({ kind: 'plan', orders: [reinforce(5), reinforce(15)] })).toEqual({ kind: 'done' });
  expect([inCentre(alice), alice.now.view.phase.name]).toEqual([60, 'combat']);
});

test('the server checks whose turn it is, and takes no concession and nothing malformed', async () => {
  const { server, players, alice } = await reinforcing();
  const bruno = await Line.to(linkIn(await players[1].type('game play')));
  const { logged } = await server.match();
  expect(await bruno.ask(acting(reinforce(1)))).toMatchObject({ kind: 'refused' });
  const odd = [
    acting(action('concede')),
    acting(),
    acting({ verb: 'reinforce', args: { to: {} } }),
    { kind: 'win' },
    null,
  ];
  for (const intent of odd) expect(await alice.ask(intent)).toMatchObject({ kind: 'declined', reason: 'malformed' });
  for (const verb of ['constructor', 'ruling', 'setup', 'undo'])
    expect((await alice.ask(acting(action(verb)))).kind).toMatch(/refused|declined/);
  expect((await server.match()).logged).toBe(logged);
});

test('a board that is opened after the end is told who won', async () => {
  const { server, players, urls, spectatorUrl } = await openBoard('fleet');
  const present = await Line.to(spectatorUrl);
  await players[0].tap(await players[0].type('game concede'), 'Concede');
  await server.settle();
  await present.flush();
  const { events } = present.updates.findLast((update) => update.events.length > 0);
  for (const url of [urls[1], spectatorUrl])
    expect((await Line.to(url)).now).toMatchObject({ status: 'finished', events });
});

test('a standing order is given from the board', async () => {
  const { alice } = await reinforcing();
  expect(await alice.ask({ kind: 'standing-order', id: 'nothing', value: 'x' })).toMatchObject({ reason: 'setting' });
  await alice.ask({ kind: 'standing-order', id: 'ally', value: 'never' });
  expect(alice.now.own.standingOrders.ally).toBe('never');
});

test('the replay leaves out what was undone, and shows a substitute none of the last player’s secrets', async () => {
  const { server, players, urls } = await openBoard('assymetrisk');
  const replay = async (url) => (await fetch(`${url}/frames?from=0&to=20`)).json();
  const [alice, bruno] = await Promise.all(urls.map((url) => Line.to(url)));
  await alice.play(action('vote', { player: 1 }));
  await bruno.play(action('vote', { player: 1 }));
  const steps = (await replay(urls[1])).length;
  const [to] = Object.keys(bruno.now.view.regiments);
  const { verb } = rules.decisions(rules.imagine(bruno.now.view))[0].offers[0];
  await bruno.play(action(verb, { to, count: 1 }));
  expect(await replay(urls[1])).toHaveLength(steps + 1);
  await bruno.ask({ kind: 'undo' });
  const frames = await replay(urls[1]);
  expect([frames.length, frames.at(-1).view]).toEqual([steps, bruno.now.view]);

  const ballots = async (url) => (await replay(url)).flatMap(({ view }) => view.phase.ballot ?? []);
  expect(await ballots(urls[0])).toEqual([1]);
  await server.moderator.replace(players[0], server.members[3]);
  expect(await ballots(linkIn(await server.members[3].type('game play')))).toEqual([]);
});
