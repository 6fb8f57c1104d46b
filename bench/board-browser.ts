// Live boards in Chromium, served by the real command. The screen is a phone's, and has no graphics card.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type CDPSession, chromium, type Page } from 'playwright-core';
import { must, upTo } from '../src/engine/lists.ts';
import { Draft } from '../src/host/match/draft.ts';
import { renewLink, tokenFor } from '../src/host/match/links.ts';
import { decisionsOf, playerAt } from '../src/host/match/queries.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import { GUILD_ID } from '../src/local/stand-in/world.ts';
import { newWorld } from '../src/local/table.ts';
import { along, type Point } from '../src/picture/plane.ts';
import type { Listing } from '../src/store/library.ts';
import type { Changes } from '../src/store/records.ts';
import { Store } from '../src/store/store.ts';
import { copyOf, freePort, inScratchFolder, launch, stop } from './hall.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const MOVES_A_LEG = 12;

export interface Tab {
  readonly page: Page;
  readonly session: CDPSession;
}

/** Milliseconds that the page's main thread was busy: by the clock, and on a processor. */
export interface Busy {
  readonly clock: number;
  readonly processor: number;
}

function launchChromium(): Promise<Browser> {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  return chromium.launch({
    executablePath: must(executablePath, 'Chromium on the path'),
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** `work` gets, for each game, the link of a seat that has to decide. */
export function withBoards<Result>(
  games: readonly Changes[],
  work: (browser: Browser, urls: readonly string[]) => Promise<Result>,
  library: readonly Listing[] = [],
): Promise<Result> {
  return inScratchFolder(async (database) => {
    const standIn = new StandIn(newWorld());
    await standIn.listen(0);
    const port = await freePort();
    const publicUrl = `http://127.0.0.1:${port}`;
    const store = await Store.open(database);
    for (const item of library) await store.library.add(GUILD_ID, item);
    const urls: string[] = [];
    for (const [at, game] of games.entries()) {
      const id = String(7n * 10n ** 17n + BigInt(at));
      standIn.guild.world.channels.push({ id, kind: 'text', name: 'table', members: [] });
      const changes = copyOf(game, id, [`1${id}`, `2${id}`]);
      const { seat } = must(decisionsOf(changes.match)[0], 'decision');
      renewLink(new Draft(changes.match, Date.now(), null), playerAt(changes.match, seat).personId);
      await store.matches.commit(changes);
      urls.push(`${publicUrl}/play/${tokenFor(changes.match, seat, Date.now())}`);
    }
    await store.close();
    const bot = await launch(database, standIn, { PORT: String(port), PUBLIC_URL: publicUrl });
    let browser: Browser | undefined;
    try {
      browser = await launchChromium();
      return await work(browser, urls);
    } finally {
      await browser?.close();
      await stop(bot);
      await standIn.close();
    }
  });
}

/** With an empty cache. */
export async function newTab(browser: Browser): Promise<Tab> {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return { page, session };
}

export async function busySoFar({ session }: Tab): Promise<Busy> {
  const { metrics } = await session.send('Performance.getMetrics');
  const read = (wanted: string): number => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN);
  return { clock: read('TaskDuration'), processor: read('ThreadTime') };
}

/** The pixel of the page that shows a point of the world, once the camera is at rest. */
export async function pixelsOf({ page }: Tab, points: readonly Point[]): Promise<Point[]> {
  const surface = page.locator('.surface[data-window*=" "]');
  const [left = 0, top = 0, right = 0] = String(await surface.getAttribute('data-window'))
    .split(' ')
    .map(Number);
  const { x, y, width } = must(await surface.boundingBox(), 'board');
  const scale = width / (right - left);
  return points.map(([east, south]) => [x + (east - left) * scale, y + (south - top) * scale]);
}

/** Drags a finger through points of the world, a move to a frame. Returns all the work of each frame, painting included. */
export async function dragFrames(
  tab: Tab,
  points: readonly Point[],
  beforeLetGo?: () => Promise<void>,
): Promise<Busy[]> {
  const { page, session } = tab;
  const pixels = await pixelsOf(tab, points);
  const touch = (type: 'touchStart' | 'touchMove', [x, y]: Point): Promise<unknown> =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  const moves = pixels
    .slice(1)
    .flatMap((to, leg) =>
      upTo(MOVES_A_LEG).map((step) => along(must(pixels[leg], 'point'), to, (step + 1) / MOVES_A_LEG)),
    );
  await touch('touchStart', must(pixels[0], 'point'));
  const frames: Busy[] = [];
  let before = await busySoFar(tab);
  for (const pixel of moves) {
    await touch('touchMove', pixel);
    await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
    const after = await busySoFar(tab);
    frames.push({ clock: after.clock - before.clock, processor: after.processor - before.processor });
    before = after;
  }
  await beforeLetGo?.();
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  return frames;
}
