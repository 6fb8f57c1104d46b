import { randomBytes } from 'node:crypto';
import type { Viewer } from '../engine/game.ts';
import type { Item, LibraryItems } from '../engine/settings.ts';
import { Conflict } from '../store/conflict.ts';
import type { Match } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Backoff } from './backoff.ts';
import { campaignItems, isEnrolment } from './campaign/forces.ts';
import { campaignOf } from './campaign/games.ts';
import type { Clock } from './clocks/clock.ts';
import { peopleFor } from './clocks/upkeep.ts';
import { decline } from './declined.ts';
import { rename } from './diplomacy/anonymity.ts';
import { finish } from './match/deeds.ts';
import { Draft } from './match/draft.ts';
import { isIdle, join, newMatch, refreshLobby, type Venue } from './match/lobby.ts';
import { type Actor, eventsIn, findPlayer } from './match/queries.ts';
import { Subscriptions } from './match/subscriptions.ts';
import { isOutdated, requireSoundState, trustState, upgradeInPlace, upgradeMatch } from './match/upgrade.ts';
import { dropOldNotices, requireRoomToTalk } from './outbox/backlog.ts';
import { Queues } from './queues.ts';
import { ALONE, type Shard } from './shard.ts';

const ATTEMPTS = 3;
const REMEMBERED = 8;

/** Runs games. Every change to one is a function of a draft, committed whole or not at all. */
export class Host {
  /** By game, by club, and by whatever else is changed one request at a time. */
  readonly queues = new Queues();
  readonly backoff: Backoff;
  readonly subscriptions = new Subscriptions({
    match: (id) => this.lastKnown(id),
    entries: (id, from, to) => this.store.matches.entries(id, from, to),
    revisions: (ids) => this.store.matches.revisions(ids),
    onError: (error, id) => this.onMishap(error, id),
  });
  /** Where the live board is reached, if there is one. */
  publicUrl: string | undefined;
  /** Called when a commit has left messages in the outbox. */
  onOutgoing: (lane: string) => void = () => {};
  /** Resolves once the outbox has tried what it was woken for in that lane. */
  whenTried: (lane: string) => Promise<void> = async () => {};
  /** Called when a commit has left a game waiting for the computer. */
  onThinking: (matchId: string) => void = () => {};
  /** Called with a failure that the game has gone on without. */
  onMishap: (error: unknown, matchId: string) => void = () => {};

  constructor(
    readonly store: Store,
    readonly clock: Clock,
    readonly shard: Shard = ALONE,
    readonly newSecret: () => string = () => randomBytes(32).toString('hex'),
  ) {
    this.backoff = new Backoff(clock);
  }

  async match(id: string): Promise<Match> {
    return this.opened((await this.store.matches.byId(id)) ?? decline('no-game'));
  }

  /** For whoever a commit or a sweep has just woken. */
  async lastKnown(id: string): Promise<Match> {
    return this.opened((await this.store.matches.lastKnown(id)) ?? decline('no-game'));
  }

  /** The live game, or else the last one. */
  async matchIn(placeId: string): Promise<Match | undefined> {
    const match = await this.store.matches.inPlace(placeId);
    return match && this.opened(match);
  }

  private opened(match: Match): Promise<Match> {
    const mustLog = match.status === 'playing' && isOutdated(match);
    return mustLog ? this.queues.run(match.id, () => this.load(match.id)) : this.prepared(match);
  }

  /** Only from within the game's queue, as it may upgrade the game first. */
  private async load(id: string): Promise<Match> {
    for (let attempt = 1; ; attempt++) {
      const match = (await this.store.matches.byId(id)) ?? decline('no-game');
      if (match.status !== 'playing' || !isOutdated(match)) return this.prepared(match);
      requireSoundState(match);
      const draft = new Draft(match, this.clock.now(), null);
      upgradeMatch(draft);
      try {
        await this.commit(draft);
      } catch (error) {
        // After a conflict, another process may have done it.
        if (!(error instanceof Conflict) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  private async prepared(match: Match): Promise<Match> {
    requireSoundState(match);
    if (isOutdated(match)) upgradeInPlace(match);
    // A lobby chooses from the campaign as it is now.
    const campaign = match.status === 'lobby' ? await campaignOf(this.store, match) : undefined;
    if (campaign) match.library = [...match.library, ...campaignItems(campaign).map(({ content: _, ...item }) => item)];
    return match;
  }

  async events(match: Match, viewer: Viewer, from: number, to = match.logged): Promise<unknown[]> {
    return eventsIn(await this.store.matches.entries(match.id, from, to), viewer);
  }

  /** The items that a game has chosen from the library, with their content. */
  libraryOf({ library, options }: Match): Promise<LibraryItems> {
    return this.store.library.whole(
      library.filter((item) => !isEnrolment(item) && Object.values(options).includes(item.id)),
    );
  }

  /** Queued by club, so that no two games get the same number. Throws `Conflict` if its place or its id is taken. */
  create(venue: Venue, creatorId: string, prepare: (draft: Draft) => void, id?: string): Promise<Match> {
    return this.queues.run(venue.clubId, async () => {
      const now = this.clock.now();
      const number = await this.store.matches.nextNumber(venue.clubId);
      const match = newMatch(venue, creatorId, now, this.newSecret(), number);
      const library = await this.store.library.library(venue.clubId, venue.game);
      const draft = new Draft({ ...match, id: id ?? match.id, library }, now, null);
      prepare(draft);
      await this.commit(draft);
      return draft.match;
    });
  }

  /** A lobby in that very place, its author seated. */
  async open(venue: Venue, actor: Actor, prepare?: (draft: Draft) => void): Promise<Match> {
    try {
      return await this.create(venue, actor.personId, (draft) => {
        join(draft, actor);
        prepare?.(draft);
      });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      const present = await this.store.matches.inPlace(venue.placeId);
      const isClearable = present && isIdle(present, this.clock.now());
      return isClearable ? decline('lobby-idle', { matchId: present.id }) : decline('place-busy');
    }
  }

  /** A request makes one change, and a second is taken for a repeat. The actor is null for any other. */
  change(matchId: string, actor: Actor | null, work: (draft: Draft) => void): Promise<Draft> {
    return this.queues.run(matchId, async () => {
      for (let attempt = 1; ; attempt++) {
        const match = await this.load(matchId);
        const campaign = await campaignOf(this.store, match);
        const chosen =
          match.status === 'lobby'
            ? [...(await this.libraryOf(match)), ...(campaign ? campaignItems(campaign) : [])]
            : [];
        const draft = new Draft(match, this.clock.now(), actor?.requestId ?? null, chosen, campaign);
        if (actor && (await this.hasActed(match, actor, attempt > 1))) return draft;
        draft.people = await peopleFor(this.store, match, actor, draft.now);
        const player = actor && findPlayer(draft.match, actor.personId);
        const isInClub = (actor?.clubId ?? match.clubId) === match.clubId;
        // A front end that knows them only by their seat gives the name that the seat has, which may be an alias.
        if (player && isInClub && actor.name !== player.name) rename(match, player, actor.name);
        draft.willBreak = actor?.willBreak ?? [];
        const wasLive = match.status !== 'finished';
        work(draft);
        if (actor && match.status === 'lobby') match.touchedAt = draft.now;
        await finish(draft);
        const { match: after } = draft;
        if (wasLive && after.status === 'finished' && after.origin)
          draft.post({ kind: 'finished' }, `origin:${after.id}`);
        await requireRoomToTalk(this.store.outbox, draft, this.onOutgoing);
        if (actor) after.acted = [...(after.acted ?? []), actor.requestId].slice(-REMEMBERED);
        try {
          await this.commit(draft);
          return draft;
        } catch (error) {
          // A commit that seems to fail may have been stored, and only a fresh look can tell.
          if (attempt === ATTEMPTS) throw error;
        }
      }
    });
  }

  async refreshLobbies(clubId: string, gone?: Pick<Item, 'id' | 'name'>): Promise<void> {
    for (const id of await this.store.matches.lobbiesIn(clubId))
      await this.change(id, null, (draft) => refreshLobby(draft, gone));
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  /** The match knows its last changes. An older move is in the log, whose key makes its first commit fail. */
  private async hasActed({ acted }: Match, { requestId }: Actor, failed: boolean): Promise<boolean> {
    return acted?.includes(requestId) || (failed && this.store.matches.hasActed(requestId));
  }

  private async commit(draft: Draft): Promise<void> {
    await this.store.matches.commit(draft);
    trustState(draft.match);
    void this.subscriptions.wake(draft.match.id);
    if (draft.entries.length > 0) this.backoff.forget(draft.match.id);
    for (const lane of new Set(draft.messages.map((outgoing) => outgoing.lane))) this.onOutgoing(lane);
    if (draft.match.thinking) this.onThinking(draft.match.id);
    await dropOldNotices(this.store.outbox, draft).catch((error: unknown) => draft.mishaps.push(error));
    for (const error of draft.mishaps) this.onMishap(error, draft.match.id);
  }
}
