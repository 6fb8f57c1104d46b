import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { fullStrength } from '../../src/games/breakthrough/rules/state.ts';
import { readUpload } from '../../src/workers/read.ts';
import { randomBattle } from '../support/random-battles.ts';

const folder = process.env.ARBITRE_SHARED;
const sample = (name) => readFileSync(`${folder}/samples/rosters/${name}`);
const expected = folder ? String(sample('expected.tsv')).trim().split('\n').slice(1) : [];
const read = (name) => readUpload({ name, data: sample(name) });
const unitOf = async (file, name) => (await read(file)).content.units.find((unit) => unit.name.includes(name));
const arms = ({ weapons }) =>
  weapons.map(({ type, shots, strength, ap, damage }) => `${type} ${shots} ${strength} ${ap} ${damage}`).sort();

describe.runIf(folder)('other people’s rosters', () => {
  test.each(expected.map((row) => row.split('\t')))(
    '%s has its figures, and is played to the end',
    async (file, points, units) => {
      const army = await read(file);
      expect([army.game, army.figures]).toMatchObject([
        'breakthrough',
        { points: Number(points), units: Number(units) },
      ]);
      for (const { name, kinds } of army.content.units) {
        expect(kinds.flatMap(({ weapons }) => weapons).length, name).toBeGreaterThan(0);
        for (const { profile, track } of kinds) expect(track.length, name).toBe(profile.W >= 10 ? 3 : 0);
      }
      const fixed = { variant: 'five-objectives', 'attacking-army': 'own', 'defending-army': 'own' };
      const { table } = randomBattle(breakthrough, 1, { fixed, library: [{ ...army, id: 'own' }] });
      // Squadrons split into their vehicles, so it is the models that must all be there.
      const sheets = table.units.filter(({ seat }) => seat === 0).map(({ sheet }) => table.sheets[sheet]);
      const models = sheets.filter((sheet) => sheet.points > 0).flatMap(fullStrength);
      expect([table.round, models.length]).toEqual([7, army.figures.models]);
    },
    120_000,
  );

  test('models typed as upgrades are found, with one each of a weapon whose number is the total', async () => {
    const { kinds, keywords } = await unitOf('guard.ros', 'Infantry Squad');
    expect([keywords, kinds.map(({ count }) => count)]).toEqual([['infantry'], [1, 9]]);
    expect(arms(kinds[1])).toEqual(['grenade D6 3 0 1', 'rapid 1 3 0 1']);
    expect((await unitOf('guard.ros', 'Pask')).kinds).toMatchObject([
      { count: 1, profile: { M: 10, BS: 2, T: 8, W: 12 } },
    ]);
  });

  test('the ways of writing a figure are read', async () => {
    expect(arms((await unitOf('guard.ros', 'Wyverns')).kinds[0])).toContain('heavy 4D6 4 0 1');
    expect(arms((await unitOf('guard.ros', 'Scions')).kinds[0])).toContain('melee 1 x2 3 D3');
    expect(arms((await unitOf('knights-astra-militarum.rosz', 'Castellan')).kinds[0])).toContain('heavy D6 14 5 3D3');
    expect(arms((await unitOf('orks.ros', 'Boyz')).kinds[0])).toContain('melee 1 user 0 1');
    const [master] = (await unitOf('grey-knights.rosz', 'Grand Master')).kinds;
    expect([master.profile.Sv, master.invulnerable, arms(master)]).toEqual([
      2,
      4,
      expect.arrayContaining(['melee 1 +1 2 D3']),
    ]);
  });

  test('a weapon with a starred strength is kept, with a doubt on its unit', async () => {
    const { content, warnings } = await read('guard.ros');
    const [{ kinds }] = content.units;
    expect(kinds.map(({ weapons }) => weapons.length)).toEqual([2, 2, 2]);
    expect(warnings[0]).toMatchObject({ unit: 0, text: { en: expect.stringContaining(kinds[1].weapons[0].name) } });
  });

  test.each([
    ['guard.ros', 100, 209],
    ['orks.ros', 40, 115],
    ['grey-knights.rosz', 34, 170],
    ['knights-astra-militarum.rosz', 71, 160],
    ['more/8th-templars.ros', 60, 240],
    ['more/9th-angels.rosz', 17, 71],
    ['more/9th-chaos.rosz', 8, 26],
    ['more/9th-knight.rosz', 3, 10],
    ['more/9th-tau.rosz', 3, 2],
  ])('%s has %i models and %i weapons', async (file, models, weapons) => {
    expect((await read(file)).figures).toMatchObject({ models, weapons });
  });

  test.each([
    ['guard.ros', 'Hydras', { most: 5, M: 8, BS: 5, A: 'D3' }],
    ['knights-astra-militarum.rosz', 'Crusader', { most: 12, M: 9, WS: 4, BS: 4 }],
    ['orks.ros', 'Dakkajet', { most: 6, M: 40, BS: 6, A: 'D3' }],
  ])('in %s the damage track of %s is read', async (file, name, middle) => {
    expect((await unitOf(file, name)).kinds[0].track[1]).toEqual(middle);
  });
});
