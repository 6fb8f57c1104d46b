// Breakthrough's turn, for the clerk who carries out written orders.
import { type Action, action, type Decision } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { LAYOUTS } from '../../../tabletop/layouts.ts';
import type { Drill } from '../../../tabletop/orders/drill.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { chargeTargets } from '../rules/charges.ts';
import { movers } from '../rules/movement.ts';
import { VERBS } from '../rules/spec.ts';
import { apart, opponentsOf, tagged, type View } from '../rules/state.ts';
import { targetsOf } from './volley.ts';
import { worthOf } from './worth.ts';

function complete({ table }: View, { kind }: Decision, { verb, args }: Action): Action | undefined {
  const unit = tagged(table, args.from);
  if (!unit || unit.status === 'reserve' || unit.status === 'destroyed') return undefined;
  // With one opponent, whom to strike is never asked.
  if (kind === 'fight' && opponentsOf(table, unit).length < 2) return action(verb, { from: unit.tag });
  if (args.to !== undefined && args.to !== 'nearest') return undefined;
  if (verb === 'charge') {
    const [foe] = chargeTargets(table, unit);
    return foe && action(verb, { ...args, to: foe.tag });
  }
  const [option] = best(verb === 'fire' ? targetsOf(table, unit) : [], ({ target, damage }) =>
    args.to === 'nearest' ? -apart(unit, target) : worthOf(table, damage, target),
  );
  return option && action(verb, { ...args, to: option.target.tag });
}

export const drill: Drill<View> = {
  rule: 'BR-29',
  verbs: VERBS,
  phases: [
    { kinds: ['deploy', 'deploy-posted'], verbs: ['deploy'] },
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
  manners: LAYOUTS,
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
};
