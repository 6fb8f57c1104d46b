// What concerns a person across all their games.

import { DateTime } from 'luxon';
import { chunks } from '../../engine/lists.ts';
import type { InboxEntry } from '../../host/clocks/inbox.ts';
import { seatsOpenTo } from '../../host/clocks/offers.ts';
import type { Person } from '../../store/people.ts';
import type { Match } from '../../store/records.ts';
import { escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, type Item, pageButtons, type Row, type Screen, select } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { clubWords } from '../words/club.ts';
import { dueText, phrases } from '../words/phrases.ts';
import { moreTimeButton, takeButton } from './clocks.ts';
import { holidayLine } from './holiday.ts';

/** With the rows below them, these stay within a message's 40 components. */
const GAMES_A_PAGE = 8;

export function withConsent(screen: Screen, person: Person, language: Language): Screen {
  if (person.dms !== 'unasked') return screen;
  const say = phrases.in(language);
  return {
    lines: [...screen.lines, say('consent.question')],
    rows: [
      ...(screen.rows ?? []),
      ...buttonRows(button(say('consent.yes'), ['dms', 'on'], 'success'), button(say('consent.no'), ['dms', 'off'])),
    ],
  };
}

function itemFor({ match, need, dueAt }: InboxEntry, language: Language): Item {
  const { cover, channel, say } = new Presenter(match, language);
  const facts = { title: cover.title, channel, need: need ?? '', due: dueText(dueAt) };
  const answering = need === 'request' || need === 'proposal';
  return {
    text: say(need === 'homeless' ? 'reminder.homeless' : 'inbox.line', facts),
    button: answering
      ? button(say('inbox.answer'), [need === 'request' ? 'status' : 'talks', match.id], 'primary')
      : button(say('button.play'), ['play', match.id], 'primary'),
  };
}

function seatItems(match: Match, { personId, language }: Person): Item[] {
  const presenter = new Presenter(match, language);
  const { cover, channel, say } = presenter;
  return seatsOpenTo(match, personId).map((player) => ({
    text: say('inbox.seat', { title: cover.title, channel, named: player.offer?.to !== undefined }),
    button: takeButton(match, player, say('seat.take-from', { player: presenter.player(player.seat, 'bare') })),
  }));
}

function pageOf(items: readonly Item[], wanted: number): { items: readonly Item[]; paging: readonly Row[] } {
  const pages = chunks(items, GAMES_A_PAGE);
  const page = Math.min(wanted, pages.length - 1);
  return { items: pages[page] ?? [], paging: buttonRows(...pageButtons(['me'], page, pages.length)) };
}

/** A reminder is read in a notification first, so it stays plain text, with numbers to match lines and buttons. */
export function reminderScreen(waiting: readonly InboxEntry[], language: Language): Screen {
  const say = phrases.in(language);
  const { items, paging } = pageOf(
    waiting.map((entry) => itemFor(entry, language)),
    0,
  );
  const [only] = waiting.length === 1 ? waiting : [];
  const number = (at: number): string => (only ? '' : `${at + 1}. `);
  return {
    lines: [say('reminder.title', { count: waiting.length }), ...items.map(({ text }, at) => number(at) + text)],
    rows: [
      ...buttonRows(
        ...items.map(({ button }, at) => ({ ...button, label: number(at) + button.label })),
        only && moreTimeButton(new Presenter(only.match, language), only),
      ),
      ...paging,
    ],
  };
}

function timeOfDay(minutes: number | null): string {
  return minutes === null ? 'none' : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** All that a person's page shows. */
export interface Inbox {
  readonly games: readonly InboxEntry[];
  /** Other people's games, with a seat on offer. */
  readonly offering: readonly Match[];
  readonly label: (match: Match) => string;
  readonly isInClub: boolean;
}

export function personScreen(
  person: Person,
  { games, offering, label, isInClub }: Inbox,
  now: number,
  page: number,
): Screen {
  const { language, zone } = person;
  const say = phrases.in(language);
  const waiting = games.filter(({ need }) => need).map((entry) => itemFor(entry, language));
  const title = waiting.length > 0 ? say('reminder.title', { count: waiting.length }) : say('me.idle');
  const { items, paging } = pageOf([...waiting, ...offering.flatMap((match) => seatItems(match, person))], page);
  const options = games.map(({ match }) => ({ label: label(match), value: match.id }));
  const time = DateTime.fromMillis(now, { zone: zone ?? 'UTC', locale: language }).toFormat('cccc HH:mm');
  const toggle =
    person.dms === 'on' ? button(say('me.mute'), ['dms', 'off']) : button(say('consent.yes'), ['dms', 'on']);
  const settings = [
    say('me.dms', { dms: person.dms }),
    say('me.zone', { zone: escapeText(zone ?? 'none'), time }),
    say('me.quiet', { from: timeOfDay(person.quietFrom), to: timeOfDay(person.quietTo) }),
    holidayLine(person, now),
  ];
  const rows = [
    ...paging,
    ...select(say('inbox.games'), ['status'], options),
    ...buttonRows(
      button(say('holiday.button'), ['holiday']),
      isInClub && button(clubWords.in(language)('card.button'), ['person']),
      toggle,
      button(say('me.export'), ['my-data']),
      button(say('me.erase'), ['erase']),
    ),
  ];
  if (items.length === 0) return { lines: [title, '', ...settings], rows };
  return { lines: [title], list: { items, footer: settings }, rows };
}
