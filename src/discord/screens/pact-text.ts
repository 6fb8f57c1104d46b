// A pact in words, and its map.
import { must } from '../../engine/lists.ts';
import type { PactTerm } from '../../engine/pact.ts';
import { type TermWords, termRules } from '../../games/pacts.ts';
import { pactRules, placesIn } from '../../host/diplomacy/terms.ts';
import type { Host } from '../../host/host.ts';
import type { Agreement, Proposal } from '../../store/diplomacy-records.ts';
import { type Attachment, pictureFile } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { pactWords } from '../words/pacts.ts';
import { pictureOf } from './board.ts';

type Described = Proposal & Partial<Pick<Agreement, 'lastRound' | 'done' | 'owed' | 'status'>>;

export function termWords(presenter: Presenter, medium: 'message' | 'label' = 'message'): TermWords {
  return pactRules(presenter.match).words(presenter.view, presenter.voice(medium));
}

export function durationOf(
  { language }: Presenter,
  { rounds, lastRound }: Pick<Described, 'rounds' | 'lastRound'>,
): string {
  const say = pactWords.in(language);
  return lastRound === undefined ? say('rounds', { count: rounds ?? 0 }) : say('until', { round: lastRound });
}

function heading(presenter: Presenter, pact: Described): string {
  const publicity = pactWords.in(presenter.language)(pact.isProclaimed ? 'proclaimed' : 'secret');
  return `${presenter.players(pact.signatories)} · ${durationOf(presenter, pact)} · ${publicity}`;
}

function progressOf({ match, language }: Presenter, { terms, done, owed, status }: Described, at: number): string {
  const say = pactWords.in(language);
  const { isSecret } = termRules(pactRules(match), must(terms[at], 'term'));
  if (done?.includes(at)) return ` · ${say(isSecret ? 'done.unseen' : 'done')}`;
  return status === 'active' && owed && !owed.includes(at) ? ` · ${say('dormant')}` : '';
}

function termText(presenter: Presenter, { signatories }: Proposal, term: PactTerm): string {
  const sentence = termWords(presenter).sentence(term, signatories);
  if (term.priceOf === undefined) return sentence;
  return pactWords.in(presenter.language)('price', { number: term.priceOf + 1, sentence });
}

function termLine(presenter: Presenter, pact: Proposal, at: number): string {
  return (pact.terms.length > 1 ? `${at + 1}. ` : '') + termText(presenter, pact, must(pact.terms[at], 'term'));
}

/** For its members, with how far it has come. */
export function describePact(presenter: Presenter, pact: Described): string[] {
  return [
    heading(presenter, pact),
    ...pact.terms.map((_, at) => termLine(presenter, pact, at) + progressOf(presenter, pact, at)),
  ];
}

/** As it was signed, for those who are not in it. */
export function describeSigned(presenter: Presenter, pact: Agreement): string[] {
  return describePact(presenter, { ...pact, done: undefined, owed: undefined });
}

export function kindsIn(presenter: Presenter, { terms }: Proposal): string {
  const words = termWords(presenter, 'label');
  return [...new Set(terms.map(({ kind }) => words.kind(kind).label))].join(' + ');
}

/** One line, for a list. */
export function summaryOf(presenter: Presenter, pact: Agreement): string {
  return `${heading(presenter, pact)} · ${kindsIn(presenter, pact)}`;
}

/** What a counter-proposal changes in the one that it answers. */
export function changesIn(presenter: Presenter, proposal: Proposal): string[] {
  const { match, say, language } = presenter;
  const earlier = match.pacts[proposal.counters ?? -1];
  if (!earlier) return [];
  const own = pactWords.in(language);
  const facets = (pact: Proposal): string[] => [
    presenter.players(pact.signatories),
    durationOf(presenter, { rounds: pact.rounds }),
    own(pact.isProclaimed ? 'proclaimed' : 'secret'),
    ...pact.terms.map((term) => termText(presenter, pact, term)),
  ];
  const was = facets(earlier);
  const now = facets(proposal);
  const changes = [
    ...was.filter((facet) => !now.includes(facet)).map((facet) => `✏️ ~~${facet}~~`),
    ...now.filter((facet) => !was.includes(facet)).map((facet) => `✏️ → ${facet}`),
  ];
  return changes.length > 0 ? changes : [say('pact.unchanged')];
}

/** None where it names no place. */
export async function mapOf(
  host: Host,
  presenter: Presenter,
  pact: Proposal,
  wanted?: () => boolean,
): Promise<Attachment[]> {
  const { match, view, language } = presenter;
  const places = [...new Set(placesIn(pact))];
  if (places.length === 0) return [];
  const { data } = await pictureOf(host, presenter, [], pactRules(match).lens(view, places), wanted);
  const words = termWords(presenter, 'label');
  const names = places.map((place) => words.choice('places', place).label).join(', ');
  return [pictureFile('pact.png', data, pactWords.in(language)('map', { places: names }))];
}
