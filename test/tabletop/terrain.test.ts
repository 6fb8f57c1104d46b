import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/engine/chance.ts';
import { resolveOptions } from '../../src/engine/settings.ts';
import { remarkText } from '../../src/files/remarks.ts';
import { setUpText } from '../../src/files/set-up.ts';
import { GAMES, moduleOf } from '../../src/games/index.ts';
import { featuresOf } from '../../src/tabletop/terrain/layout.ts';
import { readUpload } from '../../src/workers/read.ts';
import { upload } from '../support/maps.ts';

const TABLES = GAMES.filter(({ terrain }) => terrain).map((module) => [module.rules.id, module]);
const SHIPPED = TABLES.flatMap(([, module]) => Object.keys(module.terrain.tables.shipped).map((id) => [id, module]));

const read = (text, name = 'table.yaml') => readUpload(upload(name, text));
const refusalOf = (text, language = 'en') =>
  read(text).then(
    () => 'accepted',
    ({ remark }) => remarkText(remark, language).replaceAll('\u00a0', ' '),
  );

const ROAD = 'game: breakthrough\nroads:\n  - 0 24 > 72 24\n';

async function setUpOn(text, chosen = {}) {
  const { game, ...imported } = await read(text);
  const { rules, terrain } = moduleOf(game);
  const library = [{ ...imported, id: 'own' }];
  const options = { ...chosen, [terrain.scenario.setting]: 'own' };
  const objection = rules.objection(options, 2, library);
  return { rules, objection, state: objection ? undefined : rules.setup(options, 2, seededDice(1), library).state };
}

describe('a layout’s file', () => {
  test.each(SHIPPED)(
    '%s keeps the rules, and comes back the same from its file in each language',
    async (id, { terrain }) => {
      for (const language of ['en', 'fr']) {
        const layout = terrain.tables.shipped[id];
        const { content, name, warnings } = await read(terrain.write(layout, 'N° #1: "là"', language));
        expect({ content, name, warnings }).toEqual({ content: layout, name: 'N° #1: "là"', warnings: [] });
      }
    },
  );

  test('the examples of the manual are read', async () => {
    const examples = [...readFileSync('docs/layouts.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)];
    const games = await Promise.all(examples.map(async ([fenced]) => (await read(fenced)).game));
    expect(games).toEqual(['breakthrough', 'ambush', 'fleet']);
  });

  test('may be in French, in centimetres, from a word processor, and in any encoding', async () => {
    const text = [
      'Jeu\u00a0: Embuscade',
      'Nom : La Cité',
      'Unités : cm',
      'Décors :',
      '\t– Maison : 25,4 ; 30,48',
      '\t  taille : 12,7 × 4 ps',
      '\t  angle : -30°',
      '\t– { bois: K7, taille: 6" }',
    ].join('\r\n');
    for (const encoding of ['utf8', 'utf16', 'cp1252']) {
      const { name, content } = await read(iconv.encode(text.replace('12,7', '12,7 cm'), encoding), 'cité.txt');
      expect(name).toBe('La Cité');
      expect(content.terrain).toEqual([
        { kind: 'house', at: [10, 12], length: 5, width: 4, angle: 150, height: 3 },
        { kind: 'trees', at: [42, 26], length: 6, width: 4, angle: 0, height: 0.6 },
      ]);
    }
  });

  test('may give a strip only a length, even one below its usual width', async () => {
    const strip = (size) => `game: fleet\nterrain:\n- { asteroids: 60 60, size: ${size} }`;
    expect((await read(strip(8))).content.terrain).toMatchObject([{ length: 8, width: 8 }]);
    expect(await refusalOf(strip(5))).toContain('length of 5 cm, which must be from 6 cm to 32 cm');
  });

  test('may be JSON', async () => {
    const json = JSON.stringify({ game: 'fleet', terrain: [{ moon: [30, 60.5], size: 6 }] });
    expect((await read(json, 'moon.json')).content.terrain).toMatchObject([{ at: [30, 60.5], width: 6 }]);
  });

  test.each([
    ['terrain:\n  - moon: 5 60', /^“game” is missing/],
    ['game: chess', /^Line 1: I do not know “chess”. Write one of: fleet, ambush, breakthrough/],
    ['game: fleet\nterrain:\n  - house: 5 60', /^Line 3: I do not know “house”.*planet, moon/],
    ['game: fleet\nterrain:\n  - moon: 5\n', /^Line 3: “5” is not a place/],
    ['game: fleet\nterrain:\n  - moon: 5,5,50\n', /^Line 3: “5,5,50” is not a place/],
    ['game: fleet\nterrain:\n  - moon: 5 50 furlongs\n', /^Line 3: .* is not a place/],
    ['game: fleet\nterrain:\n  - { moon: 5 60,5 }', /^Line 3: “5” stands alone/],
    [
      'game: fleet\nterrain:\n  - moon: 5 60\n    planet: 50 60',
      /^Line 3: A piece of terrain is a dash, a space, one kind/,
    ],
    ['game: fleet\nterrain:\n  - moon: 5 60\n   - moon: 50 60', /^Line [34]: I cannot read this as YAML/],
    ['game: fleet\nterrain: &a [*a]', /^Line 2: This should be written as/],
    ['game: fleet\njeu: fleet', /^Line 2: “jeu” is there twice/],
    ['game: ambush\nterrain:\n  - house: 9 9\n    size: 6', /^Line 4: “6” is not a size/],
    [`game: fleet\nterrain: ${'['.repeat(20_000)}`, /^Line 2: This file is nested more than 100 levels/],
    [`game: fleet\n${'# …\n'.repeat(9000)}`, /more than 32,000 characters/],
  ])('names the line and the cause: %#', async (text, refusal) => {
    expect(await refusalOf(text)).toMatch(refusal);
  });

  test.each([
    [
      'game: fleet\nterrain:\n- moon: 30 60\n- moon: 45 60',
      'Line 3: Moon 1 is 7 cm from Moon 2, and they must be 10 cm apart. (FL-2)',
    ],
    ['game: fleet\nterrain:\n- moon: 30 22', 'Line 3: Moon 1 stands in the way of Zone 2, by 2 cm. (FL-2)'],
    [
      'game: fleet\nterrain:\n- { moon: 30 60, size: 13 }',
      'diameter of 13 cm, which must be from 4 cm to 12 cm. (FL-2)',
    ],
    ['game: fleet\nzones:\n- at: 60 105\n- at: 60 10', 'Line 3: Zone 1 is out of bounds by 5 cm'],
    ['game: fleet\nzones:\n- at: 60 110', 'This game has 2 zones, and the layout has 1. (FL-3)'],
    ['game: fleet\nobjectives:\n- 60 60', 'Line 3: This game has no objectives. (FL-2)'],
    [`game: fleet\nterrain:\n${'- moon: 5 60\n'.repeat(13)}`, 'There are 13 pieces of terrain, and the most is 12'],
    ['game: ambush\nzones:\n- at: 9 9', 'Line 3: This game’s zones are fixed. (AM-6)'],
    [
      'game: ambush\nterrain:\n- house: 9 9\n- house: 16 9',
      'is 1 in from House 2, and they must be 1.8 in apart. (AM-25)',
    ],
    [
      'game: ambush\nterrain:\n- { house: 9 9, size: 12 x 3 }\n- { house: 9 9, size: 3 x 12 }',
      'House 1 overlaps House 2',
    ],
    ['game: ambush\nterrain:\n- house: 4 9', 'House 1 is too far out by 1 in'],
    [
      'game: ambush\nterrain:\n- { house: 24 24, size: 14 x 14 }',
      'on the ground for 20 bases, and needs room for 40. (AM-6)',
    ],
    ['game: breakthrough', 'The table needs at least one road. (BR-1)'],
    ['game: breakthrough\nroads: 20 24 > 72 24', 'The nearest one misses it by 6 in. (BR-1)'],
    [`${ROAD}  - 30 5 > 60 5`, 'Line 4: Road 2 joins no road'],
    [`${ROAD}zones: { at: 7 24, size: 14 x 12 }`, 'length of 14 in, which must be from 8 in to 12 in. (BR-1)'],
    [`${ROAD}terrain:\n- bunker: 40 27`, 'Line 5: Bunker 1 stands in the way of Road 1, by 1 in. (BR-1)'],
    [`${ROAD}objectives:\n- 40 30`, 'Line 5: Objective 1 is too far from a road, by 1.5 in. (BR-3)'],
    [`${ROAD}objectives:\n- 20 24`, 'too near the attacker’s zone, by 4.04 in. (BR-3)'],
    [`${ROAD}objectives:\n- 30 24\n- 45 24`, 'Line 6: Objective 2 is too near another objective, by 3.04 in'],
    ['game: breakthrough\nroads: 0 24 > 15 24', 'no room for 1 more objective. (BR-4)'],
  ])('is refused by the rule and the number: %#', async (text, refusal) => {
    expect(await refusalOf(text)).toContain(refusal);
    expect(await refusalOf(text, 'fr')).toMatch(/^[^{}]+\((FL|AM|BR)-\d+\)$/);
  });

  test('travels in a set-up, where it is held to the same rules', async () => {
    const { content } = await read('game: fleet\nterrain:\n- moon: 30 60');
    const travel = (layout) => {
      const items = [{ id: 'a', kind: 'layout', name: 'Moon', content: layout }];
      return read(setUpText({ game: 'fleet', name: 'Ours', settings: { terrain: 'a' }, items }), 'ours.json');
    };
    expect((await travel(content)).bundled).toMatchObject([
      { kind: 'layout', summary: { isLayout: true }, content: { terrain: content.terrain } },
    ]);
    await expect(travel({ ...content, zones: [] })).rejects.toThrow('FL-3');
    await expect(travel({ ...content, terrain: [{ ...content.terrain[0], kind: 'x' }] })).rejects.toThrow(
      'terrain.0.kind',
    );
  });
});

describe('a layout takes effect', () => {
  test('FL-3: ships deploy in its zones', async () => {
    const { rules, state } = await setUpOn(
      'game: fleet\nzones:\n- {at: 30 110, size: 60 x 20}\n- {at: 90 10, size: 60 x 20}',
    );
    const [{ seat, offers }] = rules.decisions(state);
    const [from] = offers[0].fields[0].choices({}).values;
    const deploy = (verb, args) => rules.apply(state, seat, { verb, args }, seededDice(1));
    const [inside, outside] = seat === 0 ? ['30 110', '90 110'] : ['90 10', '30 10'];
    expect(deploy('deploy', { from, to: inside }).ok).toBe(true);
    expect(deploy('deploy', { from, to: outside }).error).toMatchObject({ rule: 'FL-3', reason: 'outside-zone' });
    expect(deploy('done', {}).value.state.table.ships.filter(({ berth }) => berth === 'lost')).toEqual([]);
  });

  test('BR-3: the defender places the objectives that it lacks, by its roads', async () => {
    const roads = `${ROAD}  - 30 0 > 30 48\n  - 60 0 > 60 48\n`;
    const { rules, state } = await setUpOn(`${roads}zones: { at: 5 22, size: 10 x 8 }\nobjectives: 30 5`);
    expect(state.table.zone.points).toEqual([
      [0, 18],
      [10, 18],
      [10, 26],
      [0, 26],
    ]);
    const agenda = state.table.agenda.filter(({ name }) => name !== 'logistics' && name !== 'halving');
    const place = (to) =>
      rules.apply(
        { ...state, table: { ...state.table, agenda } },
        1,
        { verb: 'objective', args: { to } },
        seededDice(1),
      );
    expect(place('45 40').error.reason).toBe('far-from-road');
    expect(place('60 40').value.state.table.objectives.map(({ at }) => at)).toEqual([
      [30, 5],
      [60, 40],
    ]);
  });

  test('BR-4: one road will not do for five objectives, and one by one starts with the first', async () => {
    const text = `${ROAD}objectives: [30 24, 60 24]`;
    expect((await read(text)).warnings[0].text.en).toContain('no room for 3 more objectives');
    expect((await setUpOn(text)).objection).toMatchObject({ rule: 'BR-3', facts: { count: 3 } });
    const { table } = (await setUpOn(text, { variant: 'one-by-one' })).state;
    expect(table.objectives.map(({ at }) => at)).toEqual([[30, 24]]);
    expect(table.agenda.map(({ name }) => name)).not.toContain('objective');
  });
});

describe.each(TABLES)('the lobby’s table of %s', (_, { rules, terrain }) => {
  const { scenario } = terrain;
  const tableOf = (chosen) => terrain.tableIn(resolveOptions(rules.settings, chosen), []);

  test('offers a layout as a table, and never as a force', () => {
    const library = [{ id: 'own', name: 'Own', summary: { isLayout: true } }];
    const offering = rules.settings.filter(({ values }) => values({}, library).includes('own'));
    expect(offering.map(({ id }) => id)).toEqual([scenario.setting]);
  });

  test('starts on its lot and its moves, whatever the dice', () => {
    const table = tableOf({ lot: '7' });
    const index = table.layout.terrain.length - 1;
    const { angle } = table.layout.terrain[index];
    const grid = terrain.gridFor(table.layout, { index, angle }, 'en');
    const at = grid.spots(grid.columns[0])[0].value.split(' ').map(Number);
    const options = { lot: '7', moves: table.movesWith({ index, at, angle }) };
    const { layout } = tableOf(options);
    expect(layout.terrain).toEqual(table.layout.terrain.with(index, { ...table.layout.terrain[index], at }));
    const { state } = rules.setup(options, 2, seededDice(99));
    expect(state.table.terrain.map(({ outline }) => outline)).toEqual(
      featuresOf(scenario, layout).map(({ outline }) => outline),
    );
    expect(tableOf({ ...options, lot: '8' })).toMatchObject({ layout: tableOf({ lot: '8' }).layout, moves: [] });
  });

  test('takes no illegal move from its options', () => {
    const table = tableOf({ lot: '7' });
    const moves = table.movesWith({ index: 0, at: [500, 5], angle: 0 });
    expect(tableOf({ lot: '7', moves })).toMatchObject({ layout: table.layout, moves: [] });
  });
});
