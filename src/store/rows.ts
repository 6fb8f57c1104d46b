// Records to rows, and back.

import type { Action } from '../engine/decision.ts';
import { pactFrom } from './first-pacts.ts';
import type * as Row from './generated/sqlite/client.ts';
import type { Entry, Match, Placing, Player } from './records.ts';
import { ACTION, ANYTHING, DICE, EVENTS, MATCH, MOVES, PLACINGS, PLAYER, read } from './shapes.ts';
import { fromStored, toStored } from './stored-names.ts';

export function moment(column: bigint | null): number | null {
  return column === null ? null : Number(column);
}

type Columns = Omit<Row.Prisma.MatchCreateManyInput, 'id' | 'revision' | 'state' | 'details'>;

/** What a match is found by. */
export function columnsOf(match: Match): Columns {
  const { clubId, placeId, number, game, status, creatorId, thinking, format } = match;
  const { createdAt, touchedAt, wakeAt, pausedAt, endedAt } = match;
  return {
    clubId,
    placeId,
    livePlaceId: status === 'finished' ? null : placeId,
    number,
    game,
    status,
    creatorId,
    createdAt,
    touchedAt,
    wakeAt,
    pausedAt,
    endedAt,
    thinking,
    talksByDm: match.talks.some(({ open, form }) => open && form === 'dm'),
    format,
  };
}

/** All that has no column or table of its own. */
export function detailsOf(match: Match): string {
  const apart = ['id', 'revision', 'state', 'players', ...Object.keys(columnsOf(match))];
  const details = Object.fromEntries(Object.entries(match).filter(([name]) => !apart.includes(name)));
  const library = match.status === 'lobby' ? [] : match.library;
  return JSON.stringify(toStored({ ...details, talks: match.talks.map(toStored), library: library.map(toStored) }));
}

export function playerRow(matchId: string, player: Player): Row.Prisma.PlayerCreateManyInput {
  const { seat, personId, dueAt, remindAt, ...details } = player;
  // Copies, to find the seat by.
  const lenderId = player.lender?.personId ?? null;
  const offeredTo = player.offer ? (player.offer.to ?? '') : null;
  return { matchId, seat, personId, dueAt, remindAt, lenderId, offeredTo, details: JSON.stringify(details) };
}

export function playerFrom({ matchId, seat, personId, dueAt, remindAt, details }: Row.Player): Player {
  return {
    ...read<Player>(PLAYER, details, `Game ${matchId}`),
    seat,
    personId,
    dueAt: moment(dueAt),
    remindAt: moment(remindAt),
  };
}

export function matchFrom(row: Row.Match & { players: Row.Player[] }): Match {
  const { livePlaceId: _, talksByDm: __, details, state, players, ...columns } = row;
  const stored = fromStored(read<Match>(MATCH, details, `Game ${row.id}`));
  return {
    ...stored,
    talks: stored.talks.map(fromStored),
    pacts: stored.pacts.map(pactFrom),
    library: stored.library.map(fromStored),
    ...columns,
    status: row.status as Match['status'],
    createdAt: Number(row.createdAt),
    touchedAt: moment(row.touchedAt),
    wakeAt: moment(row.wakeAt),
    pausedAt: moment(row.pausedAt),
    endedAt: moment(row.endedAt),
    state: read(ANYTHING, state, `Game ${row.id}`),
    players: players.map(playerFrom).sort((a, b) => a.seat - b.seat),
  };
}

export function entryRow(matchId: string, entry: Entry, first: boolean): Row.Prisma.EntryCreateManyInput {
  return {
    ...entry,
    matchId,
    key: first ? entry.interactionId : null,
    action: JSON.stringify(entry.action),
    moves: entry.moves ? JSON.stringify(entry.moves) : null,
    dice: JSON.stringify(entry.dice),
    events: JSON.stringify(entry.events),
  };
}

export function entryFrom(row: Row.Entry): Entry {
  const what = `Entry ${row.number} of game ${row.matchId}`;
  return {
    number: row.number,
    seat: row.seat,
    interactionId: row.interactionId,
    undone: row.undone,
    by: row.by as Entry['by'],
    action: read(ACTION, row.action, what),
    ...(row.moves !== null && { moves: read<Action[]>(MOVES, row.moves, what) }),
    dice: read(DICE, row.dice, what),
    events: read(EVENTS, row.events, what),
  };
}

export function placingsRow(placings: readonly Placing[]): string {
  return JSON.stringify(placings.map(toStored));
}

export function placingsFrom(json: string): Placing[] {
  return read<Placing[]>(PLACINGS, json, 'A result').map(fromStored);
}
