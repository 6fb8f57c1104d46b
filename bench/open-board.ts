// A live board's socket, without its page.
import { once } from 'node:events';
import { inflateSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { must } from '../src/engine/lists.ts';
import { moduleOf } from '../src/games/index.ts';
import { type Message, PATHS, type Request, type Update } from '../src/web/protocol.ts';

export class OpenBoard {
  /** They are read only when they are asked for, as the benchmark shares the bot's cores. */
  readonly messages: Buffer[] = [];
  private readonly socket: WebSocket;

  constructor(url: string) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/${PATHS.socket}`);
    this.socket.on('message', (data: Buffer) => this.messages.push(data));
  }

  get latest(): Update | undefined {
    for (const data of this.messages.toReversed()) {
      const message: Message = JSON.parse(String(inflateSync(data)));
      if (message.type === 'update') return message.update;
    }
    return undefined;
  }

  heard(): Promise<unknown> {
    return once(this.socket, 'message');
  }

  /** Takes the default of its seat's decision. */
  move(): void {
    const { game, view, viewer, own } = must(this.latest, 'update');
    const { rules } = moduleOf(game);
    const decision = rules.decisions(rules.imagine?.(view) ?? view).find(({ seat }) => seat === viewer);
    const request: Request = {
      key: crypto.randomUUID().replaceAll('-', ''),
      serial: must(own ?? undefined, 'seat').serial,
      intent: { kind: 'act', action: must(decision, 'decision').fallback },
    };
    this.socket.send(JSON.stringify(request));
  }

  close(): void {
    this.socket.terminate();
  }
}
