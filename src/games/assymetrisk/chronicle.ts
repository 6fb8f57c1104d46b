// What reports and simulations measure.
import { sum } from '../../engine/lists.ts';
import type { Chronicle, Fortune } from '../module.ts';
import { chancesOfRoll } from './odds.ts';
import type { Event } from './rules/events.ts';
import { hasRelativeMajority, strength, territoriesWhere } from './rules/position.ts';
import type { View } from './rules/view.ts';

const ROUTINE: readonly Event['type'][] = ['turn', 'moved', 'drew', 'ended', 'voted', 'wishes-in'];

/** Comparisons of dice won. Allies share theirs equally. */
function fortunes(event: Event): Fortune[] {
  if (event.type !== 'roll') return [];
  const chances = chancesOfRoll(event.attack.length, event.defence.length);
  const duels = chances.length - 1;
  const expected = sum(chances.map((chance, won) => chance * won));
  const share = 1 / event.foe.length;
  return [
    { seat: event.seat, got: duels - event.lost, expected },
    ...event.foe.map((seat) => ({ seat, got: event.lost * share, expected: (duels - expected) * share })),
  ];
}

export const chronicle: Chronicle<View, Event> = {
  strength,
  // As a game that ends on points is judged (AS-35).
  merit: (view, seat) => [territoriesWhere(view, seat, hasRelativeMajority).length, strength(view, seat)],
  fortunes,
  isRoutine: ({ type }) => ROUTINE.includes(type),
  role: ({ government }, seat) => (seat === government ? 'government' : 'insurgent'),
};
