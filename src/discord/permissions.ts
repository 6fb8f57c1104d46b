import { PermissionFlagsBits } from 'discord.js';
import { listOf } from '../text/language.ts';
import type { Exchange } from './exchange.ts';

type Needed =
  | 'ViewChannel'
  | 'SendMessages'
  | 'SendMessagesInThreads'
  | 'AttachFiles'
  | 'ReadMessageHistory'
  | 'CreatePrivateThreads';

function warning({ interaction, say, language }: Exchange, needed: readonly Needed[]): string[] {
  const missing = needed.filter((name) => !interaction.appPermissions.has(PermissionFlagsBits[name]));
  const permissions = listOf(
    language,
    missing.map((name) => say(`permission.${name}`)),
  );
  return interaction.inGuild() && missing.length > 0 ? [say('lobby.permissions', { permissions })] : [];
}

/** Names all that a game in this channel would miss. */
export function missingPermissions(exchange: Exchange): string[] {
  const outsideThreads: Needed[] = exchange.interaction.channel?.isThread()
    ? []
    : ['SendMessages', 'CreatePrivateThreads'];
  return warning(exchange, [
    'ViewChannel',
    'AttachFiles',
    'SendMessagesInThreads',
    'ReadMessageHistory',
    ...outsideThreads,
  ]);
}

/** Names what keeps the bot from posting here. The panel is then the only place where it can say so. */
export function silencingPermissions(exchange: Exchange): string[] {
  return warning(exchange, [
    'ViewChannel',
    exchange.interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages',
  ]);
}
