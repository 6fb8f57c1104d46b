import { createHash } from 'node:crypto';
import type { REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Store } from '../store/store.ts';
import type { Command } from './command.ts';

/** Registers the commands if they have changed, or if Discord no longer lists the same ones. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  store: Store,
): Promise<void> {
  const body = commands.map(({ definition }) => definition);
  const route = Routes.applicationCommands(applicationId);
  const names = (list: readonly { name: string }[]): string => String(list.map(({ name }) => name).sort());
  const print = createHash('sha256')
    .update(JSON.stringify([applicationId, body]))
    .digest('hex');
  if (
    (await store.recall('commands')) === print &&
    names((await rest.get(route)) as { name: string }[]) === names(body)
  )
    return;
  await rest.put(route, { body });
  await store.remember('commands', print);
}
