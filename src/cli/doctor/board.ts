// The live board: its port, and the way to it from outside.
import { WebSocket } from 'ws';
import { READY } from '../../web/protocol.ts';
import { causeOf } from '../log.ts';
import type { Settings } from '../settings.ts';
import { type Finding, note, ok, wrong } from './finding.ts';

const SUBJECT = 'Board';
/** For each request, in milliseconds. */
const PATIENCE = 10_000;
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const EVERY_INTERFACE: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Undefined if the live board answers there. */
async function faultAt(address: string): Promise<{ cause: string; isSilent: boolean } | undefined> {
  try {
    const response = await fetch(address + READY.path, { signal: AbortSignal.timeout(PATIENCE), redirect: 'manual' });
    const isOurs = (await response.text()) === READY.text;
    return isOurs ? undefined : { cause: `something else answers, with status ${response.status}`, isSilent: false };
  } catch (error) {
    const cause = (error as Error).cause ?? error;
    return { cause: causeOf(cause), isSilent: (cause as NodeJS.ErrnoException).code === 'ECONNREFUSED' };
  }
}

function passesSockets(address: string): Promise<boolean> {
  const socket = new WebSocket(address.replace(/^http/, 'ws') + READY.path, { handshakeTimeout: PATIENCE });
  return new Promise<boolean>((resolve) => {
    socket.on('unexpected-response', (_request, { statusCode }) => resolve(statusCode === READY.socketStatus));
    socket.on('open', () => resolve(false)).on('error', () => resolve(false));
  }).finally(() => socket.terminate());
}

async function checkWayIn(url: string, own: string): Promise<Finding> {
  const fault = await faultAt(url);
  if (fault)
    return wrong(
      SUBJECT,
      `${url} does not lead to it: ${fault.cause}.`,
      `Point your proxy or tunnel at ${own}, or correct PUBLIC_URL.`,
    );
  return (await passesSockets(url))
    ? ok(SUBJECT, `It answers at ${url}.`)
    : wrong(
        SUBJECT,
        `${url} does not let WebSockets through.`,
        'Pass the Upgrade and Connection headers on, as deploy/nginx.conf does.',
      );
}

export async function* checkBoard({ token, board, port, shard = 0 }: Settings): AsyncGenerator<Finding> {
  if (!token || !board) return;
  const { protocol, hostname } = new URL(board.url);
  if (protocol === 'http:' && !LOOPBACK.includes(hostname))
    yield note(
      SUBJECT,
      'PUBLIC_URL is not https, so players’ links can be read on their way.',
      'Give it a certificate.',
    );
  const host = EVERY_INTERFACE[board.host] ?? board.host;
  const own = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const fault = shard === 0 ? await faultAt(own) : undefined;
  if (!fault) yield await checkWayIn(board.url, shard === 0 ? own : 'the first shard');
  else if (fault.isSilent)
    yield note(SUBJECT, `It will listen at ${own}.`, `Run this again while the bot is running, to try ${board.url}.`);
  else
    yield wrong(
      SUBJECT,
      `It cannot listen at ${own}: ${fault.cause}.`,
      'Set PORT to a free port, or correct BOARD_HOST.',
    );
}
