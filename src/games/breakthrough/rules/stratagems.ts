// Command points spent (BR-20 to BR-28, BR-35).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must, sum } from '../../../engine/lists.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { ready } from '../../../tabletop/tasks.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import {
  fullStrength,
  is,
  type Secret,
  type Stratagem,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';

type Role = 'attacker' | 'defender';

interface StratagemRules {
  readonly cost: number;
  readonly costForVehicle?: number;
  /** How often it may be played, if not once in a round. */
  readonly once?: 'phase' | 'unlimited';
  /** The sides that may play it, each with its rule. */
  readonly rules: Readonly<Partial<Record<Role, number>>>;
}

const STRATAGEMS: Readonly<Record<Stratagem, StratagemRules>> = {
  reinforcement: { cost: 2, rules: { defender: 20, attacker: 24 } },
  ruse: { cost: 2, rules: { defender: 21 } },
  initiative: { cost: 2, rules: { defender: 22 } },
  artillery: { cost: 1, once: 'unlimited', rules: { attacker: 23 } },
  spawn: { cost: 3, rules: { attacker: 25 } },
  logistics: { cost: 2, rules: { defender: 26, attacker: 26 } },
  wave: { cost: 3, costForVehicle: 5, rules: { defender: 27, attacker: 27 } },
  construction: { cost: 2, rules: { defender: 28, attacker: 28 } },
  reroll: { cost: 1, once: 'phase', rules: { defender: 35, attacker: 35 } },
  interrupt: { cost: 2, once: 'phase', rules: { defender: 35, attacker: 35 } },
  bravery: { cost: 2, once: 'phase', rules: { defender: 35, attacker: 35 } },
};

export function priceOf(name: Stratagem, isForVehicle = false): number {
  const { cost, costForVehicle = cost } = STRATAGEMS[name];
  return isForVehicle ? costForVehicle : cost;
}

function costOf(table: Table, name: Stratagem, unit?: Unit): number {
  return priceOf(name, unit && is(table, unit, 'vehicle'));
}

/** What is left once those declared are paid for. */
export function unspentPoints(table: Table, seat: Seat, declared: Secret): number {
  const costs = declared.map(({ name, unit }) => costOf(table, name, tagged(table, unit)));
  return sideOf(table, seat).points - sum(costs);
}

export function checkStratagem(
  table: Table,
  seat: Seat,
  name: Stratagem,
  declared: Secret = [],
  unit?: Unit,
): Refusal | undefined {
  const { played, reinforced } = sideOf(table, seat);
  const { rules, once = 'round' } = STRATAGEMS[name];
  const rule = seat === table.attacker ? rules.attacker : rules.defender;
  if (rule === undefined) return fault(must(rules.attacker ?? rules.defender, 'rule'), 'not-yours');
  if (name === 'reinforcement' && reinforced) return fault(rule, 'played', { once: 'game' });
  const isPlayed = played.includes(name) || declared.some((each) => each.name === name);
  if (isPlayed && once !== 'unlimited') return fault(rule, 'played', { once });
  const short = costOf(table, name, unit) - unspentPoints(table, seat, declared);
  return short > 0 ? fault(rule, 'no-points', { count: short }) : undefined;
}

export function pay(play: Play, seat: Seat, name: Stratagem, unit?: Unit): void {
  const side = sideOf(play.table, seat);
  insist(checkStratagem(play.table, seat, name, [], unit));
  const cost = costOf(play.table, name, unit);
  side.points -= cost;
  side.played = [...side.played, name];
  play.announce('stratagem', { seat, word: name, cost });
}

/** Those that are declared as a round begins. */
const OPENING = ['reinforcement', 'wave', 'ruse', 'initiative', 'spawn'] as const;

export function revivable(table: Table, seat: Seat, declared: Secret): Unit[] {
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

function reveal(play: Play): void {
  const { table } = play;
  const { attacker } = table;
  const defender = 1 - attacker;
  for (const [seat, side] of table.sides.entries()) {
    for (const { name, unit: tag } of play.secrets[seat] ?? []) {
      const unit = tagged(table, tag);
      // The umpire's hand may have taken points since it was declared.
      if (checkStratagem(table, seat, name, [], unit)) continue;
      pay(play, seat, name, unit);
      if (!unit) continue;
      unit.status = 'reserve';
      unit.models = fullStrength(sheetOf(table, unit));
      unit.trail = [];
      unit.spells = [];
      side.wave = unit.tag;
    }
    play.secrets[seat] = [];
    side.ruse = side.played.includes('ruse');
  }
  const deploying = sideOf(table, attacker).played.includes('spawn') ? [attacker, defender] : [defender, attacker];
  const playing = sideOf(table, defender).played.includes('initiative') ? [defender, attacker] : [attacker, defender];
  play.interrupt(
    ...[0, 1].map((seat) => ({ name: 'places' as const, seats: [], facts: { seat } })),
    ...deploying.map((seat) => ({ name: 'deploy' as const, seats: [seat] })),
    ...(table.round === 1 ? playing : []).map((seat) => ({ name: 'scouting' as const, seats: [seat] })),
    { name: 'secure', seats: [] },
    ...playing.map((seat) => ({ name: 'turn' as const, seats: [], facts: { seat } })),
  );
}

export const stratagems: Rules<'stratagems'> = {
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
      if (name === 'wave' && !revivable(table, seat, declared).some((each) => each === unit))
        refuse(fault(27, 'no-wave'));
      play.secrets[seat] = [...declared, { name, unit: unit?.tag ?? 0 }];
      play.whisper(seat, 'declared', { word: name });
    },
    done: ready,
  },
  close: reveal,
};
