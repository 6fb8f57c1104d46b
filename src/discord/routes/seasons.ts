// Entering a season, setting it up, and looking at it.
import type { LibraryItems } from '../../engine/settings.ts';
import { AgainstTheRules, decline } from '../../host/declined.ts';
import type { Actor } from '../../host/match/queries.ts';
import { changeSeason, seasonOf } from '../../host/seasons/change.ts';
import type { SeasonDraft } from '../../host/seasons/draft.ts';
import { enter, openSeason, rehouseSeason, startSeason, withdraw } from '../../host/seasons/entries.ts';
import { findEntrant, isLive, matchIdOf, runsSeason } from '../../host/seasons/queries.ts';
import { configureSeason, sampleLobby } from '../../host/seasons/settings.ts';
import type { Season, System } from '../../store/season-records.ts';
import { listOf } from '../../text/language.ts';
import { isInSight, isLost } from '../channels.ts';
import { button, buttonRows, isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ensureCanPost, lackingIn, neededForTables, permissionNames } from '../permissions.ts';
import { Presenter } from '../presenter.ts';
import { objectionLine } from '../screens/lobby.ts';
import { withConsent } from '../screens/person.ts';
import { standingsFile } from '../seasons/csv.ts';
import { panelScreen, seasonSettingsScreen } from '../seasons/panel.ts';
import { seasonPicture } from '../seasons/pictures.ts';
import { SeasonPresenter } from '../seasons/presenter.ts';
import { gamesScreen, standingsScreen } from '../seasons/standings.ts';
import { seasonWords } from '../words/seasons.ts';
import { askFirst } from './ask-first.ts';

/** This channel's; in a game's thread, the one that the game counts in; in another thread, its channel's. */
async function seasonHere(exchange: Exchange): Promise<Season | undefined> {
  const { seasons } = exchange.host.store;
  const { channelId, channel } = exchange.interaction;
  const own = await seasons.inPlace(channelId);
  if (own || !channel?.isThread()) return own;
  const { origin } = (await exchange.findMatch()) ?? {};
  return origin?.kind === 'season' ? seasons.byId(origin.id) : seasons.inPlace(channel.parentId ?? channelId);
}

/** The season that a component names, or else this channel's. */
export async function seasonFor(exchange: Exchange, id?: string): Promise<Season> {
  const season = id === undefined ? await seasonHere(exchange) : await seasonOf(exchange.host, id);
  return season && season.clubId === exchange.interaction.guildId ? season : decline('no-season');
}

export async function amend(
  exchange: Exchange,
  id: string | undefined,
  work: (draft: SeasonDraft, actor: Actor) => void,
): Promise<Season> {
  const { host, actor } = exchange;
  return changeSeason(host, (await seasonFor(exchange, id)).id, actor, (draft) => work(draft, actor));
}

function libraryFor({ host }: Exchange, { clubId, game }: Season): Promise<LibraryItems> {
  return host.store.library.library(clubId, game);
}

/** Names what would keep the games from having their threads. */
async function threadWarning({ host, interaction, say, language }: Exchange, { clubId }: Season): Promise<string[]> {
  const { client, channel, channelId } = interaction;
  const { placeId = (channel?.isThread() && channel.parentId) || channelId } = await host.store.clubs.of(clubId);
  const missing = lackingIn(client, placeId, neededForTables(client.channels.cache.get(placeId)?.type));
  return missing.length > 0 ? [say('lobby.permissions', { permissions: permissionNames(language, missing) })] : [];
}

export async function newSeason(exchange: Exchange, game: string, system: System): Promise<void> {
  const { host, actor, clubId, language, interaction, say } = exchange;
  if (!(await ensureCanPost(exchange))) return;
  const season = await openSeason(host, { clubId, placeId: interaction.channelId, game, system, language }, actor);
  await exchange.show({
    lines: [seasonWords.in(language)('opened'), ...(await threadWarning(exchange, season))],
    rows: buttonRows(button(say('button.join'), ['season-join', season.id], 'primary')),
  });
}

export async function joinSeason(exchange: Exchange, id?: string): Promise<void> {
  const { host, actor, language, say } = exchange;
  const { game } = await amend(exchange, id, enter);
  const screen = {
    lines: [seasonWords.in(language)('joined')],
    rows: buttonRows(button(say('button.rules'), ['rules', game])),
  };
  await exchange.show(withConsent(screen, await host.store.people.update(actor.personId, { language }), language));
}

/** One of theirs whose channel has been deleted. */
async function homelessSeason({ host, actor, clubId, interaction }: Exchange): Promise<Season | undefined> {
  const { client } = interaction;
  for (const { id, placeId } of await host.store.seasons.liveIn(clubId)) {
    if (client.channels.cache.has(placeId) || !(await isLost(client, placeId))) continue;
    const season = await seasonOf(host, id);
    if (runsSeason(season, actor)) return season;
  }
  return undefined;
}

export async function beginSeason(exchange: Exchange, id?: string): Promise<void> {
  const { language, interaction } = exchange;
  const say = seasonWords.in(language);
  if (!(await ensureCanPost(exchange))) return;
  const here = id === undefined ? await seasonHere(exchange) : await seasonFor(exchange, id);
  const homeless = id !== undefined || (here && isLive(here)) ? undefined : await homelessSeason(exchange);
  if (homeless) {
    await amend(exchange, homeless.id, (draft, actor) => rehouseSeason(draft, actor, interaction.channelId));
    return exchange.show({ lines: [say('moved')] });
  }
  const season = here ?? decline('no-season');
  const library = await libraryFor(exchange, season);
  try {
    await amend(exchange, season.id, (draft, actor) => startSeason(draft, actor, library));
  } catch (error) {
    if (!(error instanceof AgainstTheRules)) throw error;
    return exchange.remark({
      lines: [objectionLine(new Presenter(sampleLobby(season, library), language), error.refusal)],
    });
  }
  await exchange.show({ lines: [say('started'), ...(await threadWarning(exchange, season))] });
}

async function showElsewhere(exchange: Exchange): Promise<void> {
  const { host, interaction, language } = exchange;
  const live = await host.store.seasons.liveIn(exchange.clubId);
  const channels = live.filter(({ placeId }) => isInSight(interaction, placeId)).map(({ placeId }) => `<#${placeId}>`);
  if (channels.length === 0) decline('no-season');
  await exchange.show({ lines: [seasonWords.in(language)('elsewhere', { channels: listOf(language, channels) })] });
}

export async function showStandings(exchange: Exchange, id?: string, page = 0): Promise<void> {
  const season = id === undefined ? await seasonHere(exchange) : await seasonFor(exchange, id);
  if (!season) return showElsewhere(exchange);
  const presenter = new SeasonPresenter(season, exchange.language);
  if (season.rounds.length === 0) return exchange.show(panelScreen(presenter, await libraryFor(exchange, season)));
  await exchange.showWith(standingsScreen(presenter, exchange.actor, page), async () => [
    await seasonPicture(presenter),
  ]);
}

async function showSettings(exchange: Exchange, season: Season, openId?: string, window?: string): Promise<void> {
  const presenter = new SeasonPresenter(season, exchange.language);
  await exchange.show(seasonSettingsScreen(presenter, await libraryFor(exchange, season), openId, window));
}

/** Undefined where the choice only opens another part of its list. */
async function adjust(
  exchange: Exchange,
  [id, setting = '', value = '']: readonly string[],
): Promise<Season | undefined> {
  const season = await seasonFor(exchange, id);
  if (isWindow(value)) return void (await showSettings(exchange, season, setting, value));
  const library = await libraryFor(exchange, season);
  return amend(exchange, id, (draft, actor) => configureSeason(draft, actor, library, setting, value));
}

export const seasonRoutes: Record<string, Route> = {
  season: (exchange, [id, page]) => showStandings(exchange, id, Number(page) || 0),
  'season-join': (exchange, [id]) => joinSeason(exchange, id),
  'season-start': (exchange, [id]) => beginSeason(exchange, id),
  async 'season-leave'(exchange, [id = '', stage]) {
    const { actor, language } = exchange;
    const say = seasonWords.in(language);
    const season = await seasonFor(exchange, id);
    const entrant = findEntrant(season, actor.personId);
    if (season.status === 'playing' && entrant && !entrant.hasLeft && stage !== 'sure')
      return askFirst(exchange, say('leave.question'), exchange.say('button.leave'), ['season-leave', id, 'sure']);
    await amend(exchange, id, (draft) => withdraw(draft, actor, actor.personId));
    await exchange.show({ lines: [say('leave.done')] });
  },
  'season-settings': async (exchange, [id, openId]) => showSettings(exchange, await seasonFor(exchange, id), openId),
  async 'season-set'(exchange, args) {
    if (await adjust(exchange, args)) await exchange.nod();
  },
  async 'season-adjust'(exchange, args) {
    const changed = await adjust(exchange, args);
    if (changed) await showSettings(exchange, changed);
  },
  async 'season-games'(exchange, [id, wanted, page]) {
    const { host, actor, language } = exchange;
    const season = await seasonFor(exchange, id);
    const round = season.rounds[Number(wanted)] ? Number(wanted) : Math.max(0, season.rounds.length - 1);
    const keys = new Map((season.rounds[round] ?? []).map((table) => [matchIdOf(season, table), table.key]));
    const games = await host.store.matches.located([...keys.keys()]);
    const threads = new Map(games.map((game) => [keys.get(game.id) ?? '', game.placeId]));
    await exchange.show(
      gamesScreen(new SeasonPresenter(season, language), actor.personId, round, threads, Number(page) || 0),
    );
  },
  async 'season-csv'(exchange, [id]) {
    const presenter = new SeasonPresenter(await seasonFor(exchange, id), exchange.language);
    await exchange.remark({ lines: [presenter.say('csv')], files: [standingsFile(presenter)] });
  },
};
