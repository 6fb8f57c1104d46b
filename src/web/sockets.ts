// The open boards: each is told of its match's changes, and its seat's requests are answered in order.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { deflateSync } from 'node:zlib';
import type { Logger } from 'pino';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Host } from '../host/host.ts';
import { viewerWith } from '../host/match/links.ts';
import { Queues } from '../host/queues.ts';
import { Allowances } from './allowances.ts';
import type { Guest } from './door.ts';
import { type Answer, CLOSED, type Message, type Request } from './protocol.ts';
import { answerTo, declined, readRequest } from './requests.ts';
import { standingOf } from './standing.ts';

export const LIMITS = {
  /** In bytes. */
  request: 64 * 1024,
  boardsOfASeat: 8,
  spectatorsOfAGame: 1000,
  spectators: 4000,
  /** Requests of one board that wait for their answer. */
  unanswered: 16,
  /** Bytes that wait for a board which has stopped reading. */
  unread: 4 * 1024 * 1024,
};

/** Well within the minute after which a proxy drops a silent connection. */
const HEARTBEAT = 25_000;
/** A request counts as one more for each so many milliseconds of processor that it took. */
const WORK_OF_A_REQUEST = 10;
/** In milliseconds: for a close code to reach the page. */
const LAST_WORD = 1000;
const POLICY_VIOLATION = 1008;

/** The socket's own compression would keep a zlib stream for each board, which weighs more than all the rest of it. */
function send(socket: WebSocket, message: Message): void {
  if (socket.bufferedAmount > LIMITS.unread) socket.terminate();
  else socket.send(deflateSync(JSON.stringify(message), { level: 3, chunkSize: 4096 }));
}

export class Sockets {
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.request,
    allowSynchronousEvents: false,
  });
  /** By link, the oldest first. */
  private readonly open = new Map<string, Set<WebSocket>>();
  private readonly silent = new WeakSet<WebSocket>();
  private readonly allowances = new Allowances(100, 20);
  private readonly queues = new Queues();
  private readonly heartbeat = setInterval(() => this.dropTheSilent(), HEARTBEAT).unref();

  constructor(
    private readonly host: Host,
    private readonly log: Logger,
  ) {}

  get size(): number {
    return this.server.clients.size;
  }

  /** However many watch, a player gets in. */
  hasRoomFor({ token, viewer }: Guest): boolean {
    const watching = this.open.get(token)?.size ?? 0;
    return viewer !== 'spectator' || (watching < LIMITS.spectatorsOfAGame && this.size < LIMITS.spectators);
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, { token, viewer, match: { id } }: Guest): void {
    this.server.handleUpgrade(request, stream, head, (socket) => this.serve(socket, id, token, viewer !== 'spectator'));
  }

  /** Opens a socket only to say that its link is no good, and does not wait for a reply. */
  dismiss(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => {}).close(CLOSED.revoked);
      setTimeout(() => socket.terminate(), LAST_WORD).unref();
    });
  }

  /** What was asked is finished first. A page sends again whatever it had no answer to. */
  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    this.server.close();
    for (const socket of this.server.clients) socket.terminate();
    await this.idle();
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private serve(socket: WebSocket, matchId: string, token: string, isSeated: boolean): void {
    const { host } = this;
    const fellows = this.open.get(token) ?? new Set();
    this.open.set(token, fellows.add(socket));
    const [oldest] = fellows;
    if (isSeated && oldest && fellows.size > LIMITS.boardsOfASeat) {
      fellows.delete(oldest);
      oldest.close(CLOSED.replaced);
    }
    const unsubscribe = host.subscriptions.add(matchId, {
      viewerIn: (match) => viewerWith(match, token, host.clock.now()),
      standingIn: standingOf,
      tell: ({ standing, ...news }) => send(socket, { type: 'update', update: { ...standing, ...news } }),
      dismiss: () => socket.close(CLOSED.revoked),
    });
    let unanswered = 0;
    socket.on('message', async (data) => {
      if (socket.readyState !== socket.OPEN) return;
      const request = isSeated && unanswered < LIMITS.unanswered ? readRequest(String(data)) : undefined;
      if (!request) return socket.close(POLICY_VIOLATION);
      unanswered += 1;
      const answer = await this.queues.run(token, () => this.answer(matchId, token, request));
      unanswered -= 1;
      // A link expires without any change to its match, which is all that a subscription hears of.
      if (answer.kind === 'declined' && answer.reason === 'not-seated') socket.close(CLOSED.revoked);
      else send(socket, { type: 'answer', key: request.key, answer });
    });
    socket.on('pong', () => this.silent.delete(socket));
    // It is about the connection, which closes by itself.
    socket.on('error', () => {});
    socket.on('close', () => {
      unsubscribe();
      if (fellows.delete(socket) && fellows.size === 0) this.open.delete(token);
    });
  }

  private async answer(matchId: string, token: string, request: Request | Pick<Request, 'key'>): Promise<Answer> {
    if (!this.allowances.take(token)) return declined('busy');
    if (!('intent' in request)) return declined('malformed');
    const charge = (milliseconds: number): void => this.allowances.charge(token, milliseconds / WORK_OF_A_REQUEST);
    const answer = await answerTo(this.host, { ...request, matchId, token }, charge).catch((err: unknown) => {
      this.log.error({ err, match: matchId }, 'A board’s request failed');
      return declined('failure');
    });
    await this.host.subscriptions.wake(matchId);
    return answer;
  }

  private dropTheSilent(): void {
    for (const socket of this.server.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }
}
