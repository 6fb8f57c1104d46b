// A club's own settings, and the defaults that they give its new games.
import { moduleOf } from '../../games/index.ts';
import type { Club } from '../../store/clubs.ts';
import type { Choices, Match } from '../../store/records.ts';
import type { Language } from '../../text/language.ts';
import { PACES } from '../clocks/pace.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import { Draft } from '../match/draft.ts';
import { applyChoices, configure, newMatch } from '../match/lobby.ts';
import type { Actor } from '../match/queries.ts';
import { Queues } from '../queues.ts';

/** A club's requests all come to one process. */
const edits = new Queues();

export function requireModerator({ moderator }: Actor): void {
  if (!moderator) decline('moderators-only');
}

/** What is asked for comes first, then the club's default. A pace of null is no clock, and not no choice. */
export function paceIn(club: Club, asked?: number | null): number | null {
  if (asked !== undefined) return asked;
  return club.pace === undefined ? PACES.daily : club.pace;
}

export function changeClub(
  { store }: Host,
  clubId: string,
  actor: Actor,
  changesTo: (club: Club) => Partial<Club> | Promise<Partial<Club>>,
): Promise<Club> {
  requireModerator(actor);
  return edits.run(clubId, async () => {
    const before = await store.clubs.of(clubId);
    const club = { ...before, ...(await changesTo(before)) };
    await store.clubs.save(club);
    return club;
  });
}

/** A lobby as the club would open it, which is never stored. Its id is its game's. */
export async function modelLobby(host: Host, club: Club, game: string, language: Language): Promise<Match> {
  const { clubId } = club;
  const venue = { clubId, placeId: '', game, language, pace: paceIn(club) };
  const match = { ...newMatch(venue, '', host.clock.now(), ''), id: game };
  match.library = await host.store.library.library(clubId, game);
  applyChoices(match, club.choices?.[game]);
  return match;
}

/** The value is checked as a lobby would check it. */
export function setDefault(
  host: Host,
  clubId: string,
  actor: Actor,
  { game, id, value }: Readonly<Record<'game' | 'id' | 'value', string>>,
): Promise<Club> {
  return changeClub(host, clubId, actor, async (club) => {
    const match = await modelLobby(host, club, game, 'en');
    configure(new Draft(match, host.clock.now(), null), actor, id, value);
    const { timing, diplomacy, anonymous, advice } = match;
    const isOption = moduleOf(game).rules.settings.some((setting) => setting.id === id);
    const options = { ...club.choices?.[game]?.options, ...(isOption && { [id]: value }) };
    const choices = { options, timing, diplomacy, anonymous, advice } satisfies Record<keyof Choices, unknown>;
    return { choices: { ...club.choices, [game]: choices } };
  });
}

export function clearDefaults(host: Host, clubId: string, actor: Actor, game: string): Promise<Club> {
  return changeClub(host, clubId, actor, ({ choices: { [game]: _, ...choices } = {} }) => ({ choices }));
}
