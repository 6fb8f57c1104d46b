// The games of the load benchmark, and the people at them.
import Database from 'libsql';
import { seededDice } from '../src/engine/chance.ts';
import { must, upTo } from '../src/engine/lists.ts';
import { Draft } from '../src/host/match/draft.ts';
import { renewLink, tokenFor } from '../src/host/match/links.ts';
import type { StandIn } from '../src/local/stand-in/stand-in.ts';
import type { Channel, User } from '../src/local/stand-in/world.ts';
import { Store } from '../src/store/store.ts';
import { Party } from './crowd.ts';
import { copyOf, gameUnderWay } from './hall.ts';

/** As many as are played at once, so that no cache serves two games for being copies. */
const MODELS = 300;
const LONG_GAME = 400;
const MIX = [...upTo(7).map(() => 'assymetrisk'), 'fleet', 'ambush', 'breakthrough'];

export interface Table {
  readonly party: Party;
  /** Of a link to its live board: a player's and a spectator's in turn. */
  readonly token: string;
}

/** One at a time, the 700,000 entries would take a minute. */
function copyLogs(database: string, originals: ReadonlyMap<string, string>): void {
  const connection = new Database(database);
  const columns = 'number, interactionId, seat, by, action, moves, dice, events, undone';
  const copy = connection.prepare(
    `INSERT INTO Entry (matchId, ${columns}) SELECT ?, ${columns} FROM Entry WHERE matchId = ?`,
  );
  connection.transaction(() => {
    for (const pair of originals) copy.run(pair);
  })();
  connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  connection.close();
}

/** The last few games are long ones. */
export async function fill(database: string, standIn: StandIn, games: number): Promise<Table[]> {
  const store = await Store.open(database);
  const models = upTo(MODELS).map((seed) =>
    gameUnderWay(must(MIX[seed % MIX.length], 'game'), seed, 20 + (seed % 50) * 2),
  );
  const long = MIX.slice(-7).map((game, seed) => gameUnderWay(game, seed, LONG_GAME));
  const tables: Table[] = [];
  const ids: string[] = [];
  const originals = new Map<string, string>();
  for (const at of upTo(games)) {
    const channel: Channel = { id: String(7n * 10n ** 17n + BigInt(at)), kind: 'text', name: 'table', members: [] };
    const users = ['Alice', 'Bruno'].map(
      (name, seat): User => ({
        id: `${seat + 1}${channel.id}`,
        name,
        moderator: false,
        locale: 'en-US',
        dmsOpen: true,
      }),
    );
    standIn.guild.world.channels.push(channel);
    standIn.guild.world.users.push(...users);
    const people = users.map(({ id }) => id);
    const changes = copyOf(long[games - 1 - at] ?? must(models[at % MODELS], 'game'), channel.id, people);
    for (const personId of people) renewLink(new Draft(changes.match, Date.now(), null), personId);
    const original = long[games - 1 - at] ? undefined : ids[at % MODELS];
    ids.push(changes.match.id);
    if (original) originals.set(changes.match.id, original);
    await store.matches.commit(original ? { ...changes, entries: [] } : changes);
    const token = must(tokenFor(changes.match, at % 2 === 0 ? 0 : 'spectator', Date.now()), 'token');
    tables.push({ party: new Party(standIn, channel, users, seededDice(at)), token });
  }
  await store.close();
  copyLogs(database, originals);
  return tables;
}
