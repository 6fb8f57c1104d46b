// The first release had one kind of pact, of defence, whose choices were all its `terms`.
import type { Args } from '../engine/decision.ts';
import type { Agreement, Proposal } from './diplomacy-records.ts';

export function defencePact({ where = 'everywhere', rounds, ...args }: Args): Pick<Proposal, 'terms' | 'rounds'> {
  return {
    terms: [{ kind: 'defence', by: 'all', args, places: where === 'everywhere' ? [] : [String(where)] }],
    rounds: typeof rounds === 'number' ? rounds : null,
  };
}

/** What a pact says of defence, in the form that exports have always given as its `terms`. */
export function defenceTerms({ terms, rounds }: Proposal): Args {
  const defence = terms.find(({ kind }) => kind === 'defence');
  return defence ? { where: defence.places.join() || 'everywhere', ...defence.args, rounds: rounds ?? 'forever' } : {};
}

export function pactFrom(stored: Agreement | (Omit<Agreement, 'terms'> & { terms: Args })): Agreement {
  if (Array.isArray(stored.terms)) return stored as Agreement;
  const { lastRound, ...memory } = stored.memory;
  return {
    ...stored,
    ...defencePact(stored.terms as Args),
    memory,
    owed: [0],
    lastRound: Number(lastRound) || undefined,
  };
}
