// The page: what it loads before a game is drawn, how soon it can be used, and its frames over 255 territories.
import { gzipSync } from 'node:zlib';
import type { Browser, Response } from 'playwright-core';
import { seededDice } from '../src/engine/chance.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { type Atlas, BOARDS } from '../src/games/assymetrisk/atlas.ts';
import { assymetrisk } from '../src/games/assymetrisk/index.ts';
import { GAMES } from '../src/games/index.ts';
import type { Point } from '../src/picture/plane.ts';
import type { Listing } from '../src/store/library.ts';
import type { Changes } from '../src/store/records.ts';
import { readUpload } from '../src/workers/read.ts';
import { type Busy, busySoFar, dragFrames, newTab, withBoards } from './board-browser.ts';
import { atMost, type Figure, median, ms, quantile } from './figures.ts';
import { gameUnderWay } from './hall.ts';

const OPENINGS = 3;
const SLOWDOWN = 4;
const COLUMNS = 17;
const ROWS = 15;
const POINTS_A_SIDE = 24;
/** Fonts, and maps' outlines. */
const IS_ASIDE = new RegExp(`\\.ttf$|/library$|/assets/(${BOARDS.join('|')})-`);
const USABLE = `new Promise((usable) => {
  const look = () => document.querySelector('.surface[data-window]') && document.querySelector('.call.own')
    ? setTimeout(() => usable(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

/** Squares, on a plane so warped that no border is straight. */
async function largestMap(): Promise<Listing> {
  const warped = (x: number, y: number): Point => [
    x + 0.2 * Math.sin(y * 2.3 + x) + 0.04 * Math.sin(y * 19),
    y + 0.2 * Math.sin(x * 1.9 - y) + 0.04 * Math.sin(x * 23),
  ];
  const features = upTo(COLUMNS * ROWS).map((at) => {
    const x = at % COLUMNS;
    const y = Math.floor(at / COLUMNS);
    const shares = upTo(POINTS_A_SIDE).map((step) => step / POINTS_A_SIDE);
    const ring = [
      ...shares.map((share) => warped(x + share, y)),
      ...shares.map((share) => warped(x + 1, y + share)),
      ...shares.map((share) => warped(x + 1 - share, y + 1)),
      ...shares.map((share) => warped(x, y + 1 - share)),
      warped(x, y),
    ];
    const geometry = { type: 'Polygon', coordinates: [ring] };
    return { type: 'Feature', properties: { name: `Canton ${at + 1}` }, geometry };
  });
  const data = Buffer.from(JSON.stringify({ type: 'FeatureCollection', features }));
  const { game, kind, name, figures, summary, content } = await readUpload({ name: 'cantons.geojson', data });
  if (figures.territories !== COLUMNS * ROWS) throw new Error(`The map has ${figures.territories} territories`);
  return { id: 'cantons', game, kind, name, figures, summary, content, addedBy: 'a' };
}

/** The first seat's combat phase, with two or three players in every territory. */
function battleOn({ id, name, summary, content }: Listing): Changes {
  const changes = gameUnderWay('assymetrisk', 1, 0);
  const { rules, computerPlayer } = assymetrisk;
  const dice = seededDice(1);
  const options = { preset: 'balanced', board: id };
  let { state } = rules.setup(options, 4, dice, [{ id, name, summary, content }]);
  while (state.phase.name !== 'combat' || state.turn?.seat !== 0) {
    const decision = must(rules.decisions(state)[0], 'decision');
    const view = rules.view(state, decision.seat);
    const action = state.round > 0 ? decision.fallback : computerPlayer.choose(view, decision, 'easy', dice);
    const result = rules.apply(state, decision.seat, action, dice);
    if (result.ok) ({ state } = result.value);
    else throw new Error(result.error.reason);
  }
  const crowded = state.board.territories.map((territory, at) => [territory, [2 + (at % 19), 1 + (at % 7), at % 3, 0]]);
  state = { ...state, regiments: Object.fromEntries(crowded) };
  return { ...changes, match: { ...changes.match, state, options, library: [{ id, name, summary }], thinking: false } };
}

interface Opening extends Busy {
  /** Of the page, its scripts and its styles, as they were sent. */
  readonly bytes: number;
  /** The same by gzip, for a browser that is refused Brotli, as on plain HTTP. */
  readonly gzipped: number;
}

async function open(browser: Browser, url: string): Promise<Opening> {
  const tab = await newTab(browser);
  const { page, session } = tab;
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  const clock = Number(await page.evaluate(USABLE));
  const { processor } = await busySoFar(tab);
  const counted = responses.filter((response) => !IS_ASIDE.test(response.url()));
  const sizes = await Promise.all(counted.map((response) => response.request().sizes()));
  const bodies = await Promise.all(counted.map((response) => response.body()));
  await page.close();
  const bytes = sum(sizes.map(({ responseBodySize }) => responseBodySize));
  return { clock, processor, bytes, gzipped: sum(bodies.map((body) => gzipSync(body, { level: 9 }).length)) };
}

async function openings(browser: Browser, name: string, url: string): Promise<Figure[]> {
  const all: Opening[] = [];
  for (const _ of upTo(OPENINGS)) all.push(await open(browser, url));
  const kilobytes = Math.max(...all.map(({ bytes }) => bytes)) / 1000;
  const gzipped = Math.max(...all.map((each) => each.gzipped)) / 1000;
  const clock = median(all.map((each) => each.clock));
  const processor = median(all.map((each) => each.processor));
  console.log(
    `${name}: ${kilobytes.toFixed(0)} kB, or ${gzipped.toFixed(0)} by gzip; usable in ${ms(clock)}, ${ms(processor)} of it on the main thread`,
  );
  return [
    atMost(`board, ${name}: kB before it is drawn`, kilobytes, 200),
    atMost(`board, ${name}: ms until usable, CPU slowed ${SLOWDOWN} times`, clock, 2000),
  ];
}

/** An attack aimed round its origin's neighbours, then across the whole map. */
async function dragging(browser: Browser, url: string, { territories }: Atlas): Promise<Figure> {
  const tab = await newTab(browser);
  await tab.page.goto(url);
  const anchor = ([column, row]: Point): Point =>
    must(
      territories.find(({ names }) => names.en === `Canton ${row * COLUMNS + column + 1}`),
      'territory',
    ).anchor;
  const near: Point[] = [
    [8, 7],
    [9, 7],
    [8, 8],
    [7, 7],
    [8, 6],
  ];
  const far: Point[] = [
    [1, 1],
    [15, 1],
    [15, 13],
    [1, 13],
    [1, 7],
    [15, 7],
    [9, 7],
  ];
  const frames = await dragFrames(tab, [...near, ...far].map(anchor), () =>
    tab.page.locator('.caption', { hasText: 'Attack' }).waitFor(),
  );
  await tab.page.close();
  const p95 = (part: keyof Busy): number =>
    quantile(
      frames.map((frame) => frame[part]),
      0.95,
    );
  console.log(
    `Dragging over 255 territories: ${ms(p95('clock'))} a frame at p95, ${ms(p95('processor'))} on a processor`,
  );
  return atMost('board: ms a frame while dragging over 255 territories, p95', p95('clock'), 16);
}

export async function run(): Promise<Figure[]> {
  const map = await largestMap();
  const names = [...GAMES.map(({ rules }) => rules.id), '255 territories'];
  const games = [...GAMES.map(({ rules }) => gameUnderWay(rules.id, 1, 40)), battleOn(map)];
  const measure = async (browser: Browser, urls: readonly string[]): Promise<Figure[]> => {
    const figures: Figure[] = [];
    for (const [at, name] of names.entries()) figures.push(...(await openings(browser, name, must(urls[at], 'link'))));
    return [...figures, await dragging(browser, must(urls.at(-1), 'link'), map.content as Atlas)];
  };
  return withBoards(games, measure, [map]);
}
