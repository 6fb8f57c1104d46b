import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../src/games/ambush/files/sheet.ts';
import { moduleOf } from '../../src/games/index.ts';
import { rulesIn } from '../../src/games/special-rules.ts';
import { withoutDisputed, withReadingsOf } from '../../src/host/club/disputes.ts';
import { keyOf } from '../../src/host/club/rule-key.ts';
import { markOf } from '../../src/host/marks.ts';
import { readUpload } from '../../src/workers/read.ts';
import {
  ability,
  body,
  doubtsOf,
  entry,
  gun,
  readUnits,
  rosterFile,
  rosterFixture,
  weapon,
} from '../support/rosters.ts';

const read = (name) => readUpload(rosterFixture(name));
const sheet = (...lines) => readUpload({ name: 'force.csv', data: Buffer.from(lines.join('\n')) });
const kindsOf = ({ content }) =>
  content.units.flatMap(({ kinds }) =>
    kinds.map((kind) => `${kind.count} ${kind.name}: ${kind.weapons.map(({ name }) => name)}`),
  );
const namesOf = (holder) => (holder.rules ?? []).map(({ name }) => name);
const REROLL = 'This unit can re-roll hit rolls of 1.';

describe('an army’s roster', () => {
  test.each([
    [
      'squad-collapses',
      [86, 2, 11, 11],
      [
        '1 Kiteman Reeve: Eel knife',
        '4 Kiteman: Peat pistol',
        '1 Wader Reeve: Peat pistol',
        '5 Wader w/Reed rifle: Reed rifle',
      ],
    ],
    ['squad-weapon-bought-once', [65, 1, 5, 5], ['4 Dyke Warden: Sluice carbine', '1 Dyke Reeve: Sluice carbine']],
    ['weapons-on-wrong-models', [56, 1, 4, 4], ['2 Turf Cutter: Tar thrower', '2 Turf Cutter: Long punt gun']],
    [
      'doubled-entries',
      [136, 1, 3, 6],
      ['1 Mudlark Crawler: Bittern cannon,Bittern cannon,Gnat gun,Gnat gun', '2 Midge Flitter: Needle spitter'],
    ],
    ['wargear-as-model', [175, 2, 2, 3], ['1 Heron Wagon: Bittern cannon,Bittern cannon', '1 Fen Marshal: Eel knife']],
    ['ninth-edition', [150, 2, 6, 6], ['5 Wader: Reed rifle', '1 Stilt Walker: Bittern cannon']],
  ])('%s has its models and their weapons', async (name, [points, units, models, weapons], kinds) => {
    const army = await read(name);
    expect([army.figures, kindsOf(army)]).toEqual([{ points, units, models, weapons }, kinds]);
  });

  test('each model has its own profile, or the one that its wargear gives it', async () => {
    expect(
      (await read('squad-collapses')).content.units[0].kinds.map(({ profile }) => [profile.WS, profile.A]),
    ).toEqual([
      [3, '2'],
      [4, '1'],
    ]);
    const army = await read('wargear-as-model');
    expect(army.content.units[1].kinds[0].profile.M).toBe(10);
    expect(army.warnings).toMatchObject([{ unit: 1, text: { fr: expect.stringContaining('Stilt harness') } }]);
  });

  test('the 9th edition is read with its track, and said to be played by the 8th’s rules', async () => {
    const army = await read('ninth-edition');
    const [{ profile, track }] = army.content.units[1].kinds;
    expect([profile.W, track.map(({ M, WS, BS }) => [M, WS, BS])]).toEqual([
      12,
      [
        [8, 3, 3],
        [6, 4, 4],
        [4, 5, 5],
      ],
    ]);
    expect(doubtsOf(army)).toEqual([expect.stringMatching(/9th edition.*8th edition/)]);
  });

  test.each([
    ['Warhammer 40,000 10th Edition', /the 10th edition/],
    ['Warhammer 40,000 7th Edition', /the 7th edition/],
    ['Warhammer 40,000: Kill Team (2018)', /Kill Team/],
  ])('%s is refused by name', (system, cause) =>
    expect(
      readUpload(rosterFile([{ selections: [entry('model', 1, 'Wader', body('Wader'))] }], system)),
    ).rejects.toThrow(cause),
  );

  test('keywords stay with their bearers', async () => {
    const army = await read('keywords');
    const [ox, scouts, waders] = army.content.units;
    expect([ox.keywords, scouts.keywords, waders.keywords]).toEqual([['monster'], ['infantry'], ['infantry']]);
    expect(waders.kinds.map(({ labels }) => labels)).toEqual([[], ['Drone', 'Fly']]);
    expect(army.warnings.map(({ unit }) => unit)).toEqual([1]);
  });

  test('starred and rolled figures are kept', async () => {
    const army = await read('starred-attacks');
    expect([army.content.units[1].kinds[0].profile.A, doubtsOf(army)]).toEqual([
      'D3',
      [expect.stringContaining('“*”')],
    ]);
    const [{ weapons }] = (await read('dice-strength')).content.units[0].kinds;
    expect(weapons.map(({ strength }) => strength)).toEqual(['2D6', 'D3+5', '+D3']);
  });

  test('a rule keeps its text, and hangs on its true bearer', async () => {
    const guard = (await read('invulnerable-saves')).content.units[2];
    expect([namesOf(guard), guard.kinds.map((kind) => [kind.count, namesOf(kind)])]).toEqual([
      [],
      [
        [1, ['Wicker pavise']],
        [3, []],
      ],
    ]);
    const { content, rules } = await read('detachment-rules');
    expect(content.rules[1].text).toContain('from beyond 18"');
    expect(rules.map(({ unit, name }) => `${unit}: ${name}`)).toEqual([
      'Waders: Hold the Causeway',
      'Waders: Fog-born',
    ]);
    expect((await read('abilities-not-applied')).rules.map(({ source }) => source[0]).join('')).toBe('awaaawa');
  });

  test('a detachment’s rule does not reach another detachment', async () => {
    const selections = [entry('model', 1, 'Wader', 'Infantry', body('Wader'))];
    const rules = (...names) => names.map((name) => ({ name, description: REROLL }));
    const { content } = await readUpload(
      rosterFile([
        { selections, rules: rules('All', 'First') },
        { selections, rules: rules('All') },
      ]),
    );
    expect([content, ...content.units].map(namesOf)).toEqual([['All'], ['First'], []]);
    expect(content.rules[0]).toMatchObject({ status: 'applied', effects: [{ does: 'reroll' }] });
  });

  test('a row of a table of options is never played as if it always held', async () => {
    const rows = [ability('Keen', REROLL, 'Moods'), ability('Dull', 'It sulks.', 'Moods'), ability('Sharp', REROLL)];
    const { rules } = await readUnits(entry('model', 1, 'Ox', 'Monster', body('Ox'), ...rows));
    expect(rules.map(({ status }) => status)).toEqual(['unapplied', 'unapplied', 'applied']);
  });

  test('a unit of too many entries or rules is refused before it is read', async () => {
    const ox = (parts) => readUnits(entry('model', 50, 'Ox', body('Ox'), ...parts));
    const many = (length, make) => Array.from({ length }, (_, at) => make(at));
    await expect(ox(many(600, (at) => entry('upgrade', 1, `Bell ${at}`)))).rejects.toThrow(/Ox.*600 entries/);
    const charms = many(101, (at) => entry('upgrade', 50, 'Charm', ability(`Luck ${at}`, REROLL)));
    await expect(ox(charms)).rejects.toThrow(/Ox.*100 special rules/);
  });

  test('an entry’s number is never guessed', () =>
    expect(readUnits(entry('model', 'n/a', 'Ox', body('Ox')))).rejects.toThrow(/number of “Ox” is “n\/a”/));

  const waders = (...parts) => entry('unit', 1, 'Waders', 'Infantry', ...parts);
  const armed = entry('model', 5, 'Wader', 30, body('Wader'), gun(5, 'Rifle'));
  const pistol = (number) => entry('upgrade', number, 'Pistol', weapon('Pistol', '12,Pistol 1,3,0,1'));
  const knife = (number) => entry('upgrade', number, 'Knife', weapon('Knife', 'Melee,Melee,User,0,1'));
  const wagon = (...parts) => entry('model', 1, 'Wagon', 70, 'Vehicle', body('Wagon'), ...parts);

  test.each([
    [
      'a gun bought for an armed squad is one model’s',
      waders(armed, gun(1, 'Punt gun', 10)),
      ['1 Wader: Rifle,Punt gun', '4 Wader: Rifle'],
      1,
    ],
    [
      'pistols and blades go to those with no gun',
      waders(entry('model', 4, 'Wader', body('Wader'), pistol(2), gun(2, 'Rifle'), knife(2))),
      ['2 Wader: Rifle', '2 Wader: Knife,Pistol'],
      1,
    ],
    [
      'a squad with a price of its own is no model',
      waders(20, body('Wader'), entry('model', 3, 'Wader', gun(3, 'Rifle'))),
      ['3 Wader: Rifle'],
      0,
    ],
    [
      'models may be listed under a wrapper',
      waders(body('Wader'), entry('upgrade', 1, 'Ranks', entry('model', 2, 'Wader', gun(2, 'Rifle')))),
      ['2 Wader: Rifle'],
      0,
    ],
    [
      'a model with no namesake borrows a profile',
      waders(body('Wader'), entry('model', 2, 'Recruit', gun(2, 'Rifle'))),
      ['2 Recruit: Rifle'],
      1,
    ],
    [
      'a count in a name is each weapon’s own',
      wagon(entry('upgrade', 1, 'Two Rifles and a Mortar', weapon('Rifle'), weapon('Mortar'))),
      ['1 Wagon: Mortar,Rifle,Rifle'],
      0,
    ],
    [
      'a profile named for two is not doubled',
      wagon(gun(1, 'Two Rifles'), gun(1, 'Two-handed pike')),
      ['1 Wagon: Two Rifles,Two-handed pike'],
      0,
    ],
    [
      'a count that is already the total is not doubled',
      wagon(entry('upgrade', 2, '2x Rifle', weapon('Rifle'))),
      ['1 Wagon: Rifle,Rifle'],
      1,
    ],
    ['a weapon printed twice is one', wagon(weapon('Rifle'), gun(1, 'Rifle'), gun(0, 'Mortar')), ['1 Wagon: Rifle'], 0],
    [
      'wargear named after its bearer is no model',
      wagon(entry('upgrade', 1, 'Wagon turret', 9, gun(1, 'Rifle'), gun(1, 'Mortar'))),
      ['1 Wagon: Rifle,Mortar'],
      0,
    ],
    [
      'a weapon with an unreadable figure is kept',
      wagon(entry('upgrade', 1, 'Jet', weapon('Jet', '8,Gush 2,4,0,*'))),
      ['1 Wagon: Jet'],
      2,
    ],
  ])('%s', async (_, unit, kinds, doubts) => {
    const army = await readUnits(unit);
    expect([kindsOf(army), doubtsOf(army).length]).toEqual([kinds, doubts]);
  });
});

describe('a warband’s roster', () => {
  test('an unknown weapon keeps its name and its profile', async () => {
    const band = await read('warband-unknown-weapon');
    expect(band.content.warriors).toMatchObject([
      { gear: [], arms: [{ name: "Chandler's cleaver", bonus: 1 }] },
      { gear: [], arms: [{ name: 'Snuffing hook' }] },
    ]);
    expect(doubtsOf(band)).toEqual([expect.stringMatching(/Dipper.*Snuffing hook.*plain hand weapon/)]);
  });

  test('“Lance” is read by the file’s language', async () => {
    const band = await read('warband-lance');
    expect(band.content.warriors.map(({ gear }) => gear)).toEqual([['cavalry-lance', 'sword'], ['spear']]);
    expect(doubtsOf(band)).toEqual([expect.stringMatching(/Lance.*no mount/)]);
    const { data } = rosterFixture('warband-lance');
    const french = String(data).replaceAll('"WS"', '"CC"').replace('>+2<', '>As user<');
    expect((await readUpload({ name: 'bande.ros', data: Buffer.from(french) })).content.warriors[0].gear).toEqual([
      'spear',
      'sword',
    ]);
    const gearOf = async (stats, kit) =>
      (await sheet(`name,${stats},equipment`, `Ada,4,4,3,3,3,1,3,1,7,${kit}`)).content.warriors[0].gear[0];
    expect(await gearOf('M,CC,CT,F,E,PV,I,A,Cd', 'Lance')).toBe('spear');
    expect(await gearOf('M,WS,BS,S,T,W,I,A,Ld', 'Lance; épée')).toBe('spear');
    expect(await gearOf('M,WS,BS,S,T,W,I,A,Ld', 'Lance; sword')).toBe('cavalry-lance');
  });
});

describe('a spreadsheet’s rules', () => {
  const effectsOf = ({ game, content }) =>
    rulesIn(moduleOf(game).editor, content).map(
      ({ rule }) => `${rule.name} ${rule.readBy} ${rule.effects.map(({ does }) => does)}`,
    );
  const ARMY = 'unit,M,WS,BS,S,T,W,A,Ld,Sv,weapons,abilities,rule,rule text,effect,rule of';
  const WADERS = 'Waders,6,4+,4+,3,3,1,1,6,5+,"Rifle (24, Assault 1, 3, 0, 1)"';

  test('an army’s are read from their text or from their owner’s words, for the bearer named', async () => {
    const army = await sheet(
      ARMY,
      `${WADERS},Keen: ${REROLL},Luck,The fen provides.,${REROLL},army`,
      `${','.repeat(12)}Barbed,,Re-roll wound rolls of 1 for this weapon.,rifle`,
      `${','.repeat(12)}Odd,,It hums.,`,
    );
    expect(effectsOf(army)).toEqual(['Barbed owner reroll', 'Keen us reroll', 'Odd owner ', 'Luck owner reroll']);
    expect(army.warnings.map(({ text }) => text.en)).toEqual([expect.stringContaining('Odd')]);
    await expect(sheet(ARMY, `${WADERS},,Luck,,${REROLL},Mortar`)).rejects.toThrow(/rule of.*Mortar/);
  });

  test('a text may run over several lines of its cell', async () => {
    const { content } = await sheet(ARMY, `${WADERS},,Luck,"${REROLL}\nThis unit has a 5+ invulnerable save.",,`);
    expect(content.units[0].rules).toMatchObject([
      { status: 'applied', effects: [{ does: 'reroll' }, { does: 'set' }] },
    ]);
  });

  test('a dispute holds for one game, and a campaign’s band gets its reading back', async () => {
    const { content } = await sheet('name,M,WS,BS,S,T,W,I,A,Ld,special', `Ada,4,4,3,3,3,1,3,1,7,Keen: ${REROLL}`);
    const band = { id: 'band', content };
    const mark = markOf([
      'band',
      keyOf(content.warriors[0].rules[0]),
      [JSON.stringify(content.warriors[0].rules[0].effects)],
    ]);
    const [played] = withoutDisputed({ game: 'ambush', players: [{ disputes: [mark] }] }, [band]);
    expect(effectsOf({ game: 'ambush', ...played })).toEqual(['Keen us ']);
    expect(withReadingsOf('ambush', content, played.content)).toEqual(content);
  });

  test('a ship’s are read too', async () => {
    const fleet = await sheet(
      'name,class,cost,hull,defence,weapons,rule,effect',
      'Wren,II,40,6,14,laser +3/2,Keen,Add 1 to hit rolls for this model.',
    );
    expect(effectsOf(fleet)).toEqual(['Keen owner modify']);
  });

  test('a warband’s own weapons and rules come back from its export', async () => {
    const band = await sheet(
      'name,type,M,WS,BS,S,T,W,I,A,Ld,equipment,rule,rule text,effect,rule of',
      `Ada,leader,4,4,3,3,3,1,3,1,7,"Hook (S +1, two-handed); Dart (range 8, S 3)",Luck,"${'Long, ""odd"" (words); '.repeat(80)}",${REROLL},`,
      `${','.repeat(12)}Barbed,Re-roll wound rolls of 1 for this weapon.,,Hook`,
    );
    expect(effectsOf(band)).toEqual(['Barbed us reroll', 'Luck owner reroll']);
    expect(band.content.warriors[0].arms).toMatchObject([
      { bonus: 1, twoHanded: true },
      { range: 8, strength: 3 },
    ]);
    expect((await sheet(sheetOf(band.content))).content).toEqual(band.content);
  });
});

test.each([
  ['breakthrough', 'column-2000'],
  ['ambush', 'envoys'],
  ['ambush', 'mourners'],
  ['fleet', 'meridian'],
])('a form of the %s’s %s that is sent back as it came changes nothing, in either language', (game, id) => {
  const { editor } = moduleOf(game);
  const force = editor.find(id, []);
  for (const language of ['en', 'fr']) {
    const units = editor.units(force, language);
    for (const [unit, { parts }] of units.entries())
      for (const part of parts.keys()) {
        const fields = editor.fields(force, unit, part, language);
        expect(editor.units(editor.correct(force, unit, part, fields, language), language)).toEqual(units);
      }
  }
});
