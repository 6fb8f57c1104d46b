// Who is there: missed deadlines, the autopilot, pauses and substitutes.
import type { Match, Player } from '../store/records.ts';
import { postpone, startClock } from './deadlines.ts';
import { decline } from './declined.ts';
import type { Draft } from './draft.ts';
import {
  type Actor,
  decisionFor,
  decisionsOf,
  findPlayer,
  peoplePlaying,
  playerAt,
  requireInCharge,
  requireStatus,
  stillPlaying,
} from './table.ts';
import { leaveTalks } from './talks.ts';

const MISSES_FOR_AUTOPILOT = 2;

export function areAllAway(match: Match): boolean {
  const people = peoplePlaying(match);
  return people.length > 0 && people.every(({ autopilot }) => autopilot);
}

export function passDeadlines(draft: Draft): void {
  const { match, now } = draft;
  for (const { seat, sitting, reaction } of match.pausedAt === null ? decisionsOf(match) : []) {
    const player = playerAt(match, seat);
    if (player.dueAt === null || player.dueAt > now) continue;
    draft.overdue.set(seat, sitting);
    // Sleeping through a short question is no absence, and who left it unanswered is a secret.
    if (reaction || player.missed.includes(sitting)) continue;
    player.missed.push(sitting);
    player.autopilot = player.missed.length >= MISSES_FOR_AUTOPILOT;
    draft.notify(player.autopilot ? 'autopilot' : 'missed', [seat]);
  }
  pauseIfAllAway(draft);
}

/** Only a missed deadline does it: if the last one present is knocked out, the autopilots give them an ending. */
function pauseIfAllAway(draft: Draft): void {
  const { match } = draft;
  if (draft.overdue.size === 0 || !areAllAway(match)) return;
  match.pausedAt = draft.now;
  match.deserted = true;
  draft.notify('deserted');
}

function restartClocks(draft: Draft): void {
  postpone(draft, draft.now - draft.tableTime);
  draft.match.pausedAt = null;
  draft.match.deserted = false;
  draft.notify('resumed');
}

export function welcomeBack(draft: Draft, player: Player): void {
  if (player.autopilot) draft.notify('returned', [player.seat]);
  player.autopilot = false;
  player.missed = [];
  if (draft.match.deserted && !draft.match.homeless && !areAllAway(draft.match)) restartClocks(draft);
}

export function pause(draft: Draft, actor: Actor): void {
  requireStatus(draft.match, 'playing');
  requireInCharge(draft.match, actor);
  if (draft.match.pausedAt !== null) decline('paused');
  draft.match.pausedAt = draft.now;
  draft.notify('paused');
}

/** Any player may, or an absent creator's pause would last for ever. */
export function resume(draft: Draft, actor: Actor): void {
  const { match } = draft;
  requireStatus(match, 'playing');
  const player = findPlayer(match, actor.userId);
  if (!player) requireInCharge(match, actor);
  if (match.pausedAt === null) decline('not-paused');
  if (player) welcomeBack(draft, player);
  if (areAllAway(match)) for (const absent of match.players) Object.assign(absent, { autopilot: false, missed: [] });
  if (match.pausedAt !== null) restartClocks(draft);
}

export function extend(draft: Draft, actor: Actor, by: number | undefined): void {
  const { match } = draft;
  requireStatus(match, 'playing');
  requireInCharge(match, actor);
  if (match.pace === null) decline('no-clock');
  postpone(draft, by ?? match.pace);
  draft.notify('extended', [], { duration: by ?? match.pace });
}

export function setPace(draft: Draft, actor: Actor, pace: number | null): void {
  const { match } = draft;
  if (match.status === 'finished') decline('finished');
  requireInCharge(match, actor);
  match.pace = pace;
  for (const player of match.players) player.adjourned = null;
  for (const decision of decisionsOf(match)) startClock(draft, playerAt(match, decision.seat), decision);
  if (match.status === 'lobby') draft.post({ kind: 'lobby' });
  else draft.notify('pace', [], { duration: pace ?? 0 });
}

/** The substitute inherits the seat's cards, orders and pacts, but not its talks. */
export function replace(
  draft: Draft,
  actor: Actor,
  leaverId: string,
  substitute: Pick<Actor, 'userId' | 'name'>,
): void {
  const { match } = draft;
  requireStatus(match, 'playing');
  const player = findPlayer(match, leaverId) ?? decline('substitute');
  if (leaverId !== actor.userId) requireInCharge(match, actor);
  if (findPlayer(match, substitute.userId) || !stillPlaying(match).includes(player.seat)) decline('substitute');
  leaveTalks(draft, player.seat);
  draft.notify('replaced', [player.seat], { leaver: player.name });
  if (match.creatorId === leaverId) match.creatorId = substitute.userId;
  Object.assign(player, substitute, {
    since: match.logged,
    autopilot: false,
    adjourned: null,
    serial: player.serial + 1,
  });
  match.endVotes = match.endVotes.filter((seat) => seat !== player.seat);
  match.version += 1;
  welcomeBack(draft, player);
  const decision = decisionFor(match, player.seat);
  if (decision && !decision.among) startClock(draft, player, decision);
}
