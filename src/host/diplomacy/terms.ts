// Which terms a proposal can have, on the table as it is now.
import { type Field, isOffered, listChoices, offer, type Seat } from '../../engine/decision.ts';
import { sum } from '../../engine/lists.ts';
import { debtorsOf, type PactTerm } from '../../engine/pact.ts';
import { moduleOf } from '../../games/index.ts';
import { type PactRules, type Places, termRules } from '../../games/pacts.ts';
import type { Proposal } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { stillPlaying, viewFor } from '../match/queries.ts';

/** So that a whole pact fits in one message. */
export const MOST_TERMS = 5;
export const MOST_PLACES = 16;
export const DURATIONS = [null, 1, 2, 3, 5, 10] as const;

export function pactRules({ game }: Match): PactRules {
  return moduleOf(game).pacts ?? decline('no-pacts');
}

export function placesIn({ terms }: Pick<Proposal, 'terms'>): string[] {
  return terms.flatMap(({ places }) => places);
}

/** Those among `seats` with whom a seat can sign, itself included. */
export function partnersOf(match: Match, seat: Seat, seats: readonly Seat[]): Seat[] {
  const { pacts } = moduleOf(match.game);
  if (!pacts) return [];
  const view = viewFor(match, 'spectator');
  return seats.filter((other) => stillPlaying(match).includes(other) && (pacts.maySign?.(view, seat, other) ?? true));
}

/** The choices for the terms of a pact among some players. `others` are the terms beside the one in question. */
export class Terms {
  private readonly rules: PactRules;
  private readonly view: unknown;

  constructor(
    match: Match,
    private readonly members: readonly Seat[],
  ) {
    this.rules = pactRules(match);
    this.view = viewFor(match, 'spectator');
  }

  kinds(others: readonly PactTerm[]): string[] {
    return Object.keys(this.rules.terms).filter(
      (kind) => this.debtors(kind, others).length > 0 && this.places(kind)?.single.length !== 0,
    );
  }

  /** Nobody owes two terms of one kind. */
  debtors(kind: string, others: readonly PactTerm[]): PactTerm['by'][] {
    const { mutual, mayOwe } = termRules(this.rules, { kind });
    const bound = others.flatMap((other) => (other.kind === kind ? debtorsOf(other, this.members) : []));
    const free = this.members.filter((seat) => !bound.includes(seat) && (mayOwe?.(this.view, seat) ?? true));
    const all = free.length === this.members.length ? (['all'] as const) : [];
    return mutual === 'always' ? [...all] : [...all, ...free];
  }

  fields({ kind, by }: Pick<PactTerm, 'kind' | 'by'>): readonly Field[] {
    return termRules(this.rules, { kind }).fields?.(this.view, by, this.members) ?? [];
  }

  places(kind: string): Places | undefined {
    return termRules(this.rules, { kind }).places?.(this.view, this.members);
  }

  lacksPlaces({ kind, places }: PactTerm): boolean {
    return places.length === 0 && this.places(kind)?.isOptional === false;
  }

  /** A new term. It falls on everyone if that is usual, else on someone who owes nothing yet, the author first. */
  usual(kind: string, others: readonly PactTerm[], author: Seat): PactTerm {
    const debtors = this.debtors(kind, others);
    const idle = [author, ...this.members].filter((seat) => others.every(({ by }) => by !== seat));
    const preferred = [...(termRules(this.rules, { kind }).mutual ? (['all'] as const) : []), ...idle, author];
    const by = preferred.find((each) => debtors.includes(each)) ?? debtors.at(-1) ?? 'all';
    return this.mended({ kind, by, args: {}, places: [] });
  }

  /** With the usual value for each that is not possible, and without the places that are not. */
  mended(term: PactTerm): PactTerm {
    const args = this.fields(term).map(({ name, choices }) => {
      const values = listChoices(choices({}) ?? {});
      return [name, values.find((value) => String(value) === String(term.args[name])) ?? values[0]];
    });
    return {
      ...term,
      args: Object.fromEntries(args),
      places: term.places.filter((place) => this.hasPlace(term, place)),
    };
  }

  /** Whether it can follow these, but for any places that it has yet to name. */
  canFollow(term: PactTerm, earlier: readonly PactTerm[]): boolean {
    return this.kinds(earlier).includes(term.kind) && this.debtors(term.kind, earlier).includes(term.by);
  }

  arePossible(terms: readonly PactTerm[]): boolean {
    const isSound = (term: PactTerm, at: number): boolean =>
      this.canFollow(term, terms.slice(0, at)) &&
      isOffered({ offers: [offer('term', ...this.fields(term))] }, { verb: 'term', args: term.args }) &&
      term.places.every((place) => this.hasPlace(term, place)) &&
      !this.lacksPlaces(term) &&
      (term.priceOf ?? -1) < at;
    const places = sum(terms.map((term) => term.places.length));
    return terms.length > 0 && terms.length <= MOST_TERMS && places <= MOST_PLACES && terms.every(isSound);
  }

  private hasPlace({ kind }: PactTerm, place: string): boolean {
    const { groups = [], single = [] } = this.places(kind) ?? {};
    return groups.includes(place) || single.includes(place);
  }
}

export function isPossible(match: Match, { signatories, terms }: Pick<Proposal, 'signatories' | 'terms'>): boolean {
  const [first = 0] = signatories;
  const areAble = signatories.length > 1 && partnersOf(match, first, signatories).length === signatories.length;
  return areAble && new Terms(match, signatories).arePossible(terms);
}
