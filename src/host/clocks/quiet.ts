// A person's quiet hours.

import type { QuietHours, Span } from '../../store/clock-records.ts';
import type { Person } from '../../store/people.ts';
import { fold } from '../../text/names.ts';
import { decline } from '../declined.ts';
import { noonOf, quietOn } from './calendar.ts';
import { MINUTE } from './clock.ts';

/** What people type to clear a setting. */
export function meansNone(text: string): boolean {
  return ['none', 'off', 'no', 'clear', 'reset', '-', 'non', 'aucun', 'aucune', 'aucunes', 'effacer'].includes(
    fold(text),
  );
}

function readTime(text: string): number | undefined {
  const [, hour, minute = '0', half] = /^(\d{1,2}) ?(?:[:h.] ?(\d\d)?)? ?(am|pm)?$/.exec(text.trim()) ?? [];
  if (hour === undefined || Number(hour) > (half ? 12 : 24) || Number(minute) > 59) return undefined;
  return (half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour) % 24) * 60 + Number(minute);
}

/** Such as `22-8`, `22h30 à 7h`, `10pm to 8am` or `none`. */
export function readQuietHours(text: string): Pick<Person, 'quietFrom' | 'quietTo'> {
  if (meansNone(text)) return { quietFrom: null, quietTo: null };
  const plain = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^(?:de|from) /, '');
  const [quietFrom, quietTo, ...extra] = plain.split(/[-–—]|\s(?:à|a|to)\s/).map(readTime);
  if (quietFrom === undefined || quietTo === undefined || extra.length > 0 || quietFrom === quietTo) {
    decline('quiet-hours', { text });
  }
  return { quietFrom, quietTo };
}

export function quietHoursOf({ quietFrom: from, quietTo: to }: Person): QuietHours | undefined {
  return from === null || to === null ? undefined : { from, to };
}

/** The quiet spell that covers a moment, if one does. */
export function quietSpell(person: Person, moment: number): Span | undefined {
  const quiet = quietHoursOf(person);
  if (person.zone === null || !quiet) return undefined;
  const today = noonOf(moment, person.zone);
  const spells = [today.minus({ days: 1 }), today].map((day) => quietOn(day, quiet));
  return spells.find(({ from, to }) => from <= moment && moment < to);
}

/** When to send a reminder planned for `planned`: after the quiet hours if time is left then, else before them. */
export function politeTime(person: Person, planned: number, dueAt: number): number {
  const spell = quietSpell(person, planned);
  if (!spell) return planned;
  return dueAt - spell.to >= 60 * MINUTE ? spell.to : spell.from - 30 * MINUTE;
}
