// The life of a pact, from proposal to its end. What its terms mean is the game's business.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Reason } from '../../engine/pact.ts';
import { type TermRules, termRules } from '../../games/pacts.ts';
import type { Agreement, Proposal } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, playerAt, roundOf } from '../match/queries.ts';
import type { PactEvent, PactNews } from '../outbox/messages.ts';
import { MOST_TALKS, talkAmong, talkOf } from './talks.ts';
import { isPossible, pactRules } from './terms.ts';

export const MOST_PACTS = 300;

/** A person, or a computer player. */
type Signer = Pick<Actor, 'personId'>;

type Details = Pick<PactEvent, 'term' | 'reason'>;

/** The news that a proclaimed pact's place is told. */
const PROCLAIMED: readonly PactNews[] = ['sealed', 'left', 'betrayed', 'proclaimed'];

export function pactsOf(match: Match, seat: Seat): Agreement[] {
  return match.pacts.filter(({ status, members }) => status === 'active' && members.includes(seat));
}

/** Those that were ever in force. Proposals belong to the talks, which are never revealed. */
export function wasSealed({ status }: Agreement): boolean {
  return !['proposed', 'countered', 'declined', 'void'].includes(status);
}

/** Those who have yet to answer a proposal. */
export function awaitedBy({ status, signatories, members }: Agreement): Seat[] {
  return status === 'proposed' ? signatories.filter((seat) => !members.includes(seat)) : [];
}

/** Of the receipts for the messages that offer it. */
export function proposalTopic(pactId: number): string {
  return `pact:${pactId}`;
}

function isVoid(match: Match, pact: Agreement): boolean {
  return pact.status === 'proposed' && !(match.talks[pact.talkId]?.open && isPossible(match, pact));
}

/** For a pact with a term that answers for its members, and so can be betrayed ahead of time. */
export function answeringIn(match: Match, { terms }: Agreement): TermRules['orders'] {
  return terms.flatMap((term) => termRules(pactRules(match), term).orders ?? [])[0];
}

/** How a member means to fail a pact at the next attack, if they do. */
export function disloyaltyTo(match: Match, pact: Agreement, seat: Seat): 'plot' | 'order' | undefined {
  if (pact.traitors.includes(seat)) return 'plot';
  return answeringIn(match, pact)?.keep(playerAt(match, seat).orders) === false ? 'order' : undefined;
}

/** One that the seat is part of, or is invited to. */
export function pactOf(match: Match, seat: Seat, pactId: number, status: Agreement['status']): Agreement {
  const pact = match.pacts[pactId];
  if (!pact?.signatories.includes(seat)) decline('not-party');
  if (isVoid(match, pact)) decline('pact-gone', { status: 'void' });
  const seen = pact.status === 'active' && !pact.members.includes(seat) ? 'left' : pact.status;
  return seen === status ? pact : decline('pact-gone', { status: seen });
}

/** A pact outlives its talk, and only an open one reaches those who take no DMs, as a betrayal must. */
function talkFor(match: Match, { talkId, signatories }: Agreement, news: PactNews): number {
  const needsAnother = news === 'betrayed' && !match.talks[talkId]?.open && match.talks.length < MOST_TALKS;
  return needsAnother ? talkAmong(match, [...signatories]).id : talkId;
}

export function announce(draft: Draft, pact: Agreement, seat: Seat, news: PactNews, details: Details = {}): void {
  const word = { type: 'pact', pactId: pact.id, seat, news, ...details } as const;
  draft.tell(talkFor(draft.match, pact, news), word);
  const isPublicAlready = draft.match.diplomacy === 'public';
  if (pact.isProclaimed && PROCLAIMED.includes(news) && !isPublicAlready) draft.post({ kind: 'proclamation', word });
}

export function endPact({ match }: Draft, pact: Agreement, status: 'left' | 'lapsed' | 'betrayed'): void {
  pact.status = status;
  pact.endedAt = match.logged;
}

/** The terms that are neither over, nor the price of a deed that is still to be done. */
export function owedUnder(match: Match, { terms, done = [] }: Agreement): number[] {
  const isPending = (at: number): boolean =>
    termRules(pactRules(match), must(terms[at], 'term')).isOneOff === true && !done.includes(at);
  return terms.flatMap(({ priceOf }, at) =>
    done.includes(at) || (priceOf !== undefined && isPending(priceOf)) ? [] : at,
  );
}

function sign(draft: Draft, pact: Agreement, seat: Seat): void {
  const player = playerAt(draft.match, seat);
  const answering = answeringIn(draft.match, pact);
  if (answering && !answering.keep(player.orders)) player.orders = answering.lifted(player.orders);
  pact.members = pact.signatories.filter((other) => other === seat || pact.members.includes(other));
}

function isAlike(a: Proposal, b: Proposal): boolean {
  const gist = ({ talkId, signatories, terms, rounds, isProclaimed }: Proposal): unknown =>
    JSON.parse(JSON.stringify([talkId, signatories, terms, rounds, isProclaimed === true]));
  return isDeepStrictEqual(gist(a), gist(b));
}

export function propose(draft: Draft, actor: Signer, wanted: Proposal): void {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  const talk = talkOf(match, actor.personId, wanted.talkId);
  const signatories = talk.members.filter((other) => wanted.signatories.includes(other));
  const proposal = { ...wanted, signatories, isProclaimed: wanted.isProclaimed || talk.form === 'public' };
  const sound = signatories.length === wanted.signatories.length && signatories.includes(seat);
  if (!sound || !isPossible(match, proposal)) decline('pact-terms');
  const isRepeat = (other: Agreement): boolean =>
    other.status === 'proposed' && other.members.includes(seat) && isAlike(other, proposal);
  if (match.pacts.some(isRepeat)) return;
  if (match.pacts.length >= MOST_PACTS) decline('too-many-pacts', { max: MOST_PACTS });
  if (proposal.counters !== undefined) pactOf(match, seat, proposal.counters, 'proposed').status = 'countered';
  const pact: Agreement = {
    ...proposal,
    id: match.pacts.length,
    proposer: seat,
    status: 'proposed',
    members: [],
    traitors: [],
    memory: {},
    owed: [],
    honoured: 0,
    betrayedBy: [],
  };
  match.pacts.push(pact);
  sign(draft, pact, seat);
  announce(draft, pact, seat, 'proposed');
}

/** The round in progress is its first, and the set-up counts with round 1. */
function seal(draft: Draft, pact: Agreement): void {
  pact.status = 'active';
  pact.owed = owedUnder(draft.match, pact);
  if (pact.rounds !== null) pact.lastRound = Math.max(1, roundOf(draft.match)) + pact.rounds - 1;
}

export function accept(draft: Draft, actor: Signer, pactId: number, reason?: Reason): void {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  const pact = pactOf(match, seat, pactId, 'proposed');
  if (pact.members.includes(seat)) return;
  sign(draft, pact, seat);
  const isWhole = pact.members.length === pact.signatories.length;
  if (isWhole) seal(draft, pact);
  announce(draft, pact, seat, isWhole ? 'sealed' : 'accepted', { reason });
}

export function reject(draft: Draft, actor: Signer, pactId: number, reason?: Reason): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = pactOf(draft.match, seat, pactId, 'proposed');
  pact.status = 'declined';
  announce(draft, pact, seat, 'declined', { reason });
}

export function leavePact(draft: Draft, actor: Actor, pactId: number): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = pactOf(draft.match, seat, pactId, 'active');
  pact.members = pact.members.filter((member) => member !== seat);
  // The others would go on paying for what they no longer get.
  if (pact.members.length < 2 || pact.terms.some(({ by }) => by === seat)) endPact(draft, pact, 'left');
  announce(draft, pact, seat, 'left');
}

/** Nobody is told. */
export function plotBetrayal(draft: Draft, actor: Signer, pactId: number, betray: boolean): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = pactOf(draft.match, seat, pactId, 'active');
  pact.traitors = [...pact.traitors.filter((traitor) => traitor !== seat), ...(betray ? [seat] : [])];
  if (!betray) sign(draft, pact, seat);
}

/** For a seat that changes hands: nobody betrays for another's reasons. Returns whether it would have. */
export function liftBetrayals(draft: Draft, seat: Seat): boolean {
  const disloyal = pactsOf(draft.match, seat).filter((pact) => disloyaltyTo(draft.match, pact, seat));
  for (const pact of disloyal) {
    pact.traitors = pact.traitors.filter((traitor) => traitor !== seat);
    sign(draft, pact, seat);
  }
  return disloyal.length > 0;
}

export function dropVoidProposals(draft: Draft): void {
  for (const pact of draft.match.pacts.filter((each) => isVoid(draft.match, each))) {
    pact.status = 'void';
    announce(draft, pact, must(pact.members[0], 'proposer'), 'void');
  }
}
