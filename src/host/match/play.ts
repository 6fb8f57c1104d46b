// Actions: a player's own, and those that nobody needs to be asked for.

import { seededDice } from '../../engine/chance.ts';
import { type Action, type Decision, forcedAction, isOffered, type Seat } from '../../engine/decision.ts';
import { CONCEDE } from '../../engine/game.ts';
import type { Thought } from '../../games/thought.ts';
import type { Halt } from '../../store/plan-records.ts';
import type { Author, Player } from '../../store/records.ts';
import { welcomeBack } from '../clocks/attendance.ts';
import { AgainstTheRules, decline } from '../declined.ts';
import { mindOf } from '../diplomacy/minds.ts';
import { pactsOf } from '../diplomacy/pacts.ts';
import { witness } from '../diplomacy/witness.ts';
import { keepWord, requireLoyalOrders, requireWordKeptBy, WouldBreak } from '../diplomacy/word.ts';
import { computerFor, computerSeed } from './computers.ts';
import type { Draft } from './draft.ts';
import { isKeptForPlan } from './foresight.ts';
import type { Pausable } from './pauses.ts';
import { requireLossMeant, WouldLose } from './peril.ts';
import { endPastPlans, noteUnplayed, ordersIn, settleFork, strikeOff, takeUpUnconfirmedPlans } from './plans.ts';
import {
  type Actor,
  contender,
  decisionFor,
  decisionsOf,
  ordersOf,
  playerAt,
  requireSerial,
  requireStatus,
  roundOf,
  seated,
} from './queries.ts';
import { playAction } from './trial.ts';
import { ACCEPT, impliesAcceptance, requireAuthority } from './trust.ts';
import { Warning } from './warning.ts';

export function perform(draft: Draft, seat: Seat, action: Action, by: Author, moves?: readonly Action[]): void {
  const { match, module } = draft;
  requireAuthority(action, by);
  if (impliesAcceptance(match, seat, action, by)) perform(draft, seat, ACCEPT, by);
  const before = match.state;
  const dice = draft.dice();
  const result = moves
    ? module.rules.apply(before, seat, action, dice, moves)
    : playAction(module.rules, before, seat, action, dice);
  if (!result.ok) throw new AgainstTheRules(result.error);
  if (by === 'player') {
    requireWordKeptBy(draft, seat, action);
    requireLossMeant(draft, seat, [{ view: module.rules.view(before, seat), action }]);
  }
  draft.advance(seat, by, action, result.value, dice);
  playerAt(match, seat).serial += 1;
  const events = result.value.events.map(({ event }) => event);
  witness(draft, { seat, action, events, before, isForced: by === 'forced' });
}

export function* playThought(draft: Draft, seat: Seat, thoughts: readonly Thought[], by: Author): Pausable {
  for (const { moves, ...action } of thoughts) {
    perform(draft, seat, action, by, moves);
    yield;
  }
}

/** The player is there, and taking a decision. */
export function attend(draft: Draft, player: Player): void {
  draft.present = player.seat;
  welcomeBack(draft, player);
  player.inheritedPlot = undefined;
  player.unplayed = undefined;
}

export function act(draft: Draft, actor: Actor, action: Action, serial?: number): void {
  requireStatus(draft.match, 'playing');
  const player = seated(draft.match, actor.personId);
  requireSerial(player, serial);
  attend(draft, player);
  perform(draft, player.seat, action, 'player');
}

/** Hands the rest of a phase to the computer. */
export function delegate(draft: Draft, actor: Actor, serial?: number): void {
  const player = contender(draft.match, actor.personId);
  requireSerial(player, serial);
  player.delegated = decisionFor(draft.match, player.seat)?.stint ?? decline('nothing-to-finish');
  player.serial += 1;
  draft.present = player.seat;
  welcomeBack(draft, player);
}

export function concede(draft: Draft, actor: Actor): void {
  const player = contender(draft.match, actor.personId);
  if (player.lender) decline('lent');
  if (roundOf(draft.match) === 0) player.forfeited = true;
  perform(draft, player.seat, CONCEDE, 'player');
}

export function giveOrder(draft: Draft, actor: Actor, id: string, value: string): void {
  if (draft.match.status === 'finished') decline('finished');
  const player = seated(draft.match, actor.personId);
  if (!draft.module.orders.some((order) => order.id === id && order.values.includes(value))) decline('setting');
  const orders = { ...player.orders, [id]: value };
  requireLoyalOrders(draft, player.seat, orders);
  player.orders = orders;
  draft.present = player.seat;
}

/** Another person is playing, by hand or through a plan or the computer. A question already put to a seat stays its own. */
function isAway({ match, present, entries }: Draft, { seat, sitting }: Decision): boolean {
  const playing = present ?? entries[0]?.seat ?? seat;
  return playing !== seat && !playerAt(match, playing).computer && playerAt(match, seat).sitting !== sitting;
}

function unasked(draft: Draft, decision: Decision): [Action, Author] | undefined {
  const { match, module } = draft;
  const { seat, sitting, fallback } = decision;
  const player = playerAt(match, seat);
  const forced = forcedAction(decision);
  if (forced) return [forced, 'forced'];
  const view = module.rules.view(match.state, seat);
  const pacts = pactsOf(match, seat);
  const ordered = module.answer(view, decision, ordersOf(match, player), pacts, isAway(draft, decision));
  const isOrdered = ordered !== undefined && !isKeptForPlan(match, decision) && isOffered(decision, ordered);
  // What a standing order could answer is quick, so a computer player, who gives none, decides it for itself here.
  const decidesItself = player.computer !== undefined && pacts.length === 0;
  if (isOrdered && !decidesItself) return [ordered, 'order'];
  if (draft.overdue.get(seat) === sitting) return [fallback, 'deadline'];
  // The computer's own turns are the thinker's.
  const computerTurn = decision.reaction || isOrdered ? computerFor(match, decision) : undefined;
  if (!computerTurn) return undefined;
  const level = decision.reaction ? computerTurn.level : 'normal';
  try {
    const random = seededDice(computerSeed(match));
    const mind = decision.reaction ? mindOf(match, seat) : undefined;
    const { character } = module.computerPlayer;
    const inCharacter = mind && character?.choose(view, decision, level, random, mind);
    return [inCharacter ?? module.computerPlayer.choose(view, decision, level, random), computerTurn.by];
  } catch (error) {
    draft.mishaps.push(error);
    return [fallback, computerTurn.by];
  }
}

function haltFor(error: unknown): Halt | undefined {
  if (error instanceof WouldLose) return { reason: 'peril' };
  const [key] = error instanceof WouldBreak ? error.keys : [];
  return key === undefined ? undefined : { reason: 'pact', key };
}

/** Whether the seat's plan had anything to say to the decision. */
function followPlan(draft: Draft, decision: Decision): boolean {
  const { match, module } = draft;
  const player = playerAt(match, decision.seat);
  const { plan } = player;
  if (plan?.status !== 'confirmed') return false;
  try {
    const view = module.rules.view(match.state, player.seat);
    const carrying = module.clerk?.carryOut(view, decision, ordersIn(plan.lines), plan.round !== undefined);
    if (!carrying) return false;
    if (carrying.kind === 'judge') {
      settleFork(player, plan, carrying.at, carrying.holds);
      return true;
    }
    if (carrying.kind === 'refuse') throw new AgainstTheRules(carrying.refusal);
    const halt = carrying.kind === 'act' ? ordersIn(plan.lines)[carrying.at ?? -1]?.upset : undefined;
    if (halt) {
      player.plan = { ...plan, status: 'halted', halt };
      return true;
    }
    if (carrying.kind === 'act') perform(draft, player.seat, carrying.action, 'player');
    else if (!carrying.isMet) noteUnplayed(player, plan, carrying.at);
    const rest = carrying.kind === 'act' ? carrying.rest : undefined;
    if (carrying.at !== undefined) strikeOff(player, plan, carrying.at, rest);
  } catch (error) {
    // This may be another player's transaction, which must not fail for it.
    if (!(error instanceof AgainstTheRules || error instanceof Warning)) draft.mishaps.push(error);
    player.plan = { ...plan, status: 'halted', halt: haltFor(error) };
  }
  return true;
}

/** Takes every decision that needs no person, until the game waits for one. */
export function* settling(draft: Draft): Pausable {
  const takeOne = (): boolean =>
    decisionsOf(draft.match).some((decision) => {
      if (followPlan(draft, decision)) return true;
      const answer = unasked(draft, decision);
      if (answer) perform(draft, decision.seat, keepWord(draft.match, decision, answer[0]), answer[1]);
      return answer !== undefined;
    });
  endPastPlans(draft.match);
  while (takeOne()) {
    yield;
    endPastPlans(draft.match);
  }
  takeUpUnconfirmedPlans(draft.match);
}
