// The computer's admiral, and the standing orders that share its judgement of cards.
import { type Action, action, type Decision, type Seat } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import type { Options } from '../../engine/settings.ts';
import { spellLegs } from '../../tabletop/notation.ts';
import { leastGap } from '../../tabletop/point.ts';
import { computerConsent } from '../../tabletop/umpire.ts';
import type { Mind, StandingOrder } from '../box.ts';
import { prospect } from './planner.ts';
import { readTactic } from './rules/cards.ts';
import { worthOf } from './rules/fire.ts';
import { shotsAt } from './rules/gunnery.ts';
import { carriers, launchable, launchProposals } from './rules/hangar.ts';
import { appraise, merit, steer } from './rules/helm.ts';
import { movers } from './rules/movement.ts';
import { afloat, cardOf, foesOf, hullLeft, type Ship, type Table, type View } from './rules/state.ts';
import { bearersOf, playable } from './rules/tactics.ts';
import { helmed } from './rules/turn.ts';

/** What a card would be worth on a ship, in points of damage. */
function cardWorth(table: Table, title: string, ship: Ship): number {
  const foes = foesOf(table, ship);
  if (title === 'repair')
    return hullLeft(table, ship) === 0 || ship.damage + ship.hits === cardOf(table, ship).full.hull ? 5 : 0;
  const threat = (at: Ship): number => prospect(table, foes, at)?.damage ?? 0;
  const guns = (at: Ship): number => Math.max(0, ...foes.map((foe) => prospect(table, [at], foe)?.damage ?? 0));
  if (title === 'sustained' || title === 'power') return guns(ship) / 2;
  const boosted = { ...ship, boosts: [...ship.boosts, title] } as Ship;
  return (threat(ship) - threat(boosted) + guns(boosted) - guns(ship)) * (ship.class === 4 ? 3 : 1);
}

function cardToPlay(view: View, seat: Seat): Action | undefined {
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

/** Fast to close the range, then slow enough to turn and stay on the enemy. */
function plot({ table, secret }: View, seat: Seat): Action | undefined {
  for (const ship of helmed(table, seat)) {
    const worth = (speed: number): number =>
      Math.max(
        -99,
        ...appraise(table, { ...ship, speed }).map(
          (option) => merit(table, option, 'attack') - Number(option.voyage.halt !== undefined) * 9,
        ),
      );
    if (secret?.speeds[ship.tag] !== undefined) continue;
    const cruise = leastGap(ship, foesOf(table, ship)) > 55 ? 3 : 2;
    const speeds = [1, 2, 3, 4].filter((speed) => Math.abs(speed - ship.speed) <= 1);
    const [count = ship.speed] = best(
      speeds,
      (speed) => (ship.class < 3 ? worth(speed) / 4 : 0) - Math.abs(speed - cruise),
    );
    return action('speed', { from: ship.tag, count });
  }
  return undefined;
}

/** The hard level idles for two turns, so that its fighters are out when the fleets meet. */
function bide({ table, secret }: View, seat: Seat): Action | undefined {
  const ship = helmed(table, seat).find(({ tag, speed }) => speed > 1 && secret?.speeds[tag] === undefined);
  return ship && action('speed', { from: ship.tag, count: ship.speed - 1 });
}

/** The table as the hard level values it: killing fighters wins no battle (FL-9). */
function discounted(table: Table): Table {
  return { ...table, cards: table.cards.map((card) => (card.class === 4 ? { ...card, cost: card.cost / 4 } : card)) };
}

function manoeuvre(table: Table, seat: Seat): Action | undefined {
  const ship = movers(table, seat).find(({ formation, host }) => !formation && host === null);
  return ship && action('move', { from: ship.tag, to: spellLegs(steer(discounted(table), ship, 'attack').course) });
}

/** The best shot of the whole fleet first. */
function snipe(table: Table, seat: Seat): Action | undefined {
  const values = discounted(table);
  const options = afloat(table, seat).flatMap((ship) =>
    foesOf(table, ship).flatMap((foe) =>
      shotsAt(table, ship, foe).map((shot, _, shots) => ({
        args: { from: ship.tag, to: foe.tag, with: shots.length > 1 ? `gun-${shot.gun.key}` : 'all' },
        worth: worthOf(values, shot, foe),
      })),
    ),
  );
  const [chosen] = best(options, ({ worth }) => worth);
  return chosen && action('fire', chosen.args);
}

const WHIMS = ['attack', 'close', 'ahead', 'cover'] as const;

/** With no ship to move, as in a fleet of stations, no group order launches the fighters. */
function scramble(table: Table, seat: Seat): Action | undefined {
  const [carrier] = carriers(table, seat);
  const [ship] = carrier ? launchable(table, carrier) : [];
  const [spot] = carrier && ship ? launchProposals(table, carrier, ship) : [];
  return carrier && ship && spot && action('launch', { from: carrier.tag, with: ship.tag, to: spot.value });
}

export const mind: Mind<View> = {
  choose(view, decision, level, whim) {
    const { table } = view;
    const { seat, kind, fallback } = decision;
    if (kind === 'consent') return computerConsent(table);
    if (kind === 'speeds' && level === 'hard' && table.round <= 2) return bide(view, seat) ?? fallback;
    if (kind === 'fire' && level === 'hard') return cardToPlay(view, seat) ?? snipe(table, seat) ?? fallback;
    if (kind === 'speeds' && level !== 'easy') return plot(view, seat) ?? fallback;
    if (kind !== 'movement') return (level !== 'easy' && cardToPlay(view, seat)) || fallback;
    if (movers(table, seat).length === 0) return scramble(table, seat) ?? fallback;
    const how = (level === 'easy' && WHIMS[whim.roll(WHIMS.length) - 1]) || 'attack';
    return (level === 'hard' && manoeuvre(table, seat)) || action('group', { from: 'all', how });
  },
};

export const ORDERS: readonly StandingOrder[] = [
  { id: 'dodge', kind: 'dodge', values: ['always', 'never', 'ask'], shortcuts: ['always'] },
  { id: 'push', kind: 'push', values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'cards', kind: 'brace', values: ['auto', 'never', 'ask'], shortcuts: ['auto'] },
  { id: 'initiative', kind: 'initiative', values: ['ask', 'second', 'first'], shortcuts: ['second', 'first'] },
];

export function answer(view: View, { kind, seat, fallback }: Decision, orders: Options): Action | undefined {
  const order = orders[kind === 'brace' || kind === 'repairs' ? 'cards' : kind];
  if (order === undefined || order === 'ask') return undefined;
  if (kind === 'initiative') return action('initiative', { answer: order });
  return order === 'never' ? action('done') : (cardToPlay(view, seat) ?? fallback);
}
