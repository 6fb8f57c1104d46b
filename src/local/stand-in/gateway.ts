import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Guild } from './guild.ts';
import { BOT, guildPayload } from './payloads.ts';
import { BOT_ID, GUILD_ID, guildIdOf } from './world.ts';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const REPLAYED = 100;

interface Frame {
  readonly op: GatewayOpcodes;
  readonly d?: {
    readonly token?: string;
    readonly intents?: number;
    readonly shard?: readonly [id: number, count: number];
    readonly session_id?: string;
    readonly seq?: number;
  };
}

/** One shard's session. Events that it misses while disconnected are replayed when it resumes. */
class Session {
  private sequence = 0;
  private readonly recent: { readonly s: number; readonly frame: string }[] = [];

  constructor(
    readonly id: string,
    readonly intents: number,
    public socket: WebSocket | undefined,
  ) {}

  send(t: string, d: object): void {
    const s = ++this.sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t, s, d });
    if (this.recent.push({ s, frame }) > REPLAYED) this.recent.shift();
    this.socket?.send(frame);
  }

  resume(socket: WebSocket, seen: number): void {
    this.socket = socket;
    for (const { s, frame } of this.recent) if (s > seen) socket.send(frame);
    this.send('RESUMED', {});
  }
}

export class Gateway {
  private readonly sessions = new Map<number, Session>();
  private shards = 1;

  constructor(
    private readonly guild: Guild,
    private readonly token: string,
  ) {}

  accept(socket: WebSocket, url: string): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      try {
        this.hear(socket, JSON.parse(String(data)), url);
      } catch {
        socket.close(GatewayCloseCodes.DecodeError);
      }
    });
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** What comes from the server goes to its shard, and DMs to shard 0. */
  dispatch(t: string, d: object, intent = 0): void {
    const { id, guild_id: guildId = t.startsWith('GUILD_') ? id : undefined } = d as Record<string, string>;
    const session = this.sessions.get(guildId ? this.shardOf(guildId) : 0);
    if (session && (session.intents & intent) === intent) session.send(t, d);
  }

  /** Resolves once the bot has read every event sent so far. */
  async flush(): Promise<void> {
    for (const { socket } of this.sessions.values()) {
      if (socket && socket.readyState === socket.OPEN)
        await new Promise((resolve) => socket.once('pong', resolve).ping());
    }
  }

  /** As a network fault would, or with a code as Discord would. */
  drop(code?: GatewayCloseCodes): void {
    for (const session of this.sessions.values()) {
      if (code) session.socket?.close(code);
      else session.socket?.terminate();
      session.socket = undefined;
    }
  }

  /** After a long outage: what the bot missed is not sent again. */
  expireSessions(): void {
    this.drop();
    this.sessions.clear();
  }

  private shardOf(guildId: string): number {
    return Number((BigInt(guildId) >> 22n) % BigInt(this.shards));
  }

  private hear(socket: WebSocket, { op, d }: Frame, url: string): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume)
      socket.close(GatewayCloseCodes.UnknownOpcode);
    else if (d?.token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Resume) {
      const session = [...this.sessions.values()].find(({ id }) => id === d.session_id);
      if (session) session.resume(socket, d.seq ?? 0);
      else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    } else if ((d.intents ?? 0) & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else this.identify(socket, d, url);
  }

  private identify(socket: WebSocket, { intents = 0, shard = [0, 1] }: NonNullable<Frame['d']>, url: string): void {
    const session = new Session(this.guild.newId(), intents, socket);
    this.sessions.set(shard[0], session);
    this.shards = shard[1];
    const { removed, channels } = this.guild.world;
    const all = removed ? [] : [...new Set([GUILD_ID, ...channels.map(guildIdOf)])];
    const guildIds = all.filter((id) => this.shardOf(id) === shard[0]);
    session.send('READY', {
      v: 10,
      user: BOT,
      shard,
      session_id: session.id,
      resume_gateway_url: url,
      application: { id: BOT_ID, flags: 0 },
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
    });
    for (const id of guildIds) this.dispatch('GUILD_CREATE', guildPayload(this.guild, id), GatewayIntentBits.Guilds);
  }
}
