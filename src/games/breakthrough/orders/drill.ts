// Breakthrough's turn, for the clerk who carries out written orders.

import { type Action, action, type Decision, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { FORMATIONS } from '../../../tabletop/formations.ts';
import type { Drill } from '../../../tabletop/orders/drill.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { chargeTargets, checkCharge } from '../rules/charges.ts';
import { movers } from '../rules/movement.ts';
import { VERBS } from '../rules/spec.ts';
import { apart, opponentsOf, tagged, type View, woundsLeft } from '../rules/state.ts';
import { nearestFoe } from './march.ts';
import { targetsOf } from './volley.ts';
import { worthOf } from './worth.ts';

/** With no target to be had, the rules say why not the nearest enemy. */
function complete({ table }: View, { kind }: Decision, { verb, args }: Action): Action | undefined {
  const unit = tagged(table, args.from);
  if (!unit || unit.status === 'reserve' || unit.status === 'destroyed') return undefined;
  // With one opponent, whom to strike is never asked.
  if (kind === 'fight' && opponentsOf(table, unit).length < 2) return action(verb, { from: unit.tag });
  if (args.to !== undefined && args.to !== 'nearest') return undefined;
  if (verb === 'charge') {
    const foe = chargeTargets(table, unit)[0] ?? nearestFoe(table, unit);
    return foe && action(verb, { ...args, to: foe.tag });
  }
  if (verb !== 'fire') return undefined;
  const [option] = best(targetsOf(table, unit), ({ target, damage }) =>
    args.to === 'nearest' ? -apart(unit, target) : worthOf(table, damage, target),
  );
  const foe = option?.target ?? nearestFoe(table, unit);
  return foe && action(verb, { ...args, to: foe.tag });
}

/** Charges are not asked for when none can be declared. */
function whyMissed({ table }: View, { verb, args }: Action): Refusal | undefined {
  const unit = tagged(table, args.from);
  if (verb !== 'charge' || unit?.status !== 'table') return undefined;
  const target = tagged(table, args.to) ?? nearestFoe(table, unit);
  return target?.status === 'table' ? checkCharge(table, unit, target) : undefined;
}

/** The share of its target's wounds that it should take. */
function shot({ table }: View, from: Value, to: Value): number | undefined {
  const unit = tagged(table, from);
  const option = unit && targetsOf(table, unit).find(({ target }) => target.tag === to);
  return option && Math.min(1, option.damage / woundsLeft(option.target));
}

export const drill: Drill<View> = {
  rule: 'BR-29',
  verbs: VERBS,
  phases: [
    { kinds: ['stratagems'], verbs: [], yields: () => true, handsOver: true },
    { kinds: ['deploy', 'deploy-posted'], verbs: ['deploy'], handsOver: true },
    { kinds: ['movement'], verbs: ['move', 'advance', 'group', 'embark', 'disembark'], yields: () => true },
    { kinds: ['psychic'], verbs: ['smite', 'cast'] },
    {
      kinds: ['shooting'],
      verbs: ['fire', 'split', 'volley', 'artillery', 'build', 'dismantle', 'fortify'],
      // Not while anyone still has a shot.
      yields: ({ fallback }) => fallback.verb === 'done',
    },
    { kinds: ['charges'], verbs: ['charge'] },
  ],
  early: ['disembark', 'advance'],
  late: ['embark'],
  marches: {
    objectives: 'onto the objective',
    rush: 'onto the objective',
    close: 'close to the enemy',
    cover: 'into cover',
    withdraw: 'withdraw',
  },
  advance: 'rush',
  laysOut: 'models',
  manners: FORMATIONS,
  spares: true,
  members: ({ table }, seat, group) => tagsOf(movers(table, seat, group)),
  placingFor({ table }, _seat, tag) {
    const status = tagged(table, tag)?.status ?? (table.agenda[0]?.name.startsWith('deploy') ? 'reserve' : 'table');
    if (status === 'embarked') return 'disembark';
    return status === 'reserve' ? 'deploy' : 'move';
  },
  objectives: ({ table }) => table.objectives.flatMap(({ taken }, at) => (taken ? [] : [at + 1])),
  isLost: ({ table }, tag) => tagged(table, tag)?.status === 'destroyed',
  isFoe: (_view, seat, token) => token.seat === 1 - seat,
  complete,
  shot,
  whyMissed,
};
