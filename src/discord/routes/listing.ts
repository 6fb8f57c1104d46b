// Browsing a club's games.
import { setImmediate } from 'node:timers/promises';
import { type Bookmark, listGames } from '../../host/club/listing.ts';
import { decline } from '../../host/declined.ts';
import { Damaged } from '../../store/damaged.ts';
import { paginate } from '../../text/escape.ts';
import { mayKnowOf } from '../channels.ts';
import { button, LONGEST_MESSAGE } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { Presenter } from '../presenter.ts';
import {
  bookmarkFrom,
  bookmarkText,
  entryLines,
  FIRST_PAGE,
  type Listed,
  listedScreen,
  listScreen,
} from '../screens/listing.ts';
import { reportPictures, reportScreen } from '../screens/report.ts';
import { storyOf } from '../screens/story.ts';

/** The way back is kept in a button's address, which holds only so much. */
const MOST_PAGES_BACK = 9;
/** What the games may take of a message, beside its title and the queues. */
const ROOM = LONGEST_MESSAGE - 200;

async function listedOf({ host, language }: Exchange, id: string): Promise<Listed> {
  const match = await host.match(id);
  const places = match.status === 'finished' ? await host.store.directory.places(id) : undefined;
  return { presenter: new Presenter(match, language), places };
}

/** As many as fit in a message, and where the first of the rest is. One that cannot be read must not hide the others. */
async function fitting(exchange: Exchange, ids: readonly string[]): Promise<{ games: Listed[]; rest?: Bookmark }> {
  const games: Listed[] = [];
  let length = 0;
  for (const id of ids) {
    const listed = await listedOf(exchange, id).catch((error: unknown) =>
      error instanceof Damaged ? undefined : Promise.reject(error),
    );
    if (!listed) continue;
    const { status, number } = listed.presenter.match;
    length += entryLines(listed, games.at(-1)).join('\n').length + 1;
    if (length > ROOM && games.length > 0) return { games, rest: { section: status, number } };
    games.push(listed);
    await setImmediate();
  }
  return { games };
}

/** `trail` has the marks of the pages that led here, and this page's last. */
export async function showList(exchange: Exchange, trail = FIRST_PAGE): Promise<void> {
  const { host, clubId, interaction, language } = exchange;
  const marks = trail.split(',');
  const listing = await listGames(host, clubId, bookmarkFrom(marks.at(-1)), (game) => mayKnowOf(interaction, game));
  const { games, rest: next = listing.next } = await fitting(exchange, listing.ids);
  const queue = await host.store.seekers.find({ clubId });
  const page = {
    games,
    seekers: queue.filter(({ isSecluded, placeId }) => !isSecluded || placeId === interaction.channelId),
    here: trail,
    previous: marks.length > 1 ? marks.slice(0, -1).join() : undefined,
    next: next && [...marks.slice(-MOST_PAGES_BACK), bookmarkText(next)].join(),
  };
  await exchange.show(listScreen(page, language));
}

/** The reader may have lost sight of it since it was listed. */
export async function requireKnowable(exchange: Exchange, matchId = ''): Promise<Listed> {
  const { id } = await exchange.match(matchId);
  const heading = await exchange.host.store.directory.heading(id);
  if (!heading || !(await mayKnowOf(exchange.interaction, heading))) decline('stale');
  return listedOf(exchange, id);
}

export const listingRoutes: Record<string, Route> = {
  list: (exchange, [trail]) => showList(exchange, trail),
  async listed(exchange, [trail = FIRST_PAGE, matchId]) {
    const back = button(exchange.say('button.back'), ['list', trail]);
    await exchange.show(listedScreen(await requireKnowable(exchange, matchId), exchange.actor.personId, back));
  },
  async report(exchange, [matchId]) {
    const { host } = exchange;
    const { presenter, places } = await requireKnowable(exchange, matchId);
    const { match } = presenter;
    if (match.status !== 'finished' || match.state === null) decline('stale');
    const log = await host.store.matches.entries(match.id, 0, match.logged);
    const { files, moments } = await reportPictures(host, presenter, log);
    for (const page of paginate(storyOf(presenter, moments), LONGEST_MESSAGE)) await exchange.remark({ lines: [page] });
    await exchange.remark({ lines: reportScreen(presenter, log, places).lines, files });
  },
};
