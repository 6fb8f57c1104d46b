// A club's games. Each is shown as a spectator sees it, whoever is reading.

import { moduleOf } from '../../games/index.ts';
import { type Bookmark, SECTIONS } from '../../host/club/listing.ts';
import { isUnplaced } from '../../host/club/tables.ts';
import { findPlayer, waitingOf } from '../../host/match/queries.ts';
import type { Seeker } from '../../store/seekers.ts';
import { bold, clip } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { type Button, button, buttonRows, type Option, type Screen, select } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { clubWords } from '../words/club.ts';
import { dateText, paceText } from '../words/phrases.ts';
import { takeButton } from './clocks.ts';
import { lobbyScreen } from './lobby.ts';
import { tally, tallyText } from './queue.ts';
import { attendance, statusScreen } from './status.ts';
import { freeSeats, joinButton, placingLines } from './tables.ts';

/** So that a page of games with six long names each fits in a message. */
const LONGEST_NAME = 12;
const LONGEST_TITLE = 30;

export interface Listed {
  readonly presenter: Presenter;
  /** By seat, where the game has a result. */
  readonly places?: readonly number[];
}

export interface ListPage {
  readonly games: readonly Listed[];
  readonly seekers: readonly Seeker[];
  /** Where this page and those beside it are. */
  readonly here: string;
  readonly previous?: string;
  readonly next?: string;
}

/** As an address holds it: its section's initial, then any number. */
export function bookmarkText({ section, number }: Bookmark): string {
  return section.charAt(0) + (number ?? '');
}

export function bookmarkFrom(mark = ''): Bookmark {
  const section = SECTIONS.find((each) => each.charAt(0) === mark.charAt(0)) ?? 'lobby';
  return { section, number: mark.length > 1 ? Number(mark.slice(1)) : undefined };
}

export const FIRST_PAGE = bookmarkText({ section: 'lobby' });

function nameOf({ match, cover, say }: Presenter): string {
  const name = say('game.name', { title: cover.title, number: match.number });
  return match.title ? `${name} · ${clip(match.title, LONGEST_TITLE)}` : name;
}

function headOf(presenter: Presenter): string {
  const { match, language, channel } = presenter;
  const place = isUnplaced(match) ? clubWords.in(language)('list.unplaced') : channel;
  return [bold(nameOf(presenter)), place, ...(match.endedAt ? [dateText(match.endedAt)] : [])].join(' · ');
}

function endingOf({ presenter, places }: Listed): string[] {
  return places ? placingLines(presenter, places) : attendance(presenter);
}

function detailOf({ presenter: full, places }: Listed): string {
  const { match, language, say } = full;
  const words = clubWords.in(language);
  const players = match.players.map((player) => ({ ...player, name: clip(player.name, LONGEST_NAME) }));
  const presenter = new Presenter({ ...match, players }, language);
  if (match.status === 'finished') return endingOf({ presenter, places }).join(' ');
  if (match.status === 'lobby') {
    const seated = presenter.players(players.map(({ seat }) => seat));
    return [seated, words('list.seats', { free: freeSeats(match) }), paceText(language, match.pace)].join(' · ');
  }
  const isVacant = players.some(({ offer }) => offer && offer.to === undefined);
  return [
    ...(match.pausedAt === null ? [] : [say('paused')]),
    ...presenter.waiting(waitingOf(match)),
    ...(isVacant ? [words('list.vacancy')] : []),
  ].join(' ');
}

function queueOptions(seekers: readonly Seeker[], language: Language): Option[] {
  return tally(seekers).map((each) => ({
    label: moduleOf(each.game).cover(language).title,
    hint: tallyText(each, language),
    value: each.wish,
  }));
}

/** The lines of one game, with its section's heading if it is the first there. */
export function entryLines(listed: Listed, before: Listed | undefined): string[] {
  const { match, language } = listed.presenter;
  const opens = before?.presenter.match.status !== match.status;
  const heading = opens ? [`### ${clubWords.in(language)(`list.${match.status}`)}`] : [];
  return [...heading, headOf(listed.presenter), detailOf(listed)];
}

export function listScreen({ games, seekers, here, previous, next }: ListPage, language: Language): Screen {
  const say = clubWords.in(language);
  const queues = queueOptions(seekers, language);
  const sought = [...new Set(queues.map(({ label }) => label))].join(', ');
  const options = games.map(({ presenter }) => ({
    label: nameOf(presenter),
    hint: say(`list.${presenter.match.status}`),
    value: presenter.match.id,
  }));
  const sections = SECTIONS.map((section) => button(say(`list.${section}`), ['list', bookmarkText({ section })]));
  const entries = games.flatMap((listed, at) => entryLines(listed, games[at - 1]));
  return {
    lines: [
      say('list.title'),
      ...(sought ? [say('list.queue', { queues: sought })] : []),
      ...(games.length > 0 ? entries : [say(next ? 'list.more' : 'list.none')]),
    ],
    rows: [
      ...select(say('list.menu'), ['listed', here], options),
      ...select(say('list.queue.menu'), ['find'], queues),
      // The last word keeps their addresses apart from a section's.
      ...buttonRows(
        previous !== undefined && button(say('list.previous'), ['list', previous, 'previous']),
        next !== undefined && button(say('list.next'), ['list', next, 'next']),
      ),
      ...(next || here !== FIRST_PAGE ? buttonRows(...sections) : []),
    ],
  };
}

/** One game of a list, with what can be done with it from afar. */
export function listedScreen(listed: Listed, readerId: string, back: Button): Screen {
  const { presenter } = listed;
  const { match, say, language } = presenter;
  const head = headOf(presenter);
  if (match.state === null) {
    const leave = !match.closed && button(say('button.leave'), ['leave', match.id]);
    const rows = buttonRows(findPlayer(match, readerId) ? leave : joinButton(presenter), back);
    return { lines: [head, ...lobbyScreen(presenter).lines], rows };
  }
  const isOver = match.status === 'finished';
  const vacancies = isOver ? [] : match.players.filter(({ offer }) => offer && offer.to === undefined);
  return {
    lines: [head, ...(isOver ? endingOf(listed) : statusScreen(presenter).lines)],
    rows: buttonRows(
      isOver && button(clubWords.in(language)('list.report'), ['report', match.id], 'primary'),
      ...vacancies.map((player) =>
        takeButton(match, player, say('seat.take-from', { player: presenter.player(player.seat, 'bare') })),
      ),
      button(say('button.turns'), ['turn', match.id, isOver ? 1 : (match.turns?.length ?? 1)]),
      button(say('button.export'), ['export', match.id]),
      back,
    ),
  };
}
