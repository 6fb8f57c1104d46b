// The table as a plan would leave it, order by order.
import type { Action, Decision } from '../../engine/decision.ts';
import type { Refusal } from '../../engine/game.ts';
import type { Order } from '../../engine/orders.ts';
import { attempt, type Trace } from '../sketch.ts';
import type { View } from '../table.ts';
import type { Outfit } from './parts.ts';

export interface Sheet {
  readonly view: View;
  /** False once the orders have used the decision up. */
  readonly isOpen: boolean;
  /** Of those that can be played now. */
  readonly traces: readonly Trace[];
}

/** Each is worked out once, from the one before, so that the planner's memory of a view stays good. */
export class Sheets {
  private readonly known = new Map<string, Sheet>();

  constructor(
    private readonly outfit: Outfit,
    private readonly view: View,
    private readonly decision: Decision | undefined,
  ) {}

  of(orders: readonly Order[]): Sheet {
    const last = orders.at(-1);
    if (!last || !this.decision) return { view: this.view, isOpen: this.decision !== undefined, traces: [] };
    const key = JSON.stringify(orders);
    const sheet = this.known.get(key) ?? this.extended(this.of(orders.slice(0, -1)), last, this.decision);
    this.known.set(key, sheet);
    return sheet;
  }

  /** An order that is wrong, or for a later phase, changes nothing. The panel tells of it. */
  private extended(sheet: Sheet, order: Order, decision: Decision): Sheet {
    if (!sheet.isOpen) return sheet;
    const { clerk, game } = this.outfit;
    const { view } = sheet;
    let played: Action = order;
    let result = attempt(game, view, decision.seat, played);
    if (!result.ok) {
      // One that was typed elsewhere may be an intention.
      const carrying = clerk.carryOut(view, decision, [order]);
      if (carrying?.kind !== 'act' || carrying.at === undefined) return sheet;
      played = carrying.action;
      result = attempt(game, view, decision.seat, played);
    }
    if (!result.ok) return sheet;
    const { table } = result.value.state;
    const task = table.agenda.find(({ name }) => name === decision.kind);
    const agenda = [...(task ? [task] : []), ...view.table.agenda.slice(1)];
    return {
      view: { ...view, table: { ...table, agenda } },
      isOpen: task !== undefined,
      traces: [...sheet.traces, clerk.trace(view, played) as Trace],
    };
  }
}

export function refusalOf({ game }: Outfit, view: View, tried: Action): Refusal | undefined {
  const result = attempt(game, view, Number(view.viewer), tried);
  return result.ok ? undefined : result.error;
}
