// What each action does to the pacts in force.
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { debtorsOf, dutiesUnder, type Reason } from '../../engine/pact.ts';
import { type Deed, type TermEffect, termRules } from '../../games/pacts.ts';
import type { Agreement, Breach } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';
import { playerAt, roundOf, stillPlaying, viewFor } from '../match/queries.ts';
import { characterIn, mindOf } from './minds.ts';
import { announce, endPact, owedUnder } from './pacts.ts';
import { pactRules } from './terms.ts';

interface Witnessed extends Deed {
  /** The state that it was done in. */
  readonly before: unknown;
  /** The rules left no other choice. */
  readonly isForced: boolean;
}

function effectOn({ match, module }: Draft, pact: Agreement, at: number, deed: Witnessed): TermEffect {
  const term = must(pact.terms[at], 'term');
  const rules = termRules(pactRules(match), term);
  const view = module.rules.view(deed.before, 'spectator');
  const duty = dutiesUnder(term, pact.members).find(({ seat }) => seat === deed.seat);
  const effect = rules.observe?.(view, pact, term, deed) ?? {};
  if (effect.brokenBy) return effect;
  return { ...effect, brokenBy: duty && !deed.isForced && rules.breaks?.(view, duty, deed.action) ? [deed.seat] : [] };
}

/** Whether a term can still come into play. A price cannot once the deed that it pays for cannot. */
function isLive(draft: Draft, pact: Agreement, at: number): boolean {
  const { match } = draft;
  const term = must(pact.terms[at], 'term');
  const isMoot = termRules(pactRules(match), term).isMoot?.(viewFor(match, 'spectator'), term);
  const hasDebtor = debtorsOf(term, pact.members).some((seat) => stillPlaying(match).includes(seat));
  if (isMoot || !hasDebtor || pact.done?.includes(at)) return false;
  return pact.owed.includes(at) || isLive(draft, pact, must(term.priceOf, 'price'));
}

function hasLapsed(draft: Draft, pact: Agreement): boolean {
  const playing = pact.members.filter((seat) => stillPlaying(draft.match).includes(seat));
  const isSpent = pact.terms.every((_, at) => !isLive(draft, pact, at));
  return roundOf(draft.match) > (pact.lastRound ?? Infinity) || playing.length < 2 || isSpent;
}

/** A computer player's last word: the traitor's if it is one, or else that of one whom they betrayed. */
function commentOn(match: Match, pact: Agreement, traitor: Seat): Reason | undefined {
  const speakers = [traitor, ...pact.members].filter((seat) => stillPlaying(match).includes(seat));
  const [mind] = speakers.flatMap((seat) => mindOf(match, seat) ?? []);
  return mind && characterIn(match)?.comment(viewFor(match, mind.seat), mind, pact, traitor);
}

function witnessPact(draft: Draft, pact: Agreement, deed: Witnessed): void {
  const { match, module } = draft;
  const { round } = module.rules.progress(deed.before);
  const breach = (seat: Seat, term: number): Breach => ({
    seat,
    term,
    round,
    logged: match.logged,
    ...(playerAt(match, seat).lender && { isByStandIn: true }),
  });
  const broken = new Map<Seat, number>();
  const done: number[] = [];
  for (const term of pact.owed) {
    const { memory = pact.memory, isHonoured, isDone, brokenBy = [], unseen = [] } = effectOn(draft, pact, term, deed);
    const breaches = [
      ...brokenBy.map((seat) => breach(seat, term)),
      ...unseen.map((seat) => ({ ...breach(seat, term), isUnseen: true })),
    ];
    pact.memory = memory;
    if (isHonoured) pact.honoured += 1;
    if (breaches.length > 0) pact.breaches = [...(pact.breaches ?? []), ...breaches];
    for (const seat of brokenBy) broken.set(seat, term);
    if (isDone && brokenBy.length === 0) done.push(term);
  }
  if (done.length > 0) {
    pact.done = [...(pact.done ?? []), ...done];
    pact.owed = owedUnder(match, pact);
  }
  if (broken.size > 0) {
    pact.betrayedBy = [...broken.keys()];
    endPact(draft, pact, 'betrayed');
    for (const [seat, term] of broken)
      announce(draft, pact, seat, 'betrayed', { term, reason: commentOn(match, pact, seat) });
  } else if (hasLapsed(draft, pact)) {
    endPact(draft, pact, 'lapsed');
    announce(draft, pact, must(pact.members[0], 'member'), 'lapsed');
  } else if (done.length > 0) announce(draft, pact, must(pact.members[0], 'member'), 'done');
}

export function witness(draft: Draft, deed: Witnessed): void {
  for (const pact of draft.match.pacts) if (pact.status === 'active') witnessPact(draft, pact, deed);
}

/** What a pact's members have been told of cannot be taken back. */
export function hasToldOfPact({ messages }: Draft): boolean {
  return messages.some(({ contents }) => contents.kind === 'talk' && contents.word.type === 'pact');
}
