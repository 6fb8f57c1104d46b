// Puts the parts together. The same bot runs against Discord and against the local table's stand-in.
import { type Client, Events, Status } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { type Credentials, logIn, newClient, newRest } from './discord/connection.ts';
import { Delivery } from './discord/delivery/deliver.ts';
import { hearDirectMessage } from './discord/direct.ts';
import { registerCommands } from './discord/registration.ts';
import { Router } from './discord/router.ts';
import { type Clock, wallClock } from './host/clock.ts';
import { Courier } from './host/courier.ts';
import { Host } from './host/host.ts';
import { Queues } from './host/queue.ts';
import { Thinker } from './host/thinker.ts';
import { Timekeeper } from './host/timekeeper.ts';
import type { Store } from './store/store.ts';

export interface BotOptions extends Credentials {
  /** The bot closes it when it stops. */
  readonly store: Store;
  readonly log: Logger;
  readonly clock?: Clock;
  readonly newSecret?: () => string;
}

export interface Bot {
  readonly applicationId: string;
  readonly host: Host;
  /** Resolves once all that has arrived is answered, and all that is due is sent. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

function isOnline(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { store, log } = options;
  const client = newClient(options);
  const host = new Host(store, options.clock ?? wallClock, options.newSecret);
  const router = new Router(host, COMMANDS, log);
  const courier = new Courier(host, new Delivery(host, client, log).deliver, log);
  const thinker = new Thinker(host, log);
  const rouse = async (): Promise<void> => {
    courier.wake();
    await thinker.sweep();
  };
  const timekeeper = new Timekeeper(host, rouse, () => isOnline(client), log);
  const inHand = new Queues();
  const take = (key: string, task: () => Promise<void>): void => {
    inHand.run(key, task).catch((err: unknown) => log.warn({ err }, 'An answer did not reach Discord'));
  };
  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.MessageCreate);
    await Promise.all([timekeeper.stop(), inHand.idle()]);
    await thinker.stop();
    await courier.stop();
    await client.destroy();
    await store.close();
  };

  host.onLetters = () => courier.wake();
  host.onThinking = (matchId) => thinker.wake(matchId);
  client.on(Events.Error, (err) => log.error({ err }, 'Discord reported an error'));
  client.on(Events.InteractionCreate, (interaction) => take(interaction.id, () => router.handle(interaction)));
  client.on(Events.MessageCreate, (message) => {
    // By author, so that a person's words are relayed in the order typed.
    if (!message.inGuild() && !message.author.bot) take(message.author.id, () => hearDirectMessage(host, message));
  });
  try {
    await timekeeper.giveBackDowntime();
    const applicationId = (await logIn(client, options)).application.id;
    await registerCommands(newRest(options), applicationId, COMMANDS, store);
    timekeeper.start();
    await rouse();
    const idle = async (): Promise<void> => {
      for (const part of [inHand, thinker, courier]) await part.idle();
    };
    return { applicationId, host, stop, idle };
  } catch (error) {
    await stop();
    throw error;
  }
}
