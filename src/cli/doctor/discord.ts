// The token, the application, the gateway and the commands.
import { once } from 'node:events';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  DiscordAPIError,
  GatewayOpcodes,
  type REST,
  Routes,
} from 'discord.js';
import { WebSocket } from 'ws';
import { COMMAND_SETS, COMMANDS } from '../../../commands/index.ts';
import { inviteLink, newRest } from '../../discord/connection.ts';
import { listCommands, outdatedCommands } from '../../discord/registration.ts';
import { causeOf } from '../log.ts';
import type { Settings } from '../settings.ts';
import { checkChannel } from './channel.ts';
import { type Finding, note, ok, wrong } from './finding.ts';

/** For each request, in milliseconds. */
const PATIENCE = 10_000;
const SERVERS_PER_SHARD = 2500;
/** An application stops at 100 servers until it is verified. */
const NEARLY_CAPPED = 75;
const COPY_TOKEN = 'Copy it from Bot > Reset Token in the developer portal, and put it after DISCORD_TOKEN= in .env.';

function tokenFault(error: unknown, { api }: Settings): Finding {
  if (error instanceof DiscordAPIError && error.status === 401)
    return wrong('Token', 'Discord refused DISCORD_TOKEN. It is not the client secret or the public key.', COPY_TOKEN);
  return api
    ? wrong(
        'Token',
        `DISCORD_API_URL does not answer as Discord would: ${causeOf(error)}.`,
        'Start what it names, or correct it. It ends in /api; unset it to reach Discord itself.',
      )
    : wrong(
        'Token',
        `Discord cannot be reached: ${causeOf(error)}.`,
        'Let this machine make HTTPS requests to discord.com, and see discordstatus.com.',
      );
}

function* checkApplication(application: APIApplication, { shards }: Settings): Generator<Finding> {
  const { id, approximate_guild_count: servers = 0, integration_types_config: installs } = application;
  const subject = 'Application';
  if (application.interactions_endpoint_url)
    yield wrong(
      subject,
      'Discord sends commands to a web address, so the bot would never hear them.',
      'Empty General Information > Interactions Endpoint URL in the developer portal.',
    );
  if (application.bot_require_code_grant)
    yield wrong(
      subject,
      'The invite link cannot add the bot.',
      'Turn off Bot > Requires OAuth2 Code Grant in the developer portal.',
    );
  if (installs && !installs[ApplicationIntegrationType.GuildInstall])
    yield wrong(
      subject,
      'It cannot be installed in a server.',
      'Tick Installation > Guild Install in the developer portal.',
    );
  yield application.bot_public
    ? note(subject, 'Anyone can invite this bot.', 'To keep it to your own servers, turn off Bot > Public Bot.')
    : ok(subject, 'Only you can invite this bot.');

  if (servers === 0) yield note('Servers', 'The bot is in none yet.', `Invite it with ${inviteLink(id)}`);
  else if (servers > shards * SERVERS_PER_SHARD)
    yield wrong(
      'Servers',
      `The bot is in about ${servers}, and a shard takes ${SERVERS_PER_SHARD}.`,
      `Set ARBITRE_SHARDS to ${Math.ceil(servers / SERVERS_PER_SHARD)} or more.`,
    );
  else if (servers >= NEARLY_CAPPED && servers <= 100)
    yield note(
      'Servers',
      `Discord counts about ${servers} for the bot.`,
      'Past 100, Discord must have verified the application.',
    );
  else yield ok('Servers', `Discord counts about ${servers} for the bot.`);
}

/** It waits for the greeting and does not log in, which would use up a login and could take the bot's events. */
async function greet(url: string): Promise<void> {
  const socket = new WebSocket(`${url}?v=10&encoding=json`);
  // Giving up on a handshake is one more error.
  socket.on('error', () => {});
  const leaving = new AbortController();
  const timer = setTimeout(() => leaving.abort(new Error('it does not answer')), PATIENCE);
  socket.on('close', (code) => leaving.abort(new Error(`it closed the connection (code ${code})`)));
  try {
    const [frame] = await once(socket, 'message', { signal: leaving.signal });
    if (JSON.parse(String(frame)).op !== GatewayOpcodes.Hello) throw new Error('it does not greet as Discord would');
  } catch (error) {
    throw (error as Error).name === 'AbortError' ? leaving.signal.reason : error;
  } finally {
    clearTimeout(timer);
    socket.terminate();
  }
}

async function checkGateway(rest: REST, { shards }: Settings): Promise<Finding> {
  const { url, session_start_limit: logins } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  if (logins.remaining < shards)
    return wrong(
      'Gateway',
      `Only ${logins.remaining} of today’s ${logins.total} logins are left.`,
      `Stop whatever keeps restarting the bot, and wait ${Math.ceil(logins.reset_after / 60_000)} minutes.`,
    );
  try {
    await greet(url);
    return ok('Gateway', `It answers, and ${logins.remaining} of today’s ${logins.total} logins are left.`);
  } catch (error) {
    return wrong('Gateway', `It cannot be reached: ${causeOf(error)}.`, `Let this machine open WebSockets to ${url}.`);
  }
}

async function checkCommands(rest: REST, applicationId: string, { commands }: Settings): Promise<Finding> {
  const wanted = COMMAND_SETS[commands];
  const listed = await listCommands(rest, applicationId);
  const outdated = outdatedCommands(listed, wanted);
  const unwanted = COMMANDS.filter((command) => !wanted.includes(command));
  const lingering = unwanted.length - outdatedCommands(listed, unwanted).length;
  if (outdated.length === 0 && lingering > 0)
    return note('Commands', `ARBITRE_COMMANDS is core, but ${lingering} others are registered.`, 'Restart the bot.');
  if (outdated.length === 0)
    return ok('Commands', `All ${wanted.length} ${commands === 'core' ? 'core commands ' : ''}are registered.`);
  const names = outdated.map((name) => `/${name}`).join(', ');
  return wrong(
    'Commands',
    outdated.length === wanted.length ? 'None is registered.' : `Missing or out of date: ${names}.`,
    'Start the bot, which registers them. If this remains, its log says why Discord refuses.',
  );
}

/** A request that fails is a finding like any other, and the next check still runs. */
async function attempt(subject: string, check: Promise<Finding | Finding[]>): Promise<Finding[]> {
  try {
    return [await check].flat();
  } catch (error) {
    return [wrong(subject, `The request failed: ${causeOf(error)}.`, 'Try again, and see discordstatus.com.')];
  }
}

export async function* checkDiscord(settings: Settings, channelId: string | undefined): AsyncGenerator<Finding> {
  const { token, api } = settings;
  if (!token) {
    yield wrong('Token', 'DISCORD_TOKEN is not set, so only the local table can open.', COPY_TOKEN);
    return;
  }
  const rest = newRest({ token, api, timeout: PATIENCE });
  let application: APIApplication;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (!application?.id) throw new Error('its answer is no application');
  } catch (error) {
    yield tokenFault(error, settings);
    return;
  }
  yield ok('Token', `It belongs to the application ${application.name} (${application.id}).`);
  yield* checkApplication(application, settings);
  yield* await attempt('Gateway', checkGateway(rest, settings));
  yield* await attempt('Commands', checkCommands(rest, application.id, settings));
  if (channelId) yield* await attempt('Channel', checkChannel(rest, channelId, application.id));
  else yield note('Channel', 'None was checked.', 'Add --channel and its link to check the permissions there.');
}
