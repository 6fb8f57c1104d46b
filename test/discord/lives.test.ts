// Clocks for people with lives. The test server's time begins on a Monday, at 13:00 in Paris.
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/host/clocks/clock.ts';
import { changeHabits } from '../../src/host/clocks/habits.ts';
import { pick, seededDice } from '../support/chance.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const seatOf = async (server, seat = 0) => (await server.match()).players[seat];
const dueIn = async (server, seat = 0) => ((await seatOf(server, seat)).dueAt - server.time) / HOUR;
const turnOf = async (server) => (await server.match()).state.turn.seat;
const said = (server) => server.posts().map(plain).join('\n');
const postWith = (server, words, channel) => server.posts(channel).findLast((post) => plain(post).includes(words));

/** Boards are not what these tests look at, and drawing them is most of their cost. */
async function openPlainServer() {
  const server = await openServer();
  server.channel.denied = ['AttachFiles'];
  return server;
}

test('quiet hours stop their owner’s clock up to the cap, through a pause and an outage, and moving them buys nothing', async () => {
  const server = await openPlainServer();
  const [alice, bruno] = server.members;
  await alice.type('me', { zone: 'Paris', quiet: '22-10' });
  await siege(server);
  expect(await dueIn(server)).toBe(24 + 8);
  await server.pass(8 * HOUR);
  await alice.type('me', { zone: 'Tokyo', quiet: '5-17' });
  expect(await dueIn(server)).toBe(16 + 8);

  // From 21:00 to 3:00, of which one hour would have counted.
  await server.restart(6 * HOUR);
  expect(await dueIn(server)).toBe(3 + 16);
  await server.moderator.type('game pause');
  await server.pass(9 * HOUR);
  await bruno.type('game resume');
  expect(await dueIn(server)).toBe(16 + 8);
  await server.pass(24 * HOUR - 1);
  expect(await turnOf(server)).toBe(0);
  await server.pass(1);
  expect(await turnOf(server)).toBe(1);
});

test('defenders share the longest of their deadlines, so that it does not tell who has answered', async () => {
  const server = await openPlainServer();
  const [alice, bruno] = await siege(server);
  await bruno.type('me', { zone: 'Paris', quiet: '14-20' });
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  expect([await dueIn(server, 1), await dueIn(server, 2)]).toEqual([10, 10]);
});

test('the clock’s settings are one form; weekends rest, and the bank pays for a turn that runs over', async () => {
  const server = await openPlainServer();
  const [alice] = await server.seat(2);
  const form = await alice.taps(server.lastPost(), 'More settings', 'Clock');
  expect(form.components.map(({ label }) => label)).toEqual([
    'Pace',
    'Time bank',
    'Weekends',
    'Quiet hours',
    'Holidays',
  ]);
  await alice.submit(form, { pace: 'relaxed', bank: 'One turn', weekends: 'Off' });
  expect(plain(server.lastPost())).toContain('Time bank: One turn’s time · Weekends: Off');
  expect(plain(await alice.type('game start'))).toContain('with 3 days from your bank');
  expect(await dueIn(server)).toBe((3 + 3 + 2) * 24);

  await server.pass(5 * DAY);
  await alice.type('vote', { player: 'Alice' });
  expect(plain(await alice.type('game status'))).toContain('Your time bank: 1 day, 12 hours');
});

test('a turn that others interrupt draws on the bank once, and a missed one empties it', async () => {
  const server = await openPlainServer();
  const [alice] = await siege(server, { timing: { bank: '1' } });
  await server.pass(30 * HOUR);
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  await server.pass(4 * HOUR);
  expect([(await seatOf(server)).bankSpent / HOUR, await dueIn(server)]).toEqual([6, 4 + 18]);
  await server.pass(22 * HOUR);
  expect(await seatOf(server)).toMatchObject({ bankSpent: DAY, missed: [expect.any(String)] });
});

test('one tap by each turns the pace to live, and silence turns it back at nobody’s cost', async () => {
  const server = await openPlainServer();
  const [alice, ...others] = await siege(server);
  await alice.tap(postWith(server, '⏳'), 'Go live');
  const call = server.lastPost();
  expect(call.pinged).toEqual([]);
  expect(plain(await server.moderator.tap(call, 'I am here'))).toContain('Only a player');
  for (const player of others) await player.tap(call, 'I am here');
  expect(await dueIn(server)).toBe(5 / 60);

  await server.pass(4 * MINUTE);
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  const { logged } = await server.match();
  await server.restart(HOUR);
  await server.pass(5 * MINUTE);
  expect(plain(server.lastPost())).toMatch(/gone quiet.*Daily/);
  expect([(await server.match()).logged, await dueIn(server, 1)]).toEqual([logged, 4]);

  for (const player of [alice, ...others]) await player.tap(postWith(server, 'gone quiet'), 'Go live');
  await others[2].tap(server.lastPost(), 'Leave live');
  expect([plain(server.lastPost()), (await server.match()).live]).toEqual([
    expect.stringContaining('has to go'),
    undefined,
  ]);
});

test('more time is asked from the reminder, granted from /me, and only for that turn', async () => {
  const server = await openPlainServer();
  const [alice, bruno] = await server.begin(2);
  await bruno.type('vote', { player: 'Bruno' });
  await server.pass(18 * HOUR);
  await alice.tap(server.lastPost(), 'more time');
  await bruno.taps(await bruno.type('me', {}, bruno.dmChannel), 'Answer', 'Agree');
  expect(await dueIn(server)).toBe(30);
  await alice.taps(await alice.type('game status'), 'more time');
  const request = server.lastPost();
  await alice.type('vote', { player: 'Alice' });
  expect(labelsOf(request)).toEqual([]);
});

test('a game waits for a holiday, until it is cut short, and for 30 days in all', async () => {
  const server = await openPlainServer();
  const [alice] = await siege(server);
  await server.pass(10 * HOUR);
  await alice.taps(await alice.type('me'), 'Holiday', 'Two weeks');
  expect([await dueIn(server), plain(server.lastPost())]).toEqual([
    14 * 24 + 14,
    expect.stringContaining('on holiday'),
  ]);
  await server.restart(3 * DAY);
  await server.pass(7 * DAY);
  await alice.taps(await alice.type('me'), 'Holiday', 'I am back');
  expect([await dueIn(server), server.lastPost().pinged]).toEqual([14, [alice.id]]);

  const form = await alice.taps(await alice.type('me', {}, alice.dmChannel), 'Holiday', 'Dates');
  expect(plain(await alice.submit(form, { dates: 'whenever' }))).toContain('cannot read “whenever”');
  await alice.type('me', { holiday: '30 jours' });
  await server.pass(20 * DAY - 1);
  expect(await turnOf(server)).toBe(0);
  await server.pass(1);
  expect(said(server)).toContain('waits no longer');
  expect(await seatOf(server)).toMatchObject({ autopilot: true, missed: [] });
});

test('whoever chases the night round the world, from holiday to holiday, still runs out of time', async () => {
  const server = await openPlainServer();
  const [alice] = await siege(server, { timing: { quiet: '12', weekends: 'rest' } });
  const dice = seededDice(3);
  const began = server.time;
  while ((await turnOf(server)) === 0 && server.time - began < 60 * DAY) {
    const now = server.time;
    const quietFrom = (new Date(now).getUTCHours() * 60 + 1380) % 1440;
    await changeHabits(server.bot.host, alice.id, {
      zone: pick(dice, ['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago']),
      quietFrom,
      quietTo: (quietFrom + 1380) % 1440,
      holidayFrom: now + (dice.roll(2) - 1) * MINUTE,
      holidayTo: now + 30 * DAY,
    });
    await server.pass(dice.roll(4) * DAY);
  }
  expect((server.time - began) / DAY).toSatisfy((days) => days >= 30 && days <= 30 + 4);
});

test('on holiday under the autopilot, a player keeps their seat and their say, and comes back by themselves', async () => {
  const server = await openPlainServer();
  const [alice, bruno] = await server.seat(2, { timing: { holidays: 'autopilot' } });
  const which = await bruno.type('me', { holiday: '6 March' });
  expect(labelsOf(which)).toEqual(['Mon 4 Mar to Wed 6 Mar', 'Wed 6 Mar to Wed 6 Mar']);
  await bruno.tap(which, 'Mon 4');
  await alice.type('game start');
  expect(plain(await bruno.type('game play'))).toContain('until your holiday ends');
  await alice.tap(await alice.type('game end'), 'Agree to end');
  expect(plain(await alice.type('game replace', { player: bruno.id }))).toContain('agree: 🟥 Bruno');

  await alice.type('me', { holiday: '20 days' });
  const { logged } = await server.match();
  expect(plain(await server.moderator.type('game resume'))).toContain('back from holiday');
  await server.pass(2 * DAY);
  expect(await server.match()).toMatchObject({ status: 'playing', logged });
  await server.pass(12 * HOUR);
  expect([(await seatOf(server, 1)).autopilot, (await server.match()).pausedAt]).toEqual([false, null]);
});

test('a stand-in is asked, holds the seat’s secrets but not its owner’s notes, and gives it back', async () => {
  const server = await openPlainServer();
  const state = { hands: [[{ arm: 'joker' }], [], [], []] };
  const [alice] = await siege(server, { timing: { holidays: 'stand-in' }, state });
  const elsa = server.members[4];
  const other = server.moderator;
  const notepad = await alice.taps(await alice.type('me'), 'ASSYMETRISK', 'Notes', 'Write');
  expect(plain(await alice.submit(notepad, { notes: 'Bruno **lies** @everyone' }))).toContain('Bruno \\*\\*lies');

  await alice.type('me', { holiday: 'until Friday', 'stand-in': elsa.id });
  const invitation = server.lastPost();
  expect(invitation.pinged).toEqual([elsa.id]);
  expect(plain(await elsa.type('game play'))).not.toContain('joker');
  expect(plain(await other.tap(invitation, 'Take'))).toContain('offered to someone else');
  expect(plain(await elsa.tap(invitation, 'Take'))).toContain('Your cards: joker');
  expect(plain(await alice.type('game play'))).not.toContain('joker');
  expect(plain(await elsa.taps(await elsa.type('game status'), 'Notes'))).toContain('Nothing yet');
  expect(plain(await elsa.tap(await elsa.type('game concede'), 'Concede'))).toContain('cannot give up');

  await server.restart();
  const panel = await elsa.type('game play');
  await alice.type('me', { holiday: 'none' }, alice.dmChannel);
  expect(plain(await elsa.tap(panel, 'End my turn'))).toContain('no seat');
  expect(plain(await alice.type('game play'))).toContain('Your cards: joker');
  expect(plain(await alice.taps(await alice.type('game status'), 'Notes'))).toContain('lies');

  const { attachments } = await alice.tap(await alice.type('me'), 'Export');
  expect(JSON.parse(server.guild.files.get(attachments[0].id)).notes).toMatchObject([{ text: /lies/ }]);
  await alice.taps(await alice.type('me'), 'Erase', 'Erase');
  expect(await server.bot.host.store.participants.of(alice.id)).toEqual([]);
});

test('a stand-in who refuses leaves it to the server, and after a turn’s time to the autopilot', async () => {
  const server = await openPlainServer();
  const [alice] = await siege(server, { timing: { holidays: 'stand-in' } });
  const elsa = server.members[4];
  await alice.type('me', { holiday: '3 days', 'stand-in': elsa.id });
  await elsa.tap(server.lastPost(), 'No, thanks');
  const advert = postWith(server, 'A seat is free');
  await server.pass(DAY);
  expect((await seatOf(server)).autopilot).toBe(true);
  await server.moderator.tap(advert, 'Take');
  expect(await seatOf(server)).toMatchObject({ personId: server.moderator.id, autopilot: false });
  await server.moderator.type('me', { holiday: '1 day' });
  expect(await seatOf(server)).toMatchObject({ personId: alice.id, autopilot: true });
  await server.pass(2 * DAY);
  expect([(await seatOf(server)).autopilot, labelsOf(postWith(server, 'A seat is free'))]).toEqual([false, []]);
});

test('an empty seat is advertised beyond its thread, and is not for anyone who has held another', async () => {
  const server = await openPlainServer();
  const thread = server.guild.addChannel({ kind: 'public-thread', name: 'war', parentId: server.channel.id });
  const [alice, bruno, chloe, dimitri] = await siege(server, { channel: thread });
  const elsa = server.members[4];
  await chloe.type('game replace', { player: chloe.id }, thread);
  await server.moderator.tap(server.lastPost(thread), 'Take');
  await dimitri.taps(await dimitri.type('me'), 'Erase', 'Erase');
  await server.bot.host.change((await server.match(thread)).id, null, ({ match, now }) => {
    Object.assign(match.players[1], { autopilot: true, longAbsentAt: now + HOUR });
  });
  await server.pass(HOUR);
  const advert = postWith(server, 'Bruno, who has left');
  expect(plain(await alice.tap(advert, 'Take'))).toContain('already have a seat');
  for (const former of [chloe, dimitri]) expect(plain(await former.tap(advert, 'Take'))).toContain('knows its secrets');
  expect(plain(await chloe.type('me'))).not.toContain('A seat');

  await elsa.tap(await elsa.type('me'), 'Take the seat of Bruno');
  expect([(await server.match(thread)).players[1].personId, labelsOf(advert)]).toEqual([elsa.id, []]);
  expect(plain(await bruno.type('game play', {}, thread))).toContain('watching');
});

test('a game of another server is a tap away in /me', async () => {
  const server = await openPlainServer();
  const [alice] = await siege(server);
  const { id, logged } = await server.match();
  await server.bot.host.change(id, null, ({ match }) => Object.assign(match, { clubId: '42' }));
  const panel = await alice.tap(await alice.type('me'), 'Play');
  alice.user.name = 'Her name here';
  await alice.tap(panel, 'End my turn');
  expect([(await seatOf(server)).name, (await server.match()).logged > logged]).toEqual(['Alice', true]);
  expect(plain(await server.moderator.type('game pause'))).toContain('no seat');
});
