// The first screen's one click: what a person would type to face three computer players.
import { ComponentType } from 'discord-api-types/v10';
import type { StandIn } from './stand-in/stand-in.ts';
import { Visitor } from './stand-in/visitor.ts';
import type { Channel, Message, User } from './stand-in/world.ts';

const COMPUTERS = 3;
const PATIENCE = 10_000;

function messageIn({ guild }: StandIn, channel: Channel, wanted: (message: Message) => boolean): Promise<Message> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      guild.off('change', look);
      reject(new Error('The bot did not answer'));
    }, PATIENCE);
    function look(): void {
      const found = guild.world.messages.find(
        (message) => message.channelId === channel.id && !message.onlyFor && wanted(message),
      );
      if (!found) return;
      clearTimeout(timer);
      guild.off('change', look);
      resolve(found);
    }
    guild.on('change', look);
    look();
  });
}

export async function readyGame(standIn: StandIn, creator: User): Promise<Channel> {
  const { guild } = standIn;
  // A channel of its own, so that the first one stays free for the other games.
  const rooms = guild.world.channels.filter(({ kind }) => kind === 'text');
  const channel = guild.addChannel({ kind: 'text', name: `table-${rooms.length + 1}` });
  const host = new Visitor(standIn, creator);

  await host.command(channel, 'game new', { game: 'assymetrisk', pace: 'none' });
  const lobby = await messageIn(standIn, channel, ({ components }) => components.length > 0);
  const preset = lobby.components[0]?.components[0];
  if (preset?.type === ComponentType.StringSelect) await host.press(lobby, preset.custom_id, ['balanced']);
  for (let seat = 0; seat < COMPUTERS; seat++) await host.command(channel, 'game computer');
  await host.command(channel, 'me', { dms: true });
  await host.command(channel, 'game start');
  await messageIn(standIn, channel, ({ attachments }) => attachments.length > 0);
  for (const { id, channelId, onlyFor } of guild.world.messages)
    if (channelId === channel.id && onlyFor) guild.deleteMessage(id);
  await host.command(channel, 'game play');
  return channel;
}
