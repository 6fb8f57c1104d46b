// A table under the fingers: frames while dragging among 400 models, and the gestures that place 12.
import { inflateSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { seededDice } from '../src/engine/chance.ts';
import { must, upTo } from '../src/engine/lists.ts';
import { ambush } from '../src/games/ambush/index.ts';
import { planner } from '../src/games/ambush/orders/previews.ts';
import type { State as Ambush, View } from '../src/games/ambush/rules/state.ts';
import type { State as Breakthrough } from '../src/games/breakthrough/rules/state.ts';
import type { Changes } from '../src/store/records.ts';
import { ahead, distance, type Point, snapped } from '../src/tabletop/point.ts';
import { type Busy, dragFrames, newTab, pixelsOf, type Tab, withBoards } from './board-browser.ts';
import { atMost, type Figure, ms, quantile } from './figures.ts';
import { gameUnderWay } from './hall.ts';

const UNITS = 40;
const BAND = 12;
/** Between two models' places, so that none is drawn into contact. */
const APART = 1.5;
/** The unit in the middle of the first seat's front. */
const DRAGGED = 12;

function withState(changes: Changes, state: unknown): Changes {
  return { ...changes, match: { ...changes.match, state, thinking: false } };
}

/** Twenty squads of ten a side, all within range of some enemy, on the usual terrain. */
function crowd(): Changes {
  const changes = gameUnderWay('breakthrough', 1, 0);
  const { table, secrets } = changes.match.state as Breakthrough;
  const squad = must(
    table.units.find(({ models }) => models.length === 10),
    'squad of ten',
  );
  const units = upTo(UNITS).map((index) => {
    const seat = Number(index >= UNITS / 2);
    const x = 8 + 30 * seat + 7 * (index % 4);
    const y = 5 + 8.5 * Math.floor((index % (UNITS / 2)) / 4);
    const models = squad.models.map((model, at) => ({
      ...model,
      at: snapped([x + 1.3 * (at % 3), y + 1.3 * Math.floor(at / 3)]),
    }));
    return { ...squad, tag: index + 1, seat, status: 'table', models };
  });
  const agenda = [{ name: 'movement', seats: [0], opened: true }, ...table.agenda.slice(-1)];
  return withState(changes, { secrets, table: { ...table, units, round: 1, agenda } });
}

/** Times are in microseconds: `dur` by the clock, and `tdur` on a processor. */
interface Traced {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/**
 * From Chromium's trace of a drag: all the main thread's tasks from one frame's end to the next's. The board also works
 * between moves, in frames that paint nothing. Those are cheap and many, so only the dearest are kept, one for each move.
 */
async function tracedFrames(browser: Browser, { page }: Tab, drag: () => Promise<readonly unknown[]>): Promise<Busy[]> {
  await browser.startTracing(page, { categories: ['toplevel', 'cc'] });
  const moves = await drag();
  const events: Traced[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const isFrame = ({ name }: Traced): boolean => name === 'ProxyMain::BeginMainFrame';
  const { pid, tid } = must(events.find(isFrame), 'frame');
  const own = events.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const starts = own.filter(isFrame).map(({ ts }) => ts);
  const frames = starts.map(() => ({ clock: 0, processor: 0 }));
  for (const { ts, dur = 0, tdur = 0 } of own.filter(({ name }) => name === 'ThreadControllerImpl::RunTask')) {
    const frame = frames[starts.findIndex((start) => start >= ts)];
    if (!frame) break;
    frame.clock += dur / 1000;
    frame.processor += tdur / 1000;
  }
  return frames.sort((a, b) => b.processor - a.processor).slice(0, moves.length);
}

/** A unit spirals out from where it stands, over its friends and beyond its reach. Then all twenty are dragged together. */
async function dragging(browser: Browser, url: string, { table }: Breakthrough): Promise<Figure> {
  const tab = await newTab(browser);
  const { page } = tab;
  await page.goto(url);
  const from = must(table.units[DRAGGED - 1]?.models[4], 'model').at;
  const spiral = [from, ...upTo(20).map((step) => ahead(from, 90 + step * 50, 2 + step * 0.35))];
  const isRefused = (): Promise<void> => page.locator('.caption.refusal', { hasText: 'Too far' }).waitFor();
  await pixelsOf(tab, []);
  const alone = await tracedFrames(browser, tab, () => dragFrames(tab, spiral, isRefused));
  await page.locator('button[value="lasso"]').tap();
  const loop: Point[] = [
    [4, 2],
    [35, 2],
    [35, 45],
    [4, 45],
  ];
  await stroke(tab, await pixelsOf(tab, loop));
  await page.locator('.caption', { hasText: `${UNITS / 2} pieces` }).waitFor();
  const together = await tracedFrames(browser, tab, () => dragFrames(tab, spiral.slice(0, 9)));
  await page.close();
  const p95 = (frames: readonly Busy[], part: keyof Busy): number =>
    quantile(
      frames.map((frame) => frame[part]),
      0.95,
    );
  for (const [what, frames] of Object.entries({ 'a unit': alone, 'twenty units': together }))
    console.log(
      `Dragging ${what} among 400 models: ${ms(p95(frames, 'clock'))} a frame at p95, ${ms(p95(frames, 'processor'))} on a processor`,
    );
  const worst = Math.max(p95(alone, 'clock'), p95(together, 'clock'));
  return atMost('board: ms a frame while dragging among 400 models, p95', worst, 16);
}

/** One finger through these pixels; a tap, if there is only one. */
async function stroke({ session }: Tab, pixels: readonly Point[]): Promise<void> {
  for (const [at, [x, y]] of pixels.entries())
    await session.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Legal places by lot, clear of each other and of every model, without a look at the board. */
function destinations(state: Ambush, verb: string): Point[] {
  const dice = seededDice(1);
  const view = ambush.rules.view(state, 0);
  const taken = state.table.models.filter((model) => model.state === 'standing').map(({ at }) => at);
  return upTo(BAND).map((index) => {
    const { bounds, fits } = must(planner.leeway(view, verb, { from: index + 1 }), 'leeway');
    const between = (least: number, most: number): number => least + ((most - least) * dice.roll(999)) / 1000;
    for (;;) {
      const at = snapped([between(bounds.left, bounds.right), between(bounds.top, bounds.bottom)]);
      if (taken.some((other) => distance(at, other) < APART) || !fits(at)) continue;
      taken.push(at);
      return at;
    }
  });
}

/** A band of twelve that waits to be deployed; then the same band, deployed, in its movement phase. */
function bands(): Changes[] {
  const changes = gameUnderWay('ambush', 1, 0);
  const { table, secrets } = changes.match.state as Ambush;
  const own = table.models.filter(({ seat }) => seat === 0);
  const band = upTo(BAND).map((index) => must(own[Math.min(index, own.length - 1)], 'model'));
  const models = [...band, ...table.models.slice(own.length)].map((model, index) => ({ ...model, tag: index + 1 }));
  const waiting = { secrets, table: { ...table, models } };
  const places = destinations(waiting, 'deploy');
  const standing = models.map((model, index) => ({
    ...model,
    state: 'standing',
    at: places[index] ?? [10 + 2 * (index - BAND), 4],
  }));
  const agenda = [0, 1].map((seat) => ({ name: 'movement', seats: [seat], opened: true }));
  const moving = { secrets, table: { ...table, models: standing, round: 1, sitters: '1:0', order: [0, 1], agenda } };
  return [withState(changes, waiting), withState(changes, moving)];
}

/** From the opening of the page. Every finger that touches it is counted, and the places are read from the server's answer. */
async function placing(browser: Browser, url: string, state: Ambush, verb: 'deploy' | 'move'): Promise<Figure[]> {
  const wanted = destinations(state, verb);
  const tab = await newTab(browser);
  const { page } = tab;
  let view: View | undefined;
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      view = JSON.parse(String(inflateSync(payload))).update?.view ?? view;
    }),
  );
  await page.goto(url);
  await page.evaluate(`window.gestures = 0; addEventListener('pointerdown', () => window.gestures++, true)`);
  for (const [index, to] of wanted.entries()) {
    const { at } = must(state.table.models[index], 'model');
    await stroke(tab, await pixelsOf(tab, verb === 'move' ? [at, to] : [to]));
    await page.locator('.plan li').nth(index).waitFor();
  }
  const confirm = page.locator('button[name="confirm-plan"]');
  await confirm.tap();
  await confirm.waitFor({ state: 'detached' });
  const gestures = Number(await page.evaluate('window.gestures'));
  await page.close();
  const miss = Math.max(...wanted.map((to, index) => distance(to, must(view?.table.models[index], 'model').at)));
  const done = verb === 'move' ? 'moved' : 'deployed';
  console.log(`12 ambush models ${done} in ${gestures} gestures, at most ${miss.toFixed(2)}″ from their places`);
  return [
    atMost(`board: gestures for 12 ambush models, ${done}`, gestures, 14),
    atMost(`board: inches by which the worst of them missed, ${done}`, miss, 1),
  ];
}

export function run(): Promise<Figure[]> {
  const games = [crowd(), ...bands()];
  const [army, waiting, moving] = games.map(({ match }) => match.state);
  return withBoards(games, async (browser, [first = '', second = '', third = '']) => [
    await dragging(browser, first, army as Breakthrough),
    ...(await placing(browser, second, waiting as Ambush, 'deploy')),
    ...(await placing(browser, third, moving as Ambush, 'move')),
  ]);
}
