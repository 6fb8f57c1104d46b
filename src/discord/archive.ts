// Reaching a game by its number.
import { DateTime } from 'luxon';
import { moduleOf } from '../games/index.ts';
import { decline } from '../host/declined.ts';
import { earlierGames } from '../host/match/access.ts';
import type { Listed } from '../store/matches.ts';
import type { Match } from '../store/records.ts';
import { gameLabel } from './channels.ts';
import type { Option } from './components.ts';
import { askWhich } from './doubt.ts';
import type { Visit } from './visit.ts';

/** The game played in a lobby's channel before it. */
export async function lastStarted({ host }: Visit, { clubId, placeId }: Match): Promise<Listed | undefined> {
  return (await host.store.matches.started(clubId, placeId))[0];
}

/** With no number, this channel's game. A lobby has nothing to show, so unless it is wanted, it gives way to the last game. */
export async function gameNumbered(visit: Visit, number: number | undefined, wantsLobby = false): Promise<Match> {
  if (number !== undefined) {
    const listed = await earlierGames(visit.host, visit.whereabouts, Math.min(Math.max(number, 0), 2 ** 31 - 1));
    const found = await Promise.all(listed.map(({ id }) => visit.match(id)));
    // In DMs, several servers may each have a game of that number.
    const label = (match: Match): string => gameLabel(visit.interaction.client, match, visit.language);
    return found.length > 1
      ? askWhich(visit, 'which-game', found, label)
      : (found[0] ?? decline('no-number', { number }));
  }
  const match = await visit.match();
  const givesWay = match.state === null && !(wantsLobby && match.status === 'lobby');
  const earlier = givesWay ? await lastStarted(visit, match) : undefined;
  return earlier ? visit.match(earlier.id) : match;
}

export async function suggestNumbers(visit: Visit, typed: string): Promise<Option[]> {
  const { language, say } = visit;
  const games = await earlierGames(visit.host, visit.whereabouts, /^\d{1,9}$/.test(typed) ? Number(typed) : undefined);
  return games.map(({ game, number, createdAt }) => ({
    label: say('game.name', { title: moduleOf(game).cover(language).title, number }),
    hint: DateTime.fromMillis(createdAt, { locale: language }).toLocaleString(DateTime.DATE_MED),
    value: String(number),
  }));
}
