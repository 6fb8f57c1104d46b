import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Guild } from './guild.ts';
import { BOT, guildPayload } from './payloads.ts';
import { BOT_ID, GUILD_ID } from './world.ts';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

interface Frame {
  readonly op: GatewayOpcodes;
  readonly d?: { readonly token?: string; readonly intents?: number; readonly seq?: number };
}

/** One bot's session. Events that it misses while disconnected are replayed when it resumes. */
export class Gateway {
  private socket: WebSocket | undefined;
  private intents = 0;
  private sequence = 0;
  private recent: { readonly s: number; readonly frame: string }[] = [];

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

  dispatch(t: string, d: object, intent = 0): void {
    if ((this.intents & intent) !== intent) return;
    this.sequence += 1;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t, s: this.sequence, d });
    this.recent = [...this.recent.slice(-99), { s: this.sequence, frame }];
    this.socket?.send(frame);
  }

  /** Resolves once the bot has read every event sent so far. */
  async flush(): Promise<void> {
    const { socket } = this;
    if (!socket || socket.readyState !== socket.OPEN) return;
    await new Promise((resolve) => socket.once('pong', resolve).ping());
  }

  /** As a network fault would. */
  drop(): void {
    this.socket?.terminate();
    this.socket = undefined;
  }

  private hear(socket: WebSocket, { op, d }: Frame, url: string): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume)
      socket.close(GatewayCloseCodes.UnknownOpcode);
    else if (d?.token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Resume) {
      this.socket = socket;
      for (const { s, frame } of this.recent) if (s > (d.seq ?? 0)) socket.send(frame);
      this.dispatch('RESUMED', {});
    } else if ((d.intents ?? 0) & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else {
      Object.assign(this, { socket, intents: d.intents ?? 0, sequence: 0, recent: [] });
      this.dispatch('READY', {
        v: 10,
        user: BOT,
        session_id: this.guild.newId(),
        resume_gateway_url: url,
        application: { id: BOT_ID, flags: 0 },
        guilds: [{ id: GUILD_ID, unavailable: true }],
      });
      this.dispatch('GUILD_CREATE', guildPayload(this.guild), GatewayIntentBits.Guilds);
    }
  }
}
