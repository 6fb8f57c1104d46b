// The ambush's turn, for the clerk who carries out written orders.
import { type Action, action, type Decision, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import type { Drill } from '../../../tabletop/orders/drill.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { gap, nearest } from '../../../tabletop/point.ts';
import { chanceToHit } from '../rules/attack.ts';
import { chargeTargets, checkDeclaration, mayCharge, nearestInReach } from '../rules/charge-paths.ts';
import { membersOf } from '../rules/groups.ts';
import { chargePace } from '../rules/pace.ts';
import { shotsOf } from '../rules/shots.ts';
import { fault, VERBS } from '../rules/spec.ts';
import { foesOf, isAttacker, isOnTable, tagged, type View } from '../rules/state.ts';
import { bestShot } from './targets.ts';

function complete({ table }: View, _decision: Decision, { verb, args }: Action): Action | undefined {
  const model = tagged(table, args.from);
  if (!model || !isOnTable(model) || (args.to !== undefined && args.to !== 'nearest')) return undefined;
  // With no target to be had, the rules say why not the nearest enemy.
  const closest = nearest(model, foesOf(table, model.seat));
  if (verb === 'charge') {
    const foe = nearestInReach(table, model) ?? chargeTargets(table, model)[0] ?? closest;
    return foe && action(verb, { ...args, to: foe.tag });
  }
  if (verb !== 'fire') return undefined;
  const shot = bestShot(table, model);
  if (shot) return action(verb, { with: shot.weapon, ...args, to: shot.target.tag });
  return closest && action(verb, { ...args, to: closest.tag });
}

/** Charges are not asked for when none can reach. */
function whyMissed({ table }: View, { verb, args }: Action): Refusal | undefined {
  const model = tagged(table, args.from);
  const target = tagged(table, args.to);
  if (verb !== 'charge' || !model || !target) return undefined;
  if (!mayCharge(table, model)) return fault(13, 'cannot-charge', { piece: model.tag });
  const most = chargePace(table, model);
  const by = gap(model, target) - most;
  return (
    checkDeclaration(table, model, target) ??
    (by > 0 ? fault(13, 'too-far', { piece: model.tag, by, most }) : undefined)
  );
}

function shot({ table }: View, from: Value, to: Value): number | undefined {
  const model = tagged(table, from);
  const shots = model ? shotsOf(table, model).filter(({ target }) => target.tag === to) : [];
  return shots.length > 0 ? Math.max(...shots.map(({ attack }) => chanceToHit(attack))) : undefined;
}

export const drill: Drill<View> = {
  rule: 'AM-13',
  verbs: VERBS,
  phases: [
    { kinds: ['deploy', 'arrival'], verbs: ['deploy', 'muster'], handsOver: true },
    { kinds: ['charges'], verbs: ['charge'], yields: () => true },
    { kinds: ['movement'], verbs: ['move', 'group', 'climb', 'jump', 'escape'], yields: () => true },
    { kinds: ['shooting'], verbs: ['fire', 'aim', 'cast', 'volley'] },
  ],
  early: [],
  late: [],
  marches: {
    attack: 'attack',
    close: 'close to the enemy',
    cover: 'into cover',
    escape: 'away from the enemy',
    north: 'to the north edge',
    east: 'to the east edge',
    south: 'to the south edge',
    west: 'to the west edge',
  },
  advance: 'close',
  laysOut: 'pieces',
  manners: ['hide'],
  spares: true,
  members: ({ table }, seat, group) => tagsOf(membersOf(table, seat, group)),
  placingFor({ table }, _seat, tag) {
    const isWaiting =
      tag === undefined
        ? ['deploy', 'arrival'].includes(table.agenda[0]?.name ?? '')
        : tagged(table, tag)?.state === 'waiting';
    return isWaiting ? 'deploy' : 'move';
  },
  isLost: ({ table }, tag) => ['out', 'gone'].includes(tagged(table, tag)?.state ?? ''),
  isFoe: ({ table }, seat, token) => token.seat !== null && isAttacker(table, seat) !== isAttacker(table, token.seat),
  complete,
  shot,
  whyMissed,
};
