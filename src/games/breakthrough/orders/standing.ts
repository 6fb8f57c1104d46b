// The standing orders, which answer the questions that would otherwise hold up a turn.
import type { Decision } from '../../../engine/decision.ts';
import type { Options } from '../../../engine/settings.ts';
import type { StandingOrder } from '../../module.ts';
import { type Answer, orderFor } from '../../standing-orders.ts';
import { fleeing } from '../rules/morale.ts';
import { action } from '../rules/spec.ts';
import { CASUALTIES, REROLLS, type View } from '../rules/state.ts';
import { offeredUnit } from '../rules/tags.ts';

/** Each answers the question of its own name. */
function order(id: string, values: readonly string[], shortcut: string): StandingOrder {
  return { id, kinds: [id], values, shortcuts: [shortcut] };
}

export const ORDERS: readonly StandingOrder[] = [
  order('stratagems', ['ask', 'if-away', 'auto', 'never'], 'if-away'),
  order('casualties', [...CASUALTIES, 'ask'], 'plainest'),
  order('overwatch', ['always', 'never', 'ask'], 'always'),
  order('fight', ['auto', 'ask'], 'auto'),
  order('next-objective', ['ask', 'auto'], 'auto'),
  order('closing', ['auto', 'stay', 'ask'], 'auto'),
  order('strike', ['auto', 'ask'], 'auto'),
  order('aim', ['ask', 'auto'], 'auto'),
  order('overcharge', ['auto', 'never', 'always', 'ask'], 'auto'),
  order('siting', ['ask', 'auto'], 'auto'),
  order('dismantling', ['ask', 'auto'], 'auto'),
  order('wreck', ['auto', 'ask'], 'auto'),
  order('denial', ['always', 'never', 'ask'], 'always'),
  order('rerolls', [...REROLLS, 'ask'], 'never'),
  order('interrupt', ['never', 'ask'], 'never'),
  order('uses', ['auto', 'never', 'ask'], 'auto'),
  order('spending', ['auto', 'never', 'ask'], 'auto'),
  order('trigger', ['auto', 'ask'], 'auto'),
  order('scouting', ['ask', 'auto', 'never'], 'auto'),
  order('bravery', ['never', 'grave', 'ask'], 'never'),
  order('teleport', ['ask', 'auto'], 'auto'),
  { id: 'deployment', kinds: ['halving', 'logistics', 'objective'], values: ['ask', 'auto'], shortcuts: [] },
  { id: 'arrivals', kinds: ['deploy', 'deploy-posted'], values: ['ask', 'auto'], shortcuts: [] },
];

/** A morale test is grave if this roll would cost so many models. */
const GRAVE = { roll: 4, models: 2 };

export function isGrave({ table }: View): boolean {
  const [task] = table.agenda;
  return task?.name === 'bravery' && fleeing(table, offeredUnit(table, task.facts.piece), GRAVE.roll) >= GRAVE.models;
}

export function answer(view: View, { kind, offers, fallback }: Decision, orders: Options, isAway: boolean): Answer {
  const given = orderFor(ORDERS, kind, orders);
  if (given === undefined) return undefined;
  if (given === 'if-away') return isAway ? 'computer' : undefined;
  if (given === 'auto' && (kind === 'stratagems' || kind === 'teleport')) return 'computer';
  if (kind === 'casualties' || kind === 'rerolls') return action(kind, { answer: given });
  if (kind === 'overcharge' && given !== 'auto') return action(kind, { answer: given === 'always' ? 'yes' : 'no' });
  if (kind === 'scouting' && given === 'auto') return action('group');
  if (given === 'grave') return isGrave(view) ? undefined : fallback;
  if (given === 'stay' && offers.some(({ verb }) => verb === 'hold')) return action('hold');
  return given === 'never' ? action('done') : fallback;
}
