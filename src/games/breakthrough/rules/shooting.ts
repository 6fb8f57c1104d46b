// The psychic and shooting phases (BR-30).
import { action, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { roll2D6, rollD3 } from '../../../tabletop/d6.ts';
import { field } from '../../../tabletop/offers.ts';
import { within } from '../../../tabletop/point.ts';
import { finish, insist, refuse, tagsOf } from '../../../tabletop/table.ts';
import { resolve } from './attacks.ts';
import { mortalWounds } from './damage.ts';
import { build, dismantle, fortify, mayWork, workOffers } from './logistics.ts';
import {
  apart,
  centre,
  did,
  fault,
  fielded,
  foesOf,
  foeTagged,
  is,
  note,
  ownUnit,
  type Play,
  type Rules,
  type Table,
  tagged,
  type Unit,
} from './state.ts';
import { artillery, artilleryOffers, artilleryTargets } from './stratagems.ts';
import {
  type Attack,
  checkTarget,
  expectedDamage,
  firingModels,
  hasTarget,
  mayShoot,
  reachOf,
  sightBetween,
  targetsOf,
  throwerMark,
  volleyAt,
  worthOf,
} from './volleys.ts';

function smiteTarget(table: Table, unit: Unit): Unit | undefined {
  const sees = (foe: Unit): boolean =>
    unit.models.some((model) => foe.models.some((other) => sightBetween(table, model, other) !== 'none'));
  const foes = is(table, unit, 'psyker') && !did(unit, 'cast') ? foesOf(table, unit.seat) : [];
  return foes
    .filter((foe) => within(apart(unit, foe), 18))
    .sort((a, b) => apart(unit, a) - apart(unit, b))
    .find(sees);
}

function smite(play: Play, unit: Unit, target: Unit): void {
  const { table, dice } = play;
  const [first, second, from] = [dice.roll(6), dice.roll(6), centre(unit)];
  const roll = first + second;
  note(unit, 'cast');
  play.announce('smite', { piece: unit.tag, target: target.tag, roll, passed: Number(roll >= 5) });
  if (first === second && (roll === 2 || roll === 12)) mortalWounds(play, unit, rollD3(dice), from);
  if (roll < 5 || unit.status !== 'table') return;
  const rival = foesOf(table, unit.seat).find(
    (foe) => is(table, foe, 'psyker') && !did(foe, 'denied') && within(apart(unit, foe), 24),
  );
  const denial = rival ? roll2D6(dice) : 0;
  if (rival) note(rival, 'denied');
  if (rival) play.announce('deny', { piece: rival.tag, roll: denial, passed: Number(denial > roll) });
  if (denial <= roll && target.status === 'table')
    mortalWounds(play, target, roll > 10 ? dice.roll(6) : rollD3(dice), from);
}

function psykers(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => smiteTarget(table, unit));
}

export const psychic: Rules = {
  rule: 30,
  idle: (table, seat) => psykers(table, seat).length === 0,
  ask({ table }, seat) {
    const casters = tagsOf(psykers(table, seat));
    return {
      offers: [offer('smite', oneOf('from', ['all', ...casters])), offer('done')],
      fallback: action('done'),
      stint: `${table.round}:shooting`,
    };
  },
  verbs: {
    smite(play, seat, { from }) {
      const { table } = play;
      for (const unit of from === 'all' ? psykers(table, seat) : [ownUnit(table, seat, from, 30)]) {
        const target = unit.status === 'table' ? smiteTarget(table, unit) : undefined;
        if (target) smite(play, unit, target);
        else if (from !== 'all') refuse(fault(30, 'cannot-smite', { piece: unit.tag }));
      }
    },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};

export function troops(table: Table, seat: Seat): Unit[] {
  return table.units.filter(
    (unit) =>
      unit.seat === seat &&
      firingModels(table, unit).length > 0 &&
      (unit.status === 'table' || unit.status === 'embarked'),
  );
}

export function mountsOf(attacks: readonly Attack[]): string[] {
  return [...new Set(attacks.map(({ weapon }) => weapon.mount))];
}

function shoot(play: Play, unit: Unit, attacks: readonly Attack[], target: Unit): void {
  const thrower = attacks.find(({ weapon }) => weapon.type === 'grenade')?.bearer;
  unit.fired = [...unit.fired, ...mountsOf(attacks), ...(thrower ? ['grenade', throwerMark(thrower)] : [])];
  resolve(play, unit.seat, unit, attacks, target, 'shoots');
}

/** Each weapon is given its best target before any fires. */
function fireAtWill(play: Play, unit: Unit): void {
  const { table } = play;
  const options = targetsOf(table, unit);
  const [main] = best(options, ({ target, damage }) => worthOf(table, damage, target));
  const plan = new Map<Unit, Attack[]>();
  for (const mount of mountsOf(main?.attacks ?? [])) {
    const parts = options.map(({ target, attacks }) => ({
      target,
      attacks: attacks.filter(({ weapon }) => weapon.mount === mount),
    }));
    const able = parts.filter(
      ({ target, attacks }) =>
        target === main?.target ||
        (attacks.length > 0 &&
          attacks.every(({ bearer }) =>
            main?.attacks.some((other) => other.bearer === bearer && other.weapon.mount === mount),
          )),
    );
    const [chosen] = best(able, ({ target, attacks }) =>
      worthOf(table, expectedDamage(table, attacks, target), target),
    );
    if (chosen) plan.set(chosen.target, [...(plan.get(chosen.target) ?? []), ...chosen.attacks]);
  }
  for (const [target, attacks] of plan)
    if (target.status === 'table' && unit.status !== 'destroyed') shoot(play, unit, attacks, target);
  // Longer guns that had nothing in the main target's way still fire.
  if (plan.size > 0 && unit.status !== 'destroyed') fireAtWill(play, unit);
}

function armsAt(table: Table, unit: Unit | undefined, target: Unit | undefined): Value[] {
  const mounts = unit && target ? mountsOf(volleyAt(table, unit, target)) : [];
  return ['all', ...(mounts.length > 1 ? mounts.map((_, at) => `gun-${at + 1}`) : [])];
}

export const shooting: Rules = {
  rule: 30,
  idle: (table, seat) =>
    !troops(table, seat).some((unit) => (unit.status === 'table' && mayWork(table, unit)) || hasTarget(table, unit)) &&
    artilleryTargets(table, seat).length === 0,
  ask({ table }, seat) {
    const shooters = troops(table, seat).filter((unit) => hasTarget(table, unit));
    const fire = offer(
      'fire',
      oneOf('from', tagsOf(shooters)),
      field('to', ({ from }) => targetsOf(table, tagged(table, from) as Unit).map(({ target }) => target.tag)),
      field('with', ({ from, to }) => armsAt(table, tagged(table, from), tagged(table, to)), true),
    );
    const offers = [
      ...(shooters.length > 0 ? [offer('volley'), fire] : []),
      ...artilleryOffers(table, seat),
      ...workOffers(table, seat),
      offer('done'),
    ];
    return { offers, fallback: action(shooters.length > 0 ? 'volley' : 'done'), stint: `${table.round}:shooting` };
  },
  verbs: {
    volley(play, seat, _args, step) {
      for (const unit of troops(play.table, seat)) if (unit.status !== 'destroyed') fireAtWill(play, unit);
      finish(step, seat);
    },
    fire(play, seat, { from, to, with: arm = 'all' }) {
      const { table } = play;
      const unit = troops(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(30, 'no-piece'));
      const target = foeTagged(table, seat, to, 30);
      const tags = { piece: unit.tag, target: target.tag };
      insist(mayShoot(table, unit) ? checkTarget(table, unit, target) : fault(30, 'cannot-shoot', tags));
      const [attacks, by] = [
        volleyAt(table, unit, target),
        apart({ models: firingModels(table, unit) }, target) - reachOf(table, unit),
      ];
      if (attacks.length === 0)
        refuse(within(by, 0) ? fault(30, 'nothing-bears', tags) : fault(30, 'out-of-range', { by }));
      const mount =
        arm === 'all'
          ? undefined
          : (mountsOf(attacks)[Number(String(arm).slice(4)) - 1] ?? refuse(fault(30, 'unknown')));
      shoot(
        play,
        unit,
        attacks.filter(({ weapon }) => (mount ?? weapon.mount) === weapon.mount),
        target,
      );
    },
    ...{ artillery, build, dismantle, fortify },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};
