// What concerns a person across all their games.
import { findPlayer } from '../../host/table.ts';
import type { Match, Person } from '../../store/records.ts';
import { escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, type Screen } from '../components.ts';
import { Reading } from '../reading.ts';
import { dueText, phrases } from '../words/phrases.ts';

const MOST_GAMES = 10;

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

export function waitingGames(matches: readonly Match[], userId: string): Match[] {
  return matches.filter((match) => {
    const player = findPlayer(match, userId);
    return (
      match.status === 'playing' &&
      player !== undefined &&
      (player.sitting !== null || player.autopilot || match.homeless)
    );
  });
}

export function waitingScreen(waiting: readonly Match[], userId: string, language: Language): Screen {
  const say = phrases.in(language);
  if (waiting.length === 0) return { lines: [say('me.idle')] };
  const shown = waiting.slice(0, MOST_GAMES);
  const number = (at: number): string => (shown.length > 1 ? `${at + 1}. ` : '');
  const lines = shown.map((match, at) => {
    const { cover, channel } = new Reading(match, language);
    const dueAt = match.pausedAt === null ? findPlayer(match, userId)?.dueAt : null;
    if (match.homeless) return number(at) + say('homeless', { title: cover.title });
    return number(at) + say('reminder.line', { title: cover.title, channel, due: dueText(dueAt ?? null) });
  });
  return {
    lines: [say('reminder.title', { count: waiting.length }), ...lines],
    rows: buttonRows(...shown.map(({ id }, at) => button(number(at) + say('button.play'), ['play', id], 'primary'))),
  };
}

function timeOfDay(minutes: number | null): string {
  return minutes === null ? 'none' : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

export function personScreen(person: Person, matches: readonly Match[], language: Language): Screen {
  const say = phrases.in(language);
  const waiting = waitingScreen(waitingGames(matches, person.userId), person.userId, language);
  const toggle =
    person.dms === 'on' ? button(say('me.mute'), ['dms', 'off']) : button(say('consent.yes'), ['dms', 'on']);
  return {
    lines: [
      ...waiting.lines,
      '',
      say('me.dms', { dms: person.dms }),
      say('me.zone', { zone: escapeText(person.zone ?? 'none') }),
      say('me.quiet', { from: timeOfDay(person.quietFrom), to: timeOfDay(person.quietTo) }),
    ],
    rows: [
      ...(waiting.rows ?? []),
      ...buttonRows(toggle, button(say('me.export'), ['my-data']), button(say('me.erase'), ['erase'])),
    ],
  };
}
