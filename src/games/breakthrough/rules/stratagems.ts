// Command points spent (BR-20 to BR-28).
import { type Args, action, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import { field } from '../../../tabletop/offers.ts';
import { finish, insist, refuse, tagsOf } from '../../../tabletop/table.ts';
import { beacons } from './arrivals.ts';
import { resolve } from './attacks.ts';
import {
  fault,
  foesOf,
  foeTagged,
  fullStrength,
  is,
  isEngaged,
  type Play,
  type Rules,
  type Secret,
  type Stratagem,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';
import { strikeAt } from './volleys.ts';

const COSTS: Readonly<Record<Stratagem, number>> = {
  reinforcement: 2,
  ruse: 2,
  initiative: 2,
  spawn: 3,
  wave: 3,
  artillery: 1,
  construction: 2,
  logistics: 2,
};
const RULES: Readonly<Record<Stratagem, number>> = {
  reinforcement: 20,
  ruse: 21,
  initiative: 22,
  spawn: 25,
  wave: 27,
  artillery: 23,
  construction: 28,
  logistics: 26,
};

export function costOf(table: Table, name: Stratagem, unit?: Unit): number {
  return name === 'wave' && unit && is(table, unit, 'vehicle') ? 5 : COSTS[name];
}

export function checkStratagem(
  table: Table,
  seat: Seat,
  name: Stratagem,
  declared: Secret = [],
  unit?: Unit,
): Refusal | undefined {
  const { points, played, reinforced } = sideOf(table, seat);
  const attacking = seat === table.attacker;
  const rule = name === 'reinforcement' && attacking ? 24 : RULES[name];
  const short =
    costOf(table, name, unit) +
    sum(declared.map((each) => costOf(table, each.name, tagged(table, each.unit)))) -
    points;
  if ((attacking ? ['ruse', 'initiative'] : ['spawn', 'artillery']).includes(name)) return fault(rule, 'not-yours');
  if (played.includes(name) || declared.some((each) => each.name === name) || (name === 'reinforcement' && reinforced))
    return fault(rule, 'played');
  return short > 0 ? fault(rule, 'no-points', { count: short }) : undefined;
}

export function pay(play: Play, seat: Seat, name: Stratagem, unit?: Unit): void {
  const side = sideOf(play.table, seat);
  insist(checkStratagem(play.table, seat, name, [], unit));
  side.points -= costOf(play.table, name, unit);
  side.played = [...side.played, name];
  play.announce('stratagem', { seat, word: name, cost: costOf(play.table, name, unit) });
}

const OPENING = ['reinforcement', 'wave', 'ruse', 'initiative', 'spawn'] as const;

function revivable(table: Table, seat: Seat, declared: Secret): Unit[] {
  const fallen = table.units.filter(
    (unit) =>
      unit.seat === seat && unit.status === 'destroyed' && !is(table, unit, 'titanic') && !is(table, unit, 'building'),
  );
  return fallen.filter((unit) => !checkStratagem(table, seat, 'wave', declared, unit));
}

export function declarable(table: Table, seat: Seat, declared: Secret = []): Stratagem[] {
  return OPENING.filter((name) =>
    name === 'wave' ? revivable(table, seat, declared).length > 0 : !checkStratagem(table, seat, name, declared),
  );
}

function placesFor(play: Play, seat: Seat): number {
  const { table, dice } = play;
  const side = sideOf(table, seat);
  const reinforced = side.played.includes('reinforcement');
  if (seat === table.attacker) return reinforced ? 3 : beacons(table, seat).length > 0 ? rollD3(dice) : 1;
  side.reinforced ||= reinforced;
  return table.round + (reinforced ? rollD3(dice) : 0);
}

function reveal(play: Play): void {
  const { table } = play;
  const [attacker, defender] = [table.attacker, 1 - table.attacker];
  for (const [seat, side] of table.sides.entries()) {
    for (const { name, unit: tag } of play.secrets[seat] ?? []) {
      const unit = tagged(table, tag);
      // The umpire's hand may have taken points since it was declared.
      if (checkStratagem(table, seat, name, [], unit)) continue;
      pay(play, seat, name, unit);
      if (unit) Object.assign(unit, { status: 'reserve', models: fullStrength(sheetOf(table, unit)), trail: [] });
      side.wave = unit?.tag ?? side.wave;
    }
    play.secrets[seat] = [];
    Object.assign(side, { ruse: side.played.includes('ruse'), places: placesFor(play, seat) });
    if (table.units.some((unit) => unit.seat === seat && unit.status === 'reserve'))
      play.announce('places', { seat, count: side.places });
  }
  const deploying = sideOf(table, attacker).played.includes('spawn') ? [attacker, defender] : [defender, attacker];
  const playing = sideOf(table, defender).played.includes('initiative') ? [defender, attacker] : [attacker, defender];
  play.interrupt(
    ...deploying.map((seat) => ({ name: 'deploy' as const, seats: [seat] })),
    { name: 'secure', seats: [] },
    ...playing.map((seat) => ({ name: 'turn' as const, seats: [], facts: { seat } })),
  );
}

export const stratagems: Rules = {
  rule: 20,
  idle: (table, seat) => declarable(table, seat).length === 0,
  ask({ table, secret }, seat) {
    const names = declarable(table, seat, secret ?? []);
    const declare = offer(
      'stratagem',
      oneOf('name', names),
      field('from', ({ name }) => (name === 'wave' ? tagsOf(revivable(table, seat, secret ?? [])) : undefined)),
    );
    // Being passed over would tell that a player had spent all their points.
    return {
      offers: [...(names.length > 0 ? [declare] : []), offer('done')],
      fallback: action('done'),
      discreet: true,
    };
  },
  verbs: {
    stratagem(play, seat, { name: given, from }) {
      const { table } = play;
      const declared = play.secrets[seat] ?? [];
      const name = OPENING.find((each) => each === given) ?? refuse(fault(20, 'not-now'));
      const unit = name === 'wave' ? tagged(table, from) : undefined;
      insist(checkStratagem(table, seat, name, declared, unit));
      if (name === 'wave' && !revivable(table, seat, declared).includes(unit as Unit)) refuse(fault(27, 'no-wave'));
      play.secrets[seat] = [...declared, { name, unit: unit?.tag ?? 0 }];
      play.whisper(seat, 'declared', { word: name });
    },
    done(play, seat, _args, step) {
      play.announce('ready', { seat });
      finish(step, seat);
    },
  },
  close: reveal,
};

export function artilleryTargets(table: Table, seat: Seat): Unit[] {
  return checkStratagem(table, seat, 'artillery') ? [] : foesOf(table, seat).filter((foe) => !isEngaged(table, foe));
}

export function artilleryOffers(table: Table, seat: Seat): Offer[] {
  const targets = tagsOf(artilleryTargets(table, seat));
  return targets.length > 0 ? [offer('artillery', oneOf('to', targets))] : [];
}

export function artillery(play: Play, seat: Seat, { to }: Args): void {
  const { table } = play;
  const target = foeTagged(table, seat, to, 23);
  if (isEngaged(table, target)) refuse(fault(30, 'into-melee', { target: target.tag }));
  pay(play, seat, 'artillery');
  resolve(play, seat, undefined, [strikeAt(table, target)], target, 'artillery');
}
