import { expect, test } from 'vitest';
import { HOUR } from '../../src/host/clocks/clock.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

/** Bruno proposes to Chloé in DMs, changing the terms by these taps, and she accepts. */
async function sealPact([, bruno, chloe], ...taps) {
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.taps(bruno.inbox.at(-1), 'Propose a pact', ...taps, 'Propose it');
  await chloe.tap(chloe.inbox.at(-1), 'Accept');
}

async function besieged(...taps) {
  const server = await openServer();
  const players = await siege(server, { dms: true });
  await sealPact(players, ...taps);
  return { server, players, state: async () => (await server.match()).state };
}

test('a pact made in DMs is honoured, then betrayed, and the report tells of it but not of the talk', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.dm('Shall we stand together?');
  await bruno.taps(bruno.inbox.at(-1), 'Propose a pact', 'Who takes losses', 'Chloé', 'Propose it');
  expect(labelsOf(bruno.inbox.at(-1)).join()).toMatch(/^Withdraw from it(?!.*Accept)/);
  const first = structuredClone(chloe.inbox.at(-1));
  expect(plain(first)).toContain('Losses: ⭐ Chloé');
  await chloe.taps(
    first,
    'Counter',
    'Who takes losses',
    'Each in turn',
    'Against whom',
    'Alice',
    'Proclaim',
    'Propose it',
  );
  expect(plain(await chloe.tap(first, 'Accept'))).toContain('answered with another');
  await bruno.tap(bruno.inbox.at(-1), 'Accept');
  const sealed = chloe.inbox.at(-1);
  expect(plain(sealed)).toMatch(/in force[\s\S]*The whole game[\s\S]*against 🔵 Alice. Losses: each in turn/);
  expect(plain(server.lastPost())).toContain('A pact is proclaimed');

  const posts = server.posts().length;
  expect(plain(await alice.type('attack', { from: 'centre', to: 'burgundy', until: '26' }))).toMatch(/\d\d rolls/);
  expect(server.posts()).toHaveLength(posts);
  const [, left, right] = (await server.match()).state.regiments.burgundy;
  expect(left).toBeLessThan(20);
  expect(Math.abs(left - right)).toBeLessThanOrEqual(1);

  const heardBefore = bruno.inbox.length;
  expect(plain(await chloe.taps(sealed, 'My pact', 'Betray it in secret'))).toContain('Nobody knows until then');
  expect([bruno.inbox.length, server.posts().length]).toEqual([heardBefore, posts]);
  await server.members[3].tap(await server.members[3].type('orders'), 'Never ally');
  expect(plain(await alice.type('attack', { from: 'centre', to: 'limousin' }))).toContain('stand apart');
  expect(plain(server.lastPost())).toContain('Chloé has betrayed this pact');
  expect(plain(bruno.inbox.at(-1))).toContain('Chloé has betrayed this pact');

  await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
  expect(plain(server.posts().at(-2))).toMatch(
    /Bruno kept their word.*\n.*Chloé kept 0 of 1 pact, and broke 1[\s\S]*Honoured once in battle · Betrayed by ⭐ Chloé in round 1$/,
  );
  const exported = await alice.export();
  expect(exported.pacts).toMatchObject([{ signatories: [1, 2], honoured: 1, betrayedBy: [2] }]);
  expect(JSON.stringify([exported, server.posts()])).not.toContain('stand together?');
});

test('a stronger outsider who always allies does not split a pact', async () => {
  const { server, players, state } = await besieged();
  await server.arrange((now) => ({ ...now, regiments: { ...now.regiments, limousin: [0, 10, 5, 30] } }));
  for (const player of [players[1], players[3]]) await player.tap(await player.type('orders'), 'Always ally');
  await players[0].type('attack', { from: 'centre', to: 'limousin' });
  expect((await state()).turn.battle.sides).toEqual([[1, 2], [3]]);
});

test('a named ally takes every loss', async () => {
  const { players, state } = await besieged('Who takes losses', 'Chloé');
  await players[0].type('attack', { from: 'centre', to: 'burgundy', until: '36' });
  const [, bruno, chloe] = (await state()).regiments.burgundy;
  expect([bruno, chloe < 20]).toEqual([20, true]);
});

test('the stronger takes the losses while they are the stronger', async () => {
  const { server, players, state } = await besieged('Who takes losses', 'The stronger');
  await server.arrange((now) => ({ ...now, regiments: { ...now.regiments, burgundy: [0, 50, 5, 0] } }));
  await players[0].type('attack', { from: 'centre', to: 'burgundy', until: '36' });
  const [, bruno, chloe] = (await state()).regiments.burgundy;
  expect([bruno < 50, chloe]).toEqual([true, 5]);
});

test.each([
  ['another territory', ['Where', 'Limousin']],
  ['another attacker', ['Against whom', 'Dimitri']],
])('a pact about %s does not answer', async (_, taps) => {
  const { players, state } = await besieged(...taps);
  await players[0].type('attack', { from: 'centre', to: 'burgundy' });
  expect((await state()).phase).toMatchObject({ name: 'alliance', wishes: [null, null, null, null] });
});

test('a pact lapses after its last round', async () => {
  const { server, players } = await besieged('For how long', 'This round');
  await server.arrange((now) => ({ ...now, played: [0, 1, 2, 3], resignedThisRound: true }));
  await players[0].type('done');
  expect(plain(players[1].inbox.at(-1))).toContain('run its course');
});

test('leaving a pact is told to its members, and is no betrayal', async () => {
  const { server, players, state } = await besieged();
  const [alice, bruno, chloe] = players;
  await chloe.taps(chloe.inbox.at(-1), 'My pact', 'Leave it openly');
  expect(plain(bruno.inbox.at(-1))).toContain('Chloé leaves this pact');
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  expect((await state()).phase.name).toBe('alliance');
  expect(server.posts().map(plain).join()).not.toContain('betray');
});

test('a betrayal ordered in mid-battle shows when the traitor refuses a loss', async () => {
  const { server, players } = await besieged('Who takes losses', 'Chloé');
  const [alice, bruno, chloe] = players;
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  await chloe.taps(chloe.inbox.at(-1), 'My pact', 'Betray it in secret');
  await alice.type('roll', { until: '33' });
  expect(plain(bruno.inbox.at(-1))).toContain('Chloé has betrayed');
  expect(server.posts().map(plain).join()).not.toContain('betray');
});

test('a pact of three needs all three, and signing lifts an order never to ally', async () => {
  const server = await openServer();
  const [alice, bruno, chloe, dimitri] = await siege(server, { dms: true });
  await dimitri.tap(await dimitri.type('orders'), 'Never ally');
  await bruno.type('alliance talk', { with: 'Chloé, Dimitri' });
  await bruno.taps(bruno.inbox.at(-1), 'Propose a pact', 'Propose it');
  const proposal = dimitri.inbox.at(-1);
  await chloe.tap(chloe.inbox.at(-1), 'Accept');
  expect(plain(await alice.tap({ ...proposal, channelId: alice.dmChannel.id }, 'Accept'))).toContain('not a party');
  expect((await server.match()).pacts[0].status).toBe('proposed');
  await dimitri.tap(proposal, 'Accept');
  await alice.type('attack', { from: 'centre', to: 'limousin' });
  expect((await server.match()).state.turn.battle.sides).toEqual([[1, 2, 3]]);
});

test('mixed defenders are asked once a battle, under a short deadline, and the attacker is told when to go on', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  const call = server.lastPost();
  expect(call.pinged).toEqual([bruno.id, chloe.id]);
  expect(call.content).toContain(`<t:${(server.time + 4 * HOUR) / 1000}:R>`);
  expect(plain(await alice.type('done'))).toContain('nothing to decide');

  await bruno.taps(call, 'Play', 'From now on: Always ally');
  await chloe.taps(call, 'Play', 'Ally with');
  expect(server.lastPost().pinged).toEqual([alice.id]);
  expect(plain(server.lastPost())).toMatch(/defend Burgundy together[\s\S]*to play/);

  const posts = server.posts().length;
  await alice.type('roll', { until: '33' });
  await alice.type('attack', { from: 'centre', to: 'auvergne' });
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  expect(server.posts()).toHaveLength(posts);
  await alice.type('attack', { from: 'centre', to: 'limousin' });
  expect(labelsOf(await bruno.type('game play')).join()).not.toContain('Ally');
});

test('orders say how many dice defend and who takes losses, or that the player is asked', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  await bruno.taps(await bruno.type('orders'), 'Always ally', 'One die', 'I take them');
  await chloe.taps(await chloe.type('orders'), 'Always ally', 'One die', 'I take none');
  await alice.type('attack', { from: 'centre', to: 'burgundy', until: '37' });
  const { events, view } = await alice.export();
  expect(new Set(events.filter(({ type }) => type === 'roll').map(({ defence }) => defence.length))).toEqual(
    new Set([1]),
  );
  expect([view.regiments.burgundy[1] < 20, view.regiments.burgundy[2]]).toEqual([true, 20]);

  await bruno.tap(await bruno.type('orders'), 'Defence dice: Ask me');
  await alice.type('attack', { from: 'centre', to: 'auvergne' });
  expect(server.lastPost().pinged).toEqual([bruno.id]);
  expect(plain(await bruno.taps(server.lastPost(), 'Play', '2 dice'))).toMatch(/against \d \d/);
});

test('until the sides are shown, outsiders see the same table whether or not a pact has answered', async () => {
  const seen = [];
  for (const withPact of [false, true]) {
    const server = await openServer();
    const players = await siege(server, { dms: true });
    const [alice, , , dimitri] = players;
    if (withPact) await sealPact(players);
    const answers = [await alice.type('attack', { from: 'centre', to: 'limousin' }), server.lastPost()];
    for (const outsider of [alice, dimitri, server.members[5]]) {
      for (const path of ['game play', 'game status', 'game log', 'alliance list'])
        answers.push(await outsider.type(path));
    }
    seen.push({
      texts: answers.map((answer) => [answer.content, answer.pinged, labelsOf(answer)]),
      file: await alice.export(),
    });
    expect((await server.match()).state.phase.wishes.filter(Boolean)).toHaveLength(withPact ? 2 : 0);
  }
  expect(seen[1]).toEqual(seen[0]);
});

test('nothing that outsiders and spectators receive holds a hand, a ballot, an order or a talk', async () => {
  // Two games that differ in every secret must look the same, down to the pictures, to those who hold none.
  const received = [];
  for (const secrets of [
    {
      hand: [{ arm: 'cannon' }, { arm: 'cannon' }],
      ballots: ['Bruno', 'Chloé'],
      order: 'I take none',
      words: 'Attack at dawn',
    },
    { hand: [{ arm: 'joker' }, { arm: 'cavalry' }], ballots: ['Chloé', 'Bruno'], order: 'I take them', words: null },
  ]) {
    const server = await openServer();
    const players = await siege(server, { dms: true, state: { hands: [[], secrets.hand, [], []] } });
    const [alice, bruno, chloe, dimitri] = players;
    const outsiders = [alice, dimitri, server.members[5]];
    await bruno.tap(await bruno.type('orders'), secrets.order);
    if (secrets.words) {
      await sealPact(players);
      await bruno.dm(secrets.words);
      await chloe.taps(await chloe.type('alliance list'), 'Bruno');
    }
    await alice.type('done');
    await alice.tap(await alice.type('resign'), 'Confirm');
    await bruno.type('vote', { player: secrets.ballots[0] });
    await chloe.type('vote', { player: secrets.ballots[1] });
    for (const outsider of outsiders) {
      for (const path of [
        'game play',
        'game status',
        'game log',
        'game board',
        'game export',
        'orders',
        'alliance list',
        'me',
      ])
        await outsider.type(path);
    }
    const visible = server.history.filter(({ channelId, onlyFor }) =>
      outsiders.some(
        ({ id, user }) => (onlyFor ?? id) === id && server.guild.canSee(user, server.guild.channel(channelId)),
      ),
    );
    // When each part comes is a matter of timing: a slow reply is deferred, and a slow picture follows its panel.
    const parts = visible.flatMap((message) => [
      ...(message.thinking ? [] : [[message.content.replace(/log `\w+`/i, ''), labelsOf(message)]]),
      ...message.attachments.map(({ id, description }) => [description, server.guild.files.get(id).toString('base64')]),
    ]);
    const messages = new Set(visible.map(({ id }) => id)).size;
    received.push({ messages, parts: new Set(parts.map((part) => JSON.stringify(part))) });
  }
  const [first, second] = received;
  expect(first.messages).toBeGreaterThan(30);
  expect(second).toEqual(first);
});
