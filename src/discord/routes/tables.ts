// Opening a table that gets a thread of its own.

import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, moduleOf } from '../../games/index.ts';
import { paceIn } from '../../host/club/defaults.ts';
import { requireSize } from '../../host/club/matchmaking.ts';
import { askForThread, isUnplaced, openTable, threadLane } from '../../host/club/tables.ts';
import { decline } from '../../host/declined.ts';
import { isOrganiser, requireStatus } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import { canView, clubPlace } from '../channels.ts';
import { personSelect, type Screen } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { whereaboutsScreen } from '../screens/tables.ts';
import { type NamedUser, nameOf } from '../typed-command.ts';
import { tableWords } from '../words/tables.ts';

/** How long an answer waits to be able to name the thread, in milliseconds. */
const THREAD_PATIENCE = 5000;

export function knownGame(game: string | undefined): string {
  return GAMES.find(({ rules }) => rules.id === game)?.rules.id ?? decline('stale');
}

/** As an address holds it: nothing for no choice. */
export function paceFrom(text: string | undefined): number | null | undefined {
  if (!text) return undefined;
  return text === 'null' ? null : Number(text);
}

/** Says where a table that has just been opened is, once the outbox has tried to make its thread. */
export async function whereabouts({ host, language }: Exchange, { id }: Match): Promise<Screen> {
  await Promise.race([host.whenTried(threadLane(id)), sleep(THREAD_PATIENCE, undefined, { ref: false })]);
  return whereaboutsScreen(await host.match(id), language);
}

/** With nobody named, it asks who plays. */
export async function openTableFor(
  exchange: Exchange,
  game: string,
  pace: number | null | undefined,
  people: readonly NamedUser[],
): Promise<void> {
  const { host, actor, clubId, language, interaction } = exchange;
  if (!isOrganiser(actor)) decline('organisers-only');
  const { rules, cover } = moduleOf(game);
  const { min, max } = rules.seats;
  const say = tableWords.in(language);
  if (people.length === 0) {
    return exchange.show({
      lines: [say('who', { title: cover(language).title, min, max, range: max > min })],
      rows: personSelect(say('who.menu'), ['table', game, pace === undefined ? '' : String(pace)], max, min),
    });
  }
  if (people.length > max) requireSize(game, people.length);
  const club = await host.store.clubs.of(clubId);
  const placeId = clubPlace(interaction, club) ?? interaction.channelId;
  for (const [at, { personId, name, isBot }] of people.entries()) {
    if (isBot) decline('bot-player', { name });
    if (people.findIndex((other) => other.personId === personId) < at) decline('named-twice', { name });
    if (!canView(interaction, personId, placeId)) decline('cannot-see', { name });
  }
  const match = await openTable(host, {
    clubId,
    game,
    people,
    placeId: interaction.channelId,
    language: club.language ?? language,
    pace: paceIn(club, pace),
    choices: club.choices?.[game],
    creatorId: actor.personId,
    origin: { kind: 'organiser', id: actor.requestId },
  });
  await exchange.show(await whereabouts(exchange, match));
}

function peopleChosen({ interaction }: Exchange): NamedUser[] {
  if (!interaction.isUserSelectMenu()) decline('stale');
  return interaction.values.map((personId) => {
    const user = interaction.users.get(personId) ?? decline('stale');
    return { personId, name: nameOf(user, interaction.members.get(personId)), isBot: user.bot };
  });
}

export const tableRoutes: Record<string, Route> = {
  table: (exchange, [game, pace]) => openTableFor(exchange, knownGame(game), paceFrom(pace), peopleChosen(exchange)),
  async 'retry-thread'(exchange, [matchId]) {
    const match = await exchange.match(matchId);
    if (isUnplaced(match)) {
      requireStatus(match, 'lobby');
      await askForThread(exchange.host, match.id);
    }
    await exchange.show(await whereabouts(exchange, match));
  },
};
