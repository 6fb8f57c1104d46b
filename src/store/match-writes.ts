// The statements that store one change of a match. Each has a plan that Prisma keeps, and sets only what has changed.
import { isDeepStrictEqual } from 'node:util';
import { campaignWrites } from './campaigns.ts';
import type { Prisma } from './generated/sqlite/client.ts';
import { punctualityWrites } from './participants.ts';
import type { Changes, Match } from './records.ts';
import { columnsOf, entryRow, placingsRow, playerRow } from './rows.ts';
import { snapshotWrites } from './snapshots.ts';
import { toStored } from './stored-names.ts';

type Client = Prisma.TransactionClient;
type Write = Prisma.PrismaPromise<unknown>;

/** Prisma keeps the plan of a create, and makes that of a createMany afresh. */
const MOST_CREATED_SINGLY = 8;

/** A state that has not changed is left out. */
export interface Texts {
  readonly state?: string;
  readonly details: string;
}

/** Writing a column again, even unchanged, rewrites its indexes, and for a key has the database go through the log. */
function changedIn<Row extends object>(row: Row, before: Row): Partial<Row> {
  const changed = Object.entries(row).filter(([name, value]) => before[name as keyof Row] !== value);
  return Object.fromEntries(changed) as Partial<Row>;
}

function matchWrite({ match: table }: Client, match: Match, texts: Texts, before?: Match): Write {
  const { id, revision } = match;
  const columns = columnsOf(match);
  const select = { id: true };
  const { state = 'null', details } = texts;
  if (revision === 0) return table.create({ data: { id, ...columns, state, details, revision: 1 }, select });
  const data = { ...(before ? changedIn(columns, columnsOf(before)) : columns), ...texts, revision: revision + 1 };
  return table.update({ where: { id, revision }, data, select });
}

/** Most actions change one player's row, or none. */
function playerWrites({ player: table }: Client, { id: matchId, players }: Match, before?: Match): Write[] {
  if (before?.players.length !== players.length) {
    const creations = players.map((player) =>
      table.create({ data: playerRow(matchId, player), select: { seat: true } }),
    );
    return [table.deleteMany({ where: { matchId } }), ...creations];
  }
  return players.flatMap((player, at) => {
    const was = before.players[at];
    if (!was || isDeepStrictEqual(player, was)) return [];
    const data = changedIn(playerRow(matchId, player), playerRow(matchId, was));
    return table.updateMany({ where: { matchId, seat: was.seat }, data });
  });
}

function logWrites({ entry: table }: Client, { match: { id: matchId }, entries, undone }: Changes): Write[] {
  const rows = entries.map((entry, at) => entryRow(matchId, entry, at === 0));
  const writes: Write[] =
    rows.length > MOST_CREATED_SINGLY
      ? [table.createMany({ data: rows })]
      : rows.map((data) => table.create({ data, select: { number: true } }));
  if (undone.length > 0)
    writes.push(table.updateMany({ where: { matchId, number: { in: [...undone] } }, data: { undone: true } }));
  return writes;
}

function resultWrites({ result: table }: Client, { match, result }: Changes): Write[] {
  const { id: matchId, clubId, game } = match;
  const writes: Write[] = [];
  if (result !== undefined && match.ruling) writes.push(table.deleteMany({ where: { matchId } }));
  if (result)
    writes.push(table.create({ data: { ...result, matchId, clubId, game, placings: placingsRow(result.placings) } }));
  return writes;
}

/** `before` is the match as it is stored, where that is known. */
export function matchWrites(prisma: Client, changes: Changes, texts: Texts, before?: Match): Write[] {
  const { match, notes, snapshots, held, messages, punctuality, dequeued = [], campaign } = changes;
  const matchId = match.id;
  return [
    matchWrite(prisma, match, texts, before),
    ...playerWrites(prisma, match, before),
    ...snapshotWrites(prisma, matchId, snapshots),
    ...punctualityWrites(prisma, matchId, punctuality),
    // It fails if they have left the queue meanwhile.
    ...dequeued.map((id) => prisma.seeker.delete({ where: { id } })),
    ...logWrites(prisma, changes),
    ...notes.map((note) => prisma.note.create({ data: { ...note, matchId }, select: { id: true } })),
    ...held.map((itemId) => prisma.holding.create({ data: { matchId, itemId } })),
    ...(campaign ? campaignWrites(prisma, campaign) : []),
    ...resultWrites(prisma, changes),
    ...messages.map(({ lane, contents }) => {
      const data = { matchId, lane, kind: contents.kind, contents: JSON.stringify(toStored(contents)) };
      return prisma.outgoing.create({ data, select: { id: true } });
    }),
  ];
}
