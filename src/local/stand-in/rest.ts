// The routes of Discord's HTTP API that Arbitre uses.
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { RESTJSONErrorCodes as Code, type InteractionResponseType } from 'discord-api-types/v10';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { listedCommands, overwriteCommands } from './commands.ts';
import type { Guild, Sent } from './guild.ts';
import type { Interactions } from './interactions.ts';
import { checked, historyQuery, messageBody } from './limits.ts';
import { applicationPayload, BOT, BOT_MEMBER, channelPayload, messagePayload, rolesPayload } from './payloads.ts';
import { Refusal, refuse } from './refusal.ts';
import {
  activeThreads,
  addToThread,
  archivedThreads,
  changeThread,
  joinThread,
  removeFromThread,
  requireAwake,
  startThread,
} from './threads.ts';
import { BOT_ID, type Channel, GUILD_ID, type Message } from './world.ts';

interface Call {
  readonly method: string;
  readonly path: string;
  readonly json: unknown;
  /** The names of the files that it uploads. */
  readonly files: readonly string[];
}

/** Lets a test watch the calls, and delay or fail them. */
export interface Hooks {
  before?(call: Call): Promise<Response | undefined> | Response | undefined;
  /** The call has taken effect, and its answer is about to leave. */
  after?(call: Call): Promise<Response | undefined> | Response | undefined;
  refused?(refusal: Refusal, path: string): void;
}

type Env = { Bindings: HttpBindings; Variables: { json: unknown; files: Sent['files'] } };

/** From Node's own request, as making a web one of it would cost more than all the rest. */
async function readBody(request: IncomingMessage): Promise<Env['Variables']> {
  const type = request.headers['content-type'] ?? '';
  const body = Buffer.concat(await request.toArray());
  if (!type.startsWith('multipart/')) return { json: JSON.parse(String(body) || 'null'), files: [] };
  const form = await new Response(body, { headers: { 'content-type': type } }).formData();
  const files = [];
  for (const [key, part] of form) {
    if (typeof part !== 'string')
      files.push({ id: key.replace(/\D/g, ''), name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return { json: JSON.parse(String(form.get('payload_json'))), files };
}

export function restApi(guild: Guild, interactions: Interactions, token: string, hooks: Hooks): Hono<Env> {
  const api = new Hono<Env>();
  const sent = (c: Context<Env>): Sent => ({ body: checked(messageBody, c.get('json')), files: c.get('files') });
  const reply = (c: Context, message: Message): Response => c.json(messagePayload(guild, message));
  const threadList = (c: Context, threads: readonly Channel[]): Response =>
    c.json({ threads: threads.map((thread) => channelPayload(guild, thread)), members: [], has_more: false });
  const messageAt = (channelId: string, id: string): Message => {
    guild.demand(guild.channel(channelId));
    const message = guild.message(id);
    return message.channelId === channelId && !message.onlyFor
      ? message
      : refuse(404, Code.UnknownMessage, 'Unknown Message');
  };

  api.onError((error, c) => {
    const refusal =
      error instanceof Refusal ? error : new Refusal(400, Code.RequestBodyContainsInvalidJSON, error.message);
    hooks.refused?.(refusal, c.req.path);
    return c.json({ code: refusal.code, message: refusal.message }, refusal.status as ContentfulStatusCode);
  });
  api.use(async (c, next) => {
    const { method, path } = c.req;
    const hasOwnToken = /\/(interactions|webhooks)\//.test(path);
    if (!hasOwnToken && c.req.header('authorization') !== `Bot ${token}`)
      refuse(401, Code.GeneralError, '401: Unauthorized');
    const { json, files } = await readBody(c.env.incoming);
    c.set('json', json);
    c.set('files', files);
    const call = { method, path, json, files: files.map(({ name }) => name) };
    const instead = await hooks.before?.(call);
    if (instead instanceof Response) return instead;
    await next();
    c.res = (await hooks.after?.(call)) ?? c.res;
    return undefined;
  });

  api.get('/gateway/bot', (c) =>
    c.json({
      url: `ws://${c.req.header('host')}`,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
    }),
  );
  api.get('/applications/@me', (c) => c.json(applicationPayload(guild)));
  api.get('/users/:me{@me|%40me}', (c) => c.json(BOT));
  api.get(`/guilds/${GUILD_ID}/roles`, (c) => c.json(rolesPayload(guild)));
  api.get('/guilds/:guild/threads/active', (c) => threadList(c, activeThreads(guild, c.req.param('guild'))));
  api.get('/channels/:channel/threads/archived/public', (c) =>
    threadList(c, archivedThreads(guild, guild.channel(c.req.param('channel')))),
  );
  api.get(`/guilds/${GUILD_ID}/members/${BOT_ID}`, (c) => c.json(BOT_MEMBER));
  api.get(`/applications/${BOT_ID}/commands`, (c) =>
    c.json(listedCommands(guild, c.req.query('with_localizations') === 'true')),
  );
  api.put(`/applications/${BOT_ID}/commands`, (c) => {
    overwriteCommands(guild, c.get('json'));
    return c.json(listedCommands(guild, true));
  });

  api.post('/interactions/:id/:token/callback', (c) => {
    const { type, data } = c.get('json') as { type: InteractionResponseType; data?: unknown };
    interactions.answer(c.req.param('id'), c.req.param('token'), type, data, c.get('files'));
    return c.body(null, 204);
  });
  api.patch(`/webhooks/${BOT_ID}/:token/messages/:id`, (c) =>
    reply(c, guild.edit(interactions.messageOf(c.req.param('token'), c.req.param('id')), sent(c))),
  );
  api.delete(`/webhooks/${BOT_ID}/:token/messages/:id`, (c) => {
    guild.deleteMessage(interactions.messageOf(c.req.param('token'), c.req.param('id')).id);
    return c.body(null, 204);
  });
  api.post(`/webhooks/${BOT_ID}/:token`, (c) => reply(c, interactions.followUp(c.req.param('token'), sent(c))));

  api.post('/users/@me/channels', (c) => {
    const { recipient_id } = c.get('json') as { recipient_id: string };
    return c.json(channelPayload(guild, guild.openDirectAsBot(guild.user(recipient_id))));
  });
  api.get('/channels/:channel', (c) => {
    const channel = guild.channel(c.req.param('channel'));
    guild.demandSight(channel);
    return c.json(channelPayload(guild, channel));
  });
  api.post('/channels/:channel/messages', (c) =>
    reply(c, guild.postAsBot(guild.channel(c.req.param('channel')), sent(c))),
  );
  api.get('/channels/:channel/messages', (c) => {
    const channel = guild.channel(c.req.param('channel'));
    const { after, limit } = checked(historyQuery, c.req.query());
    guild.demand(channel);
    const readable = guild.botMay(channel, 'ReadMessageHistory');
    const since = guild.world.messages.filter(
      ({ id, channelId, onlyFor }) => readable && channelId === channel.id && !onlyFor && BigInt(id) > (after ?? 0n),
    );
    const page = after === undefined ? since.slice(-limit) : since.slice(0, limit);
    return c.json(page.reverse().map((message) => messagePayload(guild, message)));
  });
  api.get('/channels/:channel/messages/:id', (c) => reply(c, messageAt(c.req.param('channel'), c.req.param('id'))));
  api.patch('/channels/:channel/messages/:id', (c) => {
    const message = messageAt(c.req.param('channel'), c.req.param('id'));
    if (message.authorId !== BOT_ID)
      refuse(403, Code.CannotEditMessageAuthoredByAnotherUser, 'Cannot edit a message authored by another user');
    requireAwake(guild.channel(message.channelId));
    return reply(c, guild.edit(message, sent(c)));
  });
  api.post('/channels/:channel/threads', (c) => {
    const thread = startThread(guild, guild.channel(c.req.param('channel')), c.get('json'));
    return c.json(channelPayload(guild, thread), 201);
  });
  api.patch('/channels/:channel', (c) => {
    const thread = guild.channel(c.req.param('channel'));
    changeThread(guild, thread, c.get('json'));
    return c.json(channelPayload(guild, thread));
  });
  api.put('/channels/:channel/thread-members/:user', (c) => {
    const thread = guild.channel(c.req.param('channel'));
    const userId = c.req.param('user');
    if (userId === '@me') joinThread(guild, thread);
    else addToThread(guild, thread, guild.user(userId));
    return c.body(null, 204);
  });
  api.delete('/channels/:channel/thread-members/:user', (c) => {
    removeFromThread(guild, guild.channel(c.req.param('channel')), guild.user(c.req.param('user')));
    return c.body(null, 204);
  });
  api.all('*', () => refuse(404, Code.GeneralError, '404: Not Found'));
  return api;
}
