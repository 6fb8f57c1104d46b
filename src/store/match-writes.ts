// The statements that store one change of a match. They set only what has changed.
import { isDeepStrictEqual } from 'node:util';
import { campaignWrites } from './campaigns.ts';
import { outgoingRow } from './outbox.ts';
import type { Changes, Match } from './records.ts';
import { columnsOf, entryRow, placingsRow, playerRow } from './rows.ts';
import { snapshotRow } from './snapshots.ts';
import { required, type Statement, type Statements } from './statements.ts';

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

function matchWrite(sql: Statements, match: Match, { state, details }: Texts, before?: Match): Statement {
  const { id, revision } = match;
  const columns = columnsOf(match);
  if (revision === 0) return sql.insert('Match', { id, revision: 1, state: state ?? 'null', details, ...columns });
  const changed = before ? changedIn(columns, columnsOf(before)) : columns;
  return required(sql.update('Match', { id, revision }, { revision: revision + 1, state, details, ...changed }));
}

/** Most actions change one player's row, or none. */
function playerWrites(sql: Statements, { id: matchId, players }: Match, before?: Match): Statement[] {
  if (before?.players.length !== players.length) {
    const seated = players.map((player) => sql.insert('Player', playerRow(matchId, player)));
    return [sql.delete('Player', { matchId }), ...seated];
  }
  return players.flatMap((player, at) => {
    const was = before.players[at];
    if (!was || isDeepStrictEqual(player, was)) return [];
    const row = playerRow(matchId, player);
    const changed = { details: row.details, ...changedIn(row, playerRow(matchId, was)) };
    return sql.update('Player', { matchId, seat: was.seat }, changed);
  });
}

function resultWrites(sql: Statements, { match, result }: Changes): Statement[] {
  const { id: matchId, clubId, game } = match;
  const writes = result !== undefined && match.ruling ? [sql.delete('Result', { matchId })] : [];
  if (!result) return writes;
  const { endedAt, rounds, placings } = result;
  return [...writes, sql.insert('Result', { matchId, clubId, game, endedAt, rounds, placings: placingsRow(placings) })];
}

/** `before` is the match as it is stored, where that is known. */
export function matchWrites(sql: Statements, changes: Changes, texts: Texts, before?: Match): Statement[] {
  const { match, entries, undone, notes, snapshots, held, messages } = changes;
  const { punctuality = [], dequeued = [], campaign } = changes;
  const matchId = match.id;
  // A round can end where a board was shown, so a snapshot may come twice, or be there already.
  const distinct = [...new Map(snapshots.map((snapshot) => [snapshot.length, snapshot])).values()];
  return [
    matchWrite(sql, match, texts, before),
    ...playerWrites(sql, match, before),
    ...distinct.map((each) => sql.insert('Snapshot', snapshotRow(matchId, each), { key: ['matchId', 'length'] })),
    ...punctuality.map(({ personId, met, missed }) =>
      sql.insert('Participant', { matchId, personId, met, missed }, { key: ['matchId', 'personId'], adds: true }),
    ),
    ...dequeued.map((id) => required(sql.delete('Seeker', { id }))),
    ...entries.map((entry, at) => sql.insert('Entry', entryRow(matchId, entry, at === 0))),
    ...undone.map((number) => sql.update('Entry', { matchId, number }, { undone: true })),
    ...notes.map((note) => sql.insert('Note', { matchId, ...note })),
    ...held.map((itemId) => sql.insert('Holding', { matchId, itemId })),
    ...(campaign ? campaignWrites(sql, campaign) : []),
    ...resultWrites(sql, changes),
    ...messages.map((message) => sql.insert('Outgoing', outgoingRow({ matchId }, message))),
  ];
}
