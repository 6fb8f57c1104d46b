// What a player promises not to do on the board: attack the others, or go into a place.
import { type Action, action, type Decision } from '../../../engine/decision.ts';
import type { Duty } from '../../../engine/pact.ts';
import type { TermRules } from '../../pacts.ts';
import { heuristics } from '../orders/index.ts';
import type { Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import type { Placement } from '../rules/heuristics.ts';
import { isPresent } from '../rules/position.ts';
import { openTerritories, roomIn } from '../rules/reserve.ts';
import type { View } from '../rules/view.ts';
import { covers, placesOn } from './places.ts';

/** Where an action sends regiments, if it is one of these. */
function destination({ turn }: View, { verb, args }: Action, verbs: readonly string[]): Territory | undefined {
  if (!verbs.includes(verb)) return undefined;
  const to = verb === 'roll' || verb === 'infiltrate' ? turn?.battle?.to : args.to;
  return to === undefined ? undefined : String(to);
}

/** It covers a whole territory, as whoever stands there may be drawn into the battle (AS-14, AS-15). */
export const truce: TermRules<View, Event> = {
  mutual: 'usually',
  places: (view) => placesOn(view, true),
  breaks(view, duty, deed) {
    const to = destination(view, deed, ['attack', 'roll']);
    return to !== undefined && covers(view, duty, to) && duty.creditors.some((seat) => isPresent(view, seat, to));
  },
};

function spreadWithin(view: View, { seat }: Duty, isAllowed: (territory: Territory) => boolean): Placement[] {
  const reserve = view.phase.name === 'reinforcement' ? view.phase.reserve : 0;
  return heuristics.spread(view, seat, reserve, (to) => (isAllowed(to) ? roomIn(view, seat, to) : 0));
}

/** Reinforcements must be placed, so with no room elsewhere they break nothing. */
function hasRoomElsewhere(view: View, duty: Duty): boolean {
  return openTerritories(view, duty.seat).some((territory) => !covers(view, duty, territory));
}

function goesIn(view: View, duty: Duty, deed: Action): boolean {
  const isPlacing = view.phase.name === 'reinforcement' && hasRoomElsewhere(view, duty);
  if (deed.verb === 'spread')
    return isPlacing && spreadWithin(view, duty, () => true).some(({ to }) => covers(view, duty, to));
  const to = destination(view, deed, ['attack', 'roll', 'infiltrate', 'move', ...(isPlacing ? ['reinforce'] : [])]);
  return to !== undefined && covers(view, duty, to);
}

function placeElsewhere(view: View, duty: Duty, { offers }: Decision): Action | undefined {
  if (offers.every(({ verb }) => verb !== 'reinforce')) return undefined;
  const [first] = spreadWithin(view, duty, (territory) => !covers(view, duty, territory));
  return first && action('reinforce', { ...first });
}

export const keepOut: TermRules<View, Event> = {
  places: (view) => placesOn(view, false),
  breaks: goesIn,
  instead: placeElsewhere,
};
