// Looking things up: the board, the rules and the export.

import type { Lens } from '../../engine/narrator.ts';
import { GAMES } from '../../games/index.ts';
import { recordsIn } from '../../host/club/records.ts';
import { decline } from '../../host/declined.ts';
import { exportOf } from '../../host/match/export.ts';
import type { Match } from '../../store/records.ts';
import { paginate } from '../../text/escape.ts';
import { lastStarted } from '../archive.ts';
import { type Address, button, buttonRows, LONGEST_MESSAGE, pageButtons, type Screen } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import type { Presenter } from '../presenter.ts';
import { pictureOf } from '../screens/board.ts';
import { recordsScreen } from '../screens/report.ts';
import { rulesScreen } from '../screens/rules.ts';
import { attendance, title } from '../screens/status.ts';
import type { Visit } from '../visit.ts';
import { knownGame } from './tables.ts';

/** A negative page counts from the end. */
function pageOf({ say }: Exchange, head: string, lines: readonly string[], page: number, address: Address): Screen {
  const pages = paginate(lines, LONGEST_MESSAGE - head.length - 40);
  const at = page < 0 || page >= pages.length ? pages.length - 1 : page;
  const footer = pages.length > 1 ? [`-# ${say('log.page', { page: at + 1, pages: pages.length })}`] : [];
  return {
    lines: [head, pages[at] ?? say('log.empty'), ...footer],
    rows: buttonRows(...pageButtons(address, at, pages.length)),
  };
}

export async function showRecords(exchange: Exchange, game: string): Promise<void> {
  const { clubId } = exchange;
  const ladder = await recordsIn(exchange.host, clubId, game);
  const punctuality = await exchange.host.store.participants.punctuality(clubId, game);
  await exchange.show(recordsScreen(game, exchange.language, ladder, punctuality));
}

export async function showTextBoard(exchange: Exchange, matchId?: string, page = 0, lens: Lens = {}): Promise<void> {
  const presenter = exchange.present(await exchange.match(matchId));
  const narrator = presenter.narrator();
  const lines = [...narrator.standings(), '', ...narrator.textBoard(lens)];
  const address = ['text-board', presenter.match.id, lens.zoom ?? '', lens.highlight ?? ''] as const;
  await exchange.show(pageOf(exchange, title(presenter), lines, page, address));
}

/** A card with many special rules takes several pages. */
function cardPage(exchange: Exchange, presenter: Presenter, piece: Lens['zoom'], page: number): Screen {
  const card = piece === undefined ? [] : (presenter.narrator().card?.(piece) ?? []);
  if (card.length === 0) return { lines: [title(presenter)] };
  return pageOf(exchange, title(presenter), card, page, ['card', presenter.match.id, piece ?? '']);
}

export async function showBoard(exchange: Exchange, match: Match, lens: Lens): Promise<void> {
  const presenter = exchange.present(match);
  const { host } = exchange;
  const card = cardPage(exchange, presenter, lens.zoom, 0);
  const lines = [...card.lines, ...attendance(presenter)];
  const events = await host.events(match, 'spectator', match.told);
  const picture = await pictureOf(host, presenter, events, { ...lens, whole: lens.zoom === undefined });
  await exchange.show({ ...card, lines, files: [picture] });
}

export async function sendExport(exchange: Exchange, match: Match): Promise<void> {
  const earlier = match.state === null ? await lastStarted(exchange, match) : undefined;
  const log = await exchange.host.store.matches.entries(match.id, 0, match.logged);
  await exchange.show({
    lines: [exchange.say(match.status === 'finished' ? 'export.whole' : 'export.public')],
    files: [{ name: `${match.game}-${match.id}.json`, data: Buffer.from(JSON.stringify(exportOf(match, log))) }],
    rows: buttonRows(
      earlier && button(exchange.say('export.earlier', { number: earlier.number }), ['export', earlier.id]),
    ),
  });
}

/** The game of this channel, or the flagship where there is none. */
export async function gameHere(visit: Visit): Promise<string> {
  return (await visit.findMatch())?.game ?? GAMES[0]?.rules.id ?? decline('no-game');
}

/** The game of this channel, or else the last that the server finished. */
export async function gameOnRecord(visit: Visit): Promise<string> {
  const here = await visit.findMatch();
  return here?.game ?? (await visit.host.store.directory.lastPlayed(visit.clubId)) ?? gameHere(visit);
}

/** Whether a lobby could be opened here. */
export async function isFree(exchange: Exchange): Promise<boolean> {
  if (!exchange.interaction.guildId) return false;
  const match = await exchange.findMatch();
  return !match || match.status === 'finished';
}

export const referenceRoutes: Record<string, Route> = {
  export: async (exchange, [matchId]) => sendExport(exchange, await exchange.match(matchId)),
  records: (exchange, [game]) => showRecords(exchange, knownGame(game)),
  'text-board': (exchange, [matchId, zoom, highlight, page]) =>
    showTextBoard(exchange, matchId, Number(page), {
      zoom: zoom || undefined,
      highlight: highlight ? Number(highlight) : undefined,
    }),
  async card(exchange, [matchId, piece, page]) {
    await exchange.show(cardPage(exchange, exchange.present(await exchange.match(matchId)), piece, Number(page)));
  },
  async rules(exchange, [game = '', query]) {
    await exchange.remark(rulesScreen(game, exchange.language, { query, free: await isFree(exchange) }));
  },
  chapter: (exchange, [game = '', page]) => exchange.show(rulesScreen(game, exchange.language, { page: Number(page) })),
};
