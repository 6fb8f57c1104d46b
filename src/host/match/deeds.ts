// The part of a transaction that runs the rules. It is asked for by name, so that a large game's can go to a thread.

import { decline } from '../declined.ts';
import { aside, isLarge } from './aside.ts';
import { concluding } from './conclude.ts';
import { Draft } from './draft.ts';
import { addComputer, start } from './lobby.ts';
import { type Pausable, runAtOnce, runByTurns } from './pauses.ts';
import { confirmPlan, confirmRest, playOrders } from './planning.ts';
import { act, playThought } from './play.ts';
import { type Actor, requireInCharge, requireStatus } from './queries.ts';
import { finishSetUp } from './quick-start.ts';
import { undo } from './undo.ts';
import { wakePlan } from './waking.ts';

const DEEDS = { act, confirmPlan, confirmRest, finishSetUp, playOrders, playThought, undo, wakePlan };

type Deeds = typeof DEEDS;
type Rest<Deed> = Deed extends (draft: Draft, ...rest: infer Args) => void ? Args : never;

/** A draft as plain data. */
type Parts = Pick<Draft, 'match' | 'now'>;

/** Has it done once the rest of the change's work is. */
export function defer<Name extends keyof Deeds>(draft: Draft, name: Name, ...args: Rest<Deeds[Name]>): void {
  draft.deeds.push({ name, args });
}

export function quickStart(draft: Draft, actor: Actor): void {
  start(draft, actor);
  defer(draft, 'finishSetUp');
}

/** A quick start for one person, with the computer in the seats that the game needs filled. */
export function soloStart(draft: Draft, actor: Actor): void {
  const { match, module } = draft;
  requireStatus(match, 'lobby');
  requireInCharge(match, actor);
  if (match.players.filter(({ computer }) => !computer).length > 1) decline('not-alone');
  while (match.players.length < module.rules.seats.min) addComputer(draft, actor, 'normal');
  quickStart(draft, actor);
}

/** Does the draft's deeds, and concludes it. */
function* finishing(draft: Draft): Pausable {
  for (const { name, args } of draft.deeds.splice(0)) {
    const deed = DEEDS[name as keyof Deeds] as (draft: Draft, ...args: readonly unknown[]) => Pausable | undefined;
    yield* deed(draft, ...args) ?? [];
    yield;
  }
  yield* concluding(draft);
}

export function finishHere(draft: Draft): void {
  const began = performance.now();
  runAtOnce(finishing(draft));
  draft.spent = performance.now() - began;
}

function partsOf({ module: _, ...parts }: Draft): Parts {
  return parts;
}

/** @public The thread for large games calls it by name. */
export function finishParts(parts: Parts): Parts {
  const draft = Object.assign(new Draft(parts.match, parts.now, null), parts);
  finishHere(draft);
  return partsOf(draft);
}

/** The draft's match and its lists may be other objects afterwards. */
export async function finish(draft: Draft): Promise<void> {
  if (!isLarge(draft.match)) {
    return runByTurns(finishing(draft), (milliseconds) => {
      draft.spent += milliseconds;
    });
  }
  const began = performance.now();
  try {
    Object.assign(draft, await aside(import.meta.url, finishParts, partsOf(draft)));
  } finally {
    // A refusal brings no time back, so its wait for the thread counts too.
    draft.spent ||= performance.now() - began;
  }
}
