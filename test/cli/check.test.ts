import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { arbitre } from '../support/cli.ts';
import { scratchFolder } from '../support/server.ts';

test('check gives a map’s counts and warnings, and its picture on request', async () => {
  const folder = scratchFolder();
  const { code, stdout } = await arbitre(folder, [
    'check',
    resolve('test/fixtures/archipel.map'),
    '--json',
    '--preview',
    'a.png',
  ]).exited;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { kind: 'map', territories: 6, continents: 2, borders: 6, warnings: [expect.stringContaining('one way')] },
  ]);
  expect(readFileSync(join(folder, 'a.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test.each([
  ['bad.map', 'bad.map: Line 3: I cannot read “Lonely” as a territory'],
  ['missing.map', 'Cannot read missing.map: there is no such file.'],
  ['.', 'Cannot read .: it is a folder.'],
])('check %s exits 1 with the cause', async (file, cause) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'bad.map'), '[Territories]\nA,1,1,X,B\nLonely\n');
  const { code, stderr } = await arbitre(folder, ['check', file]).exited;
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('check lists an army’s rules with our reading, and sums them up in words', async () => {
  const file = resolve('test/fixtures/rosters/invulnerable-saves.ros');
  const [json, plain] = await Promise.all([
    arbitre(scratchFolder(), ['check', file, '--json']).exited,
    arbitre(scratchFolder(), ['check', file]).exited,
  ]);
  const { rules, ...figures } = JSON.parse(json.stdout);
  expect(figures).toMatchObject({ kind: 'force', points: 144, units: 3, models: 8, weapons: 8 });
  expect(rules.map(({ status }) => status)).toEqual(['partial', 'applied', 'applied']);
  expect(rules[2]).toEqual({
    unit: 'Bank Guard',
    name: 'Wicker pavise',
    source: 'ability',
    status: 'applied',
    reading: '3+ invulnerable save',
  });
  expect(plain.stdout).toContain('  abilities: 2 applied, 1 partial\n');
});
