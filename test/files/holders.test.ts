import { expect, test } from 'vitest';
import { activesOf, distinct } from '../../src/tabletop/effects/active.ts';
import { readUpload } from '../../src/workers/read.ts';
import { Field } from '../support/breakthrough.ts';
import { ability, body, doubtsOf, entry, gun, readUnits, rosterFile, weapon } from '../support/rosters.ts';

const SHIELD = ability('Kite Shield', 'A model equipped with a kite shield has a 3+ invulnerable save.');
const waders = entry('model', 4, 'Wader', body('Wader'), gun(4, 'Reed rifle'));
const reeve = (...parts) => entry('model', 1, 'Reeve', body('Reeve'), ...parts);
const squad = (...parts) => readUnits(entry('unit', 1, 'Patrol', 'Infantry', ...parts));
/** The statuses of the unit's rules, then those of each kind's. */
const held = ({ content: { units } }) =>
  [units[0], ...units[0].kinds].map(({ rules = [] }) => rules.map(({ status }) => status).join());

test.each([
  ['alone', []],
  ['and on the wargear', [SHIELD]],
])('a shield’s rule, printed on the squad %s, is its bearer’s', async (_, again) => {
  const army = await squad(SHIELD, waders, reeve(entry('upgrade', 1, 'Kite shield', 5, ...again)));
  expect([held(army), doubtsOf(army)]).toEqual([['', '', 'applied'], []]);
});

test('the rule of wargear that nobody has is not played, and its owner is told', async () => {
  const army = await squad(SHIELD, waders);
  expect([held(army), doubtsOf(army)]).toEqual([['unapplied', ''], [expect.stringContaining('no model is listed')]]);
  expect(held(await squad(SHIELD, waders, entry('upgrade', 4, 'Kite shields', 20)))).toEqual(['applied', '']);
});

test('a rule about one of a squad’s models is that model’s', async () => {
  const army = await squad(ability('Ward', 'The Reeve has a 4+ invulnerable save.'), waders, reeve());
  expect(held(army)).toEqual(['', '', 'applied']);
});

test('a hero’s companions share what is said of the unit, and not what is said of him', async () => {
  const rules = [
    ability('Dash', 'This unit can charge even if it Advanced.'),
    ability('Ward', 'This model has a 4+ invulnerable save.'),
  ];
  const army = await readUnits(reeve('Infantry', ...rules, entry('model', 2, 'Imp', body('Imp'))));
  expect(army.content.units[0].rules.map(({ name }) => name)).toEqual(['Dash']);
});

test('a unit goes without the detachment’s choice that its own rules deny it', async () => {
  const custom = entry(
    'upgrade',
    1,
    'Clan',
    entry('upgrade', 1, 'Eel Clan', ability('Keen', 'This unit can re-roll hit rolls of 1.')),
  );
  const lowly = ability('Lowly', 'Thralls do not gain a Clan Custom.');
  const { rules, ...army } = await readUnits(
    custom,
    reeve('Infantry'),
    entry('unit', 1, 'Thralls', 'Infantry', lowly, waders),
  );
  expect(rules.map(({ unit, name }) => `${unit} ${name}`)).toEqual(['Reeve Keen', 'Thralls Lowly']);
  expect(doubtsOf(army)).toEqual([expect.stringContaining('deny it those of “Clan”')]);
});

test('a term that weapons name is their rule, and counts once', async () => {
  const dart = entry('upgrade', 1, 'Dart', weapon('Dart', '12,Pistol 1,3,0,1', 'Barbed (p. 4)'));
  const rules = [{ name: 'Barbed', description: 'This weapon can re-roll wound rolls of 1.' }];
  const army = await readUpload(rosterFile([{ rules, selections: [reeve('Infantry', dart)] }]));
  expect(army.rules.map(({ name, source, status }) => `${name} ${source} ${status}`)).toEqual([
    'Dart weapon applied',
    'Barbed weapon applied',
  ]);
  expect(distinct(activesOf(army.content.units[0].kinds[0].weapons[0].rules))).toHaveLength(1);
});

test('a rule on how a weapon’s profiles are used is that weapon’s', async () => {
  const rules = [{ name: 'Two Barrels', description: 'When firing this weapon, select one or both profiles.' }];
  const army = await squad(reeve({ ...entry('upgrade', 1, 'Fowler', weapon('Ball'), weapon('Shot')), rules }));
  expect(army.rules.map(({ name, source, status }) => `${name} ${source} ${status}`)).toEqual([
    'Two Barrels weapon applied',
  ]);
});

test('a warning tells a rule played in part, and a weapon’s, from one that is not played at all', async () => {
  const ward = ability('Ward', 'This unit has a 4+ invulnerable save. Its hat is green.');
  const dart = entry('upgrade', 1, 'Dart', weapon('Dart', '12,Pistol 1,3,0,1', 'It whistles.'));
  const { warnings } = await squad(ward, reeve(dart));
  expect(warnings.map(({ text }) => text.en).join()).toMatch(/only a part of “Ward”.*the profile of “Dart”/);
});

test.each([
  ['User x2', 'x2'],
  ['S+1', '+1'],
  ['Utilisateur + D3', '+D3'],
])('a strength of “%s” is %s', async (written, strength) => {
  const army = await squad(reeve(entry('upgrade', 1, 'Maul', weapon('Maul', `Melee,Melee,${written},0,1`))));
  expect([army.content.units[0].kinds[0].weapons[0].strength, doubtsOf(army)]).toEqual([strength, []]);
});

test('a weapon’s entry with no profile is pointed out', async () => {
  const army = await squad(waders, reeve(entry('upgrade', 1, 'Reed rifle')));
  expect(doubtsOf(army)).toEqual([expect.stringContaining('“Reed rifle” has no profile')]);
});

test('an entry that only holds a unit has its name', async () => {
  const army = await readUnits(entry('upgrade', 1, 'Free slot', entry('unit', 1, 'Patrol', 'Infantry', waders)));
  expect(army.content.units.map(({ name, kinds }) => [name, kinds[0].count])).toEqual([['Patrol', 4]]);
});

test('a damage track may name its columns in a row of its own', async () => {
  const row = (name, ...cells) => ({
    name,
    typeName: 'Wound Track',
    characteristics: cells.map(($text, at) => ({ name: `Column ${at}`, $text })),
  });
  const rows = [row('Punt', '-', 'BS', 'M'), row('P1', '7-12', '3+', '12"'), row('P2', '1-6', '4+', '6"')];
  const army = await readUnits(entry('model', 1, 'Punt', 'Vehicle', body('Punt', '* 6+ * 7 7 12 3 8 3+'), ...rows));
  expect(army.content.units[0].kinds[0].track).toEqual([
    { BS: 3, M: 12, most: 12 },
    { BS: 4, M: 6, most: 6 },
  ]);
});

test('a weapon with neither strength nor damage does no harm', async () => {
  const army = await squad(reeve(entry('upgrade', 1, 'Flare', weapon('Flare', '12,Assault 1,-,-,'))));
  expect([army.content.units[0].kinds[0].weapons[0].damage, doubtsOf(army)]).toEqual(['0', []]);
  const field = new Field()
    .add(0, [20, 24], { weapons: army.content.units[0].kinds[0].weapons })
    .add(1, [26, 24], { W: 1, Sv: 7 });
  expect(field.phase('shooting').fire(1, 2, [6, 6]).wounds(2)).toBe(1);
});

test.each([
  ['Pick an enemy unit. Until your next Psychic phase, halve its Move characteristic and subtract 1 from its charges.'],
  ['Pick an enemy unit. Until your next Psychic phase, it suffers 1 mortal wound whenever it moves.'],
  ['Subtract 1 from the Leadership of enemy units within 9" until your next Psychic phase.'],
  ['Pick a friendly VEHICLE model. It regains D3 lost wounds.'],
  ['Pick an enemy unit. It suffers D3 mortal wounds. It then drowns.', 'mortal', /without “It then drowns/],
])('a power that says more than we play is not guessed at: %s', async (text, effect = 'umpire', said = /not model/) => {
  const characteristics = [
    { name: 'Warp Charge', $text: '6' },
    { name: 'Details', $text: text },
  ];
  const { content, warnings } = await squad(reeve({ name: 'Mire', typeName: 'Psychic Power', characteristics }));
  expect(content.units[0].psyker.powers[0].effect).toBe(effect);
  expect(warnings.map((warning) => warning.text.en)).toEqual([expect.stringMatching(said)]);
});

test('a warrior’s injury is not counted twice, and a leader’s other reach is pointed out', async () => {
  const characteristics = 'M WS BS S T W I A Ld'.split(' ').map((name) => ({ name, $text: '3' }));
  const injury = entry('upgrade', 1, 'Bad hand', entry('upgrade', 1, '-1 WS'));
  const chief = {
    ...entry('model', 1, 'Chief', { name: 'Chief', typeName: 'Model', characteristics }),
    rules: [{ name: 'Leader', description: 'Warriors within 12” may use his Leadership.' }],
    selections: [
      { ...injury, rules: [{ name: 'Bad hand', description: 'This model has -1 WS.' }] },
      entry('upgrade', 1, 'Sword'),
      entry('upgrade', 1, 'Sprinter'),
    ],
  };
  const band = await readUpload(rosterFile([{ selections: [chief] }], 'Mordheim'));
  expect(doubtsOf(band)).toEqual([expect.stringContaining('within 12″, and I play 6″')]);
  expect(band.rules.map(({ name, status, reading }) => [name, status, reading])).toEqual([
    ['leader', 'applied', 'friends within 6″ use its Ld'],
    ['sprinter', 'applied', 'Runs and charges at three times M'],
  ]);
});

test.each([
  [
    'unit,count,points,M,WS,BS,S,T,W,A,Ld,Sv,weapons\nPatrol,2,20,6,4+,4+,3,3,1,1,6,5+,"Saw (Melee, User, 0, 1, unwieldy)"',
    { unit: 'Patrol', name: 'Saw', source: 'weapon', reading: '−1 to rolls to hit' },
  ],
  [
    'name,class,cost,hull,defence,weapons,abilities\nTern,III,5,1,15,laser +3/2,bomber',
    { unit: 'Tern', name: 'bomber', source: 'ability' },
  ],
])('a sheet’s built-in traits are listed among its rules', async (text, rule) => {
  const { rules } = await readUpload({ name: 'force.csv', data: Buffer.from(text) });
  expect(rules).toMatchObject([{ ...rule, status: 'applied' }]);
});
