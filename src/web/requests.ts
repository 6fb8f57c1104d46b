// What a seat asks from its board: checked, then carried out by the host like any other front end's request.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Seat } from '../engine/decision.ts';
import { CONCEDE } from '../engine/game.ts';
import { AgainstTheRules, Declined, decline, WrongOrder } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import { defer } from '../host/match/deeds.ts';
import type { Draft } from '../host/match/draft.ts';
import { viewerWith } from '../host/match/links.ts';
import { clearPlan } from '../host/match/planning.ts';
import { delegate, giveOrder } from '../host/match/play.ts';
import { type Actor, playerAt, requireSerial } from '../host/match/queries.ts';
import { Warning } from '../host/match/warning.ts';
import type { Match } from '../store/records.ts';
import { translated } from '../text/language.ts';
import type { Answer, Intent, Request } from './protocol.ts';
import { declinedText } from './words.ts';

const name = z.string().regex(/^[a-z][\w-]{0,39}$/i);
const ARGS = z
  .record(name, z.union([z.string().max(2000), z.number()]))
  .refine((args) => Object.keys(args).length <= 16);
const ACTION = z.object({
  // Conceding is asked twice, and stays where that is done.
  verb: name.refine((verb) => verb !== CONCEDE.verb),
  args: ARGS,
});
const CONDITION = z.object({ test: name, args: ARGS, isNegated: z.boolean().optional(), fork: z.number().int() });
const ORDER = ACTION.extend({ when: CONDITION.optional() });
const KEY = z.string().regex(/^[0-9a-f]{32}$/);

const REQUEST: z.ZodType<Request> = z.object({
  key: KEY,
  serial: z.number().int(),
  willBreak: z.array(z.string().max(40)).max(100).optional(),
  intent: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('act'), action: ACTION }),
    z.object({ kind: z.literal('plan'), orders: z.array(ORDER).min(1) }),
    z.object({ kind: z.literal('standing-order'), id: name, value: z.string().max(100) }),
    z.object({ kind: z.literal(['clear-plan', 'undo', 'delegate']) }),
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

function carryOut(draft: Draft, actor: Actor, intent: Intent): void {
  if (intent.kind === 'act') defer(draft, 'act', actor, intent.action);
  else if (intent.kind === 'plan') defer(draft, 'playOrders', actor, intent.orders);
  else if (intent.kind === 'undo') defer(draft, 'undo', actor);
  else if (intent.kind === 'standing-order') giveOrder(draft, actor, intent.id, intent.value);
  else ({ 'clear-plan': clearPlan, delegate })[intent.kind](draft, actor);
}

function answerOf(error: unknown): Answer | undefined {
  if (error instanceof WrongOrder) {
    const { refusal, at } = error;
    return refusal ? { kind: 'refused', refusal, at } : declined('untimely', at);
  }
  if (error instanceof AgainstTheRules) return { kind: 'refused', refusal: error.refusal };
  if (error instanceof Warning) {
    const text = translated((language) => error.text(language));
    return { kind: 'declined', reason: error.reason, text, willBreak: error.keys };
  }
  return error instanceof Declined ? declined(error.reason) : undefined;
}

/** Its request's id goes into the dice: see docs/dice.md. */
function actorOf(match: Match, seat: Seat, key: string): Actor {
  const { personId, name, realName = name } = playerAt(match, seat);
  const id = createHash('sha256').update(`${match.id}:${seat}:${key}`).digest('hex');
  return { personId, name: realName, moderator: false, requestId: `board-${id.slice(0, 32)}` };
}

interface Sender extends Pick<Request, 'key' | 'willBreak'> {
  readonly matchId: string;
  readonly token: string;
}

/** Changes the match for the seat that a link opens, if it still does when the change's turn comes. */
export async function changeAs(
  host: Host,
  { matchId, token, key, willBreak }: Sender,
  work: (draft: Draft, actor: Actor, seat: Seat) => void,
): Promise<Answer> {
  const seatIn = (match: Match): Seat => {
    const viewer = viewerWith(match, token, host.clock.now());
    return typeof viewer === 'number' ? viewer : decline('not-seated');
  };
  try {
    const match = await host.match(matchId);
    const actor = { ...actorOf(match, seatIn(match), key), willBreak };
    // The match remembers only its last requests, and the log all that played something.
    const isRepeat = await host.store.matches.hasActed(actor.requestId);
    if (!isRepeat) await host.change(matchId, actor, (draft) => work(draft, actor, seatIn(draft.match)));
    return { kind: 'done' };
  } catch (error) {
    return answerOf(error) ?? Promise.reject(error);
  }
}

/** `charge` is told how many milliseconds the rules took over it. */
export function answerTo(
  host: Host,
  request: Request & Sender,
  charge: (milliseconds: number) => void,
): Promise<Answer> {
  let changed: Draft | undefined;
  return changeAs(host, request, (draft, actor, seat) => {
    requireSerial(playerAt(draft.match, seat), request.serial);
    changed = draft;
    carryOut(draft, actor, request.intent);
  }).finally(() => charge(changed?.spent ?? 0));
}
