import { randomBytes } from 'node:crypto';
import { eventsFor, type Viewer } from '../engine/game.ts';
import type { Stock } from '../engine/settings.ts';
import { boxOf } from '../games/index.ts';
import { Conflict } from '../store/conflict.ts';
import { Damaged } from '../store/matches.ts';
import type { Campaign, Entry, Match } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { dropOldNotices, requireRoomToTalk } from './backlog.ts';
import { campaignStock, isEnrolment } from './campaign.ts';
import type { Clock } from './clock.ts';
import { conclude } from './conclude.ts';
import { decline } from './declined.ts';
import { Draft } from './draft.ts';
import { join, newMatch, type Venue } from './lobby.ts';
import { Queues } from './queue.ts';
import { Setbacks } from './setbacks.ts';
import { ALONE, type Shard } from './shard.ts';
import { type Actor, findPlayer } from './table.ts';

const ATTEMPTS = 3;
const REMEMBERED = 8;

export function eventsIn(entries: readonly Entry[], viewer: Viewer): unknown[] {
  return entries.flatMap(({ events, undone }) => (undone ? [] : eventsFor(viewer, events)));
}

/** Runs games. Every change to one is a function of a draft, committed whole or not at all. */
export class Host {
  private readonly queues = new Queues();
  readonly setbacks: Setbacks;
  /** Called when a commit has left letters in the outbox. */
  onLetters: (lane: string) => void = () => {};
  /** Called when a commit has left a game waiting for the computer. */
  onThinking: (matchId: string) => void = () => {};
  /** Called with a failure that the game has gone on without. */
  onMishap: (error: unknown, matchId: string) => void = () => {};

  constructor(
    readonly store: Store,
    readonly clock: Clock,
    readonly shard: Shard = ALONE,
    private readonly newSecret: () => string = () => randomBytes(32).toString('hex'),
  ) {
    this.setbacks = new Setbacks(clock);
  }

  async match(id: string): Promise<Match> {
    return this.stocked((await this.store.matches.byId(id)) ?? decline('no-game'));
  }

  /** The live game, or else the last one. */
  async matchIn(channelId: string): Promise<Match | undefined> {
    const match = await this.store.matches.inChannel(channelId);
    return match && this.stocked(match);
  }

  /** A lobby chooses from the campaign as it is now. */
  private async stocked(match: Match): Promise<Match> {
    if (match.format > boxOf(match.game).rules.format) throw new Damaged(`Game ${match.id} comes from a newer release`);
    const campaign = match.status === 'lobby' ? await this.campaignOf(match) : undefined;
    if (campaign) match.stock = [...match.stock, ...campaignStock(campaign).map(({ content: _, ...item }) => item)];
    return match;
  }

  private async campaignOf({ status, game, stock, guildId }: Match): Promise<Campaign | undefined> {
    const concerned = boxOf(game).campaign && (status === 'lobby' || stock.some(isEnrolment));
    return concerned ? this.store.campaigns.of(guildId) : undefined;
  }

  async events(match: Match, viewer: Viewer, from: number, to = match.logged): Promise<unknown[]> {
    return eventsIn(await this.store.matches.entries(match.id, from, to), viewer);
  }

  /** The items that a game has chosen from the library, with their content. */
  stockOf({ stock, options }: Match): Promise<Stock> {
    return this.store.library.whole(
      stock.filter((item) => !isEnrolment(item) && Object.values(options).includes(item.id)),
    );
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

  /** An interaction makes one change, and a second is taken for a repeat. The actor is null for any other. */
  change(matchId: string, actor: Actor | null, work: (draft: Draft) => void): Promise<Draft> {
    return this.queues.run(matchId, async () => {
      for (let attempt = 1; ; attempt++) {
        const match = await this.match(matchId);
        const campaign = await this.campaignOf(match);
        const chosen =
          match.status === 'lobby'
            ? [...(await this.stockOf(match)), ...(campaign ? campaignStock(campaign) : [])]
            : [];
        const draft = new Draft(match, this.clock.now(), actor?.interactionId ?? null, chosen, campaign);
        if (actor && (await this.hasActed(match, actor, attempt > 1))) return draft;
        const player = actor && findPlayer(draft.match, actor.userId);
        if (player) player.name = actor.name;
        work(draft);
        conclude(draft);
        await requireRoomToTalk(this, draft);
        if (actor) match.acted = [...(match.acted ?? []), actor.interactionId].slice(-REMEMBERED);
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

  /** Changes a server's campaign, and shows its lobbies the result. */
  async changeCampaign(guildId: string, work: (campaign: Campaign | undefined) => Campaign): Promise<Campaign> {
    const changed = await this.queues.run(guildId, async () => {
      for (let attempt = 1; ; attempt++) {
        const campaign = work(await this.store.campaigns.of(guildId));
        try {
          await this.store.campaigns.save(campaign);
          return campaign;
        } catch (error) {
          if (!(error instanceof Conflict) || attempt === ATTEMPTS) throw error;
        }
      }
    });
    await this.refreshLobbies(guildId);
    return changed;
  }

  async refreshLobbies(guildId: string): Promise<void> {
    for (const id of await this.store.matches.lobbiesIn(guildId))
      await this.change(id, null, (draft) => draft.post({ kind: 'lobby' }));
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  /** The match knows its last changes. An older move is in the log, whose key makes its first commit fail. */
  private async hasActed({ acted }: Match, { interactionId }: Actor, failed: boolean): Promise<boolean> {
    return acted?.includes(interactionId) || (failed && this.store.matches.hasActed(interactionId));
  }

  private async commit(draft: Draft): Promise<void> {
    await this.store.matches.commit(draft);
    if (draft.entries.length > 0) this.setbacks.forget(draft.match.id);
    for (const lane of new Set(draft.letters.map((letter) => letter.lane))) this.onLetters(lane);
    if (draft.match.thinking) this.onThinking(draft.match.id);
    await dropOldNotices(this, draft).catch((error: unknown) => draft.mishaps.push(error));
    for (const error of draft.mishaps) this.onMishap(error, draft.match.id);
  }
}
