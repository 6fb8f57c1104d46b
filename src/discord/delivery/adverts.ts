// Empty seats, told to the club's channel. A forum takes no message of its own, so there they go to one post.

import { ChannelType } from 'discord.js';
import type { Host } from '../../host/host.ts';
import { isArranged } from '../../host/match/queries.ts';
import { Queues } from '../../host/queues.ts';
import type { Match } from '../../store/records.ts';
import { LANGUAGES } from '../../text/language.ts';
import { isOpenToAll } from '../channels.ts';
import { Presenter } from '../presenter.ts';
import { advertScreen, freeSeats } from '../screens/tables.ts';
import { tableWords } from '../words/tables.ts';
import { unlessRefused } from './out-of-reach.ts';
import type { Post } from './post.ts';
import type { PublicThreads } from './public-threads.ts';

const TOPIC = 'advert';

export class Adverts {
  /** By club, or two games could each make the forum's post. */
  private readonly searches = new Queues();

  constructor(
    private readonly host: Host,
    private readonly threads: PublicThreads,
  ) {}

  /** Where in the club to tell of this game's seats. Nowhere, if its readers may be unable to see the game. */
  async placeFor({ client }: Post, match: Match): Promise<string | undefined> {
    const { placeId } = await this.host.store.clubs.of(match.clubId);
    if (!placeId || placeId === match.placeId) return undefined;
    // A thread that has just been made may not be known yet.
    const channel = await client.channels.fetch(match.placeId).catch(unlessRefused);
    const isClubs = channel?.type === ChannelType.PublicThread && channel.parentId === placeId;
    if (!isClubs && !isOpenToAll(client, match.placeId)) return undefined;
    if (client.channels.cache.get(placeId)?.type !== ChannelType.GuildForum) return placeId;
    return this.searches.run(match.clubId, () => this.noticeBoard(match, placeId)).catch(unlessRefused);
  }

  /** Posts a lobby's advertisement, or brings it up to date. */
  async lobby(post: Post, match: Match): Promise<void> {
    const { receipts } = this.host.store;
    const screen = advertScreen(new Presenter(match, match.language));
    const [posted] = await receipts.about(match.id, TOPIC);
    if (posted) return void (await post.amend(posted.placeId, posted.messageId, screen));
    const placeId = freeSeats(match) > 0 && !isArranged(match) && (await this.placeFor(post, match));
    const messageId = placeId && (await post.send(placeId, screen).catch(unlessRefused));
    if (placeId && messageId) await receipts.add(match.id, { topic: TOPIC, placeId, messageId, seat: null });
  }

  private async noticeBoard({ clubId, language }: Match, forumId: string): Promise<string | undefined> {
    const names = LANGUAGES.map((each) => tableWords.in(each)('board.name'));
    for await (const { id, name, parent_id, thread_metadata } of this.threads.own(clubId, forumId))
      if (parent_id === forumId && names.includes(name) && !thread_metadata?.locked) return id;
    const say = tableWords.in(language);
    const forum = await this.threads.channel(forumId);
    return forum && this.threads.make(forum, { name: say('board.name'), pitch: say('board.pitch') });
  }
}
