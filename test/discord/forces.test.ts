import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { dataOf, erase } from '../../src/host/club/privacy.ts';
import { labelsOf, plain } from '../support/member.ts';
import { ability, body, entry, gun, rosterFile, rosterFixture } from '../support/rosters.ts';
import { openServer } from '../support/server.ts';

const LUCK = ability('Fen Luck', 'The marsh looks after its own.');
const KEEN = ability('Keen Eyes', 'This unit can re-roll hit rolls of 1.');
const waders = entry(
  'unit',
  1,
  'Waders',
  'Infantry',
  LUCK,
  KEEN,
  entry('model', 5, 'Wader', 30, body('Wader'), gun(5, 'Rifle')),
  gun(1, 'Punt gun', 9),
);
const file = rosterFile([{ selections: [waders] }]);

async function rulesInPlay(server) {
  const found = {};
  JSON.stringify((await server.match()).state, (_, value) => {
    if (value?.readBy && value.text) found[value.name] = value.status;
    return value;
  });
  return found;
}

async function lobbyWith(server, owner, opponent) {
  await owner.type('library add', { file });
  await owner.type('game new', { game: 'breakthrough' });
  await opponent.type('game join');
  const { id } = await server.match();
  const [item] = await server.bot.host.store.library.list(server.guild.id);
  await server.bot.host.change(id, null, ({ match }) => Object.assign(match.options, { 'attacking-army': item.id }));
  await server.bot.host.refreshLobbies(server.guild.id);
  await server.settle();
  return server.posts()[0];
}

test('an owner sees each doubt, corrects a count, a weapon and a rule, and finds it all again', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const added = await alice.type('library add', { file });
  expect(plain(added)).toMatch(/1 doubt to check[\s\S]*Waders · 5 models, 39 points · ⚠️ 1 · ✋ 1/);
  const unit = await alice.tap(added, 'Next doubt');
  expect(plain(unit)).toMatch(/who has “Punt gun”[\s\S]*4 × Wader[\s\S]*✅ Keen Eyes/);

  const refused = await alice.submit(await alice.tap(unit, '4 × Wader'), { count: '9', weapons: 'Mortar' });
  expect(plain(refused)).toMatch(/cannot read “Mortar”.*Nothing was saved/);
  const corrected = await alice.submit(await alice.tap(refused, '4 × Wader'), {
    weapons: '2x Punt gun\nMortar (48, Heavy D6, 4, 0, 1)',
    rules: 'Ward: This model has a 5+ invulnerable save.',
  });
  expect(plain(corrected)).toMatch(
    /10 models[\s\S]*9 × Wader[\s\S]*2x Punt gun[\s\S]*Mortar \(48, Heavy D6[\s\S]*✅ Ward · 5\+ invulnerable/,
  );
  expect(plain(await alice.tap(corrected, 'It is right'))).not.toContain('⚠️');

  await server.restart();
  const theirs = await bruno.taps(await bruno.type('library preview', { name: 'fen' }), 'Waders');
  expect([plain(theirs).includes('9 × Wader'), labelsOf(theirs).includes('9 × Wader')]).toEqual([true, false]);
});

test('an effect is chosen from menus, remembered for the next roster, forgotten and erased', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const rule = await alice.taps(await alice.type('library add', { file }), 'Waders', 'Fen Luck');
  const draft = await alice.taps(
    rule,
    'Choose its effect',
    'Re-roll dice',
    'to wound',
    'failed',
    'On what condition',
    'in close combat',
  );
  expect(plain(draft)).toMatch(/would be read as: .*failed.*wound.*in close combat/);
  expect(plain(await alice.tap(draft, 'Save'))).toMatch(/Reading: .*wound.*as its owner reads it/);

  const next = await alice.taps(await alice.type('library add', { file, name: 'Second' }), 'Waders');
  expect(plain(next)).toMatch(/✅ Fen Luck.*owner/);
  expect(plain(await bruno.type('library add', { file, name: 'Third' }))).toContain('another member of this server');
  expect(plain(await alice.taps(next, 'Fen Luck', 'Back to the referee'))).toContain('not played');
  expect(plain(await alice.type('library readings'))).toContain('No reading');

  const write = async (words) =>
    alice.submit(
      await alice.taps(
        await alice.type('library preview', { name: 'Second' }),
        'Waders',
        'Fen Luck',
        'Write its effect',
      ),
      { words },
    );
  expect(plain(await write('It **hums** @everyone.'))).toContain('nothing was saved');
  const unsaved = await write('This unit has a 6+ invulnerable save.');
  expect(plain(unsaved)).toContain('6+ invulnerable');
  expect(plain(await alice.type('library readings'))).toContain('No reading');
  expect(plain(await alice.taps(unsaved, 'Save'))).toMatch(/Saved.*6\+ invulnerable/s);
  expect(plain(await alice.type('library readings'))).toContain('Fen Luck');
  expect((await dataOf(server.bot.host, alice.id)).readings).toHaveLength(1);
  await erase(server.bot.host, alice.id);
  expect(await server.bot.host.store.readings.find({})).toEqual([]);
});

test('a disputed rule is not played, its owner is told, and a correction leaves the game alone', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const lobby = await lobbyWith(server, alice, bruno);
  expect(labelsOf(await alice.taps(lobby, 'Forces', 'Fen Host', 'Waders', 'Keen Eyes'))).not.toContain('Dispute');
  const disputed = await bruno.taps(lobby, 'Forces', 'Fen Host', 'Waders', 'Keen Eyes', 'Dispute');
  expect(plain(disputed)).toContain('Disputed by');
  expect([plain(server.lastPost()), server.lastPost().pinged]).toEqual([
    expect.stringContaining('disputes the reading of Keen Eyes'),
    [alice.id],
  ]);
  await alice.type('game start');
  const { state } = await server.match();
  expect(await rulesInPlay(server)).toEqual({ 'Fen Luck': 'unapplied', 'Keen Eyes': 'unapplied' });

  const unit = await alice.taps(await alice.type('library preview', { name: 'fen' }), 'Waders');
  expect(plain(await alice.submit(await alice.tap(unit, '4 × Wader'), { count: '20' }))).toContain('21 models');
  expect((await server.match()).state).toEqual(state);
});

test.each(['withdrawn', 'changed'])('a rule is played once its dispute is %s', async (how) => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const lobby = await lobbyWith(server, alice, bruno);
  const disputed = await bruno.taps(lobby, 'Forces', 'Fen Host', 'Waders', 'Keen Eyes', 'Dispute');
  if (how === 'withdrawn') await bruno.tap(disputed, 'Withdraw');
  else {
    await alice.taps(
      server.lastPost(),
      'Forces',
      'Fen Host',
      'Waders',
      'Keen Eyes',
      'Choose its effect',
      'Add to',
      'Save',
    );
    expect([plain(server.lastPost()), server.lastPost().pinged]).toEqual([
      expect.stringContaining('has changed'),
      [bruno.id],
    ]);
  }
  await alice.type('game start');
  expect((await rulesInPlay(server))['Keen Eyes']).toBe('applied');
});

test('30 units with long texts can be read to the end, and their text stays text', async () => {
  const server = await openServer();
  const [alice] = server.members;
  const rules = upTo(30).map((at) =>
    ability(`**Rule ${at}** <@${alice.id}>`, at === 29 ? `${'# _long_ '.repeat(600)}THE END` : 'Odd.'),
  );
  const selections = upTo(30).map((at) =>
    entry('model', 1, `@everyone ${'_'.repeat(24)} ${at}`, body('Ox'), ...(at === 29 ? rules : [])),
  );
  const added = await alice.type('library add', { file: rosterFile([{ selections }]) });
  const unit = await alice.taps(added, '▸', '^30 ');
  expect(unit.content).not.toMatch(/@everyone|[^\\]<@/);
  let page = await alice.taps(unit, '▸', 'Rule 29');
  for (let turned = 0; !page.content.includes('THE END'); turned++) page = await alice.tap(page, `${turned + 2} ▶`);
  expect(page.content).toContain('\\_long\\_');
});

test('a warband is corrected in French', async () => {
  const server = await openServer();
  const [alice] = server.members;
  alice.user.locale = 'fr';
  const unit = await alice.tap(
    await alice.type('library add', { file: rosterFixture('warband-unknown-weapon') }),
    'Doute suivant',
  );
  expect(plain(unit)).toContain('simple arme de corps à corps');
  const corrected = await alice.submit(await alice.tap(unit, '1 × Dipper'), {
    count: '3',
    equipment: 'Snuffing hook (F +1)\nLance',
    rules: 'peur',
  });
  expect(plain(corrected)).toMatch(/3 hommes de main[\s\S]*lance, Snuffing hook \(F \+1\)/i);
});
