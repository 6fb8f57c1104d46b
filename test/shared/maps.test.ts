import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { encodePng } from '../../src/picture/png.ts';
import { expectHonest, playOut, read } from '../support/maps.ts';

const folder = process.env.ARBITRE_SHARED;
const sample = (name) => readFileSync(`${folder}/samples/maps/${name}`);
const expected = folder ? String(sample('expected.tsv')).trim().split('\n').slice(1) : [];

describe.runIf(folder)('other people’s maps', () => {
  test.each(expected.map((row) => row.split('\t')))(
    '%s has its figures, and is played to the end',
    async (file, _, ...counts) => {
      const map = await read(sample(file));
      const { territories, continents, borders, oneWay } = map.figures;
      expect([territories, continents, borders, oneWay]).toEqual(counts.slice(0, 4).map(Number));
      expectHonest(map.content);
      const state = playOut(map);
      expect([state.phase.name, state.board.islands]).toEqual(['over', []]);
      const scene = {
        view: assymetrisk.rules.view(state, 0),
        events: [],
        names: [],
        language: 'en',
        library: [{ ...map, id: 'own' }],
      };
      expect(encodePng(assymetrisk.draw({ ...scene, lens: { whole: true } })).length).toBeLessThanOrEqual(300_000);
    },
  );

  test.each(['risk', 'lotr'])('%s takes its shapes from its index picture', async (name) => {
    const map = await read(sample(`domination-${name}.map`), sample(`companions/${name}_map.gif`));
    expect(map.warnings).toEqual([]);
    expectHonest(map.content);
  });

  test('a background picture is not taken for the index', async () => {
    const { warnings } = await read(sample('domination-risk.map'), sample('companions/risk_pic.png'));
    expect(warnings[0].text.en).toContain('not its background');
  });
});
