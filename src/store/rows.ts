// Records to rows, and back.
import type * as Row from './generated/sqlite/client.ts';
import type { Entry, Match, Player } from './records.ts';

function moment(column: bigint | null): number | null {
  return column === null ? null : Number(column);
}

export function matchRow(match: Match): Row.Prisma.MatchCreateManyInput {
  const {
    id,
    guildId,
    channelId,
    game,
    status,
    revision,
    createdAt,
    pausedAt,
    endedAt,
    thinking,
    format,
    state,
    players: _,
    ...details
  } = match;
  return {
    ...{ id, guildId, channelId, game, status, createdAt, pausedAt, endedAt, thinking, format },
    liveChannelId: status === 'finished' ? null : channelId,
    revision: revision + 1,
    state: JSON.stringify(state),
    details: JSON.stringify(status === 'lobby' ? { ...details, stock: [] } : details),
  };
}

/** A player's row, less its key. */
export function standingOf(player: Player): Omit<Row.Prisma.PlayerCreateManyInput, 'matchId' | 'seat'> {
  const { seat: _, userId, dueAt, remindAt, ...details } = player;
  return { userId, dueAt, remindAt, details: JSON.stringify(details) };
}

export function playerRow(matchId: string, player: Player): Row.Prisma.PlayerCreateManyInput {
  return { matchId, seat: player.seat, ...standingOf(player) };
}

function playerFrom({ seat, userId, dueAt, remindAt, details }: Row.Player): Player {
  return { ...JSON.parse(details), seat, userId, dueAt: moment(dueAt), remindAt: moment(remindAt) };
}

export function matchFrom(row: Row.Match & { players: Row.Player[] }): Match {
  const { liveChannelId: _, details, state, createdAt, pausedAt, endedAt, players, ...columns } = row;
  return {
    ...JSON.parse(details),
    ...columns,
    createdAt: Number(createdAt),
    pausedAt: moment(pausedAt),
    endedAt: moment(endedAt),
    state: JSON.parse(state),
    players: players.map(playerFrom).sort((a, b) => a.seat - b.seat),
  };
}

export function entryRow(matchId: string, entry: Entry, first: boolean): Row.Prisma.EntryCreateManyInput {
  return {
    ...entry,
    matchId,
    key: first ? entry.interactionId : null,
    action: JSON.stringify(entry.action),
    dice: JSON.stringify(entry.dice),
    events: JSON.stringify(entry.events),
  };
}

export function entryFrom({ number, seat, by, interactionId, action, dice, events, undone }: Row.Entry): Entry {
  return {
    ...{ number, seat, interactionId, undone },
    by: by as Entry['by'],
    action: JSON.parse(action),
    dice: JSON.parse(dice),
    events: JSON.parse(events),
  };
}
