// It installs from the registry, so only `.ci/run` asks for it.
import { execFile } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { arbitre, hostedBy } from './support/cli.ts';
import { scratchFolder } from './support/database.ts';

// With no cairo to be found, node-canvas fails to compile, as on most machines.
const env = { ...process.env, PKG_CONFIG_LIBDIR: resolve('no-such-folder'), PKG_CONFIG_PATH: '' };
const npm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout;

async function tarball(folder) {
  const [{ filename }] = JSON.parse(await npm('.', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder));
  return join(folder, filename);
}

test.runIf(process.env.ARBITRE_PACKAGE).each([
  ['its tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
])(
  'installed elsewhere from %s, with no cairo, it plays every game and opens the local table',
  async (_, source) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(folder, 'install', '--no-audit', '--no-fund', await source(folder));
    // Where its binary can be downloaded, it needs no cairo.
    rmSync(join(folder, 'node_modules/canvas'), { recursive: true, force: true });
    expect(existsSync(join(folder, 'node_modules/typescript'))).toBe(false);
    const main = join(folder, 'node_modules/.bin/arbitre');

    for (const { rules } of GAMES) {
      const { bot, type, press, ending } = await hostedBy(main);
      await type('game new', { game: rules.id });
      await type('game computer', { level: 'easy' });
      if (rules.id === 'assymetrisk') await type('game computer', { level: 'easy' });
      await type('game start');
      expect((await type('game rules', { rule: '2' })).content).toMatch(/[A-Z]{2}-2\b/);
      await press(await type('game concede'), /concede/i);
      expect(await ending()).toEqual(['board.png', 'chart.png', 'replay.gif']);
      expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
    }

    const origin = (await arbitre(folder, ['start'], { PORT: '0' }, main).printed(/http:\S+\n/)).trim();
    for (const path of ['/', '/main.js', '/style.css']) expect((await fetch(origin + path)).status).toBe(200);
  },
  900_000,
);
