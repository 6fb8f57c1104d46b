// A table's game: opening it, seeing it to an end, and reading its result. Each step can be taken twice.
import { CONCEDE } from '../../engine/game.ts';
import { moduleOf } from '../../games/index.ts';
import type { Match, Player, Ranks } from '../../store/records.ts';
import type { Season, Table, Verdict } from '../../store/season-records.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import { takeBack } from '../clocks/seats.ts';
import { houseTable, openTable } from '../club/tables.ts';
import type { Host } from '../host.ts';
import type { Draft } from '../match/draft.ts';
import { cancel, leave } from '../match/lobby.ts';
import { perform } from '../match/play.ts';
import { isErased, stillPlaying } from '../match/queries.ts';
import { placesOf } from '../match/ranking.ts';
import { judged, positionOf, rule } from '../match/ruling.ts';
import { entrantAt, matchIdOf, originOf } from './queries.ts';
import { tidied } from './scores.ts';

const titles = new Phrasebook<'table'>({
  en: { table: 'Round {round}, table {table}{isReplay, select, true { (replay)} other {}} · {game}' },
  fr: { table: 'Ronde {round}, table {table}{isReplay, select, true { (rejouée)} other {}} · {game}' },
});

export async function matchOf(host: Host, season: Season, table: Table): Promise<Match | undefined> {
  const id = matchIdOf(season, table);
  return (await host.store.matches.located([id])).length > 0 ? host.match(id) : undefined;
}

function open(host: Host, season: Season, table: Table): Promise<Match> {
  const { clubId, placeId, game, language, pace, creatorId, choices, rounds } = season;
  const title = titles.in(language)('table', {
    game: moduleOf(game).cover(language).title,
    round: rounds.length,
    table: (rounds.at(-1)?.indexOf(table) ?? 0) + 1,
    isReplay: table.isReplay === true,
  });
  const people = table.seats.map((entrant) => entrantAt(season, entrant)).filter(({ hasLeft }) => !hasLeft);
  const origin = originOf(season, table);
  return openTable(host, {
    clubId,
    placeId,
    game,
    language,
    pace,
    creatorId,
    choices,
    title,
    people,
    origin,
    start: 'full',
    closed: true,
  });
}

/** The seat that an entrant was given. A lobby closes up when someone leaves it. */
function seatOf({ players }: Match, season: Season, table: Table, entrant: number): Player | undefined {
  if (players.length === table.seats.length) return players[table.seats.indexOf(entrant)];
  const { personId } = entrantAt(season, entrant);
  return players.find((player) => (player.lender ?? player).personId === personId);
}

/** The seats that are still played for those who have left the season. A substitute keeps theirs. */
function desertedSeats(match: Match, season: Season, table: Table): Player[] {
  const leavers = table.seats.filter((entrant) => entrantAt(season, entrant).hasLeft);
  const theirs = leavers.map((entrant) => entrantAt(season, entrant).personId);
  return match.players.filter((player) => {
    const { personId } = player.lender ?? player;
    const isPlayed =
      match.status === 'lobby' || (match.status === 'playing' && stillPlaying(match).includes(player.seat));
    return isPlayed && (isErased(personId) || theirs.includes(personId));
  });
}

function unseatLeavers(draft: Draft, season: Season, table: Table): void {
  const { match, module } = draft;
  for (const player of desertedSeats(match, season, table)) {
    if (match.status === 'lobby') leave(draft, player);
    else if (match.status === 'playing' && module.rules.progress(match.state).outcome === null) {
      takeBack(draft, player);
      if (stillPlaying(match).includes(player.seat)) perform(draft, player.seat, CONCEDE, 'host');
    }
  }
  if (match.status === 'lobby' && match.players.length < module.rules.seats.min) cancel(draft);
}

function adjudicate(draft: Draft): void {
  const { match } = draft;
  if (match.status === 'lobby') cancel(draft);
  else if (match.status === 'playing') rule(draft, { cause: 'late', ranks: judged(match) });
}

/** By the match's seats. */
function outcomeOf(match: Match): Pick<Verdict, 'how' | 'ranks'> {
  if (match.state === null) return { how: 'walkover', ranks: match.players.map(() => 1) };
  if (match.ending === null) return { how: 'played', ranks: placesOf(match) };
  if (match.ending !== 'agreed') return { how: 'adjudicated', ranks: match.ruling?.ranks ?? judged(match) };
  return {
    how: 'played',
    ranks: placesOf(match).map((place, seat) => (stillPlaying(match).includes(seat) ? 1 : place)),
  };
}

/** Whoever has left the season, or given their seat away, forfeits. A stand-in plays for the seat's owner. */
function verdictOn(match: Match, season: Season, table: Table): Verdict {
  const { how, ranks } = outcomeOf(match);
  const position = match.state === null ? [] : positionOf(match);
  const seats = table.seats.map((entrant) => {
    const { personId, hasLeft } = entrantAt(season, entrant);
    return hasLeft ? undefined : match.players.find((player) => player.personId === personId)?.seat;
  });
  return {
    how,
    ranks: tidied(seats.map((seat) => (seat === undefined ? null : (ranks[seat] ?? null)))),
    position: seats.map((seat) => position[seat ?? -1] ?? 0),
  };
}

/** Does all that is due for a table of the present round. Returns its verdict, once it has one. */
export async function tend(host: Host, season: Season, table: Table, isLate: boolean): Promise<Verdict | undefined> {
  const ranks = table.seats.map((entrant) => (entrantAt(season, entrant).hasLeft ? null : 1));
  let match = await matchOf(host, season, table);
  if (!match && ranks.filter(Boolean).length < 2) return { how: 'walkover', ranks };
  match ??= await open(host, season, table);
  await houseTable(host, match, season.placeId);
  const isShort = match.status === 'lobby' && match.players.length < 2;
  if (isShort || desertedSeats(match, season, table).length > 0)
    ({ match } = await host.change(match.id, null, (draft) => unseatLeavers(draft, season, table)));
  if (isLate && match.status !== 'finished') ({ match } = await host.change(match.id, null, adjudicate));
  return match.status === 'finished' ? verdictOn(match, season, table) : undefined;
}

function bySeat(match: Match, season: Season, table: Table, ranks: Ranks): Ranks {
  const seats = table.seats.map((entrant) => seatOf(match, season, table, entrant));
  return match.players.map((player) => ranks[seats.indexOf(player)] ?? null);
}

/** Tells a table's game of an organiser's correction, so that it ends, and the ratings follow. */
export async function passOn(host: Host, season: Season, table: Table): Promise<void> {
  const { verdict } = table;
  if (!(await matchOf(host, season, table))) return;
  await host.change(matchIdOf(season, table), null, (draft) => {
    if (verdict) rule(draft, { cause: 'organiser', ranks: bySeat(draft.match, season, table, verdict.ranks) });
    else rule(draft, { cause: 'redrawn' });
  });
}
