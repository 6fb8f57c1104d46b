// Questions about a match that change nothing.
import { createHmac } from 'node:crypto';
import type { Decision, Seat } from '../../engine/decision.ts';
import { eventsFor, type Viewer } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { type Options, resolveOptions } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import type { Entry, Match, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Waiting } from '../outbox/messages.ts';

/** Whoever is asking the host for something. */
export interface Actor {
  readonly personId: string;
  readonly name: string;
  readonly moderator: boolean;
  /** They have the club's organiser role. */
  readonly organiser?: boolean;
  readonly requestId: string;
  /** The club in which they go by that name, if they ask from one. */
  readonly clubId?: string;
  /** The keys of the warnings that they have had about this request. */
  readonly willBreak?: readonly string[];
}

/** Begins the id of someone who has erased their data. */
export const ERASED = 'erased:';

export function isErased(personId: string): boolean {
  return personId.startsWith(ERASED);
}

export function playerAt(match: Match, seat: Seat): Player {
  return must(match.players[seat], `seat ${seat}`);
}

export function findPlayer(match: Match, personId: string): Player | undefined {
  return match.players.find((player) => player.personId === personId);
}

export function seated(match: Match, personId: string): Player {
  return findPlayer(match, personId) ?? decline('not-seated');
}

/** Their standing orders, with the default for each that they have not given. */
export function ordersOf({ game }: Match, player: Player): Options {
  const settings = moduleOf(game).orders.map(({ id, values }) => ({ id, values: () => values }));
  return resolveOptions(settings, player.orders);
}

export function viewerOf(match: Match, personId: string): Viewer {
  return findPlayer(match, personId)?.seat ?? 'spectator';
}

export function viewFor(match: Match, viewer: Viewer): unknown {
  if (match.state === null) decline(match.status === 'lobby' ? 'not-started' : 'finished');
  return moduleOf(match.game).rules.view(match.state, viewer);
}

export function eventsIn(entries: readonly Entry[], viewer: Viewer): unknown[] {
  return entries.flatMap(({ events, undone }) => (undone ? [] : eventsFor(viewer, events)));
}

export function requireStatus(match: Match, status: 'lobby' | 'playing'): void {
  if (match.status === 'finished') decline('finished');
  if (match.status !== status) decline(status === 'lobby' ? 'started' : 'not-started');
}

/** A button gives the serial of the question that it was shown with. A typed command answers whatever is asked now. */
export function requireSerial(player: Player, serial: number | undefined): void {
  if (serial !== undefined && serial !== player.serial) decline('stale');
}

/** Stands for whoever opened a lobby, where the host acts for them. */
export function openerOf({ id, creatorId }: Match): Actor {
  return { personId: creatorId, name: '', moderator: true, requestId: id };
}

/** They may open tables and competitions, and have a moderator's say in any game. */
export function isOrganiser({ moderator, organiser = false }: Pick<Actor, 'moderator' | 'organiser'>): boolean {
  return moderator || organiser;
}

/** Of a lobby. One that was opened for its players is in their hands. Once a game has started, its creator is a player like the others. */
export function requireInCharge(match: Match, actor: Actor): void {
  const isTheirs = actor.personId === match.creatorId || (isArranged(match) && findPlayer(match, actor.personId));
  if (!isOrganiser(actor) && !isTheirs) decline('not-in-charge');
}

/** For a change to a lobby's seats or, given one, to a setting. */
export function requireOpen({ closed }: Match, actor: Actor, setting?: string): void {
  const isClosed = closed && (setting === undefined || closed.settings.includes(setting));
  if (isClosed && !isOrganiser(actor)) decline('closed');
}

/** A table's decisions take measuring, and one reply asks for them many times. */
const decided = new WeakMap<object, readonly Decision[]>();

export function decisionsOf({ status, game, state }: Match): readonly Decision[] {
  if (status !== 'playing') return [];
  const decisions = decided.get(state as object) ?? moduleOf(game).rules.decisions(state);
  decided.set(state as object, decisions);
  return decisions;
}

export function decisionFor(match: Match, viewer: Viewer): Decision | undefined {
  return decisionsOf(match).find(({ seat }) => seat === viewer);
}

export function roundOf({ game, state }: Match): number {
  return moduleOf(game).rules.progress(state).round;
}

export function stillPlaying(match: Match): readonly Seat[] {
  return moduleOf(match.game).rules.progress(match.state).playing;
}

/** The people among those still playing. */
export function peoplePlaying(match: Match): Player[] {
  return stillPlaying(match)
    .map((seat) => playerAt(match, seat))
    .filter(({ computer }) => !computer);
}

/** Whether the seat's holder is. A stand-in is not. */
export function isOnHoliday({ holiday, lender }: Player): boolean {
  return holiday !== undefined && holiday.stage !== 'ahead' && !lender;
}

/** On autopilot for having missed deadlines. */
export function isAbsent(player: Player): boolean {
  return player.autopilot && !isOnHoliday(player);
}

/** The people still playing who are not absent. Theirs is the consent that counts. */
export function peoplePresent(match: Match): Player[] {
  return peoplePlaying(match).filter((player) => !isAbsent(player));
}

/** Recognises a person again without keeping their id. */
export function markOfPerson({ secret }: Match, personId: string): string {
  return createHmac('sha256', secret).update(`person:${personId}`).digest('base64url').slice(0, 12);
}

/** An organiser who has had no part in the game. Conceding, or lending one's seat, does not make one so. */
export function isImpartial(match: Match, actor: Actor): boolean {
  const { personId } = actor;
  const player = findPlayer(match, personId);
  const hasPlayed = player !== undefined || match.formerPlayers?.includes(markOfPerson(match, personId));
  return isOrganiser(actor) && (!hasPlayed || peoplePlaying(match).length === 0);
}

/** The actor's place in a game in progress that they are still part of. */
export function contender(match: Match, personId: string): Player {
  requireStatus(match, 'playing');
  const player = seated(match, personId);
  return stillPlaying(match).includes(player.seat) ? player : decline('out');
}

export function waitingOf(match: Match): Waiting | null {
  const open = decisionsOf(match);
  const [first] = open;
  if (!first) return null;
  const dueAt = Math.min(...open.map(({ seat }) => playerAt(match, seat).dueAt ?? Infinity));
  return {
    kind: first.kind,
    seats: [...new Set(open.flatMap(({ seat, among }) => among ?? seat))],
    dueAt: match.pausedAt === null && dueAt < Infinity ? dueAt : null,
  };
}

/** A message that has waited in the outbox must not show a deadline that has moved meanwhile. */
export function withPresentDeadline(match: Match, waiting: Waiting | null): Waiting | null {
  const present = waitingOf(match);
  return waiting && present && String(present.seats) === String(waiting.seats)
    ? { ...waiting, dueAt: present.dueAt }
    : waiting;
}

/** It was opened for its players, and not by one of them. */
export function isArranged({ origin }: Match): boolean {
  return origin !== undefined && origin.kind !== 'member';
}
