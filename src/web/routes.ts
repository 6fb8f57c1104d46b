// What the live board answers over HTTP.

import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import type { Logger } from 'pino';
import type { Commission } from '../host/club/editor-links.ts';
import { Declined } from '../host/declined.ts';
import type { Host } from '../host/host.ts';
import { adviceTo } from '../host/match/advice.ts';
import { framesFor, timelineFor } from '../host/match/history.ts';
import { playerAt } from '../host/match/queries.ts';
import { type Language, languageOf } from '../text/language.ts';
import { QueueFull } from '../workers/pool.ts';
import { Allowances } from './allowances.ts';
import type { Door, Guest, Rebuff } from './door.ts';
import { editorSave, editorStart } from './editor.ts';
import { EDITOR_PATHS, MOST_LAYOUT_BYTES } from './editor-protocol.ts';
import { NO_ENTRY_STYLE_HASH, noEntryPage, Pages } from './pages.ts';
import { postPicture } from './pictures.ts';
import { type Advice, MOST_FRAMES, PATHS, PICTURE, READY } from './protocol.ts';
import { declined } from './requests.ts';
import { declinedText, NO_EDITOR, NO_ENTRY } from './words.ts';

type Web = { Bindings: HttpBindings };
type Handler<Holder = Guest> = (c: Context<Web>, holder: Holder) => Response | Promise<Response>;

/** What reads the log or the library counts as so many visits, and only a few are done at once. */
const HEAVY = { cost: 5, atOnce: 16 };

function headersFor(publicUrl: string): ReturnType<typeof secureHeaders> {
  const self = ["'self'"];
  const none = ["'none'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: self,
      styleSrc: [...self, NO_ENTRY_STYLE_HASH],
      fontSrc: self,
      imgSrc: [...self, 'blob:', 'data:'],
      // Older Safaris do not count a site's sockets as itself.
      connectSrc: [...self, new URL(publicUrl).origin.replace(/^http/, 'ws')],
      baseUri: none,
      formAction: none,
      frameAncestors: none,
    },
    referrerPolicy: 'no-referrer',
    // That is for the host to decide, as it binds their whole domain.
    strictTransportSecurity: false,
  });
}

function languageIn(c: Context<Web>): Language {
  return languageOf(c.req.header('accept-language'));
}

/** A body without a stated length could be of any. */
function fitsIn(c: Context<Web>, bytes: number): boolean {
  return Number(c.req.header('content-length')) <= bytes;
}

/** Empty if it was cut off. */
async function bodyOf(c: Context<Web>): Promise<Buffer> {
  return Buffer.from(await c.req.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

function rebuff(c: Context<Web>, status: Rebuff): Response {
  const language = languageIn(c);
  return status === 404
    ? c.html(noEntryPage(language, c.req.path.startsWith('/layout/') ? NO_EDITOR : NO_ENTRY), status)
    : c.text(declinedText('busy')[language], status, { 'retry-after': '2' });
}

export function routes(host: Host, door: Door, publicUrl: string, log: Logger): Hono<Web> {
  const pages = new Pages();
  const pictures = new Allowances(5, 1 / 10);
  const saves = new Allowances(10, 1 / 5);
  let heavyInHand = 0;

  const guarded =
    (handler: Handler, cost = 1) =>
    async (c: Context<Web>): Promise<Response> => {
      const guest = await door.admit(c.env.incoming, c.req.param('token') ?? '', cost);
      return typeof guest === 'number' ? rebuff(c, guest) : handler(c, guest);
    };
  const heavy = (handler: Handler): ReturnType<typeof guarded> =>
    guarded(async (c, guest) => {
      if (heavyInHand >= HEAVY.atOnce) return rebuff(c, 429);
      heavyInHand += 1;
      try {
        return await handler(c, guest);
      } finally {
        heavyInHand -= 1;
      }
    }, HEAVY.cost);

  const authored =
    (handler: Handler<Commission>, cost = 1) =>
    async (c: Context<Web>): Promise<Response> => {
      const commission = await door.admitAuthor(c.env.incoming, c.req.param('token') ?? '', cost);
      return typeof commission === 'number' ? rebuff(c, commission) : handler(c, commission);
    };

  const app = new Hono<Web>();
  app.use(headersFor(publicUrl), async (c, next) => {
    await next();
    c.header('x-robots-tag', 'noindex');
    if (!c.res.headers.has('cache-control')) c.header('cache-control', 'no-store');
  });
  app.notFound((c) => rebuff(c, 404));
  app.onError((err, c) => {
    if (err instanceof QueueFull) return rebuff(c, 429);
    if (err instanceof Declined) return c.json(declined(err.reason), 403);
    log.error({ err }, 'The live board could not answer');
    return c.text(declinedText('failure')[languageIn(c)], 500);
  });

  app.get(READY.path, (c) => c.text(READY.text));
  app.get(
    '/assets/:name',
    async (c) => (await pages.asset(c.req.param('name'), c.req.header('accept-encoding'))) ?? c.notFound(),
  );
  app.get(
    '/play/:token',
    guarded((c, { match }) => c.html(pages.board(match))),
  );
  app.use('/play/:token/:part', compress());
  app.get(
    `/play/:token/${PATHS.library}`,
    heavy(async (c, { match }) => c.json<object>(await host.libraryOf(match))),
  );
  app.get(
    `/play/:token/${PATHS.timeline}`,
    heavy(async (c, { match, viewer }) => c.json(await timelineFor(host, match, viewer))),
  );
  app.get(
    `/play/:token/${PATHS.frames}`,
    heavy(async (c, { match, viewer }) => {
      const from = Number(c.req.query('from'));
      const to = Number(c.req.query('to'));
      if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0 || to <= from || to - from > MOST_FRAMES)
        return c.text(`Ask for 1 to ${MOST_FRAMES} steps, with from and to.`, 400);
      return c.json<object>(await framesFor(host, match, viewer, from, to));
    }),
  );
  app.get(
    `/play/:token/${PATHS.advice}`,
    heavy(async (c, { match, viewer }) => {
      if (viewer === 'spectator') return c.json(declined('not-seated'), 403);
      const tips = await adviceTo(match, viewer, languageOf(c.req.query('language')));
      return c.json<object>({ serial: playerAt(match, viewer).serial, tips } satisfies Advice);
    }),
  );
  app.post(
    `/play/:token/${PATHS.picture}`,
    guarded(async (c, guest) => {
      if (guest.viewer === 'spectator') return c.json(declined('not-seated'), 403);
      if (!fitsIn(c, PICTURE.bytes)) return c.json(declined('too-large'), 413);
      if (!pictures.take(guest.token)) return c.json(declined('busy'), 429);
      return c.json(await postPicture(host, guest, c.req.query(), await bodyOf(c)));
    }),
  );
  app.get(
    '/layout/:token',
    authored((c, { game }) => c.html(pages.editor(game, languageIn(c)))),
  );
  app.get(
    `/layout/:token/${EDITOR_PATHS.start}`,
    authored(async (c, commission) => c.json<object>(await editorStart(host, commission)), HEAVY.cost),
  );
  app.post(
    `/layout/:token/${EDITOR_PATHS.save}`,
    authored(async (c, commission) => {
      if (!fitsIn(c, MOST_LAYOUT_BYTES)) return c.json(declined('layout-too-large'), 413);
      if (!saves.take(commission.personId)) return c.json(declined('busy'), 429);
      return c.json(await editorSave(host, commission, await bodyOf(c), c.req.query('replaces')));
    }),
  );
  return app;
}
