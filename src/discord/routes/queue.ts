// Finding people to play with.
import { ChannelType } from 'discord.js';
import { paceIn } from '../../host/club/defaults.ts';
import { changeSize, enqueue, serveQueue } from '../../host/club/queue.ts';
import { decline } from '../../host/declined.ts';
import { findPlayer, isArranged } from '../../host/match/queries.ts';
import type { Seeker } from '../../store/seekers.ts';
import { clubPlace, isInSight, isOpenToAll, mayKnowOf } from '../channels.ts';
import type { Screen } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost } from '../permissions.ts';
import { Presenter } from '../presenter.ts';
import { withConsent } from '../screens/person.ts';
import { queueScreen } from '../screens/queue.ts';
import { freeSeats } from '../screens/tables.ts';
import { clubWords } from '../words/club.ts';
import { tableWords } from '../words/tables.ts';
import { joinLobby } from './lobby.ts';
import { knownGame, paceFrom, whereabouts } from './tables.ts';

const MOST_LOBBIES = 3;

/** Members' lobbies for that game, which the person can see and could join. */
async function vacanciesFor({ host, interaction, language }: Exchange, seeker: Seeker): Promise<Presenter[]> {
  const { clubId, game, personId } = seeker;
  const vacant: Presenter[] = [];
  for (const heading of await host.store.directory.lobbiesFor(clubId, game, MOST_LOBBIES)) {
    if (heading.personIds.includes(personId) || !(await mayKnowOf(interaction, heading))) continue;
    const match = await host.match(heading.id);
    if (freeSeats(match) > 0 && !isArranged(match)) vacant.push(new Presenter(match, language));
  }
  return vacant;
}

async function outcomeFor(exchange: Exchange, { clubId, game, personId }: Seeker): Promise<Screen> {
  const { host, language } = exchange;
  const match = (await serveQueue(host, clubId, game)).find((each) => findPlayer(each, personId));
  if (match) return whereabouts(exchange, match);
  const queue = await host.store.seekers.find({ clubId, game });
  const waiting = queue.find((seeker) => seeker.personId === personId);
  // Someone else's request may have seated them.
  if (!waiting) return { lines: [tableWords.in(language)('coming')] };
  return queueScreen(waiting, { queue, lobbies: await vacanciesFor(exchange, waiting) }, language, host.clock.now());
}

/** A thread of a text channel is some game's or some talk's, so the table goes to the channel. */
function meetingPlace({ interaction: { channel, channelId } }: Exchange): string {
  return channel?.isThread() && channel.parent?.type === ChannelType.GuildText ? channel.parent.id : channelId;
}

export async function findGame(exchange: Exchange, game: string, pace?: number | null, size?: number): Promise<void> {
  const { host, actor, clubId, language, interaction } = exchange;
  const club = await host.store.clubs.of(clubId);
  const clubsId = clubPlace(interaction, club);
  if (clubsId && !isInSight(interaction, clubsId)) decline('cannot-see', { name: actor.name });
  if (!clubsId && !(await ensureCanPost(exchange))) return;
  const placeId = meetingPlace(exchange);
  const seeker = await enqueue(host, {
    clubId,
    game,
    size,
    language,
    placeId,
    personId: actor.personId,
    name: actor.name,
    pace: paceIn(club, pace),
    isSecluded: !clubsId && !isOpenToAll(interaction.client, placeId),
  });
  const person = await host.store.people.update(actor.personId, { language });
  await exchange.show(withConsent(await outcomeFor(exchange, seeker), person, language));
}

export const queueRoutes: Record<string, Route> = {
  find(exchange, [wish = '']) {
    const [game, pace] = wish.split(' ');
    return findGame(exchange, knownGame(game), paceFrom(pace));
  },
  async 'find-size'(exchange, [game, size]) {
    const { host, clubId, actor } = exchange;
    const [before] = await host.store.seekers.find({ clubId, game: knownGame(game), personId: actor.personId });
    const seeker = await changeSize(host, before ?? decline('not-queued'), Number(size) || undefined);
    await exchange.show(await outcomeFor(exchange, seeker));
  },
  async 'join-instead'(exchange, [game, matchId]) {
    const { host, clubId, actor } = exchange;
    await joinLobby(exchange, matchId);
    await host.store.seekers.remove({ clubId, game: knownGame(game), personId: actor.personId });
  },
  async unqueue(exchange, [game]) {
    const { host, clubId, actor, language } = exchange;
    if (!(await host.store.seekers.remove({ clubId, game: knownGame(game), personId: actor.personId })))
      decline('not-queued');
    await exchange.show({ lines: [clubWords.in(language)('queue.left')] });
  },
};
