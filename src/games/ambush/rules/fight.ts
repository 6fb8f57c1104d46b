// One model's blows on another (AM-15).

import type { Attack } from './attack.ts';
import { isForbidden } from './in-force.ts';
import type { Series } from './series.ts';
import { resolveSeries } from './series.ts';
import type { Play } from './spec.ts';
import type { Model, Table } from './state.ts';
import { isAny, isSteady, mark } from './state.ts';
import { injure } from './wounds.ts';

export function mayStrike(table: Table, model: Model): boolean {
  return isSteady(model) && !isAny(model, ['stupid', 'burning']) && !isForbidden(table, model, 'fight');
}

export function seriesOfBlows(model: Model, target: Model, attacks: readonly Attack[]): Series {
  return {
    attacker: model.tag,
    target: target.tag,
    attacks,
    victims: [target.tag],
    finishing: target.state === 'down',
  };
}

export function fight(play: Play, model: Model, target: Model, attacks: readonly Attack[]): void {
  const { state, wounds } = target;
  if (state === 'stunned') {
    injure(play, target, 'out', model);
    return;
  }
  if (resolveSeries(play, seriesOfBlows(model, target, attacks)).criticalSpent) mark(model, 'critical');
  if (target.state === state && target.wounds === wounds) {
    play.announce('fruitless', { piece: model.tag, target: target.tag });
  }
}
