import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { POSTGRES } from '../support/database.ts';
import { HANG, Hall } from '../support/hall/hall.ts';
import { Inspector } from '../support/hall/inspector.ts';
import { ownPostgres } from '../support/postgres.ts';

const SHARDS = 4;
/** It has the season too. */
const VICTIM = SHARDS - 1;
/** On each shard, between two faults. */
const CHANGES = 4;
const REQUESTS_IN_OUTAGE = 40;

test.runIf(POSTGRES)(
  'four shards lose and double nothing when their database crashes, nor when one of them is killed',
  async () => {
    const postgres = await ownPostgres();
    const hall = await Hall.open({ address: postgres.address, shards: SHARDS, hasSeasons: true });
    const inspector = new Inspector(hall);
    await hall.playOn(CHANGES);
    await hall.until(() => hall.seasons.length > 0);

    // Just as Discord has taken a message, which therefore stays in the outbox.
    let crash = null;
    hall.watch = ({ made }) => {
      if (made !== 'messages') return undefined;
      crash ??= postgres.crash();
      return crash.then(() => undefined);
    };
    await hall.until(() => crash !== null);
    await crash;
    const goal = hall.answered + REQUESTS_IN_OUTAGE;
    await hall.until(() => hall.answered >= goal);
    await postgres.start();
    await hall.playOn(CHANGES);

    await hall.stop('SIGKILL', VICTIM);
    await hall.playOn(CHANGES);
    await hall.pause();
    await hall.start(VICTIM);
    await hall.read(async (store) => {
      await inspector.inspect(store);
      await inspector.repeat(store);
    });
    await hall.playOn(CHANGES);

    await hall.close();
    await inspector.review();
    if (process.env.ARBITRE_KILLS) console.log(JSON.stringify({ requests: hall.answered, ...inspector.figures }));
    expect([hall.tables, hall.seasons]).toEqual([[], []]);
    const games = GAMES.map(({ rules }) => `actions: ${rules.id}`);
    for (const figure of [...games, 'actions from boards', 'verdicts', 'repeated'])
      expect(inspector.figures[figure], figure).toBeGreaterThan(0);
    const failed = new Set(hall.stderr.match(/(?<="level":50.*"shard":)\d/g));
    expect(failed.size, 'shards that met the outage').toBe(SHARDS);
    expect(hall.stderr).not.toContain('A failure went unhandled');
  },
  2 * HANG,
);
