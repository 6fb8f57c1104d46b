// Setting a club up.

import { ChannelType } from 'discord.js';
import { readPace } from '../../host/clocks/pace.ts';
import { changeClub, clearDefaults, modelLobby, requireModerator, setDefault } from '../../host/club/defaults.ts';
import { askForThreads } from '../../host/club/tables.ts';
import { decline } from '../../host/declined.ts';
import type { Club } from '../../store/clubs.ts';
import { LANGUAGES } from '../../text/language.ts';
import { clubPlace } from '../channels.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { lackingIn, neededForTables, permissionNames } from '../permissions.ts';
import { Presenter } from '../presenter.ts';
import { CLUB_PLACES, defaultsScreen, setupScreen, UNSET } from '../screens/club.ts';
import { clubWords } from '../words/club.ts';
import { knownGame } from './tables.ts';

function warningsOf({ interaction: { client }, language }: Exchange, placeId: string | undefined): string[] {
  if (!placeId) return [];
  const say = clubWords.in(language);
  const type = client.channels.cache.get(placeId)?.type;
  if (type === undefined) return [say('setup.gone')];
  const forAdverts = type === ChannelType.GuildText ? (['SendMessages'] as const) : [];
  const missing = lackingIn(client, placeId, [...neededForTables(type), ...forAdverts]);
  return missing.length > 0 ? [say('setup.lacking', { permissions: permissionNames(language, missing) })] : [];
}

async function modelOf({ host, language }: Exchange, club: Club, game: string): Promise<Presenter> {
  return new Presenter(await modelLobby(host, club, knownGame(game), language), language);
}

export async function setUpClub(exchange: Exchange, changes: Partial<Club> = {}): Promise<void> {
  const { host, actor, language, clubId, interaction } = exchange;
  const type = changes.placeId ? interaction.client.channels.cache.get(changes.placeId)?.type : undefined;
  requireModerator(actor);
  if (changes.placeId && !CLUB_PLACES.some((each) => each === type)) decline('club-place');
  const club = await changeClub(host, clubId, actor, () => changes);
  // They may have been waiting for just this.
  if ('placeId' in changes) await askForThreads(host, clubId);
  const models = await Promise.all(Object.keys(club.choices ?? {}).map((game) => modelOf(exchange, club, game)));
  // A menu cannot show what has been deleted.
  const roleId = interaction.guild?.roles.cache.get(club.organiserRoleId ?? '')?.id;
  const shown = { ...club, placeId: clubPlace(interaction, club), organiserRoleId: roleId };
  await exchange.show(setupScreen(shown, language, warningsOf(exchange, club.placeId), models));
}

async function showDefaults(exchange: Exchange, game = '', openId?: string, window?: string): Promise<void> {
  requireModerator(exchange.actor);
  const club = await exchange.host.store.clubs.of(exchange.clubId);
  await exchange.show(defaultsScreen(await modelOf(exchange, club, game), openId, window));
}

export const clubRoutes: Record<string, Route> = {
  club: (exchange) => setUpClub(exchange),
  'club-place': (exchange, [placeId]) => setUpClub(exchange, { placeId }),
  'club-role': (exchange, [organiserRoleId]) => setUpClub(exchange, { organiserRoleId }),
  'club-language': (exchange, [value]) => setUpClub(exchange, { language: LANGUAGES.find((each) => each === value) }),
  'club-pace': (exchange, [value = '']) => setUpClub(exchange, { pace: value === UNSET ? undefined : readPace(value) }),
  'club-game': (exchange, [game, openId]) => showDefaults(exchange, game, openId),
  async 'club-default'(exchange, [game = '', id = '', value = '']) {
    if (isWindow(value)) return showDefaults(exchange, game, id, value);
    await setDefault(exchange.host, exchange.clubId, exchange.actor, { game: knownGame(game), id, value });
    await showDefaults(exchange, game);
  },
  async 'club-usual'(exchange, [game = '']) {
    await clearDefaults(exchange.host, exchange.clubId, exchange.actor, game);
    await showDefaults(exchange, game);
  },
};
