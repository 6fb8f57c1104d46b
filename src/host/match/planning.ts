// Writing a plan, and confirming it.

import type { PlanLine } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { requireWord } from '../diplomacy/word.ts';
import type { Draft } from './draft.ts';
import { digestOf, forgetPlan, MOST_LINES, MOST_ORDERS, ordersIn, writtenLines } from './plans.ts';
import { attend } from './play.ts';
import { type Actor, contender, decisionFor } from './queries.ts';
import { isWrong, rehearse } from './rehearsal.ts';

/** `rewrite` is given the lines written so far. A button gives the serial of the question that it was shown with. */
export function writePlan(
  draft: Draft,
  actor: Actor,
  rewrite: (lines: readonly PlanLine[]) => readonly PlanLine[],
  serial?: number,
): void {
  const { match } = draft;
  const player = contender(match, actor.personId);
  if (serial !== undefined && serial !== player.serial) decline('stale');
  const { sitting } = decisionFor(match, player.seat) ?? decline('nothing-to-order');
  const lines = rewrite(writtenLines(match, player.seat));
  if (lines.length > MOST_LINES || ordersIn(lines).length > MOST_ORDERS)
    decline('too-many-orders', { lines: MOST_LINES, orders: MOST_ORDERS });
  player.plan = lines.length > 0 ? { sitting, lines, status: 'written' } : undefined;
  draft.present = player.seat;
}

/** With a wrong line, the plan stays as it is written, and nothing is played. */
export function confirmPlan(draft: Draft, actor: Actor, serial: number, digest: string): void {
  const { match } = draft;
  const player = contender(match, actor.personId);
  const lines = writtenLines(match, player.seat);
  if (!player.plan || serial !== player.serial || digest !== digestOf(lines)) decline('stale');
  if (lines.some(({ problem }) => problem !== undefined)) return;
  const { verdicts, leads } = rehearse(match, player.seat, ordersIn(lines));
  if (verdicts.some(isWrong)) return;
  const willBreak = requireWord(draft, player.seat, [
    ...leads,
    ...verdicts.filter((verdict) => verdict.kind === 'legal'),
  ]);
  attend(draft, player);
  player.plan = { ...player.plan, status: 'confirmed', willBreak };
}

/** At any time, as a confirmed plan may be waiting for another player's answer. */
export function clearPlan(draft: Draft, actor: Actor): void {
  const player = contender(draft.match, actor.personId);
  forgetPlan(player);
  draft.present = player.seat;
}
