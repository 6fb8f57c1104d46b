import type { Logger } from 'pino';
import { workshop } from '../workshop/workshop.ts';
import { nextStand, whimOf } from './computers.ts';
import { AgainstTheRules } from './declined.ts';
import type { Host } from './host.ts';
import { perform } from './play.ts';
import { Queues } from './queue.ts';
import { serves } from './shard.ts';

/** Plays the computer's turns, thinking on another thread. The database says which games wait for it. */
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
        this.host.setbacks.add(matchId);
        this.log.error({ err, match: matchId }, 'A computer player could not move');
      });
  }

  /** Takes up what a restart or a failure has dropped. */
  async sweep(): Promise<void> {
    const { store, shard, setbacks } = this.host;
    for (const { id, guildId } of await store.matches.thinking()) {
      if (serves(shard, guildId) && !setbacks.holds(id) && !this.games.has(id)) this.wake(id);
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
    const match = await this.host.match(matchId);
    const stand = this.stopped ? undefined : nextStand(match);
    if (!stand) return;
    const { game, state, logged } = match;
    const { seat, fallback } = stand.decision;
    const atLeast = (err: unknown): [typeof fallback] => {
      this.log.error({ err, match: matchId }, 'A computer player took the safe default');
      return [fallback];
    };
    const play = (actions: readonly (typeof fallback)[]): Promise<unknown> =>
      this.host.change(matchId, null, (draft) => {
        // Somebody may have acted, or come back, while it thought.
        if (draft.match.logged !== logged || nextStand(draft.match)?.decision.seat !== seat) return;
        for (const action of actions) perform(draft, seat, action, stand.by);
      });
    const actions = await workshop.think({ game, state, seat, level: stand.level, seed: whimOf(match) }).catch(atLeast);
    await play(actions).catch((error: unknown) =>
      error instanceof AgainstTheRules ? play(atLeast(error)) : Promise.reject(error),
    );
  }
}
