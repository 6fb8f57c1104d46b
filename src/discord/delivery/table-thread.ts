// Finds a place for a table that waits for one, and calls its people there.
import { type APIChannel, RESTJSONErrorCodes as Code } from 'discord.js';
import { moduleOf } from '../../games/index.ts';
import { placeTable } from '../../host/club/tables.ts';
import type { Host } from '../../host/host.ts';
import type { Match } from '../../store/records.ts';
import { LANGUAGES, listOf } from '../../text/language.ts';
import { originScreen } from '../competitions/origin.ts';
import { lackingIn, neededForTables, permissionNames } from '../permissions.ts';
import { obstacleScreen, threadName } from '../screens/tables.ts';
import { tableWords } from '../words/tables.ts';
import { unlessRefused } from './out-of-reach.ts';
import { FORBIDDEN, failedWith, type Post } from './post.ts';
import type { PublicThreads } from './public-threads.ts';

export class TableThread {
  /** The channel that is being tried. */
  private parentId = '';

  constructor(
    private readonly host: Host,
    private readonly post: Post,
    private readonly threads: PublicThreads,
    private readonly match: Match,
  ) {}

  /** Throws while something is in the way, so that the outbox tries again. */
  async deliver(mayExist: boolean): Promise<void> {
    const { host, match } = this;
    if (!match.thread || match.status === 'finished') return;
    const { fromId } = match.thread;
    let cause = tableWords.in(match.language)('cause.gone');
    try {
      const placeId = await this.placeFor(fromId, mayExist);
      if (placeId) {
        // First, or the clocks would run in a place where the bot cannot write.
        await this.call(placeId);
        return await placeTable(host, match, placeId);
      }
    } catch (error) {
      cause = this.causeOf(error);
    }
    await this.tell(cause, fromId);
    throw new Error(`A game waits for its thread. ${cause}`);
  }

  /** Undefined where the club has no channel, and the one that asked for the table is deleted. */
  private async placeFor(fromId: string, mayExist: boolean): Promise<string | undefined> {
    const { host, match } = this;
    const { placeId } = await host.store.clubs.of(match.clubId);
    const clubs = placeId ? await this.look(placeId) : undefined;
    const parent = clubs ?? (await this.holderOf(fromId));
    if (!parent) return undefined;
    const made = mayExist ? await this.find(parent.id) : undefined;
    if (made) return made;
    // In a server that has set nothing up, people who find each other play where they are, as any others do.
    const mayStay = !clubs && match.origin?.kind === 'queue';
    if (mayStay && (await host.store.matches.live({ livePlaceId: fromId })).length === 0) return fromId;
    return this.make(parent);
  }

  private look(channelId: string): Promise<APIChannel | undefined> {
    this.parentId = channelId;
    return this.threads.channel(channelId);
  }

  /** A thread cannot hold another. */
  private async holderOf(channelId: string): Promise<APIChannel | undefined> {
    const channel = await this.look(channelId);
    const parentId = channel && 'thread_metadata' in channel && channel.parent_id;
    return parentId ? this.look(parentId) : channel;
  }

  private async find(parentId: string): Promise<string | undefined> {
    const { clubId, number } = this.match;
    for await (const { id, name } of this.threads.own(clubId, parentId))
      if (name.endsWith(` #${number}`) && !(await this.host.store.matches.inPlace(id))) return id;
    return undefined;
  }

  private make(parent: APIChannel): Promise<string> {
    const { match } = this;
    const { cover } = moduleOf(match.game);
    const tags = [match.game, ...LANGUAGES.map((language) => cover(language).title.toLowerCase())];
    const named = (title?: string): Promise<string> =>
      this.threads.make(parent, { name: threadName({ ...match, title }), pitch: cover(match.language).pitch, tags });
    return named(match.title).catch((error: unknown) =>
      failedWith(error, Code.TitleWasBlockedByAutomaticModeration) ? named() : Promise.reject(error),
    );
  }

  /** Being mentioned in a public thread brings a person into it. */
  private async call(placeId: string): Promise<void> {
    const { language, players } = this.match;
    const personIds = players.filter(({ computer }) => !computer).map(({ personId }) => personId);
    const mentions = personIds.map((id) => `<@${id}>`);
    const line = tableWords.in(language)('ready', { people: listOf(language, mentions) });
    const { lines, rows } = await originScreen(this.host, this.match);
    await this.post.send(placeId, { lines: [line, ...lines], rows }, personIds);
  }

  /** Throws the error again unless it is an obstacle that people can remove. */
  private causeOf(error: unknown): string {
    const { client } = this.post;
    const { language } = this.match;
    const say = tableWords.in(language);
    const channel = `<#${this.parentId}>`;
    if (failedWith(error, Code.MaximumActiveThreads)) return say('cause.full');
    if (failedWith(error, Code.TagRequiredToCreateAForumPostInThisChannel)) return say('cause.tag', { channel });
    if (failedWith(error, Code.CannotExecuteActionOnThisChannelType)) return say('cause.kind', { channel });
    if (!failedWith(error, ...FORBIDDEN)) throw error;
    const needed = neededForTables(client.channels.cache.get(this.parentId)?.type);
    const missing = lackingIn(client, this.parentId, needed);
    const permissions = permissionNames(language, missing.length > 0 ? missing : needed);
    return say('cause.permissions', { channel, permissions });
  }

  private async tell(cause: string, fromId: string): Promise<void> {
    const { id, clubId, thread } = this.match;
    // Another shard cannot tell which permission is missing, and would only say the same less well.
    const isKnown = thread?.told === cause || (thread?.told && !this.post.client.guilds.cache.has(clubId));
    if (isKnown) return;
    await this.post.send(fromId, obstacleScreen(this.match, cause)).catch(unlessRefused);
    await this.host.change(id, null, ({ match }) => {
      if (match.thread) match.thread.told = cause;
    });
  }
}
