import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/host/clocks/clock.ts';
import { standingOf } from '../../src/web/standing.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

/** Four players, in a game begun under these choices of the lobby's private panel. */
async function begun(choices, seed = 1, dms = 4) {
  const server = await openServer(seed);
  const players = await server.seat(4);
  for (const player of players.slice(0, dms)) await player.type('me', { dms: true });
  for (const choice of choices)
    await players[0].taps(server.posts()[0], 'More settings', `^${choice.split(':')[0]}:`, choice);
  const from = server.history.length;
  await players[0].type('game start');
  const bySeat = (await server.match()).players.map(({ personId }) => players.find(({ id }) => id === personId));
  return { server, players, bySeat, from };
}

test('nothing that anyone is sent ties a person to an anonymous seat, until the end', async () => {
  const { server, players, bySeat, from } = await begun(['Seats: Anonymous'], 1, 3);
  const [altair, deneb] = bySeat.filter((player) => player !== players[3]);
  const aliasOf = (player) => ['Altair', 'Deneb', 'Mira', 'Rigel'][bySeat.indexOf(player)];
  const elsa = server.members[4];
  expect(bySeat).not.toEqual(players);
  expect(plain(altair.inbox.at(-1))).toMatch(`${aliasOf(altair)}, your game calls you`);
  expect(plain(await deneb.type('game play'))).toMatch(new RegExp(`You are \\S+ ${aliasOf(deneb)}`));

  await altair.type('alliance talk', { with: aliasOf(players[3]), form: 'thread' });
  await altair.dm('Psst', undefined, [{ name: `${altair.user.name}.png`, data: PNG }]);
  expect(plain(await players[3].taps(await players[3].type('alliance list'), `${aliasOf(altair)}$`))).toContain('alk');
  await altair.type('alliance talk', { with: aliasOf(deneb) });
  await altair.dm('Psst', undefined, [{ name: `${altair.user.name}.png`, data: PNG }]);
  await altair.tap(await altair.type('alliance pact', { with: aliasOf(deneb) }), 'Propose it');
  await deneb.tap(deneb.inbox.at(-1), 'Accept');
  await altair.type('game pause');
  await deneb.tap(server.lastPost(), 'Refuse');
  await server.moderator.type('game pause');
  await deneb.type('game resume');
  await altair.tap(await altair.type('game end'), 'Agree to end');
  await server.pass(20 * HOUR);
  await server.pass(DAY);
  await players[3].replace(players[3], elsa);
  const seen = [];
  for (const member of [altair, server.moderator]) {
    for (const path of ['game play', 'game status', 'game log', 'game board', 'alliance list']) await member.type(path);
    seen.push(await member.export(), await member.suggestions('game board', { highlight: '' }, 'highlight'));
    expect(plain(await member.type('game replace', { player: deneb.id, with: players[3].id }))).toContain('your own');
  }
  for (const path of ['alliance talk', 'alliance pact'])
    seen.push(await altair.suggestions(path, { with: '' }, 'with'));
  seen.push(standingOf(await server.match(), 'spectator'), standingOf(await server.match(), 0));
  const sent = server.history.slice(from).filter(({ authorId }) => !server.members.some(({ id }) => id === authorId));
  seen.push(sent.map(({ content, components, attachments, pinged }) => [content, components, attachments, pinged]));
  expect(sent.length).toBeGreaterThan(40);
  const people = [...players, elsa].flatMap(({ id, user }) => [id, user.name]);
  expect(people.filter((mark) => JSON.stringify(seen).includes(mark))).toEqual([]);
  expect(server.threads()).toEqual([]);
  const { clubId, game } = await server.match();
  const deadlines = () => server.bot.host.store.participants.punctuality(clubId, game);
  expect((await deadlines()).size).toBe(0);

  // A mention would be answered with the seat that it stands for.
  const mention = `<@${deneb.id}>`;
  expect(plain(await altair.type('alliance talk', { with: mention }))).toContain('I do not know');
  expect(plain(await altair.type('game board', { highlight: mention }))).toContain('I do not know');

  // A live board knows its player only by the seat.
  const fromBoard = { personId: deneb.id, name: aliasOf(deneb), requestId: 'board' };
  await server.bot.host.change((await server.match()).id, fromBoard, () => {});
  await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
  expect((await deadlines()).size).toBeGreaterThan(0);
  expect(plain(server.posts().at(-2))).toMatch(new RegExp(`${aliasOf(deneb)} was \\S+ ${deneb.user.name}`));
  expect((await altair.export()).players[bySeat.indexOf(deneb)]).toMatchObject({
    name: deneb.user.name,
    userId: deneb.id,
  });
});

test('with public words only, every word and proposal is in the channel', async () => {
  const { server, players } = await begun(['Diplomacy: Public words only']);
  const [alice, bruno, chloe] = players;
  expect(plain(await alice.type('alliance say', { text: 'Secret', with: 'Bruno' }))).toContain('I sent nothing');
  const talk = await alice.type('alliance talk', { with: 'Bruno' });
  expect(plain(talk)).toContain('posted in the channel');
  await alice.submit(await alice.tap(talk, 'Write'), { text: 'Vote for me' });
  expect(plain(server.lastPost())).toBe('📣 🔵 Alice\n> Vote for me');
  await alice.taps(await alice.type('alliance pact'), 'Who\\?', '^🔵 Alice and 🟥 Bruno$', 'Propose it');
  const proposal = server.lastPost();
  expect(plain(await chloe.tap(proposal, 'Accept'))).toContain('not a party');
  await bruno.tap(proposal, 'Accept');
  expect(plain(server.lastPost())).toContain('in force');
  expect([players.flatMap(({ inbox }) => inbox), server.threads()]).toEqual([[], []]);
});

test('with no diplomacy, nothing offers a talk and nothing opens one', async () => {
  const { server, players } = await begun(['Diplomacy: None']);
  const [alice] = players;
  expect([...labelsOf(server.lastPost()), ...labelsOf(await alice.type('game play'))]).not.toContain('Talks');
  for (const [path, options] of [['talk', { with: 'Bruno' }], ['say', { text: 'Hi' }], ['pact'], ['list']])
    expect(plain(await alice.type(`alliance ${path}`, options))).toContain('without talks or pacts');
});

test('a talk relays pictures and replies, and refuses what only claims to be a picture', async () => {
  const { server, players } = await begun([]);
  const [alice, bruno, chloe] = players;
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.dm('Look at *this*', undefined, [{ name: 'plan.png', data: PNG }]);
  const relayed = bruno.inbox.at(-1);
  expect(server.guild.files.get(relayed.attachments[0].id)).toEqual(PNG);
  await bruno.dm('Agreed', relayed);
  expect(plain(alice.inbox.at(-1))).toContain('↩️ 🔵 Alice: Look at \\*this\\*\n> Agreed');

  await bruno.dm('', undefined, [{ name: 'virus.png', data: Buffer.from('MZ') }]);
  expect(plain(bruno.inbox.at(-1))).toContain('I sent none of this');
  await bruno.dm('', undefined, [{ name: 'huge.png', data: Buffer.concat([PNG], 9 * 2 ** 20) }]);
  expect(plain(bruno.inbox.at(-1))).toContain('8 MB');
  expect(plain(alice.inbox.at(-1))).toContain('Agreed');

  await chloe.type('alliance talk', { with: 'Bruno', form: 'thread' });
  server.channel.denied = ['AttachFiles'];
  await chloe.type('alliance say', { text: 'Here', picture: { name: 'a.png', data: PNG } });
  expect(server.threads().map((thread) => plain(server.lastPost(thread)))).toEqual([
    expect.stringMatching(/> Here\n.*cannot post here/),
  ]);
});
