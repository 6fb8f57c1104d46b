import { isAsking } from './siege.ts';

export const posting =
  (channel) =>
  ({ method, path }) =>
    method === 'POST' && path.endsWith(`/channels/${channel.id}/messages`);
export const boards = (server, channel) =>
  server.posts(channel).filter(({ attachments }) => attachments[0]?.filename === 'board.png');
export const failure = (status, body = {}, headers = {}) => Response.json(body, { status, headers });
export const elsewhere = (server) => server.guild.addChannel({ kind: 'text', name: 'elsewhere' });

export async function firstToAct(players, channel) {
  for (const player of players) {
    const panel = await player.type('game play', {}, channel);
    if (isAsking(panel)) return [player, panel];
  }
}
