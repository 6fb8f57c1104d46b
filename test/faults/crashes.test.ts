import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { audit } from '../../src/host/match/audit.ts';
import { exportOf } from '../../src/host/match/export.ts';
import { arbitre } from '../support/cli.ts';
import { POSTGRES } from '../support/database.ts';
import { CUES, killOn } from '../support/hall/cues.ts';
import { HANG, Hall } from '../support/hall/hall.ts';
import { Inspector } from '../support/hall/inspector.ts';

const KILLS = Number(process.env.ARBITRE_KILLS ?? 8);
const SEED = Number(process.env.ARBITRE_SEED ?? 1);
const KILLS_A_REVIEW = 25;
/** A short run goes on for up to so many more, until it has met all that it should. */
const MOST_EXTRA_KILLS = 16;

/** The kills prove nothing unless they met all this. */
const IN_PLAY = [
  ...GAMES.map(({ rules }) => `actions: ${rules.id}`),
  ...['actions in seasons', 'verdicts', 'actions from boards', 'dice'],
  ...['plans written', 'plans confirmed', 'plans confirmed ahead', 'plans found as shown'],
  ...['stored unanswered: taps', 'stored unanswered: plans', 'stored unanswered: board'],
];
/** And in a long run, this. */
const RARER = ['actions of plans woken', 'seasons', ...CUES.map(({ name }) => `killed as ${name}`)];

test(
  `${KILLS} kill -9 among games, seasons, plans and live boards lose nothing, double nothing and change no die`,
  async ({ task }) => {
    const hall = await Hall.open({ seed: SEED, hasSeasons: true });
    const inspector = new Inspector(hall);
    const unmet = (figures) => figures.filter((figure) => !inspector.figures[figure]);
    const began = performance.now();
    const review = async (kills) => {
      await inspector.review();
      expect.soft(hall.stderr.match(/.*"level":50.*/g)).toBeNull();
      hall.stderr = '';
      if (!process.env.ARBITRE_KILLS) return;
      const seconds = Math.round((performance.now() - began) / 1000);
      const faults = task.result.errors?.map(({ message }) => message) ?? [];
      const megabytes = Math.round(process.memoryUsage.rss() / 2 ** 20);
      console.log(JSON.stringify({ kills, seconds, megabytes, requests: hall.answered, ...inspector.figures, faults }));
    };

    let kills = 0;
    while (kills < KILLS || (unmet(IN_PLAY).length > 0 && kills < KILLS + MOST_EXTRA_KILLS)) {
      inspector.count(`killed as ${await killOn(hall, CUES[kills % CUES.length])}`);
      kills += 1;
      if (kills % 7 === 0) {
        const starting = hall.launch();
        await sleep(hall.random.roll(1500));
        await starting.stop('SIGKILL');
      }
      // Half of the time, the bot is the first to open what it left behind.
      if (hall.random.roll(2) === 1) await hall.start();
      await hall.read(async (store) => {
        await inspector.inspect(store);
        if (!hall.bots[0]) await hall.start();
        await inspector.repeat(store);
      });
      if (kills % KILLS_A_REVIEW === 0 && kills < KILLS) {
        await hall.settle();
        await review(kills);
      }
    }
    expect.soft(unmet([...IN_PLAY, ...(KILLS >= 100 ? RARER : [])])).toEqual([]);
    await hall.close();
    await review(kills);
    expect([hall.tables, hall.seasons]).toEqual([[], []]);
  },
  2 * HANG + KILLS * 60_000,
);

function logsOf(hall, address) {
  const logOf = async ({ matches }, { channel }) => {
    const match = await matches.inPlace(channel.id);
    return { match, log: await matches.entries(match.id, 0, match.logged) };
  };
  return hall.read((store) => Promise.all(hall.tables.map((table) => logOf(store, table))), address);
}

const idsIn = (games) => games.flatMap(({ log }) => log.map(({ interactionId }) => interactionId));
const acknowledgedIn = (hall) => hall.tables.flatMap(({ acknowledged }) => acknowledged);

test('SIGTERM under load answers every tap that it has taken', async () => {
  const hall = await Hall.open();
  await hall.playOn(10);
  const code = await hall.stop('SIGTERM');
  await hall.pause();
  const taken = idsIn(await logsOf(hall));
  expect(taken).toEqual(expect.arrayContaining(acknowledgedIn(hall)));
  // A live board is cut off, and asks again.
  const unanswered = hall.unanswered.filter(({ id }) => taken.includes(id) && !id.startsWith('board-'));
  expect([code, hall.stderr, unanswered]).toEqual([0, '', []]);
});

test.skipIf(POSTGRES)(
  'a backup taken under load restores to a working bot',
  async () => {
    const hall = await Hall.open();
    await hall.playOn(5);
    await hall.until(() => hall.tables.length === GAMES.length);
    const earlier = acknowledgedIn(hall);
    const backup = await arbitre(hall.folder, ['backup', 'copies/one.db'], hall.settings()).exited;
    expect(backup).toMatchObject({ code: 0, stderr: '' });
    await hall.pause();
    await hall.stop('SIGTERM');

    hall.address = join(hall.folder, 'copies/one.db');
    const restored = idsIn(await logsOf(hall));
    expect(restored).toEqual(expect.arrayContaining(earlier));
    await hall.start();
    await hall.playOn(5);
    await hall.close();
    const games = await logsOf(hall);
    expect(idsIn(games).length).toBeGreaterThan(restored.length);
    for (const { match, log } of games) audit(JSON.parse(JSON.stringify(exportOf(match, log))));
  },
  HANG,
);
