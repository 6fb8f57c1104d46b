import { randomBytes } from 'node:crypto';
import { eventsFor, type Viewer } from '../engine/game.ts';
import type { Stock } from '../engine/settings.ts';
import { Conflict } from '../store/matches.ts';
import type { Entry, Match } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from './clock.ts';
import { conclude } from './conclude.ts';
import { decline } from './declined.ts';
import { Draft } from './draft.ts';
import { join, newMatch, type Venue } from './lobby.ts';
import { Queues } from './queue.ts';
import { type Actor, findPlayer } from './table.ts';

const ATTEMPTS = 3;

export function eventsIn(entries: readonly Entry[], viewer: Viewer): unknown[] {
  return entries.flatMap(({ events, undone }) => (undone ? [] : eventsFor(viewer, events)));
}

/** Runs games. Every change to one is a function of a draft, committed whole or not at all. */
export class Host {
  private readonly queues = new Queues();
  /** Called when a commit has left letters in the outbox. */
  onLetters: () => void = () => {};
  /** Called when a commit has left a game waiting for the computer. */
  onThinking: (matchId: string) => void = () => {};

  constructor(
    readonly store: Store,
    readonly clock: Clock,
    private readonly newSecret: () => string = () => randomBytes(32).toString('hex'),
  ) {}

  async match(id: string): Promise<Match> {
    return (await this.store.matches.byId(id)) ?? decline('no-game');
  }

  async events(match: Match, viewer: Viewer, from: number, to = match.logged): Promise<unknown[]> {
    return eventsIn(await this.store.matches.entries(match.id, from, to), viewer);
  }

  /** The items that a game has chosen from the library, with their content. */
  stockOf({ stock, options }: Match): Promise<Stock> {
    return this.store.library.whole(stock.filter(({ id }) => Object.values(options).includes(id)));
  }

  async open(venue: Venue, actor: Actor, prepare?: (draft: Draft) => void): Promise<Match> {
    const now = this.clock.now();
    const draft = new Draft(newMatch(venue, actor.userId, now, this.newSecret()), now, actor.interactionId);
    join(draft, actor);
    prepare?.(draft);
    await this.commit(draft).catch((error: unknown) => {
      throw error instanceof Conflict ? decline('channel-busy') : error;
    });
    return draft.match;
  }

  /** The actor is null for what the clock or the outbox does. */
  change(matchId: string, actor: Actor | null, work: (draft: Draft) => void): Promise<Draft> {
    return this.queues.run(matchId, async () => {
      for (let attempt = 1; ; attempt++) {
        const match = await this.match(matchId);
        const chosen = match.status === 'lobby' ? await this.stockOf(match) : [];
        const draft = new Draft(match, this.clock.now(), actor?.interactionId ?? null, chosen);
        if (actor && (await this.store.matches.hasActed(actor.interactionId))) return draft;
        const player = actor && findPlayer(draft.match, actor.userId);
        if (player) player.name = actor.name;
        work(draft);
        conclude(draft);
        try {
          await this.commit(draft);
          return draft;
        } catch (error) {
          if (!(error instanceof Conflict) || attempt === ATTEMPTS) throw error;
        }
      }
    });
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private async commit(draft: Draft): Promise<void> {
    await this.store.matches.commit(draft);
    if (draft.letters.length > 0) this.onLetters();
    if (draft.match.thinking) this.onThinking(draft.match.id);
  }
}
