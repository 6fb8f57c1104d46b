// A plan that was written ahead meets its turn. Each has a transaction of its own, so a chain of them holds nothing up.
import { must } from '../../engine/lists.ts';
import { postChapterOf } from './bulletins.ts';
import type { Draft } from './draft.ts';
import { duePlanner } from './foresight.ts';
import type { Pausable } from './pauses.ts';
import { takeUpPlan } from './plans.ts';
import { settling } from './play.ts';
import { roundOf } from './queries.ts';
import { weighed } from './upsets.ts';

/** Turns in one message. */
const MOST_CHAPTERS = 3;

/** With one more turn, the story would no longer fit in its message. A table's takes the room once dice are rolled. */
function isStoryFull({ match, module }: Draft): boolean {
  const chapters = match.untold?.chapters ?? 0;
  if (!module.rules.progress(match.state).phased) return chapters >= MOST_CHAPTERS;
  return chapters > 0 && (match.rolled ?? 0) > match.told;
}

export function* wakePlan(draft: Draft): Pausable {
  const { match } = draft;
  const player = duePlanner(match);
  if (!player) return;
  const plan = takeUpPlan(match, player);
  try {
    player.plan = weighed(match, player.seat);
  } catch (error) {
    draft.mishaps.push(error);
    player.plan = { ...plan, status: 'halted' };
  }
  if (player.plan?.status === 'halted') return;

  const round = roundOf(match);
  const earlier = player.planned;
  const before = { ...match };
  const isFull = isStoryFull(draft);
  player.planned = { round, sitting: plan.sitting, from: earlier?.round === round ? earlier.from : match.logged };
  yield* settling(draft);
  if (match.logged === before.logged) player.planned = earlier;
  // Until a plan has done something in public, the place must see nothing that it would not have seen without it.
  if (!isFull || match.version === before.version) return;
  postChapterOf(draft, before);
  match.untold = { ...must(match.untold, 'story'), from: before.logged, chapters: 0 };
}
