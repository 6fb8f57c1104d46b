// Opening a table in a thread of its own. The match is stored first, and the outbox then sees to its thread.

import { moduleOf } from '../../games/index.ts';
import { Conflict } from '../../store/conflict.ts';
import type { Choices, Match, Player } from '../../store/records.ts';
import type { Origin, ThreadWanted } from '../../store/table-records.ts';
import { giveBack } from '../clocks/deadlines.ts';
import { AgainstTheRules, Declined, decline } from '../declined.ts';
import type { Host } from '../host.ts';
import { markOf } from '../marks.ts';
import { quickStart } from '../match/deeds.ts';
import type { Draft } from '../match/draft.ts';
import { applyChoices, join, start, type Venue } from '../match/lobby.ts';
import { type Actor, isOrganiser, openerOf } from '../match/queries.ts';
import { serves } from '../shard.ts';
import { rehouse } from './retention.ts';

/** Begins the place of a match that waits for its thread. */
const UNPLACED = 'unplaced:';
/** A channel holds one lobby, but threads have no such limit. */
const MOST_LOBBIES = 4;

/** Its `placeId` is where the table is asked for. */
export interface TableRequest extends Venue {
  /** Names the thread, before the game's number. */
  readonly title?: string;
  /** They need not be among the people. */
  readonly creatorId: string;
  /** In the order of their seats. */
  readonly people: readonly Pick<Player, 'personId' | 'name' | 'computer'>[];
  readonly choices?: Choices;
  /** A game that turns out unable to start stays in its lobby, which says why. */
  readonly start?: ThreadWanted['start'];
  /** Only an organiser may then change its seats, its clocks or the choices given here, or cancel it. */
  readonly closed?: boolean;
  readonly origin: Origin;
  /** Runs in the transaction that stores the match, once the people are seated. */
  prepare?(draft: Draft): void;
}

export function tableId(clubId: string, { kind, id, key = '' }: Origin): string {
  return markOf([clubId, kind, id, key]);
}

export function isUnplaced({ placeId }: Pick<Match, 'placeId'>): boolean {
  return placeId.startsWith(UNPLACED);
}

export function threadLane(matchId: string): string {
  return `thread:${matchId}`;
}

function closedSettings({ options = {}, timing = {}, ...customs }: Choices = {}): string[] {
  return ['pace', ...Object.keys(options), ...Object.keys(timing), ...Object.keys(customs)];
}

function layTable(draft: Draft, request: TableRequest): void {
  const { match } = draft;
  const { title, origin, choices, closed } = request;
  Object.assign(match, { title, origin });
  applyChoices(match, choices);
  match.thread = { fromId: request.placeId, start: request.start };
  if (closed) match.closed = { settings: closedSettings(choices) };
  for (const person of request.people) join(draft, person);
  request.prepare?.(draft);
  draft.post({ kind: 'thread' }, threadLane(match.id));
}

/** Asking again with the same origin gives the same match, as it now stands. */
export async function openTable(host: Host, request: TableRequest): Promise<Match> {
  const { clubId, game, language, pace, people, creatorId } = request;
  const id = tableId(clubId, request.origin);
  const { min } = moduleOf(game).rules.seats;
  if (await host.store.matches.byId(id)) return host.match(id);
  // Whoever prepares the table may seat computer players.
  if (request.start && !request.prepare && people.length < min) decline('too-few', { min, count: people.length });
  const venue = { clubId, game, language, pace, placeId: UNPLACED + id };
  try {
    return await host.create(venue, creatorId, (draft) => layTable(draft, request), id);
  } catch (error) {
    if (error instanceof Conflict && (await host.store.matches.byId(id))) return host.match(id);
    throw error;
  }
}

/** A member's own lobby, in the club's place. */
export async function openOwnTable(
  host: Host,
  actor: Actor,
  request: Omit<TableRequest, 'creatorId' | 'people' | 'origin'>,
): Promise<Match> {
  const { personId, requestId } = actor;
  if (!isOrganiser(actor) && (await host.store.directory.countLobbiesOf(request.clubId, personId)) >= MOST_LOBBIES)
    decline('too-many-lobbies', { max: MOST_LOBBIES });
  return openTable(host, {
    ...request,
    creatorId: personId,
    people: [actor],
    origin: { kind: 'member', id: requestId },
  });
}

/** A game that had lost its thread. Its clocks run again, unless everyone is away. */
function moveIn(draft: Draft, placeId: string): void {
  const { match, now } = draft;
  rehouse(draft, placeId);
  if (match.deserted) return;
  giveBack(draft, { from: draft.tableTime, to: now });
  match.pausedAt = null;
}

function settleIn(draft: Draft, placeId: string, manner?: ThreadWanted['start']): void {
  const { match } = draft;
  if (match.thread && match.status === 'playing') moveIn(draft, placeId);
  if (!match.thread || match.status !== 'lobby') return;
  Object.assign(match, { placeId, thread: undefined, touchedAt: draft.now });
  draft.post({ kind: 'lobby' });
  if (manner) (manner === 'quick' ? quickStart : start)(draft, openerOf(match));
}

/** Gives a match its place. Its clocks run only from now, so nobody loses time to a thread that was slow to come. */
export async function placeTable(host: Host, { id, thread }: Match, placeId: string): Promise<void> {
  try {
    await host.change(id, null, (draft) => settleIn(draft, placeId, thread?.start));
  } catch (error) {
    if (!(error instanceof Declined || error instanceof AgainstTheRules)) throw error;
    await host.change(id, null, (draft) => settleIn(draft, placeId));
  }
}

/** Tries again at once, also where the outbox has given up. */
export async function askForThread(host: Host, matchId: string): Promise<void> {
  const lane = threadLane(matchId);
  if (await host.store.outbox.first(lane)) host.onOutgoing(lane);
  else await host.change(matchId, null, (draft) => draft.post({ kind: 'thread', isRepeat: true }, lane));
}

/** A game whose thread is gone gets another from that place, as does one that waits for its own from elsewhere. */
export async function houseTable(host: Host, { id, status, homeless, thread }: Match, fromId: string): Promise<void> {
  if (status === 'finished' || !(homeless || thread) || thread?.fromId === fromId) return;
  await host.change(id, null, ({ match }) => {
    if (match.homeless || match.thread) match.thread = { fromId, start: 'full' };
  });
  await askForThread(host, id);
}

/** For the tables of one club, or of all that this shard serves. */
export async function askForThreads(host: Host, clubId?: string): Promise<void> {
  for (const match of await host.store.matches.lobbiesAt(UNPLACED, clubId))
    if (serves(host.shard, match.clubId)) await askForThread(host, match.id);
}
