// What someone who has not read the rules is shown.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { controlsOf, labelsOf, plain } from '../support/member.ts';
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
  expect(plain(await alice.type('game rules', { rule: 'coup de poign' }))).toMatch(/^AS-\d+ .*coup de poing/is);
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
  expect(labelsOf(await player.taps(panel, /^① /, /^Ajuster/))).toContain('← ½');
});

test('a battle that cannot go on says so, and the only attack left comes with its own odds', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const battle = { from: 'brittany', to: 'brittany', sides: null, inflicted: 0, taken: 1, survivors: 0 };
  await server.arrange((now) => ({
    ...now,
    regiments: {
      ...Object.fromEntries(now.board.territories.map((id) => [id, [1, 0, 0, 0]])),
      ...{ brittany: [1, 1, 1, 1], corsica: [5, 2, 0, 0] },
    },
    turn: { ...now.turn, battle, attacked: true },
  }));
  const panel = await alice.type('game play');
  expect(plain(panel)).toMatch(/Your attack on Brittany is over[\s\S]*🎯 4 against 2[\s\S]*Attack ▸ Corsica/);
  expect(panel.attachments[0].description).toContain('Corsica');
});

test('AS-12: the Government is told why some of its territories are not offered', async () => {
  const server = await openServer();
  const [alice] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 2 } } });
  expect(plain(await alice.type('game play'))).toMatch(/2 of your territories have no room.*AS-12/);
});

test('AS-31: the button that resigns explains it first', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const warning = await alice.tap(await alice.type('done'), 'Resign');
  expect([plain(warning), (await server.match()).state.phase.name]).toEqual([
    expect.stringContaining('you play on as an insurgent'),
    'politics',
  ]);
  await alice.tap(warning, 'Confirm');
  expect((await server.match()).state.phase.name).toBe('election');
});

test('AS-5: regiments placed by lot are not told as their owner’s choice', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2);
  for (const voter of [alice, bruno]) await voter.type('vote', { player: 'Alice' });
  await alice.taps(await alice.type('game play'), 'Spread evenly', 'Brittany');
  expect(server.posts().map(plain).join('\n')).toMatch(
    /Alice places \d+ regiments[\s\S]*Bruno is dealt \d+ regiments by lot/,
  );
});

test('the fleet’s optional rules are explained, and ticked in one go', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2, { game: 'fleet' });
  const settings = await alice.tap(server.lastPost(), 'More settings');
  const { options, custom_id } = controlsOf(settings).at(-1);
  expect(options.filter(({ description }) => description)).toHaveLength(11);
  const his = await bruno.tap(server.lastPost(), 'More settings');
  expect(plain(await bruno.tap(his, 'Escorts'))).toContain('Only the game’s creator');
  const before = server.calls.length;
  const ticked = await alice.use(settings, custom_id, ['commander', 'simple-initiative']);
  expect(server.calls.slice(before).filter(({ method }) => method === 'PATCH')).toHaveLength(1);
  await alice.use(ticked, custom_id, ['commander', 'vees']);
  const panel = await alice.type('game start');
  expect((await server.match()).state.table.rules.toSorted()).toEqual(['commander', 'range-zero', 'vees']);
  expect(plain(panel)).toContain('Your ships: 2 of class II, 3 of class III and 9 of class IV. Command tokens');
});

test.each(['fleet', 'ambush'])('%s: the order that the panel gives as an example can be played', async (game) => {
  const server = await openServer();
  const players = await server.begin(2, { game });
  const player = players[(await server.match()).state.table.agenda[0].seats[0]];
  const [, text] = plain(await player.type('game play')).match(/`\/order`: `(.+?)`/);
  expect(plain(await player.type('order', { text }))).toContain('✅');
});

test('choices too long for a phone’s buttons are a menu, and Rules takes no row of its own', async () => {
  const server = await openServer();
  const [alice] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 1 } } });
  await server.bot.host.change((await server.match()).id, null, ({ match }) => {
    match.advice = 'allowed';
  });
  const panel = await alice.tap(await alice.type('game play'), 'Spread evenly');
  expect(panel.components.at(-1).components.map(({ label }) => label)).toEqual([
    '💡 Advise me',
    'Undo',
    'Board',
    'Talks',
    'Standing orders',
  ]);
  const targets = controlsOf(await alice.tap(panel, /^Centre/));
  expect(targets[0].options.some(({ description }) => description.includes('coup de poing'))).toBe(true);
});
