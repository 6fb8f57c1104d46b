import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readUpload } from '../../src/workers/read.ts';

const read = (name, data) => readUpload({ name, data: typeof data === 'string' ? strToU8(data) : data });
const profile = (name, typeName, columns, values) => ({
  ...{ name, typeName },
  characteristics: values.split('|').map(($text, at) => ({ name: columns.split('|')[at], $text })),
});
const model = (name, values) => profile(name, 'Unit', 'M|WS|BS|S|T|W|A|Ld|Save', values);
const pts = (value) => [{ name: 'pts', value }];
const arm = (name, number, values, cost = 0) => ({
  ...{ name, number, type: 'upgrade', costs: pts(cost) },
  profiles: [profile(name, 'Weapon', 'Range|Type|S|AP|D|Abilities', values)],
});
const ability = (name, text) => profile(name, 'Abilities', 'Description', text);
const roster = (selections, gameSystemName = 'Warhammer 40,000 8th Edition') => ({
  name: 'Ours',
  gameSystemName,
  forces: [{ selections }],
});
const json = (...parts) => JSON.stringify({ roster: roster(...parts) });

function xml(tag, { $text = '', ...node }) {
  const [lists, facts] = [true, false].map((list) =>
    Object.entries(node).filter(([, value]) => Array.isArray(value) === list),
  );
  const inner = lists.map(
    ([key, items]) =>
      `<${key}>${items.map((item) => xml(key.replace(/ies$/, 'ys').slice(0, -1), item)).join('')}</${key}>`,
  );
  return `<${tag}${facts.map(([key, value]) => ` ${key}="${value}"`).join('')}>${$text}${inner.join('')}</${tag}>`;
}

const TROOPER = '6"|3+|4+|3|3|1|1|6|5+';
const RIFLE = '24"|Rapid Fire 1|3|0|1|-';
const PIKES = {
  ...{ name: 'Pikes', type: 'unit', costs: pts(50), categories: [{ name: 'Infantry' }] },
  profiles: [ability('Stubborn', 'Never runs.')],
  selections: [
    {
      name: 'Pike',
      type: 'upgrade',
      number: 4,
      profiles: [model('Pike', TROOPER)],
      selections: [arm('Rifle', 4, RIFLE)],
    },
    {
      ...{ name: 'Chief', type: 'model', profiles: [model('Chief', '6|2+|3+|3|3|2|2|8|2+/4++')] },
      selections: [arm('Maul', 1, 'Melee|Melee|x2|-3|D3|When attacking, subtract 1 from the hit roll.', 10)],
    },
  ],
};
const cart = (type, columns) => ({
  ...{ name: 'Cart', type: 'model', costs: pts(90), categories: [{ name: 'Vehicle' }] },
  profiles: [
    model('Cart', '*|6+|*|6|7|10|*|7|3+'),
    profile('Hold', 'Transport', 'Capacity', 'It can transport 12 infantry models.'),
    ...['6-10+|12"|4+|3', '3-5|8"|5+|D3', '1-2|4"|6+|1'].map((row) =>
      profile('Cart', type, `Remaining W|${columns}`, row),
    ),
  ],
  selections: [arm('Mortar', 2, '48|Heavy 4D6|4|-1|3D3|-')],
});
const ARMY = [{ name: 'Doctrine', type: 'upgrade' }, PIKES, cart('Stat Damage - M/BS/A', 'Movement|BS|Attacks')];
const ROS = `<?xml version="1.0"?>\n${xml('roster', { xmlns: 'http://www.battlescribe.net/schema/rosterSchema', ...roster(ARMY) })}`;
const SHEET = `unit,model,count,M,WS,BS,S,T,W,A,Ld,Sv,weapons,keywords,damage track,points,abilities
Pikes,Pike,4,6,3+,4+,3,3,1,1,6,5+,"Rifle (24, Rapid Fire 1, 3, 0, 1)",infantry,,60,Stubborn
,Chief,1,6,2+,3+,3,3,2,2,8,2+/4++,"Maul (Melee, x2, -3, D3, unwieldy)",,,,
Cart,Cart,1,*,6+,*,6,7,10,*,7,3+,"2x Mortar (48, Heavy 4D6, 4, -1, 3D3)",vehicle; transport 12,"6-10 (M 12, BS 4+, A 3); 3-5 (M 8, BS 5+, A D3); 1-2 (M 4, BS 6+, A 1)",90,`;
const TRACK = [
  { most: 10, M: 12, BS: 4, A: '3' },
  { most: 5, M: 8, BS: 5, A: 'D3' },
  { most: 2, M: 4, BS: 6, A: '1' },
];

test.each([
  ['ours.csv', SHEET],
  ['ours.ros', ROS],
  ['ours.rosz', zipSync({ 'ours.ros': strToU8(ROS) })],
  ['unzipped.rosz', ROS],
  ['ours.json', json(ARMY)],
])('%s is read as the same army', async (name, data) => {
  const { game, figures, content, warnings } = await read(name, data);
  const clumsy = name === 'ours.csv' ? { traits: ['unwieldy'] } : { rules: [{ effects: [{ what: 'hit', by: -1 }] }] };
  const mortar = { range: 48, type: 'heavy', shots: '4D6', ap: 1, damage: '3D3' };
  expect([game, figures]).toEqual(['breakthrough', { points: 150, units: 2, models: 6, weapons: 7 }]);
  expect(content.units).toMatchObject([
    {
      name: 'Pikes',
      points: 60,
      keywords: ['infantry'],
      rules: [{ name: 'Stubborn', status: 'unapplied' }],
      kinds: [
        { count: 4, profile: { M: 6, WS: 3, BS: 4, Ld: 6, Sv: 5 }, weapons: [{ type: 'rapid', range: 24 }] },
        { count: 1, invulnerable: 4, profile: { Sv: 2 }, weapons: [{ strength: 'x2', ...clumsy }] },
      ],
    },
    {
      keywords: ['vehicle'],
      capacity: 12,
      kinds: [{ profile: { M: 12, BS: 4 }, track: TRACK, weapons: [mortar, mortar] }],
    },
  ]);
  expect(warnings.map(({ text }) => text.en)).toEqual([expect.stringContaining('Stubborn')]);
});

describe('other catalogues’ habits', () => {
  const kindsOf = async (unit) => (await read('a.json', json([unit]))).content.units[0].kinds;
  const brief = (kinds) =>
    kinds.map(({ count, profile, weapons }) => `${count} Ld${profile.Ld} ${weapons.map(({ name }) => name)}`);

  test('profiles printed on the squad go to its models', async () => {
    const kinds = await kindsOf({
      ...{
        name: 'Scouts',
        type: 'unit',
        profiles: [model('Scout Sergeant', TROOPER.replace('|6|', '|8|')), model('Scout', TROOPER)],
      },
      selections: [
        { name: 'Scout w/ rifle', type: 'model', number: 4, selections: [arm('Rifle', 4, RIFLE)] },
        { name: 'Scout Sergeant', type: 'upgrade', selections: [arm('Carbine', 1, RIFLE)] },
      ],
    });
    expect(brief(kinds)).toEqual(['4 Ld6 Rifle', '1 Ld8 Carbine']);
  });

  test('a squad’s free weapon is everyone’s, and one paid for is one model’s', async () => {
    const ranks = { name: 'Scout', type: 'model', number: 5, profiles: [model('Scout', TROOPER)] };
    const kinds = await kindsOf({
      name: 'Scouts',
      type: 'unit',
      selections: [ranks, arm('Rifle', 1, RIFLE), arm('Torch', 1, RIFLE, 7)],
    });
    expect(brief(kinds)).toEqual(['1 Ld6 Rifle,Torch', '4 Ld6 Rifle']);
  });

  test('a track’s unnamed columns are the starred figures', async () => {
    expect((await kindsOf(cart('Wound Track', 'Characteristic 1|Characteristic 2|Characteristic 3')))[0].track).toEqual(
      TRACK,
    );
  });

  test('a track may be whole profiles, named by their wounds', async () => {
    const profiles = [
      model('Cart [2] (3-5 Wounds Remaining)', '8"|6+|5+|6|7|N/A|D3|7|3+'),
      model('Cart [1] (6-10+ Wounds Remaining)', '12"|6+|4+|6|7|10|3|7|3+'),
      model('Cart [3] (1-2 Wounds Remaining)', '4"|6+|6+|6|7|N/A|1|7|3+'),
    ];
    expect(await kindsOf({ name: 'Cart', type: 'model', profiles })).toMatchObject([
      { profile: { W: 10 }, track: TRACK },
    ]);
  });
});

test.each([
  ['a catalogue', 'a.cat', '<?xml version="1.0"?><catalogue name="A"/>', /catalogue, not a roster/],
  ['a zipped game system', 'a.gstz', zipSync({ 'a.gst': strToU8('<gameSystem/>') }), /catalogue, not a roster/],
  ['the 10th edition', 'a.ros', ROS.replace('8th', '10th'), /10th edition/],
  [
    'an oversized archive',
    'a.rosz',
    zipSync({ 'a.ros': new Uint8Array(26 * 2 ** 20) }, { level: 1 }),
    /more than 25 MB/,
  ],
  [
    'XML with entities',
    'a.ros',
    ROS.replace('\n', '<!DOCTYPE roster [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'),
    /DOCTYPE/,
  ],
  [
    'entities behind a comment',
    'a.ros',
    ROS.replace('\n', '<!-- a --><!DOCTYPE roster [<!ENTITY a "aa">]>'),
    /DOCTYPE/,
  ],
  ['XML cut short', 'a.ros', ROS.slice(0, 900), /XML/],
  ['a figure that is none', 'a.csv', SHEET.replace('6,3+,4+', '6,good,4+'), /WS/],
])('%s is refused', async (_, name, data, reason) => {
  await expect(read(name, data)).rejects.toThrow(reason);
});

test('figures in a number format are read as the plain ones', async () => {
  const army = async (row) => (await read('army.csv', `unit;count;M;WS;BS;S;T;W;A;Ld;Sv;points\nPikes;${row}`)).content;
  expect(await army('1,0E+01;6,0;3+;4+;3,00;3;1;2.0;6;5+;1.10E+02')).toEqual(await army('10;6;3+;4+;3;3;1;2;6;5+;110'));
});

test('a sheet that arms nobody draws a warning', async () => {
  const { warnings } = await read('army.csv', 'unit,M,WS,BS,S,T,W,A,Ld,Sv\nWaders,6,4+,4+,3,3,1,1,6,5+');
  expect(warnings.map(({ text }) => text.en)).toEqual([expect.stringContaining('No model has a weapon')]);
});
