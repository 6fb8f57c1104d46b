import { randomBytes } from 'node:crypto';
import type { Seat } from '../../engine/decision.ts';
import type { Level } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { commitmentTo } from '../../engine/proof.ts';
import { setupAction } from '../../engine/replay.ts';
import { type Item, resolveOptions } from '../../engine/settings.ts';
import { moduleOf } from '../../games/index.ts';
import type { Choices, Match, Player } from '../../store/records.ts';
import { LANGUAGES } from '../../text/language.ts';
import { isEnrolment } from '../campaign/forces.ts';
import { engageForces, fieldedIn, leadOwnForces } from '../campaign/games.ts';
import { DAY } from '../clocks/clock.ts';
import { readPace } from '../clocks/pace.ts';
import { isTimingId, setTiming } from '../clocks/timing.ts';
import { withoutDisputed } from '../club/disputes.ts';
import { AgainstTheRules, decline } from '../declined.ts';
import { maskSeats } from '../diplomacy/anonymity.ts';
import { isCustom, setCustom } from '../diplomacy/customs.ts';
import { openPublicTalk } from '../diplomacy/talks.ts';
import type { Draft } from './draft.ts';
import { withNewLot } from './lot.ts';
import { type Actor, findPlayer, isErased, requireInCharge, requireOpen, requireStatus, seated } from './queries.ts';
import { refereeOf, wantsReferee } from './trust.ts';

export type Venue = Pick<Match, 'clubId' | 'placeId' | 'game' | 'language' | 'pace'>;

/** A lobby that nobody has touched for this many days lapses. After one, anyone can clear it. */
export const LOBBY_DAYS = 7;

const COMPUTER_NAMES = ['Talos', 'Golem', 'Automa', 'Cogito', 'Rouage', 'Abacus'];

export function newMatch(venue: Venue, creatorId: string, now: number, secret: string, number = 1): Match {
  const match: Match = {
    ...venue,
    id: randomBytes(6).toString('base64url'),
    number,
    createdAt: now,
    touchedAt: now,
    wakeAt: null,
    revision: 0,
    status: 'lobby',
    creatorId,
    options: moduleOf(venue.game).preselected ?? {},
    library: [],
    pausedAt: null,
    endedAt: null,
    deserted: false,
    thinking: false,
    players: [],
    format: moduleOf(venue.game).versions.latest,
    state: null,
    secret,
    hash: commitmentTo(secret),
    version: 0,
    logged: 0,
    told: 0,
    undo: null,
    talks: [],
    pacts: [],
    endVotes: [],
    ending: null,
    lobbyMessageId: null,
  };
  return { ...match, options: withNewLot(match) };
}

export function applyChoices(match: Match, choices: Choices = {}): void {
  Object.assign(match, choices, { options: { ...match.options, ...choices.options } });
}

/** Everyone can see it: the version rises, and the lobby is shown again. */
export function noteChange(draft: Draft): void {
  draft.match.version += 1;
  if (!draft.messages.some(({ contents }) => contents.kind === 'lobby')) draft.post({ kind: 'lobby' });
}

type Newcomer = Pick<Player, 'personId' | 'name' | 'computer'>;

export function newPlayer(seat: Seat, { personId, name, computer }: Newcomer): Player {
  return {
    seat,
    personId,
    name,
    computer,
    orders: {},
    missed: [],
    autopilot: false,
    serial: 0,
    sitting: null,
    dueAt: null,
    remindAt: null,
    adjourned: null,
  };
}

export function join(draft: Draft, person: Newcomer): void {
  const { match, module } = draft;
  requireStatus(match, 'lobby');
  if (findPlayer(match, person.personId)) decline('seated');
  if (match.players.length >= module.rules.seats.max) decline('full', { max: module.rules.seats.max });
  match.players.push(newPlayer(match.players.length, person));
  leadOwnForces(draft, true);
  noteChange(draft);
}

export function isIdle({ status, closed, touchedAt, createdAt }: Match, now: number): boolean {
  return status === 'lobby' && !closed && now - (touchedAt ?? createdAt) >= DAY;
}

/** A lobby stored before its touches were noted has its days from now. */
export function lapseIfAbandoned(draft: Draft): void {
  const { match, now } = draft;
  if (match.status !== 'lobby' || (match.thread && match.closed)) return;
  match.touchedAt ??= now;
  if (now - match.touchedAt >= LOBBY_DAYS * DAY) cancel(draft, 'lapsed');
}

export function cancel(draft: Draft, ending: 'cancelled' | 'lapsed' = 'cancelled'): void {
  draft.match.status = 'finished';
  draft.match.ending = ending;
  draft.match.endedAt = draft.now;
  draft.match.library = [];
  noteChange(draft);
}

function unseat(draft: Draft, leaver: Player): void {
  const { match } = draft;
  match.players = match.players.filter((player) => player !== leaver).map((player, seat) => ({ ...player, seat }));
  leadOwnForces(draft, true);
}

export function leave(draft: Draft, actor: Pick<Actor, 'personId'>): void {
  const { match } = draft;
  requireStatus(match, 'lobby');
  unseat(draft, seated(match, actor.personId));
  const heir = match.players.find(({ computer }) => !computer);
  if (heir && match.creatorId === actor.personId) match.creatorId = heir.personId;
  if (heir) noteChange(draft);
  else cancel(draft);
}

export function addComputer(draft: Draft, actor: Actor, computer: Level): void {
  const { match } = draft;
  requireInCharge(match, actor);
  requireOpen(match, actor);
  const name = must(
    COMPUTER_NAMES.find((each) => !findPlayer(match, `computer:${each}`)),
    'name',
  );
  join(draft, { personId: `computer:${name}`, name, computer });
}

export function removeComputer(draft: Draft, actor: Actor): void {
  const { match } = draft;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  requireOpen(match, actor);
  unseat(draft, match.players.findLast(({ computer }) => computer) ?? decline('no-computer'));
  noteChange(draft);
}

/** Fills a new lobby as a finished game was. Its people are invited, not seated. */
export function prepareRematch(draft: Draft, last: Match): void {
  const { match } = draft;
  // A table that its players arranged stays, and any other is laid afresh.
  match.options = last.options.moves ? last.options : withNewLot({ ...match, options: last.options });
  match.timing = last.timing;
  match.diplomacy = last.diplomacy;
  match.anonymous = last.anonymous;
  match.advice = last.advice;
  for (const player of last.players) {
    if (player.computer && match.players.length < draft.module.rules.seats.max) join(draft, player);
  }
  const guests = last.players.filter(
    ({ computer, personId }) => !computer && !isErased(personId) && personId !== match.creatorId,
  );
  const facts = { guests: guests.map(({ personId }) => personId).join() };
  if (guests.length > 0) draft.notifyAtOnce('rematch', [0], facts);
}

/** After a change to the library or the campaign. A lobby that had chosen the item that is gone is told so. */
export function refreshLobby(draft: Draft, gone?: Pick<Item, 'id' | 'name'>): void {
  const { match } = draft;
  if (match.status !== 'lobby') return;
  draft.post({ kind: 'lobby' });
  if (!gone || !Object.values(match.options).includes(gone.id)) return;
  const seats = match.players.filter(({ personId }) => personId === match.creatorId).map(({ seat }) => seat);
  draft.notifyAtOnce('item-gone', seats, { item: gone.name });
}

export function configure(draft: Draft, actor: Actor, id: string, value: string): void {
  const { match, module } = draft;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  requireOpen(match, actor, id);
  if (id === 'pace') match.pace = readPace(value);
  else if (id === 'language') match.language = LANGUAGES.find((language) => language === value) ?? decline('setting');
  else if (isTimingId(id)) setTiming(match, id, value);
  else if (isCustom(id)) setCustom(match, id, value);
  else {
    const before = fieldedIn(match);
    // Only choices are kept, so that a setting left alone follows its board's default.
    match.options = { ...match.options, [id]: value };
    if (resolveOptions(module.rules.settings, match.options, match.library)[id] !== value) decline('setting');
    const after = fieldedIn(match);
    // A force that is chosen by name stays.
    if (!isEnrolment({ id: value }) && String(before?.items) !== String(after?.items))
      leadOwnForces(draft, before?.target === after?.target);
  }
  noteChange(draft);
}

export function start(draft: Draft, actor: Actor): void {
  const { match } = draft;
  const { rules } = draft.module;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  if (match.thread) decline('stale');
  const count = match.players.length;
  if (count < rules.seats.min) decline('too-few', { min: rules.seats.min, count });
  if (wantsReferee(match) && !refereeOf(match)) decline('referee');
  match.options = resolveOptions(rules.settings, match.options, match.library);
  match.library = match.library.filter(({ id }) => Object.values(match.options).includes(id));
  const objection = rules.objection?.(match.options, count, draft.chosen);
  if (objection) throw new AgainstTheRules(objection);
  if (match.anonymous && match.library.some(isEnrolment)) decline('anonymous-campaign');
  engageForces(draft, actor);
  draft.held.push(...match.library.filter((item) => !isEnrolment(item)).map(({ id }) => id));
  const dice = draft.dice();
  const { state, events } = rules.setup(match.options, count, dice, withoutDisputed(match, draft.chosen));
  match.status = 'playing';
  maskSeats(match);
  openPublicTalk(match);
  match.format = draft.module.versions.latest;
  draft.advance(null, 'host', setupAction(match.format, state), { state, events }, dice);
  draft.post({ kind: 'lobby' });
}
