// Writing a plan, and confirming it: for the present sitting, or while the seat waits, for its coming turn.

import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Narrator } from '../../engine/narrator.ts';
import { type Order, orderTexts } from '../../engine/orders.ts';
import type { Plan, PlanLine } from '../../store/plan-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { decline, WrongOrder } from '../declined.ts';
import { requireWord } from '../diplomacy/word.ts';
import type { Draft } from './draft.ts';
import { comingTurn } from './foresight.ts';
import { requireLossMeant } from './peril.ts';
import { digestOf, MOST_LINES, MOST_ORDERS, mapOrders, ordersIn, writtenLines } from './plans.ts';
import { attend } from './play.ts';
import { type Actor, contender, decisionFor, playerAt, requireSerial } from './queries.ts';
import { isWrong, rehearse, stepsOf } from './rehearsal.ts';
import { expectations } from './upsets.ts';

/** Of one line. */
const MOST_SENTENCES = 20;

/** The match that the seat's orders are written against: the real one, or its coming turn. */
export function deskOf(match: Match, seat: Seat): Match {
  return decisionFor(match, seat) ? match : (comingTurn(match, seat) ?? decline('nothing-to-order'));
}

export function readLine(narrator: Narrator, text: string, earlier: readonly PlanLine[] = []): PlanLine {
  const read = narrator.readOrders?.(text, ordersIn(earlier)) ?? decline('nothing-to-order');
  return read.ok ? { text, orders: read.value } : { text, orders: [], problem: read.error };
}

/** A full stop parts orders too, unless it belongs to a name or numbers the line. */
function readSentences(narrator: Narrator, text: string, earlier: readonly PlanLine[]): PlanLine[] {
  const whole = readLine(narrator, text, earlier);
  const sentences = text.split(/(?<=\S)[.!]\s+(?=[\p{L}\p{N}])/u);
  if (sentences.length === 1 || sentences.length > MOST_SENTENCES) return [whole];
  const lines: PlanLine[] = [];
  for (const sentence of sentences) lines.push(readLine(narrator, sentence, [...earlier, ...lines]));
  const sound = lines.filter(({ problem }) => problem === undefined).length;
  return sound === lines.length || (sound > 0 && whole.problem !== undefined) ? lines : [whole];
}

/** The narrator is of the seat's view at its desk. */
export function readPlan(narrator: Narrator, typed: string): PlanLine[] {
  const texts = orderTexts(typed);
  if (texts.length > MOST_LINES) decline('too-many-orders', { lines: MOST_LINES, orders: MOST_ORDERS });
  const lines: PlanLine[] = [];
  for (const text of texts) lines.push(...readSentences(narrator, text, lines));
  return lines;
}

function keep(match: Match, player: Player, plan: Plan): void {
  const isEmpty = plan.lines.length === 0;
  if (decisionFor(match, player.seat)) {
    player.plan = isEmpty ? undefined : plan;
    return;
  }
  const { sitting: _, round, ...next } = plan;
  player.nextPlan = isEmpty ? undefined : { ...next, round: must(round, 'round') };
  // Its buttons ask about the position that the plan leaves, which is now another.
  player.serial += 1;
}

/** `rewrite` is given the lines written so far. */
export function writePlan(
  draft: Draft,
  actor: Actor,
  rewrite: (lines: readonly PlanLine[]) => readonly PlanLine[],
  serial?: number,
): void {
  const { match } = draft;
  const player = contender(match, actor.personId);
  const { seat } = player;
  requireSerial(player, serial);
  const desk = deskOf(match, seat);
  const { sitting } = must(decisionFor(desk, seat), 'decision');
  const lines = rewrite(writtenLines(desk, seat));
  if (lines.length > MOST_LINES || ordersIn(lines).length > MOST_ORDERS)
    decline('too-many-orders', { lines: MOST_LINES, orders: MOST_ORDERS });
  const { plan } = playerAt(desk, seat);
  keep(match, player, { sitting, lines, status: 'written', round: plan?.sitting === sitting ? plan.round : undefined });
  draft.present = seat;
}

/** The plan that a button was shown with, and the desk that it lies on. */
function shownPlan(match: Match, player: Player, serial: number, digest: string): [Plan, Match] {
  const { seat } = player;
  requireSerial(player, serial);
  const desk = deskOf(match, seat);
  const lines = writtenLines(desk, seat);
  if (lines.length === 0 || digest !== digestOf(lines)) decline('stale');
  return [must(playerAt(desk, seat).plan, 'plan'), desk];
}

/** With a wrong line, the plan stays as it is written, and nothing is played. */
export function confirmPlan(draft: Draft, actor: Actor, serial: number, digest: string): void {
  const { match } = draft;
  const player = contender(match, actor.personId);
  const [plan, desk] = shownPlan(match, player, serial, digest);
  if (plan.lines.some(({ problem }) => problem !== undefined)) return;
  const rehearsal = rehearse(desk, player.seat, ordersIn(plan.lines));
  if (rehearsal.verdicts.some(isWrong)) return;
  const steps = stepsOf(rehearsal);
  // A loss that only the dice or the turns to come can bring about stops the plan when it is reached.
  const certain = desk === match ? steps.filter(({ isCertain }) => isCertain) : [];
  const willBreak = [...requireWord(draft, player.seat, steps), ...requireLossMeant(draft, player.seat, certain)];
  attend(draft, player);
  const expected = plan.round === undefined ? {} : expectations(desk, player.seat, plan, rehearsal);
  keep(match, player, { ...plan, ...expected, status: 'confirmed', willBreak, halt: undefined });
}

/** Confirms a plan without its wrong orders, and without those that are wrong for want of them. */
export function confirmRest(draft: Draft, actor: Actor, serial: number, digest: string): void {
  const player = contender(draft.match, actor.personId);
  const [plan, desk] = shownPlan(draft.match, player, serial, digest);
  let lines = plan.lines.filter(({ problem }) => problem === undefined);
  for (;;) {
    const wrong = rehearse(desk, player.seat, ordersIn(lines)).verdicts.map(isWrong);
    if (!wrong.includes(true)) break;
    lines = mapOrders(lines, (order, at) => (wrong[at] ? undefined : order));
  }
  writePlan(draft, actor, () => lines);
  if (lines.length > 0) confirmPlan(draft, actor, player.serial, digestOf(lines));
}

/** They take the place of whatever was written, and are confirmed at once, unless one of them is wrong. */
export function playOrders(draft: Draft, actor: Actor, orders: readonly Order[]): void {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  if (!decisionFor(match, seat)) decline('nothing-to-order');
  const lines = [{ orders }];
  writePlan(draft, actor, () => lines);
  const { verdicts } = rehearse(match, seat, orders);
  const at = verdicts.findIndex(isWrong);
  const wrong = verdicts[at];
  if (wrong) throw new WrongOrder(at, 'refusal' in wrong ? wrong.refusal : undefined);
  confirmPlan(draft, actor, playerAt(match, seat).serial, digestOf(lines));
}

/** At any time, as a confirmed plan may be waiting for another player's answer. */
export function clearPlan(draft: Draft, actor: Actor): void {
  const player = contender(draft.match, actor.personId);
  player.plan = undefined;
  player.unplayed = undefined;
  draft.present = player.seat;
}

export function cancelNextPlan(draft: Draft, actor: Actor): void {
  const player = contender(draft.match, actor.personId);
  player.nextPlan = undefined;
  if (!decisionFor(draft.match, player.seat)) player.serial += 1;
  draft.present = player.seat;
}

/** The match that a button asks about: the real one, or for a seat that waits, where its next plan leaves off. */
export function askedOf(match: Match, seat: Seat, serial: number): Match {
  const desk = serial === playerAt(match, seat).serial ? comingTurn(match, seat) : undefined;
  const state = desk && rehearse(desk, seat, ordersIn(writtenLines(desk, seat))).open;
  return state ? atState(desk, seat, state) : match;
}

/** A rehearsed state, on which the seat has yet to write anything. */
export function atState(desk: Match, seat: Seat, state: unknown): Match {
  return { ...desk, state, players: desk.players.with(seat, { ...playerAt(desk, seat), plan: undefined }) };
}
