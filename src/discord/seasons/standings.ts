// The standings as text, and each round's games.
import { isUnplaced } from '../../host/club/tables.ts';
import type { Actor } from '../../host/match/queries.ts';
import { entrantAt, findEntrant, isLive, runsSeason } from '../../host/seasons/queries.ts';
import { championsOf, type Standing, standingsOf } from '../../host/seasons/standings.ts';
import { tableSizeOf } from '../../host/seasons/terms.ts';
import { bold, escapeText, paginate } from '../../text/escape.ts';
import { button, buttonRows, pageButtons, type Screen } from '../components.ts';
import { dueText, phrases } from '../words/phrases.ts';
import type { SeasonPresenter } from './presenter.ts';

/** What a message has left beside its head and its foot. */
const PAGE = 1500;

function fateOf(
  { season, say }: SeasonPresenter,
  { entrant, progress }: Standing,
  champions: readonly number[],
): string {
  if (champions.includes(entrant)) return say('standings.champion');
  const isIn = season.status === 'playing' && progress >= season.rounds.length && !entrantAt(season, entrant).hasLeft;
  return isIn
    ? say('standings.in')
    : say('standings.out', { round: Math.min(season.rounds.length, Math.floor(progress) + 1) });
}

function recordOf({ say }: SeasonPresenter, { points, wins, games, byes }: Standing): string[] {
  return [
    say('standings.points', { points }),
    ...(games > 0 ? [say('standings.record', { wins, games })] : []),
    ...(byes > 0 ? [say('standings.byes', { byes })] : []),
  ];
}

export function standingLines(presenter: SeasonPresenter, after?: number): string[] {
  const { season, say } = presenter;
  const champions = season.status === 'finished' ? championsOf(season) : [];
  return standingsOf(season, after).map((standing) => {
    const { entrant, place } = standing;
    const figures =
      season.system === 'knock-out' ? [fateOf(presenter, standing, champions)] : recordOf(presenter, standing);
    const left = entrantAt(season, entrant).hasLeft ? [say('standings.left')] : [];
    // Unescaped, the places would be numbered again as a list, and lose their ties.
    return [`${place}\\. ${presenter.name(entrant)}`, ...figures, ...left].join(' · ');
  });
}

function notesOn({ season, say }: SeasonPresenter): string[] {
  const { system, corrections } = season;
  const corrected = new Set(corrections.map(({ round, table }) => `${round} ${table}`)).size;
  const scoring = tableSizeOf(season) > 2 ? [say('standings.large')] : [];
  return [
    ...(system === 'knock-out' ? [] : [...scoring, say(`standings.${system}`)]),
    ...(corrected > 0 ? [say('standings.corrected', { count: corrected })] : []),
  ];
}

export function standingsScreen(presenter: SeasonPresenter, actor: Actor, wanted = 0): Screen {
  const { season, say, language } = presenter;
  const pages = paginate(standingLines(presenter), PAGE);
  const page = Math.min(wanted, pages.length - 1);
  const entrant = findEntrant(season, actor.personId);
  return {
    lines: [`### ${presenter.title}`, presenter.stage(), pages[page] ?? '', ...notesOn(presenter)],
    rows: [
      ...buttonRows(...pageButtons(['season', season.id], page, pages.length)),
      ...buttonRows(
        presenter.gamesButton,
        button(say('button.csv'), ['season-csv', season.id]),
        entrant &&
          !entrant.hasLeft &&
          isLive(season) &&
          button(phrases.in(language)('button.leave'), ['season-leave', season.id]),
        runsSeason(season, actor) &&
          season.status !== 'cancelled' &&
          button(say('button.run'), ['season-run', season.id]),
      ),
    ],
  };
}

/** Where each table's game is played, by the table's key. */
export type Threads = ReadonlyMap<string, string>;

export function threadText({ say }: SeasonPresenter, placeId: string): string {
  return isUnplaced({ placeId }) ? say('table.unplaced') : `<#${placeId}>`;
}

/** An empty place in a bracket has none. */
export function roundLines(presenter: SeasonPresenter, round: number, threads: Threads = new Map()): string[] {
  const { season } = presenter;
  return (season.rounds[round] ?? []).flatMap(({ seats, key }, at) => {
    if (seats.length === 0) return [];
    const placeId = threads.get(key);
    return [presenter.tableLine(round, at), ...(placeId ? [threadText(presenter, placeId)] : [])].join(' · ');
  });
}

export function gamesScreen(
  presenter: SeasonPresenter,
  personId: string,
  round: number,
  threads: Threads,
  wanted = 0,
): Screen {
  const { season, say } = presenter;
  const corrections = season.corrections
    .filter((correction) => correction.round === round)
    .map(({ table, name, reason }) => {
      const said = say('news.correction', { by: bold(name), isParty: false, round: round + 1, table: table + 1 });
      return `-# ${said} ${escapeText(reason ?? '')}`.trim();
    });
  const pages = paginate([...roundLines(presenter, round, threads), ...corrections], PAGE);
  const page = Math.min(wanted, pages.length - 1);
  const own = season.rounds[round]?.find(({ seats }) =>
    seats.some((each) => entrantAt(season, each).personId === personId),
  );
  const placeId = own && threads.get(own.key);
  const isPresent = round === season.rounds.length - 1 && season.dueAt !== null;
  return {
    lines: [
      `### ${presenter.title} · ${presenter.roundName(round)}`,
      ...(placeId ? [say('games.yours', { channel: threadText(presenter, placeId) })] : []),
      pages[page] ?? say('games.none'),
      ...(isPresent ? [say('due', { due: dueText(season.dueAt) })] : []),
    ],
    rows: buttonRows(
      round > 0 && button(`◀ ${presenter.roundName(round - 1)}`, ['season-games', season.id, round - 1]),
      round < season.rounds.length - 1 &&
        button(`${presenter.roundName(round + 1)} ▶`, ['season-games', season.id, round + 1]),
      ...pageButtons(['season-games', season.id, round], page, pages.length),
      presenter.standingsButton,
    ),
  };
}
