// Defensive alliances and their losses (AS-14, AS-16).
import { action, between, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import { best, must, subsets, sum } from '../../../engine/lists.ts';
import { readCount } from './arguments.ts';
import { battleSitting, fullLosses, pressOn, takeLosses } from './battle.ts';
import type { Loss } from './events.ts';
import type { PhaseRules, Play } from './play.ts';
import { battleOf, defenders, pooled, regimentsOf, sideValue } from './position.ts';
import { refuse } from './refusals.ts';
import type { PhaseOf, Position, Side } from './state.ts';

function besieged(position: Position): Seat[] {
  return defenders(position, battleOf(position).to);
}

function possibleAllies(position: Position, seat: Seat): Side[] {
  return subsets(besieged(position).filter((other) => other !== seat));
}

/** Groups in which everyone wants everyone else; where they overlap, the larger forms first, then the stronger. */
function formSides(position: Position, wishes: readonly (Side | null)[]): Side[] {
  const consent = (group: Side): boolean =>
    group.every((seat) => group.every((other) => other === seat || wishes[seat]?.includes(other)));
  const sides: Side[] = [];
  for (let free = besieged(position); free.length > 0; ) {
    const largest = best(subsets(free).filter(consent), (group) => group.length);
    const side = must(best(largest, (group) => pooled(position, group, battleOf(position).to))[0], 'side');
    sides.push(side);
    free = free.filter((seat) => !side.includes(seat));
  }
  return sides;
}

export function hearWishes(play: Play, phase: PhaseOf<'alliance'>): void {
  play.enter(phase);
  if (alliance.asks(play.state, phase).length > 0) return;
  const sides = formSides(play.state, phase.wishes);
  play.updateBattle({ sides });
  play.announce({ type: 'sides', territory: battleOf(play.state).to, sides });
  pressOn(play, phase.assault);
}

export const alliance: PhaseRules<'alliance'> = {
  rule: 14,
  asks: (state, { wishes }) => besieged(state).filter((seat) => wishes[seat] === null),
  decision: (state, seat) => ({
    sitting: battleSitting(state, 'alliance'),
    offers: [offer('ally', oneOf('with', possibleAllies(state, seat).map(sideValue)))],
    fallback: action('ally', { with: sideValue([]) }),
    reaction: true,
    among: besieged(state),
  }),
  verbs: {
    ally(play, seat, args, phase) {
      const wish = possibleAllies(play.state, seat).find((side) => sideValue(side) === args.with) ?? refuse(14, 'ally');
      play.whisper(seat, { type: 'wish', seat, with: wish });
      hearWishes(play, { ...phase, wishes: phase.wishes.with(seat, wish) });
    },
  },
};

function mostToPledge(position: Position, seat: Seat, count: number): number {
  return Math.min(count, regimentsOf(position, seat, battleOf(position).to));
}

/** Deals losses one at a time, each to whoever is then strongest, within what each may take. */
function strongestFirst(
  position: Position,
  foe: Side,
  count: number,
  limit: (seat: Seat) => number = (seat) => mostToPledge(position, seat, count),
): Loss[] {
  const taken = new Map<Seat, number>();
  const takenBy = (seat: Seat): number => taken.get(seat) ?? 0;
  for (let dealt = 0; dealt < count; dealt++) {
    const able = foe.filter((seat) => takenBy(seat) < limit(seat));
    const [seat] = best(able, (ally) => regimentsOf(position, ally, battleOf(position).to) - takenBy(ally));
    if (seat !== undefined) taken.set(seat, takenBy(seat) + 1);
  }
  return foe.map((seat) => ({ seat, count: takenBy(seat) }));
}

function disagree(play: Play, { assault, foe, count }: PhaseOf<'losses'>): void {
  takeLosses(play, assault, foe, fullLosses(play.state, foe, count), true);
}

export const losses: PhaseRules<'losses'> = {
  rule: 16,
  asks: (_state, { foe, pledges }) => foe.filter((seat) => pledges[seat] === null),
  decision(state, seat, { foe, count }) {
    const share = must(
      strongestFirst(state, foe, count).find((loss) => loss.seat === seat),
      'ally',
    );
    return {
      sitting: battleSitting(state, 'losses'),
      offers: [
        offer('share', { name: 'count', choices: () => between(0, mostToPledge(state, seat, count)) }),
        offer('disagree'),
      ],
      fallback: action('share', { count: share.count }),
      reaction: true,
    };
  },
  verbs: {
    share(play, seat, args, phase) {
      const { assault, foe, count } = phase;
      const pledge = readCount(args.count, 0, mostToPledge(play.state, seat, count), 16);
      const pledges = phase.pledges.with(seat, pledge);
      const pledgeOf = (ally: Seat): number => pledges[ally] ?? 0;
      play.announce({ type: 'pledged', seat, count: pledge });
      if (foe.some((ally) => pledges[ally] === null)) play.enter({ ...phase, pledges });
      else if (sum(foe.map(pledgeOf)) < count) disagree(play, phase);
      else takeLosses(play, assault, foe, strongestFirst(play.state, foe, count, pledgeOf), false);
    },
    disagree: (play, _seat, _args, phase) => disagree(play, phase),
  },
};
