// The life of a pact, from proposal to its end. What its terms mean is the game's business.
import { type Args, isOffered, type Offer, offer, type Seat } from '../../engine/decision.ts';
import type { Told } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { moduleOf } from '../../games/index.ts';
import type { PactRules } from '../../games/module.ts';
import type { Agreement, Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, playerAt, stillPlaying, viewFor } from '../match/queries.ts';
import type { PactNews } from '../outbox/messages.ts';
import { talkOf } from './talks.ts';

export const MOST_PACTS = 300;

/** A person, or a computer player. */
type Signer = Pick<Actor, 'personId'>;

function rulesOf(match: Match): PactRules {
  return moduleOf(match.game).pacts ?? decline('no-pacts');
}

export function pactsOf(match: Match, seat: Seat): Agreement[] {
  return match.pacts.filter(({ status, members }) => status === 'active' && members.includes(seat));
}

export function termsOffered(match: Match, signatories: readonly Seat[]): Offer {
  return offer('pact', ...rulesOf(match).terms(viewFor(match, 'spectator'), signatories));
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

function areTermsPossible(match: Match, { signatories, terms }: Pick<Agreement, 'signatories' | 'terms'>): boolean {
  const offers = [termsOffered(match, signatories)];
  const playing = stillPlaying(match);
  return signatories.every((seat) => playing.includes(seat)) && isOffered({ offers }, { verb: 'pact', args: terms });
}

function isVoid(match: Match, pact: Agreement): boolean {
  return pact.status === 'proposed' && !(match.talks[pact.talkId]?.open && areTermsPossible(match, pact));
}

/** How a member means to fail a pact at the next attack, if they do. */
export function disloyaltyTo(match: Match, pact: Agreement, seat: Seat): 'plot' | 'order' | undefined {
  if (pact.traitors.includes(seat)) return 'plot';
  return rulesOf(match).keeps(playerAt(match, seat).orders) ? undefined : 'order';
}

/** One that the seat is part of, or is invited to. */
export function pactOf(match: Match, seat: Seat, pactId: number, status: Agreement['status']): Agreement {
  const pact = match.pacts[pactId];
  if (!pact?.signatories.includes(seat)) decline('not-party');
  if (isVoid(match, pact)) decline('pact-gone', { status: 'void' });
  const seen = pact.status === 'active' && !pact.members.includes(seat) ? 'left' : pact.status;
  return seen === status ? pact : decline('pact-gone', { status: seen });
}

function announce(draft: Draft, pact: Agreement, seat: Seat, news: PactNews): void {
  draft.tell(pact.talkId, { type: 'pact', pactId: pact.id, seat, news });
}

function sign(draft: Draft, pact: Agreement, seat: Seat): void {
  const player = playerAt(draft.match, seat);
  player.orders = rulesOf(draft.match).signed(player.orders);
  pact.members = pact.signatories.filter((other) => other === seat || pact.members.includes(other));
}

export interface Proposal {
  readonly talkId: number;
  readonly signatories: readonly Seat[];
  readonly terms: Args;
  /** The proposal that this one answers. */
  readonly counters?: number;
}

export function propose(draft: Draft, actor: Signer, { talkId, signatories, terms, counters }: Proposal): void {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  const parties = talkOf(match, actor.personId, talkId).members.filter((other) => signatories.includes(other));
  const sound = parties.length > 1 && parties.length === signatories.length && parties.includes(seat);
  if (!sound || !areTermsPossible(match, { signatories: parties, terms })) decline('pact-terms');
  const same = (other: Agreement): boolean =>
    other.status === 'proposed' &&
    other.talkId === talkId &&
    JSON.stringify([other.signatories, other.terms]) === JSON.stringify([parties, terms]);
  if (match.pacts.some((other) => same(other) && other.members.includes(seat))) return;
  if (match.pacts.length >= MOST_PACTS) decline('too-many-pacts', { max: MOST_PACTS });
  if (counters !== undefined) pactOf(match, seat, counters, 'proposed').status = 'countered';
  const pact: Agreement = {
    id: match.pacts.length,
    talkId,
    signatories: parties,
    terms,
    proposer: seat,
    counters,
    status: 'proposed',
    members: [],
    traitors: [],
    memory: {},
    honoured: 0,
    betrayedBy: [],
  };
  match.pacts.push(pact);
  sign(draft, pact, seat);
  announce(draft, pact, seat, 'proposed');
}

export function accept(draft: Draft, actor: Signer, pactId: number): void {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  const pact = pactOf(match, seat, pactId, 'proposed');
  if (pact.members.includes(seat)) return;
  sign(draft, pact, seat);
  if (pact.members.length === pact.signatories.length) {
    pact.status = 'active';
    pact.memory = rulesOf(match).seal(viewFor(match, 'spectator'), pact.terms);
  }
  announce(draft, pact, seat, pact.status === 'active' ? 'sealed' : 'accepted');
}

export function reject(draft: Draft, actor: Signer, pactId: number): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = pactOf(draft.match, seat, pactId, 'proposed');
  pact.status = 'declined';
  announce(draft, pact, seat, 'declined');
}

export function leavePact(draft: Draft, actor: Actor, pactId: number): void {
  const { seat } = contender(draft.match, actor.personId);
  const pact = pactOf(draft.match, seat, pactId, 'active');
  pact.members = pact.members.filter((member) => member !== seat);
  if (pact.members.length < 2) pact.status = 'left';
  announce(draft, pact, seat, 'left');
}

/** Nobody is told. */
export function plotBetrayal(draft: Draft, actor: Actor, pactId: number, betray: boolean): void {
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

/** Brings every pact in force up to date with one action. */
export function witness(draft: Draft, before: unknown, told: readonly Told[]): void {
  const { match, module } = draft;
  const events = told.map(({ event }) => event);
  for (const pact of match.pacts.filter(({ status }) => status === 'active')) {
    const { memory, honoured, betrayedBy } = rulesOf(match).observe(
      module.rules.view(before, 'spectator'),
      pact,
      events,
    );
    pact.memory = memory;
    if (honoured) pact.honoured += 1;
    if (betrayedBy.length > 0) {
      Object.assign(pact, { status: 'betrayed', betrayedBy });
      for (const seat of betrayedBy) {
        announce(draft, pact, seat, 'betrayed');
        draft.notify('betrayal', [seat, ...pact.members.filter((member) => member !== seat)]);
      }
    } else if (rulesOf(match).hasLapsed(viewFor(match, 'spectator'), pact)) {
      pact.status = 'lapsed';
      announce(draft, pact, must(pact.members[0], 'member'), 'lapsed');
    }
  }
}
