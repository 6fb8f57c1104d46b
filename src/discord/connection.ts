import { once } from 'node:events';
import { REST } from '@discordjs/rest';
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
} from 'discord.js';
import type { Shard } from '../host/shard.ts';

export interface Credentials {
  readonly token: string;
  /** Another base than Discord's own. */
  readonly api?: string;
  /** For a request, in milliseconds. */
  readonly timeout?: number;
}

const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
]);

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS.bitfield}`;
}

export function newRest({ token, api }: Credentials): REST {
  return new REST(api ? { api } : {}).setToken(token);
}

function isBot({ id, client }: { id: string; client: Client }): boolean {
  return id === client.user?.id;
}

export function newClient({ api, timeout }: Credentials, shard: Shard): Client {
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
    rest: { ...(api && { api }), ...(timeout && { timeout }) },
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

export async function logIn(client: Client, { token }: Credentials): Promise<Client<true>> {
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return ready as Client<true>;
}
