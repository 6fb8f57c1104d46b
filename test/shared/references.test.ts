// Checks against other people's files, found in the folder that ARBITRE_SHARED names.
import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { atlasOf } from '../../src/games/assymetrisk/atlas.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const shared = (path) => JSON.parse(readFileSync(`${process.env.ARBITRE_SHARED}/${path}`, 'utf8'));

describe.runIf(process.env.ARBITRE_SHARED)('outside references', () => {
  test('the world has exactly the classic board’s borders, continents and bonuses', () => {
    const [classic, world] = [shared('boards/classic-world.json'), atlasOf('world')];
    const pairs = (borders) => borders.map((pair) => pair.toSorted().join()).sort();
    expect(pairs([...world.borders, ...world.seaLanes])).toEqual(pairs(classic.borders));
    const ours = world.continents.flatMap(({ id, bonus, territories }) =>
      territories.map((territory) => [territory, id, bonus]),
    );
    const theirs = classic.territories.map(({ id, continent }) => [
      id,
      continent,
      classic.continents.find((each) => each.id === continent).bonus,
    ]);
    expect(ours.sort()).toEqual(theirs.sort());
  });

  test('what the bot sends fits Discord’s own OpenAPI description', async () => {
    const server = await openServer();
    const [alice, bruno] = await siege(server, { dms: true });
    await alice.taps(await alice.type('game play'), 'Centre', 'Burgundy', 'Roll once');
    await alice.suggestions('game rules', { rule: '' }, 'rule');
    await alice.type('game board');
    await bruno.type('alliance talk', { with: 'Chloé' });
    await bruno.type('alliance talk', { with: 'Dimitri', form: 'thread' });

    const description = shared('discord/openapi.json');
    const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(description, 'discord');
    const checked = new Set();
    for (const { method, path, json } of server.calls.filter((call) => call.json)) {
      const route = Object.keys(description.paths).find((each) =>
        new RegExp(`^/api/v10${each.replace(/\{.*?\}/g, '[^/]+')}$`).test(path),
      );
      const pointer = `paths/${encodeURIComponent(route.replaceAll('/', '~1'))}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
      const validate = ajv.getSchema(`discord#/${pointer}`);
      expect(validate(json), `${path}: ${ajv.errorsText(validate.errors)}`).toBe(true);
      checked.add(route);
    }
    expect(checked.size).toBeGreaterThanOrEqual(6);
  });
});
