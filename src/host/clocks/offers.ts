// A seat on offer, to one person or to the whole club. Nobody is seated without having taken it.
import type { Args, Seat } from '../../engine/decision.ts';
import type { SeatOffer } from '../../store/clock-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import {
  type Actor,
  findPlayer,
  isAbsent,
  isErased,
  isImpartial,
  isOnHoliday,
  peoplePresent,
  requireStatus,
  stillPlaying,
} from '../match/queries.ts';
import { DAY } from './clock.ts';
import { giveAway, lend, mayHold } from './seats.ts';
import { stopWaiting, timingOf } from './timing.ts';

function topicOf(seat: Seat, { id }: SeatOffer): string {
  return `offer:${seat}:${id}`;
}

export function closeOffer(draft: Draft, player: Player): void {
  if (player.offer) draft.post({ kind: 'settled', topic: topicOf(player.seat, player.offer) });
  player.offer = undefined;
}

/** In place of any other. One person has a turn's time to answer, and at least a day. */
export function openOffer(
  draft: Draft,
  player: Player,
  terms: Omit<SeatOffer, 'id' | 'lapsesAt'>,
  askedBy: Args = {},
): void {
  const { match, now } = draft;
  const { cause, to } = terms;
  if (player.offer?.cause === cause && player.offer.to === to) return;
  closeOffer(draft, player);
  const lapsesAt = to === undefined ? undefined : now + Math.max(match.pace ?? 0, DAY);
  player.offer = { ...terms, id: match.revision, lapsesAt };
  const facts = { ...askedBy, id: match.revision };
  draft.notify(to === undefined ? 'vacancy' : 'invitation', [player.seat], facts, topicOf(player.seat, player.offer));
}

/** From when the seat counts as left empty, if it ever will. */
export function emptyFrom(player: Player): number | undefined {
  if (isErased(player.personId)) return 0;
  return isAbsent(player) && !player.lender ? (player.longAbsentAt ?? 0) : undefined;
}

function stands({ match, now, rehoused }: Draft, player: Player, { cause, lapsesAt = Infinity }: SeatOffer): boolean {
  if (rehoused || lapsesAt <= now || !stillPlaying(match).includes(player.seat)) return false;
  return { holiday: isOnHoliday(player), absence: emptyFrom(player) !== undefined, request: true }[cause];
}

/** The stand-in whom they have named is asked first, and once. */
function seekStandIn(draft: Draft, player: Player): void {
  const { holiday } = player;
  const to = holiday?.standInId;
  if (holiday && to !== undefined && to !== holiday.askedId && mayHold(draft.match, player, to)) {
    holiday.askedId = to;
    openOffer(draft, player, { cause: 'holiday', to });
  } else if (!player.offer) openOffer(draft, player, { cause: 'holiday' });
}

/** Closes the offers that no longer stand, and advertises the seats that are empty. */
export function followOffers(draft: Draft): void {
  const { match, now } = draft;
  for (const player of match.players) {
    if (player.offer && !stands(draft, player, player.offer)) closeOffer(draft, player);
    const needsStandIn = isOnHoliday(player) && timingOf(match, 'holidays') === 'stand-in';
    const isEmpty = !player.offer && (emptyFrom(player) ?? Infinity) <= now;
    if (!(needsStandIn || isEmpty) || match.homeless || !stillPlaying(match).includes(player.seat)) continue;
    // A table that everyone has left needs nobody.
    if (peoplePresent(match).every((other) => other === player)) continue;
    if (needsStandIn) seekStandIn(draft, player);
    else openOffer(draft, player, { cause: 'absence' });
  }
}

/** The seats that this person could take now. */
export function seatsOpenTo(match: Match, personId: string): Player[] {
  return match.players.filter(
    (player) => player.offer && (player.offer.to ?? personId) === personId && mayHold(match, player, personId),
  );
}

function offered({ match, now }: Draft, seat: Seat, id: number): [Player, SeatOffer] {
  requireStatus(match, 'playing');
  const player = match.players[seat];
  const isOpen = player?.offer?.id === id && (player.offer.lapsesAt ?? Infinity) > now;
  return isOpen && player.offer ? [player, player.offer] : decline('offer-gone');
}

export function takeSeat(draft: Draft, actor: Actor, seat: Seat, id: number): void {
  const { match, now } = draft;
  const { personId } = actor;
  const [player, { cause, to = personId, keepsClock = false }] = offered(draft, seat, id);
  if (findPlayer(match, personId)) decline('seated');
  if (to !== personId) decline('offer-not-yours');
  if (!mayHold(match, player, personId)) decline('seen-secrets');
  const person = draft.people.get(personId);
  if ((person?.holidayFrom ?? Infinity) <= now && now < (person?.holidayTo ?? 0)) decline('on-holiday');
  closeOffer(draft, player);
  draft.present = seat;
  stopWaiting(match, player, now);
  if (cause === 'holiday') lend(draft, player, actor);
  else giveAway(draft, player, actor, keepsClock);
}

/** By whoever was asked. One that was requested can also be taken back, by the seat's holder or a moderator. */
export function refuseSeat(draft: Draft, actor: Actor, seat: Seat, id: number): void {
  const [player, { cause, to }] = offered(draft, seat, id);
  const mayWithdraw = cause === 'request' && (actor.personId === player.personId || isImpartial(draft.match, actor));
  if (actor.personId !== to && !mayWithdraw) decline('not-asked');
  closeOffer(draft, player);
  draft.notify('offer-refused', [seat], { own: Number(actor.personId !== to) });
}
