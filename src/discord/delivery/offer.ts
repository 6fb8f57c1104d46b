// A seat on offer is posted in its game's channel and, if anyone may take it, in the club's, or else in the one that holds its public thread.
import { ChannelType } from 'discord.js';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import type { Host } from '../../host/host.ts';
import type { Notice } from '../../host/outbox/messages.ts';
import type { Match } from '../../store/records.ts';
import { messageLink } from '../channels.ts';
import { Presenter } from '../presenter.ts';
import { offerScreen } from '../screens/notice.ts';
import type { Adverts } from './adverts.ts';
import { unlessRefused } from './out-of-reach.ts';
import type { Post } from './post.ts';

export async function postOffer(
  { store }: Host,
  post: Post,
  adverts: Adverts,
  match: Match,
  notice: Notice,
): Promise<void> {
  const { seats, facts, topic = '' } = notice;
  const player = match.players.find(({ seat }) => seats.includes(seat));
  if (!player?.offer || player.offer.id !== facts.id) return;
  const { to } = player.offer;
  const screen = offerScreen(new Presenter(match, match.language), player, facts);
  const postIn = async (placeId: string): Promise<string> => {
    const messageId = await post.send(placeId, screen, to && !isAnonymous(match) ? [to] : []);
    await store.receipts.add(match.id, { topic, placeId, messageId, seat: null });
    return messageId;
  };
  const messageId = await postIn(match.placeId);

  // Naming them in the channel would say who is about to hold an anonymous seat.
  const invited = to && isAnonymous(match) ? await store.people.get(to) : undefined;
  if (invited?.dms === 'on') {
    const { lines } = offerScreen(new Presenter(match, invited.language), player, facts);
    const link = messageLink(match, messageId);
    await post.sendDirect(invited.personId, [{ lines: [...lines, link] }]);
  }

  if (to) return;
  const channel = post.client.channels.cache.get(match.placeId);
  const parent = channel?.type === ChannelType.PublicThread ? channel.parent : undefined;
  const widerId = (await adverts.placeFor(post, match)) ?? (parent?.type === ChannelType.GuildText && parent.id);
  if (widerId) await postIn(widerId).catch(unlessRefused);
}
