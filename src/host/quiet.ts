// A person's time zone and quiet hours.
import { DateTime, FixedOffsetZone, IANAZone } from 'luxon';
import type { Person } from '../store/records.ts';
import { fold, recognise, type Term } from '../text/names.ts';
import { MINUTE } from './clock.ts';
import { decline } from './declined.ts';

export function zones(): Term<string>[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone')].map((value) => ({
    value,
    names: [value, value.replace(/.*\//, '')],
  }));
}

/** Such as `Europe/Paris`, `new york` or `UTC+2`. */
export function readZone(text: string): string {
  const offset = FixedOffsetZone.parseSpecifier(text.replace(/\s/g, '').replace(/^gmt/i, 'utc'));
  if (offset) return offset.name;
  const [zone, another] = recognise(text, zones());
  if (zone && !another) return zone;
  return text.includes('/') && IANAZone.isValidZone(text.trim()) ? text.trim() : decline('zone', { text });
}

function readTime(text: string): number | undefined {
  const [, hour, minute = '0', half] = /^(\d{1,2}) ?(?:[:h.] ?(\d\d)?)? ?(am|pm)?$/.exec(text.trim()) ?? [];
  if (hour === undefined || Number(hour) > (half ? 12 : 24) || Number(minute) > 59) return undefined;
  return (half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour) % 24) * 60 + Number(minute);
}

/** Such as `22-8`, `22h30 à 7h`, `10pm to 8am` or `none`. */
export function readQuietHours(text: string): Pick<Person, 'quietFrom' | 'quietTo'> {
  if (['none', 'off', 'no', 'non', 'aucun', 'aucune', 'aucunes'].includes(fold(text)))
    return { quietFrom: null, quietTo: null };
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

/** The quiet spell that covers a moment, if one does. */
export function quietSpell(
  { zone, quietFrom, quietTo }: Person,
  moment: number,
): { from: number; to: number } | undefined {
  if (zone === null || quietFrom === null || quietTo === null) return undefined;
  const at = (day: DateTime, minutes: number): DateTime =>
    day.set({ hour: Math.floor(minutes / 60), minute: minutes % 60 }).startOf('minute');
  const today = DateTime.fromMillis(moment, { zone });
  const day = at(today, quietFrom).toMillis() <= moment ? today : today.minus({ days: 1 });
  const to = at(quietTo > quietFrom ? day : day.plus({ days: 1 }), quietTo).toMillis();
  return moment < to ? { from: at(day, quietFrom).toMillis(), to } : undefined;
}

/** When to send a reminder planned for `planned`: after the quiet hours if time is left then, else before them. */
export function politeTime(person: Person, planned: number, dueAt: number): number {
  const spell = quietSpell(person, planned);
  if (!spell) return planned;
  return dueAt - spell.to >= 60 * MINUTE ? spell.to : spell.from - 30 * MINUTE;
}
