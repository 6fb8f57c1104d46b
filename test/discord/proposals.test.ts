import { expect, test } from 'vitest';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

/** Bruno has proposed a pact to Chloé. `offer` is her message as it was sent, and `shown` as it is now. */
async function proposed(options = { dms: true }) {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, options);
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.tap(await bruno.type('alliance pact'), 'Propose it');
  const shown = options.dms ? chloe.inbox.at(-1) : server.lastPost(server.threads()[0]);
  return { server, alice, bruno, chloe, shown, offer: structuredClone(shown) };
}

const ENDS = {
  'its author leaves the talk': ({ bruno }) =>
    bruno.type('alliance say', { text: 'Bye' }).then((talk) => bruno.tap(talk, 'Leave the talk')),
  'its author concedes': async ({ bruno }) => bruno.tap(await bruno.type('game concede'), 'Concede'),
  'its author is replaced': ({ server, bruno }) => bruno.replace(bruno, server.members[4]),
  'the game ends': async ({ server }) => server.moderator.tap(await server.moderator.type('game end'), 'End the game'),
};

test.each(Object.entries(ENDS))('a proposal cannot be accepted once %s, and says so', async (_, end) => {
  const table = await proposed();
  const { server, chloe, shown, offer } = table;
  await end(table);
  expect([labelsOf(shown), plain(shown)]).toEqual([['This talk'], expect.stringContaining('No longer stands')]);
  expect(plain(await chloe.tap(offer, 'Accept'))).toMatch(/no longer on offer|game is over/);
  expect((await server.match()).pacts.map(({ status }) => status)).toEqual(['void']);
  expect((await chloe.export()).pacts ?? []).toEqual([]);
});

test.each([
  ['Accept', 'Accepted', true],
  ['Decline', 'Turned down', true],
  ['Accept', 'Accepted', false],
])('after %s, no copy of a proposal keeps its buttons (%s, in DMs: %s)', async (answer, fate, dms) => {
  const { bruno, chloe, shown, offer } = await proposed({ dms });
  const copies = dms ? [shown, bruno.inbox.at(-1)] : [shown];
  await chloe.tap(offer, answer);
  for (const copy of copies)
    expect([labelsOf(copy), plain(copy)]).toEqual([['This talk'], expect.stringContaining(fate)]);
});

test('a proposal posted with no receipt loses its buttons when it is answered', async () => {
  const { server, chloe, shown } = await proposed();
  const { host } = server.bot;
  const { id } = await server.match();
  await host.store.receipts.drop(id, 'pact:0');
  await host.change(id, null, ({ match }) => delete match.pacts[0].proposer);
  await chloe.tap(shown, 'Decline');
  expect(labelsOf(shown)).toEqual(['This talk']);
});

test('a counter-proposal shows what it changes, and only that', async () => {
  const { bruno, chloe, shown, offer } = await proposed();
  const draft = await chloe.taps(offer, 'Counter', 'Against whom', 'Alice');
  const changes = (message) =>
    plain(message)
      .split('\n')
      .filter((line) => line.startsWith('✏️'));
  expect(changes(draft)).toEqual([
    expect.stringMatching(/~~.*against anyone.*~~/),
    expect.stringMatching(/→ .*against 🔵 Alice/),
  ]);
  await chloe.tap(draft, 'Propose it');
  expect(changes(bruno.inbox.at(-1))).toEqual(changes(draft));
  expect(labelsOf(shown)).toEqual(['This talk']);
});

test.each([
  ['a plot', async (bruno) => bruno.taps(bruno.inbox.at(-1), 'My pact', 'Betray it in secret')],
  ['an order never to ally', async (bruno) => bruno.taps(await bruno.type('orders'), 'Never', 'Break my word')],
])('%s shows as disloyal, is in its owner’s data alone, and does not pass to a substitute', async (_, betray) => {
  const { server, alice, bruno, chloe, offer } = await proposed();
  const elsa = server.members[4];
  const pactsOf = async (member) => {
    const { attachments } = await member.tap(await member.type('me'), 'Export my data');
    return JSON.parse(server.guild.files.get(attachments[0].id)).games[0].pacts;
  };
  await chloe.tap(offer, 'Accept');
  await betray(bruno);
  expect(plain(await bruno.tap(bruno.inbox.at(-1), 'My pact'))).toMatch(/will betray it at the next attack/);
  expect(plain(await bruno.type('alliance list'))).toContain('you will betray it');
  expect(await pactsOf(bruno)).toMatchObject([{ status: 'active', signatories: [1, 2] }]);
  expect(await pactsOf(chloe)).toMatchObject([{ plotting: false }]);
  expect(await pactsOf(alice)).toEqual([]);

  await bruno.replace(bruno, elsa);
  expect(plain(await elsa.type('game play'))).toContain('was set to betray a pact. I have lifted that');
  expect(plain(await chloe.type('game play'))).not.toContain('betray');
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  expect((await server.match()).pacts[0]).toMatchObject({ status: 'active', honoured: 1 });
});

test('a substitute’s data has none of the proposals made before them', async () => {
  const { server, chloe, offer } = await proposed();
  const elsa = server.members[4];
  await chloe.tap(offer, 'Decline');
  await chloe.replace(chloe, elsa);
  const { attachments } = await elsa.tap(await elsa.type('me'), 'Export my data');
  expect(JSON.parse(server.guild.files.get(attachments[0].id)).games[0].pacts).toEqual([]);
});

test('staying loyal lifts an order never to ally', async () => {
  const { bruno, chloe, offer } = await proposed();
  await chloe.tap(offer, 'Accept');
  await bruno.taps(await bruno.type('orders'), 'Never', 'Break my word');
  expect(plain(await bruno.taps(bruno.inbox.at(-1), 'My pact', 'Stay loyal'))).toContain('You are loyal');
});

test('someone who has left a talk still hears what becomes of its pact', async () => {
  const { bruno, chloe, offer } = await proposed();
  await chloe.tap(offer, 'Accept');
  const sealed = bruno.inbox.at(-1);
  await chloe.taps(offer, 'This talk', 'Leave the talk');
  await bruno.taps(sealed, 'My pact', 'Leave it openly');
  expect(plain(chloe.inbox.at(-1))).toContain('Bruno leaves this pact');
});
