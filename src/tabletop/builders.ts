// A game's refusals, actions and offers, checked against its declaration.
import type { Action, Args, NamedField, Offer } from '../engine/decision.ts';
import type { Refusal } from '../engine/game.ts';
import type { ArgumentName, FactsParameter, Given, Refusals, TableSpec, Verb } from './spec.ts';

export type OfferOf<S extends TableSpec, Name extends Verb<S> = Verb<S>> = {
  [Each in Name]: Omit<Offer, 'verb' | 'fields'> & {
    readonly verb: Each;
    readonly fields: readonly NamedField<ArgumentName<S['verbs'][Each]>>[];
  };
}[Name];

export type Fault<S extends TableSpec = TableSpec> = <Reason extends keyof Refusals<S> & string>(
  rule: number,
  reason: Reason,
  ...facts: FactsParameter<Refusals<S>[Reason]>
) => Refusal;

interface Builders<S extends TableSpec> {
  readonly fault: Fault<S>;
  action<Name extends Verb<S>>(verb: Name, args?: Given<S['verbs'][Name]>): Action & { readonly verb: Name };
  offer<Name extends Verb<S>>(verb: Name, ...fields: NamedField<ArgumentName<S['verbs'][Name]>>[]): OfferOf<S, Name>;
}

/** `prefix` starts the numbers of its rules, such as FL. */
export function buildersOf<S extends TableSpec>(prefix: string): Builders<S> {
  const fault = (rule: number, reason: string, facts: Args = {}): Refusal => ({
    rule: `${prefix}-${rule}`,
    reason,
    facts,
  });
  return {
    fault: fault as Fault<S>,
    action: (verb, args) => ({ verb, args: (args ?? {}) as Args }),
    offer: (verb, ...fields) => ({ verb, fields }),
  };
}
