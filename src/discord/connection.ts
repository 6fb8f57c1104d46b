import { once } from 'node:events';
import {
  type APIUnavailableGuild,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  Partials,
  PermissionsBitField,
  type RateLimitData,
  REST,
  type RESTOptions,
  ShardClientUtil,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Shard } from '../host/shard.ts';

export interface Credentials {
  readonly token: string;
  /** Another base than Discord's own. */
  readonly api?: string;
  /** For a request, in milliseconds. */
  readonly timeout?: number;
}

/** Requests a second, for all of a bot's shards together. */
const GLOBAL_LIMIT = 50;
/** In milliseconds. */
const LONGEST_WAIT = 5000;

const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
]);

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS.bitfield}`;
}

function restOptions({ api, timeout }: Credentials): Partial<RESTOptions> {
  return { ...(api && { api }), ...(timeout && { timeout }) };
}

export function shardOfGuild(guildId: string, count: number): number {
  return ShardClientUtil.shardIdForGuildId(guildId, count);
}

/** For a caller that would rather fail than wait out a rate limit, which for commands can last a day. */
export function newRest(credentials: Credentials): REST {
  const rejectOnRateLimit = ({ retryAfter }: RateLimitData): boolean => retryAfter > LONGEST_WAIT;
  return new REST({ ...restOptions(credentials), rejectOnRateLimit }).setToken(credentials.token);
}

/** For a request that would do its work twice if it were repeated after a lost answer. */
export function newOnceRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), retries: 0 }).setToken(credentials.token);
}

/** Discord exempts an interaction's answers from the global limit, but the client would count them. */
export function newReplyRest(credentials: Credentials): REST {
  return new REST({
    ...restOptions(credentials),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Replies space out their own retries.
    retries: 0,
    // Each interaction that is edited gets a queue of its own, which would be kept for an hour.
    handlerSweepInterval: 10_000,
  });
}

function isBot({ id, client }: { id: string; client: Client }): boolean {
  return id === client.user?.id;
}

export function newClient(credentials: Credentials, shard: Shard): Client {
  return new Client({
    shards: [shard.id],
    shardCount: shard.count,
    // Neither intent is privileged: Discord gives the text of DMs to any bot.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      UserManager: { maxSize: 1000, keepOverLimit: isBot },
      GuildMemberManager: { maxSize: 10, keepOverLimit: isBot },
    }),
    rest: {
      ...restOptions(credentials),
      globalRequestsPerSecond: Math.max(1, Math.floor(GLOBAL_LIMIT / shard.count)),
    },
  });
}

/** Whether the bot is in a server. discord.js's own cache misses what changed between two sessions. */
export function membershipOf({ ws }: Client): (guildId: string) => boolean {
  let guilds = new Set<string>();
  ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData) => {
    guilds = new Set(ready.guilds.map(({ id }) => id));
  });
  ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: APIUnavailableGuild) => guilds.add(id));
  ws.on(
    GatewayDispatchEvents.GuildDelete,
    ({ id, unavailable }: APIUnavailableGuild) => unavailable || guilds.delete(id),
  );
  return (guildId) => guilds.has(guildId);
}

/** Logs each outage once as it begins, and once as it ends. Returns what stops it. */
export function logOutages(client: Client, log: Logger): () => void {
  let lostAt: number | undefined;
  const lost = (): void => {
    if (lostAt === undefined) log.warn('The gateway connection is lost; reconnecting');
    lostAt ??= performance.now();
  };
  const back = (resumed: boolean): void => {
    if (lostAt === undefined) return;
    log.info({ seconds: Math.round((performance.now() - lostAt) / 1000), resumed }, 'The gateway connection is back');
    lostAt = undefined;
  };
  client.on(Events.ShardReconnecting, lost);
  client.on(Events.ShardResume, () => back(true));
  client.on(Events.ShardReady, () => back(false));
  client.on(Events.ShardError, (err) => {
    // During an outage, every try to reconnect has one.
    if (lostAt === undefined) log.warn({ err }, 'The gateway reported an error');
  });
  return () => client.off(Events.ShardReconnecting, lost);
}

export async function logIn(client: Client, { token }: Credentials): Promise<Client<true>> {
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return ready as Client<true>;
}
