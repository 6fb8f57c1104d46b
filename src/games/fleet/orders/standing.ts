// Standing orders, and the judgement of cards that they share with the computer.
import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/settings.ts';
import type { StandingOrder } from '../../module.ts';
import { type Answer, orderFor } from '../../standing-orders.ts';
import { readTactic, type Title } from '../rules/cards.ts';
import { action } from '../rules/spec.ts';
import { cardOf, foesOf, hullLeft, type Ship, type Table, uses, type View } from '../rules/state.ts';
import { bearersOf, playable } from '../rules/tactics.ts';
import { bestDamage, oddsAgainst } from './targets.ts';

/** What a card would be worth on a ship, in points of damage. */
function cardWorth(table: Table, title: Title, ship: Ship): number {
  if (title === 'repair') {
    const isJustCrippled = ship.damage + ship.hits === cardOf(table, ship).full.hull;
    return hullLeft(table, ship) === 0 || isJustCrippled ? 5 : 0;
  }
  const foes = foesOf(table, ship);
  const threat = (each: Ship): number => oddsAgainst(table, foes, each)?.damage ?? 0;
  const guns = (each: Ship): number => bestDamage(table, each, foes);
  if (title === 'sustained' || title === 'power') return guns(ship) / 2;
  const boosted = { ...ship, boosts: [...ship.boosts, title] };
  return (threat(ship) - threat(boosted) + guns(boosted) - guns(ship)) * (ship.class === 4 ? 3 : 1);
}

export function cardToPlay(view: View, seat: Seat): Action | undefined {
  const plays = playable(view, seat).flatMap((name) =>
    bearersOf(view.table, seat, name).map((ship) => ({
      name,
      from: ship.tag,
      worth: cardWorth(view.table, readTactic(name)[0], ship),
    })),
  );
  const [chosen] = best(plays, ({ worth }) => worth);
  return chosen && chosen.worth > 0.4 ? action('card', { name: chosen.name, from: chosen.from }) : undefined;
}

const BY_QUESTION: readonly StandingOrder[] = [
  { id: 'initiative', kinds: ['initiative'], values: ['ask', 'second', 'first'], shortcuts: ['second', 'first'] },
  { id: 'speeds', kinds: ['speeds'], values: ['ask', 'keep', 'auto'], shortcuts: [] },
  { id: 'dodge', kinds: ['dodge'], values: ['always', 'never', 'ask'], shortcuts: ['always'] },
  { id: 'push', kinds: ['push'], values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'launches', kinds: ['launches'], values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'cards', kinds: ['brace', 'repairs'], values: ['auto', 'never', 'ask'], shortcuts: ['auto'] },
  { id: 'tactics', kinds: ['tactics'], values: ['ask', 'auto'], shortcuts: ['auto'] },
  { id: 'deployment', kinds: ['muster', 'deploy'], values: ['ask', 'auto'], shortcuts: [] },
  { id: 'charges', kinds: ['charges'], values: ['ask', 'auto'], shortcuts: ['auto'] },
  { id: 'interpose', kinds: ['interpose'], values: ['auto', 'ask'], shortcuts: ['auto'] },
];

export const ORDERS: readonly StandingOrder[] = [
  { id: 'calls', kinds: ['fire', 'initiative', 'speeds'], values: ['for-all', 'to-move'], shortcuts: ['to-move'] },
  ...BY_QUESTION,
];

/**
 * What would call a player back between two of their moves, only for them to wait again: the first mover's fire, the
 * initiative, and the speeds of the side that moves second.
 */
function betweenMoves({ table }: View, { kind, seat, fallback }: Decision): Answer {
  const movesFirst = table.first === seat;
  if (kind === 'speeds') return movesFirst ? undefined : 'computer';
  const isReturnFire = kind === 'fire' && movesFirst && !uses(table, 'simple-initiative');
  return isReturnFire || kind === 'initiative' ? fallback : undefined;
}

export function answer(view: View, decision: Decision, orders: Options, isAway: boolean): Answer {
  const { kind, seat, fallback } = decision;
  const order = orderFor(BY_QUESTION, kind, orders);
  if (order === undefined) return isAway && orders.calls === 'to-move' ? betweenMoves(view, decision) : undefined;
  if (kind === 'initiative') return action('initiative', { answer: order });
  if (kind === 'speeds' && order === 'auto') return 'computer';
  return order === 'never' ? action('done') : (cardToPlay(view, seat) ?? fallback);
}
