// The fire phase (FL-7, FL-26), and the damage felt at the turn's end.
import { action, offer, type Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { field } from '../../../tabletop/offers.ts';
import { finish, granted, insist, refuse, tagsOf } from '../../../tabletop/table.ts';
import { hullOf } from './cards.ts';
import { aim, chanceAgainst, checkTarget, expectedDamage, gunsOf, type Shot, shotsAt } from './gunnery.ts';
import {
  afloat,
  cardOf,
  costOf,
  fault,
  foesOf,
  has,
  hullLeft,
  ownShip,
  type Play,
  type Rules,
  type Ship,
  sideOf,
  type Table,
  tagged,
} from './state.ts';
import { cardOffers, playCard, spend } from './tactics.ts';

export function targetsOf(table: Table, ship: Ship): Ship[] {
  return foesOf(table, ship).filter((foe) => shotsAt(table, ship, foe).length > 0);
}

function gunners(table: Table, seat: Seat): Ship[] {
  return afloat(table, seat).filter((ship) => foesOf(table, ship).some((foe) => shotsAt(table, ship, foe).length > 0));
}

/** In points: a ship's cost is spread over its hull, and finishing one counts for more. */
export function worthOf(table: Table, shot: Shot, target: Ship): number {
  const [card, left] = [cardOf(table, target), hullLeft(table, target)];
  const useful = left <= 0 ? 0 : Math.min(1, left / Math.max(1, shot.damage));
  return (expectedDamage(shot) * useful * card.cost) / ((hullOf(card) + Math.max(1, left)) / 2);
}

function shoot(play: Play, ship: Ship, { gun, bonus, defences, arcInDoubt, damage }: Shot, target: Ship): void {
  const tags = { piece: ship.tag, target: target.tag, word: gun.kind };
  const favours = (doubt: string): boolean => {
    const roll = play.dice.roll(20);
    play.announce('doubt', { ...tags, doubt, roll, even: 1 - (roll % 2) });
    return roll % 2 === 0;
  };
  ship.fired = [...ship.fired, gun.key];
  spend(ship, 'casual');
  if (arcInDoubt && !favours('arc')) return;
  const defence = (defences.length > 1 && !favours('side') ? defences[1] : defences[0]) ?? 0;
  for (let again = true; again; ) {
    const roll = play.dice.roll(20);
    const hit = roll === 20 || (roll > 1 && roll + bonus >= defence);
    const dealt = hit ? Math.max(0, damage + Number(roll === 20) + Number(spend(ship, 'power'))) : 0;
    target.hits += dealt;
    const odds = { roll, bonus, defence, chance: chanceAgainst(defence, bonus), seat: ship.seat };
    play.announce(hit ? 'hit' : 'miss', { ...tags, ...odds, damage: dealt });
    again = !hit && spend(ship, 'sustained');
  }
}

/** Each weapon in turn takes what is then the best target. */
function fireAtWill(play: Play, ship: Ship): void {
  const { table } = play;
  for (;;) {
    const options = foesOf(table, ship).flatMap((target) =>
      shotsAt(table, ship, target).map((shot) => ({ shot, target })),
    );
    const [chosen] = best(options, ({ shot, target }) => worthOf(table, shot, target));
    if (!chosen) return;
    shoot(play, ship, chosen.shot, chosen.target);
  }
}

export const fire: Rules = {
  rule: 7,
  idle: (table, seat) => gunners(table, seat).length === 0,
  ask(view, seat) {
    const { table } = view;
    const firing = (from: unknown): Ship[] => gunners(table, seat).filter(({ tag }) => from === 'all' || tag === from);
    const order = offer(
      'fire',
      field('from', () => [...(gunners(table, seat).length > 1 ? ['all'] : []), ...tagsOf(gunners(table, seat))]),
      field('to', ({ from }) => [...new Set(firing(from).flatMap((ship) => tagsOf(targetsOf(table, ship))))]),
      field(
        'with',
        ({ from, to }) => {
          const [ship, target] = [tagged(table, from), tagged(table, to)];
          const shots = ship && target ? shotsAt(table, ship, target) : [];
          return ship && ['all', ...(shots.length > 1 ? shots.map(({ gun }) => `gun-${gun.key}`) : [])];
        },
        true,
      ),
    );
    return {
      offers: [offer('volley'), order, ...cardOffers(view, seat), offer('done')],
      fallback: action('volley'),
      stint: `${table.round}:fire`,
    };
  },
  verbs: {
    volley(play, seat, _args, step) {
      for (const ship of afloat(play.table, seat)) fireAtWill(play, ship);
      finish(step, seat);
    },
    fire(play, seat, { from, to, with: weapon = 'all' }) {
      const { table } = play;
      const ships = from === 'all' ? afloat(table, seat) : [ownShip(table, seat, from, 7)];
      const target = foesOf(table, { seat }).find(({ tag }) => tag === to) ?? refuse(fault(7, 'no-target'));
      const chosen = (key: string): boolean => weapon === 'all' || weapon === `gun-${key}`;
      const shots = ships.flatMap((ship) =>
        shotsAt(table, ship, target)
          .filter(({ gun }) => chosen(gun.key))
          .map((shot) => ({ ship, shot })),
      );
      const [only] = ships;
      if (shots.length === 0 && only) {
        if (from === 'all') refuse(fault(27, 'nothing-bears', { target: target.tag }));
        const [gun] = best(
          gunsOf(table, only, target).filter(({ key }) => chosen(key)),
          ({ attack }) => attack,
        );
        insist(checkTarget(table, only, target));
        granted(aim(table, only, gun ?? refuse(fault(26, 'has-fired', { piece: only.tag })), target));
      }
      // In a group order, those who would only be firing at a wreck keep their weapons.
      for (const { ship, shot } of shots)
        if (from !== 'all' || hullLeft(table, target) > 0 || shot === shots[0]?.shot) shoot(play, ship, shot, target);
    },
    card: playCard,
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};

export function lose(play: Play, ship: Ship, cause: string): void {
  const { table } = play;
  const returns = cause !== 'edge' && ship.class === 4 && has(table, ship, 'infinite');
  sideOf(table, ship.seat).lost += costOf(table, cardOf(table, ship));
  play.announce('lost', { piece: ship.tag, cause, returns: Number(returns) });
  Object.assign(
    ship,
    { berth: returns ? 'reserve' : 'lost', host: null, formation: null, trail: [] },
    returns && { damage: 0, hits: 0 },
  );
  for (const guest of table.ships.filter(({ host }) => host === ship.tag)) {
    guest.host = null;
    if (guest.berth === 'docked') lose(play, guest, 'station');
  }
}

export function feel(play: Play, ship: Ship, damage: number): void {
  const card = cardOf(play.table, ship);
  const whole = ship.damage < card.full.hull;
  ship.damage += damage;
  if (ship.damage >= hullOf(card)) lose(play, ship, 'damage');
  else if (whole && ship.damage >= card.full.hull) play.announce('crippled', { piece: ship.tag });
}
