// AS-5 with chosen placement: all the insurgents wish at once, in secret, and the referee deals their regiments in turn.
import { action, between, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import { must, sum, upTo } from '../../../engine/lists.ts';
import { readCount, readTerritory } from './arguments.ts';
import type { Territory } from './board.ts';
import type { PhaseRules, Play } from './play.ts';
import { governor, rivalRegiments } from './position.ts';
import { refuse } from './refusals.ts';
import { contestedIslands, endSetUp } from './setup.ts';
import type { PhaseOf, Position } from './state.ts';

type Wishing = PhaseOf<'placement'>;

function wishesOf({ wishes }: Wishing, seat: Seat): readonly Territory[] {
  return wishes[seat] ?? [];
}

function wishesLeft(phase: Wishing, seat: Seat): number {
  return (phase.shares[seat] ?? 0) - wishesOf(phase, seat).length;
}

/** Anywhere, until only just enough regiments remain to contest the islands (AS-6). */
function placeable(position: Position, regiments: number): readonly Territory[] {
  const bare = contestedIslands(position).filter((id) => rivalRegiments(position, governor(position), id) === 0);
  return regiments > bare.length ? position.board.territories : bare;
}

/** Round the table, one regiment each, as long as any is left. */
function orderOfDeal({ seat: first, shares }: Wishing): Seat[] {
  const seats = upTo(shares.length).map((offset) => (first + offset) % shares.length);
  return upTo(Math.max(...shares)).flatMap((lap) => seats.filter((seat) => (shares[seat] ?? 0) > lap));
}

function refereesChoice({ state, moves, heuristics }: Play, seat: Seat, open: readonly Territory[]): Territory {
  const { args } = moves.take(['place'], () => action('place', { to: heuristics.placement(state, seat, open) }));
  const to = readTerritory(state, args.to);
  return open.includes(to) ? to : refuse(6, 'island-first', { territory: must(open[0], 'island') });
}

function deal(play: Play, phase: Wishing): void {
  const waiting = phase.wishes.map((wishes) => [...wishes]);
  const overruled: [Seat, Territory][] = [];
  play.announce({ type: 'wishes-dealt' });
  for (const [dealt, seat] of orderOfDeal(phase).entries()) {
    const open = placeable(play.state, sum(phase.shares) - dealt);
    const wish = waiting[seat]?.shift();
    const to = wish !== undefined && open.includes(wish) ? wish : refereesChoice(play, seat, open);
    if (wish !== undefined && wish !== to) overruled.push([seat, to]);
    play.announce({ type: 'placed', seat, to, count: 1 });
  }
  for (const [seat, to] of overruled) play.announce({ type: 'overruled', seat, to });
  endSetUp(play);
}

function handIn(play: Play, seat: Seat, phase: Wishing): void {
  const later = { ...phase, ready: [...phase.ready, seat] };
  play.announce({ type: 'wishes-in', seat });
  if (placement.asks(play.state, later).length > 0) play.enter(later);
  else deal(play, later);
}

export const placement: PhaseRules<'placement'> = {
  rule: 5,
  asks: ({ playing }, { shares, ready }) => playing.filter((seat) => shares[seat] !== 0 && !ready.includes(seat)),
  decision(state, seat, phase) {
    const place = offer('place', oneOf('to', state.board.territories), {
      name: 'count',
      aside: true,
      choices: () => ({ ...between(1, wishesLeft(phase, seat)), usual: 1 }),
    });
    const recall = wishesOf(phase, seat).length > 0 ? [offer('recall')] : [];
    return {
      sitting: `placement:${state.playing.length}`,
      offers: [place, offer('spread'), ...recall],
      fallback: action('spread'),
    };
  },
  verbs: {
    place(play, seat, args, phase) {
      const to = readTerritory(play.state, args.to);
      const count = readCount(args.count, 1, wishesLeft(phase, seat), 5);
      const own = [...wishesOf(phase, seat), ...upTo(count).map(() => to)];
      const later = { ...phase, wishes: phase.wishes.with(seat, own) };
      play.whisper(seat, { type: 'wished', to, count });
      if (wishesLeft(later, seat) > 0) play.enter(later);
      else handIn(play, seat, later);
    },
    spread: (play, seat, _args, phase) => handIn(play, seat, phase),
    recall(play, seat, _args, phase) {
      if (wishesOf(phase, seat).length === 0) refuse(5, 'no-wishes');
      play.whisper(seat, { type: 'unwished' });
      play.enter({ ...phase, wishes: phase.wishes.with(seat, []) });
    },
  },
};
