import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { changeCampaign } from '../../src/host/campaign/change.ts';
import { GUILD_ID } from '../../src/local/stand-in/world.ts';
import { playInHaste } from '../support/buttons.ts';
import { upload } from '../support/maps.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

async function openCampaign(server) {
  const [alice, bruno] = server.members;
  await alice.type('campaign start');
  await alice.type('campaign enrol', { from: 'ash pilgrims' });
  await bruno.type('campaign enrol', { from: 'Lamplighters', name: 'Les *Mèches*' });
  return [alice, bruno];
}

async function lobby(server, channel) {
  const [alice] = await server.seat(2, { game: 'ambush' }, channel);
  await alice.tap(server.lastPost(channel), 'campaign: On');
  return alice;
}

test('AM-4, AM-23: results are written back once, and a band is not ambushed two campaign turns running', async () => {
  const server = await openServer();
  const [alice, bruno] = await openCampaign(server);
  const forces = async () => (await server.bot.host.store.campaigns.byId((await server.match()).clubId)).forces;
  expect(plain(await alice.type('campaign status', { band: 'meches' }))).toContain('It may ambush Ash Pilgrims');
  expect(plain(await alice.type('campaign status', { band: 'ash' }))).toMatch(/ambush nobody[\s\S]*AM-1/);

  await (await lobby(server)).type('game start');
  expect(plain(await alice.type('campaign next'))).toContain('in a battle that has not ended');
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'elsewhere' });
  expect(plain(await (await lobby(server, elsewhere)).type('game start', {}, elsewhere))).toContain('in a battle');
  await playInHaste(server, [alice, bruno]);
  const { state } = await server.match();
  await server.restart();
  await alice.type('game end');
  expect((await forces()).map(({ content }) => content)).toEqual(state.table.bands.map(({ after }) => after));
  expect((await forces()).map(({ history }) => history.length)).toEqual([1, 1]);

  expect(plain(await bruno.type('campaign next'))).toContain('Only the campaign’s organiser');
  await alice.type('campaign next');
  expect(plain(server.lastPost())).toContain('Turn 2 of the campaign begins');
  // Whatever the battle cost them, the ratings allow a second ambush.
  await alice.tap(await alice.type('campaign update', { band: 'Ash Pilgrims', from: 'Ash Pilgrims' }), 'Replace');
  // Nor does leaving and coming back under another name wipe its record.
  await alice.tap(await alice.type('campaign withdraw', { band: 'Ash Pilgrims' }), 'Withdraw');
  await alice.type('campaign enrol', { from: 'Ash Pilgrims', name: 'Nobody' });
  expect((await forces()).map(({ history }) => history.length)).toEqual([1, 1]);
  expect(plain(await alice.type('game start', {}, elsewhere))).toMatch(/ambushed in campaign turn 1.*\(AM-4\)/);
  await alice.type('campaign next');
  await alice.type('game start', {}, elsewhere);
  expect((await server.match(elsewhere)).status).toBe('playing');
});

test('a band is its owner’s, an abandoned game frees it unchanged, and its export comes back through the library', async () => {
  const server = await openServer();
  const [alice, bruno] = await openCampaign(server);
  expect(plain(await bruno.type('campaign withdraw', { band: 'Ash' }))).toContain('Ash Pilgrims is not your band');
  expect(plain(await bruno.type('campaign enrol', { from: 'Ash Pilgrims' }))).toContain('already has');
  await bruno.type('game new', { game: 'ambush' });
  await alice.type('game join');
  await bruno.tap(server.lastPost(), 'campaign: On');
  expect(plain(server.lastPost())).toMatch(/Bruno · Les \\\*Mèches\\\*\n.*Alice · Ash Pilgrims · 🎯 ambushed/);
  await bruno.taps(server.lastPost(), 'More settings', '^Who is ambushed', 'Player 1');
  expect(plain(server.lastPost())).toMatch(/Bruno · Les .* · 🎯 ambushed\n.*Alice · Ash Pilgrims\n[\s\S]*AM-1/);
  await bruno.taps(server.lastPost(), 'More settings', '^Ambushed band', 'Ambushed band: Ash');
  await bruno.taps(server.lastPost(), 'More settings', '^Next player’s band', 'Next player’s band: Les');
  expect(plain(await bruno.type('game start'))).toContain('Ash Pilgrims is not the band of Bruno');
  await bruno.taps(server.lastPost(), 'More settings', '^Who is ambushed', 'Player 2');
  await bruno.type('game start');
  await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
  const status = plain(await bruno.type('campaign status'));
  expect(status).not.toContain('in battle');

  const { attachments } = await bruno.type('campaign export', { band: 'Ash' });
  const added = await bruno.type('library add', {
    file: upload('band.csv', server.guild.files.get(attachments[0].id)),
  });
  expect(plain(added)).toContain(`Rating ${/Ash Pilgrims \((\d+)\)/.exec(status)[1]}`);
});

const campaignOf = (server) => server.bot.host.store.campaigns.byId(GUILD_ID);

test('replacing a roster asks first, keeps a copy, and tells the organiser', async () => {
  const server = await openServer();
  const [alice, bruno] = await openCampaign(server);
  const roster = async () => (await campaignOf(server)).forces[1].content;
  const before = await roster();
  const question = structuredClone(await bruno.type('campaign update', { band: 'meches', from: 'Ash Pilgrims' }));
  expect([plain(question), await roster()]).toEqual([expect.stringContaining('experience'), before]);
  const done = await bruno.tap(question, 'Replace');
  expect(await roster()).toEqual((await campaignOf(server)).forces[0].content);
  expect(String(server.guild.files.get(done.attachments[0].id))).toContain(before.warriors[0].name);
  expect([plain(server.lastPost()), server.lastPost().pinged]).toEqual([
    expect.stringContaining('replaced the roster'),
    [alice.id],
  ]);
  expect(plain(await alice.type('campaign status'))).toContain(`<@${bruno.id}> replaced the roster`);
  expect(plain(await bruno.tap(question, 'Replace'))).toContain('earlier question');
  await alice.tap(await alice.type('campaign status', { band: 'meches' }), 'Go back to its last roster');
  expect(await roster()).toEqual(before);
});

test('withdrawing asks first, and tells the organiser and a lobby that had the band', async () => {
  const server = await openServer();
  const [alice, bruno] = await openCampaign(server);
  await lobby(server);
  const question = await bruno.type('campaign withdraw', { band: 'meches' });
  expect((await campaignOf(server)).forces).toHaveLength(2);
  await bruno.tap(question, 'Withdraw');
  expect(await campaignOf(server)).toMatchObject({
    forces: [{ ownerId: alice.id }],
    withdrawn: [{ ownerId: bruno.id }],
  });
  const told = server
    .posts()
    .filter(({ pinged }) => pinged.includes(alice.id))
    .map(plain)
    .join();
  expect([/withdrew/.test(told), /no longer available/.test(told)]).toEqual([true, true]);
});

test('conceding during the set-up is no ambush', async () => {
  const server = await openServer();
  const [, bruno] = await openCampaign(server);
  const { forces } = await campaignOf(server);
  await (await lobby(server)).type('game start');
  await bruno.tap(await bruno.type('game concede'), 'Concede');
  expect([(await server.match()).status, (await campaignOf(server)).forces]).toEqual(['finished', forces]);
});

test('one person cannot take every place', async () => {
  const server = await openServer();
  const [alice, bruno] = await openCampaign(server);
  for (const [member, most] of [
    [bruno, 4],
    [alice, 8],
  ]) {
    let answer = {};
    for (const at of upTo(most))
      answer = await member.type('campaign enrol', { from: 'Lamplighters', name: `${member.id} ${at}` });
    expect(plain(answer)).toContain(`at most ${most} bands`);
  }
  expect((await campaignOf(server)).forces).toHaveLength(12);
});

test('AM-4: a twin of a band that was ambushed lately has its record', async () => {
  const server = await openServer();
  const [, bruno] = await openCampaign(server);
  await changeCampaign(server.bot.host, GUILD_ID, null, ({ campaign }) => {
    campaign.forces[1].marked = 1;
  });
  bruno.user.locale = 'fr';
  await bruno.type('campaign enrol', { from: 'Lamplighters', name: 'Twin' });
  expect((await campaignOf(server)).forces.map(({ marked }) => marked)).toEqual([null, 1, 1]);
});
