// Standing together: what the term answers when an attack comes (AS-14, AS-16).
import { oneOf, type Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Pact, PactTerm } from '../../../engine/pact.ts';
import type { Deed, TermEffect, TermRules } from '../../pacts.ts';
import type { Event } from '../rules/events.ts';
import { battleOf, defenders, regimentsOf, turnOf } from '../rules/position.ts';
import type { PhaseOf } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { covers, placesOn } from './places.ts';

function defenceIn({ terms, owed }: Pact): PactTerm | undefined {
  return terms.find(({ kind }, at) => kind === 'defence' && owed.includes(at));
}

/** The members whom a pact calls on in the battle in progress. */
function calledOn(view: View, pact: Pact): Seat[] {
  const term = defenceIn(pact);
  const { to } = battleOf(view);
  const applies = term && covers(view, term, to) && ['anyone', turnOf(view).seat].includes(term.args.against ?? '');
  const present = defenders(view, to).filter((seat) => pact.members.includes(seat));
  return applies && present.length > 1 ? present : [];
}

export function pactAllies(view: View, seat: Seat, pacts: readonly Pact[]): { promised: Seat[]; betrayed: Seat[] } {
  const partners = (among: readonly Pact[]): Seat[] => among.flatMap((pact) => calledOn(view, pact));
  return { promised: partners(pacts), betrayed: partners(pacts.filter(({ traitors }) => traitors.includes(seat))) };
}

function lostUnder({ memory }: Pact, seat: Seat): number {
  return Number(memory[`lost${seat}`] ?? 0);
}

/** The seat's part of the losses, under the oldest pact that binds the whole alliance. */
export function pactShare(
  view: View,
  seat: Seat,
  { foe, count }: PhaseOf<'losses'>,
  pacts: readonly Pact[],
): number | undefined {
  const pact = pacts.find((candidate) => foe.every((ally) => calledOn(view, candidate).includes(ally)));
  if (!pact) return undefined;
  if (pact.traitors.includes(seat)) return 0;
  const losses = defenceIn(pact)?.args.losses;
  const dealt: Seat[] = [];
  const taken = (ally: Seat): number => dealt.filter((other) => other === ally).length;
  const left = (ally: Seat): number => regimentsOf(view, ally, battleOf(view).to) - taken(ally);
  const duty = (ally: Seat): number =>
    losses === 'turns' ? -lostUnder(pact, ally) - taken(ally) : Number(losses === ally);
  for (let loss = 0; loss < count; loss++) {
    const able = foe.filter((ally) => left(ally) > 0);
    dealt.push(...best(best(able, duty), left).slice(0, 1));
  }
  return taken(seat);
}

function observe(view: View, pact: Pact, _term: PactTerm, { events }: Deed<Event>): TermEffect {
  const called = view.turn?.battle ? calledOn(view, pact) : [];
  const memory = { ...pact.memory };
  const brokenBy: Seat[] = [];
  let isHonoured = false;
  for (const event of called.length > 0 ? events : []) {
    if (event.type === 'wish' && view.phase.name === 'alliance') {
      const spurned = called.some((other) => other !== event.seat && !event.with.includes(other));
      if (called.includes(event.seat)) memory[`spurned${event.seat}`] = Number(spurned);
    } else if (event.type === 'sides' && view.phase.name === 'alliance') {
      // A secret answer becomes a betrayal only now, when the table sees the sides.
      brokenBy.push(...called.filter((seat) => memory[`spurned${seat}`] === 1));
      isHonoured = event.sides.some((side) => called.every((seat) => side.includes(seat)));
      for (const seat of pact.members) delete memory[`spurned${seat}`];
    } else if (event.type === 'pledged' && view.phase.name === 'losses') {
      const owed = pactShare(view, event.seat, view.phase, [{ ...pact, traitors: [] }]) ?? 0;
      if (event.count < owed && pact.traitors.includes(event.seat)) brokenBy.push(event.seat);
    } else if (event.type === 'losses') {
      for (const { seat, count } of event.losses) {
        if (called.includes(seat)) memory[`lost${seat}`] = lostUnder(pact, seat) + count;
      }
    }
  }
  return { memory, isHonoured, brokenBy };
}

export const defence: TermRules<View, Event> = {
  mutual: 'always',
  places: (view) => placesOn(view, true),
  fields: ({ playing }, _by, members) => [
    oneOf('against', ['anyone', ...playing.filter((seat) => !members.includes(seat))]),
    oneOf('losses', ['turns', 'stronger', ...members]),
  ],
  isMoot: ({ playing }, { args: { against } }) => typeof against === 'number' && !playing.includes(against),
  observe,
  orders: { keep: ({ ally }) => ally !== 'never', lifted: (orders) => ({ ...orders, ally: 'pact' }) },
};
