// Placing pieces one after another, each on the table as the orders before it will leave it.
import { type Action, type Decision, listChoices, type Offer, type Seat, type Value } from '../../engine/decision.ts';
import { isAboutSame, type Order } from '../../engine/orders.ts';
import { stepOf } from '../../engine/steps.ts';
import type { Match } from '../../store/records.ts';
import { ordersIn, writtenLines } from './plans.ts';
import { decisionFor } from './queries.ts';
import { rehearse } from './rehearsal.ts';

export function piecesOf({ fields: [first] }: Offer): Value[] {
  const choices = first?.name === 'from' ? first.choices({}) : undefined;
  return choices ? listChoices(choices) : [];
}

function takesPlace(offer: Offer): boolean {
  const [from] = piecesOf(offer);
  const [, second] = offer.fields.filter(({ aside }) => !aside);
  return from !== undefined && second?.name === 'to' && second.choices({ from })?.open === true;
}

/** The offer of a phase that is mostly about where each piece goes. */
export function placingOffer({ offers: [first], reaction }: Decision): Offer | undefined {
  return first?.preview && !reaction && takesPlace(first) ? first : undefined;
}

/** One order for many pieces, in a phase where each could be placed. */
export function isGroupOffer(decision: Decision, offer: Offer): boolean {
  const isPlaceless = offer.fields.every(({ name }) => name !== 'to');
  return offer.preview !== undefined && isPlaceless && placingOffer(decision) !== undefined;
}

/** The match as the plan's other pieces will leave it, as far as that is certain. It is never stored. */
export function afterOthers(match: Match, seat: Seat, begun: Action): Match {
  const isOther = (order: Order): boolean => order.verb === begun.verb && !isAboutSame(order, begun);
  const others = ordersIn(writtenLines(match, seat)).filter(isOther);
  if (others.length === 0) return match;
  const rehearsed = { ...match, state: rehearse(match, seat, others).state };
  const offer = decisionFor(rehearsed, seat)?.offers.find(({ verb }) => verb === begun.verb);
  return offer && piecesOf(offer).some((piece) => String(piece) === String(begun.args.from)) ? rehearsed : match;
}

/** The match as a group order will find it: after the plan's orders for single pieces, if they leave it anyone. */
export function afterPieces(match: Match, seat: Seat, placing: Offer, group: Action): Match {
  const placed = ordersIn(writtenLines(match, seat)).filter(({ verb }) => verb === placing.verb);
  if (placed.length === 0) return match;
  const rehearsed = { ...match, state: rehearse(match, seat, placed).state };
  const offer = decisionFor(rehearsed, seat)?.offers.find(({ verb }) => verb === group.verb);
  return offer && stepOf(offer, group.args) ? rehearsed : match;
}

/** What would end a phase that stays open once every piece is placed, as for launching fighters. */
export function closingAction(rehearsed: Match, decision: Decision): Action | undefined {
  const placing = placingOffer(decision);
  const then = decisionFor(rehearsed, decision.seat);
  if (!placing || !then || then.offers.some(({ verb }) => verb === placing.verb)) return undefined;
  return Object.keys(then.fallback.args).length === 0 ? then.fallback : undefined;
}

/** The first piece after `last` that has no order, going round. None once an order has been given for the rest. */
export function nextPiece(offer: Offer, orders: readonly Order[], last?: Value): Value | undefined {
  const pieces = piecesOf(offer);
  const ordered = new Set(orders.map(({ args }) => String(args.from)));
  const named = new Set(pieces.map(String));
  if (orders.some(({ args }) => !named.has(String(args.from)))) return undefined;
  const start = pieces.findIndex((piece) => String(piece) === String(last)) + 1;
  return [...pieces.slice(start), ...pieces.slice(0, start)].find((piece) => !ordered.has(String(piece)));
}
