// The steps of docs/new-game.md, on a copy of the source.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { freePort } from '../bench/hall.ts';
import { buildBoard } from '../scripts/board.mjs';
import { linkIn } from './support/board.ts';
import { Driver, PHONE } from './support/board-driver.ts';
import { canBrowse } from './support/chromium.ts';
import { arbitre, hostedBy } from './support/cli.ts';
import { scratchFolder } from './support/database.ts';

const PARTS = ['src', 'commands', 'package.json', 'tsconfig.json', 'docs', 'forces', 'pixels/pixels.wasm', 'prisma'];

/** One turn, after which the computer has played and the seat is asked again. */
async function playOnTheBoard(url) {
  const driver = await Driver.open(url, PHONE);
  const picture = () =>
    driver.page
      .locator('.surface canvas')
      .nth(1)
      .evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await driver.zoom([550, 150], 2);
  expect(await picture()).not.toBe(whole);
  await driver.press('tool', 'whole');
  await driver.answer({ verb: 'dig', args: {} });
  await expect.poll(() => driver.page.locator('header').innerText()).toContain('Round 2');
  await driver.shoot('sortie');
  await driver.press('tab', 'log');
  expect(await driver.page.locator('.log').innerText()).toContain('digs in at 0');
  expect(await driver.audit()).toEqual([]);
}

test('a fifth game is a folder, a line and a rulebook, and is then played to its end', async () => {
  const root = scratchFolder();
  for (const part of PARTS) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  for (const folder of ['src/games/sortie', 'docs']) cpSync('examples/sortie', join(root, folder), { recursive: true });
  const list = join(root, 'src/games/index.ts');
  const listed = readFileSync(list, 'utf8').replace('breakthrough]', 'breakthrough, sortie]');
  writeFileSync(list, `import { sortie } from './sortie/index.ts';\n${listed}`);
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd: root });
  await buildBoard(root);

  const main = join(root, 'dist/src/cli/main.js');
  const PORT = String(await freePort());
  const { type, press, files, ending } = await hostedBy(main, { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });
  await type('game new', { game: 'sortie' });
  await type('game computer', { level: 'hard' });
  await type('game start');
  expect((await type('game rules', { rule: 'SO-2' })).content).toContain('dig in at the goal');
  let panel = await type('game play');
  if (canBrowse) await playOnTheBoard(linkIn(panel));
  panel = await type('game play');
  panel = await press(panel, /Rush/);
  expect(panel.content).toMatch(/gains \d|pinned down/);
  const hurry = async () => {
    panel = await type('game play');
    if (panel.content.includes('ahead of your trench')) await press(panel, /Dig in/);
    return panel.content;
  };
  await expect.poll(hurry).toContain('This game is over');
  expect(await ending()).toEqual(['board.png', 'chart.png', 'replay.gif']);

  writeFileSync(join(root, 'game.json'), files.get((await type('game export')).attachments[0].id));
  expect(await arbitre(root, ['verify', 'game.json'], {}, main).exited).toMatchObject({ code: 0, stderr: '' });
  const { stdout } = await arbitre(root, ['simulate', 'sortie', '--games', '20', '--json'], {}, main).exited;
  expect(JSON.parse(stdout)).toMatchObject({ games: 20, finished: 20 });
});
