// AS-25, AS-26.
import { type Args, between, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import { readBase, readCount, readHeld } from './arguments.ts';
import { exitsOf, type Territory } from './board.ts';
import type { Play } from './play.ts';
import { bases, isPresent, regimentsOf } from './position.ts';
import { refuse } from './refusals.ts';
import { closeTurn } from './round.ts';
import type { Position } from './state.ts';

function destinations(position: Position, seat: Seat, from: Territory): Territory[] {
  const reach = seat === position.government ? position.board.territories : exitsOf(position.board, from);
  return reach.filter((to) => to !== from && isPresent(position, seat, to));
}

export function moveOffers(position: Position, seat: Seat): Offer[] {
  const origins = bases(position, seat).filter((from) => destinations(position, seat, from).length > 0);
  if (origins.length === 0) return [];
  return [
    offer(
      'move',
      oneOf('from', origins),
      { name: 'to', choices: ({ from }) => ({ values: destinations(position, seat, String(from)) }) },
      { name: 'count', choices: ({ from }) => between(1, regimentsOf(position, seat, String(from)) - 1) },
    ),
  ];
}

/** There is one transfer a turn and it follows the fighting, so making it ends both phases. */
export function move(play: Play, seat: Seat, args: Args): void {
  const { state } = play;
  const from = readBase(state, seat, args.from, 25);
  const to = readHeld(state, seat, args.to, 25);
  if (from === to) refuse(25, 'same-territory');
  if (!destinations(state, seat, from).includes(to)) refuse(25, 'not-adjacent', { from, to });
  const count = readCount(args.count, 1, regimentsOf(state, seat, from) - 1, 25);
  play.announce({ type: 'moved', seat, from, to, count });
  closeTurn(play);
}
