// The fleet battle's turn, for the clerk who carries out written orders.
import { type Action, action, type Decision, type Value } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Drill } from '../../../tabletop/orders/drill.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { gap } from '../../../tabletop/point.ts';
import { launchable } from '../rules/hangar.ts';
import { VERBS } from '../rules/spec.ts';
import { afloat, foesOf, tagged, type View } from '../rules/state.ts';
import { oddsAgainst } from './targets.ts';

function complete({ table }: View, _decision: Decision, { verb, args }: Action): Action | undefined {
  const ship = tagged(table, args.from);
  if (ship?.berth !== 'table') return undefined;
  if (verb === 'launch' && args.with === undefined) {
    const [next] = launchable(table, ship);
    return next && action(verb, { ...args, with: next.tag });
  }
  if (verb !== 'fire' || (args.to !== undefined && args.to !== 'nearest')) return undefined;
  const [foe] = best(foesOf(table, ship), (each) =>
    args.to === 'nearest' ? -gap(ship, each) : (oddsAgainst(table, [ship], each)?.damage ?? 0),
  );
  return foe && action(verb, { ...args, to: foe.tag });
}

function shot({ table }: View, from: Value, to: Value): number | undefined {
  const ship = tagged(table, from);
  const target = tagged(table, to);
  return ship && target && oddsAgainst(table, [ship], target)?.chance;
}

export const drill: Drill<View> = {
  rule: 'FL-10',
  verbs: VERBS,
  phases: [
    { kinds: ['deploy'], verbs: ['deploy'], handsOver: true },
    { kinds: ['speeds'], verbs: ['speed'], yields: () => true, handsOver: true },
    {
      kinds: ['movement'],
      verbs: ['move', 'group', 'launch', 'screen', 'dock', 'form', 'disband'],
      yields: () => true,
      handsOver: true,
    },
    { kinds: ['fire'], verbs: ['fire', 'split', 'volley'] },
  ],
  early: ['card', 'disband'],
  late: ['launch', 'screen', 'dock', 'form'],
  marches: {
    attack: 'attack',
    close: 'close to the enemy',
    ahead: 'hold course',
    cover: 'into cover',
    withdraw: 'withdraw',
  },
  advance: 'close',
  laysOut: 'pieces',
  manners: [],
  spares: false,
  members: ({ table }, seat, group) =>
    tagsOf(afloat(table, seat).filter((ship) => group === 'all' || (group === 'class-fighter') === (ship.class === 4))),
  placingFor: ({ table }, _seat, tag) =>
    table.round === 0 && tagged(table, tag)?.berth !== 'table' ? 'deploy' : 'move',
  isLost: ({ table }, tag) => tagged(table, tag)?.berth === 'lost',
  isFoe: (_view, seat, token) => token.seat === 1 - seat,
  complete,
  shot,
};
