// Standing orders, and the judgement of cards that they share with the computer.
import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/settings.ts';
import type { StandingOrder } from '../../module.ts';
import { readTactic, type Title } from '../rules/cards.ts';
import { action } from '../rules/spec.ts';
import { cardOf, foesOf, hullLeft, type Ship, type Table, type View } from '../rules/state.ts';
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

export const ORDERS: readonly StandingOrder[] = [
  { id: 'dodge', kind: 'dodge', values: ['always', 'never', 'ask'], shortcuts: ['always'] },
  { id: 'push', kind: 'push', values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'cards', kind: 'brace', values: ['auto', 'never', 'ask'], shortcuts: ['auto'] },
  { id: 'launches', kind: 'launches', values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'charges', kind: 'charges', values: ['ask', 'auto'], shortcuts: ['auto'] },
  { id: 'interpose', kind: 'interpose', values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'tactics', kind: 'tactics', values: ['ask', 'auto'], shortcuts: ['auto'] },
  { id: 'initiative', kind: 'initiative', values: ['ask', 'second', 'first'], shortcuts: ['second', 'first'] },
];

export function answer(view: View, { kind, seat, fallback }: Decision, orders: Options): Action | undefined {
  const order = orders[kind === 'brace' || kind === 'repairs' ? 'cards' : kind];
  if (order === undefined || order === 'ask') return undefined;
  if (kind === 'initiative') return action('initiative', { answer: order });
  return order === 'never' ? action('done') : (cardToPlay(view, seat) ?? fallback);
}
