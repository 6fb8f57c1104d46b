// Charges, overwatch and the fight (BR-31).
import { action, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, must } from '../../../engine/lists.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import { field } from '../../../tabletop/offers.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import { finish, insist, numbersOf, refuse, type Step, tagsOf } from '../../../tabletop/table.ts';
import { strengthOf, type Weapon } from './army.ts';
import { resolve } from './attacks.ts';
import { paceOf, surge } from './manoeuvre.ts';
import {
  apart,
  centre,
  did,
  fault,
  fielded,
  foesOf,
  foeTagged,
  is,
  isEngaged,
  kindOf,
  type Model,
  note,
  opponentsOf,
  ownUnit,
  type Play,
  passengersOf,
  profileOf,
  type Rules,
  type Table,
  tagged,
  type Unit,
} from './state.ts';
import { type Attack, expectedDamage, volleyAt, worthOf } from './volleys.ts';

const BARE_HANDS: Weapon = {
  name: 'bare-hands',
  mount: '',
  type: 'melee',
  range: 0,
  shots: '1',
  strength: 'user',
  ap: 0,
  damage: '1',
  traits: [],
};

/** Each model uses its best weapon, and those that give an extra attack. */
export function blowsAt(table: Table, unit: Unit, target: Unit, models: readonly Model[] = unit.models): Attack[] {
  const known = new Map<string, Attack[]>();
  return models.flatMap((model) => {
    const { WS, S, A } = profileOf(table, unit, model);
    const arms = kindOf(table, unit, model).weapons.filter(({ type }) => type === 'melee');
    const swing = (weapon: Weapon, shots: string): Attack => ({
      ...{ weapon: { ...weapon, shots }, rate: 1, rerolls: false },
      needs: is(table, target, 'building') ? 0 : Math.max(2, WS + Number(weapon.traits.includes('unwieldy'))),
      hit: {
        strength: strengthOf(weapon, S),
        ap: weapon.ap,
        damage: weapon.damage,
        melts: false,
        ranged: false,
        cover: false,
        from: model.at,
      },
    });
    const choose = (): Attack[] => [
      ...best(
        [...arms, BARE_HANDS].map((weapon) => swing(weapon, A)),
        (attack) => expectedDamage(table, [attack], target),
      ).slice(0, 1),
      ...arms.filter(({ traits }) => traits.includes('extra')).map((weapon) => swing(weapon, '1')),
    ];
    const key = `${model.kind} ${model.wounds}`;
    known.set(key, known.get(key) ?? (WS < 7 ? choose() : []));
    return known.get(key) ?? [];
  });
}

function mayCharge(table: Table, unit: Unit): boolean {
  return (
    !(['advanced', 'fell-back', 'declared'] as const).some((deed) => did(unit, deed)) &&
    paceOf(table, unit) > 0 &&
    !isEngaged(table, unit)
  );
}

function checkQuarry(unit: Unit, target: Unit): Refusal | undefined {
  return within(apart(unit, target), 12) ? undefined : fault(31, 'out-of-range', { by: apart(unit, target) - 12 });
}

export function quarryFor(table: Table, unit: Unit): Unit[] {
  return (mayCharge(table, unit) ? foesOf(table, unit.seat) : [])
    .filter((foe) => !checkQuarry(unit, foe))
    .sort((a, b) => apart(unit, a) - apart(unit, b));
}

/** Over open ground. */
export function chanceToReach(unit: Unit, target: Unit): number {
  const needs = Math.ceil(apart(unit, target) - 1.01);
  return [1, 2, 3, 4, 5, 6].reduce((ways, die) => ways + Math.max(0, Math.min(6, 7 - needs + die)), 0) / 36;
}

function declared(table: Table, { facts }: Step): [Unit, Unit[]] {
  const unit = must(tagged(table, facts?.piece), 'charger');
  return [unit, foesOf(table, unit.seat).filter(({ tag }) => numbersOf(facts?.pieces).includes(tag))];
}

function watchers(table: Table, step: Step): Unit[] {
  const [unit, quarry] = declared(table, step);
  const able = quarry
    .filter((target) => !isEngaged(table, target))
    .flatMap((target) => [target, ...passengersOf(table, target)]);
  return able.filter((each) => unit.status === 'table' && volleyAt(table, each, unit, true).length > 0);
}

export const overwatch: Rules = {
  rule: 31,
  reaction: true,
  idle: (table, _seat, step) => watchers(table, step).length === 0,
  ask: () => ({ offers: [offer('volley'), offer('done')], fallback: action('volley') }),
  verbs: {
    volley(play, seat, _args, step) {
      const { table } = play;
      const [unit] = declared(table, step);
      for (const each of watchers(table, step))
        if (unit.status === 'table') resolve(play, seat, each, volleyAt(table, each, unit, true), unit, 'overwatch');
      finish(step, seat);
    },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
  close(play, step) {
    const { table } = play;
    const [unit, quarry] = declared(table, step);
    if (unit.status !== 'table' || quarry.length === 0) return;
    const [roll, from] = [roll2D6(play.dice), centre(unit)];
    const isNear = quarry.some((target) => within(apart(unit, target), roll + 1));
    const models = isNear ? surge(table, unit, quarry, roll, tagsOf(quarry)) : undefined;
    const reached = models && quarry.some((target) => within(apart({ models }, target), 1));
    play.announce('charged', {
      piece: unit.tag,
      pieces: tagsOf(quarry).join('+'),
      roll,
      passed: Number(reached === true),
    });
    if (!reached) return;
    Object.assign(unit, { models, quarry: tagsOf(quarry), trail: [from, centre({ models })] });
    note(unit, 'charged');
  },
};

/** Characters within 3 inches of an enemy step in, once the charges are over. */
function intervene(play: Play, seat: Seat): void {
  const { table } = play;
  const foes = foesOf(table, seat);
  for (const unit of fielded(table, seat).filter((each) => is(table, each, 'character') && !isEngaged(table, each))) {
    const near = foes.filter((foe) => within(apart(unit, foe), 3));
    const models = near.length > 0 && surge(table, unit, near, 3, tagsOf(foes));
    if (!models) continue;
    unit.models = models;
    play.announce('intervenes', { piece: unit.tag });
  }
}

export const charges: Rules = {
  rule: 31,
  idle: (table, seat) => !fielded(table, seat).some((unit) => quarryFor(table, unit).length > 0),
  ask({ table }, seat) {
    const able = fielded(table, seat).filter((unit) => quarryFor(table, unit).length > 0);
    const targets = (from: Value | undefined): Value[] => {
      const tags = tagsOf(quarryFor(table, tagged(table, from) as Unit));
      return [...tags, ...(tags.length > 1 ? [tags.slice(0, 6).join('+')] : [])];
    };
    return {
      offers: [
        offer(
          'charge',
          oneOf('from', tagsOf(able)),
          field('to', ({ from }) => targets(from)),
        ),
        offer('done'),
      ],
      fallback: action('done'),
      stint: `${table.round}:charges`,
    };
  },
  verbs: {
    charge(play, seat, { from, to }) {
      const { table } = play;
      const unit = ownUnit(table, seat, from, 31);
      if (!mayCharge(table, unit)) refuse(fault(31, 'cannot-charge', { piece: unit.tag }));
      const quarry = [...new Set(numbersOf(to))].map((tag) => foeTagged(table, seat, tag, 31));
      insist(
        quarry.length === 0 ? fault(31, 'no-target') : quarry.flatMap((target) => checkQuarry(unit, target) ?? [])[0],
      );
      note(unit, 'declared');
      play.interrupt({
        name: 'overwatch',
        seats: [1 - seat],
        facts: { piece: unit.tag, pieces: tagsOf(quarry).join('+') },
      });
    },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
  close: (play) => intervene(play, 1 - play.table.active),
};

function closeIn(table: Table, unit: Unit): void {
  const foes = foesOf(table, unit.seat);
  const near = foes.filter((foe) => within(apart(unit, foe), 4));
  if (near.length > 0 && unit.status === 'table')
    unit.models = surge(table, unit, near, 3, tagsOf(foes)) ?? unit.models;
}

function fightWith(play: Play, unit: Unit): void {
  const { table } = play;
  note(unit, 'fought');
  closeIn(table, unit);
  const targets = opponentsOf(table, unit).filter(({ tag }) => !did(unit, 'charged') || unit.quarry.includes(tag));
  const appeal = (target: Unit): number =>
    worthOf(table, expectedDamage(table, blowsAt(table, unit, target), target), target);
  let free = unit.models;
  const plan = targets
    .sort((a, b) => appeal(b) - appeal(a))
    .map((target) => {
      const front = unit.models.filter((model) => within(leastGap(model, target.models), 1));
      const fighters = free.filter((model) => front.includes(model) || within(leastGap(model, front), 1));
      free = free.filter((model) => !fighters.includes(model));
      return { target, blows: blowsAt(table, unit, target, fighters) };
    });
  for (const { target, blows } of plan)
    if (blows.length > 0 && target.status === 'table' && unit.status === 'table')
      resolve(play, unit.seat, unit, blows, target, 'fights');
  closeIn(table, unit);
}

/** Chargers first. */
function fighters(table: Table, seat: Seat): Unit[] {
  const ready = (side: Seat): Unit[] =>
    fielded(table, side).filter(
      (unit) =>
        !did(unit, 'fought') && !is(table, unit, 'building') && (did(unit, 'charged') || isEngaged(table, unit)),
    );
  const chargers = ready(table.active).filter((unit) => did(unit, 'charged'));
  return chargers.length > 0 ? chargers.filter((unit) => unit.seat === seat) : ready(seat);
}

/** Gives the next fight to the player whose pick it is, or else to the other. */
export const melee: Rules = {
  rule: 31,
  close(play, { facts }) {
    const { table } = play;
    const due = Number(facts?.seat);
    const seat = [due, 1 - due].find((each) => fighters(table, each).length > 0);
    if (seat === undefined) return;
    const charging = fighters(table, seat).some((unit) => did(unit, 'charged'));
    play.interrupt(
      { name: 'fight', seats: [seat] },
      { name: 'melee', seats: [], facts: { seat: charging ? seat : 1 - seat } },
    );
  },
};

export const fight: Rules = {
  rule: 31,
  reaction: true,
  ask({ table }, seat) {
    const bite = (unit: Unit): number =>
      Math.max(
        0,
        ...opponentsOf(table, unit).map((foe) =>
          worthOf(table, expectedDamage(table, blowsAt(table, unit, foe), foe), foe),
        ),
      );
    const units = fighters(table, seat);
    return {
      offers: [offer('fight', oneOf('from', tagsOf(units)))],
      fallback: action('fight', { from: best(units, bite)[0]?.tag ?? 0 }),
    };
  },
  verbs: {
    fight(play, seat, { from }, step) {
      fightWith(play, fighters(play.table, seat).find(({ tag }) => tag === from) ?? refuse(fault(31, 'cannot-fight')));
      finish(step, seat);
    },
  },
};
