// What concerns a person across all their games.
import { DateTime } from 'luxon';
import { chunks } from '../../engine/lists.ts';
import { findPlayer } from '../../host/match/queries.ts';
import type { Match, Person } from '../../store/records.ts';
import { escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, type Item, pageButtons, type Row, type Screen } from '../components.ts';
import { Presenter } from '../presenter.ts';
import { dueText, phrases } from '../words/phrases.ts';

const GAMES_A_PAGE = 10;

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

function deadlineIn(match: Match, personId: string): number | null {
  return match.pausedAt === null ? (findPlayer(match, personId)?.dueAt ?? null) : null;
}

/** The soonest deadline first. */
export function waitingGames(matches: readonly Match[], personId: string): Match[] {
  const urgency = (match: Match): number => deadlineIn(match, personId) ?? Number.MAX_SAFE_INTEGER;
  const waiting = matches.filter((match) => {
    const player = findPlayer(match, personId);
    return (
      match.status === 'playing' &&
      player !== undefined &&
      (player.sitting !== null || player.autopilot || match.homeless)
    );
  });
  return waiting.sort((a, b) => urgency(a) - urgency(b));
}

interface WaitingList {
  readonly title: string;
  readonly items: readonly Item[];
  readonly paging: readonly Row[];
}

function waitingList(waiting: readonly Match[], personId: string, language: Language, wanted: number): WaitingList {
  const say = phrases.in(language);
  const pages = chunks(waiting, GAMES_A_PAGE);
  const page = Math.min(wanted, pages.length - 1);
  const items = (pages[page] ?? []).map((match): Item => {
    const { cover, channel } = new Presenter(match, language);
    const facts = { title: cover.title, channel, due: dueText(deadlineIn(match, personId)) };
    return {
      text: say(match.homeless ? 'reminder.homeless' : 'reminder.line', facts),
      button: button(say('button.play'), ['play', match.id], 'primary'),
    };
  });
  return {
    title: items.length > 0 ? say('reminder.title', { count: waiting.length }) : say('me.idle'),
    items,
    paging: buttonRows(...pageButtons(['me'], page, pages.length)),
  };
}

/** A reminder is read in a notification first, so it stays plain text, with numbers to match lines and buttons. */
export function reminderScreen(waiting: readonly Match[], personId: string, language: Language): Screen {
  const { title, items, paging } = waitingList(waiting, personId, language, 0);
  const number = (at: number): string => (waiting.length > 1 ? `${at + 1}. ` : '');
  return {
    lines: [title, ...items.map(({ text }, at) => number(at) + text)],
    rows: [
      ...buttonRows(...items.map(({ button }, at) => ({ ...button, label: number(at) + button.label }))),
      ...paging,
    ],
  };
}

function timeOfDay(minutes: number | null): string {
  return minutes === null ? 'none' : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

export function personScreen(person: Person, matches: readonly Match[], now: number, page: number): Screen {
  const { language, zone } = person;
  const say = phrases.in(language);
  const waiting = waitingGames(matches, person.personId);
  const { title, items, paging } = waitingList(waiting, person.personId, language, page);
  const time = DateTime.fromMillis(now, { zone: zone ?? 'UTC', locale: language }).toFormat('cccc HH:mm');
  const toggle =
    person.dms === 'on' ? button(say('me.mute'), ['dms', 'off']) : button(say('consent.yes'), ['dms', 'on']);
  const settings = [
    say('me.dms', { dms: person.dms }),
    say('me.zone', { zone: escapeText(zone ?? 'none'), time }),
    say('me.quiet', { from: timeOfDay(person.quietFrom), to: timeOfDay(person.quietTo) }),
  ];
  const rows = [
    ...paging,
    ...buttonRows(toggle, button(say('me.export'), ['my-data']), button(say('me.erase'), ['erase'])),
  ];
  if (items.length === 0) return { lines: [title, '', ...settings], rows };
  return { lines: [title], list: { items, footer: settings }, rows };
}
