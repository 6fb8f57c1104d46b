// Work on a whole log, done in short stages between the boards of other games.
import { must } from '../engine/lists.ts';
import type { Stages } from '../engine/stages.ts';
import { type Frame, framesOf, type History, recall } from '../games/retrospect.ts';
import { drawReport } from './report.ts';

/** In milliseconds: about one board's worth. */
const STAGE = 50;

/** The table at the log's end, and what happened from `from` on. */
function* lookBack({ from, ...history }: History & { from: number }): Stages<Frame> {
  const [frame] = yield* framesOf(history, [{ from, to: history.log.length }]);
  return must(frame, 'frame');
}

const LONG_JOBS = { lookBack, recall, report: drawReport };

export type LongJobs = typeof LONG_JOBS;
export type Made<Name extends keyof LongJobs> =
  ReturnType<LongJobs[Name]> extends Stages<infer Result> ? Result : never;

export interface LongJob<Name extends keyof LongJobs = keyof LongJobs> {
  readonly name: Name;
  readonly job: Parameters<LongJobs[Name]>[0];
}

let inHand: Stages<unknown> | undefined;

/** One stage of a fresh job, or else of the one in hand. Undefined if that was lost with another worker. */
export function advance(fresh?: LongJob): IteratorResult<void, unknown> | undefined {
  const stages = fresh ? LONG_JOBS[fresh.name](fresh.job as never) : inHand;
  if (!stages) return undefined;
  const until = performance.now() + STAGE;
  let step = stages.next();
  while (!step.done && performance.now() < until) step = stages.next();
  inHand = step.done ? undefined : stages;
  return step;
}
