import type { Seat } from '../../engine/decision.ts';
import type { PactTerm } from '../../engine/pact.ts';
import type { Proposal } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { markOf } from '../marks.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender } from '../match/queries.ts';
import { pactOf, propose } from './pacts.ts';
import { talkOf } from './talks.ts';
import { DURATIONS, MOST_PLACES, MOST_TERMS, pactRules, partnersOf, placesIn, Terms } from './terms.ts';

/** `part` is one of the pact's own, or of the term `at`: `kind`, `by`, `places`, `price`, or one of its fields. */
export interface Amendment {
  readonly at: number;
  readonly part: string;
  readonly value: string;
}

/** Lets a button act on the proposal that it was shown with, and on no other. */
export function markOfProposal(proposal: Proposal): string {
  return markOf(proposal, 8);
}

/** Without a term, and with the prices still pointing at what they paid for. */
function without(terms: readonly PactTerm[], at: number): PactTerm[] {
  return terms.toSpliced(at, 1).map(({ priceOf, ...term }) => {
    if (priceOf === undefined || priceOf === at) return term;
    return { ...term, priceOf: priceOf > at ? priceOf - 1 : priceOf };
  });
}

/** With what no longer fits dropped, or put back to its usual value. */
function mended(match: Match, { seat, personId }: { seat: Seat; personId: string }, proposal: Proposal): Proposal {
  const able = partnersOf(match, seat, talkOf(match, personId, proposal.talkId).members);
  if (able.length < 2) decline('no-partner');
  const wanted = able.filter((other) => other === seat || proposal.signatories.includes(other));
  const signatories = wanted.length > 1 ? wanted : able;
  const choices = new Terms(match, signatories);
  let terms = proposal.terms;
  for (let at = terms.length - 1; at >= 0; at--) {
    const term = terms[at];
    if (term && !choices.canFollow(term, terms.slice(0, at))) terms = without(terms, at);
  }
  const [usual = decline('pact-terms')] = choices.kinds([]);
  return {
    ...proposal,
    signatories,
    terms: terms.length > 0 ? terms.map((term) => choices.mended(term)) : [choices.usual(usual, [], seat)],
    isProclaimed: match.diplomacy === 'public' || proposal.isProclaimed === true,
  };
}

export function composeFrom(draft: Draft, { personId }: Actor, proposal: Proposal): void {
  const player = contender(draft.match, personId);
  pactRules(draft.match);
  player.proposal = mended(draft.match, player, proposal);
}

/** One that was left unsent in this talk is taken up again. */
export function beginProposal(draft: Draft, actor: Actor, talkId: number): void {
  const { proposal } = contender(draft.match, actor.personId);
  const isUnsent = proposal?.talkId === talkId && proposal.counters === undefined;
  composeFrom(draft, actor, isUnsent ? proposal : { talkId, signatories: [], terms: [], rounds: null });
}

export function beginCounter(draft: Draft, actor: Actor, pactId: number): void {
  const { seat } = contender(draft.match, actor.personId);
  const { talkId, signatories, terms, rounds, isProclaimed } = pactOf(draft.match, seat, pactId, 'proposed');
  composeFrom(draft, actor, { talkId, signatories, terms, rounds, isProclaimed, counters: pactId });
}

function shown(match: Match, actor: Actor, mark: string): Proposal {
  const { proposal } = contender(match, actor.personId);
  return proposal && markOfProposal(proposal) === mark ? proposal : decline('stale');
}

function toggled({ places }: PactTerm, place: string): string[] {
  if (place === '') return [];
  return places.includes(place) ? places.filter((each) => each !== place) : [...places, place];
}

function amendedTerm(
  choices: Terms,
  terms: readonly PactTerm[],
  author: Seat,
  { at, part, value }: Amendment,
): PactTerm {
  const term = terms[at] ?? decline('stale');
  const others = terms.toSpliced(at, 1);
  switch (part) {
    case 'kind':
      if (!choices.kinds(others).includes(value)) decline('stale');
      return value === term.kind ? term : { ...choices.usual(value, others, author), priceOf: term.priceOf };
    case 'by': {
      const by = choices.debtors(term.kind, others).find((each) => String(each) === value) ?? decline('stale');
      // Whom it favours usually depends on who owes it.
      return by === term.by ? term : { ...term, by, args: {} };
    }
    case 'places':
      return { ...term, places: toggled(term, value) };
    case 'price':
      return { ...term, priceOf: [...terms.keys()].find((other) => other < at && String(other) === value) };
    default:
      return { ...term, args: { ...term.args, [part]: value } };
  }
}

function amended(match: Match, author: Seat, proposal: Proposal, amendment: Amendment): Proposal {
  const { at, part, value } = amendment;
  const { terms, signatories } = proposal;
  const choices = new Terms(match, signatories);
  switch (part) {
    case 'who':
      return { ...proposal, signatories: [...value].map(Number) };
    case 'rounds':
      return { ...proposal, rounds: DURATIONS.find((rounds) => String(rounds) === value) ?? null };
    case 'proclaimed':
      return { ...proposal, isProclaimed: value === 'yes' };
    case 'add':
      if (terms.length >= MOST_TERMS || !choices.kinds(terms).includes(value)) decline('stale');
      return { ...proposal, terms: [...terms, choices.usual(value, terms, author)] };
    case 'remove':
      return { ...proposal, terms: without(terms, at) };
    default:
      return { ...proposal, terms: terms.with(at, amendedTerm(choices, terms, author, amendment)) };
  }
}

export function amendProposal(draft: Draft, actor: Actor, mark: string, amendment: Amendment): void {
  const { match } = draft;
  const proposal = amended(match, contender(match, actor.personId).seat, shown(match, actor, mark), amendment);
  if (placesIn(proposal).length > MOST_PLACES) decline('too-many-places', { max: MOST_PLACES });
  composeFrom(draft, actor, proposal);
}

export function sendProposal(draft: Draft, actor: Actor, mark: string): Proposal {
  const proposal = shown(draft.match, actor, mark);
  propose(draft, actor, proposal);
  contender(draft.match, actor.personId).proposal = undefined;
  return proposal;
}
