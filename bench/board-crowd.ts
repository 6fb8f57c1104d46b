// 1,000 open boards on the real command: the memory that they add, and how soon a move reaches them.
import { setTimeout as sleep } from 'node:timers/promises';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { GAMES } from '../src/games/index.ts';
import { Draft } from '../src/host/match/draft.ts';
import { renewLink, tokenFor } from '../src/host/match/links.ts';
import { StandIn } from '../src/local/stand-in/stand-in.ts';
import { newWorld } from '../src/local/table.ts';
import { Store } from '../src/store/store.ts';
import { atMost, type Figure, ms, quantile } from './figures.ts';
import { copyOf, freePort, gameUnderWay, inScratchFolder, launch, stop } from './hall.ts';
import { OpenBoard } from './open-board.ts';
import { megabytes } from './processes.ts';

const BOARDS = 1000;
/** Each game has its two players and two spectators. */
const BOARDS_OF_A_GAME = 4;
/** Games that are played before the first measure, so that the workers and the caches are in it. */
const WARM_UP = 24;
const BETWEEN_MOVES = 100;
const REST = 5000;

/** Returns each game's tokens. */
async function fill(database: string, { guild }: StandIn): Promise<string[][]> {
  const store = await Store.open(database);
  const models = upTo(12).map((seed) => gameUnderWay(must(GAMES[seed % GAMES.length], 'game').rules.id, seed, 40));
  const tokens: string[][] = [];
  for (const at of upTo(WARM_UP + BOARDS / BOARDS_OF_A_GAME)) {
    const id = String(7n * 10n ** 17n + BigInt(at));
    const people = [`1${id}`, `2${id}`];
    guild.world.channels.push({ id, kind: 'text', name: 'table', members: [] });
    const changes = copyOf(must(models[at % models.length], 'game'), id, people);
    for (const personId of people) renewLink(new Draft(changes.match, Date.now(), null), personId);
    await store.matches.commit(changes);
    const viewers = [0, 1, 'spectator', 'spectator'] as const;
    tokens.push(viewers.map((viewer) => must(tokenFor(changes.match, viewer, Date.now()), 'token')));
  }
  await store.close();
  return tokens;
}

async function open(publicUrl: string, games: readonly string[][]): Promise<OpenBoard[][]> {
  const tables: OpenBoard[][] = [];
  for (const tokens of games) {
    const boards = tokens.map((token) => new OpenBoard(`${publicUrl}/play/${token}`));
    await Promise.all(boards.map((board) => board.heard()));
    tables.push(boards);
  }
  return tables;
}

/** One move in each game. Returns how long each public one took to reach the last of its game's boards. */
async function play(tables: readonly OpenBoard[][]): Promise<number[]> {
  const delays: number[] = [];
  for (const boards of tables) {
    const mover = must(
      boards.find(({ latest }) => latest?.own?.isAsked),
      'player',
    );
    const version = mover.latest?.version;
    const began = performance.now();
    const allHeard = Promise.all(boards.map((board) => board.heard()));
    mover.move();
    await mover.heard();
    if (mover.latest?.version !== version) delays.push(await allHeard.then(() => performance.now() - began));
    await sleep(BETWEEN_MOVES);
  }
  return delays;
}

export function run(): Promise<Figure[]> {
  return inScratchFolder(async (database) => {
    const standIn = new StandIn(newWorld());
    await standIn.listen(0);
    const games = await fill(database, standIn);
    const port = await freePort();
    const publicUrl = `http://127.0.0.1:${port}`;
    const bot = await launch(database, standIn, { PORT: String(port), PUBLIC_URL: publicUrl });
    const memory = (): Promise<number[]> => sleep(REST).then(() => megabytes(must(bot.pid, 'process')));
    try {
      const first = await open(publicUrl, games.slice(0, WARM_UP));
      await play(first);
      for (const board of first.flat()) board.close();
      const before = await memory();
      const tables = await open(publicUrl, games.slice(WARM_UP));
      const opened = await memory();
      const delays = await play(tables);
      const played = await memory();
      for (const board of tables.flat()) board.close();
      const added = Math.max(sum(opened), sum(played)) - sum(before);
      const shown = [before, opened, played].map((processes) => processes.join(' + '));
      console.log(`MB with no board, with ${BOARDS} open, and after a move in each game: ${shown.join('; ')}`);
      console.log(
        `A move reaches all boards in ${ms(quantile(delays, 0.5))}, and ${ms(quantile(delays, 0.95))} at p95`,
      );
      return [
        atMost('board: MB added by 1,000 open boards', added, 100),
        atMost('board: ms for a move to reach every board, p95', quantile(delays, 0.95), 1000),
      ];
    } finally {
      await stop(bot);
      await standIn.close();
    }
  });
}
