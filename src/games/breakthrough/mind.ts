// The computer's general, and the standing orders that answer for an absent one.
import { type Action, action, type Decision, type Seat } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import type { Options } from '../../engine/settings.ts';
import { computerConsent } from '../../tabletop/umpire.ts';
import type { Mind, StandingOrder } from '../box.ts';
import { bringToStation, encircle, planFor } from './encircle.ts';
import { blowsAt, chanceToReach, quarryFor } from './rules/assault.ts';
import { CASUALTIES } from './rules/damage.ts';
import { mayWork, siteProposals } from './rules/logistics.ts';
import { movers } from './rules/movement.ts';
import { mountsOf, troops } from './rules/shooting.ts';
import { fielded, is, ROUNDS, sheetOf, sideOf, type Table, type Unit, type View, woundsLeft } from './rules/state.ts';
import { artilleryTargets, checkStratagem, declarable } from './rules/stratagems.ts';
import { expectedDamage, hasTarget, reachOf, strikeAt, targetsOf, volleyAt } from './rules/volleys.ts';
import { gainFrom, garrison, isPursuer, nextMove } from './strategy.ts';

/** The price of a new wave, which a pursuer keeps in hand to mend its cordon. */
const KEPT = 3;

function declare({ table, secret }: View, seat: Seat): Action | undefined {
  const open = declarable(table, seat, secret ?? []);
  const waiting = table.units.filter((unit) => unit.seat === seat && unit.status === 'reserve').length;
  const pursuer = isPursuer(table, seat);
  const enough = pursuer ? ROUNDS + 1 - table.round : seat === table.attacker ? 1 : table.round + 1;
  if (open.includes('reinforcement') && waiting > enough) return action('stratagem', { name: 'reinforcement' });
  const fallen = table.units.filter(
    (unit) =>
      unit.seat === seat && unit.status === 'destroyed' && !is(table, unit, 'titanic') && !is(table, unit, 'building'),
  );
  const [dearest] = best(
    fallen.filter((unit) => !checkStratagem(table, seat, 'wave', secret ?? [], unit)),
    (unit) => sheetOf(table, unit).points,
  );
  return dearest && (waiting < 3 || pursuer) ? action('stratagem', { name: 'wave', from: dearest.tag }) : undefined;
}

/** A charge must be worth its risk, and the shooting that a unit gives up while it is locked in combat. */
function bestCharge(table: Table, seat: Seat, boldness: number, among?: readonly Unit[]): Action | undefined {
  const harm = (by: Unit, on: Unit, attacks = blowsAt(table, by, on)): number => expectedDamage(table, attacks, on);
  const options = fielded(table, seat).flatMap((unit) =>
    quarryFor(table, unit)
      .filter((target) => among?.includes(target) ?? true)
      .slice(0, 3)
      .map((target) => {
        const blow = harm(unit, target);
        const stuck = blow < woundsLeft(target) && table.round < ROUNDS;
        const guns = stuck ? harm(unit, target, volleyAt(table, { ...unit, fired: [] }, target)) : 0;
        const gain = gainFrom(table, blow, target) * boldness - gainFrom(table, guns, target) * 0.7;
        const loss = (damage: number): number => Math.min(1, damage / woundsLeft(unit));
        return {
          from: unit.tag,
          to: target.tag,
          worth:
            chanceToReach(unit, target) * (gain - loss(harm(target, unit))) -
            loss(harm(target, unit, volleyAt(table, target, unit, true))),
        };
      }),
  );
  const [chosen] = best(options, ({ worth }) => worth);
  return chosen && chosen.worth > 0 ? action('charge', { from: chosen.from, to: chosen.to }) : undefined;
}

/** The weapon that gains most, at its own best target. */
function bestGun(table: Table, unit: Unit): Action | undefined {
  const shots = targetsOf(table, unit).flatMap(({ target, attacks }) =>
    mountsOf(attacks).map((mount, at, mounts) => {
      const damage = expectedDamage(
        table,
        attacks.filter(({ weapon }) => weapon.mount === mount),
        target,
      );
      return {
        to: target.tag,
        gun: mounts.length > 1 ? `gun-${at + 1}` : 'all',
        gain: gainFrom(table, damage, target),
      };
    }),
  );
  const [shot] = best(shots, ({ gain }) => gain);
  return shot && action('fire', { from: unit.tag, to: shot.to, with: shot.gun });
}

/** Short guns first, so that the long ones finish what is left. */
function nextShot(table: Table, seat: Seat): Action | undefined {
  const unit = troops(table, seat)
    .sort((a, b) => reachOf(table, a) - reachOf(table, b))
    .find((each) => hasTarget(table, each));
  if (unit && isPursuer(table, seat)) return bestGun(table, unit);
  const [shot] = best(unit ? targetsOf(table, unit) : [], ({ target, damage }) => gainFrom(table, damage, target));
  return unit && shot && action('fire', { from: unit.tag, to: shot.target.tag, with: 'all' });
}

/** Artillery with points that reinforcements do not need, and barricades by sappers who have nothing to shoot. */
function prepare(table: Table, seat: Seat): Action | undefined {
  const { points, stock } = sideOf(table, seat);
  const waiting = table.units.some((unit) => unit.seat === seat && unit.status === 'reserve');
  const [target] = best(artilleryTargets(table, seat), (foe) =>
    gainFrom(table, expectedDamage(table, [strikeAt(table, foe)], foe), foe),
  );
  const spare = isPursuer(table, seat) ? points > KEPT || table.round === ROUNDS : !waiting || points > 2;
  if (target && spare) return action('artillery', { to: target.tag });
  const worker = fielded(table, seat).find(
    (unit) => unit.jobs === 0 && mayWork(table, unit) && !hasTarget(table, unit),
  );
  const name = stock.post > 0 ? 'post' : 'barricade';
  const [site] = worker && stock[name] > 0 ? siteProposals(table, worker, name) : [];
  return worker && site && action('build', { from: worker.tag, name, to: site.value });
}

export const mind: Mind<View> = {
  choose(view, { seat, kind, fallback }, level, whim) {
    const { table } = view;
    const easy = level === 'easy';
    if (kind === 'consent') return computerConsent(table);
    if (kind === 'psychic') return action('smite', { from: 'all' });
    if (kind === 'stratagems' && !easy) return declare(view, seat) ?? fallback;
    if (kind === 'shooting' && !easy) return prepare(table, seat) ?? nextShot(table, seat) ?? fallback;
    const plan = !easy && ['deploy', 'movement', 'charges'].includes(kind) ? planFor(table, seat) : undefined;
    if (plan && kind === 'deploy') return bringToStation(table, seat, plan);
    if (plan && kind === 'movement') return encircle(table, seat, plan) ?? fallback;
    // A charge breaks the cordon, so it is only the last chance to clear the objective, at any risk.
    if (plan)
      return (table.round === ROUNDS && bestCharge(table, seat, 100, garrison(table, seat, plan.goal, 12))) || fallback;
    if (kind === 'charges') return bestCharge(table, seat, level === 'hard' ? 1.3 : 1) ?? fallback;
    if (kind !== 'movement' || movers(table, seat).length === 0) return fallback;
    if (!easy) return nextMove(table, seat) ?? fallback;
    return action('group', { from: 'all', how: whim.roll(2) === 1 ? 'close' : 'objectives' });
  },
};

export const ORDERS: readonly StandingOrder[] = [
  { id: 'casualties', kind: 'casualties', values: [...CASUALTIES, 'ask'], shortcuts: ['plainest'] },
  { id: 'overwatch', kind: 'overwatch', values: ['always', 'never', 'ask'], shortcuts: ['always'] },
  { id: 'fight', kind: 'fight', values: ['auto', 'ask'], shortcuts: ['auto'] },
  { id: 'next-objective', kind: 'next-objective', values: ['ask', 'auto'], shortcuts: ['auto'] },
];

export function answer(_view: View, { kind, fallback }: Decision, orders: Options): Action | undefined {
  const order = orders[kind];
  if (order === undefined || order === 'ask') return undefined;
  return kind === 'casualties'
    ? action('casualties', { answer: order })
    : order === 'never'
      ? action('done')
      : fallback;
}
