import { expect, test } from 'vitest';
import { DecodedFile } from '../../src/files/upload.ts';
import { importer } from '../../src/games/ambush/files/importer.ts';
import { sortKit } from '../../src/games/ambush/files/kit.ts';
import { sheetOf } from '../../src/games/ambush/files/sheet.ts';
import { SPELLS } from '../../src/games/ambush/rules/spells.ts';
import { TRAITS } from '../../src/games/ambush/rules/warband.ts';
import { KINDS, ON_SALE } from '../../src/games/ambush/rules/wares.ts';
import { WARBANDS } from '../../src/games/ambush/warband-ids.ts';
import { warbandIn } from '../../src/games/ambush/warbands.ts';
import { phrases } from '../../src/games/ambush/words/phrases.ts';
import { unreadRule } from '../../src/games/special-rules.ts';
import { HUMAN, warrior } from './scene.ts';

const read = (name, text) => importer.read(new DecodedFile({ name, data: new TextEncoder().encode(text) }));
const said = ({ warnings }) => warnings.map(({ text }) => text.en);
const unmodelled = (name, what) => `${name}: I do not model “${what}”. It is left to the umpire’s hand.`;
const PROFILE = { M: 5, WS: 4, BS: 2, S: 3, T: 6, W: 1, I: 7, A: 8, Ld: 9 };
const FRENCH = ['M', 'CC', 'CT', 'F', 'E', 'PV', 'I', 'A', 'Cd'];

test.each([
  [
    'English',
    'name,type,count,M,WS,BS,S,T,W,I,A,Ld,xp,equipment,special\nAda,leader,1,5,4,2,3,6,1,7,8,9,20,"Sword, 2x pistol, Rope",Causes fear',
  ],
  [
    'French',
    'Nom;Rang;Nombre;M;CC;CT;F;E;PV;I;A;Cd;Expérience;Équipement;Règles\nAda;Chef;1;5;4;2;3;6;1;7;8;9;20;Épée, Paire de pistolets, Rope;Peur',
  ],
])('a spreadsheet in %s is read, and what is not modelled is listed', async (_, text) => {
  const found = await read('band.csv', text);
  const ada = warrior({
    ...PROFILE,
    name: 'Ada',
    rank: 'leader',
    xp: 20,
    gear: ['sword', 'pistol', 'pistol'],
    traits: ['fear'],
  });
  expect(found.content.warriors).toEqual([{ ...ada, rules: [unreadRule('Rope', '')] }]);
  expect([found.summary.rating, said(found)]).toEqual([25, [unmodelled('Ada', 'Rope')]]);
});

test('a warrior who cannot move, as a roster or a correction may make one, comes back from its spreadsheet', async () => {
  const band = { warriors: [warrior({ ...PROFILE, M: 0, name: 'Idol', rank: 'leader' })], gold: 0 };
  expect((await read('band.csv', sheetOf(band))).content.warriors[0].profile).toEqual({ ...PROFILE, M: 0 });
});

test('a bad cell is refused with its line, and another kind of sheet is passed over', async () => {
  const bad = read('band.csv', 'name,M,WS,BS,S,T,W,I,A,Ld\nAda,4,good,3,3,3,1,3,1,7');
  await expect(bad).rejects.toMatchObject({ remark: { line: 2 }, message: expect.stringContaining('good') });
  expect(await read('shopping.csv', 'item,price\nbread,2')).toBeUndefined();
});

test.each([
  ['Club, Mace or Hammer', ['club']],
  ['Halberd (gromril)', ['gromril-halberd']],
  ['Épée d’ithilmar', ['ithilmar-sword']],
  ['Hache en gromril', ['gromril-axe']],
  ['Two-handed sword', ['double-handed']],
  ['Dagger x2', ['dagger', 'dagger']],
  ['Or', []],
])('the kit “%s” is %j', (name, gear) => expect(sortKit([name]).gear).toEqual(gear));

const statLine = (name, profile, names) => ({
  name,
  typeName: 'Warrior',
  characteristics: Object.values(profile).map((value, at) => ({ name: names[at], $text: String(value) })),
});

/** One tree for both exports. */
const roster = (names) => ({
  name: 'Night Watch',
  gameSystemName: 'Mordheim',
  costs: [{ name: 'Rating', typeId: 'wb-rating', value: 46 }],
  forces: [
    {
      selections: [
        {
          ...{
            name: 'Captain',
            customName: 'Ada',
            number: 1,
            categories: [{ name: 'Heroes' }],
            rules: [{ name: 'Leader' }],
          },
          profiles: [
            statLine('Human max', HUMAN, names),
            statLine('Captain', PROFILE, names),
            { name: 'Night eyes', typeName: 'Ability' },
          ],
          selections: [
            { name: 'Experience', number: 20 },
            { name: 'Equipment', selections: [{ name: 'Sword' }, { name: 'Leader’s banner' }] },
          ],
        },
        {
          ...{
            name: 'Watchman',
            number: 3,
            categories: [{ name: 'Henchmen' }],
            profiles: [statLine('Watchman', HUMAN, names)],
          },
          selections: [
            { name: 'Experience', number: 6 },
            { name: 'Axe', number: 6 },
            { name: 'Bow', number: 3 },
          ],
        },
      ],
    },
  ],
});

function xml(tag, { $text = '', ...node }) {
  const [lists, attributes] = [true, false].map((listed) =>
    Object.entries(node).filter(([, value]) => Array.isArray(value) === listed),
  );
  const inner = lists.map(
    ([key, items]) =>
      `<${key}>${items.map((item) => xml(key.replace(/ies$/, 'y').replace(/s$/, ''), item)).join('')}</${key}>`,
  );
  return `<${tag}${attributes.map(([key, value]) => ` ${key}="${value}"`).join('')}>${$text}${inner.join('')}</${tag}>`;
}

test.each([
  [
    'band.ros',
    `<?xml version="1.0"?>${xml('roster', { xmlns: 'http://www.battlescribe.net/schema/rosterSchema', ...roster(Object.keys(HUMAN)) })}`,
  ],
  ['band.json', JSON.stringify({ roster: roster(FRENCH) })],
])('the export %s is read, and what is not modelled is listed', async (name, text) => {
  const found = await read(name, text);
  expect(found.content.warriors).toEqual([
    {
      ...warrior({ ...PROFILE, name: 'Ada', rank: 'leader', xp: 20, gear: ['sword'] }),
      rules: [unreadRule('Leader’s banner', ''), unreadRule('Night eyes', '')],
    },
    warrior({ name: 'Watchman', count: 3, xp: 2, gear: ['axe', 'axe', 'bow'] }),
  ]);
  expect([found.name, found.summary.rating]).toEqual(['Night Watch', 46]);
  expect(said(found)).toEqual([unmodelled('Ada', 'Leader’s banner'), unmodelled('Ada', 'Night eyes')]);
});

test.each(WARBANDS)('the %s come back from their exported sheet', async (id) => {
  expect((await read('band.csv', sheetOf(warbandIn(id, [])))).content).toEqual(warbandIn(id, []));
});

test('AM-28 a veteran band comes back from its exported sheet with its kit, skills, spells, scars and savings', async () => {
  const spells = [
    ...SPELLS.slice(5, 13),
    { name: 'Frost Nail', difficulty: 8, effect: 'bolt', range: 12, strength: 4, prayer: true },
  ];
  const chief = warrior({
    name: '="Ada", the Bold',
    rank: 'leader',
    traits: [...TRAITS],
    absent: 2,
    lists: ['speed', 'combat'],
    spells,
  });
  const porters = [0, 1, 2, 3, 4].map((part) => warrior({ gear: ON_SALE.filter((_, at) => at % 5 === part) }));
  const band = {
    gold: 85,
    shards: 3,
    stash: ['gromril-axe', 'bow', 'bow'],
    warriors: [
      { ...chief, unmodelled: ['+1 skill', '+1 skill'] },
      warrior({ count: 2, raised: ['I', 'WS'] }),
      ...porters,
    ],
  };
  expect((await read('band.csv', sheetOf(band))).content).toEqual(band);
});

test.each(['en', 'fr'])(
  'AM-14 AM-15 AM-26 all equipment and every skill is read by the name that it is shown under, in %s',
  (language) => {
    const shown = (ids) => ids.map((id) => phrases.in(language)(`value.${id}`));
    const gear = [...KINDS, 'darksteel-sword', 'coldsteel-rapier'];
    expect(shown(gear).flatMap((name) => sortKit([name]).gear)).toEqual(gear);
    expect(sortKit(shown(TRAITS)).traits).toEqual(TRAITS);
  },
);

test('AM-15 AM-26 equipment and skills are read by the names of public lists', () => {
  const names = [
    'Weeping Blades',
    'Sigmarite Warhammer',
    'Cat o’ nine tails',
    'Brace of Warplock Pistols',
    'Rope & Hook',
    'Ball & Chain',
    'Horseman’s Hammer',
    'Double-barrelled pistol',
    'Mighty Blow',
    'Step Aside',
  ];
  expect(sortKit(names)).toEqual({
    gear: [
      'poisoned-blades',
      'blessed-hammer',
      'barbed-whip',
      'heavy-pistol',
      'heavy-pistol',
      'grapnel',
      'ball-and-chain',
      'horseman-hammer',
      'double-pistol',
    ],
    traits: ['heavy-blows', 'sidestep'],
    unmodelled: [],
  });
});

const withSpells = (cell) => read('band.csv', `name,M,WS,BS,S,T,W,I,A,Ld,sorts\nAda,4,3,3,3,3,1,3,1,7,"${cell}"`);

test('AM-27 a sheet names our spells, or describes its own', async () => {
  const { content } = await withSpells('Glas; Givre (9+, explosion 3, 12); Baume (6, soin, 2, prière)');
  expect(content.warriors[0].spells).toEqual([
    SPELLS.find(({ name }) => name === 'passing-bell'),
    { name: 'Givre', difficulty: 9, effect: 'blast', strength: 3, range: 12 },
    { name: 'Baume', difficulty: 6, effect: 'heal', range: 2, prayer: true },
  ]);
});

test.each([
  'Fireball',
  'X (8, bolt, 12)',
  'X (13, bolt 4, 12)',
  'X (8, heal 2, 12)',
  'X (8, fly, 12)',
  'X (8, ward, 6, loud)',
])('AM-27 the spell “%s” is refused with its line', (cell) =>
  expect(withSpells(cell)).rejects.toMatchObject({ remark: { line: 2 }, message: expect.stringContaining(cell) }),
);
