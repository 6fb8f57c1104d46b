// The attacker's choices (AS-13, AS-18 to AS-20, AS-23).
import {
  type Args,
  action,
  between,
  type Field,
  type Offer,
  offer,
  oneOf,
  type Seat,
} from '../../../engine/decision.ts';
import { isWhole, readBase, readCount, readTerritory } from './arguments.ts';
import { chooseFoe, foeField, pressOn } from './battle.ts';
import { exitsOf, type Territory } from './board.ts';
import { handOf, SET_SIZE } from './cards.ts';
import type { Crossing } from './events.ts';
import { move, moveOffers } from './movement.ts';
import { activePlayer, type PhaseRules, type Play, turnSitting } from './play.ts';
import { bases, isOnlyOccupant, isPresent, regimentsOf, rivalRegiments, turnOf } from './position.ts';
import { refuse } from './refusals.ts';
import { closeTurn } from './round.ts';
import type { Assault, Battle, Position } from './state.ts';
import { declareSet, tradeOffers } from './trade.ts';

function battlesOf(position: Position): readonly Battle[] {
  const { battle, suspended } = turnOf(position);
  return battle ? [...suspended, battle] : suspended;
}

function battleOn(position: Position, { from, to }: Crossing): Battle | undefined {
  return battlesOf(position).find((battle) => battle.from === from && battle.to === to);
}

export function isCoupDePoing(position: Position, seat: Seat, { from, to }: Crossing): boolean {
  return seat === position.government && from !== to && isPresent(position, seat, to);
}

function isSecondCoup(position: Position, seat: Seat, route: Crossing): boolean {
  return (
    turnOf(position).coupDePoingSpent && isCoupDePoing(position, seat, route) && !battleOn(position, route)?.coupDePoing
  );
}

function targets(position: Position, seat: Seat, from: Territory): Territory[] {
  return [from, ...exitsOf(position.board, from)].filter(
    (to) => !isOnlyOccupant(position, seat, to) && !isSecondCoup(position, seat, { from, to }),
  );
}

export function attackDice(position: Position, seat: Seat, from: Territory): number {
  return Math.min(3, regimentsOf(position, seat, from) - 1);
}

/** The dice and the threshold, which an empty territory does not need (AS-21). */
function assaultFields(position: Position, seat: Seat, routeOf: (given: Args) => Crossing): Field[] {
  const defended = (given: Args): boolean => rivalRegiments(position, seat, routeOf(given).to) > 0;
  return [
    {
      name: 'dice',
      aside: true,
      choices(given) {
        const max = attackDice(position, seat, routeOf(given).from);
        return defended(given) ? { ...between(1, max), usual: max } : undefined;
      },
    },
    {
      name: 'until',
      choices(given) {
        const range = between(1, regimentsOf(position, seat, routeOf(given).from) - 1);
        return defended(given) ? { ...range, values: ['once', 1], usual: 'once' } : undefined;
      },
    },
  ];
}

function readAssault(position: Position, seat: Seat, from: Territory, { dice, until }: Args): Assault {
  const count = regimentsOf(position, seat, from);
  const max = attackDice(position, seat, from);
  if (!isWhole(dice, 1, max)) refuse(13, 'dice', { territory: from, count, max });
  if (until !== 'once' && !isWhole(until, 1, count - 1)) refuse(13, 'until', { max: count - 1 });
  return { dice, until };
}

function mayInfiltrate({ from, to, inflicted, taken, survivors }: Battle): boolean {
  return from !== to && inflicted >= taken && survivors > 0;
}

function battleOffers(position: Position, seat: Seat): Offer[] {
  const { battle } = turnOf(position);
  if (!battle) return [];
  const roll = offer('roll', foeField(position), ...assaultFields(position, seat, () => battle));
  const infiltrate = offer('infiltrate', { name: 'count', choices: () => between(1, battle.survivors) });
  return [
    ...(attackDice(position, seat, battle.from) > 0 ? [roll] : []),
    ...(mayInfiltrate(battle) ? [infiltrate] : []),
  ];
}

function attackOffers(position: Position, seat: Seat): Offer[] {
  const origins = bases(position, seat).filter((from) => targets(position, seat, from).length > 0);
  if (origins.length === 0) return [];
  return [
    offer(
      'attack',
      oneOf('from', origins),
      { name: 'to', choices: ({ from }) => ({ values: targets(position, seat, String(from)) }) },
      ...assaultFields(position, seat, ({ from, to }) => ({ from: String(from), to: String(to) })),
    ),
  ];
}

function attack(play: Play, seat: Seat, args: Args): void {
  const { state } = play;
  const from = readBase(state, seat, args.from, 13);
  const to = readTerritory(state, args.to);
  const route = { from, to };
  if (from !== to && !exitsOf(state.board, from).includes(to)) refuse(13, 'not-adjacent', route);
  if (isOnlyOccupant(state, seat, to)) refuse(13, 'no-enemy', { territory: to });
  if (isSecondCoup(state, seat, route)) refuse(23, 'coup-spent', { territory: to });

  const resumed = battleOn(state, route);
  const coupDePoing = isCoupDePoing(state, seat, route);
  play.updateTurn({
    battle: null,
    suspended: battlesOf(state).filter((battle) => battle !== resumed),
    attacked: true,
    coupDePoingSpent: turnOf(state).coupDePoingSpent || coupDePoing,
  });
  if (rivalRegiments(state, seat, to) === 0) {
    if (args.dice !== undefined || args.until !== undefined) refuse(21, 'no-dice', { territory: to });
    play.enter({ name: 'advance', from, to, least: 1 });
    return;
  }
  const assault = readAssault(state, seat, from, args);
  play.updateTurn({ battle: { from, to, sides: null, inflicted: 0, taken: 0, survivors: 0, ...resumed, coupDePoing } });
  play.announce({ type: 'attack', seat, from, to, coupDePoing });
  pressOn(play, assault);
}

export const combat: PhaseRules<'combat'> = {
  rule: 7,
  asks: activePlayer,
  decision(state, seat) {
    // Reinforcement stays open to cards until the first attack, which saves everyone a "no trade" tap.
    const mayTrade = !turnOf(state).attacked;
    return {
      sitting: turnSitting(state),
      offers: [
        ...battleOffers(state, seat),
        ...attackOffers(state, seat),
        ...tradeOffers(state, seat),
        ...moveOffers(state, seat),
        offer('done'),
      ],
      fallback: action('done'),
      discreet: mayTrade && handOf(state, seat).length >= SET_SIZE,
    };
  },
  verbs: {
    attack,
    roll(play, seat, args) {
      const battle = turnOf(play.state).battle ?? refuse(13, 'no-battle');
      readBase(play.state, seat, battle.from, 13);
      const foe = chooseFoe(play, args.against);
      play.enter({ name: 'defence', assault: readAssault(play.state, seat, battle.from, args), foe });
    },
    infiltrate(play, seat, args) {
      const battle = turnOf(play.state).battle ?? refuse(19, 'no-battle');
      const { from, to, inflicted, taken, survivors } = battle;
      if (from === to) refuse(19, 'internal');
      if (!mayInfiltrate(battle)) refuse(19, 'losing', { inflicted, taken, survivors });
      play.announce({ type: 'infiltrated', seat, from, to, count: readCount(args.count, 1, survivors, 19) });
      play.update({ lastStirred: play.state.round });
      play.updateTurn({ battle: null });
    },
    trade: (play, seat, args) => declareSet(play, seat, args, 0),
    move,
    done: closeTurn,
  },
};
