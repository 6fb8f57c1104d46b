// Fetching players to a message in their game's channel.
import type { Seat } from '../../engine/decision.ts';
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import type { Host } from '../../host/host.ts';
import { playerAt } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import { messageLink } from '../channels.ts';
import { button, buttonRows } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { diplomacyWords } from '../words/diplomacy.ts';
import type { Post } from './post.ts';

/**
 * `send` posts the message, pings the people that it is given, and returns the message's id.
 * A ping would show who has an anonymous seat, so there each is sent a link to the message instead.
 */
export async function summon(
  { store }: Host,
  post: Post,
  match: Match,
  seats: readonly Seat[],
  send: (pinged: readonly string[]) => Promise<string>,
): Promise<string> {
  if (!isAnonymous(match)) return send(seats.map((seat) => playerAt(match, seat).personId));
  const messageId = await send([]);
  const link = messageLink(match, messageId);
  for (const { seat, personId } of seats.map((each) => playerAt(match, each))) {
    const { dms, language } = await store.people.get(personId);
    if (dms !== 'on') continue;
    const presenter = new Presenter(match, language, seat);
    const line = diplomacyWords.in(language)('summons', { player: presenter.player(seat), link });
    const rows = buttonRows(button(presenter.say('button.play'), ['play', match.id], 'primary'));
    await post.sendDirect(personId, [{ lines: [line], rows }]);
  }
  return messageId;
}
