// Tells a front end of a match's changes, as one viewer may know them.
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Viewer } from '../../engine/game.ts';
import type { Entry, Match } from '../../store/records.ts';
import { Declined } from '../declined.ts';
import { Queues } from '../queues.ts';
import { eventsIn, viewFor } from './queries.ts';

export interface News<Standing> {
  readonly standing: Standing;
  readonly view: unknown;
  /** Since the last news; in the first, since the last board that the place was shown. */
  readonly events: readonly unknown[];
  readonly isFirst: boolean;
}

export interface Subscriber<Standing = unknown> {
  /** Asked at every change, as a seat can change hands. Undefined dismisses the subscriber. */
  viewerIn(match: Match): Viewer | undefined;
  /** What they may know besides views and events. They have news only when it changes, or there are events. */
  standingIn(match: Match, viewer: Viewer): Standing;
  tell(news: News<Standing>): void;
  dismiss(): void;
}

/** How the match stood when a subscriber was last thought of. */
interface Seen {
  readonly revision: number;
  readonly logged: number;
  readonly summary: string;
  readonly state: unknown;
}

interface Source {
  match(id: string): Promise<Match>;
  entries(id: string, from: number, to: number): Promise<Entry[]>;
  revisions(ids: readonly string[]): Promise<Map<string, number>>;
  onError(error: unknown, id: string): void;
}

/** A finished game always recalls its last action, which says who won. */
function reminderFrom({ status, told, logged, players }: Match, viewer: Viewer): number {
  const untold = status === 'finished' ? Math.min(told, logged - 1) : told;
  return Math.max(untold, viewer === 'spectator' ? 0 : (players[viewer]?.since ?? 0));
}

export class Subscriptions {
  private readonly audiences = new Map<string, Map<Subscriber, Seen | undefined>>();
  private readonly queues = new Queues();
  /** Rounds of telling that have yet to begin, and so can serve whoever asks for one. */
  private readonly coming = new Map<string, Promise<void>>();

  constructor(private readonly source: Source) {}

  /** The match must have started. The subscriber is first told how it stands. Returns what ends the subscription. */
  add<Standing>(matchId: string, subscriber: Subscriber<Standing>): () => void {
    const audience = this.audiences.get(matchId) ?? new Map();
    this.audiences.set(matchId, audience.set(subscriber, undefined));
    void this.wake(matchId);
    return () => this.remove(matchId, subscriber);
  }

  /** Resolves once all have been told how the match stands now. It never fails. */
  wake(matchId: string): Promise<void> {
    if (!this.audiences.has(matchId)) return Promise.resolve();
    const round =
      this.coming.get(matchId) ??
      this.queues.run(matchId, () => this.tellAll(matchId)).catch((error) => this.source.onError(error, matchId));
    this.coming.set(matchId, round);
    return round;
  }

  /** Finds what other processes have changed. */
  async sweep(): Promise<void> {
    const ids = [...this.audiences.keys()];
    const revisions = await this.source.revisions(ids);
    for (const id of ids) {
      const seen = [...(this.audiences.get(id)?.values() ?? [])];
      if (seen.some((each) => !each || each.revision !== revisions.get(id))) void this.wake(id);
    }
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private remove(matchId: string, subscriber: Subscriber): void {
    const audience = this.audiences.get(matchId);
    if (audience?.delete(subscriber) && audience.size === 0) this.audiences.delete(matchId);
  }

  private async tellAll(matchId: string): Promise<void> {
    await setImmediate();
    this.coming.delete(matchId);
    // A game that has been deleted has no viewers.
    const match = await this.source
      .match(matchId)
      .catch((error: unknown) => (error instanceof Declined ? undefined : Promise.reject(error)));
    const stretches = new Map<number, Entry[]>();
    for (const [subscriber, seen] of [...(this.audiences.get(matchId) ?? [])]) {
      if (match && seen?.revision === match.revision) continue;
      const viewer = match && subscriber.viewerIn(match);
      if (!match || viewer === undefined) {
        this.remove(matchId, subscriber);
        subscriber.dismiss();
        continue;
      }
      const from = seen?.logged ?? reminderFrom(match, viewer);
      const entries = stretches.get(from) ?? (await this.source.entries(matchId, from, match.logged));
      stretches.set(from, entries);
      this.tell(match, subscriber, viewer, entries);
      // A crowd must not hold up other games.
      await setImmediate();
    }
  }

  private tell(match: Match, subscriber: Subscriber, viewer: Viewer, entries: readonly Entry[]): void {
    const audience = this.audiences.get(match.id);
    if (!audience?.has(subscriber)) return;
    const seen = audience.get(subscriber);
    const standing = subscriber.standingIn(match, viewer);
    const summary = JSON.stringify(standing);
    const events = eventsIn(entries, viewer);
    audience.set(subscriber, { revision: match.revision, logged: match.logged, summary, state: match.state });
    const view = viewFor(match, viewer);
    // That something has happened is a secret too, where the viewer may not know what.
    const isSilent = summary === seen?.summary && events.length === 0;
    if (isSilent && isDeepStrictEqual(view, viewFor({ ...match, state: seen.state }, viewer))) return;
    subscriber.tell({ standing, events, view, isFirst: !seen });
  }
}
