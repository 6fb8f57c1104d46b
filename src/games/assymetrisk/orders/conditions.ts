// What the condition of an order can ask about the board.
import { type Action, action, type Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Condition } from '../../../engine/orders.ts';
import { oddsOf } from '../odds.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import { bases, hasRelativeMajority, regimentsOf, rivalRegiments, turnOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';

export type Test = 'falls' | 'mine' | 'enemies' | 'regiments' | 'odds';

/** A larger battle is weighed as one of this size, in the same proportions. */
const LARGEST_SIDE = 200;

/** The seat's largest stack that can attack a territory. */
export function strongestOrigin(view: View, seat: Seat, to: Territory): Territory | undefined {
  const origins = bases(view, seat).filter((from) => from === to || exitsOf(view.board, from).includes(to));
  return best(origins, (from) => regimentsOf(view, seat, from))[0];
}

/** Of an attack: to wipe out the defenders with the regiments that it may spend. */
export function chanceOf(view: View, { verb, args }: Action): number | undefined {
  if (verb !== 'attack') return undefined;
  const { seat } = turnOf(view);
  const kept = typeof args.until === 'number' ? args.until : 1;
  const attackers = regimentsOf(view, seat, String(args.from)) - kept;
  const foes = rivalRegiments(view, seat, String(args.to));
  if (attackers <= 0 || foes === 0) return Number(attackers > 0);
  const scale = Math.min(1, LARGEST_SIDE / Math.max(attackers, foes));
  return oddsOf({ attackers: Math.ceil(attackers * scale), defenders: [Math.ceil(foes * scale)] }).wipeOut;
}

/** The test alone, negated or not. */
export function holds(view: View, seat: Seat, { test, args }: Condition): boolean {
  const { least } = args;
  const territory = String(args.territory);
  switch (test as Test) {
    case 'falls':
      return rivalRegiments(view, seat, territory) === 0;
    case 'mine':
      return hasRelativeMajority(view, seat, territory);
    case 'enemies':
      return rivalRegiments(view, seat, territory) >= Number(least);
    case 'regiments':
      return regimentsOf(view, seat, territory) >= Number(least);
    case 'odds': {
      const from = args.from ?? strongestOrigin(view, seat, String(args.to));
      const chance = from === undefined ? 0 : chanceOf(view, action('attack', { ...args, from }));
      return (chance ?? 0) * 100 >= Number(least);
    }
  }
}
