// Which territories can be chosen now.

import type { Action, Args, Decision } from '../../../engine/decision.ts';
import { legalTerritories } from '../orders/offered.ts';
import type { Territory } from '../rules/board.ts';
import { LINES } from './aiming.ts';

const PLACES = ['from', 'to', 'territory'];

/** Once there is an origin, the territories that are not lit are dimmed. */
export interface Lighting {
  readonly lit: ReadonlySet<Territory>;
  readonly origin?: Territory;
  readonly chosen?: Territory;
}

/** A field that takes a territory. */
export interface Asked {
  readonly verb: string;
  readonly field: string;
  readonly given: Args;
}

export function originsIn(decision: Decision | undefined): Territory[] {
  return LINES.flatMap((verb) => legalTerritories(decision, verb, 'from'));
}

export function originOf(begun: Action | undefined): Territory | undefined {
  return begun && LINES.includes(begun.verb) ? begun.args.from?.toString() : undefined;
}

/** Of the offer that the panel is on, if it takes a territory. Choosing another drops the count. */
export function askedIn({ offers }: Decision, begun: Action | undefined): Asked | undefined {
  const offer = offers.find(({ verb }) => verb === begun?.verb) ?? offers[0];
  const field = offer?.fields.find(({ name }) => PLACES.includes(name))?.name;
  if (!offer || !field) return undefined;
  const kept = Object.entries(begun?.args ?? {}).filter(([name]) => name !== field && name !== 'count');
  return { verb: offer.verb, field, given: Object.fromEntries(kept) };
}

export function lightingOf(decision: Decision, begun: Action | undefined): Lighting | undefined {
  const origin = originOf(begun);
  const chosen = (begun?.args.territory ?? begun?.args.to)?.toString();
  if (origin !== undefined) {
    const targets = LINES.flatMap((verb) => legalTerritories(decision, verb, 'to', { from: origin }));
    return { origin, chosen, lit: new Set(targets) };
  }
  const asked = decision.kind === 'combat' ? undefined : askedIn(decision, begun);
  const lit = asked ? legalTerritories(decision, asked.verb, asked.field, asked.given) : originsIn(decision);
  return lit.length > 0 ? { lit: new Set(lit), chosen } : undefined;
}
