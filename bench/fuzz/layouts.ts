// Layouts in both languages, and set-ups with the maps, forces and layouts that they carry.
import { resolveOptions } from '../../src/engine/settings.ts';
import { GAMES } from '../../src/games/index.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { readUpload } from '../../src/workers/read.ts';
import { samples, shortSheets, uploadOf } from './samples.ts';
import type { Target } from './target.ts';
import { asSetUp, checkUpload, unlessRefused } from './uploads.ts';

const PLAYED_ONE_IN = 20;

function layoutFiles(): Buffer[] {
  return GAMES.flatMap(({ rules, terrain }) => {
    if (!terrain) return [];
    const { setting } = terrain.scenario;
    const ids = rules.settings.find(({ id }) => id === setting)?.values({}, []) ?? [];
    const tables = ids.map((id) => terrain.tableIn(resolveOptions(rules.settings, { [setting]: id }), []));
    const layouts = [terrain.bare, terrain.example, ...tables.flatMap((table) => table?.layout ?? [])];
    return layouts.flatMap((layout) => LANGUAGES.map((language) => Buffer.from(terrain.write(layout, 'L', language))));
  });
}

export const target: Target = {
  async seeds() {
    const layouts = layoutFiles();
    const setUps: Buffer[] = [];
    for (const data of [...layouts, ...shortSheets(), ...samples(/\.geojson$/)]) {
      const read = await unlessRefused(data.toString(), () => readUpload({ name: 'item', data }));
      if (read) setUps.push(asSetUp(read.game, read));
    }
    return [...layouts, ...setUps];
  },
  run: (input) => checkUpload(uploadOf(input), PLAYED_ONE_IN),
};
