// A seat's live board, which like the page connects again, and sends again what was left unanswered.
import { createHash, randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { inflateSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { CLOSED, PATHS } from '../../../src/web/protocol.ts';

/** The first shard serves every board. */
const SHARD = 0;

export class BoardSeat {
  /** The last update. */
  now;
  #socket;
  #heard = new EventEmitter();

  constructor(hall, url) {
    this.hall = hall;
    this.url = `${url.replace(/^http/, 'ws')}/${PATHS.socket}`;
  }

  open() {
    return this.hall.request(SHARD, undefined, () => this.#connect());
  }

  /** Returns the answer, with the id that the log has for the request. */
  async ask(intent) {
    const { matchId, viewer, own } = this.now;
    const key = randomBytes(16).toString('hex');
    const id = `board-${createHash('sha256').update(`${matchId}:${viewer}:${key}`).digest('hex').slice(0, 32)}`;
    const answer = await this.hall.request(SHARD, id, async () => {
      if (this.#socket.readyState !== WebSocket.OPEN) await this.#connect();
      this.#socket.send(JSON.stringify({ key, serial: own.serial, intent }));
      const heard = await this.#next(key);
      const isLost = await this.hall.watch?.({ boardAnswer: heard });
      return isLost ? undefined : heard;
    });
    return { ...answer, id };
  }

  close() {
    this.#socket.terminate();
  }

  #next(topic) {
    return new Promise((resolve) => this.#heard.once(topic, resolve));
  }

  #connect() {
    this.#heard.removeAllListeners();
    this.#socket = new WebSocket(this.url);
    // The hall knows when a bot has died.
    this.#socket.on('error', () => {});
    this.#socket.on('close', (code) => code === CLOSED.revoked && this.#heard.emit('update', { own: null }));
    this.#socket.on('message', (packed) => {
      const { update, key = 'update', answer } = JSON.parse(inflateSync(packed));
      this.now = update ?? this.now;
      this.#heard.emit(key, update ?? answer);
    });
    return this.#next('update');
  }
}
