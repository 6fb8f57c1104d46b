import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { workers } from '../../workers/workers.ts';
import { AgainstTheRules } from '../declined.ts';
import { mindOf } from '../diplomacy/minds.ts';
import { keepWord, pledgesOf } from '../diplomacy/word.ts';
import type { Host } from '../host.ts';
import { Queues } from '../queues.ts';
import { serves } from '../shard.ts';
import { computerSeed, nextComputerTurn } from './computers.ts';
import { defer } from './deeds.ts';
import { duePlanner } from './foresight.ts';

/** Plays planned turns, and the computer's, for which it thinks on another thread. The database says which games wait for it. */
export class Thinker {
  private readonly games = new Queues();
  private stopped = false;

  constructor(
    private readonly host: Host,
    private readonly log: Logger,
  ) {}

  wake(matchId: string): void {
    if (this.stopped) return;
    this.games
      .run(matchId, () => this.think(matchId))
      .catch((err: unknown) => {
        this.host.backoff.add(matchId);
        this.log.error({ err, match: matchId }, 'A computer player could not move');
      });
  }

  /** Takes up what a restart or a failure has dropped. */
  async sweep(): Promise<void> {
    const { store, shard, backoff } = this.host;
    for (const { id, clubId } of await store.matches.thinking()) {
      if (serves(shard, clubId) && !backoff.holds(id) && !this.games.has(id)) this.wake(id);
    }
  }

  idle(): Promise<void> {
    return this.games.idle();
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.idle();
  }

  /** One stretch of a turn. Its commit wakes the next, so that games take turns at the thread. */
  private async think(matchId: string): Promise<void> {
    const match = await this.host.lastKnown(matchId);
    if (!this.stopped && (duePlanner(match) || match.untold)) {
      await breathe();
      await this.host.change(matchId, null, (draft) => defer(draft, 'wakePlan'));
      return;
    }
    const computerTurn = this.stopped ? undefined : nextComputerTurn(match);
    if (!computerTurn) return;
    const { game, state, logged } = match;
    const { seat } = computerTurn.decision;
    const fallback = keepWord(match, computerTurn.decision, computerTurn.decision.fallback);
    const duties = pledgesOf(match, seat);
    const atLeast = (err: unknown): [typeof fallback] => {
      this.log.error({ err, match: matchId }, 'A computer player took the safe default');
      return [fallback];
    };
    const play = (actions: readonly (typeof fallback)[]): Promise<unknown> =>
      this.host.change(matchId, null, (draft) => {
        // Somebody may have acted, come back or sealed a pact while it thought.
        if (draft.match.logged !== logged || nextComputerTurn(draft.match)?.decision.seat !== seat) return;
        if (!isDeepStrictEqual(pledgesOf(draft.match, seat), duties)) return;
        defer(draft, 'playThought', seat, actions, computerTurn.by);
      });
    const { level } = computerTurn;
    const puzzle = { game, state, seat, level, seed: computerSeed(match), duties, mind: mindOf(match, seat) };
    const actions = await workers.think(puzzle, { club: match.clubId, match: matchId }).catch(atLeast);
    await play(actions).catch((error: unknown) =>
      error instanceof AgainstTheRules ? play(atLeast(error)) : Promise.reject(error),
    );
  }
}
