import { expect, test } from 'vitest';
import { HOUR } from '../../src/host/clocks/clock.ts';
import { audit } from '../../src/host/match/audit.ts';
import { act } from '../../src/host/match/play.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

const damage = async (server) => (await server.match()).state.table.ships[0].damage;
const blow = { text: '1 takes 1 damage' };

/** Both fleets are deployed, and Alice is asked. */
async function underWay(trust, referee) {
  const server = await openServer();
  const players = await server.seat(2, { game: 'fleet' });
  const [alice] = players;
  const settings = await alice.taps(server.posts()[0], 'More settings', /^The umpire’s hand/, trust);
  if (referee) {
    const name = (person) =>
      alice.use(settings, `referee|${settings.components[0].components[0].custom_id.split('|')[1]}`, [person.id]);
    expect(plain(await alice.type('game start'))).toContain('referee must be a person who is not playing');
    expect(plain(await name(players[1]))).toContain('not playing');
    await name(server.members[referee]);
    expect(plain(server.posts()[0])).toContain(`Referee: <@${server.members[referee].id}>`);
  }
  await alice.type('game start');
  for (const player of players) await player.type('finish');
  for (let phase = 0; phase < 3 && (await server.match()).players[0].dueAt === null; phase++)
    await players[1].type('finish');
  return { server, alice, bruno: players[1], referee: server.members[referee] };
}

async function expectVerified(member) {
  await member.tap(await member.type('game concede'), 'Concede');
  expect(audit(await member.export()).actions).toBeGreaterThan(5);
}

test('/umpire set forgives a slip in a stat, and lists the stats for what is none', async () => {
  const { server, alice } = await underWay('Act at once');
  await alice.type('umpire set', { from: '1', stat: 'damgae', value: '2' });
  expect(await damage(server)).toBe(2);
  expect(plain(await alice.type('umpire set', { from: '1', stat: 'colour', value: '2' }))).toMatch(/damage, .*speed/);
});

test('on trust: a form holds a roll and its consequences, an objection puts it back, and the export verifies', async () => {
  const { server, alice, bruno } = await underWay('Act at once');
  const refused = await alice.submit(await alice.type('umpire ask'), { text: 'roll D6, on 1+ 1 explodes' });
  expect(plain(refused)).toContain('I cannot play “on 1+ 1 explodes”');
  const form = await alice.tap(refused, 'Correct it');
  expect(form.components[1].component.value).toContain('explodes');
  const panel = await alice.submit(form, { text: 'roll D6, on 1+ 1 takes D3 damage', why: '*Mines*' });
  expect([(await damage(server)) > 0, labelsOf(panel).includes('Undo')]).toEqual([true, false]);
  const notice = server.lastPost();
  expect(plain(notice)).toMatch(/Mines.*The dice show.*Bruno can object/s);
  expect(notice.pinged).toEqual([]);
  expect(plain(await alice.tap(notice, 'Object'))).toContain('nothing that you can still object to');

  await server.restart();
  await bruno.taps(notice, 'Object', 'Object');
  expect([await damage(server), labelsOf(notice)]).toEqual([0, []]);
  expect(plain(server.lastBoard())).toContain('Bruno objects');
  await expectVerified(alice);
});

test('on trust: the opponent’s own next action lets it stand', async () => {
  const { server, alice, bruno } = await underWay('Act at once');
  await alice.type('umpire ask', blow);
  const notice = structuredClone(server.lastPost());
  await alice.type('finish');
  expect((await server.match()).state.provisional).toHaveLength(1);
  await bruno.type('finish');
  expect(plain(await bruno.tap(notice, 'Object'))).toContain('nothing that you can still object to');
  expect(await damage(server)).toBe(1);
  await expectVerified(alice);
});

test('a referee is pinged, and alone decides; if they do not, the opponent is asked', async () => {
  const { server, alice, bruno, referee } = await underWay('A referee decides', 4);
  const { id, players } = await server.match();
  expect(players[0].dueAt).toBeGreaterThan(0);
  await server.pass(HOUR);
  await alice.type('umpire ask', blow);
  const call = structuredClone(server.lastPost());
  expect([call.pinged, await damage(server)]).toEqual([[referee.id], 0]);
  for (const other of [alice, bruno, server.moderator])
    expect(plain(await other.tap(call, 'Allow'))).toContain('not yours to decide');
  const forged = { verb: 'ruling', args: { answer: 'yes' } };
  await expect(server.bot.host.change(id, null, (draft) => act(draft, { personId: alice.id }, forged))).rejects.toThrow(
    'not-asked',
  );
  await server.pass(HOUR);
  await referee.tap(call, 'Allow');
  expect(await damage(server)).toBe(1);
  expect((await server.match()).players[0].dueAt).toBe(players[0].dueAt + HOUR);

  await alice.type('umpire ask', blow);
  expect(plain(await referee.tap(call, 'Allow'))).toContain('no longer open');
  const unanswered = server.lastPost();
  await server.pass(4 * HOUR);
  expect([labelsOf(unanswered), server.lastPost().pinged]).toEqual([[], [bruno.id]]);
  expect(plain(server.lastPost())).toMatch(/no ruling.*damage \+1/s);
  await bruno.tap(await bruno.type('game play'), 'Yes');
  expect((await server.match()).players[0]).toMatchObject({ missed: [], dueAt: players[0].dueAt + 5 * HOUR });

  await alice.type('umpire ask', blow);
  await referee.taps(await referee.type('me'), 'Erase my data', 'Erase my data');
  expect(JSON.stringify(await server.match())).not.toContain(referee.id);
  await bruno.tap(await bruno.type('game play'), 'No');
  expect(await damage(server)).toBe(2);
  await expectVerified(alice);
});
