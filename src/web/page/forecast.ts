// A plan followed as far as the page can be sure of it. The server rehearses the rest when it is confirmed.
import { afterJudging } from '../../engine/conditions.ts';
import type { Refusal, Result } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import type { Carrying, Clerk, Order } from '../../engine/orders.ts';
import type { Outlook } from './outlook.ts';

/** More than the questions of any turn. */
const MOST_STEPS = 1000;

/** An order is `unsure` if it comes after a roll or another player's answer, or its condition may not hold. */
export type Verdict = 'legal' | 'unsure' | Refusal;

export interface Forecast {
  /** One for each order. */
  readonly verdicts: readonly Verdict[];
  /** The last that is certain, and that still has the present question. */
  readonly outlook: Outlook;
  /** An order ends the present question, so the outlook is from before that order. */
  readonly isBehind: boolean;
}

/** An order that is still to be played, and its place in the plan. */
interface Waiting {
  readonly order: Order;
  readonly at: number;
}

/** Those that a condition lets through. */
export function letThrough(waiting: readonly Waiting[], judged: Extract<Carrying, { kind: 'judge' }>): Waiting[] {
  const { order: conditional } = must(waiting[judged.at], 'order');
  return waiting.flatMap(({ order, at }) => {
    const kept = afterJudging(order, conditional, judged.holds);
    return kept ? [{ order: kept, at }] : [];
  });
}

export function forecast(clerk: Clerk | undefined, start: Outlook, orders: readonly Order[]): Forecast {
  const verdicts: Verdict[] = orders.map(() => 'unsure');
  let waiting = orders.map((order, at) => ({ order, at }));
  let here: Outlook | undefined = start;
  let outlook = start;
  for (let step = 0; here?.decision && step < MOST_STEPS; step++) {
    if (here.decision.sitting !== start.decision?.sitting) break;
    if (here.decision.kind === start.decision.kind) outlook = here;
    const left = waiting.map(({ order }) => order);
    const carrying: ReturnType<Clerk['carryOut']> =
      left.length > 0 ? clerk?.carryOut(here.view, here.decision, left) : undefined;
    if (!carrying) break;
    if (carrying.kind === 'judge') {
      waiting = letThrough(waiting, carrying);
      continue;
    }
    let refusal: Refusal | undefined;
    if (carrying.kind === 'act') {
      const result: Result<Outlook | undefined> = here.attempt(carrying.action);
      if (result.ok) here = result.value;
      else refusal = result.error;
    } else refusal = carrying.refusal;
    if (carrying.at === undefined) {
      if (refusal) break;
      continue;
    }
    const { at } = must(waiting[carrying.at], 'order');
    const rest = carrying.kind === 'act' && !refusal ? carrying.rest : undefined;
    waiting = waiting.toSpliced(carrying.at, 1, ...(rest ? [{ order: rest, at }] : []));
    verdicts[at] = refusal ?? 'legal';
  }
  return { verdicts, outlook, isBehind: here !== undefined && here !== outlook };
}
