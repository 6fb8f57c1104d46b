// Sends what the outbox holds to Discord, each kind in its own way.

import { type Client, RESTJSONErrorCodes as Code, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { tellOrigin } from '../../host/club/origins.ts';
import { losePlace } from '../../host/club/retention.ts';
import { isUnplaced } from '../../host/club/tables.ts';
import type { Host } from '../../host/host.ts';
import { lookBack } from '../../host/match/history.ts';
import { spectatorsLink } from '../../host/match/links.ts';
import { withPresentDeadline } from '../../host/match/queries.ts';
import { Undeliverable } from '../../host/outbox/dispatcher.ts';
import type {
  Bulletin,
  ClubContents,
  Contents,
  Homeless,
  Notice,
  Proclamation,
  Settled,
  UmpireRequest,
} from '../../host/outbox/messages.ts';
import type { Match, Outgoing } from '../../store/records.ts';
import { QueueFull } from '../../workers/pool.ts';
import type { Attachment } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { pictureOf } from '../screens/board.ts';
import { bulletinScreen } from '../screens/bulletin.ts';
import { withSpectatorsLink } from '../screens/live-board.ts';
import { guestsOf, noticeScreen, summoned } from '../screens/notice.ts';
import { reportPictures, reportScreen } from '../screens/report.ts';
import { storyOf } from '../screens/story.ts';
import { proclamationScreen } from '../screens/talk-events.ts';
import { requestScreen } from '../screens/umpire.ts';
import { deliverSeasonNews } from '../seasons/deliver.ts';
import { endingLines } from '../seasons/results.ts';
import { Adverts } from './adverts.ts';
import { postCampaignNews } from './campaign.ts';
import { postLobby } from './lobby.ts';
import { postOffer } from './offer.ts';
import { CHANNEL_LOST, failedWith, Post, tookFiles } from './post.ts';
import { PublicThreads } from './public-threads.ts';
import { Relay } from './relay.ts';
import { remind, tellUnmatched } from './remind.ts';
import { summon } from './summon.ts';
import { TableThread } from './table-thread.ts';

/** Trying again would only hold up the messages behind. */
const HOPELESS = [
  ...CHANNEL_LOST,
  Code.UnknownGuild,
  Code.InvalidFormBodyOrContentType,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
];

/** The outbox tries again after any failure but `Undeliverable`. */
function forOutbox(cause: unknown): unknown {
  return failedWith(cause, ...HOPELESS) ? new Undeliverable('Discord will never take this message', { cause }) : cause;
}

export class Delivery {
  private readonly threads: PublicThreads;
  private readonly adverts: Adverts;

  constructor(
    private readonly host: Host,
    private readonly client: Client,
    /** For requests that must not be repeated unseen. */
    once: REST,
    private readonly log: Logger,
  ) {
    this.threads = new PublicThreads(client, once);
    this.adverts = new Adverts(host, this.threads);
  }

  readonly deliver = async (outgoing: Outgoing<Contents | ClubContents>): Promise<void> => {
    const { id, matchId, lane, contents } = outgoing;
    const post = new Post(this.client, this.host.store, `${matchId ?? lane}:${id}`, outgoing);
    if (matchId === null)
      return this.sendForClub(post, contents as ClubContents).catch((cause: unknown) =>
        Promise.reject(forOutbox(cause)),
      );
    const match = await this.host.match(matchId);
    // Its new channel is shown the board afresh.
    if (lane.startsWith('channel:') && (lane !== `channel:${match.placeId}` || isUnplaced(match))) return;
    try {
      await this.send(post, match, contents as Contents);
    } catch (cause) {
      if (lane.startsWith('channel:') && failedWith(cause, ...CHANNEL_LOST)) await losePlace(this.host, match.placeId);
      // A finished game cannot move, so its ending waits for its thread to be unlocked.
      const mayUnlock = match.status === 'finished' && failedWith(cause, Code.ThreadLocked);
      throw mayUnlock ? cause : forOutbox(cause);
    }
  };

  private sendForClub(post: Post, contents: ClubContents): Promise<void> {
    switch (contents.kind) {
      case 'unmatched':
        return tellUnmatched(this.host, post, contents);
      case 'campaign':
        return postCampaignNews(this.host, post, contents);
      case 'season':
        return deliverSeasonNews(this.host, post, contents);
    }
  }

  private send(post: Post, match: Match, contents: Contents): Promise<void> {
    switch (contents.kind) {
      case 'lobby':
        // The advertisement first, so that it is withdrawn even if the lobby's place is gone.
        return this.adverts.lobby(post, match).then(() => postLobby(this.host, post, match, this.log));
      case 'thread':
        return new TableThread(this.host, post, this.threads, match).deliver(
          post.isRetry || contents.isRepeat === true,
        );
      case 'finished':
      case 'displaced':
        return tellOrigin(this.host, match);
      case 'bulletin':
        return this.bulletin(post, match, { ...contents, waiting: withPresentDeadline(match, contents.waiting) });
      case 'notice':
        return this.notice(post, match, { ...contents, waiting: withPresentDeadline(match, contents.waiting) });
      case 'request':
        return this.request(post, match, contents);
      case 'settled':
        return this.settled(post, match, contents);
      case 'ruling':
        return post.sendLines(match.placeId, endingLines(new Presenter(match, match.language)));
      case 'report':
        return this.report(post, match);
      case 'reminder':
        return remind(this.host, post, contents);
      case 'homeless':
        return this.homeless(post, match, contents);
      case 'proclamation':
        return this.proclamation(post, match, contents);
      case 'talk':
        return new Relay(this.host, post, match, contents).deliver();
    }
  }

  private async notice(post: Post, match: Match, notice: Notice): Promise<void> {
    const { placeId } = match;
    const { topic, facts } = notice;
    if (notice.notice === 'vacancy' || notice.notice === 'invitation')
      return postOffer(this.host, post, this.adverts, match, notice);
    const screen = noticeScreen(new Presenter(match, match.language), notice);
    const messageId = await summon(this.host, post, match, summoned(notice), (pinged) =>
      post.send(placeId, screen, [...pinged, ...guestsOf(facts)]),
    );
    if (topic) await this.host.store.receipts.add(match.id, { topic, placeId, messageId, seat: null });
  }

  private async request(post: Post, match: Match, { from, to }: UmpireRequest): Promise<void> {
    const { placeId } = match;
    const events = await this.host.events(match, 'spectator', from, to);
    const { topic, pinged, ...screen } = requestScreen(new Presenter(match, match.language), from, events);
    const messageId = await post.send(placeId, screen, pinged ? [pinged] : []);
    if (topic) await this.host.store.receipts.add(match.id, { topic, placeId, messageId, seat: null });
  }

  private async proclamation(post: Post, match: Match, { word }: Proclamation): Promise<void> {
    await post.send(match.placeId, proclamationScreen(new Presenter(match, match.language), word));
  }

  private async settled(post: Post, match: Match, { topic }: Settled): Promise<void> {
    const { receipts } = this.host.store;
    for (const { placeId, messageId } of await receipts.about(match.id, topic)) {
      await post.amend(placeId, messageId, { rows: [] });
    }
    await receipts.drop(match.id, topic);
  }

  private async bulletin(post: Post, match: Match, bulletin: Bulletin): Promise<void> {
    const { from, to, version = 1 } = bulletin;
    // It may have waited in the outbox through an upgrade of the rules.
    const { view } = version === match.format ? bulletin : await lookBack(this.host, match, from, to);
    const presenter = new Presenter(match, match.language, 'spectator', view);
    const events = await this.host.events(match, 'spectator', from, to);
    const send = ([picture, ...closeUps]: Attachment[]): Promise<string> => {
      const told = bulletinScreen(presenter, bulletin, events, closeUps.length > 0);
      const screen = withSpectatorsLink(told, presenter, spectatorsLink(this.host, match));
      return summon(this.host, post, match, bulletin.ping, (pinged) =>
        post.send(match.placeId, { ...screen, files: picture && [picture], closeUps }, pinged),
      );
    };
    if (bulletin.form === 'call') return void (await send([]));
    const pictures = await this.picturesOf(presenter, events);
    if (pictures.length > 0 && (await tookFiles(send(pictures)))) return;
    await post.sendLines(match.placeId, presenter.narrator().textBoard());
    await send([]);
  }

  /** The board, then its close-ups, as far as they can be drawn. */
  private async picturesOf(presenter: Presenter, events: readonly unknown[]): Promise<Attachment[]> {
    const { module, view, match } = presenter;
    const pictures: Attachment[] = [];
    try {
      for (const [at, lens] of (module.lenses?.(view, events) ?? [undefined]).entries()) {
        const picture = await pictureOf(this.host, presenter, events, lens);
        pictures.push(at === 0 ? picture : { ...picture, name: `close-up-${at}.png` });
      }
    } catch (err) {
      if (err instanceof QueueFull) throw err;
      this.log.error({ err, match: match.id }, 'A board could not be drawn');
    }
    return pictures;
  }

  private async report(post: Post, match: Match): Promise<void> {
    const presenter = new Presenter(match, match.language);
    const log = await this.host.store.matches.entries(match.id, 0, match.logged);
    const { files, moments } = await reportPictures(this.host, presenter, log).catch((err: unknown) => {
      if (err instanceof QueueFull) throw err;
      this.log.warn({ err, match: match.id }, 'A report goes without its pictures');
      return { files: [], moments: [] };
    });
    const screen = reportScreen(presenter, log, await this.host.store.directory.places(match.id));
    await post.sendLines(match.placeId, storyOf(presenter, moments));
    if (!(await tookFiles(post.send(match.placeId, { ...screen, files })))) await post.send(match.placeId, screen);
  }

  private async homeless(post: Post, match: Match, { personId }: Homeless): Promise<void> {
    const { dms, language } = await this.host.store.people.get(personId);
    const { say, cover } = new Presenter(match, language);
    if (dms === 'on' && match.homeless)
      await post.sendDirect(personId, [{ lines: [say('homeless', { title: cover.title })] }]);
  }
}
