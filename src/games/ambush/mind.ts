// The computer's captain, who flees or fights as the role demands; and the standing order for interceptions.
import { type Action, action, type Decision, type Seat } from '../../engine/decision.ts';
import { best, sum } from '../../engine/lists.ts';
import type { Options } from '../../engine/settings.ts';
import { chanceOfAtLeast } from '../../tabletop/d6.ts';
import { centreOf } from '../../tabletop/point.ts';
import { EDGES, toEdge } from '../../tabletop/spots.ts';
import { computerConsent } from '../../tabletop/umpire.ts';
import type { Mind, StandingOrder } from '../box.ts';
import { pinDown, spreadOut } from './cunning.ts';
import { toHitInMelee } from './rules/arms.ts';
import { chargePath, interceptions, targetsFor, underWay } from './rules/charges.ts';
import { wayOut } from './rules/march.ts';
import { attacksOf } from './rules/melee.ts';
import { movers } from './rules/movement.ts';
import { shotsOf, worthOf } from './rules/shooting.ts';
import { bandOf, fielded, isAttacker, type Model, opponentsOf, seatOf, type Table, type View } from './rules/state.ts';
import { vaultProposals } from './rules/vault.ts';
import { chanceToHurt } from './rules/wounds.ts';

/** Wounds to be expected in one round. A fallen target is as good as finished. */
function bite(table: Table, model: Model, target: Model): number {
  if (target.state === 'stunned') return 2;
  const hit = target.state === 'down' ? 2 : chanceOfAtLeast(toHitInMelee(model.profile.WS, target.profile.WS));
  return (
    sum(attacksOf(table, model).map((attack) => hit * chanceToHurt(table, target, attack))) / Math.max(1, target.wounds)
  );
}

function bestCharge(table: Table, seat: Seat): Action | undefined {
  const fleeing = bandOf(table, seat).role === 'ambushed';
  const options = fielded(table, seat).flatMap((model) => {
    const targets = fleeing && wayOut(table, model) ? [] : targetsFor(table, model).slice(0, 5);
    const shot =
      targets.length > 0 ? Math.max(0, ...shotsOf(table, model).map((each) => worthOf(table, model, each))) : 0;
    return targets.map((target) => {
      const helpers = opponentsOf(table, target).length;
      const reply = target.state === 'standing' ? bite(table, target, model) / (1 + helpers) : 0;
      const gain = bite(table, model, target) / (target.state === 'standing' ? 1 + helpers * 0.15 : 1 + helpers * 2);
      return { model, target, worth: gain - reply * (fleeing ? 2 : 0.5) - shot - Number(fleeing) * 0.5 };
    });
  });
  const chosen = options
    .sort((a, b) => b.worth - a.worth)
    .find(({ model, target, worth }) => worth > 0 && chargePath(table, model, target));
  return chosen && action('charge', { from: chosen.model.tag, to: chosen.target.tag });
}

/** The sturdiest steps in, if it would fare better than the charge's target. */
function interception({ table }: View, seat: Seat, always: boolean): Action {
  const [charger, target] = underWay(table, table.agenda[0] as Table['agenda'][number]);
  const able = interceptions(table, charger, target).filter(({ model }) => model.seat === seat);
  const [chosen] = best(able, ({ model }) => -bite(table, charger, model));
  const worthwhile = chosen && (always || bite(table, charger, chosen.model) < bite(table, charger, target));
  return worthwhile ? action('intercept', { from: chosen.model.tag }) : action('done');
}

function comeDown(table: Table, seat: Seat): Action | undefined {
  const ways = movers(table, seat).flatMap((model) =>
    model.level > 0 ? vaultProposals(table, model, 'jump').map((each) => ({ model, ...each })) : [],
  );
  const way = ways.find(({ intent }) => intent === 'down');
  return way && action('jump', { from: way.model.tag, to: way.value });
}

export const mind: Mind<View> = {
  choose(view, { seat, kind, fallback }, level, whim) {
    const { table } = view;
    const { role } = bandOf(table, seat);
    if (kind === 'consent') return computerConsent(table);
    if (kind === 'intercept') return interception(view, seat, false);
    if (kind === 'entry' && isAttacker(table, seat)) {
      const centre = centreOf(fielded(table, seatOf(table, 'ambushed')).map(({ at }) => at));
      return action('edge', { answer: best(EDGES, (edge) => toEdge(table, centre, edge))[0] ?? 'north' });
    }
    if (kind === 'charges')
      return level === 'easy'
        ? action('charge', { from: 'all', to: 'nearest' })
        : (bestCharge(table, seat) ?? fallback);
    if (kind === 'deploy' && level === 'hard' && role === 'ambushed') return spreadOut(table, seat) ?? fallback;
    if (kind !== 'movement') return fallback;
    const pressing = level === 'hard' && isAttacker(table, seat) && pinDown(table, seat);
    if (pressing) return pressing;
    const how = level === 'easy' && whim.roll(2) === 1 ? 'close' : role === 'ambushed' ? 'escape' : 'attack';
    return (role === 'ambushed' && comeDown(table, seat)) || action('group', { from: 'all', how });
  },
};

export const ORDERS: readonly StandingOrder[] = [
  { id: 'intercept', kind: 'intercept', values: ['auto', 'always', 'never', 'ask'], shortcuts: ['auto', 'never'] },
];

export function answer(view: View, { kind, seat }: Decision, { intercept }: Options): Action | undefined {
  if (kind !== 'intercept' || intercept === 'ask') return undefined;
  return intercept === 'never' ? action('done') : interception(view, seat, intercept === 'always');
}
