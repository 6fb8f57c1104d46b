// What a seat asks from its board: checked, then carried out by the host like any other front end's request.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Action, Seat } from '../engine/decision.ts';
import { CONCEDE } from '../engine/game.ts';
import { AgainstTheRules, Declined, decline } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import type { Draft } from '../host/match/draft.ts';
import { viewerWith } from '../host/match/links.ts';
import { clearPlan, confirmPlan, writePlan } from '../host/match/planning.ts';
import { digestOf, MOST_ORDERS, ordersIn, writtenLines } from '../host/match/plans.ts';
import { act, delegate, giveOrder, settle } from '../host/match/play.ts';
import { type Actor, decisionFor, playerAt } from '../host/match/queries.ts';
import { isWrong, rehearse } from '../host/match/rehearsal.ts';
import { undo } from '../host/match/undo.ts';
import type { Match } from '../store/records.ts';
import type { Answer, Intent, Request } from './protocol.ts';
import { declinedText } from './words.ts';

const name = z.string().regex(/^[a-z][\w-]{0,39}$/i);
const ACTION = z.object({
  // Conceding is asked twice, and stays where that is done.
  verb: name.refine((verb) => verb !== CONCEDE.verb),
  args: z.record(name, z.union([z.string().max(2000), z.number()])).refine((args) => Object.keys(args).length <= 16),
});
const ACTIONS = z.array(ACTION).min(1).max(MOST_ORDERS);
const KEY = z.string().regex(/^[0-9a-f]{32}$/);

const REQUEST: z.ZodType<Request> = z.object({
  key: KEY,
  serial: z.number().int(),
  intent: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('act'), actions: ACTIONS }),
    z.object({ kind: z.literal('plan'), orders: ACTIONS }),
    z.object({ kind: z.literal('standing-order'), id: name, value: z.string().max(100) }),
    z.object({ kind: z.literal(['confirm-plan', 'clear-plan', 'undo', 'delegate']) }),
  ]),
});

export function isKey(text: string): boolean {
  return KEY.safeParse(text).success;
}

/** A request; or only its key, if the rest is none; or nothing. */
export function readRequest(text: string): Request | Pick<Request, 'key'> | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return REQUEST.safeParse(json).data ?? z.object({ key: KEY }).safeParse(json).data;
  } catch {
    return undefined;
  }
}

export function declined(reason: string, at?: number): Answer {
  return { kind: 'declined', reason, text: declinedText(reason), at };
}

/** Throws the draft away. */
class Rejected extends Error {
  constructor(readonly answer: Answer) {
    super(answer.kind);
  }
}

/** What has been played stands even if the next is refused, or a page could try its dice and take them back. */
function playAll(draft: Draft, actor: Actor, seat: Seat, actions: readonly Action[]): Answer {
  const first = decisionFor(draft.match, seat);
  for (const [played, action] of actions.entries()) {
    if (played > 0) settle(draft);
    const decision = decisionFor(draft.match, seat);
    if (played > 0 && (!first || decision?.kind !== first.kind || decision.sitting !== first.sitting))
      return { kind: 'done', played };
    try {
      act(draft, actor, action);
    } catch (error) {
      if (played === 0) throw error;
      if (error instanceof AgainstTheRules) return { kind: 'done', played, refusal: error.refusal };
      if (!(error instanceof Declined)) draft.mishaps.push(error);
      return { kind: 'done', played };
    }
  }
  return { kind: 'done', played: actions.length };
}

function confirm(draft: Draft, actor: Actor, seat: Seat): void {
  const { match } = draft;
  const player = playerAt(match, seat);
  const lines = writtenLines(match, seat);
  confirmPlan(draft, actor, player.serial, digestOf(lines));
  if (player.plan?.status === 'confirmed') return;
  const { verdicts } = rehearse(match, seat, ordersIn(lines));
  const at = verdicts.findIndex(isWrong);
  const wrong = verdicts[at];
  if (!wrong) throw new Rejected(declined('unreadable'));
  const refusal = 'refusal' in wrong ? wrong.refusal : undefined;
  throw new Rejected(refusal ? { kind: 'refused', refusal, at } : declined('untimely', at));
}

function carryOut(draft: Draft, actor: Actor, seat: Seat, intent: Intent): Answer {
  if (intent.kind === 'act') return playAll(draft, actor, seat, intent.actions);
  if (intent.kind === 'plan') writePlan(draft, actor, () => [{ orders: intent.orders }]);
  if (intent.kind === 'plan' || intent.kind === 'confirm-plan') confirm(draft, actor, seat);
  if (intent.kind === 'clear-plan') clearPlan(draft, actor);
  if (intent.kind === 'undo') undo(draft, actor);
  if (intent.kind === 'delegate') delegate(draft, actor);
  if (intent.kind === 'standing-order') giveOrder(draft, actor, intent.id, intent.value);
  return { kind: 'done' };
}

/** Its request's id goes into the dice: see docs/dice.md. */
function actorOf(match: Match, seat: Seat, key: string): Actor {
  const { personId, name } = playerAt(match, seat);
  const id = createHash('sha256').update(`${match.id}:${seat}:${key}`).digest('hex');
  return { personId, name, moderator: false, requestId: `board-${id.slice(0, 32)}` };
}

/** Changes the match for the seat that a link opens, if it still does when the change's turn comes. */
export async function changeAs(
  host: Host,
  { matchId, token, key }: { readonly matchId: string; readonly token: string; readonly key: string },
  work: (draft: Draft, actor: Actor, seat: Seat) => Answer,
): Promise<Answer> {
  const seatIn = (match: Match): Seat => {
    const viewer = viewerWith(match, token, host.clock.now());
    return typeof viewer === 'number' ? viewer : decline('not-seated');
  };
  let answer: Answer = { kind: 'done' };
  try {
    const match = await host.match(matchId);
    const actor = actorOf(match, seatIn(match), key);
    // The match remembers only its last requests, and the log all that played something.
    if (await host.store.matches.hasActed(actor.requestId)) return answer;
    await host.change(matchId, actor, (draft) => {
      answer = work(draft, actor, seatIn(draft.match));
    });
    return answer;
  } catch (error) {
    if (error instanceof Rejected) return error.answer;
    if (error instanceof AgainstTheRules) return { kind: 'refused', refusal: error.refusal };
    if (error instanceof Declined) return declined(error.reason);
    throw error;
  }
}

/** `charge` is told how many milliseconds the rules took over it. */
export function answerTo(
  host: Host,
  matchId: string,
  token: string,
  { key, serial, intent }: Request,
  charge: (milliseconds: number) => void,
): Promise<Answer> {
  return changeAs(host, { matchId, token, key }, (draft, actor, seat) => {
    if (serial !== playerAt(draft.match, seat).serial) decline('stale');
    const began = performance.now();
    try {
      return carryOut(draft, actor, seat, intent);
    } finally {
      charge(performance.now() - began);
    }
  });
}
