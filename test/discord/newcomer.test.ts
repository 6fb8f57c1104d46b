// What someone who has not read the rules is shown.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

test.each(GAMES.map(({ rules, cover }) => [rules.id, cover('en').title]))(
  '/help leads to %s in a minute, and on to its lobby',
  async (game, title) => {
    const server = await openServer();
    const [alice] = server.members;
    const help = await alice.type('help');
    await alice.taps(help, title, 'Open a lobby');
    expect(await server.match()).toMatchObject({ game, status: 'lobby' });
    expect(plain(server.lastPost())).toContain('One more player is needed');
    expect(labelsOf(await alice.tap(help, title))).not.toContain('Open a lobby');
    await alice.type('game computer');
    expect(plain(server.lastPost())).toContain('Alice can press Start');
  },
);

test('any game’s rule is found from any channel, and a long search names what it leaves out', async () => {
  const server = await openServer();
  const [alice] = await server.seat(2);
  expect(plain(await alice.type('game rules', { rule: 'fl-10' }))).toMatch(/^FL-10 .*\nRuling: /);
  expect(plain(await alice.type('game rules', { game: 'fleet' }))).toContain('Fleet battle');
  expect((await alice.suggestions('game rules', { game: 'fleet', rule: 'tractor' }, 'rule'))[0].value).toMatch(/^FL-/);
  expect(plain(await alice.type('game rules', { rule: 'regiment' }))).toMatch(/See also: AS-\d+, AS-\d+/);
  const help = await alice.type('help', {}, alice.dmChannel);
  expect(labelsOf(await alice.tap(help, 'Ambush'))).not.toContain('Open a lobby');
});

test('Back undoes one choice, Never mind all of them, and neither acts', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const { logged } = await server.match();
  const panel = await alice.type('game play');
  expect(labelsOf(panel)).toContain('Rules');
  const targets = await alice.taps(panel, /^Centre/, /^Auvergne/, 'Back');
  expect(plain(targets)).toMatch(/Centre \(.*\) ▸ Attack where\?/);
  expect(labelsOf(await alice.tap(targets, 'Back'))).toContain('End my turn');
  const left = await alice.taps(await alice.type('game play'), /^Centre/, /^Auvergne/, 'Never mind');
  expect(labelsOf(left)).toContain('End my turn');
  expect((await server.match()).logged).toBe(logged);
});

test('a turn opens with the player’s aim, and with the secession that they must stop', async () => {
  const server = await openServer();
  const [alice] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 3 }, proclaimed: [1] } });
  expect(plain(await alice.type('game play'))).toMatch(/To win, outnumber .* \(\d+\/22\)/);
  expect(plain(await alice.type('game play'))).not.toContain('will win by secession');
  await server.arrange((state) => ({
    ...state,
    regiments: { ...state.regiments, alsace: [0, 1, 0, 0], lorraine: [0, 1, 0, 0] },
  }));
  expect(plain(await alice.type('game play'))).toMatch(/Bruno will win by secession.*Alsace, Auvergne, Lorraine/);
  await server.arrange((state) => ({ ...state, government: 2 }));
  expect(plain(await alice.type('game play'))).toMatch(/To win, be alone in 3 territories \(1\/3\)/);
});

test('defenders who stand apart each get their odds', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  for (const player of [bruno, chloe]) await player.type('ally', { with: 'nobody' });
  expect(plain(await alice.type('game play'))).toMatch(
    /39 against 🟥20: wipe out 99.*\n.*39 against ⭐20: .*\n.*39 against 40 allies/,
  );
});

test('a panel that opens on numbered places shows them on its picture, and its nudges read the same in French', async () => {
  const server = await openServer();
  const players = await server.seat(2, { game: 'fleet' });
  await players[0].tap(server.lastPost(), 'Points: 100');
  await players[0].type('game start');
  const player = players[(await server.match()).state.table.agenda[0].seats[0]];
  const pictureOf = ({ attachments }) => server.guild.files.get(attachments[0].id);
  const panel = await player.type('game play');
  expect(labelsOf(panel)[0]).toMatch(/^① /);
  expect(pictureOf(panel).equals(pictureOf(await player.type('deploy')))).toBe(true);

  player.user.locale = 'fr';
  expect(labelsOf(await player.tap(panel, /^① /))).toContain('← ½');
});
