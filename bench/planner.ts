// How a simulated person writes a turn of ASSYMETRISK: they play it in their head, from their own view, then put it in words.
import { type Action, action, type Seat } from '../src/engine/decision.ts';
import type { Dice } from '../src/engine/dice.ts';
import { must } from '../src/engine/lists.ts';
import type { Narrator } from '../src/engine/narrator.ts';
import type { Order } from '../src/engine/orders.ts';
import { computer } from '../src/games/assymetrisk/computer/index.ts';
import { game } from '../src/games/assymetrisk/game.ts';
import { foresight } from '../src/games/assymetrisk/orders/foresight.ts';
import { regimentsOf, rivalRegiments } from '../src/games/assymetrisk/rules/position.ts';
import { isSeceding } from '../src/games/assymetrisk/rules/victory.ts';
import type { View } from '../src/games/assymetrisk/rules/view.ts';

interface Thought {
  readonly view: View;
  readonly played: Action;
}

/** The choices of the normal computer, against defenders who give the default answers, with dice of the person's own. */
function imagineTurn(view: View, seat: Seat, random: Dice): Thought[] {
  const thoughts: Thought[] = [];
  let state = foresight.foresee(view) as Parameters<typeof game.view>[0];
  const { turnNumber } = state;
  for (;;) {
    const [decision] = game.decisions(state);
    if (!decision || state.turnNumber !== turnNumber || !(decision.reaction || foresight.isTurn(decision))) break;
    const seen = game.view(state, seat);
    const isOwn = decision.seat === seat;
    const played = isOwn ? computer.choose(seen, decision, 'normal', random) : decision.fallback;
    if (isOwn && decision.kind !== 'trade') thoughts.push({ view: seen, played });
    const result = game.apply(state, decision.seat, played, random);
    if (!result.ok) throw new Error(`An imagined move was refused: ${result.error.reason}`);
    state = result.value.state;
  }
  return thoughts;
}

/** An attack that was won is pressed until 2 are left, if there are regiments to spare; any other, as far as it was imagined. */
function attackOf(seat: Seat, { view, played }: Thought, after: Thought | undefined): Order {
  const { from = '', to = '' } = played.verb === 'attack' ? played.args : must(view.turn?.battle, 'battle');
  const start = regimentsOf(view, seat, String(from));
  const left = after ? regimentsOf(after.view, seat, String(from)) : 1;
  const isBrokenOff = Boolean(after?.view.turn?.battle);
  if (isBrokenOff) return action('attack', { from, to, until: left < start ? left : 'once' });
  return action('attack', { from, to, until: start > 4 ? 2 : 1 });
}

/** For a side attack, which is not worth being called for. */
function notMuchStronger(view: View, seat: Seat, { args }: Order, fork: number): Order['when'] {
  const territory = String(args.to);
  return {
    test: 'enemies',
    args: { territory, least: rivalRegiments(view, seat, territory) + 3 },
    isNegated: true,
    fork,
  };
}

function ordersOf(seat: Seat, thoughts: readonly Thought[], isCareful: boolean): Order[] {
  const orders: Order[] = [];
  const isRolling = ({ played }: Thought): boolean => played.verb === 'roll' || played.verb === 'engage';
  const conquered = new Set<unknown>();
  for (const [at, thought] of thoughts.entries()) {
    const { verb, args } = thought.played;
    const isAfterAttack = orders.some((order) => order.verb === 'attack');
    if (verb === 'advance') conquered.add(orders.at(-1)?.args.to);
    if (verb === 'attack' || (verb === 'roll' && at === 0)) {
      const after = thoughts.slice(at + 1).find((each) => !isRolling(each));
      const attack = attackOf(seat, thought, after);
      const { from = '' } = attack.args;
      const when = { test: 'falls', args: { territory: from }, fork: orders.length };
      const side =
        isCareful && isAfterAttack
          ? { ...attack, when: notMuchStronger(thought.view, seat, attack, orders.length) }
          : attack;
      orders.push(conquered.has(from) ? { ...attack, when } : side);
    } else if (['trade', 'reinforce', 'spread'].includes(verb) ? !isAfterAttack : !isRolling(thought)) {
      orders.push(action(verb, args));
    }
  }
  return orders;
}

/** With `isCareful`, it allows for what others may do first: side attacks have a condition, and a secession is to be broken. */
export function writeTurn(view: View, seat: Seat, narrator: Narrator, random: Dice, isCareful: boolean): string {
  const orders = ordersOf(seat, imagineTurn(view, seat, random), isCareful);
  const lines = orders.map((order) => narrator.spellOrder?.(order));
  const isSecessionKnown = view.proclaimed.some((other) => other !== seat && isSeceding(view, other));
  return [...(isCareful && !isSecessionKnown ? ['break any secession'] : []), ...lines].join('; ');
}
